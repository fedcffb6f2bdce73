//! Defines the places that the autopilot can walk to.

use arrayvec::ArrayVec;
use faracre_rules::PlotId;
use faracre_rules::planet::{Area, Grid, Place, Shop, Spot, Zone};

use super::route::STEERING_MARGIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The settler walks to a shop and goes in.
    Visit(Shop),
    /// The settler walks to the middle of a plot and presses the action button.
    Use(PlotId),
    /// The settler walks to a spot and stops.
    Stand(Spot),
}

impl Goal {
    /// Returns the part of the map to steer for.
    pub(super) fn target_area(self, grid: Grid) -> Area {
        match self {
            Goal::Visit(_) => grid.town_area().grown(-STEERING_MARGIN),
            Goal::Use(plot) => Area::middle_of(plot).grown(-STEERING_MARGIN),
            Goal::Stand(spot) => Area::around(spot, 0, 0),
        }
    }

    #[inline]
    pub fn is_reached_at(self, grid: Grid, place: Place) -> bool {
        match (self, place) {
            (Goal::Visit(shop), _) => grid.zone_at(place) == Some(Zone::Door(shop)),
            (Goal::Use(plot), _) => grid.zone_at(place) == Some(Zone::Middle(plot)),
            (Goal::Stand(spot), Place::Map(at)) => {
                Area::around(spot, STEERING_MARGIN, STEERING_MARGIN).contains(at)
                    && at.distance(spot) <= STEERING_MARGIN
            }
            (Goal::Stand(spot), Place::Street(_)) => grid.town_area().grown(STEERING_MARGIN).contains(spot),
        }
    }
}

/// The goals that remain in one of a bot's tasks, in order. The longest task has six.
pub type Goals = ArrayVec<Goal, 8>;
