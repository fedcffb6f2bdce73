//! Reads the administrators' news.

use rusqlite::Connection;

use crate::database::ConnectionExt;
use crate::error::Result;

sql_row! {
    pub struct NewsItem {
        pub id: i64,
        pub headline: String,
        pub text: String,
        pub posted_at: i64,
    }
}

pub fn latest_items(db: &Connection, most: usize, before: i64) -> Result<Vec<NewsItem>> {
    db.query_all("SELECT * FROM news WHERE id < ? ORDER BY id DESC LIMIT ?", (before, most as i64))
}
