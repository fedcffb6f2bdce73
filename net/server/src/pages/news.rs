//! Shows, posts and withdraws the administrators' news.

use crate::clock::unix_seconds_now;
use crate::database::ConnectionExt;
use crate::error::{AppError, Result};
use crate::model::audit;
use crate::model::news::{self, NewsItem};
use crate::web::{Reply, RequestContext};

const PAGE_SIZE: usize = 20;

pub fn show_news_page(context: &mut RequestContext) -> Result<Reply> {
    let news = news::latest_items(context.db, PAGE_SIZE, context.page_cursor()?)?;
    page!(context, "news.html", text!("news"), {
        older: Option<i64> = news.get(PAGE_SIZE - 1).map(|item| item.id),
        news: Vec<NewsItem> = news,
    })
}

pub fn post_news_item(context: &mut RequestContext) -> Result<Reply> {
    let (headline, text) =
        (context.fields.single_line("headline", 1..=100)?, context.fields.multi_line("text", 1..=4000)?);
    context.db.execute_cached(
        "INSERT INTO news (headline, text, posted_at) VALUES (?, ?, ?)",
        (&headline, text, unix_seconds_now()),
    )?;
    audit::record_action(context.db, context.account_id(), "posted news", None, &headline)?;
    Reply::redirect("news", text!("notice-news-posted"))
}

pub fn withdraw_news_item(context: &mut RequestContext) -> Result<Reply> {
    let gone = context.db.query_column::<String>(
        "DELETE FROM news WHERE id = ? RETURNING headline",
        [context.fields.id("item")?],
    )?;
    audit::record_action(
        context.db,
        context.account_id(),
        "withdrew news",
        None,
        gone.first().ok_or_else(|| AppError::not_found("item"))?,
    )?;
    Reply::redirect("news", text!("notice-news-withdrawn"))
}
