//! Tries out the master's tactics by playing the next few rounds, with and without each, on the same imagined luck.
//! The work is done a few steps at a time, so that no tick takes long.

use faracre_rules::planet::PerPlot;
use faracre_rules::{Good, Money, PerSeat, Phase, Secret, Setup, Snapshot, Ticks, View};

use super::rival_model::style_of_rival;
use super::tactic::Tactic;
use super::valuation::value_of_position;
use crate::expert::PlayStyle;
use crate::expert::crystite::guess_grades;
use crate::expert::forecast::ColonyModel;
use crate::expert::profile::{BotProfile, Choice};
use crate::expert::risk::RiskAttitude;
use crate::memo::Memo;
use crate::playout::Playout;

/// A round of four experts takes about 700 steps.
const STEPS_PER_TICK: usize = 48;
/// A tactic is tried in up to this many imagined worlds.
const WORLDS: usize = 6;
/// A tactic must gain this much, beyond what luck could explain, to be chosen.
const MIN_GAIN: Money = Money(20);
/// A tactic that is behind after this many playouts gets no more.
const PLAYOUTS_BEFORE_GIVING_UP: usize = 2;

/// Holds one guess at what is hidden and what is to come.
struct ImaginedWorld {
    grades: PerPlot<u8>,
    luck: Secret,
    /// This is the value that the usual style reached there after some number of rounds, once that has been played.
    usual_value: Memo<i32, Money>,
}

struct Trial {
    tactic: Tactic,
    style: PlayStyle,
    /// These are the tactic's gains over the usual style, in each world tried so far.
    gains: Vec<Money>,
}

pub struct TacticSearch {
    playout: Playout,
    is_playing: bool,
    position: Snapshot,
    profile: BotProfile,
    rival_styles: PerSeat<PlayStyle>,
    rivalry: PerSeat<i64>,
    worlds: Vec<ImaginedWorld>,
    /// The trial that is under way comes last.
    trials: Vec<Trial>,
    chosen: Vec<Tactic>,
    best_style: PlayStyle,
}

impl TacticSearch {
    /// `earlier` is the last round's search, whose simulation is used again.
    pub fn new(view: View, profile: BotProfile, earlier: Option<Self>) -> Self {
        let (rules, colony) = (view.rules(), ColonyModel::new(view, &profile));
        let mut dice = profile.dice(Choice::Playouts, view.round().into());
        let world = |_| ImaginedWorld {
            grades: guess_grades(view, &mut dice),
            luck: Secret::from_seed(dice.below(i32::MAX) as u64 | 1 << 62),
            usual_value: Memo::default(),
        };
        let trial = |tactic: Tactic| Trial {
            tactic,
            style: tactic.applied_to(profile.style, rules, view.round()),
            gains: Vec::new(),
        };
        let tactics = Tactic::ALL
            .into_iter()
            .rev()
            .filter(|tactic| !view.is_last_round() && !profile.is_kind() && tactic.is_worth_trying(&colony));

        Self {
            playout: earlier.map_or_else(
                || Playout::new(rules.clone(), &Setup::bots_for(rules)),
                |earlier| earlier.playout,
            ),
            is_playing: false,
            position: view.snapshot(),
            profile,
            rival_styles: view.per_seat(|seat| style_of_rival(view, seat)),
            rivalry: RiskAttitude::new(&colony).rivalry,
            worlds: (0..WORLDS).map(world).collect(),
            trials: tactics.map(trial).collect(),
            chosen: Vec::new(),
            best_style: profile.style,
        }
    }

    pub fn round(&self) -> i32 {
        self.position.calendar.round
    }

    pub fn is_done(&self) -> bool {
        self.trials.is_empty()
    }

    pub fn is_undecided_about(&self, good: Good) -> bool {
        self.trials.iter().any(|trial| trial.tactic.good() == good)
    }

    pub fn best_style(&self) -> PlayStyle {
        self.best_style
    }

    pub fn drop_tactics_out_of_time(&mut self, view: View) {
        let is_late = |trial: &mut Trial| match view.phase() {
            Phase::Declaration(good) => {
                trial.tactic.good() == good && view.floor().clock.time_left() < Ticks::SECOND
            }
            Phase::Trading(good) => trial.tactic.good() == good,
            phase => phase == Phase::Report,
        };
        while self.trials.pop_if(is_late).is_some() {
            self.is_playing = false;
        }
    }

    /// Does one tick's work.
    pub fn advance(&mut self) {
        if !std::mem::replace(&mut self.is_playing, true) {
            self.start_playout();
        }
        let last_round = self.round() + self.trials.last().map_or(0, |trial| trial.tactic.rounds_to_judge());
        for _ in 0..STEPS_PER_TICK {
            let can_go_on = self.playout.step_bots_and_sim();
            let calendar = self.playout.calendar();
            if !can_go_on || (calendar.phase == Phase::Report && calendar.round >= last_round) {
                return self.finish_playout();
            }
        }
    }

    fn start_playout(&mut self) {
        let Some(trial) = self.trials.last() else { return };
        let (world, profile) = (&self.worlds[trial.gains.len()], &self.profile);
        let own_style = if world.usual_value.get(trial.tactic.rounds_to_judge()).is_some() {
            trial.style
        } else {
            profile.style
        };
        self.playout.imagine_from_position(&self.position, world.grades.clone(), world.luck, |seat, seed| {
            if seat == profile.seat { own_style } else { self.rival_styles[seat] }.pilot(seed, profile.aim)
        });
    }

    fn finish_playout(&mut self) {
        self.is_playing = false;
        let value = value_of_position(self.playout.view(), &self.profile, &self.rivalry);
        let Some(trial) = self.trials.last_mut() else { return };
        let world = &mut self.worlds[trial.gains.len()];
        let rounds = trial.tactic.rounds_to_judge();
        let Some(&usual_value) = world.usual_value.get(rounds) else {
            world.usual_value.get_or_compute(rounds, || value);
            return;
        };
        trial.gains.push(value - usual_value);
        let played = trial.gains.len();
        let mean_gain = trial.gains.iter().copied().sum::<Money>() / played as i32;
        let is_hopeless =
            mean_gain == Money::ZERO || (played >= PLAYOUTS_BEFORE_GIVING_UP && mean_gain < Money::ZERO);
        if is_hopeless || played == self.worlds.len() {
            let (tactic, is_gain) =
                (trial.tactic, mean_gain - luck_in_mean(&trial.gains, mean_gain) > MIN_GAIN);
            self.trials.pop();
            if is_gain && self.chosen.iter().all(|chosen| chosen.good() != tactic.good()) {
                self.chosen.push(tactic);
                self.best_style =
                    tactic.applied_to(self.best_style, self.playout.view().rules(), self.round());
            }
        }
    }
}

/// Returns the standard error of the gains' mean.
fn luck_in_mean(gains: &[Money], mean: Money) -> Money {
    let squares: i128 = gains.iter().map(|&gain| i128::from((gain - mean).0).pow(2)).sum();
    Money((squares / (gains.len() * (gains.len() - 1)).max(1) as i128).isqrt() as i64)
}
