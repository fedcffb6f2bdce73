//! Finds game classes, which are named rule files. The server's own are listed, and an adept's are private.

use rusqlite::Connection;

use crate::database::ConnectionExt;
use crate::error::{AppError, Result};

sql_row! {
    pub struct GameClass {
        pub id: i64,
        pub name: String,
        pub group: String,
        pub rules: String,
        pub speed: f64,
        /// No more than this many games of the class may run at once.
        pub most_games: i64,
        pub owner: Option<i64>,
        #[serde(skip)]
        pub is_retired: bool,
    }
}

impl GameClass {
    pub fn can_be_rated(&self) -> bool {
        self.owner.is_none()
            && faracre_rules::Rules::from_toml(&self.rules).is_ok_and(|rules| !rules.cooperative)
    }

    pub fn find(db: &Connection, id: i64) -> Result<Self> {
        db.query_optional("SELECT * FROM classes WHERE id = ?", [id])?
            .ok_or_else(|| AppError::not_found("class"))
    }

    /// Returns the listed classes by group, followed by the account's own.
    pub fn available_to(db: &Connection, to: Option<i64>) -> Result<Vec<Self>> {
        db.query_all(
            r#"SELECT * FROM (SELECT * FROM classes WHERE owner IS NULL AND NOT is_retired
                UNION ALL SELECT * FROM classes WHERE owner = ? AND NOT is_retired)
               ORDER BY owner, min(id) OVER (PARTITION BY owner, "group"), id"#,
            [to],
        )
    }
}
