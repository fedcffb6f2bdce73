//! Lays a file's keys over a whole rule set, checking each key's name, type and range.

use std::collections::BTreeSet;

use serde::Deserialize;
use toml::{Table, Value};

use super::attachment::Attachment;
use super::limits::{ALLOWED_NAMES, ASCENDING_PAIR_KEYS, allowed_range_of};
use super::personal::PersonalEvent;
use super::problem::{KeyError, Problem};
use super::scaling::{GameSize, rescale, value_mut};
use crate::grid::Grid;
use crate::hand_made::{Map, Mask};
use crate::seat::SeatCount;

const PER_SEAT_KEYS: [&str; 9] = [
    "turn_pace",
    "talents",
    "start.cash",
    "start.food",
    "start.energy",
    "start.smithore",
    "start.crystite",
    "start.plots",
    "start.mules",
];

/// While a file is laid over a table, this stands for `planet.rows` or `planet.columns` being left out.
const SIZE_FOLLOWS_SEATS: Value = Value::Integer(0);

pub fn is_per_seat_key(key: &str) -> bool {
    PER_SEAT_KEYS.contains(&key)
}

/// Returns every value that isn't a table, with its dotted key.
pub fn leaf_values(table: &Table) -> Vec<(String, &Value)> {
    let mut found = Vec::new();
    for (name, value) in table {
        match value {
            Value::Table(inner) => found
                .extend(leaf_values(inner).into_iter().map(|(key, value)| (format!("{name}.{key}"), value))),
            _ => found.push((name.clone(), value)),
        }
    }
    found
}

/// Returns the value that a list repeats for every seat, if it does.
pub fn value_shared_by_all_seats(list: &Value) -> Option<&Value> {
    let (first, rest) = list.as_array()?.split_first()?;
    rest.iter().all(|other| other == first).then_some(first)
}

/// Finds a key in a table whatever its case.
pub fn entry<'t>(table: &'t Table, name: &str) -> Option<&'t Value> {
    table.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

pub fn entry_mut<'t>(table: &'t mut Table, name: &str) -> Option<&'t mut Value> {
    table.iter_mut().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

impl GameSize {
    /// Works out the size that laying `given` over `base` leads to.
    pub fn after_overlay(base: &Table, given: &Table) -> Result<Self, KeyError> {
        let number = |key: &str| {
            let find = |table| match key.split_once('.') {
                Some((section, name)) => entry(entry(table, section)?.as_table()?, name),
                None => entry(table, key),
            };
            match find(given).or(find(base)) {
                None => Ok(None),
                Some(value @ &Value::Integer(number)) => {
                    check_number_ranges(key, value).map(|()| Some(number as i32))
                }
                Some(_) => Err(Problem::Takes("a whole number").at(key)),
            }
        };
        let seats = number("seats")?.and_then(|seats| SeatCount::new(seats as usize)).unwrap_or_default();
        let usual = Grid::for_seats(seats);
        let rows = number("planet.rows")?.unwrap_or(usual.rows());
        let columns = number("planet.columns")?.unwrap_or(usual.columns());
        Ok(Self { seats, grid: Grid::new(rows, columns).unwrap_or(usual) })
    }
}

/// Afterwards each per-seat key of `table` holds a list with a value for each seat.
pub fn overlay(table: &mut Table, given: Table) -> Result<(), KeyError> {
    let size = GameSize::after_overlay(table, &given)?;
    rescale(table, GameSize::after_overlay(table, &Table::new())?, size);
    table.insert("seats".into(), u8::from(size.seats).into());
    if let Some(Value::Table(planet)) = table.get_mut("planet") {
        planet.entry("rows").or_insert(SIZE_FOLLOWS_SEATS);
        planet.entry("columns").or_insert(SIZE_FOLLOWS_SEATS);
    }
    Overlay { base: &table.clone(), size }.apply(table, given, "")?;
    if let Some(Value::Table(planet)) = table.get_mut("planet") {
        planet.retain(|name, value| !matches!(name, "rows" | "columns") || *value != SIZE_FOLLOWS_SEATS);
    }
    expand_per_seat_keys(table, size.seats)
}

/// Turns each per-seat key into a list with a value for each seat.
pub fn expand_per_seat_keys(table: &mut Table, seats: SeatCount) -> Result<(), KeyError> {
    PER_SEAT_KEYS.into_iter().try_for_each(|key| fit_to_seats(table, key, seats))
}

/// An inherited list of another length can be used only if it gives every seat the same value.
fn fit_to_seats(table: &mut Table, key: &'static str, seats: SeatCount) -> Result<(), KeyError> {
    let value = value_mut(table, key);
    let shared = match value.as_array().map(Vec::len) {
        None => &*value,
        Some(length) if length == seats.get() => return Ok(()),
        Some(length) => value_shared_by_all_seats(value)
            .ok_or(Problem::UnevenInheritedList { key, length, seats }.at("seats"))?,
    };
    *value = Value::Array(vec![shared.clone(); seats.get()]);
    Ok(())
}

struct Overlay<'a> {
    base: &'a Table,
    size: GameSize,
}

impl Overlay<'_> {
    /// `prefix` is the dotted path to `section`, with its final dot.
    fn apply(&self, section: &mut Table, given: Table, prefix: &str) -> Result<(), KeyError> {
        let mut seen = BTreeSet::new();
        for (name, value) in given {
            let name = name.to_ascii_lowercase();
            let key = format!("{prefix}{name}");
            let Some(known) = section.get_mut(&name) else {
                return Err(
                    Problem::UnknownKey { nearest: self.suggest_key(section, prefix, &name) }.at(&key)
                );
            };
            if !seen.insert(name) {
                return Err(Problem::Repeated.at(&key));
            }
            match (known, value) {
                (Value::Table(known), Value::Table(given)) => self.apply(known, given, &format!("{key}."))?,
                (known, value) => *known = self.checked_value(&key, known, value)?,
            }
        }
        Ok(())
    }

    /// Suggests the key that was meant: a similar name in the same section, or the same name in another.
    fn suggest_key(&self, section: &Table, prefix: &str, name: &str) -> String {
        let name: String = name.chars().take(64).collect();
        let similar =
            section.keys().map(|known| (strsim::levenshtein(known, &name), format!("{prefix}{known}")));
        let elsewhere = leaf_values(self.base)
            .into_iter()
            .map(|(key, _)| key)
            .chain(["extends".into(), "mission".into()]);
        let misplaced = elsewhere.filter(|key| key.rsplit('.').next() == Some(&name));
        let misplaced = misplaced.min_by_key(|key| key.matches('.').count()).map(|key| (1, key));
        similar.chain(misplaced).min_by_key(|&(distance, _)| distance).map(|(_, key)| key).unwrap_or_default()
    }

    /// Returns the value to store, if it has the same type as `known` and lies within the key's limits.
    fn checked_value(&self, key: &str, known: &Value, value: Value) -> Result<Value, KeyError> {
        let (is_per_seat_key, attachment) = (is_per_seat_key(key), Attachment::from_key(key));
        let takes = |wanted| Err(Problem::Takes(wanted).at(key));
        match (known, &value, attachment) {
            (_, Value::Array(teams), _)
                if key == "teams" && [0, self.size.seats.get()].contains(&teams.len()) => {}
            _ if key == "teams" => return Err(Problem::TakesListOf(self.size.seats.get()).at(key)),
            (_, Value::Boolean(_), _) if key == "talents" => return Ok(value),
            (_, Value::Array(values), _)
                if key == "talents"
                    && values.len() == self.size.seats.get()
                    && values.iter().all(Value::is_bool) =>
            {
                return Ok(value);
            }
            _ if key == "talents" => return takes("true or false, or a list with one of them for each seat"),
            (_, Value::Integer(_), _) if is_per_seat_key => {}
            (_, Value::Array(values), _) if is_per_seat_key && values.len() == self.size.seats.get() => {}
            _ if is_per_seat_key => return Err(Problem::TakesOneForEachSeat(self.size.seats).at(key)),
            (Value::Array(known), Value::Array(values), _) if known.len() == values.len() => {}
            (Value::Array(known), ..) => return Err(Problem::TakesListOf(known.len()).at(key)),
            (_, Value::String(rows), Some(attachment)) => {
                return self.checked_rows(attachment, rows).map_err(|problem| problem.at(key));
            }
            (.., Some(_)) => return takes("a file's name in quotes"),
            (Value::String(_), Value::String(name), _) => return checked_name(key, name),
            (Value::Integer(_), Value::Integer(_), _) | (Value::Boolean(_), Value::Boolean(_), _) => {}
            (Value::Integer(_), ..) => return takes("a whole number"),
            (Value::Boolean(_), ..) => return takes("true or false"),
            (Value::String(_), ..) => return takes("a name in quotes"),
            _ => return Err(Problem::IsATable.at(key)),
        }
        let lists_numbers = is_per_seat_key || key == "teams" || known.get(0).is_some_and(Value::is_integer);
        if lists_numbers && value.as_array().is_some_and(|values| !values.iter().all(Value::is_integer)) {
            return takes("whole numbers");
        }
        check_number_ranges(key, &value)?;
        if key == "personal.events" {
            check_personal_events(&value).map_err(|problem| problem.at(key))?;
        }
        let descends = |pair: &Vec<Value>| {
            pair.first().and_then(Value::as_integer) > pair.last().and_then(Value::as_integer)
        };
        if ASCENDING_PAIR_KEYS.contains(&key) && value.as_array().is_some_and(descends) {
            return Err(Problem::Descending.at(key));
        }
        Ok(value)
    }

    /// Returns the rows as the program writes them, so that their size can be read from the text alone.
    fn checked_rows(&self, attachment: Attachment, rows: &str) -> Result<Value, Problem> {
        if Attachment::is_file_name(rows) {
            return Err(Problem::NamesAFile(rows.into()));
        }
        Ok(Value::String(match attachment {
            Attachment::Map => Map::parse(rows, self.size.grid).map_err(Problem::Map)?.to_string(),
            _ => Mask::parse(rows, self.size.grid).map_err(Problem::Mask)?.to_string(),
        }))
    }
}

fn checked_name(key: &str, name: &str) -> Result<Value, KeyError> {
    let name = name.trim().to_lowercase();
    match ALLOWED_NAMES.iter().find(|(named, _)| *named == key) {
        Some((_, names)) if !names.contains(&name.as_str()) => {
            Err(Problem::UnknownName { name, names }.at(key))
        }
        _ => Ok(Value::String(name)),
    }
}

fn check_number_ranges(key: &str, value: &Value) -> Result<(), KeyError> {
    match value {
        &Value::Integer(number) => match allowed_range_of(key) {
            Some(range) if range.contains(&number) => Ok(()),
            Some(range) => Err(Problem::OutOfRange { number, range }.at(key)),
            None => Err(Problem::TakesNoNumber.at(key)),
        },
        Value::Array(values) => values.iter().try_for_each(|value| check_number_ranges(key, value)),
        Value::Table(table) => table.iter().try_for_each(|(name, value)| {
            check_number_ranges(&format!("{key}.{}", name.escape_debug()), value)
        }),
        _ => Ok(()),
    }
}

fn check_personal_events(events: &Value) -> Result<(), Problem> {
    (1..).zip(events.as_array().into_iter().flatten()).try_for_each(|(number, event)| {
        PersonalEvent::deserialize(event.clone())
            .map(drop)
            .map_err(|error| Problem::Event(number, Box::new(error)))
    })
}
