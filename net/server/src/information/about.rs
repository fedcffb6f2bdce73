//! The server's status, credits and terms.

use crate::database::Queries;
use crate::problem::Result;
use crate::web::{Reply, Visit};

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let (community, status) = (visit.community, visit.community.tables.status());
    // Counting them would read every row.
    let ever = |table: &str| {
        visit.db.value::<i64>("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?", [table])
    };
    page!(visit, "about.html", "About this server", {
        version: &'static str = env!("CARGO_PKG_VERSION"),
        started_at: i64 = community.vitals.started_at,
        tables: usize = status.tables,
        playing: usize = status.playing,
        connections: usize = status.connections,
        sign_ups: i64 = ever("accounts")?,
        games: i64 = ever("results")?,
        allows_sign_ups: bool = community.switches().allows_sign_ups,
        allows_new_games: bool = community.check_new_games().is_ok(),
    })
}

pub fn terms(visit: &mut Visit) -> Result<Reply> {
    page!(visit, "terms.html", "Terms", {
        terms: String = visit.community.config.terms.clone(),
    })
}
