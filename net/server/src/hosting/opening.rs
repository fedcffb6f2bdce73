//! Opens a table with a listing.

use std::net::IpAddr;

use faracre_lockstep::{TableConfig, TableTerms};
use faracre_rules::{DailyChallenge, Rules};
use faracre_transport::Code;

use super::listing::{TableKind, TableListing};
use super::live_table::LiveTable;
use crate::clock::unix_seconds_now;
use crate::error::{AppError, Result, ensure_allowed};
use crate::model::classes::GameClass;
use crate::state::AppState;

pub struct NewTable {
    pub listing: TableListing,
    pub people: usize,
    pub bars_whispers: bool,
    rules: Rules,
    speed: f64,
}

impl NewTable {
    pub fn custom(rules: Rules) -> Self {
        let listing = TableListing {
            opened_at: unix_seconds_now(),
            has_known_map: rules.planet.has_known_crystite(),
            is_cooperative: rules.cooperative,
            ..TableListing::default()
        };
        Self { listing, people: rules.seats.get(), bars_whispers: false, rules, speed: 1.0 }
    }

    pub fn from_class(state: &AppState, class: &GameClass) -> Result<Self> {
        let mut table = Self::custom(Rules::from_toml(&class.rules).map_err(AppError::internal)?);
        table.speed = class.speed.min(state.config.max_speed);
        table.listing.class = Some((class.id, class.name.clone()));
        table.listing.has_listed_class = class.owner.is_none();
        Ok(table)
    }

    pub fn for_daily(state: &AppState, challenge: DailyChallenge, account: i64) -> Self {
        let mut table = Self::custom(challenge.rules());
        (table.people, table.speed) = (1, state.config.daily_speed.min(state.config.max_speed));
        table.listing.kind = TableKind::Daily { number: challenge.number, account };
        table.listing.title = format!("Daily challenge {}", challenge.number);
        table
    }

    pub fn open(&self, state: &AppState, caller: IpAddr, code: Option<Code>) -> Result<Code> {
        state.check_new_games_allowed()?;
        let (config, listing) = (&state.config, &self.listing);
        let mut table_config = TableConfig::new(self.rules.clone(), self.people, self.speed);
        table_config.terms = TableTerms {
            keeps_results: true,
            is_public: listing.is_listed
                || listing.class.is_some()
                || matches!(listing.kind, TableKind::Daily { .. }),
            starts_after: match listing.kind {
                TableKind::Ordinary => None,
                TableKind::Daily { .. } => Some(0),
                TableKind::Quick => Some(config.quick_match_wait),
                TableKind::Tournament { .. } => Some(config.tournament_wait),
            },
            bars_whispers: self.bars_whispers,
            opener: listing.opener,
            ..TableTerms::default()
        };
        listing.store_in_terms(&mut table_config.terms);
        state
            .tables
            .open(caller, table_config, code)
            .map_err(|cause| AppError::forbidden(text!("error-not-opened", cause = cause.to_string())))
    }
}

/// Fails unless the class's cap leaves room for `games` more. Tables that are only waiting don't count against it.
pub fn check_class_capacity(state: &AppState, class: &GameClass, games: usize) -> Result<()> {
    let is_of_class =
        |table: &&LiveTable| table.listing.class.as_ref().is_some_and(|(id, _)| *id == class.id);
    let tables = LiveTable::all_matching(&state.tables, |room| room.terms().is_public);
    let live = tables.iter().filter(is_of_class).filter(|table| table.summary.round.is_some()).count();
    let full = text!("error-class-full", most = class.most_games, live = live);
    ensure_allowed((live + games) as i64 <= class.most_games, full)
}
