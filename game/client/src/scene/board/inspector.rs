//! What a plot would yield of each good, bonuses included, and why it made what it did.

use bevy::prelude::*;
use faracre_rules::economy::{Land, Yield, expected_yield};
use faracre_rules::{Good, PlotId, Post, Ticks};

use super::{MAP, STRIP, centre_of, hovered_plot, land_grant};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, around, rect};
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
        None => t!("tenure-free"),
        Some(owner) if owner == scene.me => t!("tenure-yours"),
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

pub fn in_strip(c: &mut Canvas, scene: Scene, plot: PlotId) {
    let (land, goods) = (scene.view.land(), scene.rules.goods_in_play());
    c.text(terrain(&land, plot), STRIP.min + vec2(22.0, 48.0), 24.0, CREAM).fit(160.0);
    c.text(tenure(scene, &land, plot), STRIP.min + vec2(22.0, 78.0), 15.0, DUNE).fit(160.0);
    let pitch = 500.0 / goods.len() as f32;
    for (index, &good) in goods.iter().enumerate() {
        let tile = rect(206.0 + pitch * index as f32, STRIP.min.y + 12.0, pitch - 8.0, 100.0);
        let ((figure, why), x) = (forecast(scene, &land, plot, good), tile.center().x);
        c.panel(tile, INK).corners(12.0);
        c.art(good_icon(good), vec2(x - 18.0, tile.min.y + 30.0)).scale(0.85);
        c.text(figure, vec2(x + 20.0, tile.min.y + 30.0), 28.0, CREAM).centre();
        c.text(words::good(good), vec2(x, tile.min.y + 63.0), 15.0, good_colour(good)).centre();
        c.text(why, vec2(x, tile.min.y + 83.0), 13.0, DUNE).centre().fit(pitch - 16.0);
    }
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
    const WIDTH: f32 = 250.0;
    // The pointer rests on the plot that was just clicked, and the tooltip would hide the walk there.
    let is_under_way = scene.hands.walking.goal().is_some() || scene.view.turn(scene.me).busy > Ticks::ZERO;
    if let Some(plot) = scene.hands.inspected.filter(|_| c.pointer.is_none()) {
        land_grant::brackets(c, plot);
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
    let x = centre_of(plot).x.clamp(MAP.min.x + WIDTH / 2.0, MAP.max.x - WIDTH / 2.0);
    let area = around(vec2(x, centre_of(plot).y + side * (56.0 + height / 2.0)), WIDTH, height);

    c.panel(area, INK).corners(12.0);
    c.text(terrain(&land, plot), area.min + vec2(14.0, 19.0), 16.0, CREAM).fit(110.0);
    c.text(tenure(scene, &land, plot), vec2(area.max.x - 14.0, area.min.y + 19.0), 13.0, DUNE)
        .right()
        .fit(110.0);
    for (index, &good) in goods.iter().enumerate() {
        let at = area.min + vec2(26.0 + 228.0 * index as f32 / goods.len() as f32, 50.0);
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
