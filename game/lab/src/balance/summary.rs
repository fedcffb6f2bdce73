//! Formats a rule set's measurement as text or JSON.

use faracre_bots::odds::{FairnessVerdict, PER_MILLE, ThousandthsEstimate};
use faracre_rules::PerSeat;
use serde_json::{Value, json};

use super::measurement::BalanceMeasurement;

pub fn thousandths_to_fraction(thousandths: i32) -> f64 {
    f64::from(thousandths) / f64::from(PER_MILLE)
}

pub fn format_thousandths(thousandths: i32) -> String {
    format!("{:.2}", thousandths_to_fraction(thousandths))
}

pub fn format_with_interval(ThousandthsEstimate { value, low, high }: ThousandthsEstimate) -> String {
    format!("{} ({} to {})", format_thousandths(value), format_thousandths(low), format_thousandths(high))
}

fn verdict_key_and_sentence(measurement: &BalanceMeasurement) -> (&'static str, String) {
    match measurement.tally().verdict() {
        FairnessVerdict::Unsure => ("unsure", "too few games to tell".into()),
        FairnessVerdict::Even => ("even", "the seats are about even".into()),
        FairnessVerdict::Uneven { favoured, hindered } => {
            ("uneven", format!("seat {favoured} is favoured over seat {hindered}"))
        }
        FairnessVerdict::Unwinnable => ("unwinnable", "hardly anybody can win".into()),
    }
}

pub fn measurement_text(measurement: &BalanceMeasurement) -> String {
    let tally = measurement.tally();
    let seats = PerSeat::new(tally.wins.seat_count(), |seat| {
        format!("seat {seat} wins  {}\n", format_with_interval(tally.chance(seat)))
    });
    format!(
        "{} games, with 95% intervals\n{}fairness     {}: {}\ndecided      {}\nskill        {} in {} duels\nmerit        {}",
        measurement.games,
        seats.concat(),
        format_with_interval(tally.fairness()),
        verdict_key_and_sentence(measurement).1,
        format_with_interval(tally.share_with_winner()),
        format_with_interval(measurement.skill_estimate()),
        measurement.duels,
        format_thousandths(measurement.merit_score()),
    )
}

pub fn measurement_json(measurement: &BalanceMeasurement) -> Value {
    let tally = measurement.tally();
    let estimate = |ThousandthsEstimate { value, low, high }| json!({ "value": thousandths_to_fraction(value), "interval": [thousandths_to_fraction(low), thousandths_to_fraction(high)] });
    json!({
        "games": measurement.games,
        "wins": measurement.wins,
        "chances": PerSeat::new(tally.wins.seat_count(),|seat| estimate(tally.chance(seat))),
        "fairness": estimate(tally.fairness()),
        "verdict": verdict_key_and_sentence(measurement).0,
        "decided": estimate(tally.share_with_winner()),
        "duels": measurement.duels,
        "skill": estimate(measurement.skill_estimate()),
        "merit": thousandths_to_fraction(measurement.merit_score()),
    })
}
