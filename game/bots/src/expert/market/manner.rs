//! Varies how a bot haggles from one market to the next, so that its moves don't give its limit away.

use faracre_rules::{Ticks, View};

use crate::expert::profile::{BotProfile, Choice};

#[derive(Clone, Copy)]
pub struct Manner {
    /// The bot gives ground once the floor has been still for this long. That is always before the clock hurries.
    pub patience: Ticks,
    /// The bot first gives only this percentage of the ground between its opening price and its limit.
    pub first_concession: i32,
    pub may_propose_deal: bool,
}

impl Manner {
    pub fn new(view: View, profile: &BotProfile) -> Self {
        let (occasion, style) = (i64::from(view.round()) * 4 + view.market().good as i64, &profile.style);
        let mut dice = profile.dice(Choice::Haggling, occasion);
        let bluffs = i64::from(dice.below(100)) < style.bluff_chance;
        Self {
            patience: view.rules().time.still_after * (25 + dice.below(40)) / 100,
            first_concession: if bluffs { 25 + dice.below(35) } else { 100 },
            may_propose_deal: i64::from(profile.dice(Choice::Deal, occasion).below(100)) < style.deal_chance,
        }
    }
}
