//! Shows the top lists and each class's records.

use serde::Serialize;

use crate::database::ConnectionExt;
use crate::display;
use crate::error::{AppError, Result};
use crate::model::accounts::StoredSpecies;
use crate::model::classes::GameClass;
use crate::model::results::{self, GameSummary};
use crate::scores::Standing;
use crate::web::{Reply, RequestContext};

/// Each entry has a list's key, its name and its explanation.
pub const TOP_LISTS: [(&str, &str, &str); 5] = [
    ("rating", "Rating", "How strong the server is sure that a player is. It is provisional for ten games."),
    (
        "career",
        "Career",
        "It grows with play, most for beating those above you. 30 makes an apprentice, and 100 an adept.",
    ),
    ("duel", "Duel ladder", "For games of exactly two people. Everybody starts at 500."),
    ("points", "Points", "One for a win, a half for each rival beaten, and a half off for each lost to."),
    ("colony", "Best colony", "The richest colonies, in public games of the listed classes."),
];

sql_row! {
    struct ScoreRow {
        id: i64,
        name: String,
        species: StoredSpecies,
        colour: u8,
        figure: f64,
        games: u32,
    }
}

#[derive(Serialize)]
struct RankedPlayer {
    #[serde(flatten)]
    player: ScoreRow,
    place: usize,
    #[serde(skip)]
    shown: String,
}

fn rank_players(list: &str, players: Vec<ScoreRow>) -> Vec<RankedPlayer> {
    let shown = |player: &ScoreRow| match list {
        "duel" => player.figure.to_string(),
        "points" => display::format_two_decimals(player.figure),
        _ => display::format_one_decimal(player.figure),
    };
    let places = display::places_with_ties(players.iter().map(shown));
    players
        .into_iter()
        .zip(places)
        .map(|(player, place)| RankedPlayer { shown: shown(&player), player, place })
        .collect()
}

pub fn show_top_list_page(context: &mut RequestContext) -> Result<Reply> {
    let (db, key) = (context.db, context.fields.text("list"));
    let &(key, name, meaning) =
        TOP_LISTS.iter().find(|list| list.0 == key).ok_or_else(|| AppError::not_found("list"))?;
    let duels =
        "(SELECT count(*) FROM seats INDEXED BY duels WHERE seats.account = id AND duel_before IS NOT NULL)";
    let (column, games, condition) =
        if key == "duel" { ("duel_rank", duels, "duelled_at IS NOT NULL") } else { (key, "games", "TRUE") };
    let (mut players, mut colonies) = (Vec::new(), Vec::new());
    if key == "colony" {
        let sql = "SELECT * FROM results WHERE class IS NOT NULL AND is_public ORDER BY colony DESC LIMIT 50";
        colonies = results::load_summaries(db, db.query_all(sql, [])?)?;
    } else {
        players = db.query_all(
            &format!(
                "SELECT id, name, species, colour, {column} AS figure, {games} AS games FROM standings CROSS JOIN accounts ON id = account
                 WHERE {condition} AND name IS NOT NULL AND NOT is_banned ORDER BY {column} DESC LIMIT 100"
            ),
            [],
        )?;
    }
    page!(context, "top.html", name, {
        list: &'static str = key,
        meaning: &'static str = meaning,
        players: Vec<RankedPlayer> = rank_players(key, players),
        colonies: Vec<GameSummary> = colonies,
        provisional_games: u32 = Standing::GAMES_WHILE_PROVISIONAL,
    })
}

sql_row! {
    struct RecordHolder {
        hash: String,
        sum: i64,
        name: Option<String>,
    }
}

#[derive(Serialize)]
struct ClassBests {
    class: String,
    score: Option<RecordHolder>,
    colony: Option<RecordHolder>,
}

pub fn show_records_page(context: &mut RequestContext) -> Result<Reply> {
    let db = context.db;
    let records = |class: GameClass| {
        let score = "SELECT hash, score AS sum, coalesce(accounts.name, seats.name || ' (a guest)') AS name FROM seats INDEXED BY record_scores
            JOIN results ON results.id = result LEFT JOIN accounts ON accounts.id = account
            WHERE seats.class = ? AND NOT has_abandoned ORDER BY score DESC LIMIT 1";
        let colony = "SELECT hash, colony AS sum, NULL AS name FROM results WHERE class = ? AND is_public ORDER BY colony DESC LIMIT 1";
        Ok(ClassBests {
            class: class.name,
            score: db.query_optional(score, [class.id])?,
            colony: db.query_optional(colony, [class.id])?,
        })
    };
    page!(context, "records.html", "Records", {
        records: Vec<ClassBests> = GameClass::available_to(db, None)?.into_iter().map(records).collect::<Result<_>>()?,
    })
}
