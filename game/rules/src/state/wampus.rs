//! Where a turn's Wampus is, and what it is doing.

use serde::{Deserialize, Serialize};

use crate::terrain::{PLOT_SIDE, Peak, Place};
use crate::units::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum WampusMood {
    /// The Wampus has been caught, or the turn hasn't started.
    #[default]
    Gone,
    Coming,
    Showing,
    /// The Wampus has just hidden, and will next either move to another peak or rest.
    Hiding,
    Resting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wampus {
    pub(crate) mood: WampusMood,
    /// The peak where the Wampus last showed, unless it has moved since.
    pub(crate) peak: Option<Peak>,
    /// The time until the Wampus makes its next decision.
    pub(crate) timer: Ticks,
    /// By its next decision, the Wampus will have been showing or hidden for this many turn units.
    pub(crate) units: i32,
    pub(crate) decisions: i32,
}

impl Wampus {
    /// Returns the peak where the Wampus can be seen now.
    pub fn visible_peak(&self) -> Option<Peak> {
        self.peak.filter(|_| self.mood == WampusMood::Showing)
    }

    /// Returns false once the Wampus has been caught, and outside a turn.
    pub fn is_at_large(&self) -> bool {
        self.mood != WampusMood::Gone
    }

    pub(crate) fn is_within_reach(&self, place: Place) -> bool {
        matches!((self.visible_peak(), place), (Some(peak), Place::Map(spot)) if spot.distance(peak.spot()) <= PLOT_SIDE / 4)
    }
}
