//! Game classes: named rule files in groups. The server's own are listed; an adept's are theirs.

use faracre_lockstep::protocol::Settings;
use rusqlite::Connection;

use super::Table;
use crate::accounts::Role;
use crate::admin::audit;
use crate::community::Community;
use crate::database::Queries;
use crate::problem::{Problem, Result, permit, require};
use crate::web::{Reply, Visit};

const MOST_LISTED: i64 = 100;
const MOST_OWN: i64 = 10;
/// As many as a server holds.
const MOST_GAMES: i64 = 2000;

row! {
    pub struct Class {
        pub id: i64,
        pub name: String,
        pub group: String,
        pub rules: String,
        pub speed: f64,
        /// At once.
        pub most_games: i64,
        pub owner: Option<i64>,
        #[serde(skip)]
        pub is_retired: bool,
    }
}

impl Class {
    pub fn find(db: &Connection, id: i64) -> Result<Self> {
        db.one("SELECT * FROM classes WHERE id = ?", [id])?.ok_or_else(|| Problem::missing("class"))
    }

    /// The listed ones by group, then this account's own.
    pub fn offered(db: &Connection, to: Option<i64>) -> Result<Vec<Self>> {
        db.all(
            r#"SELECT * FROM (SELECT * FROM classes WHERE owner IS NULL AND NOT is_retired
                UNION ALL SELECT * FROM classes WHERE owner = ? AND NOT is_retired)
               ORDER BY owner, min(id) OVER (PARTITION BY owner, "group"), id"#,
            [to],
        )
    }

    /// The one in the request's `class`.
    pub fn chosen(visit: &Visit) -> Result<Self> {
        let class = Self::find(visit.db, visit.fields.id("class")?)?;
        let is_offered = !class.is_retired && (class.owner.is_none() || class.owner == visit.your_id());
        Some(class).filter(|_| is_offered).ok_or_else(|| Problem::missing("class"))
    }

    /// Whether its cap leaves room for this many more games. Tables that only wait cost nothing, so they don't count.
    pub fn check_room(&self, community: &Community, games: usize) -> Result<()> {
        let is_of_class = |table: &&Table| table.listing.class.as_ref().is_some_and(|(id, _)| *id == self.id);
        let tables = Table::survey(&community.tables, |room| room.terms().is_public);
        let live = tables.iter().filter(is_of_class).filter(|table| table.summary.round.is_some()).count();
        let full = format!("That class has room for {} games at once, and {live} are on.", self.most_games);
        permit((live + games) as i64 <= self.most_games, full)
    }
}

pub fn show(visit: &mut Visit) -> Result<Reply> {
    page!(visit, "classes.html", "Game classes", {
        classes: Vec<Class> = Class::offered(visit.db, visit.your_id())?,
    })
}

pub fn create(visit: &mut Visit) -> Result<Reply> {
    let (db, fields, you) = (visit.db, &visit.fields, visit.you()?);
    let owner = Some(you.id).filter(|_| !fields.is_set("is_listed"));
    permit(owner.is_some() || visit.ranks(Role::Administrator), "Only an administrator lists a class.")?;
    crate::talk::check_voice(you)?;
    let most = if owner.is_some() { MOST_OWN } else { MOST_LISTED };
    let count: i64 = db.value("SELECT count(*) FROM classes WHERE owner IS ? AND NOT is_retired", [owner])?;
    require(count < most, format!("There may be {most} such classes. Retire one first."))?;
    let name = fields.line("name", 1..=32)?;
    let group = if owner.is_some() { "Your own".into() } else { fields.line("group", 1..=32)? };
    let is_taken = db.has("SELECT 1 FROM classes WHERE name = ? COLLATE NOCASE AND NOT is_retired AND (owner IS NULL OR owner = ?)", (&name, owner))?;
    require(!is_taken, "There is a class of that name already.")?;
    visit.community.tables.check_rules(fields.text("rules"), visit.client.address)?;
    let speed = fields.number("speed", *Settings::SPEEDS.start()..=visit.community.config.max_speed)?;
    let most_games = fields.number("most_games", 1..=MOST_GAMES)?.unwrap_or(100);
    // A comment is all that valid rules can hold of anybody's words.
    let rules: String = fields.text("rules").lines().map(crate::text::code).map(|line| line + "\n").collect();
    let id = db.atomically(|| {
        db.run(
            r#"INSERT INTO classes (name, "group", rules, speed, most_games, owner) VALUES (?, ?, ?, ?, ?, ?)"#,
            (&name, group, rules, speed.unwrap_or(1.0), most_games, owner),
        )?;
        let id = db.last_insert_rowid();
        if owner.is_none() {
            audit::note(db, Some(you.id), "listed a class", None, &name)?;
        }
        Ok(id)
    })?;
    Reply::go_with("classes", "The class is ready to play.", serde_json::json!({ "class": id }))
}

/// Its rules never change, so that its records stay comparable.
pub fn edit(visit: &mut Visit) -> Result<Reply> {
    let (db, you, class) = (visit.db, visit.you()?, Class::chosen(visit)?);
    permit(class.owner.is_some() || visit.ranks(Role::Administrator), Role::Administrator.who_may())?;
    let retires = visit.fields.is_set("retire");
    let is_quick = class.id == visit.community.switches().quick_class;
    require(!(retires && is_quick), "Quick match uses that class. Choose another for it first.")?;
    let most_games = visit.fields.number("cap", 1..=MOST_GAMES)?.unwrap_or(class.most_games);
    db.run(
        "UPDATE classes SET most_games = ?, is_retired = ? WHERE id = ?",
        (most_games, retires, class.id),
    )?;
    if class.owner.is_none() {
        let action =
            if retires { "retired a class".into() } else { format!("capped a class at {most_games} games") };
        audit::note(db, Some(you.id), &action, None, &class.name)?;
    }
    Reply::go("classes", if retires { "The class is retired." } else { "The cap is changed." })
}
