//! The land grant's cursor and the players' claims.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::calendar::Phase;
use crate::grid::{PerPlot, PlotId};
use crate::ruleset::Rules;
use crate::units::Ticks;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    #[default]
    None,
    Made(PlotId),
    Granted(PlotId),
}

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grant {
    /// The furthest plot that the cursor has reached. It is `None` once the cursor has left the last plot.
    pub front: Option<PlotId>,
    /// The claimed plot that the cursor is pausing on. After a late claim this lies behind `front`.
    pub paused_on: Option<PlotId>,
    /// The time until the cursor next moves or grants a plot.
    pub timer: Ticks,
    /// The tick at which the cursor left each plot.
    pub left_at: PerPlot<Option<Ticks>>,
}

impl Grant {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            front: None,
            paused_on: None,
            timer: Ticks::ZERO,
            left_at: PerPlot::filled(rules.grid(), None),
        }
    }
    pub fn cursor(&self) -> Option<PlotId> {
        self.paused_on.or(self.front)
    }

    /// Returns whether the cursor has yet to leave this plot.
    pub fn is_ahead(&self, plot: PlotId) -> bool {
        self.left_at[plot].is_none() || self.paused_on == Some(plot)
    }

    /// Returns whether a claim on a free plot that the cursor hasn't left would be taken now.
    pub fn takes_claim_on(&self, rules: &Rules, phase: Phase, plot: PlotId) -> bool {
        rules.land.claims_ahead
            || (phase == Phase::LandGrant && [self.front, self.paused_on].contains(&Some(plot)))
    }

    pub(crate) fn resume(&mut self, rules: &Rules) {
        self.timer = if self.front.is_some() { rules.cursor_unit() } else { rules.time.grace };
    }
}
