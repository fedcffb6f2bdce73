//! Lists, creates and retires game classes.

use faracre_lockstep::protocol::TableSettings;

use super::lookup;
use crate::database::ConnectionExt;
use crate::error::{Result, ensure_allowed, ensure_valid};
use crate::model::classes::GameClass;
use crate::model::role::AccountRole;
use crate::model::{audit, messages};
use crate::text;
use crate::web::{Reply, RequestContext};

const MAX_LISTED_CLASSES: i64 = 100;
const MAX_OWN_CLASSES: i64 = 10;
const MAX_GAMES_AT_ONCE_PER_CLASS: i64 = faracre_tables::MAX_TABLES as i64;

pub fn show_classes_page(context: &mut RequestContext) -> Result<Reply> {
    page!(context, "classes.html", text!("classes-title"), {
        classes: Vec<GameClass> = GameClass::available_to(context.db, context.account_id())?,
    })
}

pub fn create_class(context: &mut RequestContext) -> Result<Reply> {
    let (db, fields, you) = (context.db, &context.fields, context.require_account()?);
    let owner = Some(you.id).filter(|_| !fields.is_ticked("is_listed"));
    ensure_allowed(
        owner.is_some() || context.has_role(AccountRole::Administrator),
        text!("error-class-listing"),
    )?;
    messages::check_not_muted(you)?;
    let most = if owner.is_some() { MAX_OWN_CLASSES } else { MAX_LISTED_CLASSES };
    let count: i64 =
        db.query_scalar("SELECT count(*) FROM classes WHERE owner IS ? AND NOT is_retired", [owner])?;
    ensure_valid(count < most, text!("error-class-limit", most = most))?;
    let name = fields.single_line("name", 1..=32)?;
    let group = if owner.is_some() { "Your own".into() } else { fields.single_line("group", 1..=32)? };
    let is_taken = db.query_exists("SELECT 1 FROM classes WHERE name = ? COLLATE NOCASE AND NOT is_retired AND (owner IS NULL OR owner = ?)", (&name, owner))?;
    ensure_valid(!is_taken, text!("error-class-name-taken"))?;
    lookup::submitted_custom_rules(context)?;
    let speed = fields.number("speed", *TableSettings::SPEEDS.start()..=context.state.config.max_speed)?;
    let most_games = fields.number("most_games", 1..=MAX_GAMES_AT_ONCE_PER_CLASS)?.unwrap_or(100);
    // A valid rule file can still hold unprintable characters in its comments, so those are removed.
    let rules: String =
        fields.text("rules").lines().map(text::clean_file_line).map(|line| line + "\n").collect();
    let id = db.in_transaction(|| {
        db.execute_cached(
            r#"INSERT INTO classes (name, "group", rules, speed, most_games, owner) VALUES (?, ?, ?, ?, ?, ?)"#,
            (&name, group, rules, speed.unwrap_or(1.0), most_games, owner),
        )?;
        let id = db.last_insert_rowid();
        if owner.is_none() {
            audit::record_action(db, Some(you.id), "listed a class", None, &name)?;
        }
        Ok(id)
    })?;
    Reply::redirect_with("classes", text!("notice-class-made"), serde_json::json!({ "class": id }))
}

/// Changes a class's cap, or retires it. Its rules never change, so that its records stay comparable.
pub fn set_cap_or_retire_class(context: &mut RequestContext) -> Result<Reply> {
    let (db, you, class) = (context.db, context.require_account()?, lookup::requested_class(context)?);
    ensure_allowed(
        class.owner.is_some() || context.has_role(AccountRole::Administrator),
        AccountRole::Administrator.denial_message(),
    )?;
    let retires = context.fields.is_ticked("retire");
    let is_quick = class.id == context.state.switches().quick_class;
    ensure_valid(!(retires && is_quick), text!("error-class-is-quick"))?;
    let most_games =
        context.fields.number("cap", 1..=MAX_GAMES_AT_ONCE_PER_CLASS)?.unwrap_or(class.most_games);
    db.execute_cached(
        "UPDATE classes SET most_games = ?, is_retired = ? WHERE id = ?",
        (most_games, retires, class.id),
    )?;
    if class.owner.is_none() {
        let action =
            if retires { "retired a class".into() } else { format!("capped a class at {most_games} games") };
        audit::record_action(db, Some(you.id), &action, None, &class.name)?;
    }
    Reply::redirect(
        "classes",
        if retires { text!("notice-class-retired") } else { text!("notice-cap-changed") },
    )
}
