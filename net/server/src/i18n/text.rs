//! Defines a text whose language is chosen only when it is shown.

use std::borrow::Cow;
use std::fmt;

use faracre_tables::Language;
use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Serialize, Serializer};

use super::bundles::format_message;

/// Makes a [`Text`] of a message's key and arguments, as in `text!("minutes-ago", count = 5)`.
macro_rules! text {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Text::new($key)$(.arg(stringify!($name), &$value))*
    };
}

/// `Display` and `Serialize` give English, which is the language of the log, the database and the API's values.
#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    Message {
        key: Cow<'static, str>,
        arguments: Vec<(&'static str, Text)>,
    },
    /// This is the same in every language. It may be something that a user wrote.
    Verbatim(String),
    /// A message can choose its plural by this number, which is shown without separators.
    Count(i64),
    /// This number is written with English separators, which each language replaces with its own.
    Figure(String),
    /// These are shown with a space between them.
    Sentences(Vec<Text>),
}

impl Text {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self::Message { key: key.into(), arguments: Vec::new() }
    }

    pub fn arg(mut self, name: &'static str, value: impl ToText) -> Self {
        if let Self::Message { arguments, .. } = &mut self {
            arguments.push((name, value.to_text()));
        }
        self
    }

    /// Finds which of the `known` texts was stored in English, so that it can be translated after all.
    pub fn from_english(stored: &str, known: impl IntoIterator<Item = Self>) -> Self {
        known.into_iter().find(|text| text.to_string() == stored).unwrap_or_else(|| stored.to_text())
    }

    /// Returns plain text, which is not safe to put in a page unescaped.
    pub fn translate(&self, language: Language) -> String {
        self.format(language, str::to_owned)
    }

    /// All that doesn't come from a Fluent file passes through `escape`.
    pub(super) fn format(&self, language: Language, escape: fn(&str) -> String) -> String {
        match self {
            Self::Message { key, arguments } => {
                let value = |argument: &Self| match argument {
                    Self::Count(count) => FluentValue::from(count),
                    other => other.format(language, escape).into(),
                };
                let arguments: FluentArgs =
                    arguments.iter().map(|(name, text)| (*name, value(text))).collect();
                format_message(language, key, Some(&arguments))
            }
            Self::Verbatim(text) => escape(text),
            Self::Count(count) => count.to_string(),
            Self::Figure(figure) => {
                let translate = |character| match character {
                    ',' => text!("thousands-separator").translate(language),
                    '.' => text!("decimal-separator").translate(language),
                    other => other.to_string(),
                };
                escape(figure).chars().map(translate).collect()
            }
            Self::Sentences(all) => {
                all.iter().map(|text| text.format(language, escape)).collect::<Vec<_>>().join(" ")
            }
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.translate(Language::En))
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A value that can be a message's argument. This isn't `Into`, because templates pass references to references.
pub trait ToText {
    fn to_text(&self) -> Text;
}

impl<T: ToText + ?Sized> ToText for &T {
    fn to_text(&self) -> Text {
        (**self).to_text()
    }
}

impl ToText for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl ToText for f64 {
    fn to_text(&self) -> Text {
        Text::Figure(self.to_string())
    }
}

macro_rules! verbatim_types {
    ($($kind:ty),*) => {$(
        impl ToText for $kind {
            fn to_text(&self) -> Text {
                Text::Verbatim(self.to_string())
            }
        }
    )*};
}
verbatim_types!(str, String, char, bool);

macro_rules! count_types {
    ($($kind:ty),*) => {$(
        impl ToText for $kind {
            fn to_text(&self) -> Text {
                Text::Count(*self as i64)
            }
        }
    )*};
}
count_types!(i8, i16, i32, i64, u8, u32, u64, usize);
