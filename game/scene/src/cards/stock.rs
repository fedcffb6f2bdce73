//! Shows a player's goods on their card, with next round's forecast of Food and Energy.

use bevy::prelude::*;
use faracre_bots::estimate::stock_outlook;
use faracre_rules::{Good, Seat};
use faracre_session::words;
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, SplitRect, drawing, rect_centred_on, row};

use crate::amounts::spare_text_within;
use crate::context::Scene;
use crate::palette::*;

/// Returns how many units a player will have to spare next round, if that may be shown.
pub fn forecast(scene: Scene, seat: Seat, good: Good) -> Option<i32> {
    let is_shown = !good.is_mineral() && !scene.hides_stock(seat) && !scene.view.is_last_round();
    is_shown.then(|| stock_outlook(scene.view, seat, good)).map(|outlook| outlook.after - outlook.need)
}

pub fn tiles(scene: Scene<'_>, seat: Seat) -> Element<'_> {
    let tile = |&good: &Good| {
        // The tiles for Food and Energy are wider, because they also hold a forecast.
        let weight = if good.is_mineral() { 0.5 } else { 1.0 };
        drawing(move |c, area| paint_tile(c, scene, seat, good, area))
            .grow()
            .style(|node| node.flex_grow = weight)
    };
    row().gap(3.0).stretch_children().children(scene.rules.goods_in_play().iter().map(tile))
}

fn paint_tile(c: &mut Canvas, scene: Scene, seat: Seat, good: Good, tile: Rect) {
    let ground = if scene.is_local_seat(seat) { DUNE.mix(&CREAM, 0.4) } else { PLUM.mix(&INK, 0.6) };
    c.panel(tile, ground).corner_radius(9.0);
    let units =
        if scene.hides_stock(seat) { "?".into() } else { scene.view.player(seat).stock[good].to_string() };
    let (rows, spare) = (tile.inflate(-1.0).split_into_rows(2, 0.0), forecast(scene, seat, good));
    if c.list.is_described {
        let outlook = spare.map(words::describe_surplus_or_shortage).unwrap_or_default();
        c.describe(tile, format!("{units} {} {outlook}", words::good_name(good)));
    }
    let cells = if spare.is_some() { rows[0].split_into_columns(2, 0.0) } else { rows.clone() };
    c.picture(good_icon(good), cells[0].center()).raster_scale(0.46);
    c.text(units, cells[1].center(), 18.0, scene.card_colours(seat).1)
        .align_centre()
        .fit_width(cells[1].width() + 2.0);
    let (Some(spare), foot) = (spare, rows[1]) else { return };
    let (fill, ink) = match () {
        _ if spare < 0 => (BERRY, CREAM),
        _ if scene.is_local_seat(seat) => (CREAM, INK),
        _ => (DUSK, CREAM),
    };
    c.panel(rect_centred_on(foot.center(), foot.width(), 17.0), fill).corner_radius(8.0);
    c.text(spare_text_within(spare, foot.width()), foot.center(), 12.0, ink).align_centre();
    // The report's button may be in the same place, so a pointer that was only left there shows no explanation.
    if c.is_hovered(tile) && c.devices.has_pointer_moved {
        let outlook = stock_outlook(scene.view, seat, good);
        c.show_tooltip(
            tile,
            t!(
                "outlook-explained",
                good = words::good_name(good),
                units = outlook.after,
                need = outlook.need
            ),
        );
    }
}
