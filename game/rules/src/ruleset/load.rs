//! Reads and writes the text of a rule file. Nothing here opens a file, since the text may come from a stranger.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;
use toml::de::{DeTable, DeValue};
use toml::{Spanned, Table, Value};

use super::attachment::Attachment;
use super::mission::Mission;
use super::overlay::{entry, entry_mut, expand_per_seat_keys, overlay};
use super::problem::{KeyError, Problem};
use super::scaling::GameSize;
use super::sections::Rules;
use crate::grid::Grid;
use crate::seat::SeatCount;

const STANDARD: &str = "standard";
pub(super) const STANDARD_PRESET_TEXT: &str = include_str!("../../../../assets/rules/standard.toml");
const PRESETS: [(&str, &str); 11] = [
    ("beginner", include_str!("../../../../assets/rules/beginner.toml")),
    (STANDARD, STANDARD_PRESET_TEXT),
    ("tournament", include_str!("../../../../assets/rules/tournament.toml")),
    ("quick", include_str!("../../../../assets/rules/quick.toml")),
    ("fair", include_str!("../../../../assets/rules/fair.toml")),
    ("living", include_str!("../../../../assets/rules/living.toml")),
    ("heirs", include_str!("../../../../assets/rules/heirs.toml")),
    ("blitz", include_str!("../../../../assets/rules/blitz.toml")),
    ("wild", include_str!("../../../../assets/rules/wild.toml")),
    ("coop", include_str!("../../../../assets/rules/coop.toml")),
    ("1983", include_str!("../../../../assets/rules/1983.toml")),
];

/// These characters break a line but are hard to see, and TOML's errors don't name them. Each comes with advice.
const TROUBLESOME_CHARACTERS: [(&[char], &str); 4] = [
    (&['\0'], "save the file as UTF-8"),
    (&['“', '”', '„', '‘', '’'], "use straight quotes, not curly ones"),
    (&['\u{a0}', '\u{202f}'], "the line has a no-break space"),
    (&['\\'], "write a path with /"),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("there is no preset called {0:?}; the presets are {names}", names = Rules::ALL_PRESETS.join(", "))]
    UnknownPreset(String),
    #[error("a rule file has at most {} bytes", Rules::MAX_FILE_BYTES)]
    TooLong,
    #[error("line {line}: {problem}")]
    AtLine { line: usize, problem: String },
    #[error("{0}")]
    Invalid(String),
}

impl Rules {
    /// The presets that the menus offer side by side.
    pub const PRESETS: [&str; 4] = [PRESETS[0].0, PRESETS[1].0, PRESETS[2].0, PRESETS[3].0];
    pub const ALL_PRESETS: [&str; PRESETS.len()] = {
        let (mut names, mut index) = ([""; PRESETS.len()], 0);
        while index < names.len() {
            names[index] = PRESETS[index].0;
            index += 1;
        }
        names
    };
    pub const MAX_FILE_BYTES: usize = 64 * 1024;

    pub fn preset(name: &str) -> Result<Self, RulesError> {
        Self::from_table(preset_table(name)?)
    }

    /// Reads a rule file. A missing key takes its value from the preset named by `extends`, or else from `standard`.
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        RuleFile::parse(text)?.apply_over(None)
    }

    /// Writes every key, so that the text keeps its meaning if the presets change. The exceptions are `seats` when
    /// it is 4, and a map size that follows from the seats.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("rules are plain tables")
    }

    /// Leaves out the mission, which is inherited whole and not key by key.
    pub(super) fn to_table(&self) -> Table {
        Table::try_from(Self { mission: None, ..self.clone() }).expect("rules are plain tables")
    }

    /// Unlike [`Self::to_table`], this always holds `seats`, `planet.rows` and `planet.columns`.
    pub(super) fn to_table_with_size(&self) -> Table {
        let mut rules = self.clone();
        (rules.planet.rows, rules.planet.columns) = (Some(self.grid().rows()), Some(self.grid().columns()));
        let mut table = rules.to_table();
        table.insert("seats".into(), u8::from(self.seats).into());
        table
    }

    pub(super) fn from_table(table: Table) -> Result<Self, RulesError> {
        let one_line =
            |error: toml::de::Error| error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        Self::deserialize(table).map_err(|error| RulesError::Invalid(one_line(error)))
    }

    /// Finds a value that is within its limits, but can't be used or doesn't fit with the other keys.
    fn find_contradiction(&self) -> Option<KeyError> {
        let (planet, wanted) = (&self.planet, self.grid());
        let drawings = [planet.map.grid(), planet.peak_mask.grid(), planet.deposit_mask.grid()];
        for (attachment, drawn) in Attachment::ALL.into_iter().zip(drawings) {
            if let Some(drawn) = drawn.filter(|&drawn| drawn != wanted) {
                return Some(
                    Problem::InheritedSize { drawn, wanted }.at(&format!("planet.{}", attachment.name())),
                );
            }
        }
        if let Some(mission) = &self.mission
            && let Some(error) =
                mission.find_contradiction(self.seats.get(), self.grid().plot_count(), self.rounds)
        {
            return Some(error);
        }
        let estates = planet.map.estates().len();
        let problems = [
            (
                "teams",
                ![0, self.seats.get()].contains(&self.teams.len()),
                "is inherited for another number of seats; give it again",
            ),
            (
                "teams",
                !self.cooperative && self.side_count() == 1,
                "has a single team, but a contest needs two; for everybody together, set cooperative = true",
            ),
            (
                "teams",
                self.cooperative && self.teams.iter().any(|&team| team != self.teams[0]),
                "can't divide a cooperative game",
            ),
            (
                "planet.map",
                ![0, self.seats.get()].contains(&estates),
                "needs one estate line for each seat, or none",
            ),
            (
                "colony.deck",
                self.colony.deck.counts().iter().all(|&cards| cards == 0),
                "needs at least one card",
            ),
            (
                "planet.mirrored",
                planet.mirrored && !wanted.has_equal_banks(),
                "needs an odd planet.columns, so that the banks are equally wide",
            ),
            ("spreads.one", self.spreads.one[0] == 0, "needs a first weight above 0"),
            ("spreads.two", self.spreads.two[0] == 0, "needs a first weight above 0"),
            (
                "planet.map",
                self.planet.map.grades().is_some() && !self.planet.known,
                "gives the Crystite, which every player could read; set planet.known = true, or leave the grades out",
            ),
        ];
        let (key, _, problem) = problems.into_iter().find(|&(_, is_so, _)| is_so)?;
        Some(Problem::Unusable(problem).at(key))
    }
}

/// The name of another file that a rule file refers to, and the line where it does so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileReference {
    pub name: String,
    pub line: usize,
}

/// A rule file that is parsed but not yet applied, so that a caller who trusts it can fetch the files it names.
pub struct RuleFile<'a> {
    text: &'a str,

    extends: Option<String>,
    pub(crate) mission: Option<Arc<Mission>>,
    given: Table,
}

impl<'a> RuleFile<'a> {
    pub fn parse(text: &'a str) -> Result<Self, RulesError> {
        if text.len() > Rules::MAX_FILE_BYTES {
            return Err(RulesError::TooLong);
        }
        let text = text.trim_start_matches('\u{feff}');

        let given = text.parse().map_err(|error| syntax_error(text, &error))?;
        let mut file = Self { text, extends: None, mission: None, given };
        let mission = file.take_entry("mission").map(Mission::from_section).transpose();
        file.mission = mission.map_err(|error| file.with_line_number(error))?.map(Arc::new);
        match file.take_entry("extends") {
            None => {}
            Some(Value::String(name)) => file.extends = Some(name.trim().into()),
            // One preset is named by a year, which people will write without quotes.
            Some(Value::Integer(year)) if preset_text(&year.to_string()).is_some() => {
                file.extends = Some(year.to_string())
            }
            Some(_) => {
                return Err(file.with_line_number(
                    Problem::Takes("a preset's name in quotes, or a file's").at("extends"),
                ));
            }
        }
        Ok(file)
    }

    fn take_entry(&mut self, name: &str) -> Option<Value> {
        let key = self.given.keys().find(|key| key.eq_ignore_ascii_case(name)).cloned()?;
        self.given.remove(&key)
    }

    /// Returns the file that this one extends, or `None` if it extends a preset.
    pub fn parent(&self) -> Option<FileReference> {
        let name = self.extends.clone().filter(|name| preset_text(name).is_none())?;
        Some(FileReference { name, line: self.line_number_of_key("extends") })
    }

    pub fn attached_file(&self, attachment: Attachment) -> Option<FileReference> {
        let planet = entry(&self.given, "planet")?.as_table()?;
        let name =
            entry(planet, attachment.name())?.as_str().filter(|name| Attachment::is_file_name(name))?;
        Some(FileReference {
            name: name.trim().into(),
            line: self.line_number_of_key(&format!("planet.{}", attachment.name())),
        })
    }

    /// Replaces the name of a map or mask file with that file's rows.
    pub fn attach(&mut self, attachment: Attachment, rows: String) {
        let planet = entry_mut(&mut self.given, "planet").and_then(Value::as_table_mut);
        if let Some(value) = planet.and_then(|planet| entry_mut(planet, attachment.name())) {
            *value = Value::String(rows);
        }
    }

    /// Applies this file's keys to `parent`, or if there is none, to the preset that the file extends.
    pub fn apply_over(&self, parent: Option<&Rules>) -> Result<Rules, RulesError> {
        let mission = self.mission.clone().or_else(|| parent?.mission.clone());
        let rules = Rules { mission, ..Rules::from_table(self.overlaid_table(parent)?)? };
        rules.find_contradiction().map_or(Ok(rules), |problem| Err(self.with_line_number(problem)))
    }

    /// Returns the size that the map will have, so that a picture can be scaled to it before it is attached.
    pub fn grid(&self, parent: Option<&Rules>) -> Result<Grid, RulesError> {
        let size = GameSize::after_overlay(&self.inherited_table(parent)?, &self.given);
        Ok(size.map_err(|error| self.with_line_number(error))?.grid)
    }

    fn inherited_table(&self, parent: Option<&Rules>) -> Result<Table, RulesError> {
        match parent {
            Some(rules) => Ok(rules.to_table()),
            None => preset_table(self.extends.as_deref().unwrap_or(STANDARD))
                .map_err(|error| self.error_at("extends", &error)),
        }
    }

    fn overlaid_table(&self, parent: Option<&Rules>) -> Result<Table, RulesError> {
        let mut table = self.inherited_table(parent)?;
        overlay(&mut table, self.given.clone()).map_err(|error| self.with_line_number(error))?;
        Ok(table)
    }

    fn line_number_of_key(&self, key: &str) -> usize {
        // The text is parsed again for its positions, which only an error or another file's name needs.
        let offset = DeTable::parse(self.text).map_or(0, |spans| byte_offset_of_key(spans.get_ref(), key));
        line_number_at_offset(self.text, offset)
    }

    fn with_line_number(&self, error: KeyError) -> RulesError {
        self.error_at(&error.key, &error)
    }

    fn error_at(&self, key: &str, error: &dyn std::error::Error) -> RulesError {
        let line = self.line_number_of_key(key);
        RulesError::AtLine {
            line,
            problem: format!("{error}{}", troublesome_character_advice(self.text, line)),
        }
    }
}

fn preset_text(name: &str) -> Option<(&'static str, &'static str)> {
    PRESETS.into_iter().find(|(preset, _)| preset.eq_ignore_ascii_case(name.trim()))
}

fn preset_table(name: &str) -> Result<Table, RulesError> {
    /// Every other rule set is laid over this one, so it is parsed only once.
    static STANDARD_TABLE: LazyLock<Table> = LazyLock::new(|| {
        let mut table = STANDARD_PRESET_TEXT.parse().expect("the classic rules are TOML");
        expand_per_seat_keys(&mut table, SeatCount::STANDARD)
            .expect("the classic rules hold no per-seat list");
        table
    });
    match preset_text(name) {
        Some((STANDARD, _)) => Ok(STANDARD_TABLE.clone()),
        Some((_, text)) => RuleFile::parse(text)?.overlaid_table(None),
        None => Err(RulesError::UnknownPreset(name.into())),
    }
}

/// Returns the byte offset at which a dotted key stands in the text.
fn byte_offset_of_key(table: &DeTable, key: &str) -> usize {
    let (first, rest) = key.split_once('.').unwrap_or((key, ""));
    let is_named = |name: &str| [first, key].iter().any(|wanted| wanted.eq_ignore_ascii_case(name));
    let entry = table.iter().find(|(name, _)| is_named(name.get_ref()));
    entry.map_or(0, |(name, value): (_, &Spanned<DeValue>)| match value.get_ref() {
        DeValue::Table(inner) if !rest.is_empty() => byte_offset_of_key(inner, rest).max(name.span().start),
        _ => name.span().start,
    })
}

fn syntax_error(text: &str, error: &toml::de::Error) -> RulesError {
    let line = line_number_at_offset(text, error.span().map_or(0, |span| span.start));
    let is_in_a_value = error
        .span()
        .and_then(|span| text.get(..span.start)?.rsplit('\n').next())
        .is_some_and(|before| before.contains('='));
    let usual = if is_in_a_value {
        "; names go in quotes, switches are true or false, and numbers have no commas"
    } else {
        ""
    };
    let advice = Some(troublesome_character_advice(text, line))
        .filter(|advice| !advice.is_empty())
        .unwrap_or(usual.into());
    RulesError::AtLine { line, problem: error.message().replace('\n', "; ") + &advice }
}

fn troublesome_character_advice(text: &str, line: usize) -> String {
    let written = text.split('\n').nth(line - 1).and_then(|row| row.split('#').next()).unwrap_or_default();
    let slip = TROUBLESOME_CHARACTERS.iter().find(|(marks, _)| written.contains(*marks));
    slip.map(|(_, advice)| format!("; {advice}")).unwrap_or_default()
}

fn line_number_at_offset(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
