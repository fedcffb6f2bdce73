//! Varies how a bot haggles from one market to the next, so that its moves don't give its limit away.

use faracre_rules::{Ticks, View};

use crate::expert::profile::{BotProfile, Choice};

#[derive(Clone, Copy)]
pub struct Manner {
    /// The bot gives ground once the floor has been still for this long. Before giving more it waits half as long again,
    /// which lets the other side take a turn.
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
            patience: view.rules().time.still_after * (style.patience as i32 - 10 + dice.below(21)) / 100,
            first_concession: if bluffs { 15 + dice.below(20) } else { 40 + dice.below(30) },
            may_propose_deal: i64::from(profile.dice(Choice::Deal, occasion).below(100)) < style.deal_chance,
        }
    }
}
