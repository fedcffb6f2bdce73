//! All text comes from the Fluent files in `assets/text/`. They are built in, except that a page fetches those it needs.

use std::cell::Cell;
use std::sync::OnceLock;

pub use faracre_rules::is_printable;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use serde::{Deserialize, Serialize};

pub use fluent_bundle::{FluentArgs, FluentValue};

#[cfg(not(target_family = "wasm"))]
static FLUENT_FILES: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../assets/text");
static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];

thread_local! {
    // The game's systems all run on one thread, and each of the tests' games on its own.
    static CURRENT_LANGUAGE: Cell<Language> = const { Cell::new(Language::En) };
    static USES_TOUCH_WORDING: Cell<bool> = const { Cell::new(false) };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    #[default]
    En,
    Fr,
    De,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::En, Language::Fr, Language::De];

    pub fn language_tag(self) -> &'static str {
        ["en", "fr", "de"][self as usize]
    }

    /// Returns the language's name in that language, which is how its speakers look for it.
    pub fn own_name(self) -> &'static str {
        ["English", "Français", "Deutsch"][self as usize]
    }

    /// Returns the locale's language if the game has it, and otherwise English.
    pub fn from_locale(locale: &str) -> Self {
        Self::ALL.into_iter().find(|language| locale.starts_with(language.language_tag())).unwrap_or_default()
    }

    pub fn current() -> Self {
        CURRENT_LANGUAGE.get()
    }

    pub fn make_current(self) {
        CURRENT_LANGUAGE.set(self);
    }

    #[cfg(not(target_family = "wasm"))]
    fn fluent_sources(self) -> impl Iterator<Item = &'static str> {
        FLUENT_FILES
            .get_dir(self.language_tag())
            .into_iter()
            .flat_map(include_dir::Dir::files)
            .filter_map(|file| file.contents_utf8())
    }

    #[cfg(not(target_family = "wasm"))]
    fn fluent_bundle(self) -> Option<&'static FluentBundle<FluentResource>> {
        Some(BUNDLES[self as usize].get_or_init(|| self.new_bundle(self.fluent_sources())))
    }

    #[cfg(target_family = "wasm")]
    fn fluent_bundle(self) -> Option<&'static FluentBundle<FluentResource>> {
        BUNDLES[self as usize].get()
    }

    /// Takes this language's texts from the page, unless they are loaded already or have yet to arrive.
    #[cfg(target_family = "wasm")]
    pub fn load_if_fetched(self, fetched: fn(&str) -> Option<String>) {
        if let Some(source) = self.fluent_bundle().is_none().then(|| fetched(self.language_tag())).flatten() {
            BUNDLES[self as usize].get_or_init(|| self.new_bundle([source.as_str()]));
        }
    }

    fn new_bundle<'a>(self, sources: impl IntoIterator<Item = &'a str>) -> FluentBundle<FluentResource> {
        let mut bundle =
            FluentBundle::new_concurrent(vec![self.language_tag().parse().expect("a language tag")]);
        // The font has no glyphs for the isolation marks, and names can't hold direction marks anyway.
        bundle.set_use_isolating(false);
        let pointer = bundle
            .add_function("POINTER", |_, _| if USES_TOUCH_WORDING.get() { "finger" } else { "mouse" }.into());
        pointer.expect("it is the only function");
        for file in sources {
            let resource = FluentResource::try_new(file.into()).expect("the built-in text parses");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        bundle
    }
}

/// Sets whether the text says "tap" where it would say "click".
pub fn set_touch_wording(is_touch: bool) {
    USES_TOUCH_WORDING.set(is_touch);
}

/// Formats a message by its key and arguments, as in `t!("round-of", rounds = 12)`.
#[macro_export]
macro_rules! t {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::translate(&$key, $crate::text::FluentArgs::from_iter(
            Vec::<(&str, $crate::text::FluentValue)>::from([$((stringify!($name), $value.into())),*]),
        ))
    };
}

/// Formats a message in the current language, or else in the first that has it. A missing message shows as its key.
pub fn translate(key: &str, arguments: FluentArgs) -> String {
    format_message(key, &arguments).unwrap_or_else(|| key.into())
}

/// Returns the message with this key, or `None` if there is no such message.
pub fn translate_if_present(key: &str) -> Option<String> {
    format_message(key, &FluentArgs::new())
}

fn format_message(key: &str, arguments: &FluentArgs) -> Option<String> {
    [CURRENT_LANGUAGE.get()].into_iter().chain(Language::ALL).filter_map(Language::fluent_bundle).find_map(
        |bundle| {
            let pattern = bundle.get_message(key)?.value()?;
            Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into())
        },
    )
}

pub fn format_decimal(figure: f64, decimals: usize) -> String {
    format!("{figure:.decimals$}").replace('-', "−").replace('.', &t!("decimal-separator"))
}

pub fn format_with_sign(number: i32) -> String {
    format!("{number:+}").replace('-', "−")
}

/// Turns an error's message into a sentence, with a capital letter and a full stop.
pub fn as_sentence(error: &str) -> String {
    let mut letters = error.trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// Says roughly how long ago something was, in minutes, hours or days.
pub fn time_ago(seconds: u64) -> String {
    match seconds / 60 {
        0 => t!("just-now"),
        minutes @ ..60 => t!("minutes-ago", count = minutes),
        minutes @ ..2880 => t!("hours-ago", count = minutes / 60),
        minutes => t!("days-ago", count = minutes / 1440),
    }
}

/// Cuts text from a server to one line of printable characters.
pub fn to_printable_line(text: &str, max_chars: usize) -> String {
    text.chars().take(max_chars).map(|letter| if is_printable(letter) { letter } else { ' ' }).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Returns each message's key, with the arguments that the message uses.
    fn message_arguments_by_key(language: Language) -> BTreeMap<String, BTreeSet<String>> {
        let (mut messages, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
        for line in language.fluent_sources().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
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
            let (ours, theirs) = (message_arguments_by_key(Language::En), message_arguments_by_key(language));
            let keys = ours.keys().chain(theirs.keys());
            let unlike: Vec<_> = keys.filter(|&key| ours.get(key) != theirs.get(key)).collect();
            assert!(
                unlike.is_empty() && language.fluent_bundle().unwrap().has_message("play"),
                "{language:?}: {unlike:?}"
            );
        }
    }

    #[test]
    fn a_finger_is_told_to_tap() {
        set_touch_wording(true);
        assert_eq!(
            t!("prompt-claim", device = "pointer"),
            "Tap the plot that you want, then Claim. It's free!"
        );
    }
}
