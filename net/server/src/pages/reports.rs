//! Takes reports of players, and lets moderators resolve them.

use faracre_transport::community::ListedTable;
use serde::Serialize;

use super::moderation;
use crate::clock::unix_seconds_now;
use crate::database::{self, ConnectionExt};
use crate::error::{AppError, Result, ensure_allowed, ensure_valid};
use crate::hosting::listing::TableListing;
use crate::hosting::live_table::LiveTable;
use crate::model::accounts::Account;
use crate::model::names::DELETED_ACCOUNT_NAME;
use crate::model::{audit, messages};
use crate::web::{Reply, RequestContext};

sql_row! {
    struct Report {
        id: i64,
        reporter: i64,
        reporters_name: Option<String>,
        accused: i64,
        accuseds_name: Option<String>,
        reason: String,
        evidence: String,
        made_at: i64,
    }
}

#[derive(Serialize)]
struct ReportWithTables {
    #[serde(flatten)]
    report: Report,
    /// These are the accused player's open tables that have titles written by them.
    tables: Vec<ListedTable>,
}

const SELECT_OPEN_REPORTS_SQL: &str =
    "SELECT reports.*, (SELECT name FROM accounts WHERE id = reporter) AS reporters_name,
    (SELECT name FROM accounts WHERE id = accused) AS accuseds_name FROM reports WHERE outcome IS NULL";

/// The server gathers the evidence itself, from what the reporter could see, so that none can be made up.
pub fn submit_report(context: &mut RequestContext) -> Result<Reply> {
    let (db, you, accused) =
        (context.db, context.require_account()?.id, Account::find(context.db, context.fields.id("player")?)?);
    let reason = context.fields.single_line("reason", 1..=500)?;
    ensure_valid(you != accused.id, text!("error-report-self"))?;
    context.state.limits.reports.spend(you)?;
    let profile =
        [("Name", &accused.name), ("Motto", &accused.motto), ("Victory line", &accused.victory_line)];
    let mut evidence: Vec<String> = profile
        .iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|(label, text)| format!("{label}: {text}"))
        .collect();
    evidence.extend(db.query_column::<String>(
        "SELECT iif(recipient IS NULL, 'Lobby: ', 'Whisper: ') || text FROM messages
         WHERE sender = ? AND (recipient IS NULL OR recipient = ?) ORDER BY id DESC LIMIT 10",
        (accused.id, you),
    )?);
    let mut overheard = Vec::new();
    let mut titles = Vec::new();
    context.state.tables.for_each_room(|_, room| {
        overheard.extend(room.chat_texts_seen_by(accused.id, you));
        if room.terms().is_listed || room.was_visited_by(you) {
            titles.extend(
                Some(TableListing::from_terms(room.terms()))
                    .filter(|listing| listing.has_title_written_by(accused.id)),
            );
        }
    });
    evidence.extend(titles.iter().take(10).map(|listing| format!("Table title: {}", listing.title)));
    evidence.extend(overheard.iter().rev().take(10).map(|text| format!("At a table: {text}")));
    let is_new = db.execute_cached(
        "INSERT OR IGNORE INTO reports (reporter, accused, reason, evidence, made_at) VALUES (?, ?, ?, ?, ?)",
        (you, accused.id, reason, evidence.join("\n"), unix_seconds_now()),
    )?;
    ensure_valid(is_new, text!("error-report-waiting"))?;
    Reply::redirect(format!("players/{}", accused.id), text!("notice-reported"))
}

pub fn show_open_reports(context: &mut RequestContext) -> Result<Reply> {
    let tables = LiveTable::all_matching(&context.state.tables, |_| true);
    let with_tables = |mut report: Report| {
        for name in [&mut report.reporters_name, &mut report.accuseds_name] {
            name.get_or_insert_with(|| DELETED_ACCOUNT_NAME.into());
        }
        let titled = tables.iter().filter(|table| table.listing.has_title_written_by(report.accused));
        ReportWithTables {
            tables: titled.take(10).map(|table| table.to_lobby_entry(context.language_of_values())).collect(),
            report,
        }
    };
    page!(context, "moderation.html", text!("reports"), {
        reports: Vec<ReportWithTables> = context.db.query_all(&format!("{SELECT_OPEN_REPORTS_SQL} ORDER BY id LIMIT 50"), [])?.into_iter().map(with_tables).collect(),
    })
}

pub fn resolve_report(context: &mut RequestContext) -> Result<Reply> {
    let (db, you, action) = (context.db, context.require_account()?, context.fields.text("action"));
    let report: Option<Report> =
        db.query_optional(&format!("{SELECT_OPEN_REPORTS_SQL} AND id = ?"), [context.fields.id("report")?])?;
    let report = report.ok_or_else(|| AppError::not_found("open-report"))?;
    let answer = if action == "dismiss" {
        ensure_allowed(you.is_owner || report.accused != you.id, text!("error-report-about-you"))?;
        audit::record_action(
            db,
            Some(you.id),
            "dismissed a report of",
            Some(report.accused),
            &report.reason,
        )?;
        "took no action"
    } else if report.accuseds_name.is_none() {
        audit::record_action(db, Some(you.id), "upheld a report of", Some(report.accused), &report.reason)?;
        "the player has deleted their account"
    } else {
        moderation::apply_sanction(context, &Account::find(db, report.accused)?, action, &report.reason)?;
        "acted on it"
    };
    db.execute_cached("UPDATE reports SET outcome = ? WHERE id = ?", (action, report.id))?;
    // A report may keep a deleted account's words only while it is open.
    if report.accuseds_name.is_none() || report.reporters_name.is_none() {
        db.execute_cached("DELETE FROM reports WHERE id = ?", [report.id])?;
        context.after_commit(|context| database::truncate_wal(context.db));
    }
    // The message names nobody, because it would keep the name after that account is deleted.
    let thanks = format!("A moderator has read your report, and {answer}.");
    messages::send(db, None, Some(report.reporter), &thanks)?;
    Reply::redirect("moderation", text!("notice-report-settled"))
}
