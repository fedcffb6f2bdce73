//! Validates the named values in a request's path, query, form or JSON body.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use axum::Json;
use axum::extract::RawPathParams;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{AppError, Result};
use crate::i18n::Text;
use crate::text;

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct FormFields(BTreeMap<String, String>);

impl FormFields {
    /// Reads each value as the text that a form would send, so that one handler serves both. No body means no fields.
    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        let Json(object) =
            Json::<BTreeMap<String, Value>>::from_bytes(if bytes.is_empty() { b"{}" } else { bytes })
                .map_err(|_| AppError::bad_request(text!("error-not-json")))?;
        let text = |(name, value)| match value {
            Value::Null | Value::Bool(false) => None,
            Value::String(text) => Some((name, text)),
            other => Some((name, other.to_string())),
        };
        Ok(Self(object.into_iter().filter_map(text).collect()))
    }

    pub fn with_path_parameters(mut self, parameters: &RawPathParams) -> Self {
        self.0.extend(parameters.iter().map(|(name, value)| (name.into(), value.into())));
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// A missing field reads as an empty text.
    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    pub fn is_filled(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    pub fn is_ticked(&self, name: &str) -> bool {
        !matches!(self.text(name), "" | "0" | "false" | "off")
    }

    pub fn single_line(&self, name: &str, lengths: RangeInclusive<usize>) -> Result<String> {
        text::clean_single_line(self.text(name), name, lengths)
    }

    pub fn multi_line(&self, name: &str, lengths: RangeInclusive<usize>) -> Result<String> {
        text::clean_multi_line(self.text(name), name, lengths)
    }

    /// Reads a row number. Trailing punctuation is ignored, because a pasted link may have some.
    pub fn id(&self, name: &str) -> Result<i64> {
        self.text(name)
            .trim_end_matches(|letter: char| letter.is_ascii_punctuation())
            .parse()
            .map_err(|_| AppError::not_found(name))
    }

    /// Returns `None` for an empty field, and an error for a number outside the range.
    pub fn number<T: FromStr + PartialOrd + Display>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>> {
        let Some(text) = Some(self.text(name).trim()).filter(|text| !text.is_empty()) else {
            return Ok(None);
        };
        let [least, most] = [range.start(), range.end()].map(|bound| Text::Figure(bound.to_string()));
        let wanted = text!("error-number-field", field = text::field_label(name), least = least, most = most);
        text.parse()
            .ok()
            .filter(|number| range.contains(number))
            .map(Some)
            .ok_or(AppError::bad_request(wanted))
    }
}
