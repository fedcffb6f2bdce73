//! Builds the report that the lab prints about a game. Scripts rely on the JSON, so fields may be added but never
//! changed.

mod totals;

use crate::output::print_line;
use faracre_bots::odds::winners;
use faracre_files::command_line::ProgramResult;
use faracre_record::{GameFile, StepObserver};
use faracre_rules::planet::starting_crystite_grades;
use faracre_rules::{
    ColonyEvent, End, Event, Goal, GoalProgress, GoalTally, Good, Money, PerGood, PerSeat, Phase, PlotId,
    Seat, Ticks, View,
};
use serde::Serialize;

pub use totals::SimTotals;

#[derive(Serialize)]
pub struct Report {
    seed: Option<u64>,
    end: End,
    rating: u8,
    hash: String,
    ticks: Ticks,
    crystite: Vec<u8>,
    total: Money,
    places: PerSeat<u8>,
    winners: Vec<Seat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    goals: Vec<GoalReport>,
    #[serde(flatten)]
    history: ReportRecorder,
}

/// Collects the report's history while a game is played.
#[derive(Default, Serialize)]
pub struct ReportRecorder {
    peaks: Vec<u8>,
    opening_ranks: Vec<u8>,
    /// This counts the mules that settlers bought or picked up.
    mules_led: u32,
    /// This counts the mules that ran off while being led.
    mules_bolted: u32,
    rounds: Vec<RoundReport>,
    #[serde(skip)]
    personal_events: Vec<PersonalEvent>,
    #[serde(skip)]
    goal_tally: GoalTally,
}

#[derive(Serialize)]
struct GoalReport {
    goal: Goal,
    figure: i64,
    met: bool,
}

#[derive(Serialize)]
struct RoundReport {
    round: i32,
    colony_event: Option<ColonyEvent>,
    personal_events: Vec<PersonalEvent>,
    prices: PricesReport,
    store: StoreReport,
    players: PerSeat<PlayerReport>,
    plots: Vec<PlotReport>,
}

#[derive(Serialize)]
struct PersonalEvent {
    seat: Seat,
    number: u8,
}

#[derive(Serialize)]
struct PricesReport {
    #[serde(flatten)]
    goods: PerGood<Money>,
    mule: Money,
}

#[derive(Serialize)]
struct StoreReport {
    food: i32,
    energy: i32,
    smithore: i32,
    mules: i32,
}

#[derive(Serialize)]
struct PlayerReport {
    cash: Money,
    #[serde(flatten)]
    stock: PerGood<i32>,
    score: Money,
    rank: u8,
}

#[derive(Serialize)]
struct PlotReport {
    plot: PlotId,
    owner: Seat,
    mule: Option<Good>,
    output: i32,
}

impl StepObserver for ReportRecorder {
    fn on_step(&mut self, view: View, events: &[Event]) {
        self.goal_tally.record_step(view, events);
        for event in events {
            match *event {
                Event::Began(Phase::Landing) => {
                    self.peaks = view.plots().map(|plot| view.plot(plot).peaks).collect();
                    self.opening_ranks = view.seats().map(|seat| view.player(seat).rank).collect();
                }
                Event::Began(Phase::Report) => {
                    self.rounds.push(RoundReport::new(view, std::mem::take(&mut self.personal_events)))
                }
                Event::TurnOpened { seat, fortune: Some(fortune) } => {
                    self.personal_events.push(PersonalEvent { seat, number: fortune.number });
                }
                Event::MuleBought { .. } | Event::PickedUp { .. } => self.mules_led += 1,
                Event::MuleBolted { .. } => self.mules_bolted += 1,
                _ => {}
            }
        }
    }
}

impl ReportRecorder {
    /// Returns `None` if the game is unfinished.
    pub fn into_report(self, file: &GameFile, view: View) -> Option<Report> {
        let (seal, outcome) = file.ending.zip(view.history().outcome)?;
        Some(Report {
            seed: file.game.seed,
            end: outcome.end,
            rating: outcome.rating,
            hash: seal.hash.to_string(),
            ticks: seal.ticks,
            crystite: starting_crystite_grades(&file.game.secret, &file.game.rules).values().to_vec(),
            total: outcome.total,
            places: outcome.places,
            winners: winners(&outcome).collect(),
            goals: self
                .goal_tally
                .progress(view)
                .into_iter()
                .map(|GoalProgress { goal, figure, is_met }| GoalReport { goal, figure, met: is_met })
                .collect(),
            history: self,
        })
    }
}

impl RoundReport {
    fn new(view: View, personal_events: Vec<PersonalEvent>) -> Self {
        let (store, land) = (view.store(), view.land());
        let PerGood { food, energy, smithore, .. } = store.stock;
        let owned = |plot| {
            Some(PlotReport {
                plot,
                owner: land[plot].owner?,
                mule: land[plot].mule,
                output: land[plot].output,
            })
        };
        Self {
            round: view.round(),
            colony_event: view.history().happening.map(|happening| happening.event),
            personal_events,
            prices: PricesReport { goods: store.prices, mule: store.mule_price },
            store: StoreReport { food, energy, smithore, mules: store.mules },
            players: view.per_seat(|seat| view.player(seat)).map(|player| PlayerReport {
                cash: player.cash,
                stock: player.stock,
                score: player.score.total(),
                rank: player.rank,
            }),
            plots: view.plots().filter_map(owned).collect(),
        }
    }
}

impl Report {
    pub fn to_text_or_json_line(&self, as_json: bool) -> String {
        if as_json {
            return serde_json::to_string(self).expect("a report is plain data");
        }
        let seed = self.seed.map_or("secret".into(), |seed| seed.to_string());
        let end = match self.end {
            End::Ship => "the ship returned",
            End::NoFood => "out of Food",
            End::NoEnergy => "out of Energy",
        };
        let players = self.history.rounds.last().into_iter().flat_map(|round| &round.players);
        let scores: Vec<_> = players.map(|player| format!("${}", player.score.0)).collect();
        let met = self.goals.iter().filter(|goal| goal.met).count();
        let stars = if self.goals.is_empty() {
            String::new()
        } else {
            format!("; {met} of {} stars", self.goals.len())
        };
        let (rounds, total, rating) = (self.history.rounds.len(), self.total.0, self.rating);
        format!(
            "seed {seed}: {end} in round {rounds}; colony ${total}, rating {rating}; scores {}{stars}",
            scores.join(" ")
        )
    }
}

/// Replays a finished game that was played online, and prints what `sim` would.
pub fn print_report_of_file(file: &GameFile, as_json: bool) -> ProgramResult {
    let mut recorder = ReportRecorder::default();
    let sim = faracre_record::replay(file, &mut recorder)?;
    let report = recorder.into_report(file, sim.view()).ok_or("the host's game file is unfinished")?;
    print_line(&report.to_text_or_json_line(as_json))?;
    Ok(())
}
