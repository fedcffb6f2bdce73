//! Reads a rule file: its keys are laid over the preset that it extends, and checked on the way.

use serde::Deserialize;
use toml::de::{DeTable, DeValue};
use toml::{Spanned, Table, Value};

use super::Rules;
use super::limits::{ASCENDING, NAMES, range_of};

const CLASSIC: &str = "standard";
const PRESETS: [(&str, &str); 4] = [
    ("beginner", include_str!("../../../../assets/rules/beginner.toml")),
    (CLASSIC, include_str!("../../../../assets/rules/standard.toml")),
    ("tournament", include_str!("../../../../assets/rules/tournament.toml")),
    ("quick", include_str!("../../../../assets/rules/quick.toml")),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("there is no preset called {0:?}; the presets are {names}", names = Rules::PRESETS.join(", "))]
    UnknownPreset(String),
    #[error("a rule file has at most {} bytes", Rules::LONGEST_FILE)]
    TooLong,
    #[error("line {line}: {problem}")]
    AtLine { line: usize, problem: String },
    #[error("{0}")]
    Invalid(String),
}

impl Rules {
    pub const PRESETS: [&str; 4] = [PRESETS[0].0, PRESETS[1].0, PRESETS[2].0, PRESETS[3].0];
    pub const LONGEST_FILE: usize = 64 * 1024;

    pub fn preset(name: &str) -> Result<Self, RulesError> {
        Self::from_table(preset_table(name)?)
    }

    /// A missing key has the value of the preset named by `extends`, or else the classic one.
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        if text.len() > Self::LONGEST_FILE {
            return Err(RulesError::TooLong);
        }
        Self::from_table(extended(text.trim_start_matches('\u{feff}'))?)
    }

    /// Every key, so the text means the same whatever becomes of the presets.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("rules are plain tables")
    }

    fn from_table(table: Table) -> Result<Self, RulesError> {
        let one_line =
            |error: toml::de::Error| error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        let rules = Self::deserialize(table).map_err(|error| RulesError::Invalid(one_line(error)))?;
        if rules.colony.deck.counts().iter().all(|&cards| cards == 0) {
            return Err(RulesError::Invalid("colony.deck needs at least one card".into()));
        }
        if rules.spreads.one[0] == 0 || rules.spreads.two[0] == 0 {
            return Err(RulesError::Invalid("each of the spreads needs a first weight above 0".into()));
        }
        Ok(rules)
    }
}

fn preset_table(name: &str) -> Result<Table, RulesError> {
    match PRESETS.iter().find(|(preset, _)| preset.eq_ignore_ascii_case(name.trim())) {
        Some(&(CLASSIC, text)) => text.parse().map_err(|error| syntax_error(text, &error)),
        Some((_, text)) => extended(text),
        None => Err(RulesError::UnknownPreset(name.into())),
    }
}

fn extended(text: &str) -> Result<Table, RulesError> {
    let spans = DeTable::parse(text).map_err(|error| syntax_error(text, &error))?;
    let locate = |(key, problem): Problem| at(text, offset_of(spans.get_ref(), &key), problem);
    let mut given: Table = text.parse().map_err(|error| syntax_error(text, &error))?;
    let mut table = match given.remove("extends") {
        None => preset_table(CLASSIC)?,
        Some(Value::String(name)) => {
            preset_table(&name).map_err(|why| locate(("extends".into(), why.to_string())))?
        }
        Some(_) => return Err(locate(("extends".into(), "extends takes a preset's name in quotes".into()))),
    };
    overlay(&mut table, given, "").map_err(locate)?;
    Ok(table)
}

/// A dotted key, and what is wrong with it.
type Problem = (String, String);

fn overlay(table: &mut Table, given: Table, prefix: &str) -> Result<(), Problem> {
    for (name, value) in given {
        let key = format!("{prefix}{name}");
        let Some(known) = table.get_mut(&name) else {
            let nearest =
                table.keys().min_by_key(|known| strsim::levenshtein(known, &name)).map_or("", |known| known);
            return Err((
                key.clone(),
                format!("there is no key {key:?}; the nearest is \"{prefix}{nearest}\""),
            ));
        };
        match (known, value) {
            (Value::Table(known), Value::Table(given)) => overlay(known, given, &format!("{key}."))?,
            (known, value) => *known = checked(&key, known, value).map_err(|problem| (key, problem))?,
        }
    }
    Ok(())
}

fn checked(key: &str, known: &Value, value: Value) -> Result<Value, String> {
    let is_per_seat = key == "turn_pace" || (key.starts_with("start.") && key != "start.bot_bonus");
    match (known, &value) {
        (_, Value::Integer(_)) if is_per_seat => {}
        (_, Value::Array(values)) if is_per_seat && values.len() == 4 => {}
        _ if is_per_seat => return Err(format!("{key} takes one whole number, or a list of four")),
        (Value::Array(known), Value::Array(values)) if known.len() == values.len() => {}
        (Value::Array(known), _) => return Err(format!("{key} takes a list of {}", known.len())),
        (Value::String(_), Value::String(name)) => return checked_name(key, name),
        (Value::Integer(_), Value::Integer(_)) | (Value::Boolean(_), Value::Boolean(_)) => {}
        (Value::Integer(_), _) => return Err(format!("{key} takes a whole number")),
        (Value::Boolean(_), _) => return Err(format!("{key} takes true or false")),
        (Value::String(_), _) => return Err(format!("{key} takes a name in quotes")),
        _ => return Err(format!("{key} is a table of keys")),
    }
    let lists_numbers = is_per_seat || known.get(0).is_some_and(Value::is_integer);
    if lists_numbers && value.as_array().is_some_and(|values| !values.iter().all(Value::is_integer)) {
        return Err(format!("{key} takes whole numbers"));
    }
    check_numbers(key, &value)?;
    let descends = |pair: &Vec<Value>| {
        pair.first().and_then(Value::as_integer) > pair.last().and_then(Value::as_integer)
    };
    if ASCENDING.contains(&key) && value.as_array().is_some_and(descends) {
        return Err(format!("the first number of {key} can't exceed the second"));
    }
    Ok(value)
}

fn checked_name(key: &str, name: &str) -> Result<Value, String> {
    let name = name.trim().to_lowercase();
    match NAMES.iter().find(|(named, _)| *named == key) {
        Some((_, names)) if !names.contains(&name.as_str()) => {
            Err(format!("{key} is {name:?}, but must be one of {}", names.join(", ")))
        }
        _ => Ok(Value::String(name)),
    }
}

fn check_numbers(key: &str, value: &Value) -> Result<(), String> {
    match value {
        Value::Integer(number) => match range_of(key) {
            Some(range) if range.contains(number) => Ok(()),
            Some(range) => {
                Err(format!("{key} is {number}, but must be from {} to {}", range.start(), range.end()))
            }
            None => Err(format!("{key:?} takes no number")),
        },
        Value::Array(values) => values.iter().try_for_each(|value| check_numbers(key, value)),
        Value::Table(table) => table
            .iter()
            .try_for_each(|(name, value)| check_numbers(&format!("{key}.{}", name.escape_debug()), value)),
        _ => Ok(()),
    }
}

/// Where a dotted key stands in the text.
fn offset_of(table: &DeTable, key: &str) -> usize {
    let (first, rest) = key.split_once('.').unwrap_or((key, ""));
    let entry = table.iter().find(|(name, _)| [first, key].contains(&name.get_ref().as_ref()));
    entry.map_or(0, |(name, value): (_, &Spanned<DeValue>)| match value.get_ref() {
        DeValue::Table(inner) if !rest.is_empty() => offset_of(inner, rest).max(name.span().start),
        _ => name.span().start,
    })
}

fn syntax_error(text: &str, error: &toml::de::Error) -> RulesError {
    at(text, error.span().map_or(0, |span| span.start), error.message().replace('\n', "; "))
}

fn at(text: &str, offset: usize, problem: String) -> RulesError {
    RulesError::AtLine { line: 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count(), problem }
}
