//! The list of tournaments, founding one, and its own page.

use serde::Serialize;

use super::{Entrant, Tournament};
use crate::database::Queries;
use crate::lobby::classes::Class;
use crate::problem::{Result, require};
use crate::text::fold;
use crate::web::{Reply, Visit};

/// Unfinished, for each organiser.
const MOST_RUN: i64 = 5;
const MOST_ROUNDS: i64 = 12;

pub fn list(visit: &mut Visit) -> Result<Reply> {
    let (db, all) = (visit.db, Tournament::ALL);
    let yours = format!(
        "{all} WHERE NOT is_over AND (organiser = ?1 OR id IN (SELECT tournament FROM entrants WHERE account = ?1)) LIMIT 50"
    );
    let latest = format!("{all} WHERE is_over = ? ORDER BY id DESC LIMIT 50");
    page!(visit, "tournaments.html", "Tournaments", {
        yours: Vec<Tournament> = db.all(&yours, [visit.your_id()])?,
        current: Vec<Tournament> = db.all(&latest, [false])?,
        finished: Vec<Tournament> = db.all(&latest, [true])?,
        classes: Vec<Class> = Class::offered(db, visit.your_id())?,
    })
}

pub fn create(visit: &mut Visit) -> Result<Reply> {
    let (db, fields, you) = (visit.db, &visit.fields, visit.you()?);
    crate::talk::check_voice(you)?;
    let name = fields.line("name", 1..=40)?;
    let is_repeat = db
        .has("SELECT 1 FROM tournaments WHERE is_over = 0 AND organiser = ? AND name = ?", (you.id, &name))?;
    require(!is_repeat, "You are running a tournament of that name already.")?;
    let running: i64 =
        db.value("SELECT count(*) FROM tournaments WHERE is_over = 0 AND organiser = ?", [you.id])?;
    require(running < MOST_RUN, format!("You may run {MOST_RUN} tournaments at once."))?;
    db.run(
        "INSERT INTO tournaments (name, description, organiser, class, rounds, takes_requests) VALUES (?, ?, ?, ?, ?, ?)",
        (
            name,
            fields.prose("description", 0..=2000)?,
            you.id,
            Class::chosen(visit)?.id,
            fields.number("rounds", 1..=MOST_ROUNDS)?.unwrap_or(3),
            fields.is_set("takes_requests"),
        ),
    )?;
    Reply::go(
        format!("tournaments/{}", db.last_insert_rowid()),
        "It is announced. Gather its players, then start the first round.",
    )
}

row! {
    struct Paired {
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
struct Team {
    name: String,
    points: f64,
    share: f64,
    place: usize,
}

fn teams(entrants: &[Entrant]) -> Vec<Team> {
    let mut teams: Vec<Team> = Vec::new();
    for (entrant, name) in entrants.iter().filter_map(|entrant| Some((entrant, entrant.team.clone()?))) {
        match teams.iter_mut().find(|team| fold(&team.name) == fold(&name)) {
            Some(team) => {
                (team.points, team.share) = (team.points + entrant.points, team.share + entrant.share)
            }
            None => teams.push(Team { name, points: entrant.points, share: entrant.share, place: 0 }),
        }
    }
    teams.sort_by(|a, b| b.points.total_cmp(&a.points).then(b.share.total_cmp(&a.share)));
    let places = crate::text::places(teams.iter().map(|team| (team.points, format!("{:.9}", team.share))));
    teams.into_iter().zip(places).map(|(team, place)| Team { place, ..team }).collect()
}

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let (db, tournament) = (visit.db, Tournament::named_by(visit)?);
    let (entrants, is_organiser) = (tournament.entrants(db)?, tournament.is_run_by(visit));
    let your_status = entrants
        .iter()
        .find(|entrant| Some(entrant.account) == visit.your_id())
        .map(|you| you.status.clone());
    let (standings, mut waiting): (Vec<_>, Vec<_>) =
        entrants.into_iter().partition(|entrant| entrant.status == "playing" || entrant.games > 0);
    waiting.retain(|entrant| is_organiser && entrant.status != "withdrawn");
    let mut tables: Vec<Vec<Paired>> = Vec::new();
    for paired in db.all::<Paired>(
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
    page!(visit, "tournament.html", &tournament.name, {
        tournament: Tournament = tournament,
        your_status: String = your_status.unwrap_or_default(),
        is_organiser: bool = is_organiser,
        is_round_over: bool = tables.iter().all(|table| table[0].is_settled),
        teams: Vec<Team> = teams(&standings),
        standings: Vec<Entrant> = standings,
        waiting: Vec<Entrant> = waiting,
        tables: Vec<Vec<Paired>> = tables,
    })
}
