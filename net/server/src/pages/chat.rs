//! Handles the lobby's chat, whispers, the inbox and blocking.

use faracre_lockstep::protocol::ChatMessage;

use crate::database::ConnectionExt;
use crate::error::{Result, ensure_allowed, ensure_valid};
use crate::hosting::members;
use crate::i18n::Text;
use crate::model::accounts::Account;
use crate::model::messages::{self, Message};
use crate::web::{Reply, RequestContext};

const MAX_WHISPER_CHARS: usize = 500;
const MAX_BLOCKED_PLAYERS: i64 = 200;

pub fn quick_phrases() -> [Text; 4] {
    [text!("phrase-hello"), text!("phrase-game"), text!("phrase-played"), text!("phrase-back-soon")]
}

pub fn post_to_lobby_chat(context: &mut RequestContext) -> Result<Reply> {
    let (you, field) =
        (context.require_account()?, if context.fields.is_filled("phrase") { "phrase" } else { "message" });
    let text = context.fields.single_line(field, 1..=ChatMessage::MAX_CHARS)?;
    messages::check_not_muted(you)?;
    context.state.limits.messages.spend(you.id)?;
    messages::send(context.db, Some(you.id), None, &text)?;
    Reply::redirect("lobby#chat", None)
}

pub fn send_whisper(context: &mut RequestContext) -> Result<Reply> {
    let (db, you, other) =
        (context.db, context.require_account()?, Account::find(context.db, context.fields.id("player")?)?);
    let text = context.fields.single_line("message", 1..=MAX_WHISPER_CHARS)?;
    messages::check_not_muted(you)?;
    ensure_allowed(!messages::has_blocked(db, other.id, you.id)?, text!("error-takes-no-whispers"))?;
    context.state.limits.messages.spend(you.id)?;
    messages::send(db, Some(you.id), Some(other.id), &text)?;
    Reply::redirect("inbox", text!("notice-whispered"))
}

pub fn show_inbox_page(context: &mut RequestContext) -> Result<Reply> {
    let (db, you) = (context.db, context.require_account()?.clone());
    let messages = messages::inbox_messages(db, you.id)?;
    let newest: Option<i64> =
        db.query_scalar("SELECT max(id) FROM messages WHERE recipient = ?", [you.id])?;
    // A failure is ignored, so that a full disk doesn't keep anybody from reading.
    if let Some(newest) = newest.filter(|&newest| newest > you.read_through) {
        drop(db.execute_cached("UPDATE accounts SET read_through = ? WHERE id = ?", (newest, you.id)));
        context.caller.account.iter_mut().for_each(|account| account.read_through = newest);
    }
    page!(context, "inbox.html", text!("inbox"), {
        messages: Vec<Message> = messages,
        read_through: i64 = you.read_through,
    })
}

pub fn block_or_unblock_player(context: &mut RequestContext) -> Result<Reply> {
    let (db, you, other) = (
        context.db,
        context.require_account()?.id,
        Account::find(context.db, context.fields.id("player")?)?.id,
    );
    let lifts = context.fields.is_ticked("lift");
    if lifts {
        db.execute_cached("DELETE FROM blocks WHERE account = ? AND blocked = ?", (you, other))?;
    } else {
        ensure_valid(you != other, text!("error-block-self"))?;
        let count: i64 = db.query_scalar("SELECT count(*) FROM blocks WHERE account = ?", [you])?;
        ensure_valid(count < MAX_BLOCKED_PLAYERS, text!("error-block-limit", most = MAX_BLOCKED_PLAYERS))?;
        db.execute_cached("INSERT OR IGNORE INTO blocks VALUES (?, ?)", (you, other))?;
    }
    context.after_commit(move |context| members::sync_account_to_tables(context.state, context.db, you));
    Reply::redirect(
        format!("players/{other}"),
        if lifts { text!("notice-unblocked") } else { text!("notice-blocked") },
    )
}
