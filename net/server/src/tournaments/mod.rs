//! Swiss tournaments, at tables of four.

pub mod pages;
pub mod roster;
pub mod rounds;
mod swiss;
pub mod tables;

use rusqlite::Connection;

use crate::accounts::{Role, StoredSpecies};
use crate::admin::audit;
use crate::database::Queries;
use crate::problem::{Problem, Result, permit, require};
use crate::talk;
use crate::web::{Reply, Visit};

row! {
    pub struct Tournament {
        pub id: i64,
        pub name: String,
        pub description: String,
        pub organiser: i64,
        pub organisers_name: Option<String>,
        pub class: i64,
        pub class_name: String,
        pub rounds: i64,
        /// The latest to have been paired.
        pub round: i64,
        pub takes_requests: bool,
        pub is_over: bool,
    }
}

row! {
    pub struct Entrant {
        pub account: i64,
        pub name: Option<String>,
        pub species: StoredSpecies,
        pub colour: u8,
        pub status: String,
        pub team: Option<String>,
        pub games: i64,
        pub points: f64,
        /// The sum of their shares of each colony's wealth.
        pub share: f64,
        /// Those who are level on points and share have the same.
        pub place: u32,
    }
}

impl Tournament {
    const ALL: &str = "SELECT *, (SELECT name FROM accounts WHERE id = organiser) AS organisers_name,
        (SELECT name FROM classes WHERE id = class) AS class_name FROM tournaments";

    /// The one in the request's path.
    fn named_by(visit: &Visit) -> Result<Self> {
        let found = visit.db.one(&format!("{} WHERE id = ?", Self::ALL), [visit.fields.id("tournament")?])?;
        found.ok_or_else(|| Problem::missing("tournament"))
    }

    fn unfinished(visit: &Visit) -> Result<Self> {
        let tournament = Self::named_by(visit)?;
        require(!tournament.is_over, "That tournament is over.").map(|()| tournament)
    }

    fn is_run_by(&self, visit: &Visit) -> bool {
        visit.your_id() == Some(self.organiser) || visit.ranks(Role::Administrator)
    }

    fn run_by(visit: &Visit) -> Result<Self> {
        permit(Self::named_by(visit)?.is_run_by(visit), "That is for the tournament's organiser.")?;
        let tournament = Self::unfinished(visit)?;
        if visit.your_id() != Some(tournament.organiser) {
            audit::note(
                visit.db,
                visit.your_id(),
                "acted for the organiser",
                Some(tournament.organiser),
                visit.path,
            )?;
        }
        Ok(tournament)
    }

    fn stage(&self) -> String {
        match self.round {
            _ if self.is_over => "Finished".into(),
            0 => "Gathering players".into(),
            round => format!("Round {round} of {}", self.rounds),
        }
    }

    fn go(&self, notice: &str) -> Result<Reply> {
        Reply::go(format!("tournaments/{}", self.id), notice)
    }

    /// Its tables are then set right, since a roster or a pairing has changed.
    fn go_and_reconcile(&self, visit: &Visit, notice: &str) -> Result<Reply> {
        visit.once_written(|visit| tables::reconcile(visit.community, visit.db));
        self.go(notice)
    }

    /// Ends it, and tells its players.
    fn end(&self, db: &Connection, notice: &str) -> Result<()> {
        db.run("UPDATE pairings SET is_settled = 1 WHERE tournament = ?", [self.id])?;
        db.run("UPDATE tournaments SET is_over = 1 WHERE id = ?", [self.id])?;
        let entrants = db.values(
            "SELECT account FROM entrants WHERE tournament = ? AND status != 'withdrawn'",
            [self.id],
        )?;
        entrants.into_iter().try_for_each(|account| talk::send(db, None, Some(account), notice))
    }

    /// The best first.
    fn entrants(&self, db: &Connection) -> Result<Vec<Entrant>> {
        db.all(
            "WITH earned AS (SELECT account, count(*) AS games, sum(points) AS points, sum(share) AS share
                FROM pairings JOIN paired ON pairing = id WHERE tournament = ?1 AND result IS NOT NULL GROUP BY account)
             SELECT account, name, species, colour, status, team, coalesce(games, 0) AS games, coalesce(points, 0.0) AS points,
                coalesce(share, 0.0) AS share,
                rank() OVER (PARTITION BY status = 'playing' OR games IS NOT NULL
                    ORDER BY coalesce(points, 0.0) DESC, round(coalesce(share, 0.0), 9) DESC) AS place
             FROM entrants JOIN accounts ON id = account LEFT JOIN earned USING (account) WHERE tournament = ?1
             ORDER BY points DESC, share DESC, key",
            [self.id],
        )
    }
}

/// From every tournament that is still on.
pub fn withdraw(db: &Connection, account: i64) -> Result<()> {
    db.run(
        "UPDATE entrants SET status = 'withdrawn'
         WHERE account = ? AND NOT (SELECT is_over FROM tournaments WHERE id = tournament)",
        [account],
    )
    .map(drop)
}

/// For an account that is being deleted. Their standings stay, since those are other people's too.
pub fn call_off_all_run_by(db: &Connection, organiser: i64) -> Result<()> {
    for tournament in db
        .all::<Tournament>(&format!("{} WHERE organiser = ? AND NOT is_over", Tournament::ALL), [organiser])?
    {
        tournament.end(
            db,
            &format!("The tournament “{}” is over, since its organiser has left.", tournament.name),
        )?;
    }
    db.run("UPDATE tournaments SET description = '' WHERE organiser = ?", [organiser]).map(drop)
}
