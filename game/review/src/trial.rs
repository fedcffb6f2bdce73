//! Checks a suspected difference between two ways to make a decision, by playing on from each on the same luck.

use faracre_bots::{Appraiser, Playout};
use faracre_rules::{Money, Phase, Seat};

use crate::choice::Choice;
use crate::decision::{Decision, Topic};
use crate::reenactment::{Cast, ImaginedWorld, reenact};

/// A playout covers the decision's own round and this many more.
const ROUNDS_AHEAD: i32 = 2;
/// This is about a fifth of a round, which fits in a slow phone's frame.
const STEPS_PER_SLICE: usize = 128;
/// A playout that takes more slices than this is stuck.
const MAX_SLICES: usize = 10_000;
/// The valuation is taken to be right within this share of its figure, in percent.
const VALUATION_ERROR: i64 = 60;

pub struct Trial {
    /// This is the decision's place in the game's list.
    pub decision: usize,
    pub appraiser: Appraiser,
    worlds: Vec<ImaginedWorld>,
    /// The side that the valuation thinks worse comes first, here and in `choices`.
    casts: [Cast; 2],
    pub choices: [Choice; 2],
    pub valued_gain: Money,
    /// Holds both sides' results in the first world, then in the second, and so on.
    values: Vec<Money>,
    /// Holds the current playout's winnings by chance, and the number of its slices so far.
    playing: Option<(Money, usize)>,
}

impl Trial {
    pub fn new(
        decision: usize,
        appraiser: Appraiser,
        worlds: Vec<ImaginedWorld>,
        casts: [Cast; 2],
        choices: [Choice; 2],
        valued_gain: Money,
    ) -> Self {
        Self { decision, appraiser, worlds, casts, choices, valued_gain, values: Vec::new(), playing: None }
    }

    pub fn playouts_done(&self) -> usize {
        self.values.len()
    }

    pub fn is_done(&self) -> bool {
        self.values.len() == 2 * self.worlds.len()
    }

    /// Starts the next playout, or plays a slice of the current one.
    pub fn advance(&mut self, playout: &mut Playout, decision: &Decision, seat: Seat) {
        let Some((winnings, slices)) = &mut self.playing else {
            let (cast, world) = (self.casts[self.values.len() % 2], &self.worlds[self.values.len() / 2]);
            let choice = reenact(playout, decision, seat, cast, world, &self.appraiser);
            let seed = world.luck.bot_seed();
            playout.replace_pilots(|view, seat| self.appraiser.pilot(view, seat, seed));
            self.playing = Some((choice.winnings, 0));
            return;
        };
        *slices += 1;
        let last_round = decision.position.calendar.round + ROUNDS_AHEAD;
        let mut steps = (0..STEPS_PER_SLICE).map(|_| {
            playout.step_bots_and_sim()
                && (playout.calendar().phase != Phase::Report || playout.calendar().round < last_round)
        });
        if !steps.all(|goes_on| goes_on) || *slices == MAX_SLICES {
            self.values.push(self.appraiser.prospects(playout.view()) - *winnings);
            self.playing = None;
        }
    }

    /// Returns the mean of the valuation's gain and the playouts', each weighted by how sure it is.
    pub fn gain(&self, decision: &Decision, rounds: i32) -> Money {
        let mut gains: Vec<i64> =
            self.values.as_chunks().0.iter().map(|&[worse, better]| (better - worse).0).collect();
        gains.sort_unstable();
        // The extremes are left out, since a colony that happens to fail would swamp all the rest.
        let gains = &gains[gains.len() / 8..gains.len() - gains.len() / 8];
        let count = gains.len().max(2) as i128;
        let mean = gains.iter().map(|&gain| i128::from(gain)).sum::<i128>() / count;
        let variance =
            gains.iter().map(|&gain| (i128::from(gain) - mean).pow(2)).sum::<i128>() / (count * (count - 1));
        let valued = i128::from(self.valued_gain.0);
        let played = mean + self.gain_beyond_playouts(decision, rounds);
        // Leaving out the extremes makes the rest look about twice as sure as they are.
        let (played_variance, valued_variance) =
            (2 * variance, (valued * i128::from(VALUATION_ERROR) / 100).pow(2) + 1);
        Money(
            ((played * valued_variance + valued * played_variance / 2) / (played_variance + valued_variance))
                as i64,
        )
    }

    /// A playout's last valuation takes all plots to be alike, so a better plot's later rounds are added here.
    fn gain_beyond_playouts(&self, decision: &Decision, rounds: i32) -> i128 {
        let left = rounds - decision.position.calendar.round + 1;
        match decision.topic == Topic::Claim && self.choices.iter().all(|choice| choice.plot.is_some()) {
            true => (self.valued_gain * (left - ROUNDS_AHEAD - 1).max(0) / (2 * left)).0.into(),
            false => 0,
        }
    }
}
