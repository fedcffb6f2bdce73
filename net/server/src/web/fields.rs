//! What a request was given: by its path, and by its query, its form or its JSON.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_json::Value;

use crate::problem::{Problem, Result};

pub struct Fields(BTreeMap<String, String>);

impl Fields {
    pub fn from_form(bytes: &[u8]) -> Self {
        Self(form_urlencoded::parse(bytes).into_owned().collect())
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        let object: BTreeMap<String, Value> =
            serde_json::from_slice(if bytes.is_empty() { b"{}" } else { bytes })
                .map_err(|_| Problem::bad("The body must be a JSON object."))?;
        let text = |(name, value)| match value {
            Value::Null | Value::Bool(false) => None,
            Value::String(text) => Some((name, text)),
            other => Some((name, other.to_string())),
        };
        Ok(Self(object.into_iter().filter_map(text).collect()))
    }

    pub fn with(mut self, more: Vec<(String, String)>) -> Self {
        self.0.extend(more);
        self
    }

    pub fn given(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// Empty if it is missing.
    pub fn text(&self, name: &str) -> &str {
        self.given(name).unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    /// A ticked box.
    pub fn is_set(&self, name: &str) -> bool {
        !matches!(self.text(name), "" | "0" | "false" | "off")
    }

    pub fn line(&self, name: &str, lengths: RangeInclusive<usize>) -> Result<String> {
        crate::text::line(self.text(name), &name.replace('_', " "), lengths)
    }

    pub fn prose(&self, name: &str, lengths: RangeInclusive<usize>) -> Result<String> {
        crate::text::prose(self.text(name), &name.replace('_', " "), lengths)
    }

    /// The number of the thing that the field is named after. A pasted link may have punctuation after it.
    pub fn id(&self, name: &str) -> Result<i64> {
        self.text(name)
            .trim_end_matches(|letter: char| letter.is_ascii_punctuation())
            .parse()
            .map_err(|_| Problem::missing(name))
    }

    /// None if it is empty.
    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>> {
        let Some(text) = Some(self.text(name).trim()).filter(|text| !text.is_empty()) else {
            return Ok(None);
        };
        let wanted = format!(
            "The {} must be a number from {} to {}.",
            name.replace('_', " "),
            range.start(),
            range.end()
        );
        text.parse().ok().filter(|number| range.contains(number)).map(Some).ok_or(Problem::bad(wanted))
    }
}
