//! Paints the auction's right-hand side: the store's two prices, the best bid and ask, and the trades so far.

use bevy::prelude::*;
use faracre_rules::{Money, Role, Trader};
use faracre_session::PlayerIntent;
use faracre_session::words::format_money;
use faracre_ui::{Canvas, rect, rect_centred_on};

use super::geometry::{HIGHEST_PRICE_Y, LOWEST_PRICE_Y, price_y};
use crate::badges::PaintBadges;
use crate::context::Scene;
use crate::palette::*;

const PRICE_TAG_CENTRE_X: f32 = 1186.0;
const TRADE_LOG_AREA: Rect = rect(1108.0, 568.0, 156.0, 142.0);

pub fn paint_price_tags_and_trade_log(c: &mut Canvas, scene: Scene) {
    let (view, scale) = (scene.view, scene.view.floor().scale);
    let (market, store) = (view.market(), view.store());
    match scene.traded_good() {
        None if view.floor().lifts == 0 => paint_price_tag(
            c,
            scene,
            c.wide_or_compact(LOWEST_PRICE_Y, stacked_tag_y(3)),
            t!("tag-opening"),
            Some(scale.low),
            CREAM,
        ),
        None => {}
        Some(good) => {
            let (sells, buys) = (market.store_sells(store), market.store_buys(view.floor()));
            let (selling, buying) = (
                if sells {
                    t!("tag-sells")
                } else if store.stock[good] > 0 {
                    t!("tag-only-buys")
                } else {
                    t!("tag-sells-none")
                },
                if buys { t!("tag-buys") } else { t!("tag-buys-none") },
            );
            paint_price_tag(
                c,
                scene,
                c.wide_or_compact(HIGHEST_PRICE_Y, stacked_tag_y(0)),
                selling,
                sells.then_some(scale.top()),
                CREAM,
            );
            paint_price_tag(
                c,
                scene,
                c.wide_or_compact(LOWEST_PRICE_Y, stacked_tag_y(3)),
                buying,
                buys.then_some(scale.low),
                CREAM,
            );
            let stock = t!("in-stock", units = store.stock[good]);
            c.paint_text_pill(
                stock,
                c.wide_or_compact(vec2(PRICE_TAG_CENTRE_X, HIGHEST_PRICE_Y - 40.0), vec2(430.0, 54.0)),
                c.wide_or_compact(14.0, 12.0),
                INK,
                CREAM,
            );
        }
    }
    let height = |role| scene.best_price(role).map(|price| price_y(scale, price));
    let ask_y = height(Role::Seller).map(|y| (y - 23.0).clamp(HIGHEST_PRICE_Y + 46.0, LOWEST_PRICE_Y - 92.0));
    let bid_y = height(Role::Buyer)
        .map(|y| (y + 23.0).clamp(ask_y.unwrap_or(HIGHEST_PRICE_Y) + 46.0, LOWEST_PRICE_Y - 46.0));
    for (role, y, place, label, colour) in [
        (Role::Seller, ask_y, 1, t!("tag-best-ask"), AMBER),
        (Role::Buyer, bid_y, 2, t!("tag-best-bid"), LAGOON),
    ] {
        if let Some(y) = y {
            let y = c.tween_number(("tag", role as u8), y, 0.15);
            paint_price_tag(
                c,
                scene,
                c.wide_or_compact(y, stacked_tag_y(place)),
                label,
                scene.best_price(role),
                colour,
            );
        }
    }
    if scene.traded_good().is_some() && !c.is_compact() {
        paint_trade_log(c, scene);
    }
}

/// Returns a tag's fixed y coordinate on a phone, whose floor is too short for tags to follow their prices.
fn stacked_tag_y(place: i32) -> f32 {
    68.0 + 47.0 * place as f32
}

/// Paints a price tag. A click on it walks the player to that price.
fn paint_price_tag(c: &mut Canvas, scene: Scene, y: f32, label: String, price: Option<Money>, colour: Srgba) {
    let area = rect_centred_on(
        vec2(c.wide_or_compact(PRICE_TAG_CENTRE_X, 754.0), y),
        c.wide_or_compact(156.0, 172.0),
        44.0,
    );
    let Some(price) = price else {
        c.panel(area, PLUM).corner_radius(14.0);
        c.vertically_centred_paragraph(&label, area.inflate(-5.0), 14.0, DUNE, true);
        return;
    };
    if !c.is_compact() {
        c.panel(rect_centred_on(vec2(area.min.x + 1.0, y), 14.0, 14.0), colour)
            .corner_radius(2.0)
            .rotate(std::f32::consts::FRAC_PI_4);
    }
    c.panel(area, colour).corner_radius(14.0);
    let width = c
        .text(format_money(price), vec2(area.max.x - 10.0, y), 21.0, INK)
        .align_right()
        .fit_width(62.0)
        .width();
    c.vertically_centred_paragraph(
        &label,
        rect(area.min.x + 11.0, y - 19.0, area.width() - 26.0 - width, 38.0),
        14.0,
        INK,
        false,
    );
    if scene.can_move_prices() && !scene.is_spectating() && scene.view.line(scene.me).role != Role::Out {
        c.add_hotspot(area, PlayerIntent::Price(price));
    }
}

fn paint_trade_log(c: &mut Canvas, scene: Scene) {
    c.panel(TRADE_LOG_AREA, INK);
    c.text(t!("trades"), TRADE_LOG_AREA.min + vec2(14.0, 21.0), 14.0, DUNE).fit_width(128.0);
    let runs: Vec<_> = scene
        .presentation
        .runs
        .iter()
        .copied()
        .chain(scene.view.market().run.filter(|run| run.units > 0))
        .collect();
    if runs.is_empty() {
        c.text(t!("trades-none"), TRADE_LOG_AREA.min + vec2(14.0, 52.0), 14.0, HEATHER).fit_width(128.0);
    }
    for (index, run) in runs.iter().rev().take(3).enumerate() {
        let at = |x: f32| TRADE_LOG_AREA.min + vec2(x, 52.0 + 33.0 * index as f32);
        for (trader, x) in [(run.seller, 21.0), (run.buyer, 61.0)] {
            match trader {
                Trader::Player(seat) => c.paint_seat_badge(seat, at(x), 11.0),
                Trader::Store => drop(c.picture("map/town", at(x)).raster_scale(0.28)),
            }
        }
        c.picture("icon/arrow", at(41.0)).raster_scale(0.55);
        c.text(t!("trades-run", units = run.units, price = format_money(run.price)), at(148.0), 15.0, CREAM)
            .align_right()
            .fit_width(70.0);
    }
}
