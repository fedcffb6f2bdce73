//! Tests the Fluent files against each other, and against the code and the templates that use them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use askama::Template;
use axum::http::{HeaderMap, HeaderName, HeaderValue};
use faracre_rules::Species;
use faracre_tables::Language;

use crate::i18n::{Text, Translate};
use crate::model::names::{AccountName, DELETED_ACCOUNT_NAME};
use crate::model::role::AccountRole;
use crate::{display, palette};

/// Each call takes a key as its first argument, or the end of a key that starts with the prefix.
const CALLS_AND_KEY_PREFIXES: [(&str, &str); 7] = [
    ("text!(", ""),
    ("t(", ""),
    ("not_found(", "no-such-"),
    (".id(", "no-such-"),
    (".number(", "field-"),
    (".single_line(", "field-"),
    (".multi_line(", "field-"),
];
/// These fields' names don't stand first in a call.
const OTHER_KEYS: [&str; 2] = ["field-phrase", "field-terms"];

fn read_all(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder.map(|entry| read_all(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("i18n_tests.rs") => String::new(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn read_from_crate(path: &str) -> String {
    read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
}

/// Returns each message's source by its key.
fn messages(language: Language) -> BTreeMap<String, String> {
    let (mut messages, mut key) = (BTreeMap::<_, String>::new(), "");
    let source = read_from_crate(&format!("text/{}.ftl", language.tag()));
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(' ').next().unwrap();
        }
        messages.entry(key.into()).or_default().push_str(line);
    }
    messages
}

fn keys_in_use() -> BTreeSet<String> {
    let source = read_from_crate("src") + &read_from_crate("templates");
    let mut keys = BTreeSet::from(OTHER_KEYS.map(String::from));
    for (call, prefix) in CALLS_AND_KEY_PREFIXES {
        for (start, _) in source.match_indices(call) {
            let is_whole = call.starts_with('.') || source[..start].ends_with([' ', '(', '[', ':']);
            if let Some(rest) =
                source[start + call.len()..].trim_start().strip_prefix('"').filter(|_| is_whole)
            {
                keys.insert(format!("{prefix}{}", rest.split('"').next().unwrap()));
            }
        }
    }
    let colours = palette::seat_colours().map(|(name, _)| display::colour_name(name));
    for text in
        colours.chain(Species::ALL.map(display::species_name)).chain(AccountRole::ALL.map(AccountRole::name))
    {
        let Text::Message { key, .. } = text else { panic!("{text:?} is no message") };
        keys.insert(key.into());
    }
    keys
}

#[test]
fn every_key_in_use_exists_and_every_key_is_in_use() {
    let (used, defined) = (keys_in_use(), messages(Language::En).into_keys().collect::<BTreeSet<_>>());
    let (missing, unused): (Vec<_>, Vec<_>) =
        (used.difference(&defined).collect(), defined.difference(&used).collect());
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}, unused: {unused:?}");
}

fn argument_names(message: &str) -> BTreeSet<&str> {
    message.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next()).collect()
}

fn html_tags(message: &str) -> BTreeSet<&str> {
    message.split('<').skip(1).filter_map(|rest| rest.split('>').next()).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_arguments_and_markup() {
    let english = messages(Language::En);
    for language in Language::ALL {
        let translated = messages(language);
        assert_eq!(Vec::from_iter(translated.keys()), Vec::from_iter(english.keys()), "{language:?}");
        for (key, message) in &translated {
            assert_eq!(argument_names(message), argument_names(&english[key]), "{key} in {language:?}");
            assert_eq!(html_tags(message), html_tags(&english[key]), "{key} in {language:?}");
            let with_argument = |text: Text, name: &str| text.arg(name.to_owned().leak(), 2);
            let shown = argument_names(message)
                .into_iter()
                .fold(Text::new(key.clone()), with_argument)
                .translate(language);
            // A message without markup may stand in an attribute.
            let is_safe = !shown.contains('&') && (shown.contains('<') || !shown.contains('"'));
            assert!(is_safe && !shown.is_empty(), "{key} in {language:?}: {shown}");
        }
    }
}

fn headers(lines: &[(&'static str, &str)]) -> HeaderMap {
    let header = |&(name, value): &(_, &str)| {
        (HeaderName::from_static(name), HeaderValue::from_bytes(value.as_bytes()).unwrap())
    };
    lines.iter().map(header).collect()
}

#[test]
fn accept_language_gives_its_best_language_of_ours_or_else_english() {
    use Language::{De, En, Fr};
    assert_eq!(Language::from_accept_language(&HeaderMap::new()), En);
    for (header, wanted) in [
        ("fr", Fr),
        ("DE-ch", De),
        ("de, fr", De),
        ("fr-CA,fr;q=0.9,en;q=0.8", Fr),
        ("en;q=0.5, de ; q=0.7", De),
        ("es, fr;q=0.1", Fr),
        ("*, de;q=0.5", En),
        ("fr;q=0", En),
        ("fry, es", En),
        ("fr;q=NaN,;,=;q=,de;q", En),
        ("", En),
    ] {
        assert_eq!(
            Language::from_accept_language(&headers(&[("accept-language", header)])),
            wanted,
            "{header}"
        );
    }
}

#[test]
fn a_pages_cookie_comes_before_accept_language() {
    for (cookies, wanted) in [
        ("other=é; faracre-language=de", Language::De),
        ("faracre-language=de; __Host-faracre-language=en", Language::En),
        ("faracre-language=xx; not-faracre-language=de", Language::Fr),
    ] {
        let headers = headers(&[("accept-language", "fr"), ("cookie", cookies)]);
        assert_eq!(Language::for_page(&headers), wanted, "{cookies}");
    }
}

#[test]
fn numbers_and_dates_follow_the_language() {
    for (text, wanted) in [
        (display::format_dollars(1_234_567), ["$1,234,567", "1\u{a0}234\u{a0}567\u{a0}$", "1.234.567 $"]),
        (display::format_two_decimals(-1.5), ["−1.50", "−1,50", "−1,50"]),
        (display::format_ordinal(1), ["1st", "1er", "1."]),
        (display::format_ordinal(4), ["4th", "4e", "4."]),
        (display::format_date(59 * 86_400), ["1 Mar 1970", "1er mars 1970", "1. März 1970"]),
        (text!("table-open-seats", count = 0), ["0 open seats", "0 place libre", "0 freie Plätze"]),
        (text!("table-open-seats", count = 1), ["1 open seat", "1 place libre", "1 freier Platz"]),
    ] {
        assert_eq!(Language::ALL.map(|language| text.translate(language)), wanted);
    }
}

#[derive(Template)]
#[template(
    ext = "html",
    source = r#"{{ t("lobby-welcome-back").arg("name", name) }} {{ show(nested) }} {{ show(name) }}"#
)]
struct Greeting {
    language: Language,
    name: &'static str,
    nested: Text,
}

impl Translate for Greeting {
    fn language(&self) -> Language {
        self.language
    }
}

#[test]
fn a_hostile_name_is_escaped_once_wherever_it_stands() {
    let (name, escaped) = ("<x a=\"'>&{$name}", "&#60;x a=&#34;&#39;&#62;&#38;{$name}");
    for language in Language::ALL {
        let nested =
            Text::Sentences(vec![text!("result-title", class = text!("table-of-host", name = name))]);
        let page = Greeting { language, name, nested }.render().unwrap();
        assert!(page.contains(&format!("<bdi>{escaped}</bdi>")) && !page.contains("<x"), "{page}");
        assert_eq!(page.matches(escaped).count(), 3, "{page}");
    }
}

#[test]
fn no_account_can_pass_as_the_server_or_as_a_deleted_one_in_any_language() {
    assert_eq!(display::player_name(DELETED_ACCOUNT_NAME), text!("deleted-account"));
    for language in Language::ALL {
        for name in [text!("from-server"), text!("deleted-account")].map(|name| name.translate(language)) {
            assert!(AccountName::new(&name).is_err(), "{name}");
        }
    }
}
