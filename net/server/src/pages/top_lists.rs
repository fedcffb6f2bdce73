//! Shows the top lists and each class's records.

use serde::Serialize;

use crate::database::ConnectionExt;
use crate::display;
use crate::error::{AppError, Result};
use crate::i18n::Text;
use crate::model::accounts::StoredSpecies;
use crate::model::classes::GameClass;
use crate::model::results::{self, GameSummary};
use crate::scores::Standing;
use crate::web::{Reply, RequestContext};

/// Each entry has a list's key, its name and its explanation.
pub fn top_lists() -> [(&'static str, Text, Text); 5] {
    [
        ("rating", text!("rating"), text!("top-rating-meaning")),
        ("career", text!("career"), text!("top-career-meaning")),
        ("duel", text!("duel-ladder"), text!("top-duel-meaning")),
        ("points", text!("points"), text!("top-points-meaning")),
        ("colony", text!("best-colony"), text!("top-colony-meaning")),
    ]
}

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
    shown: Text,
}

fn rank_players(list: &str, players: Vec<ScoreRow>) -> Vec<RankedPlayer> {
    let shown = |player: &ScoreRow| match list {
        "duel" => Text::Figure(player.figure.to_string()),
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
    let (key, name, meaning) =
        top_lists().into_iter().find(|list| list.0 == key).ok_or_else(|| AppError::not_found("list"))?;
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
        meaning: Text = meaning,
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
        #[serde(skip)]
        guests_name: Option<String>,
    }
}

impl RecordHolder {
    fn name_text(&self) -> Text {
        match (&self.guests_name, &self.name) {
            (Some(guest), _) => text!("records-guest", name = guest),
            (None, Some(name)) => Text::Verbatim(name.clone()),
            (None, None) => text!("deleted-account"),
        }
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
        let score = "SELECT hash, score AS sum, coalesce(accounts.name, seats.name || ' (a guest)') AS name,
            iif(accounts.name IS NULL, seats.name, NULL) AS guests_name FROM seats INDEXED BY record_scores
            JOIN results ON results.id = result LEFT JOIN accounts ON accounts.id = account
            WHERE seats.class = ? AND NOT has_abandoned ORDER BY score DESC LIMIT 1";
        let colony = "SELECT hash, colony AS sum, NULL AS name, NULL AS guests_name FROM results WHERE class = ? AND is_public ORDER BY colony DESC LIMIT 1";
        Ok(ClassBests {
            class: class.name,
            score: db.query_optional(score, [class.id])?,
            colony: db.query_optional(colony, [class.id])?,
        })
    };
    page!(context, "records.html", text!("records"), {
        records: Vec<ClassBests> = GameClass::available_to(db, None)?.into_iter().map(records).collect::<Result<_>>()?,
    })
}
