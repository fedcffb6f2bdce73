//! Formats the standings as text or JSON. Scripts rely on the JSON, so fields may be added but never changed.

use serde_json::{Value, json};

use super::standings::{BotResults, Standings};
use super::statistics::{MeanInterval, SequentialTest, SequentialTestVerdict};
use crate::bot_spec::BotSpec;

pub fn standings_json(standings: &Standings, names: &[&BotSpec], is_sequential: bool) -> Value {
    let bot = |(row, name): (&BotResults, &&BotSpec)| {
        json!({
            "name": name.to_string(),
            "wins": row.wins.share_interval(),
            "place": row.place.mean_interval(),
            "score": row.score.mean_interval(),
            "places": row.places,
            "stand_ins": row.stand_ins,
        })
    };
    let sequential_test @ SequentialTest { better, worse, level } = standings.sequential_test;
    let (verdict, evidence, bound) = (
        sequential_test.verdict(),
        sequential_test.log_likelihood_ratio(),
        SequentialTest::decision_threshold(),
    );
    let test = json!({ "verdict": verdict, "better": better, "worse": worse, "level": level, "evidence": evidence, "bound": bound });
    json!({
        "seeds": standings.seeds,
        "games": standings.games,
        "bots": standings.rows.iter().zip(names).map(bot).collect::<Vec<_>>(),
        "colony": standings.colony.mean_interval(),
        "failed": standings.failed.share_interval(),
        "ratings": standings.ratings,
        "test": is_sequential.then_some(test),
    })
}

pub fn standings_text(standings: &Standings, names: &[&BotSpec], is_sequential: bool) -> String {
    let seats = standings.rows.first().map_or(0, |row| row.places.len());
    let ordinals = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"][..seats].join("/");
    let mut table = vec![["bot", "wins", "place", "score", &ordinals].map(String::from)];
    table.extend(standings.rows.iter().zip(names).map(|(row, name)| {
        let place = format_with_interval(row.place.mean_interval(), |place| format!("{place:.2}"));
        let places = row.places.iter().map(u64::to_string).collect::<Vec<_>>().join("/");
        [
            name.to_string(),
            format_percent(row.wins.share_interval()),
            place,
            format_dollars(row.score.mean_interval()),
            places,
        ]
    }));
    let width = |column: usize| table.iter().map(|row| row[column].chars().count()).max().unwrap_or(0) + 2;
    let aligned =
        |row: &[String; 5]| -> String { (0..5).map(|at| format!("{:1$}", row[at], width(at))).collect() };

    let (games, seeds) = (standings.games, standings.seeds);
    let mut lines = vec![format!("games: {games}, seeds: {seeds}; 95% confidence intervals are in brackets")];
    lines.extend(table.iter().map(|row| aligned(row).trim_end().to_owned()));
    lines.push(format!(
        "colony {}, failed {}",
        format_dollars(standings.colony.mean_interval()),
        format_percent(standings.failed.share_interval())
    ));
    for (row, name) in standings.rows.iter().zip(names).filter(|(row, _)| row.stand_ins > 0) {
        lines.push(format!("stand-ins for {name}: {}", row.stand_ins));
    }
    if let (true, [first, second, ..]) = (is_sequential, names) {
        let SequentialTest { better, worse, level } = standings.sequential_test;
        let verdict = match standings.sequential_test.verdict() {
            SequentialTestVerdict::Stronger => format!("{first} is stronger than {second}"),
            SequentialTestVerdict::NotStronger => format!("{first} is no stronger than {second}"),
            SequentialTestVerdict::Undecided => format!("too few seeds to tell {first} from {second}"),
        };
        lines.push(format!("{verdict}: better on {better}, worse on {worse}, level on {level}"));
    }
    lines.join("\n")
}

fn format_percent(share: MeanInterval) -> String {
    format_with_interval(share, |share| format!("{:.1}%", 100.0 * share))
}

fn format_dollars(money: MeanInterval) -> String {
    format_with_interval(money, |money| format!("${money:.0}"))
}

fn format_with_interval(estimate: MeanInterval, show: impl Fn(f64) -> String) -> String {
    let interval = estimate.interval.map(|[low, high]| format!(" ({} to {})", show(low), show(high)));
    show(estimate.mean) + &interval.unwrap_or_default()
}
