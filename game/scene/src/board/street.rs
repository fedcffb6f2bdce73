//! Paints the town's street, under the map.

use bevy::prelude::*;
use faracre_rules::planet::{PLOT_SIDE, SHOP_WIDTH, Shop, Zone};
use faracre_rules::{MuleLocation, Stage};
use faracre_session::words::{self, format_money};
use faracre_session::{PlayerIntent, advice};
use faracre_ui::motion::sine_wave;
use faracre_ui::{Canvas, Zoom, rect, rect_centred_on};

use super::geometry::strip_area;
use super::life;
use crate::context::Scene;
use crate::palette::*;

/// The height is in the street's own units, in which the buildings are drawn. A phone's street is longer in these
/// units.
const STREET_HEIGHT: f32 = 124.0;
const BACKDROP_WIDTH: f32 = 936.0;
const STREET_WIDTH_IN_SHOPS: i32 = 9;
const BUILDING_BASE_Y: f32 = 97.0;

pub fn street_zoom(c: &Canvas) -> Zoom {
    Zoom { shift: strip_area(c).min, scale: strip_area(c).height() / STREET_HEIGHT }
}

pub fn street_length(c: &Canvas) -> f32 {
    strip_area(c).width() / street_zoom(c).scale
}

/// Returns where the feet of a settler at this position in the street are drawn.
pub fn feet_position(c: &Canvas, position: i32) -> Vec2 {
    let x = street_length(c) * (0.5 + position as f32 / (STREET_WIDTH_IN_SHOPS * SHOP_WIDTH) as f32);
    // The exits stand a little inside the strip, so that a settler at one stays in view.
    vec2(x.clamp(16.0, street_length(c) - 16.0), STREET_HEIGHT - 5.0)
}

pub fn paint(c: &mut Canvas, scene: Scene) {
    let (length, pitch) = (street_length(c), street_length(c) / STREET_WIDTH_IN_SHOPS as f32);
    c.with_zoom(street_zoom(c), |c| {
        c.picture("street/backdrop", Vec2::ZERO).stretch_wider(length / BACKDROP_WIDTH);
        for side in [-1, 1] {
            let foot = vec2(length / 2.0 + side as f32 * (length - pitch / 2.0) / 2.0, BUILDING_BASE_Y);
            c.picture("street/exit", foot).flip_horizontally(side < 0);
            c.picture("icon/play", foot + vec2(0.0, -39.0))
                .raster_scale(0.7)
                .tint(INK)
                .flip_horizontally(side < 0);
            let outside = scene.view.grid().outside_exit(side).moved(side * PLOT_SIDE / 4, 0);
            c.add_hotspot(
                rect(foot.x - pitch / 4.0, 0.0, pitch / 2.0, STREET_HEIGHT),
                PlayerIntent::Spot(outside),
            );
        }
        Shop::ALL.into_iter().for_each(|shop| paint_shop(c, scene, shop, pitch));
    });
}

/// Paints a shop and makes it clickable. It is highlighted if a local player should go there next.
fn paint_shop(c: &mut Canvas, scene: Scene, shop: Shop, pitch: f32) {
    let (view, area) =
        (scene.view, rect(feet_position(c, shop.position()).x - pitch / 2.0, 0.0, pitch, STREET_HEIGHT));
    let walkers = || {
        scene
            .people
            .iter()
            .map(|controller| controller.seat)
            .filter(|&seat| view.turn(seat).stage == Stage::Walking && shop.is_open(scene.rules))
    };
    let wants_outfit = |seat| {
        matches!(shop, Shop::Outfitter(_))
            && view.mule(MuleLocation::LedBy(seat)).is_some_and(|mule| mule.outfit.is_none())
    };
    if walkers().any(|seat| advice::suggested_shop(view, seat) == Some(shop) || wants_outfit(seat)) {
        let pulse = 0.75 + 0.25 * sine_wave(c.animation_seconds(), 0.8);
        c.panel(area.inflate(-1.0), CREAM.with_alpha(0.22 * pulse))
            .corner_radius(12.0)
            .border(3.0, CREAM.with_alpha(pulse));
    }
    let is_lit = walkers().any(|seat| c.is_hovered(area) || view.zone(seat) == Some(Zone::Door(shop)));
    paint_building(c, scene, shop, vec2(area.center().x, BUILDING_BASE_Y), is_lit);
    c.add_hotspot(area, PlayerIntent::Shop(shop));
}

fn paint_building(c: &mut Canvas, scene: Scene, shop: Shop, base: Vec2, is_lit: bool) {
    let layout = c.layout();
    let store = scene.view.store();
    let (picture, name) = match shop {
        Shop::Outfitter(good) => (good.key(), words::good_name(good)),
        Shop::Assay => ("assay", t!("shop-assay")),
        Shop::LandOffice => ("land", t!("shop-land")),
        Shop::Pub => ("pub", t!("shop-pub")),
        Shop::Corral => ("corral", t!("shop-corral", price = format_money(store.mule_price))),
    };
    c.picture(format!("street/{picture}"), base);
    let sign = base - vec2(0.0, if shop == Shop::Corral { 52.0 } else { 47.0 });
    // On a phone the shop's name is larger than the sign in its picture, so it gets a panel of its own.
    if c.is_compact() {
        c.panel(rect_centred_on(sign, 140.0, 28.0), INK).corner_radius(9.0);
    }
    c.text(name, sign, 14.0, if is_lit { GOLD } else { CREAM })
        .align_centre()
        .fit_width(layout.wide_or_compact(88.0, 134.0));
    // While a local player leads an outfitted mule, the outfitter of that good may offer a rig for it.
    let mut offers =
        scene.people.iter().filter_map(|controller| advice::rig_on_offer(scene.view, controller.seat));
    let offer = offers.find(|&(good, ..)| shop == Shop::Outfitter(good));
    let price = |good| format_money(offer.map_or(scene.rules.store.outfits[good], |(.., price)| price));
    if let Some(gear) = offer.and_then(|(_, rig, _)| life::mule_gear_key(Some(rig), false)) {
        let at = base - vec2(0.0, 78.0 + 2.0 * sine_wave(c.animation_seconds(), 0.8));
        c.panel(rect_centred_on(at, 40.0, 40.0), CREAM).fully_rounded().border(2.0, INK);
        c.picture(format!("rig/{gear}"), at).raster_scale(0.62);
    }
    match shop {
        _ if !shop.is_open(scene.rules) => drop(c.picture("street/shutter", base)),
        Shop::Outfitter(good) if c.is_compact() => {
            c.paint_text_pill(price(good), base + vec2(18.0, -16.0), 16.0, good_colour(good), INK)
        }
        Shop::Outfitter(good) => {
            c.text(price(good), base + vec2(13.5, -18.0), 16.0, INK).align_centre().fit_width(44.0);
        }
        Shop::Corral => {
            for stall in [vec2(-21.0, 2.0), vec2(20.0, 2.0)].into_iter().take(store.mules as usize) {
                let fidget = 0.02 * sine_wave(c.animation_seconds() + stall.x, 0.7);
                c.picture("mule/bare", base + stall).raster_scale(0.36).tint(HEATHER).stretch_taller(fidget);
            }
            c.picture("street/corral-fence", base);
            let count = t!("corral-count", mules = store.mules);
            match c.is_compact() {
                true => c.paint_text_pill(count, base - vec2(0.0, 81.0), 13.0, DUNE, INK),
                false => {
                    c.text(count, base - vec2(0.0, 72.0), 13.0, INK).align_centre().fit_width(70.0);
                }
            }
        }
        _ => {}
    }
    for seat in scene.view.seats() {
        let turn = scene.view.turn(seat);
        if turn.stage == Stage::Walking && !turn.can_act() && turn.busy_at == Some(Zone::Door(shop)) {
            let served = 1.0 - turn.busy.0 as f32 / shop.visit_length(scene.rules).0 as f32;
            c.paint_progress_bar(
                rect(base.x - 40.0, 4.0 + 9.0 * seat.index() as f32, 80.0, 8.0),
                served,
                INK,
                seat_colour(seat),
            );
        }
    }
}
