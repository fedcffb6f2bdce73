//! Shows what anybody may see of a player, and searches for players.

use faracre_rules::Species;
use serde::Serialize;

use crate::database::ConnectionExt;
use crate::error::{AppError, Result};
use crate::model::accounts::{Account, StoredSpecies};
use crate::model::results::{self, GameSummary, PlayerClassTotals};
use crate::model::role::AccountRole;
use crate::model::{messages, names, standings};
use crate::scores::Standing;
use crate::web::{Reply, RequestContext};

const MAX_SEARCH_RESULTS: i64 = 50;

#[derive(Serialize)]
struct PublicProfile {
    id: i64,
    name: String,
    title: AccountRole,
    is_owner: bool,
    is_banned: bool,
    joined_at: i64,
    species: Species,
    colour: u8,
    motto: String,
    victory_line: String,
}

pub fn show_profile_page(context: &mut RequestContext) -> Result<Reply> {
    let (db, account) = (context.db, Account::find(context.db, context.fields.id("player")?)?);
    let (records, is_you) =
        (results::class_totals_of_account(db, account.id)?, context.account_id() == Some(account.id));
    // A muted or banned player's motto and victory line are hidden.
    let unless_silenced =
        |text: &String| if account.is_muted() || account.is_banned { String::new() } else { text.clone() };
    let history = results::game_history_of_account(db, account.id, is_you, context.page_cursor()?)?;
    page!(context, "player.html", &account.name, {
        player: PublicProfile = PublicProfile {
            id: account.id,
            name: account.name.clone(),
            title: account.effective_role(),
            is_owner: account.is_owner,
            is_banned: account.is_banned,
            joined_at: account.joined_at,
            species: account.appearance().0,
            colour: account.colour,
            motto: unless_silenced(&account.motto),
            victory_line: unless_silenced(&account.victory_line),
        },
        standing: Standing = standings::load_standing(db, account.id)?,
        completion: i64 = results::completion_percent(&records),
        records: Vec<PlayerClassTotals> = records,
        older: Option<i64> = results::next_page_cursor(&history),
        history: Vec<GameSummary> = history,
        is_you: bool = is_you,
        is_blocked: bool = context.account_id().map_or(Ok(false), |you| messages::has_blocked(db, you, account.id))?,
        moderated: Option<Account> = Some(account).filter(|_| context.has_role(AccountRole::Moderator) && !is_you),
    })
}

sql_row! {
    struct SearchResult {
        id: i64,
        name: String,
        species: StoredSpecies,
        colour: u8,
        joined_at: i64,
    }
}

/// Lists the players whose names start with the text. With no text, it lists the newest players.
pub fn search_players(context: &mut RequestContext) -> Result<Reply> {
    let wanted = names::uniqueness_key(
        &context.fields.single_line("name", 0..=64).map_err(|_| AppError::not_found("player"))?,
    );
    let found = if wanted.is_empty() {
        context.db.query_all(
            "SELECT * FROM accounts WHERE name IS NOT NULL ORDER BY id DESC LIMIT ?",
            [MAX_SEARCH_RESULTS],
        )?
    } else {
        let range = (&wanted, format!("{wanted}{}", char::MAX), MAX_SEARCH_RESULTS);
        context
            .db
            .query_all("SELECT * FROM accounts WHERE key BETWEEN ? AND ? ORDER BY key LIMIT ?", range)?
    };
    page!(context, "players.html", text!("players"), {
        wanted: String = wanted,
        found: Vec<SearchResult> = found,
    })
}
