//! Paints the hall itself: the store's counter with its two prices, the lanes, and the cards at their feet.

use bevy::prelude::*;
use faracre_record::TickPacer;
use faracre_rules::{Money, Phase, Role, Ticks};
use faracre_session::PlayerIntent;
use faracre_session::words::format_money;
use faracre_ui::layout::{Element, SplitRect, column, drawing, line, paragraph, rect_centred_on, row};
use faracre_ui::{Canvas, MIN_TARGET_SIZE};

use super::geometry::FloorGeometry;
use super::{cards, controls, floor, status};
use crate::context::Scene;
use crate::palette::*;

pub fn paint(c: &mut Canvas, scene: Scene, area: Rect) {
    c.panel(area, PLUM);
    let (mut space, is_tall, is_status) =
        (area.inflate(-3.0), area.height() >= 440.0, !scene.can_move_prices());
    if is_tall {
        paint_awning(c, scene, space.cut_top(24.0, 0.0));
    }
    let counter = space.cut_top(if is_tall { 50.0 } else { MIN_TARGET_SIZE }, 3.0);
    paint_counter(c, scene, counter);
    let gutter_width = if is_status { 78.0 } else { 50.0 };
    let lane_width = (space.width() - gutter_width) / scene.rules.seats.get() as f32;
    let foot = space.cut_bottom(cards::height_for(lane_width, is_tall), 3.0);
    let floor = FloorGeometry::new(space, gutter_width, scene.rules.seats.get());

    c.picture("market/steps", floor.lanes.min).reshape(floor.lanes.size() / vec2(800.0, 400.0), false);
    for seat in scene.view.seats() {
        let lane =
            rect_centred_on(floor.lane(seat).center(), (0.84 * lane_width).min(132.0), floor.lanes.height());
        c.panel(lane, CREAM)
            .corner_radius(4.0)
            .border((lane_width / 22.0).clamp(2.0, 5.0), seat_colour(seat));
        for step in (0..(lane.height() / 50.0) as i32).filter(|_| !is_status) {
            c.picture(seat_emblem(seat), vec2(lane.center().x, lane.min.y + 28.0 + 50.0 * step as f32))
                .tint(seat_colour(seat))
                .alpha(0.2);
        }
        cards::paint(
            c,
            scene,
            seat,
            rect_centred_on(
                vec2(lane.center().x, foot.center().y),
                (lane_width - 2.0).min(190.0),
                foot.height(),
            ),
        );
    }
    if is_status {
        return status::paint_stock_changes(c, scene, floor);
    }
    floor::paint(c, scene, floor, counter.center());
    controls::paint_deal_buttons(c, scene, floor);
    paint_count_in(c, scene, floor.lanes.center());
}

/// Counts down from three while the clock waits for a land auction to open.
fn paint_count_in(c: &mut Canvas, scene: Scene, centre: Vec2) {
    let waited = scene.presentation.now - scene.presentation.phase_began;
    let beats_left = 3.0 * (1.0 - waited / TickPacer::COUNT_IN_SECONDS as f32);
    if scene.view.phase() == Phase::Bidding
        && scene.view.floor().clock.age == Ticks::ZERO
        && beats_left > 0.0
        && !scene.is_spectating()
    {
        let side = 76.0 + if c.reduces_motion() { 0.0 } else { 16.0 * beats_left.fract().powi(3) };
        c.panel(rect_centred_on(centre, side, side), GOLD).fully_rounded().border(4.0, INK);
        c.text(beats_left.ceil().to_string(), centre, 44.0, INK).align_centre();
    }
}

fn paint_awning(c: &mut Canvas, scene: Scene, area: Rect) {
    const STRIPE_SIZE: Vec2 = Vec2::new(80.0, 40.0);
    let count = (area.width() / 56.0).round().max(1.0) as usize;
    for piece in area.split_into_columns(count, 0.0) {
        // Each piece is a little too wide, so that no seam shows between two.
        let size = piece.size() + vec2(1.0, 2.0);
        c.picture("market/awning-stripe", piece.min)
            .reshape(size / STRIPE_SIZE, false)
            .tint(scene.traded_good().map_or(ROSE, good_colour));
    }
}

fn paint_counter(c: &mut Canvas, scene: Scene, area: Rect) {
    let (view, scale) = (scene.view, scene.view.floor().scale);
    let (market, store) = (view.market(), view.store());
    let [left, right] = match scene.traded_good() {
        None => {
            let opening =
                (view.floor().lifts == 0).then(|| price_tag(scene, t!("tag-opening"), Some(scale.low)));
            [
                opening,
                scene
                    .best_price(Role::Buyer)
                    .map(|price| price_tag(scene, t!("tag-best-bid"), Some(price)).fill(LAGOON)),
            ]
        }
        Some(good) => {
            let (sells, buys) = (market.store_sells(store), market.store_buys(view.floor()));
            let selling = match store.stock[good] {
                units if sells => t!("tag-sells", units = units),
                _ if market.private.is_some() => t!("tag-private"),
                0 => t!("tag-sells-none"),
                _ => t!("tag-only-buys"),
            };
            let buying = if buys { t!("tag-buys") } else { t!("tag-buys-none") };
            [
                Some(price_tag(scene, selling, sells.then_some(scale.top()))),
                Some(price_tag(scene, buying, buys.then_some(scale.low))),
            ]
        }
    };
    let storekeeper = drawing(move |c, area| {
        let base = vec2(area.center().x, area.max.y + 3.0);
        c.picture("market/storekeeper", base).raster_scale(area.height() / 66.0);
        for side in [-1.0, 1.0].into_iter().filter(|_| area.width() >= 260.0) {
            c.picture("market/crate", base + vec2(side * 62.0, 0.0)).raster_scale(0.8);
            c.picture("market/lantern", vec2(base.x + side * 106.0, area.min.y)).raster_scale(0.8);
            let on_sale = scene.traded_good().filter(|&good| store.stock[good] > 0);
            on_sale.into_iter().for_each(|good| {
                _ = c.picture(good_icon(good), base + vec2(side * 62.0, -29.0)).raster_scale(0.55)
            });
        }
    });
    let slot = |tag: Option<_>| {
        tag.unwrap_or_else(column)
            .grow_from(190.0)
            .height(MIN_TARGET_SIZE)
            .style(|node| node.max_width = px(190))
    };
    let storekeeper = (area.width() >= 370.0).then(|| storekeeper.grow_from(66.0).stretch().rigid());
    c.show(area, row().gap(4.0).child(slot(left)).children(storekeeper).child(slot(right)));
}

/// Shows one of the store's prices. A press on it walks the player to that price.
fn price_tag<'a>(scene: Scene, label: String, price: Option<Money>) -> Element<'a> {
    let Some(price) = price else {
        return column().fill(INK).padding(6.0, 0.0).child(paragraph(label, 13.0, DUNE).centred().grow());
    };
    let tag =
        row().gap(3.0).fill(CREAM).padding(7.0, 0.0).child(paragraph(label, 13.0, INK).grow().stretch());
    let tag = tag.child(line(format_money(price), 18.0, INK).rigid());
    if scene.can_name_price() { tag.pressable(PlayerIntent::Price(price)) } else { tag }
}
