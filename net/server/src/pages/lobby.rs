//! Shows the lobby.

use std::collections::HashMap;

use faracre_lockstep::{PlayerIdentity, Room};
use faracre_transport::community::{Lobby, OwnAccount, TableClass};

use crate::error::Result;
use crate::hosting::listing::TableKind;
use crate::hosting::live_table::LiveTable;
use crate::model::accounts::Account;
use crate::model::classes::GameClass;
use crate::model::messages::{self, Message};
use crate::model::news::{self, NewsItem};
use crate::model::standings;
use crate::web::{Reply, RequestContext};

const MAX_TABLES_PER_LIST: usize = 30;

/// Puts everybody's newest table before anybody's second, so that one host can't push the others off the list.
fn interleave_by_host<'a>(
    tables: impl Iterator<Item = &'a LiveTable>,
) -> impl Iterator<Item = &'a LiveTable> {
    let mut counts = HashMap::<Option<PlayerIdentity>, usize>::new();
    let mut turn = |table: &LiveTable| {
        let count = counts.entry(table.listing.host.map(PlayerIdentity::Account)).or_default();
        std::mem::replace(count, *count + 1)
    };
    let mut tables: Vec<_> = tables.map(|table| (turn(table), table)).collect();
    tables.sort_by_key(|&(turn, _)| turn);
    tables.into_iter().map(|(_, table)| table).take(MAX_TABLES_PER_LIST)
}

pub fn show_lobby_page(context: &mut RequestContext) -> Result<Reply> {
    let (db, identities) = (context.db, context.caller.identities().collect::<Vec<_>>());
    let is_wanted = |room: &Room| {
        !room.terms().listing.is_empty()
            || room.seated_identities().any(|seated| identities.iter().any(|&own| seated.is_same_player(own)))
    };
    let (mine, others): (Vec<_>, Vec<_>) = LiveTable::all_matching(&context.state.tables, is_wanted)
        .into_iter()
        .partition(|table| identities.iter().any(|&identity| table.is_waiting_for_player(identity)));
    let listed = || others.iter().filter(|table| table.listing.is_listed && table.is_worth_listing());
    let is_open = |table: &&LiveTable| {
        table.summary.round.is_none()
            && table.open_seats() > 0
            && !matches!(table.listing.kind, TableKind::Tournament { .. })
    };
    let playing = || {
        interleave_by_host(
            listed().filter(|table| table.summary.round.is_some() && table.summary.is_attended),
        )
    };
    let you = |account: &Account| -> Result<OwnAccount> {
        let standing = standings::load_standing(db, account.id)?;
        Ok(OwnAccount {
            name: account.name.clone(),
            species: account.appearance().0,
            rating: standing.rating(),
            is_provisional: standing.is_provisional(),
            unread: messages::unread_count(db, account)?,
        })
    };
    let entry = |table: &LiveTable| table.to_lobby_entry(context.language_of_values());
    let class = |GameClass { id, name, group, .. }| TableClass { id, name, group };
    page!(context, "lobby.html", text!("lobby"), {
        #[serde(flatten)]
        lobby: Lobby = Lobby {
            server: context.state.config.name.clone(),
            you: context.caller.account.as_ref().map(you).transpose()?,
            mine: mine.iter().take(MAX_TABLES_PER_LIST).map(entry).collect(),
            open: interleave_by_host(listed().filter(is_open)).map(entry).collect(),
            to_watch: playing().map(entry).collect(),
            classes: GameClass::available_to(db, context.account_id())?.into_iter().map(class).collect(),
            password_refusal: context.reason_passwords_are_refused().map(|why| why.to_string()),
        },
        take_latecomers: Vec<String> =
            playing().filter(|table| table.accepts_latecomers()).map(|table| table.code.to_string()).collect(),
        chat: Vec<Message> = messages::lobby_chat_messages(db, context.account_id())?,
        news: Vec<NewsItem> = news::latest_items(db, 1, i64::MAX)?,
    })
}
