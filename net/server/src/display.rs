//! Formats numbers, dates and portraits for the pages.

use std::borrow::Borrow;
use std::fmt::Display;

use faracre_transport::community::{Scorecard, ScorecardSeat};

use faracre_rules::Species;

use crate::clock::unix_seconds_now;

/// Numbers a sorted list from 1. Equal entries share the best of their places.
pub fn places_with_ties<T: PartialEq>(figures: impl IntoIterator<Item = T>) -> Vec<usize> {
    let figures: Vec<T> = figures.into_iter().collect();
    figures.iter().map(|own| 1 + figures.iter().take_while(|other| *other != own).count()).collect()
}

pub fn format_with_commas(number: impl Borrow<i64>) -> String {
    let (number, mut text) = (*number.borrow(), String::new());
    let digits = number.unsigned_abs().to_string();
    for (index, digit) in digits.chars().enumerate() {
        text.extend((index > 0 && (digits.len() - index) % 3 == 0).then_some(',').into_iter().chain([digit]));
    }
    if number < 0 { format!("−{text}") } else { text }
}

pub fn format_dollars(sum: impl Borrow<i64>) -> String {
    format!("${}", format_with_commas(sum))
}

pub fn format_one_decimal(value: impl Borrow<f64>) -> String {
    format!("{:.1}", value.borrow()).replace("-0.0", "0.0").replace('-', "−")
}

/// Points need two decimals, because they come in quarters, and in less between rivals who often meet.
pub fn format_two_decimals(value: impl Borrow<f64>) -> String {
    format!("{:.2}", value.borrow()).replace("-0.00", "0.00").replace('-', "−")
}

pub fn format_decimal_change([before, after]: &[f64; 2]) -> String {
    format!("{:+.2}", after - before).replace('-', "−")
}

pub fn format_ordinal(place: impl Borrow<u8>) -> &'static str {
    let ordinals = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
    ordinals.get(usize::from(*place.borrow()).wrapping_sub(1)).unwrap_or(&"last")
}

pub fn format_time(time: i64, pattern: &str) -> String {
    jiff::Timestamp::from_second(time).unwrap_or_default().strftime(pattern).to_string()
}

pub fn format_date(time: impl Borrow<i64>) -> String {
    format_time(*time.borrow(), "%-d %b %Y")
}

pub fn format_date_and_time(time: impl Borrow<i64>) -> String {
    format_time(*time.borrow(), "%-d %b %Y, %H:%M UTC")
}

pub fn format_time_ago(time: impl Borrow<i64>) -> String {
    match (unix_seconds_now() - time.borrow()) / 60 {
        ..1 => "just now".into(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..1440 => format!("{} h ago", minutes / 60),
        _ => format_date(time),
    }
}

pub fn format_integer_change([before, after]: &[i32; 2]) -> String {
    format!("{:+}", after - before).replace('-', "−")
}

pub fn format_percent(share: impl Borrow<f64>) -> String {
    format!("{:.1}%", 100.0 * share.borrow())
}

pub fn format_count_with_noun(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

pub fn species_name(species: impl Borrow<Species>) -> String {
    format!("{:?}", species.borrow())
}

pub fn portrait_url(of: impl Borrow<Species>, colour: impl Display) -> String {
    format!("static/portrait/{}.svg?{colour}", species_name(of).to_lowercase())
}

/// The game shows a team by the same letter.
pub fn team_name(team: impl std::borrow::Borrow<u8>) -> String {
    format!("team {}", char::from(b'A' + team.borrow() % 26))
}

fn is_cooperative(card: &Scorecard) -> bool {
    card.seats.iter().all(|seat| seat.team.is_some() && seat.team == card.seats[0].team)
}

/// A co-operative game has no places, since everybody wins or loses together.
pub fn format_place(card: &Scorecard, seat: &ScorecardSeat) -> &'static str {
    match (is_cooperative(card), seat.place) {
        (true, 1) => "Won",
        (true, _) => "Lost",
        (false, place) => format_ordinal(place),
    }
}

/// Names a seat's team, with the mean score that decided its place.
pub fn describe_team(card: &Scorecard, seat: &ScorecardSeat) -> Option<String> {
    let team = seat.team.filter(|_| !is_cooperative(card))?;
    let scores: Vec<i64> =
        card.seats.iter().filter(|other| other.team == seat.team).map(|mate| mate.score).collect();
    Some(format!(
        "{}, mean {}",
        team_name(team),
        format_dollars(scores.iter().sum::<i64>() / scores.len() as i64)
    ))
}
