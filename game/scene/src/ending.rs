//! Paints the ending of a game: its story, the players' places, and the colony's rating.

use bevy::prelude::*;
use faracre_rules::{End, Outcome, Seat, Verdict};
use faracre_session::words::format_money;
use faracre_ui::motion::{animation_progress, ease_with_overshoot};
use faracre_ui::{Canvas, SplitRect, rect, rect_centred_on};

use crate::badges::PaintBadges;
use crate::context::Scene;
use crate::figures::{self, FigurePose};
use crate::notices;
use crate::palette::*;

pub(crate) fn paint(c: &mut Canvas, scene: Scene) {
    let Some(outcome) = scene.view.history().outcome else { return };
    let key = match outcome.end {
        End::Ship => outcome.rating.to_string(),
        End::NoFood => "no_food".into(),
        End::NoEnergy => "no_energy".into(),
    };
    c.backdrop(format!("ending/{key}"));
    let places = c.wide_or_compact(rect(24.0, 440.0, 892.0, 260.0), rect(6.0, 262.0, 580.0, 124.0));
    scene.paint_sliding_in(c, 0.0, |c| paint_story(c, &key));
    let cards = places.split_into_columns(scene.rules.seats.get(), c.wide_or_compact(12.0, 6.0));
    for seat in scene.view.seats() {
        let index = usize::from(scene.view.player(seat).rank).clamp(1, cards.len()) - 1;
        scene.paint_sliding_in(c, 1.0 - 0.25 * index as f32, |c| {
            paint_player_card(c, scene, outcome, seat, cards[index])
        });
    }
    paint_colony_rating(c, scene, outcome);
    let mut below = story_area(c).max.y + 8.0;
    if let Some(Verdict::Failed(Some(reading))) = scene.view.history().verdict {
        let (text, area) = (
            t!("planet-failed-why", cause = reading.to_string()),
            rect(story_area(c).min.x, below, story_area(c).width(), 44.0),
        );
        c.panel(area, DUSK);
        c.vertically_centred_paragraph(&text, area.inflate(-4.0), c.wide_or_compact(16.0, 13.0), CREAM, true);
        c.announce_to_screen_reader(text);
        below += 52.0;
    }
    notices::paint(c, scene, vec2(c.full_area().center().x, below));
}

fn story_area(c: &Canvas) -> Rect {
    c.wide_or_compact(rect(220.0, 14.0, 840.0, 116.0), rect(6.0, 4.0, 832.0, 68.0))
}

/// Paints the title and story of the ending whose texts have this key.
pub fn paint_story(c: &mut Canvas, key: &str) {
    let (title, story) = (t!(format!("ending-{key}-title")), t!(format!("ending-{key}-story")));
    c.announce_to_screen_reader(format!("{title}. {story}"));
    c.panel(story_area(c), INK);
    let mut space = story_area(c).inflate(c.wide_or_compact(-10.0, -4.0));
    c.text(
        title,
        space.cut_top(c.wide_or_compact(42.0, 26.0), 0.0).center(),
        c.wide_or_compact(32.0, 20.0),
        GOLD,
    )
    .align_centre()
    .fit_width(space.width());
    c.vertically_centred_paragraph(&story, space, c.wide_or_compact(17.0, 13.0), CREAM, true);
}

fn rating_panel_area(c: &Canvas) -> Rect {
    c.wide_or_compact(rect(928.0, 440.0, 328.0, 260.0), rect(594.0, 214.0, 244.0, 172.0))
}

/// Divides the rating's panel into the space for the rating itself, and three buttons beneath it.
fn divide_rating_panel(c: &Canvas) -> (Rect, [Rect; 3]) {
    let (mut space, gap) =
        (rating_panel_area(c).inflate(c.wide_or_compact(-18.0, -8.0)), c.wide_or_compact(14.0, 8.0));
    let (minor, major) = (
        space.cut_bottom(44.0, gap).split_into_columns(2, gap),
        space.cut_bottom(c.wide_or_compact(52.0, 44.0), gap),
    );
    (space, [major, minor[0], minor[1]])
}

/// Returns the areas that the ending leaves free for a main button and two smaller ones.
pub fn button_areas(c: &Canvas) -> [Rect; 3] {
    divide_rating_panel(c).1
}

fn paint_colony_rating(c: &mut Canvas, scene: Scene, outcome: Outcome) {
    c.panel(rating_panel_area(c), INK);
    let (mut space, star) = (divide_rating_panel(c).0, c.wide_or_compact(1.7, 1.2));
    let worth = t!("colony-worth", total = format_money(outcome.total));
    c.announce_to_screen_reader(format!("{worth}. {}", t!("ending-rating", rating = outcome.rating)));
    c.text(
        worth,
        space.cut_top(c.wide_or_compact(30.0, 24.0), 0.0).center(),
        c.wide_or_compact(24.0, 18.0),
        CREAM,
    )
    .align_centre()
    .fit_width(space.width());
    if !c.is_compact() {
        c.text(
            t!("ending-rating", rating = outcome.rating),
            space.cut_bottom(20.0, 0.0).center(),
            15.0,
            DUNE,
        )
        .align_centre();
    }
    for index in 0..6 {
        let at = space.center() + vec2(25.0 * star * (index as f32 - 2.5), 0.0);
        c.picture("emblem/star", at).raster_scale(star).tint(PLUM);
        if index < outcome.rating {
            c.picture("emblem/star", at).raster_scale(star).tint(GOLD).stretch_evenly(ease_with_overshoot(
                animation_progress(scene.age, 1.2 + 0.2 * index as f32, 0.4),
            ));
        }
    }
}

fn paint_player_card(c: &mut Canvas, scene: Scene, outcome: Outcome, seat: Seat, area: Rect) {
    let layout = c.layout();
    let (player, place) = (scene.view.player(seat), outcome.places[seat]);
    let (fill, ink) = if scene.is_local_seat(seat) { (CREAM, INK) } else { (PLUM, CREAM) };
    let (is_founder, scale, width) =
        (place == 1 && outcome.has_founder, c.wide_or_compact(1.1, 0.45), area.width() - 14.0);
    let at = |y: f32| vec2(area.center().x, area.min.y + y);
    c.panel(area, fill).border(layout.wide_or_compact(4.0, 3.0), seat_colour(seat));
    c.panel(
        rect_centred_on(at(75.0 * scale), 113.0 * scale, 113.0 * scale),
        if scene.is_local_seat(seat) { DUNE } else { DUSK },
    )
    .fully_rounded();
    figures::paint_settler(
        c,
        FigurePose { cheers: is_founder, ..FigurePose::new(seat, at(127.0 * scale), scale) },
        player.species,
    );
    let corner = c.wide_or_compact(26.0, 19.0);
    c.paint_seat_badge(seat, area.min + Vec2::splat(corner), c.wide_or_compact(14.0, 11.0));
    c.text(scene.player_name(seat), at(c.wide_or_compact(166.0, 68.0)), c.wide_or_compact(21.0, 14.0), ink)
        .align_centre()
        .fit_width(width);
    c.text(
        format_money(player.score.total()),
        at(c.wide_or_compact(195.0, 86.0)),
        c.wide_or_compact(26.0, 18.0),
        ink,
    )
    .align_centre()
    .fit_width(width);
    let (title, fill, ink) =
        if is_founder { (t!("first-founder"), GOLD, INK) } else { (t!("rank", rank = place), INK, CREAM) };
    c.announce_to_screen_reader(format!(
        "{title}: {}, {}",
        scene.player_name(seat),
        format_money(player.score.total())
    ));
    c.paint_text_pill(title, at(c.wide_or_compact(232.0, 108.0)), c.wide_or_compact(17.0, 12.0), fill, ink);
    if is_founder {
        c.picture("icon/crown", vec2(area.max.x - corner - 2.0, area.min.y + corner))
            .raster_scale(layout.wide_or_compact(1.3, 0.9));
    }
}
