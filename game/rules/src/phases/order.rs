//! The table of phases: which module runs each one, and which phase follows it.

use super::systems::PhaseSystems;
use super::{
    colony_event, development, land_auction, land_grant, landing, market, new_prices, production, report,
    round_start,
};
use crate::good::{Good, MARKET_ORDER};
use crate::state::Phase;
use crate::view::View;

pub(crate) struct PhaseEntry {
    pub systems: fn() -> PhaseSystems,
    /// Chooses the next phase, once this one has finished.
    pub next: fn(View) -> Phase,
}

#[rustfmt::skip]
pub(crate) fn entry(phase: Phase) -> PhaseEntry {
    use Phase::*;
    let entry = |systems, next| PhaseEntry { systems, next };
    match phase {
        Orbit          => entry(landing::orbit_systems,         |_| Landing),
        Landing        => entry(landing::systems,               |_| RoundStart),
        RoundStart     => entry(round_start::systems,           |_| LandGrant),
        LandGrant      => entry(land_grant::systems,            |_| LandOffer),
        LandOffer      => entry(land_auction::offer::systems,   phase_after_land_offer),
        Bidding        => entry(land_auction::bidding::systems, |_| LandOffer),
        Development    => entry(development::systems,           |_| Production),
        Production     => entry(production::systems,            |_| ColonyEvent),
        ColonyEvent    => entry(colony_event::systems,          |_| NewPrices),
        NewPrices      => entry(new_prices::systems,            |_| Status(MARKET_ORDER[0])),
        Status(_)      => entry(market::status::systems,        |view| next_unless_market_closed(view, Declaration)),
        Declaration(_) => entry(market::declaration::systems,   |view| next_unless_market_closed(view, Trading)),
        Trading(_)     => entry(market::trading::systems,       phase_after_market),
        Report         => entry(report::systems,                phase_after_report),
        Ended          => entry(PhaseSystems::default,          |_| Ended),
    }
}

fn phase_after_land_offer(view: View) -> Phase {
    if view.land_sales().lot.is_some() { Phase::Bidding } else { Phase::Development }
}

/// A market with nothing for sale skips its remaining phases.
fn next_unless_market_closed(view: View, next: fn(Good) -> Phase) -> Phase {
    view.phase().market().filter(|_| view.market().is_open).map_or_else(|| phase_after_market(view), next)
}

fn phase_after_market(view: View) -> Phase {
    let closed = view.phase().market();
    let next = MARKET_ORDER.into_iter().skip_while(|&good| Some(good) != closed).nth(1);
    next.map_or(Phase::Report, Phase::Status)
}

fn phase_after_report(view: View) -> Phase {
    if view.history().outcome.is_some() { Phase::Ended } else { Phase::RoundStart }
}
