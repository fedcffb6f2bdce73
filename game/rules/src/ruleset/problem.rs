//! What can be wrong with one key of a rule file, and how each mistake is worded.

use std::fmt;
use std::ops::RangeInclusive;

use crate::grid::Grid;
use crate::hand_made::{MapError, MaskError};
use crate::seat::SeatCount;

#[derive(Debug, thiserror::Error)]
pub struct KeyError {
    /// The dotted key whose line is to blame.
    pub key: String,
    problem: Problem,
}

#[derive(Debug)]
pub enum Problem {
    UnknownKey {
        nearest: String,
    },
    Repeated,
    /// The value has the wrong type. The text describes the right one.
    Takes(&'static str),
    TakesOneForEachSeat(SeatCount),
    TakesListOf(usize),
    TakesNoNumber,
    TakesText {
        max_chars: usize,
    },
    /// A section that is read as a whole has a key missing, unknown or of the wrong type.
    Unreadable(Box<toml::de::Error>),
    IsATable,
    OutOfRange {
        number: i64,
        range: RangeInclusive<i64>,
    },
    Descending,
    UnknownName {
        name: String,
        names: &'static [&'static str],
    },
    NamesAFile(String),
    Map(MapError),
    Mask(MaskError),
    /// The personal event with this number can't be read.
    Event(usize, Box<toml::de::Error>),
    UnevenInheritedList {
        key: &'static str,
        length: usize,
        seats: SeatCount,
    },
    InheritedSize {
        drawn: Grid,
        wanted: Grid,
    },
    /// The value is within its limits, but can't be used. The text says why.
    Unusable(&'static str),
}

impl Problem {
    pub fn at(self, key: &str) -> KeyError {
        KeyError { key: key.into(), problem: self }
    }
}

impl fmt::Display for KeyError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let key = &self.key;
        match &self.problem {
            Problem::UnknownKey { nearest } => {
                write!(f, "there is no key {key:?}; the nearest is {nearest:?}")
            }
            Problem::Repeated => write!(f, "{key} is given twice"),
            Problem::Takes(wanted) => write!(f, "{key} takes {wanted}"),
            Problem::TakesOneForEachSeat(seats) => {
                let words = ["two", "three", "four", "five", "six", "seven", "eight"];
                write!(f, "{key} takes one whole number, or a list of {}", words[seats.get() - 2])
            }
            Problem::TakesListOf(length) => write!(f, "{key} takes a list of {length}"),
            Problem::TakesNoNumber => write!(f, "{key:?} takes no number"),
            Problem::TakesText { max_chars } => {
                write!(f, "{key} takes text of 1 to {max_chars} characters, with no control characters")
            }
            Problem::Unreadable(error) => {
                let words: Vec<_> = error
                    .to_string()
                    .split_whitespace()
                    .map(|word| word.escape_debug().to_string())
                    .collect();
                write!(f, "in {key}, {}", words.join(" ").replace("\\\"", "\"").replace('`', "\""))
            }
            Problem::IsATable => write!(f, "{key} is a table of keys"),
            Problem::OutOfRange { number, range } => {
                write!(f, "{key} is {number}, but must be from {} to {}", range.start(), range.end())
            }
            Problem::Descending => write!(f, "the first number of {key} can't exceed the second"),
            Problem::UnknownName { name, names } => {
                write!(f, "{key} is {name:?}, but must be one of {}", names.join(", "))
            }
            Problem::NamesAFile(name) => {
                write!(f, "{key} names the file {name:?}, but here it takes the rows themselves")
            }
            Problem::Map(error) => write!(f, "in {key}, {error}"),
            Problem::Mask(error) => write!(f, "in {key}, {error}"),
            Problem::Event(number, error) => {
                write!(f, "event {number} of {key}: {}", error.message().escape_debug())
            }
            Problem::UnevenInheritedList { key: list, length, seats } => write!(
                f,
                "{key} is {seats}, but {list} inherits a list for {length} seats; give it one number, or {seats}"
            ),
            Problem::InheritedSize { drawn, wanted } => write!(
                f,
                "{key} is inherited with {drawn}, but the planet has {wanted}; \
                 give it again, or set planet.rows and planet.columns"
            ),
            Problem::Unusable(reason) => write!(f, "{key} {reason}"),
        }
    }
}
