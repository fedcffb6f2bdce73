//! A rule set's record as text and as JSON.

use faracre_bots::odds::{Estimate, Verdict, WHOLE};
use faracre_rules::Seat;
use serde_json::{Value, json};

use super::trial::Record;

pub fn fraction(thousandths: i32) -> f64 {
    f64::from(thousandths) / f64::from(WHOLE)
}

pub fn decimal(thousandths: i32) -> String {
    format!("{:.2}", fraction(thousandths))
}

pub fn with_interval(Estimate { value, low, high }: Estimate) -> String {
    format!("{} ({} to {})", decimal(value), decimal(low), decimal(high))
}

fn verdict(record: &Record) -> (&'static str, String) {
    match record.tally().verdict() {
        Verdict::Unsure => ("unsure", "too few games to tell".into()),
        Verdict::Even => ("even", "the seats are about even".into()),
        Verdict::Uneven { favoured, hindered } => {
            ("uneven", format!("seat {favoured} is favoured over seat {hindered}"))
        }
        Verdict::Unwinnable => ("unwinnable", "hardly anybody can win".into()),
    }
}

pub fn text(record: &Record) -> String {
    let tally = record.tally();
    let seats = Seat::ALL.map(|seat| format!("seat {seat} wins  {}\n", with_interval(tally.chance(seat))));
    format!(
        "{} games, with 95% intervals\n{}fairness     {}: {}\ndecided      {}\nskill        {} in {} duels\nmerit        {}",
        record.games,
        seats.concat(),
        with_interval(tally.fairness()),
        verdict(record).1,
        with_interval(tally.decided()),
        with_interval(record.skill()),
        record.duels,
        decimal(record.merit()),
    )
}

pub fn json(record: &Record) -> Value {
    let tally = record.tally();
    let estimate = |Estimate { value, low, high }| json!({ "value": fraction(value), "interval": [fraction(low), fraction(high)] });
    json!({
        "games": record.games,
        "wins": record.wins,
        "chances": Seat::ALL.map(|seat| estimate(tally.chance(seat))),
        "fairness": estimate(tally.fairness()),
        "verdict": verdict(record).0,
        "decided": estimate(tally.decided()),
        "duels": record.duels,
        "skill": estimate(record.skill()),
        "merit": fraction(record.merit()),
    })
}
