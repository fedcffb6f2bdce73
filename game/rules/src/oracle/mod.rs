//! The oracle, which is the source of every random draw and hidden fact.
//!
//! The host's oracle answers from the secret, and records its answers as reveals. A guest's oracle reads those
//! reveals back. Neither keeps anything between steps, so a snapshot needs no oracle state. An answer gives only the
//! outcome, never the roll behind it.

mod hidden_facts;

use serde::{Deserialize, Serialize};

use crate::grid::PerPlot;
use crate::luck::{Purpose, Question};
use crate::planet::PlanetLayout;
use crate::ruleset::Rules;
use crate::secret::{Dice, Secret};

/// One answer of the oracle. It is an index among choices, a spread's value, a grade or a plot's number.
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

struct HiddenFacts {
    secret: Secret,
    layout: PlanetLayout,
    #[cfg(feature = "test-support")]
    rigged_answers: Option<RiggedAnswers>,
}

/// Answers each random draw and hidden fact that a step asks for.
#[derive(Default)]
pub struct Oracle {
    hidden: Option<Box<HiddenFacts>>,
    reveals: Vec<Reveal>,
    /// The number of `reveals` that the current step has used.
    answered: usize,
    fault: Option<RevealError>,
    pub(crate) round: i32,
}

impl Oracle {
    /// Creates the host's oracle, which answers from the secret.
    pub fn new(secret: Secret, rules: &Rules) -> Self {
        Self::with_layout(secret, PlanetLayout::roll(&secret, rules))
    }

    /// Creates an oracle for a game that a bot only imagines, from after the landing, with guesses for the hidden grades.
    pub fn imagined(secret: Secret, rules: &Rules, grades: PerPlot<u8>) -> Self {
        Self::with_layout(secret, PlanetLayout { grades, ..PlanetLayout::bare(rules) })
    }

    fn with_layout(secret: Secret, layout: PlanetLayout) -> Self {
        let hidden = HiddenFacts {
            secret,
            layout,
            #[cfg(feature = "test-support")]
            rigged_answers: None,
        };
        Self { hidden: Some(Box::new(hidden)), ..Self::default() }
    }

    /// Creates a guest's oracle, which repeats the host's answers for one frame.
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

    /// Takes every later draw from another secret, but keeps the planet and its hidden Crystite.
    pub fn replace_secret(&mut self, secret: Secret) {
        if let Some(hidden) = &mut self.hidden {
            hidden.secret = secret;
        }
    }

    /// Returns the answers that the last step received.
    pub fn reveals(&self) -> &[Reveal] {
        &self.reveals
    }

    pub(crate) fn begin_step(&mut self, round: i32) {
        if self.hidden.is_some() {
            self.reveals.clear();
        }
        (self.answered, self.round) = (0, round);
    }

    pub(crate) fn has_answered_this_step(&self) -> bool {
        self.answered > 0
    }

    pub(crate) fn end_step(&mut self) -> Result<(), RevealError> {
        let spare = (self.answered < self.reveals.len()).then_some(RevealError::Spare);
        self.fault.take().or(spare).map_or(Ok(()), Err)
    }

    /// If the reveal is missing or impossible, this returns `fallback`, so that the systems can finish the step
    /// before it reports the error.
    fn answer_or_fallback(
        &mut self,
        question: Question,
        fallback: i32,
        is_possible: impl Fn(i32) -> bool,
        answer: impl FnOnce(&HiddenFacts, Dice) -> i32,
    ) -> i32 {
        if let Some(hidden) = &self.hidden {
            let value = answer(hidden, question.dice(&hidden.secret, self.round));
            #[cfg(feature = "test-support")]
            let value = hidden.rigged_answers.as_ref().and_then(|rigged| rigged(question)).unwrap_or(value);
            self.reveals.push(Reveal(value));
        }
        self.answered += 1;
        let fault = match self.reveals.get(self.answered - 1) {
            Some(&Reveal(value)) if is_possible(value) => return value,
            Some(&Reveal(value)) => RevealError::Impossible(question.purpose, value),
            None => RevealError::Missing(question.purpose),
        };
        self.fault.get_or_insert(fault);
        fallback
    }

    /// Draws evenly from `0..bound`. If there is only one choice, no reveal is made.
    pub(crate) fn below(&mut self, question: Question, bound: i32) -> i32 {
        if bound <= 1 {
            return 0;
        }
        self.answer_or_fallback(
            question,
            0,
            |value| (0..bound).contains(&value),
            |_, mut dice| dice.below(bound),
        )
    }

    pub(crate) fn toss_coin(&mut self, question: Question) -> bool {
        self.below(question, 2) == 1
    }

    pub(crate) fn pick<T: Copy>(&mut self, question: Question, choices: &[T]) -> Option<T> {
        choices.get(self.below(question, choices.len() as i32) as usize).copied()
    }

    /// Draws an index with a chance in proportion to its weight. Returns `None` if no weight is above 0.
    pub(crate) fn weighted(&mut self, question: Question, weights: &[i32]) -> Option<usize> {
        let first = weights.iter().position(|&weight| weight > 0)? as i32;
        let is_possible = |index| weights.get(index as usize).is_some_and(|&weight| weight > 0);
        Some(self.answer_or_fallback(question, first, is_possible, |_, mut dice| dice.weighted(weights))
            as usize)
    }

    /// Draws a whole number from -4 to 4, with the weights that the rules give for a spread of this `width`.
    pub(crate) fn draw_spread(&mut self, question: Question, rules: &Rules, width: i32) -> i32 {
        let Some([zero, one, two, three, four]) = rules.spreads.weights(width) else { return 0 };
        let weights = [four, three, two, one, zero, one, two, three, four];
        let is_possible = |value: i32| (-4..=4).contains(&value) && weights[(value + 4) as usize] > 0;
        self.answer_or_fallback(question, 0, is_possible, |_, mut dice| dice.weighted(&weights) - 4)
    }
}
