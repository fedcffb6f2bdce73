//! Finds the tournament in a request's path, and checks who may manage it.

use crate::database::ConnectionExt;
use crate::error::{AppError, Result, ensure_allowed, ensure_valid};
use crate::hosting::tournament_tables;
use crate::i18n::Text;
use crate::model::audit;
use crate::model::role::AccountRole;
use crate::model::tournaments::Tournament;
use crate::web::{Reply, RequestContext};

pub fn find_requested_tournament(context: &RequestContext) -> Result<Tournament> {
    let sql = format!("{} WHERE id = ?", Tournament::SELECT_SQL);
    let found = context.db.query_optional(&sql, [context.fields.id("tournament")?])?;
    found.ok_or_else(|| AppError::not_found("tournament"))
}

pub fn find_unfinished(context: &RequestContext) -> Result<Tournament> {
    let tournament = find_requested_tournament(context)?;
    ensure_valid(!tournament.is_over, text!("error-tournament-over")).map(|()| tournament)
}

/// Any administrator counts as an organiser.
pub fn is_organiser(context: &RequestContext, tournament: &Tournament) -> bool {
    context.account_id() == Some(tournament.organiser) || context.has_role(AccountRole::Administrator)
}

/// If an administrator acts in the organiser's place, that goes in the audit log.
pub fn find_as_organiser(context: &RequestContext) -> Result<Tournament> {
    ensure_allowed(
        is_organiser(context, &find_requested_tournament(context)?),
        text!("error-for-organiser"),
    )?;
    let (tournament, you) = (find_unfinished(context)?, context.account_id());
    if you != Some(tournament.organiser) {
        audit::record_action(
            context.db,
            you,
            "acted for the organiser",
            Some(tournament.organiser),
            context.path,
        )?;
    }
    Ok(tournament)
}

pub fn redirect_to_tournament(tournament: &Tournament, notice: Text) -> Result<Reply> {
    Reply::redirect(format!("tournaments/{}", tournament.id), notice)
}

/// A change to the entrants or the pairings ends with this, so that the live tables follow it.
pub fn reconcile_and_redirect(
    context: &RequestContext,
    tournament: &Tournament,
    notice: Text,
) -> Result<Reply> {
    context.after_commit(|context| tournament_tables::reconcile_with_pairings(context.state, context.db));
    redirect_to_tournament(tournament, notice)
}
