//! Checks every `t!` call in the source against the English texts, and the texts' plurals.

use std::fs;
use std::path::Path;

use faracre_core::text::{FluentArgs, Language, translate, translate_if_present};

/// Returns the source of each `t!` call under a folder, from its opening bracket to its closing one.
fn translation_calls_in(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| translation_calls_in(&entry.unwrap().path()))
            .collect();
    }
    let text = if path.extension() == Some("rs".as_ref()) {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    };
    let starts = text.match_indices("t!(").filter(|&(at, _)| !text[..at].ends_with(char::is_alphabetic));
    let call = |(at, start): (usize, &str)| {
        let mut depth = 1;
        let is_inside = |&character: &char| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            depth > 0
        };
        text[at + start.len()..].chars().take_while(is_inside).collect()
    };
    starts.map(call).collect()
}

#[test]
fn every_literal_key_in_the_source_has_a_message_and_is_given_its_arguments() {
    let mut checked = 0;
    for call in translation_calls_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..")) {
        let literal = call.trim_start().strip_prefix('"').and_then(|rest| rest.split('"').next());
        let Some(key) = literal.filter(|key| key.starts_with(char::is_alphabetic)) else { continue };
        assert!(translate_if_present(key).is_some(), "there is no message for {key}");
        let names = call.split(" = ").filter_map(|before| before.rsplit(char::is_whitespace).next());
        let text = translate(key, FluentArgs::from_iter(names.map(|name| (name, 2))));
        assert!(!text.contains("{$"), "{key} comes out as {text:?}");
        checked += 1;
    }
    assert!(checked > 300, "only {checked} calls were found");
}

#[test]
fn a_count_of_one_takes_the_singular_in_every_language() {
    let expected = [
        (Language::En, ["in one round.", "1 second", "in 2 rounds.", "2 seconds"]),
        (Language::Fr, ["dans une manche.", "1 seconde", "dans 2 manches.", "2 secondes"]),
        (Language::De, ["in einer Runde ", "1 Sekunde", "in 2 Runden ", "2 Sekunden"]),
    ];
    for (language, [one_round, one_second, two_rounds, two_seconds]) in expected {
        language.make_current();
        assert!(t!("landing-goal", rounds = 1).contains(one_round));
        assert!(t!("landing-goal", rounds = 2).contains(two_rounds));
        assert!(t!("turn-title", seconds = 1).ends_with(one_second));
        assert!(t!("turn-title", seconds = 2).ends_with(two_seconds));
    }
}
