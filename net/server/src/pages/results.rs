//! Shows finished games and serves their replays.

use faracre_record::GameFile;
use faracre_transport::community::Scorecard;

use crate::database::ConnectionExt;
use crate::error::{AppError, Result};
use crate::model::accounts::Account;
use crate::model::results::{self, GameSummary, StoredResult};
use crate::web::{Reply, RequestContext};

pub fn show_finished_games(context: &mut RequestContext) -> Result<Reply> {
    let db = context.db;
    let sql = "SELECT * FROM results INDEXED BY latest WHERE is_public AND id < ? ORDER BY id DESC LIMIT ?";
    let games =
        results::load_summaries(db, db.query_all(sql, (context.page_cursor()?, results::PAGE_SIZE as i64))?)?;
    let sql = "SELECT * FROM results WHERE id IN (SELECT result FROM seats WHERE guest = ?) ORDER BY id DESC LIMIT 5";
    page!(context, "games.html", text!("games-title"), {
        older: Option<i64> = results::next_page_cursor(&games),
        games: Vec<GameSummary> = games,
        as_a_guest: Vec<GameSummary> = results::load_summaries(db, db.query_all(sql, [context.caller.visitor_id().filter(|_| !context.is_signed_in())])?)?,
    })
}

/// Anybody who knows a private game's hash may see its page.
fn requested_game(context: &RequestContext) -> Result<StoredResult> {
    let found =
        context.db.query_optional("SELECT * FROM results WHERE hash = ?", [context.fields.text("game")])?;
    let text = text!("error-game-unrecorded");
    found.ok_or_else(|| AppError::new(axum::http::StatusCode::NOT_FOUND, text))
}

pub fn show_result_page(context: &mut RequestContext) -> Result<Reply> {
    let game = requested_game(context)?;
    let picture = if game.ending == "ship" { game.colony_rating.to_string() } else { game.ending.clone() };
    let card = results::load_scorecard(context.db, game)?;
    let winner = card.seats.iter().find(|seat| seat.place == 1).and_then(|seat| seat.account);
    let winner = winner.map(|id| Account::find(context.db, id)).transpose()?;
    let victory_line =
        winner.filter(|winner| !winner.is_muted() && !winner.is_banned).map(|winner| winner.victory_line);
    page!(context, "result.html", text!("result-title", class = display::class_name(&card)), {
        #[serde(flatten)]
        card: Scorecard = card,
        victory_line: String = victory_line.unwrap_or_default(),
        #[serde(skip)]
        picture: String = picture,
    })
}

pub fn download_replay(context: &mut RequestContext) -> Result<Reply> {
    let game = requested_game(context)?;
    let kept = context.db.query_column::<Vec<u8>>("SELECT file FROM replays WHERE result = ?", [game.id])?;
    let mut file = GameFile::from_bytes(kept.first().ok_or_else(|| AppError::not_found("replay"))?)
        .map_err(AppError::internal)?;
    let card = results::load_scorecard(context.db, game)?;
    file.game.setup.settlers.iter_mut().zip(card.seats).for_each(|(settler, seat)| settler.name = seat.name);
    let name = format!("far-acre-{}.faracre", card.hash);
    Ok(Reply::Download { name, content_type: "application/octet-stream", bytes: file.to_bytes() })
}
