//! All text comes from the Fluent files in `assets/text/`.

use std::cell::Cell;
use std::sync::OnceLock;

use faracre_bots::{Aim, Bot};
use faracre_lockstep::protocol::{Chat, Presence};
use faracre_rules::{Good, Money, PerGood, Seat, Ticks};
use faracre_transport::DialError;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use crate::table::aim_of;

static TEXT: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/text");

thread_local! {
    // The game's systems all run on one thread, and each of the tests' games on its own.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::En) };
    static TAPS: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    En,
    Fr,
    De,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::En, Language::Fr, Language::De];

    pub fn tag(self) -> &'static str {
        ["en", "fr", "de"][self as usize]
    }

    /// English, unless the locale is of a language that the game has.
    pub fn of(locale: &str) -> Self {
        Self::ALL.into_iter().find(|language| locale.starts_with(language.tag())).unwrap_or_default()
    }

    pub fn speak(self) {
        LANGUAGE.set(self);
    }

    fn files(self) -> impl Iterator<Item = &'static str> {
        TEXT.get_dir(self.tag()).into_iter().flat_map(Dir::files).filter_map(|file| file.contents_utf8())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.tag().parse().expect("a language tag")]);
            // The font has no glyphs for the isolation marks, and names can't hold direction marks anyway.
            bundle.set_use_isolating(false);
            let pointer =
                bundle.add_function("POINTER", |_, _| if TAPS.get() { "finger" } else { "mouse" }.into());
            pointer.expect("it is the only function");
            for file in self.files() {
                let resource = FluentResource::try_new(file.into()).expect("the built-in text parses");
                bundle.add_resource(resource).expect("no message is defined twice");
            }
            bundle
        })
    }
}

/// Whether the text should say "tap" where it would say "click".
pub fn speak_of_taps(taps: bool) {
    TAPS.set(taps);
}

/// A message by key, with its arguments: `t!("round-of", rounds = 12)`.
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message(&$key, fluent_bundle::FluentArgs::from_iter(
            Vec::<(&str, fluent_bundle::FluentValue)>::from([$((stringify!($name), $value.into())),*]),
        ))
    };
}

pub fn message(key: &str, arguments: FluentArgs) -> String {
    look_up(key, &arguments).unwrap_or_else(|| key.into())
}

/// For a message that needn't exist.
pub fn if_any(key: &str) -> Option<String> {
    look_up(key, &FluentArgs::new())
}

fn look_up(key: &str, arguments: &FluentArgs) -> Option<String> {
    [LANGUAGE.get(), Language::En].into_iter().find_map(|language| {
        let pattern = language.bundle().get_message(key)?.value()?;
        Some(language.bundle().format_pattern(pattern, Some(arguments), &mut Vec::new()).into())
    })
}

pub fn good(good: Good) -> String {
    t!(format!("good-{}", good.key()))
}

/// A seat by its colour, before anybody is in it.
pub fn seat(seat: Seat) -> String {
    t!(format!("seat-{}", seat.index()))
}

/// With its aim, unless that is the usual one.
pub fn bot(bot: Bot) -> String {
    let kind = t!(format!("bot-{}", bot.key()));
    match aim_of(bot).filter(|&aim| aim != Aim::Place) {
        Some(aim) => t!("rival-aiming", bot = kind, aim = t!(format!("aim-{}", aim.name()))),
        None => t!("rival", bot = kind),
    }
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

/// What was gained or lost of cash and of each good.
pub fn changes(cash: Money, goods: PerGood<i32>) -> impl Iterator<Item = String> {
    let changed = Good::ALL.into_iter().filter(move |&kind| goods[kind] != 0);
    let goods = changed.map(move |kind| t!("fortune-goods", change = signed(goods[kind]), good = good(kind)));
    (cash != Money::ZERO).then(|| gain(cash)).into_iter().chain(goods)
}

pub fn decimal(figure: f64, decimals: usize) -> String {
    format!("{figure:.decimals$}").replace('-', "−").replace('.', &t!("decimal-separator"))
}

pub fn chat(Chat { name, to, text, .. }: &Chat) -> String {
    match to {
        Some(to) => t!("whisper-line", name = name, to = to, text = text),
        None => t!("chat-line", name = name, text = text),
    }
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
    let mut letters = error.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

pub fn dial_error(error: &DialError) -> String {
    match error {
        DialError::Refused(why) => if_any(&format!("refusal-{why:?}")).unwrap_or(sentence(&why.to_string())),
        DialError::Declined(why) => sentence(why),
        DialError::Unreachable(cause) => t!("unreachable", cause = cause),
        DialError::Garbled => t!("garbled"),
    }
}

/// How long ago, roughly.
pub fn ago(seconds: u64) -> String {
    match seconds / 60 {
        0 => t!("just-now"),
        minutes @ ..60 => t!("minutes-ago", count = minutes),
        minutes @ ..2880 => t!("hours-ago", count = minutes / 60),
        minutes => t!("days-ago", count = minutes / 1440),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    #[test]
    fn money_groups_its_thousands() {
        assert_eq!([0, 999, 1240, -1_234_567].map(Money).map(money), ["$0", "$999", "$1,240", "−$1,234,567"]);
    }

    /// Each message's key, and the arguments that it uses.
    fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
        for line in language.files().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap().into();
            }
            let name = |rest: &str| {
                rest.split(|letter: char| !letter.is_ascii_alphabetic()).next().map(String::from)
            };
            let arguments = line.split('$').skip(1).filter_map(name).filter(|name| !name.is_empty());
            messages.entry(key.clone()).or_default().extend(arguments);
        }
        messages
    }

    #[test]
    fn french_and_german_have_every_message_with_the_same_arguments() {
        for language in [Language::Fr, Language::De] {
            let (ours, theirs) = (messages(Language::En), messages(language));
            let keys = ours.keys().chain(theirs.keys());
            let unlike: Vec<_> = keys.filter(|&key| ours.get(key) != theirs.get(key)).collect();
            assert!(unlike.is_empty() && language.bundle().has_message("play"), "{language:?}: {unlike:?}");
        }
    }

    #[test]
    fn a_finger_is_told_to_tap() {
        speak_of_taps(true);
        assert_eq!(
            t!("prompt-claim", device = "pointer"),
            "Tap the plot that you want, then Claim. It's free!"
        );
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
        let missing: Vec<_> = keys.iter().filter(is_key).filter(|key| if_any(key).is_none()).collect();
        assert!(keys.len() > 100);
        assert!(missing.is_empty(), "{missing:?}");
    }
}
