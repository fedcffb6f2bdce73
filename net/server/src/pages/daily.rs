//! Shows a day's challenge with its list of first tries, and opens the table at which it is played.

use faracre_rules::DailyChallenge;

use super::table_entry;
use crate::clock::{SECONDS_PER_DAY, unix_seconds_now};
use crate::database::ConnectionExt;
use crate::error::{AppError, Result};

use crate::hosting::live_table::LiveTable;
use crate::hosting::opening::NewTable;
use crate::web::{Reply, RequestContext};

/// The list shows this many of the best, and the caller wherever they stand.
const LIST_LENGTH: i64 = 100;

sql_row! {
    struct DailyEntry {
        place: i64,
        account: i64,
        name: String,
        score: Option<i64>,
        hash: String,
    }
}

fn todays_challenge() -> DailyChallenge {
    DailyChallenge::on_day((unix_seconds_now() / SECONDS_PER_DAY) as u32)
}

pub fn show_daily_page(context: &mut RequestContext) -> Result<Reply> {
    let today = todays_challenge().number;
    let number = context.fields.number("number", 1..=today)?.unwrap_or(today);
    let mission = DailyChallenge { number }
        .rules()
        .mission
        .ok_or_else(|| AppError::internal("a challenge has no mission"))?;
    let entries: Vec<DailyEntry> = context.db.query_all(
        "SELECT place, account, name, score, hash FROM (
             SELECT rank() OVER best AS place, row_number() OVER best AS line, account, name, score, result
             FROM daily_results JOIN accounts ON id = account WHERE challenge = ?1 AND NOT is_banned
             WINDOW best AS (ORDER BY score DESC)
         ) JOIN results ON id = result WHERE line <= ?2 OR account = ?3 ORDER BY line",
        (number, LIST_LENGTH, context.account_id()),
    )?;
    page!(context, "daily.html", text!("daily-title", number = number), {
        number: u32 = number,
        is_today: bool = number == today,
        twist: String = mission.name.in_language(context.language_of_values().tag()).into(),
        story: String = mission.story.in_language(context.language_of_values().tag()).into(),
        has_played: bool = entries.iter().any(|entry| Some(entry.account) == context.account_id()),
        entries: Vec<DailyEntry> = entries,
    })
}

/// An account has one game of a challenge at a time, so the first that it starts is the first to be recorded.
pub fn play_daily(context: &mut RequestContext) -> Result<Reply> {
    let (state, account, challenge) = (context.state, context.require_account()?.id, todays_challenge());
    let mut new_table = NewTable::for_daily(state, challenge, account);
    let tables = LiveTable::all_matching(&state.tables, |room| room.terms().starts_after.is_some());
    let unrecorded = state.tables.tables_with_unrecorded_results();
    let is_open = |table: &&LiveTable| {
        table.listing.kind == new_table.listing.kind && (!table.is_over() || unrecorded.contains(&table.code))
    };
    if let Some(table) = tables.iter().find(is_open) {
        return table_entry::grant_entry(context, table.code, false);
    }
    table_entry::spend_table_opening_allowance(context)?;
    new_table.listing.opener = context.caller.identity();
    table_entry::grant_entry(context, new_table.open(state, context.client.address, None)?, false)
}
