//! Lays a file's keys over a whole rule set, checking each one's name, type and range.

use std::collections::BTreeSet;

use serde::Deserialize;
use toml::{Table, Value};

use super::limits::{ASCENDING, NAMES, range_of};
use super::{Attachment, PersonalEvent};
use crate::planet::{Map, Mask};

/// A dotted key, and what is wrong with it.
pub type Problem = (String, String);

pub fn is_per_seat(key: &str) -> bool {
    key == "turn_pace" || (key.starts_with("start.") && key != "start.bot_bonus")
}

/// Every value that is no table, by its dotted key.
pub fn leaves(table: &Table) -> Vec<(String, &Value)> {
    let mut found = Vec::new();
    for (name, value) in table {
        match value {
            Value::Table(inner) => {
                found.extend(leaves(inner).into_iter().map(|(key, value)| (format!("{name}.{key}"), value)))
            }
            _ => found.push((name.clone(), value)),
        }
    }
    found
}

pub fn overlay(table: &mut Table, given: Table) -> Result<(), Problem> {
    let whole = table.clone();
    overlay_part(&whole, table, given, "")
}

fn overlay_part(whole: &Table, part: &mut Table, given: Table, prefix: &str) -> Result<(), Problem> {
    let mut seen = BTreeSet::new();
    for (name, value) in given {
        let name = name.to_ascii_lowercase();
        let key = format!("{prefix}{name}");
        let Some(known) = part.get_mut(&name) else {
            let nearest = nearest(whole, part, prefix, &name);
            return Err((key.clone(), format!("there is no key {key:?}; the nearest is {nearest:?}")));
        };
        if !seen.insert(name) {
            return Err((key.clone(), format!("{key} is given twice")));
        }
        match (known, value) {
            (Value::Table(known), Value::Table(given)) => {
                overlay_part(whole, known, given, &format!("{key}."))?
            }
            (known, value) => *known = checked(&key, known, value).map_err(|problem| (key, problem))?,
        }
    }
    Ok(())
}

/// A slip of the keyboard within the table, or else the right name under the wrong heading.
fn nearest(whole: &Table, part: &Table, prefix: &str, name: &str) -> String {
    let name: String = name.chars().take(64).collect();
    let beside = part.keys().map(|known| (strsim::levenshtein(known, &name), format!("{prefix}{known}")));
    let elsewhere = leaves(whole).into_iter().map(|(key, _)| key).chain(["extends".into()]);
    let misplaced = elsewhere.filter(|key| key.rsplit('.').next() == Some(&name));
    let misplaced = misplaced.min_by_key(|key| key.matches('.').count()).map(|key| (1, key));
    beside.chain(misplaced).min_by_key(|&(distance, _)| distance).map(|(_, key)| key).unwrap_or_default()
}

fn checked(key: &str, known: &Value, value: Value) -> Result<Value, String> {
    let is_per_seat = is_per_seat(key);
    match (known, &value) {
        (_, Value::Integer(_)) if is_per_seat => {}
        (_, Value::Array(values)) if is_per_seat && values.len() == 4 => {}
        _ if is_per_seat => return Err(format!("{key} takes one whole number, or a list of four")),
        (Value::Array(known), Value::Array(values)) if known.len() == values.len() => {}
        (Value::Array(known), _) => return Err(format!("{key} takes a list of {}", known.len())),
        (_, Value::String(rows)) if Attachment::at(key).is_some() => check_rows(key, rows)?,
        _ if Attachment::at(key).is_some() => return Err(format!("{key} takes a file's name in quotes")),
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
    if key == "personal.events" {
        check_events(&value)?;
    }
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

fn check_rows(key: &str, rows: &str) -> Result<(), String> {
    if Attachment::is_file_name(rows) {
        return Err(format!("{key} names the file {rows:?}, but here it takes the rows themselves"));
    }
    let read = match Attachment::at(key) {
        Some(Attachment::Map) => rows.parse::<Map>().map(drop),
        _ => rows.parse::<Mask>().map(drop),
    };
    read.map_err(|problem| format!("in {key}, {problem}"))
}

fn check_events(events: &Value) -> Result<(), String> {
    (1..).zip(events.as_array().into_iter().flatten()).try_for_each(|(number, event)| {
        PersonalEvent::deserialize(event.clone())
            .map(drop)
            .map_err(|error| format!("event {number} of personal.events: {}", error.message().escape_debug()))
    })
}
