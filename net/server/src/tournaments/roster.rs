//! Getting into a tournament, by invitation or by request, and out of it.

use super::Tournament;
use crate::accounts::Account;
use crate::database::Queries;
use crate::problem::{Problem, Result, permit, require};
use crate::talk;
use crate::web::{Reply, Visit};

/// With those who are invited or asking.
const MOST_ENTRANTS: i64 = 256;

fn status(visit: &Visit, tournament: &Tournament, account: i64) -> Result<Option<String>> {
    let sql = "SELECT status FROM entrants WHERE tournament = ? AND account = ?";
    Ok(visit.db.values(sql, (tournament.id, account))?.pop())
}

fn set_status(visit: &Visit, tournament: &Tournament, account: i64, status: &str) -> Result<()> {
    let others = "SELECT count(*) FROM entrants WHERE tournament = ? AND account != ?";
    let count: i64 = visit.db.value(others, (tournament.id, account))?;
    require(count < MOST_ENTRANTS, format!("A tournament has room for {MOST_ENTRANTS} players."))?;
    visit.db.run(
        "INSERT INTO entrants (tournament, account, status) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET status = ?3",
        (tournament.id, account, status),
    )?;
    // One who was never paired leaves no trace, and takes no room.
    visit.db.run(
        "DELETE FROM entrants WHERE tournament = ?1 AND status = 'withdrawn'
            AND account NOT IN (SELECT account FROM pairings JOIN paired ON pairing = id WHERE tournament = ?1)",
        [tournament.id],
    )
    .map(drop)
}

pub fn join(visit: &mut Visit) -> Result<Reply> {
    let (tournament, you) = (Tournament::unfinished(visit)?, visit.you()?);
    let known = status(visit, &tournament, you.id)?;
    if matches!(known.as_deref(), Some("invited" | "playing")) || you.id == tournament.organiser {
        set_status(visit, &tournament, you.id, "playing")?;
        return tournament.go("You are in.");
    }
    let is_blocked = talk::has_blocked(visit.db, tournament.organiser, you.id)?;
    permit(tournament.takes_requests && !is_blocked, "That tournament is by invitation.")?;
    set_status(visit, &tournament, you.id, "asking")?;
    // It comes from the asker, so that a block hides it and their deletion takes it away.
    let is_new = known.as_deref() != Some("asking");
    if is_new && visit.community.limits.invitations.spend((you.id, tournament.organiser)).is_ok() {
        let request =
            format!("I ask to play in “{}”. Admit me on its page, under Tournaments.", tournament.name);
        talk::send(visit.db, Some(you.id), Some(tournament.organiser), &request)?;
    }
    tournament.go("The organiser has your request.")
}

pub fn leave(visit: &mut Visit) -> Result<Reply> {
    let tournament = Tournament::unfinished(visit)?;
    set_status(visit, &tournament, visit.you()?.id, "withdrawn")?;
    tournament.go_and_reconcile(visit, "You are out of it.")
}

pub fn invite(visit: &mut Visit) -> Result<Reply> {
    let (tournament, you) = (Tournament::run_by(visit)?, visit.you()?);
    let guest = Account::named(visit.db, visit.fields.text("name"))?
        .ok_or_else(|| Problem::bad("Nobody here has that name."))?;
    talk::check_voice(you)?;
    permit(
        !guest.is_banned && !talk::has_blocked(visit.db, guest.id, you.id)?,
        "That player can't be invited.",
    )?;
    let known = status(visit, &tournament, guest.id)?;
    require(known.is_none_or(|known| known == "withdrawn"), "That player is on the roster already.")?;
    visit.community.limits.invitations.spend((you.id, guest.id))?;
    set_status(visit, &tournament, guest.id, "invited")?;
    let invitation = format!(
        "You are invited to the tournament “{}”. Accept on its page, under Tournaments.",
        tournament.name
    );
    talk::send(visit.db, Some(you.id), Some(guest.id), &invitation)?;
    tournament.go("The invitation is sent.")
}

/// The organiser admits or removes an entrant, or gives them a team.
pub fn decide(visit: &mut Visit) -> Result<Reply> {
    let (tournament, player) = (Tournament::run_by(visit)?, visit.fields.id("player")?);
    let known = status(visit, &tournament, player)?.ok_or_else(|| Problem::missing("entrant"))?;
    match visit.fields.text("action") {
        "admit" => {
            require(known == "asking", "That player hasn't asked to play.")?;
            set_status(visit, &tournament, player, "playing")?;
            talk::send(
                visit.db,
                None,
                Some(player),
                &format!("You are in the tournament “{}”.", tournament.name),
            )?;
        }
        "remove" if known == "withdrawn" => {}
        "remove" => {
            set_status(visit, &tournament, player, "withdrawn")?;
            let deed = match known.as_str() {
                "asking" => "declined your request to play in",
                "invited" => "taken back your invitation to",
                _ => "removed you from",
            };
            talk::send(
                visit.db,
                None,
                Some(player),
                &format!("The organiser has {deed} “{}”.", tournament.name),
            )?;
            visit.once_written(|visit| super::tables::reconcile(visit.community, visit.db));
        }
        "team" => {
            talk::check_voice(visit.you()?)?;
            let team = Some(visit.fields.line("team", 0..=24)?).filter(|team| !team.is_empty());
            visit.db.run(
                "UPDATE entrants SET team = ? WHERE tournament = ? AND account = ?",
                (team, tournament.id, player),
            )?;
        }
        _ => return Err(Problem::bad("The action must be admit, remove or team.")),
    }
    Reply::go(format!("tournaments/{}#roster", tournament.id), "")
}
