//! The left-hand panel: what is for sale, why its price moved, and the clock.

use bevy::prelude::*;
use faracre_rules::economy::{Balance, expected_yield};
use faracre_rules::{Good, Lot, Phase, PlotId};

use crate::canvas::palette::*;
use crate::canvas::{Canvas, around, rect};
use crate::scene::Scene;
use crate::scene::board::paint_plot;
use crate::words::{self, money};

const PANEL: Rect = rect(16.0, 62.0, 190.0, 360.0);
const X: f32 = 111.0;

pub fn paint(c: &mut Canvas, scene: Scene) {
    c.panel(PANEL, INK);
    match (scene.good(), scene.view.land_sales().lot) {
        (Some(good), _) => ware(c, scene, good),
        (None, Some(lot)) => plot(c, scene, lot),
        (None, None) => {}
    }
    clock(c, scene, vec2(X, 356.0));
}

fn ware(c: &mut Canvas, scene: Scene, good: Good) {
    c.panel(around(vec2(X, 114.0), 80.0, 80.0), DUSK).round();
    c.art(good_icon(good), vec2(X, 114.0)).scale(1.4);
    c.text(words::good(good), vec2(X, 176.0), 26.0, CREAM).centre().fit(170.0);
    c.text(t!(format!("good-{}-use", good.key())), vec2(X, 202.0), 14.0, DUNE).centre().fit(174.0);

    let (old, new) = (scene.view.chronicle().old_prices[good], scene.view.store().prices[good]);
    let Balance { supply, demand } = scene.view.chronicle().balances[good];
    let (moved, colour) = match new.cmp(&old) {
        std::cmp::Ordering::Greater => (t!("price-up", change = money(new - old)), GOLD),
        std::cmp::Ordering::Less => (t!("price-down", change = money(old - new)), LAGOON),
        std::cmp::Ordering::Equal => (t!("price-steady"), CREAM),
    };
    let table = &scene.rules.prices;
    let floor = [table.food_range[0], table.energy_range[0], table.smithore_least, table.crystite_range[0]]
        [good as usize];
    let why = match good {
        _ if good != Good::Crystite && new == floor && old < floor => t!("price-why-back-to-floor"),
        _ if good != Good::Crystite && new == floor => t!("price-why-floor"),
        Good::Food | Good::Energy => t!("price-why-staple", supply = supply, demand = demand),
        Good::Smithore => t!("price-why-smithore", supply = supply, demand = demand),
        Good::Crystite => t!("price-why-crystite"),
    };
    c.panel(rect(26.0, 220.0, 170.0, 72.0), PLUM).corners(10.0);
    c.text(moved, vec2(X, 236.0), 15.0, colour).centre().fit(160.0);
    c.paragraph(&why, rect(32.0, 249.0, 158.0, 38.0), 13.0, CREAM, true);
}

fn plot(c: &mut Canvas, scene: Scene, lot: Lot) {
    let (land, goods) = (scene.view.land(), scene.rules.goods_in_play());
    c.panel(around(vec2(X, 126.0), 108.0, 108.0), SAND).corners(14.0);
    if lot.plot.is_river() {
        c.panel(around(vec2(X, 126.0), 60.0, 108.0), LAGOON).corners(0.0);
    }
    paint_plot(c, scene, &land, lot.plot, vec2(X, 126.0));
    for (index, &good) in goods.iter().enumerate() {
        let at = vec2(40.0 + 172.0 * index as f32 / goods.len() as f32, 200.0);
        let figure = match expected_yield(scene.rules, &land, lot.plot, scene.me, good) {
            None => "–".into(),
            Some(_) if good == Good::Crystite && land[lot.plot].grade.is_none() => "?".into(),
            Some(expected) => expected.output(scene.rules, 0).to_string(),
        };
        c.art(good_icon(good), at).scale(0.5);
        c.text(figure, at + vec2(13.0, 0.0), 18.0, CREAM);
    }
    for plot in PlotId::all() {
        let cell =
            around(vec2(X + 15.0 * (plot.column() - 4) as f32, 228.0 + 15.0 * plot.row() as f32), 13.0, 13.0);
        let ground = if plot.is_river() { DUSK } else { PLUM };
        c.panel(cell, land[plot].owner.map_or(ground, seat_colour)).corners(3.0);
        match land[plot].owner {
            _ if plot == lot.plot => drop(c.panel(cell.inflate(2.0), CREAM).corners(4.0)),
            Some(owner) => drop(c.art(seat_emblem(owner), cell.center()).scale(0.4).tint(INK)),
            None => {}
        }
    }
}

fn clock(c: &mut Canvas, scene: Scene, at: Vec2) {
    const BEADS: i32 = 40;
    let (view, clock) = (scene.view, scene.view.floor().clock);
    let (left, length) = match view.phase() {
        Phase::Status(_) => {
            let length = scene.rules.market.status_ticks * scene.rules.auction_pace;
            (view.calendar().phase_began + length - view.tick(), length)
        }
        _ => (clock.time_left(), clock.unit * clock.units),
    };
    let (caption, colour) = match () {
        _ if view.market().run.is_some() => (t!("clock-stopped"), LAGOON),
        _ if clock.is_hurrying(scene.rules) || scene.is_fast_forwarding => (t!("clock-hurrying"), ROSE),
        _ => (t!("clock-seconds"), AMBER),
    };
    c.panel(around(at, 112.0, 112.0), Srgba::NONE).round().border(12.0, PLUM);
    let share = left.0 as f32 / length.0 as f32;
    let bead = |index: i32| {
        at + Vec2::from_angle((index as f32 / BEADS as f32).min(share) * std::f32::consts::TAU)
            .rotate(vec2(0.0, -50.0))
    };
    for index in 0..(share * BEADS as f32).ceil() as i32 {
        c.line(bead(index), bead(index + 1), 12.0, colour);
    }
    c.text(words::seconds(left).to_string(), at - vec2(0.0, 8.0), 34.0, CREAM).centre();
    c.text(caption, at + vec2(0.0, 20.0), 13.0, DUNE).centre().fit(72.0);
}
