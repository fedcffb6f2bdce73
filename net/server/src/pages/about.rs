//! Shows the server's status, credits and terms.

use crate::database::ConnectionExt;
use crate::error::Result;
use crate::web::{Reply, RequestContext};

pub fn show_about_page(context: &mut RequestContext) -> Result<Reply> {
    let (state, status) = (context.state, context.state.tables.status());
    // The last row number stands in for a count, which would have to read every row.
    let ever = |table: &str| {
        context
            .db
            .query_scalar::<i64>("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?", [table])
    };
    page!(context, "about.html", text!("about"), {
        version: &'static str = env!("CARGO_PKG_VERSION"),
        started_at: i64 = state.metrics.started_at,
        tables: usize = status.tables,
        playing: usize = status.playing,
        connections: usize = status.connections,
        sign_ups: i64 = ever("accounts")?,
        games: i64 = ever("results")?,
        allows_sign_ups: bool = state.switches().allows_sign_ups,
        allows_new_games: bool = state.check_new_games_allowed().is_ok(),
    })
}

pub fn show_terms_page(context: &mut RequestContext) -> Result<Reply> {
    page!(context, "terms.html", text!("terms"), {
        terms: String = context.state.config.terms.clone(),
    })
}
