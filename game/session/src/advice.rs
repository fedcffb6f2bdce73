//! Works out what a player can usefully do with their turn, for the prompt, the board's highlights and the coach.

use faracre_bots::autopilot::{Goal, travel_time};
use faracre_rules::economy::{next_rig_and_price, price_range, reserve_level};
use faracre_rules::planet::Shop;
use faracre_rules::{Errand, Good, MiningRig, Money, MuleLocation, PlotId, Seat, Stage, Ticks, View};

/// Returns the player's plots that a mule of this good could go on. They are the empty ones, or else those whose good
/// it would change.
pub fn plots_for_mule(view: View, seat: Seat, good: Good) -> Vec<PlotId> {
    let land = view.land();
    let suits = |&plot: &PlotId| !(plot.is_river() && good.is_mineral()) && land[plot].mule != Some(good);
    let (empty, working): (Vec<_>, Vec<_>) =
        land.owned_by(seat).filter(suits).partition(|&plot| land[plot].mule.is_none());
    if empty.is_empty() { working } else { empty }
}

/// Returns the shop to visit next, or `None` while the player leads a mule or has a plot to visit first.
pub fn suggested_shop(view: View, seat: Seat) -> Option<Shop> {
    let turn = view.turn(seat);
    match (turn.sale, turn.assay) {
        _ if turn.stage != Stage::Walking || view.mule(MuleLocation::LedBy(seat)).is_some() => None,
        (Errand::Marked(_), _) => Some(Shop::LandOffice),
        (Errand::None, Errand::Marked(_)) => Some(Shop::Assay),
        (Errand::None, Errand::None) => {
            Some(if can_add_a_mule(view, seat) { Shop::Corral } else { Shop::Pub })
        }
        _ => None,
    }
}

pub fn empty_plot_count(view: View, seat: Seat) -> i32 {
    let estate = view.land().estate(seat);
    estate.plots - estate.mules.total()
}

/// Returns the price of a mule with a Food outfit, which is the cheapest.
pub fn cheapest_outfitted_mule_cost(view: View) -> Money {
    view.store().mule_price + view.rules().store.outfits.food
}

/// Says what keeps the player from putting a mule on an empty plot, if they have such a plot.
pub fn explain_why_no_mule(view: View, seat: Seat) -> Option<String> {
    match () {
        _ if empty_plot_count(view, seat) == 0 => None,
        _ if view.store().mules == 0 => Some(t!("no-mule-in-corral")),
        _ if view.mules_for_sale(seat) == 0 => Some(t!("refused-mules-reserved")),
        _ if view.player(seat).cash < cheapest_outfitted_mule_cost(view) => Some(t!("no-mule-too-dear")),
        _ if view.turn(seat).stage == Stage::Walking => Some(t!("no-mule-no-time")),
        _ => None,
    }
}

pub fn has_time_for_a_mule(view: View, seat: Seat) -> bool {
    let (land, turn) = (view.land(), view.turn(seat));
    let has_time = |plot| {
        let route = [Goal::Visit(Shop::Corral), Goal::Visit(Shop::Outfitter(Good::Food)), Goal::Use(plot)];
        travel_time(view, turn.place, &route) + Ticks::SECOND * 2 < turn.clock
    };
    land.owned_by(seat).any(|plot| land[plot].mule.is_none() && has_time(plot))
}

pub fn can_add_a_mule(view: View, seat: Seat) -> bool {
    view.mules_for_sale(seat) > 0
        && view.player(seat).cash >= cheapest_outfitted_mule_cost(view)
        && has_time_for_a_mule(view, seat)
}

/// Returns whether anybody, the store included, has the open market's good for sale.
pub fn market_has_seller(view: View) -> bool {
    view.market().store_sells(view.store())
        || view.seats().any(|seat| view.line(seat).role == faracre_rules::Role::Seller)
}

/// Returns the rig that the outfitter would put on the player's led mule, if they can pay for it.
pub fn rig_on_offer(view: View, seat: Seat) -> Option<(Good, MiningRig, Money)> {
    let mule = view.mule(MuleLocation::LedBy(seat))?;
    let (rig, price) =
        next_rig_and_price(view.rules(), mule).filter(|&(_, price)| price <= view.player(seat).cash)?;
    Some((mule.outfit?, rig, price))
}

/// Counts the player's farms whose soil is down to half, and which are still harvested in full.
pub fn depleted_farm_count(view: View, seat: Seat) -> usize {
    let land = view.land();
    let is_tired = |&plot: &PlotId| {
        let soil = reserve_level(view.rules(), &land, plot, Good::Food);
        land[plot].mule == Some(Good::Food)
            && !land[plot].is_light
            && soil.is_some_and(|soil| 2 * soil.left <= soil.full)
    };
    land.owned_by(seat).filter(is_tired).count()
}

/// Returns whether a good's price is in the lowest third of what chance can make it, so that waiting is likely to pay.
pub fn has_poor_price(view: View, good: Good) -> bool {
    let [least, most] = price_range(view.rules(), good);
    good == Good::Crystite && !view.is_last_round() && (view.store().prices[good] - least) * 3 < most - least
}

/// Returns about what a mule that makes this many units earns in a round, once its Energy is paid for.
pub fn earnings_per_round(view: View, good: Good, units: i32) -> Money {
    let (prices, [least, most]) = (view.store().prices, price_range(view.rules(), good));
    match good {
        Good::Energy => prices.energy * units,
        // Today's price of Crystite says nothing about the next one.
        Good::Crystite => (least + most) / 2 * units - prices.energy,
        Good::Food | Good::Smithore => prices[good] * units - prices.energy,
    }
}
