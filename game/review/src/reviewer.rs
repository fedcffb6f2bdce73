//! Runs a review a small piece at a time: first the valuation of every decision, then playouts of the likeliest.

use std::cmp::Reverse;

use faracre_bots::{Appraiser, Playout};
use faracre_record::{GameFile, ReplayError, replay};
use faracre_rules::economy::Land;
use faracre_rules::{Dice, Event, Money, PerSeat, Seat, Secret, Sim, Snapshot, View};

use crate::choice::Choice;
use crate::decision::{Decision, DecisionFinder, Topic};
use crate::explanation::{Explainer, Explanation};
use crate::luck::{Luck, LuckTally};
use crate::reenactment::{Actor, Cast, ImaginedWorld, reenact};
use crate::trial::Trial;

/// Playouts check this many of the decisions that the valuation thinks worst.
const MISTAKES_TRIED: usize = 10;
/// They also check this many of those that it thinks best.
const GOOD_DECISIONS_TRIED: usize = 2;
const WORLDS_PER_TRIAL: usize = 48;
/// A smaller difference can't be told from an error of the valuation.
const LEAST_DIFFERENCE: Money = Money(20);
/// A playout takes about as long as the valuation of this many decisions.
const DECISIONS_PER_PLAYOUT: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub topic: Topic,
    /// This is the game as it stood when the decision began.
    pub position: Snapshot,
    /// This is the map then, with the grades that the seat knew.
    pub land: Land,
    pub explanation: Explanation,
    /// The better choice is worth about this much more in final score.
    pub difference: Money,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The player made the worse choice of each. The costliest comes first.
    pub mistakes: Vec<Moment>,
    /// The player made the better choice, where the 1983 computer would have made the worse.
    pub best: Option<Moment>,
    pub luck: PerSeat<Luck>,
}

impl Review {
    pub const MAX_MISTAKES: usize = 5;
}

pub struct Reviewer {
    seat: Seat,
    /// Positions are restored here to be read. It has replayed the game, so it knows the private assays.
    sim: Sim,
    playout: Playout,
    decisions: Vec<Decision>,
    decisions_valued: usize,
    /// Each list holds the trials with the largest valued gains, the largest first.
    mistakes: Vec<Trial>,
    good_decisions: Vec<Trial>,
    luck: PerSeat<Luck>,
}

impl Reviewer {
    /// The seat must be one of the game's.
    pub fn new(file: &GameFile, seat: Seat) -> Result<Self, ReplayError> {
        let game = &file.game;
        let (mut finder, mut luck) =
            (DecisionFinder::new(&file.frames, seat), LuckTally::new(game.rules.seats));
        let sim = replay(file, &mut |view: View, events: &[Event]| {
            finder.record_step(view, events);
            events.iter().for_each(|&event| luck.record_event(view, event));
        })?;
        Ok(Self {
            seat,
            sim,
            playout: Playout::new(game.rules.clone(), &game.setup),
            decisions: finder.found,
            decisions_valued: 0,
            mistakes: Vec::new(),
            good_decisions: Vec::new(),
            luck: luck.by_seat,
        })
    }

    /// Reviews a game in one go.
    pub fn review(file: &GameFile, seat: Seat) -> Result<Review, ReplayError> {
        let mut reviewer = Self::new(file, seat)?;
        loop {
            if let Some(review) = reviewer.advance() {
                return Ok(review);
            }
        }
    }

    /// Returns how much of the work is done, in thousandths.
    pub fn progress(&self) -> usize {
        let trials = self.mistakes.iter().chain(&self.good_decisions);
        let is_valuing = self.decisions_valued < self.decisions.len();
        let count = if is_valuing { MISTAKES_TRIED + GOOD_DECISIONS_TRIED } else { trials.clone().count() };
        let done =
            self.decisions_valued + DECISIONS_PER_PLAYOUT * trials.map(Trial::playouts_behind).sum::<usize>();
        1000 * done / (self.decisions.len() + DECISIONS_PER_PLAYOUT * count * 2 * WORLDS_PER_TRIAL).max(1)
    }

    /// Does about a millisecond of the work, and returns the review once none is left.
    pub fn advance(&mut self) -> Option<Review> {
        if self.decisions_valued < self.decisions.len() {
            self.value_decision(self.decisions_valued);
            self.decisions_valued += 1;
            return None;
        }
        let Some(trial) =
            self.mistakes.iter_mut().chain(&mut self.good_decisions).find(|trial| !trial.is_done())
        else {
            return Some(self.sum_up());
        };
        trial.advance(&mut self.playout, &self.decisions[trial.decision], self.seat);
        None
    }

    fn value_decision(&mut self, index: usize) {
        let (decision, seat) = (&self.decisions[index], self.seat);
        self.sim.restore(decision.last_commitment.as_ref().unwrap_or(&decision.position));
        let (appraiser, mut dice) = (Appraiser::new(self.sim.view(), seat), Dice::keyed(&[index as u64]));
        let imagine = |_| ImaginedWorld {
            grades: appraiser.guess_grades(self.sim.view(), &mut dice),
            // No game that a person starts has a seed this large, so the imagined luck is never the real one.
            luck: Secret::from_seed(dice.below(i32::MAX) as u64 | 1 << 61),
        };
        let worlds: Vec<_> = (0..WORLDS_PER_TRIAL).map(imagine).collect();
        self.sim.restore(&decision.position);
        let view = self.sim.view().seen_by(seat);
        let mut play =
            |cast: Cast| (cast, reenact(&mut self.playout, decision, seat, cast, &worlds[0], &appraiser));
        let played = play(Cast::AS_PLAYED);
        let gain =
            |better: &Choice, worse: &Choice| better.gain_over(worse, decision.topic, view, seat, &appraiser);
        let casts = |actor: Actor| {
            rival_models_to_try(decision, seat)
                .iter()
                .map(move |&has_modelled_rivals| Cast { actor, has_modelled_rivals })
        };
        // A choice is a mistake only if the master beats it in every mood.
        let masters = [0, -1, 1]
            .map(Actor::Master)
            .into_iter()
            .flat_map(casts)
            .map(&mut play)
            .map(|master| (gain(&master.1, &played.1), [played.clone(), master]));
        let mistake = masters.min_by_key(|&(gain, _)| gain).filter(|&(gain, _)| gain >= LEAST_DIFFERENCE);
        let (found, trials, most) = match mistake {
            Some(_) => (mistake, &mut self.mistakes, MISTAKES_TRIED),
            None => {
                let classics = casts(Actor::Classic)
                    .map(play)
                    .map(|classic| (gain(&played.1, &classic.1), [classic, played.clone()]));
                (classics.min_by_key(|&(gain, _)| gain), &mut self.good_decisions, GOOD_DECISIONS_TRIED)
            }
        };
        if let Some((gain, [worse, better])) = found.filter(|&(gain, _)| gain >= LEAST_DIFFERENCE) {
            trials.push(Trial::new(index, appraiser, worlds, [worse.0, better.0], [worse.1, better.1], gain));
            trials.sort_by_key(|trial| Reverse(trial.valued_gain));
            trials.truncate(most);
        }
    }

    fn sum_up(&mut self) -> Review {
        let (seat, rounds) = (self.seat, self.sim.view().rules().rounds);
        let mut moments_of = |trials: &[Trial]| {
            let moment = |trial: &Trial| {
                let decision = &self.decisions[trial.decision];
                let difference = trial.gain(decision, rounds).rounded_down_to(Money(10));
                self.sim.restore(&decision.position);
                let explainer =
                    Explainer { view: self.sim.view().seen_by(seat), seat, appraiser: &trial.appraiser };
                let explanation = explainer.explain(decision.topic, &trial.choices, difference);
                Moment {
                    topic: decision.topic,
                    position: decision.position.clone(),
                    land: explainer.view.land(),
                    explanation,
                    difference,
                }
            };
            let mut moments: Vec<_> =
                trials.iter().map(moment).filter(|moment| moment.difference >= LEAST_DIFFERENCE).collect();
            moments.sort_by_key(|moment| Reverse(moment.difference));
            moments
        };
        let mut mistakes: Vec<Moment> = Vec::new();
        for moment in moments_of(&self.mistakes) {
            // A plot that was left wrong for several turns is one lesson, which shouldn't crowd out the others.
            let is_repeat = |earlier: &Moment| {
                moment.topic == Topic::Turn && earlier.explanation.better == moment.explanation.better
            };
            if mistakes.len() < Review::MAX_MISTAKES && !mistakes.iter().any(is_repeat) {
                mistakes.push(moment);
            }
        }
        Review { mistakes, best: moments_of(&self.good_decisions).into_iter().next(), luck: self.luck }
    }
}

/// Says whether another choice is tried against the rivals' real moves (false), against models of them (true), or both.
/// With both, the smaller gain counts.
fn rival_models_to_try(decision: &Decision, seat: Seat) -> &'static [bool] {
    match decision.topic {
        // A rival who won cheaply might have bid more, and a model might bid less than the rival did.
        Topic::Auction(_) => &[false, true],
        // What the rivals did without the player on the floor doesn't show how they would have answered.
        Topic::Market(_) if !decision.has_offer_by(seat) => &[true],
        _ => &[false],
    }
}
