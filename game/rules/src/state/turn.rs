//! The state of the development phase: the order of the turns, and each settler's position, clock and errands.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::features::Features;
use super::wampus::Wampus;
use crate::good::PerGood;
use crate::grid::{Grid, PlotId};
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::terrain::{Heading, Place, Spot, Zone};
use crate::units::{Money, Ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Queued,
    /// The turn is open, and its clock starts when the player presses.
    Briefing,
    Walking,
    Done,
}

/// How far a settler has got with business at an office. They visit the office, mark a plot, and come back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Errand {
    #[default]
    None,
    Sent,
    Marked(PlotId),
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub stage: Stage,
    pub fortune: Option<Fortune>,
    pub opened_at: Ticks,
    /// The length of one turn unit for this settler.
    pub unit: Ticks,
    pub length: Ticks,
    /// The time left in the turn, which is negative during the grace.
    pub clock: Ticks,
    pub place: Place,
    pub heading: Heading,
    /// The time until the settler can move again, after entering a shop or a tunnel, or installing a mule.
    pub busy: Ticks,
    /// The place where the settler was last kept busy.
    pub busy_at: Option<Zone>,
    /// The last two zones that the settler left, each with the tick of leaving. The latest comes first.
    pub zones_left: [Option<(Zone, Ticks)>; 2],
    pub assay: Errand,
    pub sale: Errand,
    /// The time for which the clock may still stop during an errand for the land office.
    pub standstill_left: Ticks,
    pub wampus: Wampus,
}

impl Turn {
    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Briefing | Stage::Walking)
    }

    pub fn can_act(&self) -> bool {
        self.stage == Stage::Walking && self.busy == Ticks::ZERO
    }

    pub fn time_left(&self) -> Ticks {
        self.clock.max(Ticks::ZERO)
    }

    /// Returns the time left in turn units, rounded up.
    pub fn units_left(&self) -> i32 {
        (self.time_left() + self.unit - Ticks::ONE) / self.unit.max(Ticks::ONE)
    }

    pub fn is_clock_stopped(&self) -> bool {
        self.sale != Errand::None && self.standstill_left > Ticks::ZERO
    }

    /// Returns whether the settler is in a zone, or left it so recently that a late press still counts.
    pub fn is_or_was_just_in(&self, zone: Zone, rules: &Rules, now: Ticks) -> bool {
        let just_left = |&(left, at): &(Zone, Ticks)| left == zone && now - at < rules.time.grace;
        rules.grid().zone_at(self.place) == Some(zone) || self.zones_left.iter().flatten().any(just_left)
    }

    pub(crate) fn step_to(&mut self, grid: Grid, place: Place, now: Ticks) {
        let from = std::mem::replace(&mut self.place, place);
        if let Some(left) = grid.zone_at(from).filter(|&left| Some(left) != grid.zone_at(place)) {
            self.zones_left = [Some((left, now)), self.zones_left[0]];
        }
    }

    /// Takes the settler through the tunnel if they stand in this mouth, and returns the plot where they come out.
    pub(crate) fn take_tunnel(
        &mut self,
        mouth: PlotId,
        features: &Features,
        rules: &Rules,
        now: Ticks,
    ) -> Option<PlotId> {
        let (_, exit) = features.passage_at(self.place).filter(|&(from, _)| from == mouth)?;
        self.step_to(rules.grid(), Place::Map(Spot::mouth_of(exit)), now);
        // Without this, a late press could still reach a plot at the other end of the tunnel.
        self.zones_left = [None; 2];
        self.keep_busy(Zone::Mouth(exit), rules.walking.tunnel_ticks);
        Some(exit)
    }

    pub(crate) fn run_clock(&mut self, elapsed: Ticks) {
        let stood = if self.sale == Errand::None { Ticks::ZERO } else { elapsed.min(self.standstill_left) };
        self.standstill_left -= stood;
        self.clock -= elapsed - stood;
    }

    pub(crate) fn keep_busy(&mut self, zone: Zone, ticks: Ticks) {
        (self.busy, self.busy_at) = (ticks, Some(zone));
    }
}

/// A personal event that happened to a player, and what it changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fortune {
    /// The event's position in the rules' list, from 1 to 22.
    pub number: u8,
    pub is_good: bool,
    pub cash: Money,
    pub goods: PerGood<i32>,
    /// The plot that the player gained in a good event, or lost in a bad one.
    pub plot: Option<PlotId>,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Development {
    /// The seats in the order in which they take their turns.
    pub order: PerSeat<Seat>,
    pub is_simultaneous: bool,
}

impl Development {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self { order: rules.per_seat(|seat| seat), is_simultaneous: false }
    }
}
