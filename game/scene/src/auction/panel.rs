//! Paints the auction's left-hand panel: what is for sale, why its price moved, and the clock.

use bevy::prelude::*;
use faracre_rules::economy::{Balance, expected_yield};
use faracre_rules::{Good, Lot, Phase};
use faracre_session::words::{self, format_money};
use faracre_ui::{Canvas, SplitRect, Zoom, rect, rect_centred_on};

use crate::board::paint_plot;
use crate::context::Scene;
use crate::palette::*;

const PANEL_CENTRE_X: f32 = 111.0;

pub fn paint(c: &mut Canvas, scene: Scene) {
    c.panel(c.wide_or_compact(rect(16.0, 62.0, 190.0, 360.0), rect(4.0, 48.0, 162.0, 124.0)), INK);
    match (scene.traded_good(), scene.view.land_sales().lot) {
        (Some(good), _) => paint_good_for_sale(c, scene, good),
        (None, Some(lot)) => paint_plot_for_sale(c, scene, lot),
        (None, None) => {}
    }
    // A phone shows the clock in the top bar instead.
    if !c.is_compact() {
        paint_clock(c, scene, vec2(PANEL_CENTRE_X, 360.0));
    }
}

fn paint_good_for_sale(c: &mut Canvas, scene: Scene, good: Good) {
    c.announce_to_screen_reader(words::good_name(good));
    if c.is_compact() {
        c.picture(good_icon(good), vec2(30.0, 70.0)).raster_scale(0.75);
        c.text(words::good_name(good), vec2(54.0, 70.0), 20.0, CREAM).fit_width(106.0);
    } else {
        c.panel(rect_centred_on(vec2(PANEL_CENTRE_X, 106.0), 72.0, 72.0), DUSK).fully_rounded();
        c.picture(good_icon(good), vec2(PANEL_CENTRE_X, 106.0)).raster_scale(1.3);
        c.text(words::good_name(good), vec2(PANEL_CENTRE_X, 162.0), 26.0, CREAM)
            .align_centre()
            .fit_width(170.0);
        c.vertically_centred_paragraph(
            &t!(format!("good-{}-use", good.key())),
            rect_centred_on(vec2(PANEL_CENTRE_X, 195.0), 174.0, 34.0),
            14.0,
            DUNE,
            true,
        );
    }

    let (old, new) = (scene.view.history().old_prices[good], scene.view.store().prices[good]);
    let Balance { supply, demand } = scene.view.history().balances[good];
    let (change_text, colour) = match new.cmp(&old) {
        std::cmp::Ordering::Greater => (t!("price-up", change = format_money(new - old)), GOLD),
        std::cmp::Ordering::Less => (t!("price-down", change = format_money(old - new)), LAGOON),
        std::cmp::Ordering::Equal => (t!("price-steady"), CREAM),
    };
    let price_rules = &scene.rules.prices;
    let lowest_price = [
        price_rules.food_range[0],
        price_rules.energy_range[0],
        price_rules.smithore_least,
        price_rules.crystite_range[0],
    ][good as usize];
    let why = match good {
        _ if good != Good::Crystite && new == lowest_price && old < lowest_price => {
            t!("price-why-back-to-floor")
        }
        _ if good != Good::Crystite && new == lowest_price => t!("price-why-floor"),
        Good::Food | Good::Energy => t!("price-why-staple", supply = supply, demand = demand),
        Good::Smithore => t!("price-why-smithore", supply = supply, demand = demand),
        Good::Crystite => t!("price-why-crystite"),
    };
    let area = c.wide_or_compact(rect(24.0, 215.0, 174.0, 82.0), rect(8.0, 92.0, 154.0, 76.0));
    c.panel(area, PLUM).corner_radius(10.0);
    let mut space = area.inflate(-4.0);
    c.text(change_text, space.cut_top(22.0, 0.0).center(), 15.0, colour)
        .align_centre()
        .fit_width(space.width());
    c.vertically_centred_paragraph(&why, space, 13.0, CREAM, true);
}

fn paint_plot_for_sale(c: &mut Canvas, scene: Scene, lot: Lot) {
    let (land, goods) = (scene.view.land(), scene.rules.goods_in_play());
    let (picture, scale, yields, map, pitch) = c.wide_or_compact(
        (vec2(PANEL_CENTRE_X, 126.0), 1.0, rect(28.0, 188.0, 172.0, 24.0), vec2(PANEL_CENTRE_X, 228.0), 15.0),
        (vec2(39.0, 90.0), 0.54, rect(8.0, 136.0, 156.0, 24.0), vec2(117.0, 70.0), 10.0),
    );
    c.with_zoom(Zoom { shift: picture, scale }, |c| {
        c.panel(rect_centred_on(Vec2::ZERO, 108.0, 108.0), SAND).corner_radius(14.0);
        if lot.plot.is_river() {
            c.panel(rect_centred_on(Vec2::ZERO, 60.0, 108.0), LAGOON).corner_radius(0.0);
        }
        paint_plot(c, scene, &land, lot.plot, Vec2::ZERO);
    });
    for (&good, cell) in goods.iter().zip(yields.split_into_columns(goods.len(), 0.0)) {
        let at = cell.left_middle() + vec2(12.0, 0.0);
        let figure = match expected_yield(scene.rules, &land, lot.plot, scene.me, good) {
            None => "–".into(),
            Some(_) if good == Good::Crystite && land[lot.plot].grade.is_none() => "?".into(),
            Some(expected) => expected.output(scene.rules, 0).to_string(),
        };
        c.picture(good_icon(good), at).raster_scale(0.5);
        c.text(figure, at + vec2(13.0, 0.0), 18.0, CREAM);
    }
    for plot in scene.view.plots() {
        let cell = rect_centred_on(
            map + pitch * vec2((plot.column() - 4) as f32, plot.row() as f32),
            pitch - 2.0,
            pitch - 2.0,
        );
        let ground = if plot.is_river() { DUSK } else { PLUM };
        c.panel(cell, land[plot].owner.map_or(ground, seat_colour)).corner_radius(3.0);
        match land[plot].owner {
            _ if plot == lot.plot => drop(c.panel(cell.inflate(2.0), CREAM).corner_radius(4.0)),
            Some(owner) => {
                c.picture(seat_emblem(owner), cell.center()).raster_scale(pitch / 37.0).tint(INK);
            }
            None => {}
        }
    }
}

/// Returns the share of the time that is left, the seconds left, and a caption and a colour for the clock's state.
pub fn clock_reading(scene: Scene) -> (f32, i32, String, Srgba) {
    let (view, clock) = (scene.view, scene.view.floor().clock);
    let (left, length) = match view.phase() {
        Phase::Status(_) => {
            let length = scene.rules.status_length();
            (view.calendar().phase_began + length - view.tick(), length)
        }
        _ => (clock.time_left(), clock.unit * clock.units),
    };
    let (caption, colour) = match () {
        _ if view.market().run.is_some() => (t!("clock-stopped"), LAGOON),
        _ if clock.is_hurrying(scene.rules) || scene.is_fast_forwarding => (t!("clock-hurrying"), ROSE),
        _ => (t!("clock-seconds"), AMBER),
    };
    (left.0 as f32 / length.0 as f32, words::seconds_rounded_up(left), caption, colour)
}

fn paint_clock(c: &mut Canvas, scene: Scene, at: Vec2) {
    const CLOCK_RING_SEGMENTS: i32 = 40;
    let (share, seconds, caption, colour) = clock_reading(scene);
    c.panel(rect_centred_on(at, 112.0, 112.0), Srgba::NONE).fully_rounded().border(12.0, PLUM);
    let ring_point = |index: i32| {
        at + Vec2::from_angle((index as f32 / CLOCK_RING_SEGMENTS as f32).min(share) * std::f32::consts::TAU)
            .rotate(vec2(0.0, -50.0))
    };
    for index in 0..(share * CLOCK_RING_SEGMENTS as f32).ceil() as i32 {
        c.paint_line(ring_point(index), ring_point(index + 1), 12.0, colour);
    }
    c.text(seconds.to_string(), at - vec2(0.0, 8.0), 34.0, CREAM).align_centre();
    c.text(caption, at + vec2(0.0, 20.0), 13.0, DUNE).align_centre().fit_width(72.0);
}
