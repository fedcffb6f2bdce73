//! All text comes from the Fluent files in `assets/text/`.

use std::sync::LazyLock;

use faracre_lockstep::protocol::Presence;
use faracre_rules::{Good, Money, Ticks};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

const FILES: [&str; 4] = [
    include_str!("../../../assets/text/en/online.ftl"),
    include_str!("../../../assets/text/en/menus.ftl"),
    include_str!("../../../assets/text/en/game.ftl"),
    include_str!("../../../assets/text/en/stories.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // The font has no glyphs for the isolation marks, and names can't hold direction marks anyway.
    bundle.set_use_isolating(false);
    for file in FILES {
        let resource = FluentResource::try_new(file.into()).expect("the built-in text parses");
        bundle.add_resource(resource).expect("no message is defined twice");
    }
    bundle
});

/// A message by key, with its arguments: `t!("round-of", rounds = 12)`.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message(&$key, fluent_bundle::FluentArgs::from_iter(
            Vec::<(&str, fluent_bundle::FluentValue)>::from([$((stringify!($name), $value.into())),*]),
        ))
    };
}

pub fn message(key: &str, arguments: FluentArgs) -> String {
    let pattern = BUNDLE.get_message(key).and_then(|message| message.value());
    pattern.map_or_else(
        || key.into(),
        |pattern| BUNDLE.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into(),
    )
}

pub fn good(good: Good) -> String {
    t!(format!("good-{}", good.key()))
}

pub fn money(Money(amount): Money) -> String {
    let digits = amount.unsigned_abs().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    let sum = t!("money", amount = groups.join(&t!("thousands-separator")));
    if amount < 0 { format!("−{sum}") } else { sum }
}

/// A change, with its sign either way.
pub fn gain(amount: Money) -> String {
    if amount < Money::ZERO { money(amount) } else { format!("+{}", money(amount)) }
}

pub fn signed(number: i32) -> String {
    format!("{number:+}").replace('-', "−")
}

/// Rounded up, so that a clock shows 0 only when it has run out.
pub fn seconds(time: Ticks) -> i32 {
    (time + Ticks::SECOND - Ticks::ONE) / Ticks::SECOND
}

/// "Food 2 short" and the like, without the good.
pub fn spare(spare: i32) -> String {
    match spare {
        0 => t!("stock-enough"),
        1.. => t!("stock-spare", units = spare),
        _ => t!("stock-short", units = -spare),
    }
}

pub fn ping(member: &Presence) -> String {
    if member.is_away { t!("mark-away") } else { t!("ping", ping = member.ping) }
}

/// An error's words, as a sentence of their own.
pub fn sentence(error: &str) -> String {
    let mut letters = error.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

#[cfg(test)]
mod tests {
    use include_dir::{Dir, include_dir};

    use super::*;

    #[test]
    fn money_groups_its_thousands() {
        assert_eq!([0, 999, 1240, -1_234_567].map(Money).map(money), ["$0", "$999", "$1,240", "−$1,234,567"]);
    }

    #[test]
    fn every_key_in_the_source_has_a_message() {
        fn keys(folder: &Dir) -> Vec<String> {
            let texts = folder.files().filter_map(|file| file.contents_utf8());
            let calls = texts.flat_map(|text| text.split("t!(").zip(text.split("t!(").skip(1)));
            let ours = calls.filter(|(before, _)| !before.ends_with(char::is_alphabetic));
            let literals =
                ours.filter_map(|(_, after)| after.trim_start().strip_prefix('"')?.split('"').next());
            literals.map(String::from).chain(folder.dirs().flat_map(keys)).collect()
        }
        let keys = keys(&include_dir!("$CARGO_MANIFEST_DIR/src"));
        let is_key = |key: &&String| key.starts_with(char::is_alphabetic);
        let missing: Vec<_> = keys.iter().filter(is_key).filter(|key| !BUNDLE.has_message(key)).collect();
        assert!(keys.len() > 100);
        assert!(missing.is_empty(), "{missing:?}");
    }
}
