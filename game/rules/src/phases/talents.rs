//! Pays out the talents that earn cash, and announces those that act at production.

use super::step::Step;
use crate::entities::{Mules, Plots};
use crate::event::{Event, EventQueue};
use crate::good::{Good, PerGood};
use crate::seat::Seat;
use crate::state::Player;
use crate::talent::TalentGain;
use crate::units::Money;

impl Player {
    pub(super) fn receive_talent_bonus(&mut self, seat: Seat, bonus: Money, events: &mut EventQueue) {
        if bonus > Money::ZERO {
            self.cash += bonus;
            events.emit(Event::TalentActed { seat, gain: TalentGain::Cash(bonus) });
        }
    }
}

pub(super) fn announce_production_talents(Step { rules, events, .. }: Step, plots: Plots, mules: Mules) {
    if !rules.talents.contains(&true) {
        return;
    }
    let land = plots.land(rules, &mules);
    let mut gains = rules.per_seat(|_| PerGood::<i32>::default());
    for (plot, seat, good) in land.working_mules() {
        let harvest = mules.working_on(plot).and_then(|mule| mule.harvest).unwrap_or_default();
        let bonus = land.talent_bonus(plot, seat, good);
        // The cap on output, idleness and depleted ground can all take a bonus away again.
        let without = harvest.expected.output(rules, harvest.luck - bonus);
        gains[seat][good] += (harvest.output - without).clamp(0, bonus);
    }
    for (seat, estate) in land.estates(rules.seats).entries() {
        gains[seat].energy += estate.mules.total() - estate.mules.energy - estate.powered_mules();
        for good in Good::ALL.into_iter().filter(|&good| gains[seat][good] > 0) {
            events.emit(Event::TalentActed { seat, gain: TalentGain::Goods(good, gains[seat][good]) });
        }
    }
}
