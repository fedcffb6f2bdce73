//! Which phase follows which.

use super::script::Script;
use super::{
    Phase, colony_event, development, land_auction, land_grant, landing, market, new_prices, production,
    report, round_start,
};
use crate::{Good, View};

pub(crate) fn next(view: View) -> Phase {
    use Phase::*;
    let after_market = |good| match good {
        Good::Smithore => Status(Good::Crystite),
        Good::Crystite => Status(Good::Food),
        Good::Food => Status(Good::Energy),
        Good::Energy => Report,
    };
    match view.phase() {
        Orbit => Landing,
        Landing => RoundStart,
        RoundStart => LandGrant,
        LandGrant | Bidding => LandOffer,
        LandOffer if view.land_sales().lot.is_some() => Bidding,
        LandOffer => Development,
        Development => Production,
        Production => ColonyEvent,
        ColonyEvent => NewPrices,
        NewPrices => Status(Good::Smithore),
        Status(good) if view.market().is_open => Declaration(good),
        Declaration(good) if view.market().is_open => Trading(good),
        Status(good) | Declaration(good) | Trading(good) => after_market(good),
        Report if view.history().outcome.is_some() => Ended,
        Report => RoundStart,
        Ended => Ended,
    }
}

/// A phase's place among the scripts, and how to write its own. The four markets share theirs.
pub(crate) fn script(phase: Phase) -> (usize, fn() -> Script) {
    match phase {
        Phase::Orbit => (0, landing::orbit),
        Phase::Landing => (1, landing::script),
        Phase::RoundStart => (2, round_start::script),
        Phase::LandGrant => (3, land_grant::script),
        Phase::LandOffer => (4, land_auction::offer::script),
        Phase::Bidding => (5, land_auction::bidding::script),
        Phase::Development => (6, development::script),
        Phase::Production => (7, production::script),
        Phase::ColonyEvent => (8, colony_event::script),
        Phase::NewPrices => (9, new_prices::script),
        Phase::Status(_) => (10, market::status::script),
        Phase::Declaration(_) => (11, market::declaration::script),
        Phase::Trading(_) => (12, market::trading::script),
        Phase::Report => (13, report::script),
        Phase::Ended => (14, Script::default),
    }
}

pub(crate) const SCRIPTS: usize = 15;
