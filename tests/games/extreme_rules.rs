//! Generates rule sets whose numbers stand at their limits, or anywhere between them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use faracre_rules::{Dice, Rules};
use serde_json::Value;

use super::support::preset;

/// The limits are read from the parser's error messages, so that a new key or limit is tested without being listed
/// here.
static RULE_KEY_LIMITS: LazyLock<BTreeMap<String, [i64; 2]>> = LazyLock::new(|| {
    let (mut limits, classic) = (BTreeMap::new(), preset("standard"));
    loop {
        let text = rules_to_altered_toml(&classic, &mut |key, usual| {
            if usual.is_i64() && !limits.contains_key(key) { i64::MAX.into() } else { usual.clone() }
        });
        let Err(complaint) = Rules::from_toml(&text).map_err(|error| error.to_string()) else {
            return limits;
        };
        let words: Vec<_> = complaint.split(' ').collect();
        let ["line", _, key, "is", .., "from", least, "to", most] = words[..] else { panic!("{complaint}") };
        assert_eq!(limits.insert(key.to_owned(), [least, most].map(|end| end.parse().unwrap())), None);
    }
});

/// Sets each number to its minimum and each switch off where `end` gives 0, and the opposite where it gives 1. `None`
/// leaves a key alone.
pub fn with_keys_at_limits(base: &Rules, mut end: impl FnMut(&str) -> Option<usize>) -> Rules {
    let text = rules_to_altered_toml(base, &mut |key, usual| match (usual, end(key)) {
        // A deck needs at least one card, and a spread needs a first weight above zero.
        (Value::Number(_), Some(0)) if key == "colony.deck.pests" || key.starts_with("spreads") => 1.into(),
        (Value::Number(_), Some(end)) => RULE_KEY_LIMITS[key][end].into(),
        (Value::Bool(_), Some(end)) => (end == 1).into(),
        _ => usual.clone(),
    });
    Rules::from_toml(&text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// Sets about one key in `rarity` to one of its limits.
pub fn with_some_keys_at_limits(base: &Rules, seed: u64, rarity: i32) -> Rules {
    let mut dice = Dice::keyed(&[seed]);
    with_keys_at_limits(base, |key| {
        (key != "rounds" && dice.below(rarity) == 0).then(|| dice.below(2) as usize)
    })
}

/// Sets about one number or switch in `rarity` to a random allowed value. Each element of a list is drawn separately.
pub fn with_random_values(base: &Rules, seed: u64, rarity: i32) -> Rules {
    let mut dice = Dice::keyed(&[seed]);
    let text = rules_to_altered_toml(base, &mut |key, usual| match usual {
        _ if key == "rounds" || dice.below(rarity) > 0 => usual.clone(),
        Value::Bool(_) => (dice.below(2) == 1).into(),
        Value::Number(_) => {
            let [least, most] = RULE_KEY_LIMITS[key];
            let least = if key == "colony.deck.pests" || key.starts_with("spreads") { 1 } else { least };
            // The range is often narrowed towards its minimum, or a wide range would only give large values.
            let reach = ((most - least) >> (3 * dice.below(3))).max(1);
            (least + i64::from(dice.below(reach as i32 + 1))).into()
        }
        _ => usual.clone(),
    });
    Rules::from_toml(&text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn rules_to_altered_toml(rules: &Rules, alter: &mut impl FnMut(&str, &Value) -> Value) -> String {
    let Ok(Value::Object(keys)) = serde_json::to_value(rules) else { panic!("rules are a table") };
    keys.iter()
        .map(|(key, value)| format!("{key} = {}\n", value_to_altered_toml(key, value, alter)))
        .collect()
}

fn value_to_altered_toml(key: &str, value: &Value, alter: &mut impl FnMut(&str, &Value) -> Value) -> String {
    match value {
        Value::Object(table) => {
            let entry = |(name, value)| {
                format!("{name} = {}", value_to_altered_toml(&format!("{key}.{name}"), value, alter))
            };
            format!("{{ {} }}", table.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        Value::Array(list) => {
            let mut items: Vec<_> = list.iter().map(|item| value_to_altered_toml(key, item, alter)).collect();
            if items.len() == 2 && !key.ends_with("_factor") {
                items.sort_by_key(|item| item.parse::<i64>().unwrap());
            }
            format!("[{}]", items.join(", "))
        }
        _ => alter(key, value).to_string(),
    }
}
