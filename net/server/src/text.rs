//! Cleans what people type, so that it is safe to store and to show.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Result, ensure_valid};
use crate::i18n::Text;

fn strip_unprintable(text: &str) -> String {
    let kept =
        text.chars().filter(|&character| character.is_whitespace() || faracre_rules::is_printable(character));
    kept.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns what an error calls the field with this name.
pub fn field_label(name: &str) -> Text {
    Text::new(format!("field-{name}"))
}

fn check_length(text: String, field: &str, lengths: RangeInclusive<usize>) -> Result<String> {
    let length = text.chars().count();
    ensure_valid(length >= *lengths.start(), text!("error-empty-field", field = field_label(field)))?;
    ensure_valid(
        length <= *lengths.end(),
        text!("error-long-field", field = field_label(field), most = lengths.end(), length = length),
    )?;
    Ok(text)
}

/// Removes line breaks, and the characters that would break or reorder the surrounding text.
pub fn clean_single_line(text: &str, field: &str, lengths: RangeInclusive<usize>) -> Result<String> {
    check_length(strip_unprintable(text), field, lengths)
}

/// Cleans the text as [`clean_single_line`] does, but keeps its line breaks.
pub fn clean_multi_line(text: &str, field: &str, lengths: RangeInclusive<usize>) -> Result<String> {
    check_length(
        text.lines().map(strip_unprintable).collect::<Vec<_>>().join("\n").trim().into(),
        field,
        lengths,
    )
}

/// Gives the same result for texts that differ only in case, in the length of their runs of spaces, or in how their
/// accents are encoded.
pub fn comparison_key(text: &str) -> String {
    text.nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Removes unprintable characters from a line of a file, and keeps its spacing.
pub fn clean_file_line(line: &str) -> String {
    line.chars().filter(|&character| character == '\t' || faracre_rules::is_printable(character)).collect()
}
