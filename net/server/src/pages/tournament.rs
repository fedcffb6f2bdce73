//! Lists, creates and shows tournaments.

use serde::Serialize;

use super::{lookup, tournament_access};
use crate::database::ConnectionExt;
use crate::error::{Result, ensure_valid};
use crate::model::classes::GameClass;
use crate::model::messages;
use crate::model::tournaments::{Entrant, Tournament};
use crate::web::{Reply, RequestContext};
use crate::{display, text};
use faracre_rules::{Rules, SeatCount};

/// Only unfinished tournaments count towards this limit.
const MAX_TOURNAMENTS_PER_ORGANISER: i64 = 5;
const MAX_ROUNDS: i64 = 12;

pub fn show_tournament_list(context: &mut RequestContext) -> Result<Reply> {
    let (db, all) = (context.db, Tournament::SELECT_SQL);
    let yours = format!(
        "{all} WHERE NOT is_over AND (organiser = ?1 OR id IN (SELECT tournament FROM entrants WHERE account = ?1)) LIMIT 50"
    );
    let latest = format!("{all} WHERE is_over = ? ORDER BY id DESC LIMIT 50");
    page!(context, "tournaments.html", text!("tournaments"), {
        yours: Vec<Tournament> = db.query_all(&yours, [context.account_id()])?,
        current: Vec<Tournament> = db.query_all(&latest, [false])?,
        finished: Vec<Tournament> = db.query_all(&latest, [true])?,
        classes: Vec<GameClass> = GameClass::available_to(db, context.account_id())?,
    })
}

pub fn create_tournament(context: &mut RequestContext) -> Result<Reply> {
    let (db, fields, you) = (context.db, &context.fields, context.require_account()?);
    messages::check_not_muted(you)?;
    let name = fields.single_line("name", 1..=40)?;
    let is_repeat = db.query_exists(
        "SELECT 1 FROM tournaments WHERE is_over = 0 AND organiser = ? AND name = ?",
        (you.id, &name),
    )?;
    ensure_valid(!is_repeat, text!("error-tournament-name-taken"))?;
    let running: i64 =
        db.query_scalar("SELECT count(*) FROM tournaments WHERE is_over = 0 AND organiser = ?", [you.id])?;
    ensure_valid(
        running < MAX_TOURNAMENTS_PER_ORGANISER,
        text!("error-tournament-limit", most = MAX_TOURNAMENTS_PER_ORGANISER),
    )?;
    let class = lookup::requested_class(context)?;
    // Pairings and points are made for tables of four rivals.
    let suits = Rules::from_toml(&class.rules)
        .is_ok_and(|rules| rules.seats == SeatCount::STANDARD && !rules.has_teams());
    ensure_valid(suits, text!("error-tournament-class"))?;
    db.execute_cached("INSERT INTO tournaments (name, description, organiser, class, rounds, takes_requests) VALUES (?, ?, ?, ?, ?, ?)",
        (
            name,
            fields.multi_line("description", 0..=2000)?,
            you.id,
            class.id,
            fields.number("rounds", 1..=MAX_ROUNDS)?.unwrap_or(3),
            fields.is_ticked("takes_requests"),
        ),
    )?;
    Reply::redirect(format!("tournaments/{}", db.last_insert_rowid()), text!("notice-tournament-announced"))
}

sql_row! {
    struct PairedPlayer {
        round: i64,
        code: String,
        is_settled: bool,
        hash: Option<String>,
        account: i64,
        name: Option<String>,
        points: f64,
    }
}

#[derive(Serialize)]
struct TeamStanding {
    name: String,
    points: f64,
    share: f64,
    place: usize,
}

fn team_standings(entrants: &[Entrant]) -> Vec<TeamStanding> {
    let mut teams: Vec<TeamStanding> = Vec::new();
    for (entrant, name) in entrants.iter().filter_map(|entrant| Some((entrant, entrant.team.clone()?))) {
        match teams.iter_mut().find(|team| text::comparison_key(&team.name) == text::comparison_key(&name)) {
            Some(team) => {
                (team.points, team.share) = (team.points + entrant.points, team.share + entrant.share)
            }
            None => teams.push(TeamStanding { name, points: entrant.points, share: entrant.share, place: 0 }),
        }
    }
    teams.sort_by(|a, b| b.points.total_cmp(&a.points).then(b.share.total_cmp(&a.share)));
    let places =
        display::places_with_ties(teams.iter().map(|team| (team.points, format!("{:.9}", team.share))));
    teams.into_iter().zip(places).map(|(team, place)| TeamStanding { place, ..team }).collect()
}

pub fn show_tournament_page(context: &mut RequestContext) -> Result<Reply> {
    let (db, tournament) = (context.db, tournament_access::find_requested_tournament(context)?);
    let (entrants, is_organiser) =
        (tournament.entrants(db)?, tournament_access::is_organiser(context, &tournament));
    let your_status = entrants
        .iter()
        .find(|entrant| Some(entrant.account) == context.account_id())
        .map(|you| you.status.clone());
    let (standings, mut waiting): (Vec<_>, Vec<_>) =
        entrants.into_iter().partition(|entrant| entrant.status == "playing" || entrant.games > 0);
    waiting.retain(|entrant| is_organiser && entrant.status != "withdrawn");
    let mut tables: Vec<Vec<PairedPlayer>> = Vec::new();
    for paired in db.query_all::<PairedPlayer>(
        "SELECT round, code, is_settled, hash, account, name, points FROM pairings JOIN paired ON pairing = pairings.id
         JOIN accounts ON accounts.id = account LEFT JOIN results ON results.id = result
         WHERE tournament = ? ORDER BY round DESC, pairing, points DESC",
        [tournament.id],
    )? {
        match tables.last_mut().filter(|table| table[0].code == paired.code) {
            Some(table) => table.push(paired),
            None => tables.push(vec![paired]),
        }
    }
    page!(context, "tournament.html", &tournament.name, {
        tournament: Tournament = tournament,
        your_status: String = your_status.unwrap_or_default(),
        is_organiser: bool = is_organiser,
        is_round_over: bool = tables.iter().all(|table| table[0].is_settled),
        teams: Vec<TeamStanding> = team_standings(&standings),
        standings: Vec<Entrant> = standings,
        waiting: Vec<Entrant> = waiting,
        tables: Vec<Vec<PairedPlayer>> = tables,
    })
}
