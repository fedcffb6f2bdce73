//! Lists how a rule set differs from the preset that it is most like.

use toml::Value;

use super::attachment::Attachment;
use super::overlay::{is_per_seat_key, leaf_values, value_shared_by_all_seats};
use super::sections::Rules;
use crate::seat::SeatCount;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Differences {
    pub preset: &'static str,
    /// The changes are sorted by key.
    pub changes: Vec<Difference>,
}

/// A dotted key with the preset's value and this rule set's. Each value is short enough for one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub key: String,
    pub preset: String,
    pub value: String,
}

impl Rules {
    /// This compares every key with every preset's, so keep the result instead of calling it each frame. The keys that
    /// scale with the seats count as changed only if they differ from the preset's at this size.
    pub fn differences(&self) -> Differences {
        let own = self.to_table_with_size();
        let against = |preset| {
            let mut usual = Rules::preset_for_seats(preset, self.seats)?.to_table_with_size();
            usual.insert("seats".into(), u8::from(SeatCount::STANDARD).into());
            let pairs = leaf_values(&usual).into_iter().zip(leaf_values(&own));
            let changes = pairs
                .filter(|((key, usual), (_, own))| {
                    usual != own && format_as_written(key, usual) != format_as_written(key, own)
                })
                .map(|((key, usual), (_, own))| Difference {
                    preset: one_line_value(&key, usual, "classic"),
                    value: one_line_value(&key, own, "custom"),
                    key,
                });
            Some(Differences { preset, changes: changes.collect() })
        };
        let all = Self::ALL_PRESETS.into_iter().filter_map(against);
        all.min_by_key(|differences| differences.changes.len()).expect("there are presets")
    }
}

/// Formats a value for one line. `word` is used in place of a value that would take many.
fn one_line_value(key: &str, value: &Value, word: &str) -> String {
    match value {
        _ if key == "personal.events" || Attachment::from_key(key).is_some() => word.into(),
        Value::String(name) => name.clone(),
        _ => format_as_written(key, value),
    }
}

/// Formats a value as a person would write it, with a single number where every seat has the same.
pub(super) fn format_as_written(key: &str, value: &Value) -> String {
    value_shared_by_all_seats(value).filter(|_| is_per_seat_key(key)).unwrap_or(value).to_string()
}
