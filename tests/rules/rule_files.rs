//! Tests the reading and writing of rule files.

use super::scenario::*;

fn rule_file_error(text: &str) -> String {
    Rules::from_toml(text).expect_err(text).to_string()
}

#[test]
fn a_missing_key_has_the_value_of_the_preset_extended_or_else_standards() {
    assert_eq!(Rules::from_toml(""), Ok(preset("standard")));
    for name in Rules::PRESETS {
        assert_eq!(Rules::from_toml(&format!("extends = {name:?}")), Ok(preset(name)));
    }
    let t = scene_from_rule_file("extends = \"beginner\"\n[store]\nstock = { food = 3 }");
    assert_eq!((t.store(Food), t.store(Energy), t.store(Smithore)), (3, 16, 8));
}

#[test]
fn a_per_seat_key_takes_one_value_or_four() {
    let t = scene_from_rule_file("[start]\ncash = [100, 200, 300, 400]\nfood = 9");
    assert_eq!(
        SEATS.map(|seat| (t.cash(seat), t.stock(seat, Food))),
        [(100, 9), (200, 9), (300, 9), (400, 9)]
    );
}

#[test]
fn a_mistake_is_told_with_its_line() {
    let cases = [
        ("\nround = 3", 2, "no key \"round\"; the nearest is \"rounds\""),
        ("rounds = 3\n[store]\n\nmule_prise = 5", 4, "the nearest is \"store.mule_price\""),
        ("[stor]\nmules = 5", 1, "the nearest is \"store\""),
        ("\nextends = \"expert\"", 2, "the presets are beginner, standard, tournament, quick"),
        ("extends = 3", 1, "a preset's name in quotes"),
        ("rounds = \"six\"", 1, "rounds takes a whole number"),
        ("rounds = 1.5", 1, "rounds takes a whole number"),
        ("simultaneous = 1", 1, "true or false"),
        ("store = 1", 1, "is a table of keys"),
        ("turn_pace = [1, 2]", 1, "a list of four"),
        ("[turn]\nfood_need = [1]", 2, "a list of 3"),
        ("\n\nauction_pace = 5", 3, "auction_pace is 5, but must be from 1 to 4"),
        ("turn_pace = [1, 1, 0, 1]", 1, "from 1 to 4"),
        ("[prices]\nfood_range = [90, 30]", 2, "can't exceed the second"),
        ("rounds = 3\nrounds = 4", 2, "duplicate"),
        ("\nturn_pace = [1, 1, \"slow\", 1]", 2, "turn_pace takes whole numbers"),
        ("[turn]\nfood_need = [3, 4.5, 5]", 2, "turn.food_need takes whole numbers"),
        ("\nlevel = \"expert\"", 2, "beginner, standard, tournament"),
        ("[colony]\npirates_take = \"gold\"", 2, "food, energy, smithore, crystite"),
    ];
    for (text, line, words) in cases {
        let said = rule_file_error(text);
        assert!(said.starts_with(&format!("line {line}: ")) && said.contains(words), "{text:?}: {said}");
    }
}

#[test]
fn a_file_that_could_not_be_played_is_refused() {
    let cards = ColonyEvent::CARDS.map(|card| format!("{} = 0", card.key())).join("\n");
    assert!(rule_file_error(&format!("[colony.deck]\n{cards}")).contains("at least one card"));
    assert!(rule_file_error("spreads.one = [0, 0, 0, 0, 0]").contains("above 0"));
    assert_eq!(Rules::from_toml(&"#".repeat(65_537)), Err(RulesError::TooLong));
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_are_read() {
    assert_eq!(Rules::from_toml("\u{feff}rounds = 8\r\nsimultaneous = true\r\n"), Ok(preset("quick")));
    assert!(rule_file_error("\u{feff}rounds = 8\r\n\r\nbad = 1\r\n").starts_with("line 3: "));
}

#[test]
fn written_rules_read_back_the_same() {
    let own = Rules::from_toml("extends = \"tournament\"\nturn_pace = [1, 2, 3, 4]\nscore.band = 7").unwrap();
    for rules in Rules::PRESETS.map(preset).into_iter().chain([own]) {
        assert_eq!(Rules::from_toml(&rules.to_toml()), Ok(rules));
    }
}

#[test]
fn every_number_has_a_limit_each_way() {
    let text = preset("standard").to_toml();
    let is_in_number = |c: char| c.is_ascii_digit() || c == '-';
    let starts = text.match_indices(is_in_number).filter(|(at, _)| !text[..*at].ends_with(is_in_number));
    let starts: Vec<_> = starts.map(|(at, _)| at).collect();
    assert!(starts.len() > 300);
    for (at, huge) in starts.into_iter().flat_map(|at| [(at, "9999999999"), (at, "-9999999999")]) {
        let (before, after) = (&text[..at], text[at..].trim_start_matches(is_in_number));
        let said = rule_file_error(&format!("{before}{huge}{after}"));
        assert!(said.contains(&format!("is {huge}, but must be from")), "{said}");
    }
}
