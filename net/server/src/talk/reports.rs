//! Reporting a player, and what moderators do about it.

use faracre_transport::community::Listed;
use serde::Serialize;

use crate::accounts::{Account, DEPARTED};
use crate::admin::{audit, moderation};
use crate::community::now;
use crate::database::Queries;
use crate::lobby::{Listing, Table};
use crate::problem::{Problem, Result, require};
use crate::web::{Reply, Visit};

row! {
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
struct Case {
    #[serde(flatten)]
    report: Report,
    /// The accused's tables that have titles now.
    tables: Vec<Listed>,
}

const OPEN: &str = "SELECT reports.*, (SELECT name FROM accounts WHERE id = reporter) AS reporters_name,
    (SELECT name FROM accounts WHERE id = accused) AS accuseds_name FROM reports WHERE outcome IS NULL";

/// The server gathers the evidence itself, from what the reporter could see, so none can be made up.
pub fn file(visit: &mut Visit) -> Result<Reply> {
    let (db, you, accused) =
        (visit.db, visit.you()?.id, Account::find(visit.db, visit.fields.id("player")?)?);
    let reason = visit.fields.line("reason", 1..=500)?;
    require(you != accused.id, "You can't report yourself.")?;
    visit.community.limits.reports.spend(you)?;
    let profile =
        [("Name", &accused.name), ("Motto", &accused.motto), ("Victory line", &accused.victory_line)];
    let mut evidence: Vec<String> = profile
        .iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|(label, text)| format!("{label}: {text}"))
        .collect();
    evidence.extend(db.values::<String>(
        "SELECT iif(recipient IS NULL, 'Lobby: ', 'Whisper: ') || text FROM messages
         WHERE sender = ? AND (recipient IS NULL OR recipient = ?) ORDER BY id DESC LIMIT 10",
        (accused.id, you),
    )?);
    let mut overheard = Vec::new();
    let mut titles = Vec::new();
    visit.community.tables.each_room(|_, room| {
        overheard.extend(room.overheard(accused.id, you));
        if room.terms().is_listed || room.has_seen(you) {
            titles.extend(Some(Listing::of(room.terms())).filter(|listing| listing.has_words_of(accused.id)));
        }
    });
    evidence.extend(titles.iter().take(10).map(|listing| format!("Table title: {}", listing.title)));
    evidence.extend(overheard.iter().rev().take(10).map(|text| format!("At a table: {text}")));
    let is_new = db.run(
        "INSERT OR IGNORE INTO reports (reporter, accused, reason, evidence, made_at) VALUES (?, ?, ?, ?, ?)",
        (you, accused.id, reason, evidence.join("\n"), now()),
    )?;
    require(is_new, "Your last report of this player is still waiting for a moderator.")?;
    Reply::go(format!("players/{}", accused.id), "Thank you. A moderator will look at it.")
}

pub fn list(visit: &mut Visit) -> Result<Reply> {
    let tables = Table::survey(&visit.community.tables, |_| true);
    let case = |mut report: Report| {
        for name in [&mut report.reporters_name, &mut report.accuseds_name] {
            name.get_or_insert_with(|| DEPARTED.into());
        }
        let titled = tables.iter().filter(|table| table.listing.has_words_of(report.accused));
        Case { tables: titled.take(10).map(Table::listed).collect(), report }
    };
    page!(visit, "moderation.html", "Reports", {
        reports: Vec<Case> = visit.db.all(&format!("{OPEN} ORDER BY id LIMIT 50"), [])?.into_iter().map(case).collect(),
    })
}

pub fn settle(visit: &mut Visit) -> Result<Reply> {
    let (db, you, action) = (visit.db, visit.you()?, visit.fields.text("action"));
    let report: Option<Report> = db.one(&format!("{OPEN} AND id = ?"), [visit.fields.id("report")?])?;
    let report = report.ok_or_else(|| Problem::missing("open report"))?;
    let answer = if action == "dismiss" {
        crate::problem::permit(
            you.is_owner || report.accused != you.id,
            "A report about you is for another moderator.",
        )?;
        audit::note(db, Some(you.id), "dismissed a report of", Some(report.accused), &report.reason)?;
        "took no action"
    } else if report.accuseds_name.is_none() {
        audit::note(db, Some(you.id), "upheld a report of", Some(report.accused), &report.reason)?;
        "the player has deleted their account"
    } else {
        moderation::apply(visit, &Account::find(db, report.accused)?, action, &report.reason)?;
        "acted on it"
    };
    db.run("UPDATE reports SET outcome = ? WHERE id = ?", (action, report.id))?;
    // It held a deleted account's words only for as long as it was open.
    if report.accuseds_name.is_none() || report.reporters_name.is_none() {
        db.run("DELETE FROM reports WHERE id = ?", [report.id])?;
        visit.once_written(|visit| crate::database::empty_log(visit.db));
    }
    // With no name, which would outlive its account.
    let thanks = format!("A moderator has read your report, and {answer}.");
    super::send(db, None, Some(report.reporter), &thanks)?;
    Reply::go("moderation", "The report is settled.")
}
