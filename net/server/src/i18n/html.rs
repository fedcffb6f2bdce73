//! Shows texts in templates. A message may hold markup, and its arguments are always escaped.

use std::fmt;

use askama::filters::{Escaper, Html, HtmlSafe};
use faracre_tables::Language;

use super::text::{Text, ToText};

/// Gives a template `{{ t("since").arg("date", date) }}` for a message, and `{{ show(text) }}` for any other text.
pub trait Translate {
    fn language(&self) -> Language;

    fn t(&self, key: &'static str) -> HtmlText {
        self.show(Text::new(key))
    }

    fn show(&self, text: impl ToText) -> HtmlText {
        HtmlText { text: text.to_text(), language: self.language() }
    }
}

pub struct HtmlText {
    text: Text,
    language: Language,
}

impl HtmlText {
    pub fn arg(self, name: &'static str, value: impl ToText) -> Self {
        Self { text: self.text.arg(name, value), ..self }
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    Html.write_escaped_str(&mut escaped, text).expect("writing to a string can't fail");
    escaped
}

impl fmt::Display for HtmlText {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text.format(self.language, escape))
    }
}

impl HtmlSafe for HtmlText {}
