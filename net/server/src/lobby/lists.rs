//! The lobby's page.

use faracre_lockstep::Room;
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

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let (db, patron) = (visit.db, visit.caller.patron());
    let is_wanted = |room: &Room| {
        !room.terms().listing.is_empty()
            || patron.is_some_and(|patron| room.patrons().any(|seated| seated.is(patron)))
    };
    let (mine, others): (Vec<_>, Vec<_>) = Table::survey(&visit.community.tables, is_wanted)
        .into_iter()
        .partition(|table| patron.is_some_and(|patron| table.awaits(patron)));
    let listed = || others.iter().filter(|table| table.listing.is_listed && table.is_alive());
    let is_open = |table: &&Table| {
        table.summary.round.is_none()
            && table.open_seats() > 0
            && !matches!(table.listing.kind, Kind::Tournament { .. })
    };
    let playing = || {
        listed().filter(|table| table.summary.round.is_some() && table.summary.is_attended).take(MOST_SHOWN)
    };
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
            open: listed().filter(is_open).take(MOST_SHOWN).map(Table::listed).collect(),
            to_watch: playing().map(Table::listed).collect(),
            classes: Class::offered(db, visit.your_id())?.into_iter().map(class).collect(),
        },
        take_latecomers: Vec<String> =
            playing().filter(|table| table.takes_latecomers()).map(|table| table.code.to_string()).collect(),
        chat: Vec<Message> = messages::lobby_chat(db, visit.your_id())?,
        news: Vec<Item> = news::latest(db, 1, i64::MAX)?,
    })
}
