//! Gets players into a tournament, by invitation or by request, and out of it.

use super::tournament_access;
use crate::database::ConnectionExt;
use crate::error::{AppError, Result, ensure_allowed, ensure_valid};
use crate::hosting::tournament_tables;
use crate::model::accounts::Account;
use crate::model::messages;
use crate::model::tournaments::Tournament;
use crate::web::{Reply, RequestContext};

/// This limit includes players who are only invited or asking.
const MAX_ENTRANTS: i64 = 256;

fn entrant_status(context: &RequestContext, tournament: &Tournament, account: i64) -> Result<Option<String>> {
    let sql = "SELECT status FROM entrants WHERE tournament = ? AND account = ?";
    Ok(context.db.query_column(sql, (tournament.id, account))?.pop())
}

fn set_entrant_status(
    context: &RequestContext,
    tournament: &Tournament,
    account: i64,
    status: &str,
) -> Result<()> {
    let others = "SELECT count(*) FROM entrants WHERE tournament = ? AND account != ?";
    let count: i64 = context.db.query_scalar(others, (tournament.id, account))?;
    ensure_valid(count < MAX_ENTRANTS, text!("error-tournament-full", most = MAX_ENTRANTS))?;
    context.db.execute_cached(
        "INSERT INTO entrants (tournament, account, status) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET status = ?3",
        (tournament.id, account, status),
    )?;
    // A withdrawn player who was never paired is deleted, so that they take up no room.
    context.db.execute_cached(
        "DELETE FROM entrants WHERE tournament = ?1 AND status = 'withdrawn'
            AND account NOT IN (SELECT account FROM pairings JOIN paired ON pairing = id WHERE tournament = ?1)",
        [tournament.id],
    )
    .map(drop)
}

pub fn join_tournament(context: &mut RequestContext) -> Result<Reply> {
    let (tournament, you) = (tournament_access::find_unfinished(context)?, context.require_account()?);
    let known = entrant_status(context, &tournament, you.id)?;
    if matches!(known.as_deref(), Some("invited" | "playing")) || you.id == tournament.organiser {
        set_entrant_status(context, &tournament, you.id, "playing")?;
        return tournament_access::redirect_to_tournament(&tournament, text!("notice-tournament-joined"));
    }
    let is_blocked = messages::has_blocked(context.db, tournament.organiser, you.id)?;
    ensure_allowed(tournament.takes_requests && !is_blocked, text!("error-by-invitation"))?;
    set_entrant_status(context, &tournament, you.id, "asking")?;
    // The message is sent as the asker's own, so that a block hides it and deleting their account removes it.
    let is_new = known.as_deref() != Some("asking");
    if is_new && context.state.limits.invitations.spend((you.id, tournament.organiser)).is_ok() {
        let request =
            format!("I ask to play in “{}”. Admit me on its page, under Tournaments.", tournament.name);
        messages::send(context.db, Some(you.id), Some(tournament.organiser), &request)?;
    }
    tournament_access::redirect_to_tournament(&tournament, text!("notice-tournament-asked"))
}

pub fn leave_tournament(context: &mut RequestContext) -> Result<Reply> {
    let tournament = tournament_access::find_unfinished(context)?;
    set_entrant_status(context, &tournament, context.require_account()?.id, "withdrawn")?;
    tournament_access::reconcile_and_redirect(context, &tournament, text!("notice-tournament-left"))
}

pub fn invite_player(context: &mut RequestContext) -> Result<Reply> {
    let (tournament, you) = (tournament_access::find_as_organiser(context)?, context.require_account()?);
    let invitee = Account::named(context.db, context.fields.text("name"))?
        .ok_or_else(|| AppError::bad_request(text!("error-unknown-name")))?;
    messages::check_not_muted(you)?;
    ensure_allowed(
        !invitee.is_banned && !messages::has_blocked(context.db, invitee.id, you.id)?,
        text!("error-cannot-invite"),
    )?;
    let known = entrant_status(context, &tournament, invitee.id)?;
    ensure_valid(known.is_none_or(|known| known == "withdrawn"), text!("error-on-roster"))?;
    context.state.limits.invitations.spend((you.id, invitee.id))?;
    set_entrant_status(context, &tournament, invitee.id, "invited")?;
    let invitation = format!(
        "You are invited to the tournament “{}”. Accept on its page, under Tournaments.",
        tournament.name
    );
    messages::send(context.db, Some(you.id), Some(invitee.id), &invitation)?;
    tournament_access::redirect_to_tournament(&tournament, text!("notice-invited"))
}

/// Lets the organiser admit or remove an entrant, or give them a team.
pub fn manage_entrant(context: &mut RequestContext) -> Result<Reply> {
    let (tournament, player) = (tournament_access::find_as_organiser(context)?, context.fields.id("player")?);
    let known =
        entrant_status(context, &tournament, player)?.ok_or_else(|| AppError::not_found("entrant"))?;
    match context.fields.text("action") {
        "admit" => {
            ensure_valid(known == "asking", text!("error-not-asking"))?;
            set_entrant_status(context, &tournament, player, "playing")?;
            messages::send(
                context.db,
                None,
                Some(player),
                &format!("You are in the tournament “{}”.", tournament.name),
            )?;
        }
        "remove" if known == "withdrawn" => {}
        "remove" => {
            set_entrant_status(context, &tournament, player, "withdrawn")?;
            let description = match known.as_str() {
                "asking" => "declined your request to play in",
                "invited" => "taken back your invitation to",
                _ => "removed you from",
            };
            messages::send(
                context.db,
                None,
                Some(player),
                &format!("The organiser has {description} “{}”.", tournament.name),
            )?;
            context.after_commit(|context| {
                tournament_tables::reconcile_with_pairings(context.state, context.db)
            });
        }
        "team" => {
            messages::check_not_muted(context.require_account()?)?;
            let team = Some(context.fields.single_line("team", 0..=24)?).filter(|team| !team.is_empty());
            context.db.execute_cached(
                "UPDATE entrants SET team = ? WHERE tournament = ? AND account = ?",
                (team, tournament.id, player),
            )?;
        }
        _ => return Err(AppError::bad_request(text!("error-entrant-action"))),
    }
    Reply::redirect(format!("tournaments/{}#roster", tournament.id), None)
}
