//! Serves the administrators' page and its buttons. The page shows who is at a table, and nothing of the game.

use faracre_lockstep::protocol::ChatMessage;
use faracre_transport::community::ListedTable;
use serde::Serialize;

use super::lookup;
use crate::database::ConnectionExt;
use crate::error::{AppError, Result, ensure_valid};
use crate::hosting::live_table::LiveTable;
use crate::i18n::Text;
use crate::model::classes::GameClass;
use crate::model::{audit, messages, standings};
use crate::state::{AdminJob, AdminSwitches};
use crate::tasks::backups::{self, BackupFile};
use crate::tasks::{admin_jobs, restore};
use crate::web::{Reply, RequestContext};

const MAX_TABLES_SHOWN: usize = 50;

#[derive(Serialize)]
struct AdminTableRow {
    #[serde(flatten)]
    listed: ListedTable,
    is_held: bool,
}

pub fn show_admin_page(context: &mut RequestContext) -> Result<Reply> {
    let state = context.state;
    let tables = LiveTable::all_matching(&state.tables, |_| true);
    let to_row = |table: &LiveTable| AdminTableRow {
        listed: table.to_lobby_entry(context.language_of_values()),
        is_held: table.summary.is_held,
    };
    page!(context, "admin.html", text!("administration"), {
        #[serde(rename = "troubles")]
        errors: Vec<String> = state.tables.journal_error().into_iter().chain(state.metrics.recording_error())
            .chain(state.tables.resume_errors().iter().cloned()).collect(),
        switches: AdminSwitches = state.switches(),
        is_draining: bool = state.is_draining(),
        classes: Vec<GameClass> = GameClass::available_to(context.db, None)?,
        table_count: usize = tables.len(),
        tables: Vec<AdminTableRow> = tables.iter().take(MAX_TABLES_SHOWN).map(to_row).collect(),
        #[serde(rename = "chore")]
        job: Option<AdminJob> = state.admin_jobs.latest(),
        backups: Vec<BackupFile> = backups::list_backups(state),
    })
}

fn audit_and_redirect(
    context: &RequestContext,
    action: &str,
    detail: &str,
    notice: impl Into<Option<Text>>,
) -> Result<Reply> {
    audit::record_action(context.db, context.account_id(), action, None, detail)?;
    Reply::redirect("admin", notice)
}

pub fn set_switches(context: &mut RequestContext) -> Result<Reply> {
    let (sign_ups, new_games) =
        (context.fields.is_ticked("allows_sign_ups"), context.fields.is_ticked("allows_new_games"));
    let class = lookup::requested_class(context)?;
    ensure_valid(class.owner.is_none(), text!("error-quick-class-unlisted"))?;
    context.db.execute_cached(
        "UPDATE switches SET allows_sign_ups = ?, allows_new_games = ?, quick_class = ?",
        (sign_ups, new_games, class.id),
    )?;
    context.after_commit(|context| context.state.reload_switches(context.db));
    let [sign_ups, new_games] = [sign_ups, new_games].map(|is_on| if is_on { "on" } else { "off" });
    let detail = format!("sign-ups {sign_ups}, new tables {new_games}, quick match {}", class.name);
    audit_and_redirect(context, "set the switches", &detail, text!("notice-switches-set"))
}

fn announce_everywhere(context: &RequestContext, text: &str) -> Result<()> {
    messages::send(context.db, None, None, text)?;
    let text = text.to_owned();
    context.after_commit(move |context| {
        context.state.tables.for_each_room(|_, room| room.announce(&text));
        Ok(())
    });
    Ok(())
}

pub fn broadcast_message(context: &mut RequestContext) -> Result<Reply> {
    let text = context.fields.single_line("message", 1..=ChatMessage::MAX_CHARS)?;
    announce_everywhere(context, &text)?;
    audit_and_redirect(context, "broadcast", &text, text!("notice-broadcast"))
}

pub fn apply_table_action(context: &mut RequestContext) -> Result<Reply> {
    let (tables, action) = (&context.state.tables, context.fields.text("action"));
    let LiveTable { code, summary, .. } =
        LiveTable::find(tables, context.fields.text("table")).ok_or_else(|| AppError::not_found("table"))?;
    let description = match action {
        "pause" => {
            ensure_valid(summary.round.is_some(), text!("error-no-game-on")).map(|()| "paused a table")?
        }
        "resume" => "resumed a table",
        "end" => ensure_valid(
            !tables.tables_with_unrecorded_results().contains(&code),
            text!("error-result-unrecorded"),
        )
        .map(|()| "ended a table")?,
        _ => return Err(AppError::bad_request(text!("error-table-action"))),
    };
    let (ends, holds) = (action == "end", action == "pause");
    context.after_commit(move |context| {
        if ends {
            context.state.tables.close(code);
        } else {
            context.state.tables.with_room(code, |room| room.set_admin_pause(holds));
        }
        Ok(())
    });
    audit_and_redirect(context, description, &code.to_string(), text!("notice-done"))
}

pub fn set_draining(context: &mut RequestContext) -> Result<Reply> {
    let drains = !context.fields.is_ticked("cancel");
    announce_everywhere(
        context,
        if drains {
            "The server will stop when the games in progress are over."
        } else {
            "The server stays up after all."
        },
    )?;
    context.after_commit(move |context| {
        context.state.set_draining(drains);
        Ok(())
    });
    audit_and_redirect(context, if drains { "began to drain" } else { "called off the drain" }, "", None)
}

pub fn start_backup(context: &mut RequestContext) -> Result<Reply> {
    admin_jobs::start_in_background(
        context.state,
        context.require_account()?.id,
        text!("job-backup"),
        |state| backups::create_backup(state, "").map(|name| text!("job-saved", name = name)),
    )?;
    Reply::redirect("admin#database", None)
}

pub fn start_restore(context: &mut RequestContext) -> Result<Reply> {
    let name = context.fields.text("backup").to_owned();
    let path = backups::find_backup_path(context.state, &name)?;
    ensure_valid(context.fields.is_ticked("is_sure"), text!("error-not-sure"))?;
    admin_jobs::start_in_background(
        context.state,
        context.require_account()?.id,
        text!("job-restore"),
        move |state| {
            restore::restore_backup(state, &path)
                .map(|replaced| text!("job-restored", name = name, replaced = replaced))
        },
    )?;
    Reply::redirect("admin#database", None)
}

pub fn discard_backup(context: &mut RequestContext) -> Result<Reply> {
    let name = context.fields.text("backup");
    let path = backups::find_backup_path(context.state, name)?;
    ensure_valid(context.fields.is_ticked("is_sure"), text!("error-not-sure"))?;
    context.state.admin_jobs.check_no_job_running()?;
    // The file is removed before the commit, because on a full disk that is what makes room for the audit entry.
    std::fs::remove_file(path)?;
    audit_and_redirect(context, "discarded a backup", name, text!("notice-backup-discarded"))
}

pub fn start_score_rebuild(context: &mut RequestContext) -> Result<Reply> {
    admin_jobs::start_in_background(
        context.state,
        context.require_account()?.id,
        text!("job-rebuild"),
        |state| {
            let _scoring = state.scoring_lock.lock();
            let (games, corrected) =
                standings::rebuild_from_all_games(&*state.pool.get()?, &*state.pool.get()?)?;
            Ok(text!("job-rebuilt", games = games, corrected = corrected))
        },
    )?;
    Reply::redirect("admin#database", None)
}
