//! Gives the protocol's names for the game's phases, rigs and roles.

use faracre_rules::{MiningRig, Phase, Role};

pub fn phase_name(phase: Phase) -> &'static str {
    match phase {
        Phase::Orbit | Phase::Landing => "landing",
        Phase::RoundStart => "round_start",
        Phase::LandGrant => "land_grant",
        Phase::LandOffer => "land_offer",
        Phase::Bidding => "bidding",
        Phase::Development => "development",
        Phase::Production => "production",
        Phase::ColonyEvent | Phase::NewPrices => "colony_event",
        Phase::Status(_) => "status",
        Phase::Declaration(_) => "declaration",
        Phase::Trading(_) => "trading",
        Phase::Report | Phase::Ended => "report",
    }
}

pub fn rig_name(rig: MiningRig) -> &'static str {
    match rig {
        MiningRig::Deep => "deep",
        MiningRig::Long => "long",
    }
}

pub fn role_name(role: Role) -> Option<&'static str> {
    match role {
        Role::Out => None,
        Role::Buyer => Some("buyer"),
        Role::Seller => Some("seller"),
    }
}
