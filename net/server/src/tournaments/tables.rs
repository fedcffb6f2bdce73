//! A tournament's live tables. The database says which there should be, and these are made to agree with it.

use std::net::Ipv4Addr;

use faracre_transport::Code;
use rusqlite::Connection;

use super::rounds;
use crate::community::Community;
use crate::database::Queries;
use crate::lobby::classes::Class;
use crate::lobby::opening::Order;
use crate::lobby::{Kind, Listing, Table};
use crate::problem::Result;
use crate::talk;

row! {
    /// One table of a round, which has no result yet.
    pub struct Pairing {
        pub id: i64,
        tournament: i64,
        class: i64,
        code: String,
        title: String,
    }
}

pub fn unsettled(db: &Connection) -> Result<Vec<Pairing>> {
    db.all(
        "SELECT pairings.id, tournament, class, code, name || ': round ' || pairings.round || ', table ' ||
            (SELECT count(*) FROM pairings other
             WHERE other.tournament = pairings.tournament AND other.round = pairings.round AND other.id <= pairings.id) AS title
         FROM pairings INDEXED BY unsettled JOIN tournaments ON tournaments.id = tournament WHERE NOT is_settled",
        [],
    )
}

impl Pairing {
    /// Those who were paired, and are still in the tournament.
    pub fn players(db: &Connection, pairing: i64) -> Result<Vec<i64>> {
        let sql = "SELECT account FROM paired JOIN pairings ON id = pairing JOIN entrants USING (tournament, account)
            WHERE pairing = ? AND status = 'playing'";
        db.values(sql, [pairing])
    }

    /// Opens its table, under the code that it had if that is free, and tells its players.
    pub fn open(&self, community: &Community, db: &Connection) -> Result<Code> {
        let accounts = Self::players(db, self.id)?;
        let mut order = Order::of_class(community, &Class::find(db, self.class)?)?;
        (order.people, order.listing.is_listed, order.listing.title) =
            (accounts.len(), true, self.title.clone());
        order.listing.kind = Kind::Tournament { id: self.tournament, accounts: accounts.clone() };
        // They are the server's own, so they don't use up the organiser's share.
        let place = |code| order.place(community, Ipv4Addr::LOCALHOST.into(), code);
        let code = place(self.code.parse().ok()).or_else(|_| place(None))?;
        let call = format!("{} is ready. It is under My games in the lobby.", self.title);
        let noted = db.run("UPDATE pairings SET code = ? WHERE id = ?", (code.to_string(), self.id));
        let told = accounts.into_iter().try_for_each(|account| talk::send(db, None, Some(account), &call));
        noted.and(told).map(|()| code).inspect_err(|_| community.tables.close(code))
    }
}

/// Gives every pairing its table, with seats for just its players, and leaves no table that counts for nothing.
pub fn reconcile(community: &Community, db: &Connection) -> Result<()> {
    // With the database locked, no round is half paired and no result is half recorded.
    db.atomically(|| {
        let tables = Table::survey(&community.tables, |room| room.terms().starts_after.is_some());
        let (mut pairings, owing) = (unsettled(db)?, community.tables.owing());
        for table in tables {
            let Kind::Tournament { id, .. } = table.listing.kind else { continue };
            let code = table.code.to_string();
            // A restore can take away the result of a game that is over. That game is then played again.
            let is_spent = table.is_over() && !owing.contains(&table.code);
            match pairings.iter().position(|pairing| pairing.tournament == id && pairing.code == code) {
                Some(index) if !is_spent => seat(community, db, &table, &pairings.swap_remove(index))?,
                _ if db.has(
                    "SELECT 1 FROM pairings WHERE tournament = ? AND code = ? AND result IS NOT NULL",
                    (id, code),
                )? => {}
                _ => disown(community, &table),
            }
        }
        for pairing in pairings {
            if Pairing::players(db, pairing.id)?.is_empty() {
                rounds::settle(db, pairing.id, None)?;
            } else if community.check_new_games().is_ok() {
                pairing.open(community, db)?;
            }
        }
        Ok(())
    })
}

fn seat(community: &Community, db: &Connection, table: &Table, pairing: &Pairing) -> Result<()> {
    let accounts = Pairing::players(db, pairing.id)?;
    if accounts.is_empty() && !table.summary.has_played {
        community.tables.close(table.code);
        return rounds::settle(db, pairing.id, None);
    }
    community.tables.with_room(table.code, |room| {
        room.keep_seats_for(&accounts);
        Listing::edit(room, |listing| listing.kind = Kind::Tournament { id: pairing.tournament, accounts });
    });
    Ok(())
}

/// A game that has begun goes on as an ordinary one.
fn disown(community: &Community, table: &Table) {
    if !table.summary.has_played {
        return community.tables.close(table.code);
    }
    community.tables.with_room(table.code, |room| {
        room.announce("This table is no longer part of a tournament.");
        Listing::edit(room, |listing| {
            listing.kind = Kind::Ordinary;
            listing.remove_title();
        });
    });
}
