//! Checks a suspected difference between two ways to make a decision, by playing on from each on the same luck.

use faracre_bots::{Appraiser, Playout};
use faracre_rules::{Good, Money, Phase, Seat};

use crate::choice::Choice;
use crate::decision::{Decision, Topic};
use crate::reenactment::{Cast, ImaginedWorld, reenact};

/// A trial may stop early after each this many worlds.
const WORLDS_PER_BATCH: usize = 8;
/// It stops once its gain is known to within this many dollars, or this percentage.
const ENOUGH_PRECISION: (i128, i128) = (30, 10);
/// This is about a fifth of a round, which fits in a slow phone's frame.
const STEPS_PER_SLICE: usize = 128;
/// A playout that takes more slices than this is stuck.
const MAX_SLICES: usize = 10_000;
/// The valuation is tuned to win and not to be exact. Playouts bear out about this percentage of a gain that it sees.
const VALUATION_TRUST: i128 = 60;

const MOST_SHRINKING: i128 = 4;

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
    is_done: bool,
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
        Self {
            decision,
            appraiser,
            worlds,
            casts,
            choices,
            valued_gain,
            values: Vec::new(),
            playing: None,
            is_done: false,
        }
    }

    /// Counts the playouts that have been played, or that turned out not to be needed.
    pub fn playouts_behind(&self) -> usize {
        if self.is_done { 2 * self.worlds.len() } else { self.values.len() }
    }

    pub fn is_done(&self) -> bool {
        self.is_done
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
        let last_round = decision.position.calendar.round + rounds_to_judge(decision.topic);
        let mut steps = (0..STEPS_PER_SLICE).map(|_| {
            playout.step_bots_and_sim()
                && (playout.calendar().phase != Phase::Report || playout.calendar().round < last_round)
        });
        if !steps.all(|goes_on| goes_on) || *slices == MAX_SLICES {
            self.values.push(self.appraiser.prospects(playout.view()) - *winnings);
            self.playing = None;
            self.is_done = self.values.len() == 2 * self.worlds.len()
                || (self.values.len().is_multiple_of(2 * WORLDS_PER_BATCH) && self.is_settled());
        }
    }

    fn is_settled(&self) -> bool {
        let ((mean, variance), (dollars, percent)) = (self.played_gain(), ENOUGH_PRECISION);
        let error = variance.isqrt();
        mean + 2 * error < 0 || error <= dollars.max(mean * percent / 100)
    }

    /// Returns the playouts' mean gain, and the variance of that mean.
    fn played_gain(&self) -> (i128, i128) {
        let mut gains: Vec<i128> =
            self.values.as_chunks().0.iter().map(|&[worse, better]| (better - worse).0.into()).collect();
        gains.sort_unstable();
        // The extremes are left out, since a colony that happens to fail would swamp all the rest.
        let gains = &gains[gains.len() / 8..gains.len() - gains.len() / 8];
        let count = gains.len().max(2) as i128;
        let mean = gains.iter().sum::<i128>() / count;
        // Without their extremes, the gains look about twice as sure as they are.
        (mean, 2 * gains.iter().map(|&gain| (gain - mean).pow(2)).sum::<i128>() / (count * (count - 1)))
    }

    /// Returns the mean of the valuation's gain and the playouts', each weighted by how sure it is.
    pub fn gain(&self, decision: &Decision, rounds: i32) -> Money {
        let (played, played_variance) = self.played_gain();
        let played = played + self.gain_beyond_playouts(decision, rounds);

        let valued = i128::from(self.valued_gain.0) * VALUATION_TRUST / 100;
        let valued_variance = (valued / 2).pow(2) + 1;
        let mean =
            (played * valued_variance + valued * played_variance) / (played_variance + valued_variance);
        // Playouts are short and their bots imperfect, so they can shrink what the valuation sees but not erase it.
        Money(mean.max(valued / MOST_SHRINKING) as i64)
    }

    /// A playout's last valuation takes all plots to be alike, so a better plot's later rounds are added here.
    fn gain_beyond_playouts(&self, decision: &Decision, rounds: i32) -> i128 {
        let left = rounds - decision.position.calendar.round + 1;
        let later = (left - 1 - rounds_to_judge(decision.topic)).max(0);
        let is_about_quality =
            decision.topic == Topic::Claim && self.choices.iter().all(|choice| choice.plot.is_some());
        i128::from(is_about_quality) * i128::from((self.valued_gain * later / left).0) * VALUATION_TRUST / 100
    }
}

/// A playout covers the decision's own round and this many more. Each further round adds noise.
fn rounds_to_judge(topic: Topic) -> i32 {
    match topic {
        Topic::Market(Good::Smithore) => 3,
        Topic::Market(Good::Food | Good::Energy) => 1,
        _ => 2,
    }
}
