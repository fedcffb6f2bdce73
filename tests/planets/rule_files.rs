//! Tests rule files that extend each other, the reference, the list of differences, and unplayable settings.

use faracre_rules::{Difference, Rules};

use super::folder::{LabFolder, editor_encodings_of};
use super::tournament_rules_with;

#[test]
fn a_file_extends_another_by_a_path_from_its_own_folder() {
    let folder = LabFolder::new()
        .with_file("club/base.toml", "extends = 'tournament'\nrounds = 9\nstart.food = 7")
        .with_file("club/nights/friday.toml", "extends = '../base.toml'\nrounds = 5");
    assert_eq!(folder.rules("club/nights/friday.toml"), tournament_rules_with("rounds = 5\nstart.food = 7"));
}

#[test]
fn a_mistake_in_an_extended_file_names_that_file_and_its_line() {
    let folder = LabFolder::new()
        .with_file("base.toml", "\n\nround = 9")
        .with_file("top.toml", "\nextends = 'base.toml'");
    folder.assert_refused("rules top.toml", &["\"top.toml\": line 2: \"base.toml\": line 3:", "\"rounds\""]);
    let folder =
        folder.with_file("top.toml", "extends = 'lost.toml'").with_file("slip.toml", "extends = 'tornament'");
    folder.assert_refused("rules top.toml", &["line 1", "lost.toml"]);
    folder.assert_refused("rules slip.toml", &["line 1", "the presets are"]);
}

#[test]
fn a_cycle_or_a_chain_of_more_than_eight_files_is_refused() {
    let folder = LabFolder::new()
        .with_file("a.toml", "extends = 'b.toml'")
        .with_file("b.toml", "extends = './a.toml'");
    folder.assert_refused("rules a.toml", &["b.toml", "cycle"]);
    let link =
        |folder: LabFolder, n| folder.with_file(&format!("{n}.toml"), format!("extends = '{}.toml'", n - 1));
    let folder = (2..=9).fold(folder.with_file("1.toml", "rounds = 2"), link);
    assert_eq!(folder.rules("8.toml").rounds, 2);
    folder.assert_refused("rules 9.toml", &["at most 8 files"]);
}

#[test]
fn rules_from_a_guest_never_name_a_file() {
    let real = concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/rules/quick.toml");
    for (key, words) in [
        ("extends", "there is no preset"),
        ("planet.map", "the rows themselves"),
        ("planet.peak_mask", "the rows themselves"),
        ("planet.deposit_mask", "the rows themselves"),
    ] {
        let said = Rules::from_toml(&format!("{key} = '{real}'")).unwrap_err().to_string();
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_rule_file_reads_the_same_however_it_was_saved() {
    let keys = "[store]\nstock = { food = 3 }\n[colony]\npirates_take = 'energy'\n";
    for saved in editor_encodings_of(&format!("extends = 'tournament'\n{keys}")) {
        assert_eq!(
            LabFolder::new().with_file("house.toml", saved).rules("house.toml"),
            tournament_rules_with(keys)
        );
    }
}

#[test]
fn a_file_in_an_old_windows_encoding_is_refused_at_its_line() {
    let folder = LabFolder::new().with_file("house.toml", b"rounds = 8\r\n# Ren\xe9e's rules\r\n");
    folder.assert_refused("rules house.toml", &["line 2", "save it as UTF-8"]);
}

#[test]
fn more_mistakes_are_told_with_their_lines() {
    let events = format!("\npersonal.events = [{}{{ needs = 'luck' }}]", "{},".repeat(21));
    for (text, line, words) in [
        ("\ncash = 5", 2, "the nearest is \"start.cash\""),
        ("[start]\nrounds = 5", 2, "the nearest is \"rounds\""),
        ("[start]\nextends = 'quick'", 2, "the nearest is \"extends\""),
        ("rounds = 1000000", 1, "from 1 to 120"),
        ("\nstart = { food = 2, Food = 3 }", 2, "twice"),
        ("\n[Start]\nPlots = 4", 3, "from 0 to 3"),
        ("\nspreads.two = [0, 1, 1, 1, 1]", 2, "above 0"),
        ("\nextends = “quick”", 2, "straight quotes"),
        ("rounds\u{a0}= 8", 1, "no-break space"),
        (r#"extends = "club\house.toml""#, 1, "a path with /"),
        (r#"planet.map = "maps\new.txt""#, 1, "a path with /"),
        ("extends = tournament", 1, "names go in quotes"),
        ("[start]\ncash = 1,000", 2, "no commas"),
        ("r\0o\0u\0n\0d\0s\0=\x008\0", 1, "as UTF-8"),
        (&events, 2, "event 22"),
    ] {
        let said = Rules::from_toml(text).unwrap_err().to_string();
        assert!(said.starts_with(&format!("line {line}: ")) && said.contains(words), "{text:?}: {said}");
    }
}

#[test]
fn the_reference_reads_back_as_its_rules_and_tells_the_limits() {
    for name in Rules::ALL_PRESETS {
        let rules = Rules::preset(name).unwrap();
        assert_eq!(rules.check_playable(), Ok(()));
        assert_eq!(Rules::from_toml(&rules.to_commented_toml()), Ok(rules));
    }
    let text = LabFolder::new().lab_stdout("rules quick");
    assert!(
        text.lines().any(|line| line.starts_with("rounds = 8 ") && line.ends_with("(1 to 120)")),
        "{text}"
    );
}

#[test]
fn differences_are_against_the_nearest_preset() {
    for name in Rules::ALL_PRESETS {
        let differences = Rules::preset(name).unwrap().differences();
        assert_eq!((differences.preset, differences.changes), (name, vec![]));
    }
    let fair = "planet = { fair = true, deposits = 5, deposit_spacing = 3 }";
    let differences =
        tournament_rules_with(&format!("rounds = 8\nstart.cash = [1, 2, 3, 4]\n{fair}")).differences();
    let change = |key: &str, preset: &str, value: &str| Difference {
        key: key.into(),
        preset: preset.into(),
        value: value.into(),
    };
    assert_eq!(differences.preset, "fair");
    assert_eq!(
        differences.changes,
        [change("rounds", "12", "8"), change("start.cash", "1000", "[1, 2, 3, 4]")]
    );
}

#[test]
fn impossible_settings_are_refused_before_any_game() {
    let barren = |good| format!("[production]\nplain.{good} = 0\nriver.{good} = 0\nmountain.{good} = 0");
    for (keys, words) in [
        ("store = { mules = 0, builds_up_to = 0 }", "no mules"),
        ("store = { mules = 0, stock.smithore = 1 }", "no mules"),
        ("start = { plots = 1, mules = 2 }", "each mule needs a plot"),
        (&barren("food"), "no way to Food"),
        (&barren("energy"), "no way to Energy"),
        ("production.most = 0", "no way to Food"),
        (
            "living = { enabled = true, layers_a_yield = 1, crystite_hardness = 10 }\nproduction = { river.food = 2, plain.food = 1 }",
            "no way to Food",
        ),
        ("planet = { deposits = 9, deposit_spacing = 6 }", "too little land"),
        ("planet = { deposit_grade = 1, crystite_total = 100 }", "crystite_total"),
        ("score.band = 10000000", "none could pass"),
        ("score.founder_rating = 7", "nobody could win"),
        ("planet.fair = true\nchecks = { tries = 20, grades = [200, 300] }", "in the best, checks.grades is"),
    ] {
        let folder = LabFolder::new().with_file("house.toml", format!("extends = 'tournament'\n{keys}"));
        folder.assert_refused("sim --rules house.toml", &["house.toml", words]);
    }
    assert_eq!(tournament_rules_with("store.mules = 0").check_playable(), Ok(()), "the store can build some");
}
