//! The top lists, and each class's records.

use serde::Serialize;

use super::cards::{self, Line};
use crate::accounts::StoredSpecies;
use crate::database::Queries;
use crate::lobby::classes::Class;
use crate::problem::{Problem, Result};
use crate::scores::Standing;
use crate::web::{Reply, Visit};

/// Each list's key, name and meaning.
pub const LISTS: [(&str, &str, &str); 5] = [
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

row! {
    struct Ranked {
        id: i64,
        name: String,
        species: StoredSpecies,
        colour: u8,
        figure: f64,
        games: u32,
    }
}

#[derive(Serialize)]
struct Placed {
    #[serde(flatten)]
    player: Ranked,
    place: usize,
    #[serde(skip)]
    shown: String,
}

fn place(list: &str, players: Vec<Ranked>) -> Vec<Placed> {
    let shown = |player: &Ranked| match list {
        "duel" => player.figure.to_string(),
        "points" => crate::text::fine_figure(player.figure),
        _ => crate::text::figure(player.figure),
    };
    let places = crate::text::places(players.iter().map(shown));
    players
        .into_iter()
        .zip(places)
        .map(|(player, place)| Placed { shown: shown(&player), player, place })
        .collect()
}

pub fn show(visit: &mut Visit) -> Result<Reply> {
    let (db, key) = (visit.db, visit.fields.text("list"));
    let &(key, name, meaning) =
        LISTS.iter().find(|list| list.0 == key).ok_or_else(|| Problem::missing("list"))?;
    let duels =
        "(SELECT count(*) FROM seats INDEXED BY duels WHERE seats.account = id AND duel_before IS NOT NULL)";
    let (column, games, condition) =
        if key == "duel" { ("duel_rank", duels, "duelled_at IS NOT NULL") } else { (key, "games", "TRUE") };
    let (mut players, mut colonies) = (Vec::new(), Vec::new());
    if key == "colony" {
        let sql = "SELECT * FROM results WHERE class IS NOT NULL AND is_public ORDER BY colony DESC LIMIT 50";
        colonies = cards::lines(db, db.all(sql, [])?)?;
    } else {
        players = db.all(
            &format!(
                "SELECT id, name, species, colour, {column} AS figure, {games} AS games FROM standings CROSS JOIN accounts ON id = account
                 WHERE {condition} AND name IS NOT NULL AND NOT is_banned ORDER BY {column} DESC LIMIT 100"
            ),
            [],
        )?;
    }
    page!(visit, "top.html", name, {
        list: &'static str = key,
        meaning: &'static str = meaning,
        players: Vec<Placed> = place(key, players),
        colonies: Vec<Line> = colonies,
        provisional_games: u32 = Standing::PROVISIONAL_GAMES,
    })
}

row! {
    struct Best {
        hash: String,
        sum: i64,
        name: Option<String>,
    }
}

#[derive(Serialize)]
struct Records {
    class: String,
    score: Option<Best>,
    colony: Option<Best>,
}

pub fn records(visit: &mut Visit) -> Result<Reply> {
    let db = visit.db;
    let records = |class: Class| {
        let score = "SELECT hash, score AS sum, coalesce(accounts.name, seats.name || ' (a guest)') AS name FROM seats INDEXED BY record_scores
            JOIN results ON results.id = result LEFT JOIN accounts ON accounts.id = account
            WHERE seats.class = ? AND NOT has_abandoned ORDER BY score DESC LIMIT 1";
        let colony = "SELECT hash, colony AS sum, NULL AS name FROM results WHERE class = ? AND is_public ORDER BY colony DESC LIMIT 1";
        Ok(Records {
            class: class.name,
            score: db.one(score, [class.id])?,
            colony: db.one(colony, [class.id])?,
        })
    };
    page!(visit, "records.html", "Records", {
        records: Vec<Records> = Class::offered(db, None)?.into_iter().map(records).collect::<Result<_>>()?,
    })
}
