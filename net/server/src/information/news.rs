//! The administrators' news.

use rusqlite::Connection;

use crate::admin::audit;
use crate::database::Queries;
use crate::problem::{Problem, Result};
use crate::web::{Reply, Visit};

const A_PAGE: usize = 20;

row! {
    pub struct Item {
        pub id: i64,
        pub headline: String,
        pub text: String,
        pub posted_at: i64,
    }
}

pub fn latest(db: &Connection, most: usize, before: i64) -> Result<Vec<Item>> {
    db.all("SELECT * FROM news WHERE id < ? ORDER BY id DESC LIMIT ?", (before, most as i64))
}

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let news = latest(visit.db, A_PAGE, crate::results::cards::before(visit)?)?;
    page!(visit, "news.html", "News", {
        older: Option<i64> = news.get(A_PAGE - 1).map(|item| item.id),
        news: Vec<Item> = news,
    })
}

pub fn post(visit: &mut Visit) -> Result<Reply> {
    let (headline, text) = (visit.fields.line("headline", 1..=100)?, visit.fields.prose("text", 1..=4000)?);
    visit.db.run(
        "INSERT INTO news (headline, text, posted_at) VALUES (?, ?, ?)",
        (&headline, text, crate::community::now()),
    )?;
    audit::note(visit.db, visit.your_id(), "posted news", None, &headline)?;
    Reply::go("news", "It is posted.")
}

pub fn withdraw(visit: &mut Visit) -> Result<Reply> {
    let gone = visit
        .db
        .values::<String>("DELETE FROM news WHERE id = ? RETURNING headline", [visit.fields.id("item")?])?;
    audit::note(
        visit.db,
        visit.your_id(),
        "withdrew news",
        None,
        gone.first().ok_or_else(|| Problem::missing("item"))?,
    )?;
    Reply::go("news", "It is withdrawn.")
}
