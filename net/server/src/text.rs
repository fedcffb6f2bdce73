//! What people type, made fit to keep; and figures and dates, made fit to read.

use std::borrow::Borrow;
use std::fmt::Display;
use std::ops::RangeInclusive;

use faracre_rules::{Settler, Species};
use unicode_normalization::UnicodeNormalization;

use crate::problem::{Result, require};

fn printable(text: &str) -> String {
    let kept =
        text.chars().filter(|&character| character.is_whitespace() || Settler::is_printable(character));
    kept.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn within(text: String, what: &str, lengths: RangeInclusive<usize>) -> Result<String> {
    let length = text.chars().count();
    require(length >= *lengths.start(), format!("The {what} can't be empty."))?;
    require(
        length <= *lengths.end(),
        format!("The {what} may have {} characters, and has {length}.", lengths.end()),
    )?;
    Ok(text)
}

/// Without line breaks, or the characters that would break or reorder the text around it.
pub fn line(text: &str, what: &str, lengths: RangeInclusive<usize>) -> Result<String> {
    within(printable(text), what, lengths)
}

/// As [`line`], with its line breaks kept.
pub fn prose(text: &str, what: &str, lengths: RangeInclusive<usize>) -> Result<String> {
    within(text.lines().map(printable).collect::<Vec<_>>().join("\n").trim().into(), what, lengths)
}

/// The same for texts that differ only in case, in spacing or in how their accents are spelt.
pub fn fold(text: &str) -> String {
    text.nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// The places of a list that is in order. Those whose figures read the same share the best of theirs.
pub fn places<T: PartialEq>(figures: impl IntoIterator<Item = T>) -> Vec<usize> {
    let figures: Vec<T> = figures.into_iter().collect();
    figures.iter().map(|own| 1 + figures.iter().take_while(|other| *other != own).count()).collect()
}

/// A line of a file, with its spacing kept.
pub fn code(line: &str) -> String {
    line.chars().filter(|&character| character == '\t' || Settler::is_printable(character)).collect()
}

pub fn count(number: impl Borrow<i64>) -> String {
    let (number, mut text) = (*number.borrow(), String::new());
    let digits = number.unsigned_abs().to_string();
    for (index, digit) in digits.chars().enumerate() {
        text.extend((index > 0 && (digits.len() - index) % 3 == 0).then_some(',').into_iter().chain([digit]));
    }
    if number < 0 { format!("−{text}") } else { text }
}

pub fn dollars(sum: impl Borrow<i64>) -> String {
    format!("${}", count(sum))
}

pub fn figure(value: impl Borrow<f64>) -> String {
    format!("{:.1}", value.borrow()).replace("-0.0", "0.0").replace('-', "−")
}

/// Points come in quarters, and in less between rivals who often meet.
pub fn fine_figure(value: impl Borrow<f64>) -> String {
    format!("{:.2}", value.borrow()).replace("-0.00", "0.00").replace('-', "−")
}

pub fn change([before, after]: &[f64; 2]) -> String {
    format!("{:+.2}", after - before).replace('-', "−")
}

pub fn ordinal(place: impl Borrow<u8>) -> &'static str {
    ["1st", "2nd", "3rd"].get(usize::from(*place.borrow()).wrapping_sub(1)).unwrap_or(&"4th")
}

pub fn stamp(time: i64, pattern: &str) -> String {
    jiff::Timestamp::from_second(time).unwrap_or_default().strftime(pattern).to_string()
}

pub fn date(time: impl Borrow<i64>) -> String {
    stamp(*time.borrow(), "%-d %b %Y")
}

pub fn moment(time: impl Borrow<i64>) -> String {
    stamp(*time.borrow(), "%-d %b %Y, %H:%M UTC")
}

pub fn ago(time: impl Borrow<i64>) -> String {
    match (crate::community::now() - time.borrow()) / 60 {
        ..1 => "just now".into(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..1440 => format!("{} h ago", minutes / 60),
        _ => date(time),
    }
}

pub fn step([before, after]: &[i32; 2]) -> String {
    format!("{:+}", after - before).replace('-', "−")
}

pub fn percent(share: impl Borrow<f64>) -> String {
    format!("{:.1}%", 100.0 * share.borrow())
}

pub fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// The seats', as the game has them.
pub const COLOURS: [(&str, &str); 4] =
    [("Red", "#EE4655"), ("Blue", "#3D8DF5"), ("Jade", "#17BF8F"), ("Gold", "#FFCE3D")];

pub fn species(species: impl Borrow<Species>) -> String {
    format!("{:?}", species.borrow())
}

/// Its address.
pub fn portrait(of: impl Borrow<Species>, colour: impl Display) -> String {
    format!("static/portrait/{}.svg?{colour}", species(of).to_lowercase())
}
