//! Getting into a table: by its page, or by quick match.

use faracre_transport::Code;
use faracre_transport::community::Listed;
use serde_json::json;

use super::opening::{self, Order};
use super::{Kind, Table, door};
use crate::accounts::password;
use crate::lobby::classes::Class;
use crate::problem::{Problem, Result, permit, require};
use crate::web::{Reply, Visit};

fn objection(visit: &Visit, table: &Table) -> Result<Option<String>> {
    let (db, account) = (visit.db, visit.caller.account.as_ref());
    let to_sitting =
        door::objection_to_sitting(db, &table.listing, account)?.filter(|_| table.summary.round.is_none());
    Ok(door::objection_to_coming(db, &table.listing, account)?
        .or(to_sitting)
        .filter(|_| !is_seated(visit, table)))
}

fn is_seated(visit: &Visit, table: &Table) -> bool {
    visit.caller.patrons().any(|patron| table.summary.patrons.iter().any(|seated| seated.is(patron)))
}

fn needs_password(visit: &Visit, table: &Table) -> bool {
    door::needs_password(&table.listing, visit.caller.account.as_ref()) && !is_seated(visit, table)
}

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let table = Table::named_by(visit)?;
    page!(visit, "table.html", table.listed().title, {
        table: Listed = table.listed(),
        objection: Option<String> = objection(visit, &table)?,
        needs_password: bool = needs_password(visit, &table),
        is_seated: bool = is_seated(visit, &table),
        takes_latecomers: bool = table.takes_latecomers(),
        has_title: bool = !table.listing.title.is_empty(),
        has_browser_game: bool = visit.community.config.web.is_some(),
    })
}

pub fn enter(visit: &mut Visit) -> Result<Reply> {
    let table = Table::named_by(visit)?;
    if let Some(why) = objection(visit, &table)? {
        return Err(Problem::forbidden(why));
    }
    let replaces_a_bot = visit.fields.is_set("replaces_a_bot");
    require(!replaces_a_bot || table.takes_latecomers(), "No bot at that table can give up its seat.")?;
    let hash = table.listing.password.as_ref().filter(|_| needs_password(visit, &table));
    // A program with no sign-in couldn't be known again when it asks for its ticket.
    if (hash.is_some() || replaces_a_bot) && visit.caller.patron().is_none() {
        visit.you()?;
    }
    if let Some(hash) = hash {
        permit(password::is_right(visit, hash)?, "That isn't the table's password.")?;
    }
    let_in(visit, table.code, replaces_a_bot)
}

pub fn let_in(visit: &Visit, code: Code, replaces_a_bot: bool) -> Result<Reply> {
    visit
        .caller
        .patron()
        .into_iter()
        .for_each(|patron| visit.community.admissions.grant(code, patron, replaces_a_bot));
    let page =
        if visit.community.config.web.is_some() { format!("#join={code}") } else { format!("tables/{code}") };
    Reply::go_with(page, "", json!({ "code": code.to_string() }))
}

/// The table that has waited longest, or a new one.
pub fn quick_match(visit: &mut Visit) -> Result<Reply> {
    let (community, patron) = (visit.community, visit.caller.patron());
    community.check_new_games()?;
    let has_room = |table: &&Table| {
        let mut expected = community.admissions.on_their_way(table.code);
        expected.retain(|coming| !table.summary.patrons.iter().chain(&patron).any(|known| known.is(*coming)));
        is_seated(visit, table) || table.open_seats() > expected.len()
    };
    let tables = Table::survey(&community.tables, |room| room.terms().starts_after.is_some());
    let is_waiting = |table: &&Table| table.listing.kind == Kind::Quick && !table.summary.has_played;
    if let Some(table) = tables.iter().filter(is_waiting).rfind(has_room) {
        return let_in(visit, table.code, false);
    }
    opening::spend_a_table(visit)?;
    let class = Class::find(visit.db, community.switches().quick_class)?;
    class.check_room(community, 1)?;
    let mut order = Order::of_class(community, &class)?;
    (order.listing.kind, order.listing.title, order.listing.is_listed) =
        (Kind::Quick, "Quick match".into(), true);
    let_in(visit, order.place(community, visit.client.address, None)?, false)
}
