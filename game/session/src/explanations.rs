//! Says why things happened: a change of price, an event, a refusal or a cancelled order.

use faracre_rules::economy::{Balance, PriceChange};
use faracre_rules::planet::Shop;
use faracre_rules::{ColonyEvent, ColonyEventReport, Fortune, Good, Money, Refusal, Setup, View};

use crate::orders::{CancelReason, CancelledOrder, Order};
use crate::words;

/// Lists the parts of the latest change in a good's price, each with its cause. Call it before that good is traded.
pub fn price_change_parts(view: View, good: Good) -> Vec<(String, Money)> {
    let history = view.history();
    let (Balance { supply, demand }, new) = (history.balances[good], view.store().prices[good]);
    let change =
        PriceChange::between(view.rules(), good, history.old_prices[good], history.balances[good], new);
    let demand_key = if good == Good::Smithore { "price-part-mules" } else { "price-part-demand" };
    let parts = [
        (t!(demand_key, supply = supply, demand = demand), change.demand),
        (
            if change.limits > Money::ZERO { t!("price-part-floor") } else { t!("price-part-ceiling") },
            change.limits,
        ),
        (t!("price-part-luck"), change.luck),
    ];
    parts.into_iter().filter(|&(_, amount)| amount != Money::ZERO).collect()
}

pub fn describe_price_change(view: View, good: Good) -> String {
    let change = view.store().prices[good] - view.history().old_prices[good];
    let whole = match change.0 {
        1.. => t!("price-up", change = words::format_money(change)),
        0 => t!("price-steady"),
        _ => t!("price-down", change = words::format_money(-change)),
    };
    let part = |(cause, amount): (String, Money)| format!("{} {cause}", words::format_money_change(amount));
    let parts: Vec<_> = price_change_parts(view, good).into_iter().map(part).collect();
    if parts.is_empty() {
        format!("{whole}.")
    } else {
        t!("price-with-parts", change = whole, parts = parts.join(", "))
    }
}

pub fn describe_order(order: Order) -> String {
    match order {
        Order::Install { plot, good } => {
            t!("order-install", good = words::good_name(good), place = words::plot_place(plot))
        }
        Order::Visit(Shop::Outfitter(good)) => t!("shop-outfit", good = words::good_name(good)),
        Order::Visit(shop) => words::shop_name(shop),
        Order::Use(plot) => words::plot_place(plot),
    }
}

pub fn describe_cancel_reason(why: CancelReason) -> String {
    match why {
        CancelReason::Refused(why) => describe_refusal(why),
        why => t!(format!("cancelled-{why:?}")),
    }
}

/// Returns one message for each run of orders that were cancelled for the same reason.
pub fn describe_cancelled_orders(cancelled: &[CancelledOrder]) -> Vec<String> {
    let message = |run: &[CancelledOrder]| {
        let why = describe_cancel_reason(run[0].why);
        let orders: Vec<_> = run.iter().map(|cancelled| describe_order(cancelled.order)).collect();
        t!("orders-cancelled", orders = orders.join("; "), why = why)
    };
    cancelled.chunk_by(|one, next| one.why == next.why).map(message).collect()
}

/// Says in figures what a personal event gave or took.
pub fn describe_fortune(fortune: Fortune) -> String {
    let plot = fortune
        .plot
        .map(|_| if fortune.is_good { t!("fortune-gains-plot") } else { t!("fortune-loses-plot") });
    let parts: Vec<_> =
        words::describe_cash_and_goods_changes(fortune.cash, fortune.goods).chain(plot).collect();
    if parts.is_empty() { t!("fortune-nothing") } else { parts.join(", ") }
}

pub fn describe_refusal(why: Refusal) -> String {
    match why {
        Refusal::NoGift => t!("refused-no-gift"),
        Refusal::CursorNotThere => t!("refused-cursor-not-there"),
        Refusal::MulesReserved => t!("refused-mules-reserved"),
        Refusal::PlotTaken => t!("refused-plot-taken"),
        Refusal::CursorPassed => t!("refused-cursor-passed"),
        Refusal::HasPlot => t!("refused-has-plot"),
        Refusal::ClaimHeld => t!("refused-claim-held"),
        Refusal::NotAtDoor => t!("refused-not-at-door"),
        Refusal::Closed => t!("refused-closed"),
        Refusal::CorralEmpty => t!("refused-corral-empty"),
        Refusal::TooDear => t!("refused-too-dear"),
        Refusal::NoMule => t!("refused-no-mule"),
        Refusal::SameOutfit => t!("refused-same-outfit"),
        Refusal::BareMule => t!("refused-bare-mule"),
        Refusal::MuleNotWelcome => t!("refused-mule-not-welcome"),
        Refusal::ErrandUnfinished => t!("refused-errand-unfinished"),
        Refusal::NoNextRound => t!("refused-no-next-round"),
        Refusal::AlreadyListed => t!("refused-already-listed"),
        Refusal::NotOwnPlot => t!("refused-not-own-plot"),
        Refusal::OffCentre => t!("refused-off-centre"),
        Refusal::MineOnRiver => t!("refused-mine-on-river"),
        Refusal::AssayOnRiver => t!("refused-assay-on-river"),
        Refusal::NothingToSell => t!("refused-nothing-to-sell"),
        Refusal::BelowNeed => t!("refused-below-need"),
        Refusal::NoFarm => t!("refused-no-farm"),
        Refusal::SoilFull => t!("refused-soil-full"),
        Refusal::NotAtTunnel => t!("refused-not-at-tunnel"),
        Refusal::AssayOnLake => t!("refused-assay-on-lake"),
        Refusal::NoDeal => t!("refused-no-deal"),
    }
}

/// Says what a colony event did.
pub fn describe_colony_event(setup: &Setup, view: View, report: ColonyEventReport) -> String {
    let colony_rules = &view.rules().colony;
    let victim =
        report.plot.and_then(|plot| view.plot(plot).owner).map(|seat| setup.settlers[seat].name.as_str());
    match (report.event, victim) {
        (ColonyEvent::Pests, Some(name)) => t!("effect-pests", name = name),
        (ColonyEvent::Radiation, Some(name)) => t!("effect-radiation", name = name),
        (ColonyEvent::Pirates, _) => t!("effect-pirates", good = words::good_name(colony_rules.pirates_take)),
        (ColonyEvent::AcidRain, _) => t!("effect-acid-rain"),
        (ColonyEvent::Planetquake, _) if report.moved_to.is_some() => t!("effect-planetquake-moved"),
        (ColonyEvent::Planetquake, _) => t!("effect-planetquake"),
        (ColonyEvent::Sunspots, _) => t!("effect-sunspots", units = colony_rules.sunspot_energy),
        (ColonyEvent::Meteorite, _) if view.rules().planet.crystite && report.plot.is_some() => {
            t!("effect-meteorite-seam")
        }
        (ColonyEvent::Meteorite, _) if report.plot.is_some() => t!("effect-meteorite"),
        (ColonyEvent::StoreFire, _) => t!("effect-store-fire"),
        (ColonyEvent::Ship, _) => t!("effect-ship"),
        (ColonyEvent::Pests | ColonyEvent::Radiation | ColonyEvent::Meteorite, _) => t!("effect-none"),
    }
}
