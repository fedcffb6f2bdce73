//! Defines an order, the steps that carry it out, and the reasons for which it may be cancelled.

use std::fmt::Debug;

use faracre_bots::autopilot::Goal;
use faracre_rules::planet::{Shop, Zone};
use faracre_rules::{Good, MuleLocation, PlotId, Refusal, Seat, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Does whatever it takes to have a mule of this good working on the plot.
    Install {
        plot: PlotId,
        good: Good,
    },
    Visit(Shop),
    /// Presses in the middle of a plot, to pick up its mule, take a sample or mark it for sale.
    Use(PlotId),
}

/// Says what a settler has on their lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LedMule {
    None,
    Bare,
    Outfitted(Good),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CancelReason {
    /// The rules have refused one of the order's steps, or would refuse it.
    Refused(Refusal),
    TooLittleTime,
    AlreadyDone,
    TurnEnded,
    /// The person has steered their settler with a key or a stick.
    TakenOver,
    /// The person has given another order in its place.
    Replaced,
    CoachWarned,
    ConnectionLost,
    QueueFull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CancelledOrder {
    pub order: Order,
    pub why: CancelReason,
}

impl LedMule {
    /// Counts an outfit that has been asked for, even if the host has yet to confirm it.
    pub fn of_seat(view: View, seat: Seat) -> Self {
        match (view.mule(MuleLocation::LedBy(seat)), view.turn(seat).busy_at) {
            (None, _) => Self::None,
            (_, Some(Zone::Door(Shop::Outfitter(good)))) if view.has_unconfirmed_input(seat) => {
                Self::Outfitted(good)
            }
            (Some(mule), _) => mule.outfit.map_or(Self::Bare, Self::Outfitted),
        }
    }
}

impl Order {
    pub fn plot(self) -> Option<PlotId> {
        match self {
            Self::Install { plot, .. } | Self::Use(plot) => Some(plot),
            Self::Visit(_) => None,
        }
    }

    /// Returns the steps that are left. `working` is the good of the mule that now works the order's plot.
    pub fn steps(self, led: LedMule, working: Option<Good>) -> Vec<Goal> {
        let (plot, good) = match self {
            Self::Visit(shop) => return vec![Goal::Visit(shop)],
            Self::Use(plot) => return vec![Goal::Use(plot)],
            Self::Install { plot, good } => (plot, good),
        };
        let (outfit, install) = (Goal::Visit(Shop::Outfitter(good)), Goal::Use(plot));
        match led {
            LedMule::Outfitted(worn) if worn == good => vec![install],
            LedMule::Outfitted(_) | LedMule::Bare => vec![outfit, install],
            // A plot's own mule is fetched and refitted, which costs less than a new one.
            LedMule::None if working.is_some() => vec![Goal::Use(plot), outfit, install],
            LedMule::None => vec![Goal::Visit(Shop::Corral), outfit, install],
        }
    }
}
