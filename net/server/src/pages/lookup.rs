//! Finds the table, the class or the rules that a request's fields name.

use axum::http::StatusCode;
use faracre_lockstep::protocol::JoinRefusal;
use faracre_rules::Rules;

use crate::error::{AppError, Result};
use crate::hosting::live_table::LiveTable;
use crate::model::classes::GameClass;
use crate::web::RequestContext;

/// Counts a wrong code against the caller's address.
pub fn requested_table(context: &RequestContext) -> Result<LiveTable> {
    let found =
        context.state.tables.find_with_guess_limit(context.fields.text("table"), context.client.address);
    found.map(LiveTable::new).map_err(|why| match why {
        JoinRefusal::Busy => AppError::too_many(text!("limit-wrong-links")),
        _ => AppError::new(StatusCode::NOT_FOUND, text!("error-table-closed")),
    })
}

/// A class that is retired, or is another player's own, is reported as missing.
pub fn requested_class(context: &RequestContext) -> Result<GameClass> {
    let class = GameClass::find(context.db, context.fields.id("class")?)?;
    let is_offered = !class.is_retired && (class.owner.is_none() || class.owner == context.account_id());
    Some(class).filter(|_| is_offered).ok_or_else(|| AppError::not_found("class"))
}

/// Parses the `rules` field, and makes sure that the rules can be played. It may block for seconds.
pub fn submitted_custom_rules(context: &RequestContext) -> Result<Rules> {
    Ok(context.state.tables.check_rules(context.fields.text("rules"), context.client.address)?)
}
