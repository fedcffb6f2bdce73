//! Reads and ends tournaments, which are Swiss and played at tables of four.

use rusqlite::Connection;

use super::accounts::StoredSpecies;
use super::messages;
use crate::database::ConnectionExt;
use crate::error::Result;
use crate::i18n::Text;

sql_row! {
    pub struct Tournament {
        pub id: i64,
        pub name: String,
        pub description: String,
        pub organiser: i64,
        pub organisers_name: Option<String>,
        pub class: i64,
        pub class_name: String,
        pub rounds: i64,
        /// This is the latest round that has been paired, or 0 before the first.
        pub round: i64,
        pub takes_requests: bool,
        pub is_over: bool,
    }
}

sql_row! {
    pub struct Entrant {
        pub account: i64,
        pub name: Option<String>,
        pub species: StoredSpecies,
        pub colour: u8,
        pub status: String,
        pub team: Option<String>,
        pub games: i64,
        pub points: f64,
        /// This adds up the entrant's share of the colony's wealth in each game, and breaks ties.
        pub share: f64,
        /// Entrants who are level on points and share have the same place.
        pub place: u32,
    }
}

impl Entrant {
    pub fn status_text(&self) -> Text {
        match self.status.as_str() {
            "playing" => text!("entrant-playing"),
            "asking" => text!("entrant-asking"),
            "invited" => text!("entrant-invited"),
            _ => text!("entrant-withdrawn"),
        }
    }
}

impl Tournament {
    pub const SELECT_SQL: &str =
        "SELECT *, (SELECT name FROM accounts WHERE id = organiser) AS organisers_name,
        (SELECT name FROM classes WHERE id = class) AS class_name FROM tournaments";

    pub fn progress_text(&self) -> Text {
        match self.round {
            _ if self.is_over => text!("tournament-over"),
            0 => text!("tournament-gathering"),
            round => text!("tournament-round-of", round = round, rounds = self.rounds),
        }
    }

    /// Ends the tournament, and sends `notice` to its players.
    pub fn end(&self, db: &Connection, notice: &str) -> Result<()> {
        db.execute_cached("UPDATE pairings SET is_settled = 1 WHERE tournament = ?", [self.id])?;
        db.execute_cached("UPDATE tournaments SET is_over = 1 WHERE id = ?", [self.id])?;
        let entrants = db.query_column(
            "SELECT account FROM entrants WHERE tournament = ? AND status != 'withdrawn'",
            [self.id],
        )?;
        entrants.into_iter().try_for_each(|account| messages::send(db, None, Some(account), notice))
    }

    /// Returns the entrants, starting with the leader.
    pub fn entrants(&self, db: &Connection) -> Result<Vec<Entrant>> {
        db.query_all(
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

/// Withdraws the account from every tournament that isn't over.
pub fn withdraw_from_unfinished(db: &Connection, account: i64) -> Result<()> {
    db.execute_cached(
        "UPDATE entrants SET status = 'withdrawn'
         WHERE account = ? AND NOT (SELECT is_over FROM tournaments WHERE id = tournament)",
        [account],
    )
    .map(drop)
}

/// This is for an account that is being deleted. The standings stay, because they belong to other people too.
pub fn end_all_organised_by(db: &Connection, organiser: i64) -> Result<()> {
    for tournament in db.query_all::<Tournament>(
        &format!("{} WHERE organiser = ? AND NOT is_over", Tournament::SELECT_SQL),
        [organiser],
    )? {
        tournament.end(
            db,
            &format!("The tournament “{}” is over, since its organiser has left.", tournament.name),
        )?;
    }
    db.execute_cached("UPDATE tournaments SET description = '' WHERE organiser = ?", [organiser]).map(drop)
}
