//! The source of every draw and hidden fact.
//!
//! The host's oracle answers from the secret and records its answers, the reveals. A guest's reads them back.
//! Neither keeps anything between steps, so a snapshot needs no oracle state. An answer is the outcome
//! alone, never the roll behind it.

mod facts;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::planet::Layout;
use crate::{Dice, Rules, Secret};

/// What a draw decides. The numbers key the dice, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    MountainPlot = 0,
    MountainSide = 1,
    Deposit = 2,
    RankTie = 3,
    PlotsOffered = 4,
    PlotOffered = 5,
    PersonalChance = 6,
    PersonalEvent = 7,
    GiftPlot = 8,
    Pub = 9,
    WampusPeak = 10,
    WampusHides = 11,
    WampusMoves = 12,
    WampusWakes = 13,
    Grade = 14,
    OutputSpread = 15,
    IdleMule = 16,
    ColonyCard = 17,
    EventTarget = 18,
    QuakeMovesPeak = 19,
    QuakeDirection = 20,
    MeteoriteSite = 21,
    SmithoreNoise = 22,
    CrystitePrice = 23,
    Peaks = 24,
    Estate = 25,
    Lake = 26,
    Tunnel = 27,
    Storm = 28,
    Seed = 29,
    Fish = 30,
    Herd = 31,
    Flier = 32,
    Fairness = 33,
}

/// Names one draw. The tick is no part of it, so timing can't steer luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub purpose: Purpose,
    /// The seat, plot or row that it concerns.
    pub subject: u8,
    /// Tells repeated draws in one round apart.
    pub count: i32,
}

impl Purpose {
    pub(crate) fn of(self, subject: impl Into<u8>) -> Question {
        Question { purpose: self, subject: subject.into(), count: 0 }
    }

    pub(crate) fn once(self) -> Question {
        self.of(0)
    }
}

impl Question {
    pub(crate) fn nth(self, count: i32) -> Self {
        Self { count, ..self }
    }

    pub(crate) fn dice(self, secret: &Secret, round: i32) -> Dice {
        secret.dice([self.purpose as u32, round as u32, self.subject.into(), self.count as u32])
    }
}

/// One answer: an index among the choices, a spread's value, a grade or a plot's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal(pub i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RevealError {
    #[error("a reveal is missing for {0:?}")]
    Missing(Purpose),
    #[error("{1} is an impossible reveal for {0:?}")]
    Impossible(Purpose, i32),
    #[error("there is a reveal that the rules didn't ask for")]
    Spare,
}

#[cfg(feature = "test-support")]
type RiggedAnswers = Box<dyn Fn(Question) -> Option<i32> + Send + Sync>;

struct Hidden {
    secret: Secret,
    layout: Layout,
    #[cfg(feature = "test-support")]
    rigged_answers: Option<RiggedAnswers>,
}

#[derive(Resource, Default)]
pub struct Oracle {
    hidden: Option<Box<Hidden>>,
    reveals: Vec<Reveal>,
    /// How many of `reveals` the rules have been told.
    told: usize,
    fault: Option<RevealError>,
    pub(crate) round: i32,
}

impl Oracle {
    /// The host's.
    pub fn new(secret: Secret, rules: &Rules) -> Self {
        let layout = Layout::roll(&secret, rules);
        let hidden = Hidden {
            secret,
            layout,
            #[cfg(feature = "test-support")]
            rigged_answers: None,
        };
        Self { hidden: Some(Box::new(hidden)), ..Self::default() }
    }

    /// A guest's, for one frame.
    pub fn from_reveals(reveals: &[Reveal]) -> Self {
        Self { reveals: reveals.to_vec(), ..Self::default() }
    }

    /// Sets up a scenario for a test. Where `answer` returns `None`, the secret answers as usual.
    #[cfg(feature = "test-support")]
    pub fn rigged(mut self, answer: impl Fn(Question) -> Option<i32> + Send + Sync + 'static) -> Self {
        if let Some(hidden) = &mut self.hidden {
            hidden.rigged_answers = Some(Box::new(answer));
        }
        self
    }

    /// Keeps the planet, hidden parts and all, and takes every later draw from another secret.
    pub fn replace_secret(&mut self, secret: Secret) {
        if let Some(hidden) = &mut self.hidden {
            hidden.secret = secret;
        }
    }

    /// What the last step was told.
    pub fn reveals(&self) -> &[Reveal] {
        &self.reveals
    }

    pub(crate) fn begin_step(&mut self, round: i32) {
        if self.hidden.is_some() {
            self.reveals.clear();
        }
        (self.told, self.round) = (0, round);
    }

    pub(crate) fn was_asked(&self) -> bool {
        self.told > 0
    }

    pub(crate) fn end_step(&mut self) -> Result<(), RevealError> {
        let spare = (self.told < self.reveals.len()).then_some(RevealError::Spare);
        self.fault.take().or(spare).map_or(Ok(()), Err)
    }

    /// After a fault the rules get `fallback`, so they stay sound until the step reports it.
    fn ask(
        &mut self,
        question: Question,
        fallback: i32,
        is_possible: impl Fn(i32) -> bool,
        answer: impl FnOnce(&Hidden, Dice) -> i32,
    ) -> i32 {
        if let Some(hidden) = &self.hidden {
            let value = answer(hidden, question.dice(&hidden.secret, self.round));
            #[cfg(feature = "test-support")]
            let value = hidden.rigged_answers.as_ref().and_then(|rigged| rigged(question)).unwrap_or(value);
            self.reveals.push(Reveal(value));
        }
        self.told += 1;
        let fault = match self.reveals.get(self.told - 1) {
            Some(&Reveal(value)) if is_possible(value) => return value,
            Some(&Reveal(value)) => RevealError::Impossible(question.purpose, value),
            None => RevealError::Missing(question.purpose),
        };
        self.fault.get_or_insert(fault);
        fallback
    }

    /// An even draw from `0..bound`. With no choice there is no reveal.
    pub(crate) fn below(&mut self, question: Question, bound: i32) -> i32 {
        if bound <= 1 {
            return 0;
        }
        self.ask(question, 0, |value| (0..bound).contains(&value), |_, mut dice| dice.below(bound))
    }

    pub(crate) fn toss(&mut self, question: Question) -> bool {
        self.below(question, 2) == 1
    }

    pub(crate) fn pick<T: Copy>(&mut self, question: Question, choices: &[T]) -> Option<T> {
        choices.get(self.below(question, choices.len() as i32) as usize).copied()
    }

    /// An index, each with the chance of its weight; none if no weight is above 0.
    pub(crate) fn weighted(&mut self, question: Question, weights: &[i32]) -> Option<usize> {
        let first = weights.iter().position(|&weight| weight > 0)? as i32;
        let is_possible = |index| weights.get(index as usize).is_some_and(|&weight| weight > 0);
        Some(self.ask(question, first, is_possible, |_, mut dice| dice.weighted(weights)) as usize)
    }

    /// A whole number near 0, from the rules' table of that `width`.
    pub(crate) fn spread(&mut self, question: Question, rules: &Rules, width: i32) -> i32 {
        let Some([zero, one, two, three, four]) = rules.spreads.weights(width) else { return 0 };
        let weights = [four, three, two, one, zero, one, two, three, four];
        let is_possible = |value: i32| (-4..=4).contains(&value) && weights[(value + 4) as usize] > 0;
        self.ask(question, 0, is_possible, |_, mut dice| dice.weighted(&weights) - 4)
    }
}
