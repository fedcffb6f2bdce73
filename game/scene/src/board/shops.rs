//! Says what each shop in the town is called, what it asks, and whether it should catch the player's eye.

use bevy::prelude::*;
use faracre_rules::planet::{Shop, Zone};
use faracre_rules::{MiningRig, Money, MuleLocation, Seat, Stage};
use faracre_session::explanations::describe_order;
use faracre_session::orders::Order;
use faracre_session::words::format_money;
use faracre_session::{PlayerIntent, advice, words};
use faracre_ui::layout::SplitRect;
use faracre_ui::{Canvas, text_width};

use crate::context::Scene;
use crate::palette::*;

/// While a local player leads an outfitted mule, the outfitter of that good may offer a rig for it.
pub fn rig_on_offer(scene: Scene, shop: Shop) -> Option<(MiningRig, Money)> {
    let mut offers =
        scene.people.iter().filter_map(|controller| advice::rig_on_offer(scene.view, controller.seat));
    offers.find(|&(good, ..)| shop == Shop::Outfitter(good)).map(|(_, rig, price)| (rig, price))
}

pub fn price(scene: Scene, shop: Shop) -> Option<String> {
    let price = match shop {
        _ if !shop.is_open(scene.rules) => return None,
        Shop::Outfitter(good) => {
            rig_on_offer(scene, shop).map_or(scene.rules.store.outfits[good], |(_, price)| price)
        }
        Shop::Corral => scene.view.store().mule_price,
        _ => return None,
    };
    // A cost has a minus sign, so that an outfit's isn't taken for the price of its good.
    Some(format_money(-price))
}

fn local_walkers(scene: Scene<'_>) -> impl Iterator<Item = Seat> {
    scene
        .people
        .iter()
        .map(|controller| controller.seat)
        .filter(move |&seat| scene.view.turn(seat).stage == Stage::Walking)
}

/// Returns whether a local player should go to this shop next.
pub fn is_suggested(scene: Scene, shop: Shop) -> bool {
    let wants_outfit = |seat| {
        matches!(shop, Shop::Outfitter(_))
            && scene.view.mule(MuleLocation::LedBy(seat)).is_some_and(|mule| mule.outfit.is_none())
    };
    shop.is_open(scene.rules)
        && local_walkers(scene)
            .any(|seat| advice::suggested_shop(scene.view, seat) == Some(shop) || wants_outfit(seat))
}

/// Makes a shop pressable, and returns whether a local player points at it or stands at its door.
pub fn add_hotspot(c: &mut Canvas, scene: Scene, shop: Shop, area: Rect) -> bool {
    let mules = (shop == Shop::Corral).then(|| t!("corral-count", mules = scene.view.store().mules));
    let label: Vec<_> = [describe_order(Order::Visit(shop))]
        .into_iter()
        .chain(price(scene, shop))
        .chain(mules)
        .chain((!shop.is_open(scene.rules)).then(|| t!("shop-closed")))
        .collect();
    c.add_hotspot(area, PlayerIntent::Shop(shop)).labelled(label.join(", ")).is_tab_stop =
        shop.is_open(scene.rules);
    local_walkers(scene).any(|seat| c.is_hovered(area) || scene.view.zone(seat) == Some(Zone::Door(shop)))
}

/// Paints a bar for each customer who is being served. They share the top edge of `area`, so that eight hide nothing.
pub fn paint_service_bars(c: &mut Canvas, scene: Scene, shop: Shop, mut area: Rect) {
    let is_served = |&seat: &Seat| {
        let turn = scene.view.turn(seat);
        turn.stage == Stage::Walking && !turn.can_act() && turn.busy_at == Some(Zone::Door(shop))
    };
    let (customers, mut edge) =
        (Vec::from_iter(scene.view.seats().filter(is_served)), area.cut_top(5.0, 0.0));
    let width = (edge.width() + 1.0) / customers.len().max(1) as f32 - 1.0;
    for seat in customers {
        let served = 1.0 - scene.view.turn(seat).busy.0 as f32 / shop.visit_length(scene.rules).0 as f32;
        c.paint_progress_bar(edge.cut_left(width, 1.0), served, INK, seat_colour(seat));
    }
}

/// Returns the shop's name, or its short form, if either fits this width.
pub fn name_within(shop: Shop, text_size: f32, width: f32) -> Option<String> {
    let short = words::translate_if_present(&format!("shop-{}-short", words::shop_key(shop)));
    [words::shop_name(shop)].into_iter().chain(short).find(|name| text_width(name, text_size) <= width)
}
