//! Shows what a plot would yield of each good, bonuses included.

use bevy::prelude::*;
use faracre_rules::economy::{self, Land, expected_yield, reserve_level};
use faracre_rules::{Good, Phase, PlotId};
use faracre_session::words;
use faracre_ui::{Canvas, SplitRect, rect_centred_on};

use super::life;
use crate::context::Scene;
use crate::palette::*;

pub fn terrain_name(land: &Land, plot: PlotId) -> String {
    match land[plot].peaks {
        _ if plot.is_town() => t!("town"),
        _ if land[plot].is_lake => t!("terrain-lake"),
        _ if plot.is_river() => t!("terrain-river"),
        0 => t!("terrain-plain"),
        peaks => t!("terrain-peaks", peaks = peaks),
    }
}

pub fn ownership_text(scene: Scene, land: &Land, plot: PlotId) -> String {
    match land[plot].owner {
        _ if plot.is_town() => t!("tenure-town"),
        _ if land[plot].is_lake => t!("tenure-lake"),
        None if scene.view.phase() == Phase::LandOffer => t!("tenure-nobody"),
        None => t!("tenure-free"),
        Some(owner) if scene.people.len() == 1 && owner == scene.me => t!("tenure-yours"),
        Some(owner) => t!("tenure-owned", name = scene.player_name(owner)),
    }
}

/// Returns the plot's expected output of a good as text, and a caption that explains it.
pub fn output_forecast_texts(scene: Scene, land: &Land, plot: PlotId, good: Good) -> (String, String) {
    let seat = land[plot].owner.unwrap_or(scene.me);
    match expected_yield(scene.rules, land, plot, seat, good) {
        None => ("–".into(), t!("yield-not-here")),
        Some(_) if good == Good::Crystite && land[plot].grade.is_none() => ("?".into(), t!("yield-unknown")),
        Some(expected) => {
            let (output, base) = (expected.output(scene.rules, 0), expected.base);
            let why = match reserve_level(scene.rules, land, plot, good) {
                Some(reserve) => t!("stock-left", left = reserve.left, full = reserve.full),
                None if output > base => t!("yield-with-bonus", base = base, bonus = output - base),
                None => t!("yield-a-round"),
            };
            (economy::forecast_output(scene.rules, land, plot, seat, good).unwrap_or(output).to_string(), why)
        }
    }
}

/// Paints a plot's terrain, owner and expected outputs in the strip under the map.
pub fn paint_plot_details_in_strip(c: &mut Canvas, scene: Scene, plot: PlotId, mut space: Rect) {
    let layout = c.layout();
    let (land, goods) = (scene.view.land(), scene.rules.goods_in_play());
    let head = space.cut_left(c.wide_or_compact(170.0, 116.0), 6.0).inflate(-6.0).split_into_rows(2, 0.0);
    let mut announcement = format!("{}. {}.", terrain_name(&land, plot), ownership_text(scene, &land, plot));
    c.text(terrain_name(&land, plot), head[0].left_middle(), c.wide_or_compact(24.0, 17.0), CREAM)
        .fit_width(head[0].width());
    c.paragraph(
        &ownership_text(scene, &land, plot),
        head[1].inflate(1.0),
        c.wide_or_compact(15.0, 12.0),
        DUNE,
        false,
    );
    for (&good, mut tile) in
        goods.iter().zip(space.split_into_columns(goods.len(), c.wide_or_compact(8.0, 4.0)))
    {
        let (figure, why) = output_forecast_texts(scene, &land, plot, good);
        announcement += &format!(" {} {figure}.", words::good_name(good));
        c.panel(tile, INK).corner_radius(12.0);
        if let Some(reserve) = reserve_level(scene.rules, &land, plot, good) {
            let track = rect_centred_on(
                tile.cut_top(c.wide_or_compact(8.0, 4.0), 0.0).center() + vec2(0.0, 3.0),
                tile.width() - 24.0,
                4.0,
            );
            c.paint_progress_bar(track, life::reserve_fraction_left(reserve), DUSK, good_colour(good));
        }
        let (top, step) = (
            tile.cut_top(tile.height() - c.wide_or_compact(46.0, 36.0), 0.0).center() + vec2(0.0, 2.0),
            c.wide_or_compact(19.0, 14.0),
        );
        c.picture(good_icon(good), top - vec2(step, 0.0)).raster_scale(layout.wide_or_compact(0.85, 0.55));
        c.text(figure, top + vec2(step, 0.0), c.wide_or_compact(28.0, 20.0), CREAM).align_centre();
        let rows = tile.inflate(-2.0).split_into_rows(2, 0.0);
        c.text(words::good_name(good), rows[0].center(), c.wide_or_compact(15.0, 12.0), good_colour(good))
            .align_centre();
        c.text(why, rows[1].center() - vec2(0.0, 1.0), c.wide_or_compact(13.0, 12.0), DUNE)
            .align_centre()
            .fit_width(rows[1].width());
    }
    c.announce_to_screen_reader(announcement);
}
