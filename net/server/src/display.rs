//! Formats numbers, dates and portraits for the pages, in whichever language they are then shown.

use std::borrow::Borrow;
use std::fmt::Display;

use faracre_transport::community::{Scorecard, ScorecardSeat};

use faracre_rules::Species;
use jiff::tz::TimeZone;

use crate::clock::unix_seconds_now;
use crate::i18n::Text;

/// Numbers a sorted list from 1. Equal entries share the best of their places.
pub fn places_with_ties<T: PartialEq>(figures: impl IntoIterator<Item = T>) -> Vec<usize> {
    let figures: Vec<T> = figures.into_iter().collect();
    figures.iter().map(|own| 1 + figures.iter().take_while(|other| *other != own).count()).collect()
}

pub fn format_thousands(number: impl Borrow<i64>) -> Text {
    let (number, mut text) = (*number.borrow(), String::new());
    let digits = number.unsigned_abs().to_string();
    for (index, digit) in digits.chars().enumerate() {
        text.extend((index > 0 && (digits.len() - index) % 3 == 0).then_some(',').into_iter().chain([digit]));
    }
    Text::Figure(if number < 0 { format!("−{text}") } else { text })
}

pub fn format_dollars(sum: impl Borrow<i64>) -> Text {
    text!("money", amount = format_thousands(sum))
}

pub fn format_one_decimal(value: impl Borrow<f64>) -> Text {
    Text::Figure(format!("{:.1}", value.borrow()).replace("-0.0", "0.0").replace('-', "−"))
}

/// Points need two decimals, because they come in quarters, and in less between rivals who often meet.
pub fn format_two_decimals(value: impl Borrow<f64>) -> Text {
    Text::Figure(format!("{:.2}", value.borrow()).replace("-0.00", "0.00").replace('-', "−"))
}

pub fn format_decimal_change([before, after]: &[f64; 2]) -> Text {
    Text::Figure(format!("{:+.2}", after - before).replace('-', "−"))
}

pub fn format_ordinal(place: impl Borrow<u8>) -> Text {
    match *place.borrow() {
        place @ 1..=8 => text!("ordinal", place = place),
        _ => text!("last-place"),
    }
}

pub fn format_time(time: i64, pattern: &str) -> String {
    jiff::Timestamp::from_second(time).unwrap_or_default().strftime(pattern).to_string()
}

pub fn format_date(time: impl Borrow<i64>) -> Text {
    let date = TimeZone::UTC.to_datetime(jiff::Timestamp::from_second(*time.borrow()).unwrap_or_default());
    text!("date", day = date.day(), month = text!("month", month = date.month()), year = date.year())
}

pub fn format_date_and_time(time: impl Borrow<i64>) -> Text {
    let time = *time.borrow();
    text!("date-and-time", date = format_date(time), time = format_time(time, "%H:%M"))
}

pub fn format_time_ago(time: impl Borrow<i64>) -> Text {
    match (unix_seconds_now() - time.borrow()) / 60 {
        ..1 => text!("just-now"),
        minutes @ ..60 => text!("minutes-ago", count = minutes),
        minutes @ ..1440 => text!("hours-ago", count = minutes / 60),
        _ => format_date(time),
    }
}

pub fn format_integer_change([before, after]: &[i32; 2]) -> Text {
    Text::Figure(format!("{:+}", after - before).replace('-', "−"))
}

pub fn format_percent(share: impl Borrow<f64>) -> Text {
    text!("percent", share = format_one_decimal(100.0 * share.borrow()))
}

fn species_key(species: impl Borrow<Species>) -> String {
    format!("{:?}", species.borrow()).to_lowercase()
}

pub fn species_name(species: impl Borrow<Species>) -> Text {
    Text::new(format!("species-{}", species_key(species)))
}

/// `colour` is the colour's name in the palette.
pub fn colour_name(colour: impl Display) -> Text {
    Text::new(format!("colour-{colour}"))
}

pub fn portrait_url(of: impl Borrow<Species>, colour: impl Display) -> String {
    format!("static/portrait/{}.svg?{colour}", species_key(of))
}

/// Translates the stand-in for a deleted account's name, and leaves any other name alone.
pub fn player_name(name: &str) -> Text {
    Text::from_english(name, [text!("deleted-account")])
}

pub fn device_name(device: &str) -> Text {
    Text::from_english(device, [text!("account-program")])
}

pub fn class_name(card: &Scorecard) -> Text {
    card.class.clone().map_or_else(|| text!("game-custom"), Text::Verbatim)
}

pub fn unrated_reason(stored: &str) -> Text {
    let known = [
        text!("unrated-cooperative"),
        text!("unrated-unlisted"),
        text!("unrated-known-map"),
        text!("unrated-too-few"),
        text!("unrated-one-side"),
    ];
    Text::from_english(stored, known)
}

fn is_cooperative(card: &Scorecard) -> bool {
    card.seats.iter().all(|seat| seat.team.is_some() && seat.team == card.seats[0].team)
}

/// A co-operative game has no places, since everybody wins or loses together.
pub fn format_place(card: &Scorecard, seat: &ScorecardSeat) -> Text {
    match (is_cooperative(card), seat.place) {
        (true, 1) => text!("result-won"),
        (true, _) => text!("result-lost"),
        (false, place) => format_ordinal(place),
    }
}

/// Names a seat's team, with the mean score that decided its place.
pub fn describe_team(card: &Scorecard, seat: &ScorecardSeat) -> Option<Text> {
    let team = seat.team.filter(|_| !is_cooperative(card))?;
    let scores: Vec<i64> =
        card.seats.iter().filter(|other| other.team == seat.team).map(|mate| mate.score).collect();
    // The game shows a team by the same letter.
    let letter = char::from(b'A' + team % 26);
    Some(text!(
        "result-team",
        letter = letter,
        mean = format_dollars(scores.iter().sum::<i64>() / scores.len() as i64)
    ))
}
