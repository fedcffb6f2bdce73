//! Paints the strip under the map, in the phases in which it doesn't show the street.

use bevy::prelude::*;
use faracre_rules::MuleLocation;
use faracre_session::words;
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::{Canvas, SplitRect, rect_centred_on};

use super::geometry::strip_area;
use crate::context::Scene;
use crate::palette::*;

/// Paints the strip's background, and returns the space inside it.
pub fn paint_background(c: &mut Canvas) -> Rect {
    c.panel(strip_area(c), PLUM);
    strip_area(c).inflate(c.wide_or_compact(-12.0, -5.0))
}

/// Paints the strip's background and its Continue button, and returns the space beside the button.
fn paint_background_with_button(c: &mut Canvas, scene: Scene) -> Rect {
    let mut space = paint_background(c);
    let side = space.cut_right(c.wide_or_compact(200.0, 140.0), c.menu_gap());
    scene.paint_ready_button(c, rect_centred_on(side.center(), side.width(), 52.0), t!("continue"));
    space
}

/// Paints an event's picture, title, story and effect on the game. A phone has no room for the story.
pub fn paint_event_story(
    c: &mut Canvas,
    scene: Scene,
    picture: String,
    title: String,
    story: &str,
    effect: &str,
) {
    let mut space = paint_background_with_button(c, scene).inflate(c.wide_or_compact(6.0, 0.0));
    c.announce_to_screen_reader(format!("{title}. {story} {effect}"));
    scene.paint_sliding_in(c, 0.1, |c| {
        let scale = c.wide_or_compact(0.7, 0.45);
        c.picture(picture, space.cut_left(210.0 * scale, 10.0).center()).raster_scale(scale);
        c.text(
            title,
            space.cut_top(c.wide_or_compact(30.0, 26.0), 0.0).left_middle(),
            c.wide_or_compact(21.0, 18.0),
            GOLD,
        )
        .fit_width(space.width());
        if !c.is_compact() {
            c.paragraph(story, space.cut_top(39.0, 2.0), 15.0, DUNE, false);
        }
        c.paragraph(effect, space, c.wide_or_compact(16.0, 14.0), CREAM, false);
    });
}

pub fn paint_production(c: &mut Canvas, scene: Scene) {
    let layout = c.layout();
    let (land, goods) = (scene.view.land(), scene.rules.goods_in_play());
    let estate = land.estate(scene.me);
    let was_idle = |&plot: &_| {
        scene
            .view
            .mule(MuleLocation::Working(plot))
            .and_then(|mule| mule.harvest)
            .is_some_and(|harvest| harvest.was_idle)
    };
    let harvests =
        land.owned_by(scene.me).filter_map(|plot| scene.view.mule(MuleLocation::Working(plot))?.harvest);
    let withheld: i32 = harvests.map(|harvest| harvest.shortfall).sum();
    let (note, colour) = match land.owned_by(scene.me).filter(was_idle).count() {
        _ if scene.is_spectating() => (t!("production-advice"), DUNE),
        0 if estate.mules.total() == 0 => (t!("production-no-mules"), ROSE),
        0 if withheld > 0 => (t!("production-withheld", units = withheld), ROSE),
        0 => (t!("production-advice"), DUNE),
        idle => (t!("production-idle", mules = idle), ROSE),
    };
    let mut space = paint_background_with_button(c, scene);
    let mut side = space.cut_left(c.wide_or_compact(280.0, 320.0), 8.0).inflate(-2.0);
    let title = if scene.people.len() == 1 {
        t!("production-title")
    } else {
        t!("production-title-named", name = scene.player_name(scene.me))
    };
    let harvest = goods.iter().map(|&good| format!("{} {}", estate.output[good], words::good_name(good)));
    c.announce_to_screen_reader(format!("{title}: {}", harvest.collect::<Vec<_>>().join(", ")));
    c.text(
        title,
        side.cut_top(c.wide_or_compact(30.0, 24.0), 2.0).left_middle(),
        c.wide_or_compact(21.0, 17.0),
        CREAM,
    )
    .fit_width(side.width());
    c.paragraph(&note, side, c.wide_or_compact(15.0, 13.0), colour, false);
    for (&good, tile) in goods.iter().zip(space.split_into_columns(goods.len(), c.wide_or_compact(8.0, 4.0)))
    {
        let (made, rows) = (
            (estate.output[good] as f32 * ease(animation_progress(scene.age, 0.2, 1.3))).round(),
            tile.inflate(-3.0).split_into_rows(3, 0.0),
        );
        c.panel(tile, INK).corner_radius(12.0);
        c.picture(good_icon(good), rows[0].center() + vec2(0.0, 3.0))
            .raster_scale(layout.wide_or_compact(0.8, 0.48));
        c.text(format!("+{made}"), rows[1].center() + vec2(0.0, 4.0), c.wide_or_compact(24.0, 18.0), CREAM)
            .align_centre();
        c.text(
            words::good_name(good),
            rows[2].center() + vec2(0.0, 1.0),
            c.wide_or_compact(14.0, 12.0),
            good_colour(good),
        )
        .align_centre()
        .fit_width(tile.width());
    }
}
