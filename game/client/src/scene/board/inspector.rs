//! What a plot would yield of each good, bonuses included, and why it made what it did.

use bevy::prelude::*;
use faracre_rules::economy::{Land, Yield, expected_yield};
use faracre_rules::{Good, Phase, PlotId, Post, Ticks};

use super::{MAP, PLOT_SIZE, centre_of, hovered_plot, land_grant, map_zoom, on_the_map};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, Split, around, rect};
use crate::scene::Scene;
use crate::words::{self, signed};

fn terrain(land: &Land, plot: PlotId) -> String {
    match land[plot].peaks {
        _ if plot == PlotId::TOWN => t!("town"),
        _ if plot.is_river() => t!("terrain-river"),
        0 => t!("terrain-plain"),
        peaks => t!("terrain-peaks", peaks = peaks),
    }
}

fn tenure(scene: Scene, land: &Land, plot: PlotId) -> String {
    match land[plot].owner {
        _ if plot == PlotId::TOWN => t!("tenure-town"),
        None if scene.view.phase() == Phase::LandOffer => t!("tenure-nobody"),
        None => t!("tenure-free"),
        Some(owner) if scene.people.len() == 1 && owner == scene.me => t!("tenure-yours"),
        Some(owner) => t!("tenure-owned", name = scene.name(owner)),
    }
}

/// The figure for a good, and how it is made up.
fn forecast(scene: Scene, land: &Land, plot: PlotId, good: Good) -> (String, String) {
    let seat = land[plot].owner.unwrap_or(scene.me);
    match expected_yield(scene.rules, land, plot, seat, good) {
        None => ("–".into(), t!("yield-not-here")),
        Some(_) if good == Good::Crystite && land[plot].grade.is_none() => ("?".into(), t!("yield-unknown")),
        Some(expected) => {
            let (output, base) = (expected.output(scene.rules, 0), expected.base);
            let why = if output > base {
                t!("yield-with-bonus", base = base, bonus = output - base)
            } else {
                t!("yield-a-round")
            };
            (output.to_string(), why)
        }
    }
}

pub fn in_strip(c: &mut Canvas, scene: Scene, plot: PlotId, mut room: Rect) {
    let layout = c.layout;
    let (land, goods) = (scene.view.land(), scene.rules.goods_in_play());
    let head = room.cut_left(c.pick(170.0, 116.0), 6.0).inflate(-6.0).rows(2, 0.0);
    let mut told = format!("{}. {}.", terrain(&land, plot), tenure(scene, &land, plot));
    c.text(terrain(&land, plot), head[0].left(), c.pick(24.0, 17.0), CREAM).fit(head[0].width());
    c.paragraph(&tenure(scene, &land, plot), head[1].inflate(1.0), c.pick(15.0, 12.0), DUNE, false);
    for (&good, mut tile) in goods.iter().zip(room.columns(goods.len(), c.pick(8.0, 4.0))) {
        let (figure, why) = forecast(scene, &land, plot, good);
        told += &format!(" {} {figure}.", words::good(good));
        c.panel(tile, INK).corners(12.0);
        let (top, step) =
            (tile.cut_top(c.pick(54.0, 32.0), 0.0).center() + vec2(0.0, 2.0), c.pick(19.0, 14.0));
        c.art(good_icon(good), top - vec2(step, 0.0)).scale(layout.pick(0.85, 0.55));
        c.text(figure, top + vec2(step, 0.0), c.pick(28.0, 20.0), CREAM).centre();
        let rows = tile.inflate(-2.0).rows(2, 0.0);
        c.text(words::good(good), rows[0].center(), c.pick(15.0, 12.0), good_colour(good)).centre();
        c.text(why, rows[1].center() - vec2(0.0, 1.0), c.pick(13.0, 12.0), DUNE)
            .centre()
            .fit(rows[1].width());
    }
    c.announce(told);
}

/// The parts of a mule's last output.
fn account(scene: Scene, plot: PlotId) -> Option<String> {
    let harvest = scene.view.mule(Post::Working(plot))?.harvest?;
    let Yield { base, learning, neighbour } = harvest.expected;
    let parts = [("learning", learning), ("neighbour", neighbour), ("luck", harvest.luck)];
    let mut reasons = vec![t!("made-base", units = base)];
    reasons.extend(
        parts
            .iter()
            .filter(|part| part.1 != 0)
            .map(|&(part, units)| t!(format!("made-{part}"), units = signed(units))),
    );
    if harvest.was_idle {
        reasons = vec![t!("made-idle")];
    }
    if harvest.output != harvest.before_event {
        reasons.push(t!("made-event", units = signed(harvest.output - harvest.before_event)));
    }
    Some(t!("made", units = harvest.output, reasons = reasons.join(", ")))
}

/// Beside the plot under the pointer, or the one that the keys have picked out.
pub fn tooltip(c: &mut Canvas, scene: Scene) {
    const WIDTH: f32 = 280.0;
    // The pointer rests on the plot that was just clicked, and the tooltip would hide the walk there.
    let is_under_way = scene.hands.walking.goal().is_some() || scene.view.turn(scene.me).busy > Ticks::ZERO;
    if let Some(plot) = scene.hands.inspected.filter(|_| c.pointer.is_none()) {
        on_the_map(c, |c| land_grant::brackets(c, plot));
    }
    let Some(plot) =
        hovered_plot(c).or(scene.hands.inspected).filter(|&plot| plot != PlotId::TOWN && !is_under_way)
    else {
        return;
    };
    let (land, goods, account) = (scene.view.land(), scene.rules.goods_in_play(), account(scene, plot));
    let account_height =
        account.as_ref().map_or(0.0, |text| Canvas::paragraph_height(text, 14.0, WIDTH - 28.0) + 4.0);
    let height = 74.0 + account_height;
    let side = if plot.row() < 2 { 1.0 } else { -1.0 };
    let (zoom, half) = (map_zoom(c), vec2(WIDTH, height) / 2.0);
    let beside =
        zoom.point(centre_of(plot)) + vec2(0.0, side * (PLOT_SIZE * zoom.scale / 2.0 + 4.0 + half.y));
    let area = around(beside.min(zoom.area(MAP).max - half).max(zoom.area(MAP).min + half), WIDTH, height);

    c.panel(area, INK).corners(12.0);
    c.text(terrain(&land, plot), area.min + vec2(14.0, 19.0), 16.0, CREAM).fit(100.0);
    c.text(tenure(scene, &land, plot), vec2(area.max.x - 14.0, area.min.y + 19.0), 13.0, DUNE)
        .right()
        .fit(150.0);
    for (index, &good) in goods.iter().enumerate() {
        let at = area.min + vec2(26.0 + 258.0 * index as f32 / goods.len() as f32, 50.0);
        c.art(good_icon(good), at).scale(0.55);
        c.text(forecast(scene, &land, plot, good).0, at + vec2(16.0, 0.0), 18.0, CREAM);
    }
    if let Some(text) = account {
        c.paragraph(
            &text,
            rect(area.min.x + 14.0, area.min.y + 68.0, WIDTH - 28.0, account_height),
            14.0,
            DUNE,
            false,
        );
    }
}
