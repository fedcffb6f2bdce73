//! Paints the ending of a game: its story, the players' places, and the colony's rating.

use bevy::prelude::*;
use faracre_rules::economy::colony_target;
use faracre_rules::{End, Outcome, Seat, Verdict};
use faracre_session::words::format_money;
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, column, drawing, grid, line, paragraph, row, scrolling, spacer};
use faracre_ui::motion::{animation_progress, ease_with_overshoot};
use faracre_ui::widgets::pill;

use crate::context::Scene;
use crate::palette::*;
use crate::{figures, goals, messages, teams};

/// The places are revealed from the last to the first, within this many seconds.
pub const REVEAL_SECONDS: f32 = 3.0;

fn ending_key(outcome: Outcome) -> String {
    match outcome.end {
        End::Ship => outcome.rating.to_string(),
        End::NoFood => "no_food".into(),
        End::NoEnergy => "no_energy".into(),
    }
}

pub(crate) fn paint_backdrop(c: &mut Canvas, scene: Scene) {
    if let Some(outcome) = scene.view.history().outcome {
        c.backdrop(scene.map.picture(&format!("ending/{}", ending_key(outcome))));
    }
}

/// Paints the ending. The game screen adds a bar above it, and notes and buttons beneath it.
pub fn paint<'a>(
    c: &mut Canvas,
    scene: Scene<'a>,
    bar: Option<Element<'a>>,
    notes: Vec<Element<'a>>,
    buttons: Element<'a>,
) {
    let (Some(outcome), viewport) = (scene.view.history().outcome, c.viewport()) else { return };
    paint_backdrop(c, scene);
    let mut in_order: Vec<_> = scene.view.seats().collect();
    in_order.sort_by_key(|&seat| {
        (
            scene.presentation.conceded.contains(&seat),
            outcome.places[seat],
            scene.rules.side_of(seat) * u8::from(scene.rules.has_teams()),
            scene.view.player(seat).rank,
        )
    });
    let card = |(index, seat): (usize, Seat)| {
        // The winner comes after a longer pause than the others.
        let share =
            if index == 0 { 1.0 } else { 0.7 * (1.0 - index as f32 / scene.rules.seats.get() as f32) };
        player_card(scene, outcome, seat, viewport.is_roomy() && scene.rules.seats.get() <= 4)
            .fading_in(scene.arrival(REVEAL_SECONDS * share))
    };
    let places = grid(if viewport.is_narrow() { 250.0 } else { 216.0 })
        .gap(5.0)
        .children(in_order.into_iter().enumerate().map(card));
    let failed_checks = match scene.view.history().verdict {
        Some(Verdict::Failed(Some(reading))) => Some(t!("planet-failed-why", cause = reading.to_string())),
        _ => None,
    };
    let page =
        column()
            .gap(5.0)
            .child(story(&ending_key(outcome)).fading_in(scene.arrival(0.0)).centred_up_to(720.0))
            .children(failed_checks.map(|text| {
                paragraph(text, 14.0, CREAM).centred().panel(DUSK).announced().centred_up_to(720.0)
            }))
            .children(messages::latest_notice(scene).map(Element::in_middle))
            .child(spacer())
            .children(
                team_result(scene, outcome)
                    .map(|result| result.fading_in(scene.arrival(REVEAL_SECONDS)).centred_up_to(420.0)),
            )
            .children(
                goals::goals_panel(scene)
                    .map(|goals| goals.fading_in(scene.arrival(REVEAL_SECONDS)).centred_up_to(420.0)),
            )
            .children(notes.into_iter().map(Element::in_middle))
            .child(places);
    let foot = row()
        .wrap()
        .rigid()
        .fill(INK)
        .padding(8.0, 7.0)
        .child(colony_rating(scene, outcome).expand())
        .child(buttons.grow_from(440.0));
    let screen = column()
        .gap(5.0)
        .children(bar)
        .child(scrolling("ending", page).grow())
        .child(foot)
        .centred_up_to(1040.0)
        .grow();
    c.show(c.full_area(), column().padding(6.0, 6.0).child(screen));
}

/// Returns the title and story of the ending whose texts have this key.
pub fn story<'a>(key: &str) -> Element<'a> {
    let (title, story) = (t!(format!("ending-{key}-title")), t!(format!("ending-{key}-story")));
    column()
        .gap(2.0)
        .panel(INK)
        .announced()
        .child(paragraph(title, 22.0, GOLD).centred())
        .child(paragraph(story, 14.0, CREAM).centred())
}

/// Says whether a cooperative game was won, or else how the teams finished.
fn team_result<'a>(scene: Scene, outcome: Outcome) -> Option<Element<'a>> {
    if !scene.rules.cooperative {
        return teams::team_standings(scene);
    }
    let target = format_money(colony_target(scene.rules));
    Some(
        match outcome.has_founder {
            true => paragraph(t!("target-met", target = target), 16.0, INK).panel(GOLD),
            false => paragraph(t!("target-missed", target = target), 16.0, CREAM).panel(BERRY),
        }
        .centred()
        .announced(),
    )
}

fn colony_rating(scene: Scene<'_>, outcome: Outcome) -> Element<'_> {
    let worth = t!("colony-worth", total = format_money(outcome.total));
    let spoken = format!("{worth}. {}", t!("ending-rating", rating = outcome.rating));
    let stars = drawing(move |c, area| {
        for index in 0..6 {
            let at = area.center() + vec2(25.0 * (index as f32 - 2.5), 0.0);
            c.picture("emblem/star", at).tint(DUSK);
            if index < outcome.rating {
                let grown = ease_with_overshoot(animation_progress(scene.age, 1.2 + 0.2 * index as f32, 0.4));
                c.picture("emblem/star", at).tint(GOLD).stretch_evenly(grown);
            }
        }
    });
    column()
        .gap(0.0)
        .labelled(spoken)
        .announced()
        .child(line(worth, 18.0, CREAM).centred())
        .child(stars.height(23.0))
}

fn player_card(scene: Scene<'_>, outcome: Outcome, seat: Seat, is_large: bool) -> Element<'_> {
    let (player, place, (fill, ink, _)) =
        (scene.view.player(seat), outcome.places[seat], scene.card_colours(seat));
    let has_conceded = scene.presentation.conceded.contains(&seat);
    let is_founder = place == 1 && outcome.has_founder && !has_conceded;
    let title = match () {
        _ if has_conceded => pill(t!("conceded"), 13.0, INK, CREAM),
        _ if scene.rules.has_teams() && place == 1 => pill(scene.place_label(seat), 13.0, GOLD, INK),
        _ if is_founder => pill(t!("first-founder"), 13.0, GOLD, INK),
        _ => pill(scene.place_label(seat), 13.0, INK, CREAM),
    };
    let (name, total) =
        (line(scene.player_name(seat), 16.0, ink), line(format_money(player.score.total()), 20.0, ink));
    let figure =
        figures::standing_settler(seat, player.species, if is_large { 104.0 } else { 56.0 }, is_founder);
    let card = match is_large {
        true => column()
            .gap(2.0)
            .child(figure.in_middle())
            .child(title.in_middle())
            .child(name.centred())
            .child(total.centred()),
        false => row()
            .gap(4.0)
            .child(figure)
            .child(column().grow().gap(0.0).child(row().child(title)).child(name).child(total)),
    };
    card.fill(fill).padding(6.0, 6.0).border(3.0, seat_colour(seat)).announced()
}
