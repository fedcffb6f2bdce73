//! Runs `faracre-lab review`, which prints the decisions that cost one seat most.

use faracre_files::Error;
use faracre_files::command_line::ProgramResult;
use faracre_review::{Argument, Luck, Moment, Phrase, Review, Reviewer, Topic};
use faracre_rules::{Good, Money, PlotId, Seat, Ticks};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::Serialize;
use std::path::PathBuf;

use crate::output::print_line;

const ENGLISH_TEXT: &str = include_str!("../../../assets/text/en/review.ftl");

#[derive(clap::Args)]
pub struct Arguments {
    /// A replay or a save
    file: PathBuf,
    /// The seat to review, counting from 0 [default: the first that a person played]
    #[arg(long, value_name = "N")]
    seat: Option<usize>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    seat: Seat,
    moments: Vec<MomentReport>,
    best: Option<MomentReport>,
    luck: Luck,
}

/// A mistake has `better` and `cost`, and the best decision has `ordinary` and `gain`.
#[derive(Serialize)]
struct MomentReport {
    round: i32,
    tick: Ticks,
    kind: &'static str,
    good: Option<Good>,
    plot: Option<PlotId>,
    played: String,
    #[serde(flatten)]
    comparison: Comparison,
    why: String,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Comparison {
    Mistake { better: String, cost: Money },
    Good { ordinary: String, gain: Money },
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let file = faracre_files::read_game(&arguments.file)?;
    let (seats, settlers) = (file.game.rules.seats, &file.game.setup.settlers);
    let seat = match arguments.seat {
        Some(index) => seats
            .seat(index)
            .ok_or(format!("--seat is {index}, but this game's seats are 0 to {}", seats.get() - 1))?,
        None => seats.iter().find(|&seat| !settlers[seat].is_bot).unwrap_or(Seat::FIRST),
    };
    let review =
        Reviewer::review(&file, seat).map_err(|cause| Error::for_path(&arguments.file, "replay", cause))?;
    let report = Report::new(&review, seat);
    print_line(&if arguments.json { serde_json::to_string(&report)? } else { report.to_text() })?;
    Ok(())
}

impl Report {
    fn new(review: &Review, seat: Seat) -> Self {
        let mut texts = FluentBundle::new(vec!["en".parse().expect("this is a language tag")]);
        texts.set_use_isolating(false);

        texts.add_resource_overriding(
            FluentResource::try_new(ENGLISH_TEXT.into()).expect("the built-in text parses"),
        );
        let report = |moment: &Moment, is_mistake: bool| {
            let (explanation, calendar) = (&moment.explanation, moment.position.calendar);
            let [worse, better, why] = [&explanation.worse, &explanation.better, &explanation.why]
                .map(|phrase| in_english(&texts, phrase));
            let (played, comparison) = match is_mistake {
                true => (worse, Comparison::Mistake { better, cost: moment.difference }),
                false => (better, Comparison::Good { ordinary: worse, gain: moment.difference }),
            };
            let (kind, good) =
                (moment.topic.key(), if let Topic::Market(good) = moment.topic { Some(good) } else { None });
            let plot = explanation.plots[usize::from(!is_mistake)];
            MomentReport {
                round: calendar.round,
                tick: calendar.tick,
                kind,
                good,
                plot,
                played,
                comparison,
                why,
            }
        };
        Self {
            seat,
            moments: review.mistakes.iter().map(|moment| report(moment, true)).collect(),
            best: review.best.as_ref().map(|moment| report(moment, false)),
            luck: review.luck[seat],
        }
    }

    fn to_text(&self) -> String {
        let describe = |MomentReport { round, played, comparison, why, .. }: &MomentReport| match comparison {
            Comparison::Mistake { better, cost } => {
                format!(
                    "Round {round}, about ${} lost\n  Played: {played}\n  Better: {better}\n  {why}\n",
                    cost.0
                )
            }
            Comparison::Good { ordinary, gain } => {
                format!(
                    "Best: round {round}, about ${} gained\n  Played: {played}\n  Ordinary: {ordinary}\n  {why}\n",
                    gain.0
                )
            }
        };
        let Luck { fortunes, harvests, events, crystite } = self.luck;
        format!(
            "{}{}Luck, in dollars: personal events {:+}, harvests {:+}, colony events {:+}, unknown Crystite {:+}",
            if self.moments.is_empty() { "No clear mistakes.\n" } else { "" },
            self.moments.iter().chain(&self.best).map(describe).collect::<String>(),
            fortunes.0,
            harvests.0,
            events.0,
            crystite.0
        )
    }
}

fn in_english(texts: &FluentBundle<FluentResource>, phrase: &Phrase) -> String {
    let value = |argument: Argument| -> FluentValue {
        match argument {
            Argument::Count(count) => count.into(),
            Argument::Money(sum) => format!("${}", sum.0).into(),
            Argument::Good(good) => format!("{good:?}").into(),
            Argument::Word(word) => word.into(),
        }
    };
    let arguments: FluentArgs =
        phrase.arguments.iter().map(|&(name, argument)| (name, value(argument))).collect();
    let pattern = texts.get_message(phrase.key).and_then(|message| message.value());
    pattern.map_or(phrase.key.into(), |pattern| {
        texts.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    })
}
