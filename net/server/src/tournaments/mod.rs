//! Swiss tournaments, at tables of four.

pub mod pages;
pub mod roster;
pub mod rounds;
mod swiss;

use rusqlite::Connection;

use crate::accounts::{Role, StoredSpecies};
use crate::admin::audit;
use crate::database::Queries;
use crate::problem::{Problem, Result, permit, require};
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

    /// The best first.
    fn entrants(&self, db: &Connection) -> Result<Vec<Entrant>> {
        db.all(
            "WITH earned AS (SELECT account, count(*) AS games, sum(points) AS points, sum(share) AS share
                FROM pairings JOIN paired ON pairing = id WHERE tournament = ?1 AND result IS NOT NULL GROUP BY account)
             SELECT account, name, species, colour, status, team, coalesce(games, 0) AS games, coalesce(points, 0.0) AS points,
                coalesce(share, 0.0) AS share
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
