//! A settler's own position, clock and errands.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Fortune, Wampus};
use crate::event::News;
use crate::planet::{Heading, Place, Spot, Zone};
use crate::{Event, Features, Grid, PlotId, Rules, Seat, Ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Queued,
    /// Open, and waiting for the player's press.
    Briefing,
    Walking,
    Done,
}

/// Business with an office: go in, press on a plot, come back.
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
    /// This settler's turn unit.
    pub unit: Ticks,
    pub length: Ticks,
    /// The time left; negative during the grace.
    pub clock: Ticks,
    pub place: Place,
    pub heading: Heading,
    /// Until the settler can move again, after going into a shop or installing a mule.
    pub busy: Ticks,
    /// The shop or plot that keeps them.
    pub busy_at: Option<Zone>,
    /// The last two zones that they stepped out of, and at which tick; latest first.
    pub zones_left: [Option<(Zone, Ticks)>; 2],
    pub assay: Errand,
    pub sale: Errand,
    /// How much longer the clock may stand still for the land office.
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

    /// Rounded up.
    pub fn units_left(&self) -> i32 {
        (self.time_left() + self.unit - Ticks::ONE) / self.unit.max(Ticks::ONE)
    }

    pub fn clock_stands(&self) -> bool {
        self.sale != Errand::None && self.standstill_left > Ticks::ZERO
    }

    /// Whether the settler is in a zone, or left it within the grace.
    pub fn reaches(&self, zone: Zone, rules: &Rules, now: Ticks) -> bool {
        let just_left = |&(left, at): &(Zone, Ticks)| left == zone && now - at < rules.time.grace;
        rules.grid().zone_at(self.place) == Some(zone) || self.zones_left.iter().flatten().any(just_left)
    }

    pub(crate) fn step_to(&mut self, grid: Grid, place: Place, now: Ticks) {
        let from = std::mem::replace(&mut self.place, place);
        if let Some(left) = grid.zone_at(from).filter(|&left| Some(left) != grid.zone_at(place)) {
            self.zones_left = [Some((left, now)), self.zones_left[0]];
        }
    }

    /// Says where the settler comes out, if they stand in this mouth.
    pub(crate) fn take_tunnel(
        &mut self,
        mouth: PlotId,
        features: &Features,
        rules: &Rules,
        now: Ticks,
    ) -> Option<PlotId> {
        let (_, exit) = features.passage_at(self.place).filter(|&(from, _)| from == mouth)?;
        self.step_to(rules.grid(), Place::Map(Spot::mouth_of(exit)), now);
        // Else a press could still reach a plot on the far side of the map.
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

    /// Any other business ends an errand for the land office.
    pub(super) fn cancel_sale(&mut self, seat: Seat, news: &mut News) {
        if std::mem::take(&mut self.sale) != Errand::None {
            news.tell(Event::SaleCancelled(seat));
        }
    }

    pub(super) fn end(&mut self, seat: Seat, news: &mut News) {
        (self.stage, self.wampus) = (Stage::Done, Wampus::default());
        news.tell(Event::TurnEnded(seat));
    }
}
