//! Formats a rule set's measurement as text or JSON.

use faracre_bots::odds::{Estimate, FairnessVerdict, PER_MILLE};
use faracre_rules::PerSeat;
use serde_json::{Value, json};

use super::measurement::Measurement;

pub fn fraction(thousandths: i32) -> f64 {
    f64::from(thousandths) / f64::from(PER_MILLE)
}

pub fn decimal(thousandths: i32) -> String {
    format!("{:.2}", fraction(thousandths))
}

pub fn with_interval(Estimate { value, low, high }: Estimate) -> String {
    format!("{} ({} to {})", decimal(value), decimal(low), decimal(high))
}

fn verdict(measurement: &Measurement) -> (&'static str, String) {
    match measurement.tally().verdict() {
        FairnessVerdict::Unsure => ("unsure", "too few games to tell".into()),
        FairnessVerdict::Even => ("even", "the seats are about even".into()),
        FairnessVerdict::Uneven { favoured, hindered } => {
            ("uneven", format!("seat {favoured} is favoured over seat {hindered}"))
        }
        FairnessVerdict::Unwinnable => ("unwinnable", "hardly anybody can win".into()),
    }
}

pub fn text(measurement: &Measurement) -> String {
    let tally = measurement.tally();
    let seats = PerSeat::new(tally.wins.seat_count(), |seat| {
        format!("seat {seat} wins  {}\n", with_interval(tally.chance(seat)))
    });
    format!(
        "{} games, with 95% intervals\n{}fairness     {}: {}\ndecided      {}\nskill        {} in {} duels\nmerit        {}",
        measurement.games,
        seats.concat(),
        with_interval(tally.fairness()),
        verdict(measurement).1,
        with_interval(tally.decided()),
        with_interval(measurement.skill()),
        measurement.duels,
        decimal(measurement.merit()),
    )
}

pub fn json(measurement: &Measurement) -> Value {
    let tally = measurement.tally();
    let estimate = |Estimate { value, low, high }| json!({ "value": fraction(value), "interval": [fraction(low), fraction(high)] });
    json!({
        "games": measurement.games,
        "wins": measurement.wins,
        "chances": PerSeat::new(tally.wins.seat_count(),|seat| estimate(tally.chance(seat))),
        "fairness": estimate(tally.fairness()),
        "verdict": verdict(measurement).0,
        "decided": estimate(tally.decided()),
        "duels": measurement.duels,
        "skill": estimate(measurement.skill()),
        "merit": fraction(measurement.merit()),
    })
}
