//! The lobby's page.

use std::collections::HashMap;

use faracre_lockstep::{Patron, Room};
use faracre_transport::community::{self, Lobby, You};

use super::{Kind, Table};
use crate::information::news::{self, Item};
use crate::lobby::classes::Class;
use crate::problem::Result;
use crate::results::standings;
use crate::talk::messages::{self, Message};
use crate::web::{Reply, Visit};

/// In each list.
const MOST_SHOWN: usize = 30;

/// Everybody's newest table comes before anybody's second, so that one opener can't push the others out.
fn take_turns<'a>(tables: impl Iterator<Item = &'a Table>) -> impl Iterator<Item = &'a Table> {
    let mut counts = HashMap::<Option<Patron>, usize>::new();
    let mut turn = |table: &Table| {
        let count = counts.entry(table.listing.host.map(Patron::Account)).or_default();
        std::mem::replace(count, *count + 1)
    };
    let mut tables: Vec<_> = tables.map(|table| (turn(table), table)).collect();
    tables.sort_by_key(|&(turn, _)| turn);
    tables.into_iter().map(|(_, table)| table).take(MOST_SHOWN)
}

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let (db, patrons) = (visit.db, visit.caller.patrons().collect::<Vec<_>>());
    let is_wanted = |room: &Room| {
        !room.terms().listing.is_empty()
            || room.patrons().any(|seated| patrons.iter().any(|&own| seated.is(own)))
    };
    let (mine, others): (Vec<_>, Vec<_>) = Table::survey(&visit.community.tables, is_wanted)
        .into_iter()
        .partition(|table| patrons.iter().any(|&patron| table.awaits(patron)));
    let listed = || others.iter().filter(|table| table.listing.is_listed && table.is_alive());
    let is_open = |table: &&Table| {
        table.summary.round.is_none()
            && table.open_seats() > 0
            && !matches!(table.listing.kind, Kind::Tournament { .. })
    };
    let playing =
        || take_turns(listed().filter(|table| table.summary.round.is_some() && table.summary.is_attended));
    let you = |account: &crate::accounts::Account| -> Result<You> {
        let standing = standings::of(db, account.id)?;
        Ok(You {
            name: account.name.clone(),
            species: account.look().0,
            rating: standing.rating(),
            is_provisional: standing.is_provisional(),
            unread: crate::talk::unread(db, account)?,
        })
    };
    let class = |Class { id, name, group, .. }| community::Class { id, name, group };
    page!(visit, "lobby.html", "Lobby", {
        #[serde(flatten)]
        lobby: Lobby = Lobby {
            server: visit.community.config.name.clone(),
            you: visit.caller.account.as_ref().map(you).transpose()?,
            mine: mine.iter().take(MOST_SHOWN).map(Table::listed).collect(),
            open: take_turns(listed().filter(is_open)).map(Table::listed).collect(),
            to_watch: playing().map(Table::listed).collect(),
            classes: Class::offered(db, visit.your_id())?.into_iter().map(class).collect(),
            password_refusal: visit.password_refusal().map(String::from),
        },
        take_latecomers: Vec<String> =
            playing().filter(|table| table.takes_latecomers()).map(|table| table.code.to_string()).collect(),
        chat: Vec<Message> = messages::lobby_chat(db, visit.your_id())?,
        news: Vec<Item> = news::latest(db, 1, i64::MAX)?,
    })
}
