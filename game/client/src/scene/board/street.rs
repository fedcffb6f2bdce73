//! The town's street, under the map.

use bevy::prelude::*;
use faracre_rules::planet::{PLOT, Place, SHOP_WIDTH, Shop, Zone};
use faracre_rules::{Post, Seat, Stage};

use super::{PLOT_SIZE, STRIP};
use crate::canvas::motion::wave;
use crate::canvas::palette::*;
use crate::canvas::{Canvas, rect};
use crate::controls::Wish;
use crate::scene::Scene;
use crate::words::{self, money};

const BASE_LINE: f32 = STRIP.min.y + 97.0;

pub fn x_of(position: i32) -> f32 {
    // The exits stand a little inside the strip, so that a settler at one stays in view.
    (STRIP.center().x + position as f32 * PLOT_SIZE / SHOP_WIDTH as f32)
        .clamp(STRIP.min.x + 16.0, STRIP.max.x - 16.0)
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    c.art("street/backdrop", STRIP.min);
    for side in [-1, 1] {
        let foot = vec2(STRIP.center().x + side as f32 * 441.0, BASE_LINE);
        c.art("street/exit", foot).flip(side < 0);
        c.text(t!("exit"), foot + vec2(0.0, -39.0), 13.0, INK).centre().fit(36.0);
        let outside = Place::outside_exit(side).moved(side * PLOT / 4, 0);
        c.hotspot(rect(foot.x - 26.0, STRIP.min.y, 52.0, STRIP.height()), Wish::Spot(outside).into());
    }
    let (turn, led) = (scene.view.turn(scene.me), scene.view.mule(Post::LedBy(scene.me)));
    let (is_walking, next) = (turn.stage == Stage::Walking, scene.next_shop());
    for shop in Shop::ALL {
        let area = rect(x_of(shop.position()) - PLOT_SIZE / 2.0, STRIP.min.y, PLOT_SIZE, STRIP.height());
        let is_open = is_walking && shop.is_open(scene.rules);
        let wants_outfit =
            matches!(shop, Shop::Outfitter(_)) && led.is_some_and(|mule| mule.outfit.is_none());
        if is_open && (next == Some(shop) || wants_outfit) {
            let pulse = 0.75 + 0.25 * wave(c.now, 0.8);
            c.panel(area.inflate(-1.0), CREAM.with_alpha(0.22 * pulse))
                .corners(12.0)
                .border(3.0, CREAM.with_alpha(pulse));
        }
        let is_lit = is_open && (c.is_hovered(area) || turn.place.zone() == Some(Zone::Door(shop)));
        building(c, scene, shop, vec2(area.center().x, BASE_LINE), is_lit);
        c.hotspot(area, Wish::Shop(shop).into());
    }
}

fn building(c: &mut Canvas, scene: Scene, shop: Shop, base: Vec2, is_lit: bool) {
    let store = scene.view.store();
    let (picture, name) = match shop {
        Shop::Outfitter(good) => (good.key(), words::good(good)),
        Shop::Assay => ("assay", t!("shop-assay")),
        Shop::LandOffice => ("land", t!("shop-land")),
        Shop::Pub => ("pub", t!("shop-pub")),
        Shop::Corral => ("corral", t!("shop-corral", price = money(store.mule_price))),
    };
    c.art(format!("street/{picture}"), base);
    let sign = base - vec2(0.0, if shop == Shop::Corral { 52.0 } else { 47.0 });
    c.text(name, sign, 14.0, if is_lit { GOLD } else { CREAM }).centre().fit(86.0);
    match shop {
        _ if !shop.is_open(scene.rules) => drop(c.art("street/shutter", base)),
        Shop::Outfitter(good) => drop(
            c.text(money(scene.rules.store.outfits[good]), base + vec2(13.5, -18.0), 16.0, INK)
                .centre()
                .fit(44.0),
        ),
        Shop::Corral => {
            for stall in [vec2(-21.0, 2.0), vec2(20.0, 2.0)].into_iter().take(store.mules as usize) {
                let fidget = 0.02 * wave(c.now + stall.x, 0.7);
                c.art("mule/bare", base + stall).scale(0.36).tint(HEATHER).squash(fidget);
            }
            c.art("street/corral-fence", base);
            c.text(t!("corral-count", mules = store.mules), base - vec2(0.0, 72.0), 13.0, INK)
                .centre()
                .fit(66.0);
        }
        _ => {}
    }
    for seat in Seat::ALL {
        let turn = scene.view.turn(seat);
        if turn.stage == Stage::Walking && !turn.can_act() && turn.busy_at == Some(Zone::Door(shop)) {
            let served = 1.0 - turn.busy.0 as f32 / shop.service(scene.rules).0 as f32;
            c.gauge(
                rect(base.x - 40.0, STRIP.min.y + 4.0 + 9.0 * seat.index() as f32, 80.0, 8.0),
                served,
                INK,
                seat_colour(seat),
            );
        }
    }
}
