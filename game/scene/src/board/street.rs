//! Paints the town's street. A wide strip has its buildings, and a narrow one has a tile for each shop.

use bevy::prelude::*;
use faracre_rules::planet::{PLOT_SIDE, SHOP_WIDTH, Shop};
use faracre_session::{PlayerIntent, words};
use faracre_ui::layout::{SplitRect, Zoom, rect, rect_centred_on};
use faracre_ui::motion::sine_wave;
use faracre_ui::{Canvas, DeviceKind, MIN_TARGET_SIZE, MIN_TEXT_SIZE};

use super::{life, shops, walkers};
use crate::context::Scene;
use crate::palette::*;

/// These are in the street's own units, in which the buildings are drawn.
const BACKDROP_SIZE: Vec2 = Vec2::new(936.0, 124.0);
const BUILDING_BASE_Y: f32 = 97.0;
/// The street has room for its shops, and for half a shop's width at each exit.
const STREET_WIDTH_IN_SHOPS: f32 = 9.0;
/// The buildings would overlap in a strip of the usual height that is narrower than this.
const MIN_WIDTH_FOR_BUILDINGS: f32 = 720.0;

pub fn paint(c: &mut Canvas, scene: Scene, area: Rect) {
    if area.width() < MIN_WIDTH_FOR_BUILDINGS * (area.height() / 104.0).max(1.0) {
        return paint_tiles(c, scene, area);
    }
    let scale = area.height() / BACKDROP_SIZE.y;
    let length = area.width() / scale;
    // The exits stand a little inside the strip, so that a settler at one stays in view.
    let x_at = |position: i32| {
        (length * (0.5 + position as f32 / (STREET_WIDTH_IN_SHOPS * SHOP_WIDTH as f32)))
            .clamp(16.0, length - 16.0)
    };
    let pitch = length / STREET_WIDTH_IN_SHOPS;
    c.with_zoom(Zoom { shift: area.min, scale }, |c| {
        c.picture(scene.map.picture("street/backdrop"), Vec2::ZERO)
            .reshape(vec2(length / BACKDROP_SIZE.x, 1.0), false);
        for side in [-1, 1] {
            let foot = vec2(length / 2.0 + side as f32 * (length - pitch / 2.0) / 2.0, BUILDING_BASE_Y);
            c.picture("street/exit", foot).flip_horizontally(side < 0);
            c.picture("icon/play", foot + vec2(0.0, -39.0))
                .raster_scale(0.7)
                .tint(INK)
                .flip_horizontally(side < 0);
            // An exit is too narrow for a finger, which taps the plot that it wants instead.
            if c.devices.device != DeviceKind::Finger {
                let outside = scene.view.grid().outside_exit(side).moved(side * PLOT_SIDE / 4, 0);
                c.add_hotspot(
                    rect(foot.x - pitch / 4.0, 0.0, pitch / 2.0, BACKDROP_SIZE.y),
                    PlayerIntent::Spot(outside),
                )
                .is_tab_stop = false;
            }
        }
        for shop in Shop::ALL {
            paint_building(
                c,
                scene,
                shop,
                rect(x_at(shop.position()) - pitch / 2.0, 0.0, pitch, BACKDROP_SIZE.y),
            );
        }
        let feet_at = |position| vec2(x_at(position), BACKDROP_SIZE.y - 5.0);
        walkers::paint_in_street(c, scene, rect(0.0, 0.0, length, BACKDROP_SIZE.y), 0.52, &feet_at);
    });
}

fn paint_suggestion(c: &mut Canvas, area: Rect) {
    let pulse = 0.75 + 0.25 * sine_wave(c.animation_seconds(), 0.8);
    c.panel(area, CREAM.with_alpha(0.22 * pulse)).corner_radius(11.0).border(3.0, GOLD.with_alpha(pulse));
}

fn paint_building(c: &mut Canvas, scene: Scene, shop: Shop, area: Rect) {
    let (base, store) = (vec2(area.center().x, BUILDING_BASE_Y), scene.view.store());
    if shops::is_suggested(scene, shop) {
        paint_suggestion(c, area.inflate(-1.0));
    }
    let ink = if shops::add_hotspot(c, scene, shop, area) { GOLD } else { CREAM };
    c.picture(format!("street/{}", words::shop_key(shop)), base);
    let sign = base - vec2(0.0, if shop == Shop::Corral { 52.0 } else { 47.0 });
    let name =
        shops::name_within(shop, c.readable_text_size(13.0), 90.0).unwrap_or_else(|| words::shop_name(shop));
    c.text(name, sign, 15.0, ink).align_centre().fit_width(90.0);
    if let Some(gear) =
        shops::rig_on_offer(scene, shop).and_then(|(rig, _)| life::mule_gear_key(Some(rig), false))
    {
        let at = base - vec2(0.0, 78.0 + 2.0 * sine_wave(c.animation_seconds(), 0.8));
        c.panel(rect_centred_on(at, 40.0, 40.0), CREAM).fully_rounded().border(2.0, INK);
        c.picture(format!("rig/{gear}"), at).raster_scale(0.62);
    }
    match (shop, shops::price(scene, shop)) {
        _ if !shop.is_open(scene.rules) => _ = c.picture("street/shutter", base),
        (Shop::Corral, Some(price)) => {
            for stall in [vec2(-21.0, 2.0), vec2(20.0, 2.0)].into_iter().take(store.mules as usize) {
                let fidget = 0.02 * sine_wave(c.animation_seconds() + stall.x, 0.7);
                c.picture("mule/bare", base + stall).raster_scale(0.36).tint(HEATHER).stretch_taller(fidget);
            }
            c.picture("street/corral-fence", base);
            c.paint_text_pill(
                t!("corral-count", mules = store.mules),
                base - vec2(0.0, 76.0),
                13.0,
                DUNE,
                INK,
            );
            c.paint_text_pill(price, base + vec2(0.0, 6.0), 16.0, CREAM, INK);
        }
        (_, Some(price)) => {
            c.text(price, base + vec2(13.5, -18.0), 16.0, INK).align_centre().fit_width(50.0);
            c.paint_text_pill(t!("outfit"), base + vec2(0.0, 8.0), 13.0, DUNE, INK);
        }
        _ => {}
    }
    shops::paint_service_bars(c, scene, shop, rect(base.x - 40.0, 4.0, 80.0, 0.0));
}

/// Lays the street out in rows, like a line of text that wraps. A settler walks off one row and onto the next.
fn paint_tiles(c: &mut Canvas, scene: Scene, area: Rect) {
    const GAP: f32 = 3.0;
    let cell_size =
        |columns: usize| area.size() / vec2(columns as f32, Shop::ALL.len().div_ceil(columns) as f32);
    let comfort = |&columns: &usize| {
        let cell = cell_size(columns);
        (cell.min_element().min(MIN_TARGET_SIZE) as u32, (cell / vec2(80.0, 50.0)).min_element().to_bits())
    };
    let columns = [8, 4, 3, 2].into_iter().max_by_key(comfort).unwrap_or(4);
    let (cell, mut in_order) = (cell_size(columns), Shop::ALL);
    let cell_at = |index: usize| {
        let min = area.min + cell * vec2((index % columns) as f32, (index / columns) as f32);
        Rect { min, max: min + cell }
    };
    let opacity_of = |shop: Shop| if shop.is_open(scene.rules) { 1.0 } else { 0.35 };
    in_order.sort_by_key(|shop| shop.position());
    for (index, shop) in in_order.into_iter().enumerate() {
        let (is_lit, tile) =
            (shops::add_hotspot(c, scene, shop, cell_at(index)), cell_at(index).inflate(-GAP / 2.0));
        c.panel(tile, if is_lit { HEATHER } else { DUSK }.with_alpha(opacity_of(shop))).corner_radius(11.0);
        if shops::is_suggested(scene, shop) {
            paint_suggestion(c, tile);
        }
    }
    let feet_at = |position: i32| {
        let along = (position as f32 / SHOP_WIDTH as f32 + 4.0).clamp(0.1, 7.9);
        let tile = cell_at(along as usize);
        vec2(tile.min.x + tile.width() * along.fract(), tile.max.y)
    };
    // The settlers walk behind the signs, which would otherwise be hidden just when they are needed.
    c.with_shift_and_fade(Vec2::ZERO, 0.75, |c| walkers::paint_in_street(c, scene, area, 0.27, &feet_at));
    for (index, shop) in in_order.into_iter().enumerate() {
        c.with_shift_and_fade(Vec2::ZERO, opacity_of(shop), |c| {
            paint_sign(c, scene, shop, cell_at(index).inflate(-GAP / 2.0))
        });
    }
}

fn paint_sign(c: &mut Canvas, scene: Scene, shop: Shop, area: Rect) {
    let is_sold_out = shop == Shop::Corral && scene.view.store().mules == 0;
    let price = if is_sold_out { Some("–".into()) } else { shops::price(scene, shop) };
    let name = shops::name_within(shop, MIN_TEXT_SIZE, area.width());
    // Where there is no room an outfitter keeps its picture, and the Corral its name, which the prompts use.
    let mut space = area.inflate(-2.0);
    let is_price_beside = space.width() >= 66.0;
    let has_room = is_price_beside || !matches!(shop, Shop::Outfitter(_)) || space.height() >= 56.0;
    if let Some(name) = name.filter(|_| has_room) {
        c.text(name, space.cut_bottom(17.0, 0.0).center(), 13.0, CREAM)
            .align_centre()
            .fit_width(area.width());
    }
    if let Some(price) = price {
        let place = if is_price_beside {
            space.cut_right(space.width() * 0.56, 0.0)
        } else {
            space.cut_bottom(16.0, 0.0)
        };
        c.text(price, place.center(), 14.0, GOLD).align_centre().fit_width(place.width() + 4.0);
    }
    let (side, rig) = (space.size().min_element().clamp(8.0, 44.0).floor(), shops::rig_on_offer(scene, shop));
    match (shop, rig.and_then(|(rig, _)| life::mule_gear_key(Some(rig), false))) {
        (_, Some(gear)) => c.picture(format!("rig/{gear}"), space.center()).raster_scale(side / 56.0),
        (Shop::Outfitter(good), _) => c.picture(good_icon(good), space.center()).raster_scale(side / 44.0),
        (Shop::Corral, _) => c
            .picture("mule/bare", space.center() + vec2(-2.0, side / 2.0))
            .raster_scale(side / 112.0)
            .tint(HEATHER),
        _ => c
            .picture(format!("street/{}", words::shop_key(shop)), space.center() + vec2(0.0, 0.42 * side))
            .raster_scale(side / 100.0),
    };
    shops::paint_service_bars(c, scene, shop, area.inflate(-4.0));
}
