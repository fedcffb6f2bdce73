//! Writes the reference: a rule file that lists every key with its value, its meaning and its limits.

use std::collections::BTreeMap;

use toml::{Table, Value};

use super::differences::format_as_written;
use super::limits::allowed_range_of;
use super::load::STANDARD_PRESET_TEXT;
use super::personal::PersonalEvent;
use super::sections::Rules;

const FILE_HEADING: &str = "\
# Every key of a rule file. Keep the ones that you change, and name what they change with `extends`.
# Times are in ticks (1/60 s) unless the key names another unit.
";

impl Rules {
    /// Returns a commented rule file that reads back as these rules.
    pub fn to_commented_toml(&self) -> String {
        let (table, mut text, mut section) = (self.to_table_with_size(), String::from(FILE_HEADING), "");
        let body = STANDARD_PRESET_TEXT.lines().skip_while(|line| line.starts_with('#'));
        // An indented line or a lone bracket belongs to the list above it.
        for line in body.filter(|line| !line.starts_with([' ', ']'])) {
            let line = line.trim_start_matches("# ");
            let (code, comment) = line.split_once(" # ").unwrap_or((line, ""));
            let Some((name, _)) = code.split_once(" = ") else {
                section = code.trim().trim_matches(['[', ']']);
                text += &format!("{line}\n");
                continue;
            };
            let (key, value) = match table.get(section) {
                Some(keys) => (format!("{section}.{name}"), &keys[name]),
                None => (name.to_owned(), &table[name]),
            };
            let follows_seats = (key == "planet.rows" && self.planet.rows.is_none())
                || (key == "planet.columns" && self.planet.columns.is_none());
            let entry = match value {
                _ if follows_seats => format!("# {name} = {value}"),
                Value::Array(events) if key == "personal.events" => personal_events_toml(events),
                _ => format!("{name} = {}", format_as_written(&key, value)),
            };
            text += &match [comment, &describe_limits(&key, value)].join(" ").trim() {
                "" => format!("{entry}\n"),
                comment => format!("{entry:32} # {comment}\n"),
            };
        }
        if let Some(mission) = &self.mission {
            text += "\n";
            text +=
                &toml::to_string(&BTreeMap::from([("mission", mission)])).expect("a mission is plain tables");
        }
        text
    }
}

/// Describes a key's limits. The text is empty unless all of the key's numbers have the same limits.
fn describe_limits(key: &str, value: &Value) -> String {
    let mut ranges = match value {
        Value::Table(table) => table.keys().map(|name| allowed_range_of(&format!("{key}.{name}"))).collect(),
        Value::Array(values) if values.iter().all(Value::is_integer) => vec![allowed_range_of(key)],
        Value::Integer(_) => vec![allowed_range_of(key)],
        _ => Vec::new(),
    };
    ranges.dedup();
    match &ranges[..] {
        [Some(range)] => format!("({} to {})", range.start(), range.end()),
        _ => String::new(),
    }
}

fn personal_events_toml(events: &[Value]) -> String {
    let blank = Table::try_from(PersonalEvent::default()).expect("an event is a plain table");
    let row = |event: &Value| {
        let keys = event.as_table().cloned().into_iter().flatten();
        format!(
            "    {},\n",
            Value::Table(keys.filter(|(key, value)| blank.get(key) != Some(value)).collect())
        )
    };
    format!("events = [\n{}]", events.iter().map(row).collect::<String>())
}
