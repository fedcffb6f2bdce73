//! What `expert` would do in a player's place.

use faracre_rules::{Good, Money, PlotId, Seat, View};

use crate::Aim;
use crate::expert::{Expert, Temper};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Claim(PlotId),
    Bid {
        most: Money,
    },
    DontBid,
    /// Put a mule of this good on the plot: the one that is being led, or else a new one.
    Install {
        plot: PlotId,
        good: Good,
    },
    /// Fetch the plot's mule, outfit it for this good and bring it back.
    Refit {
        plot: PlotId,
        good: Good,
    },
    ReturnMule,
    Assay(PlotId),
    HuntWampus,
    Pub,
    Buy {
        good: Good,
        units: i32,
        most: Money,
    },
    Sell {
        good: Good,
        units: i32,
        least: Money,
    },
    SitOut,
}

impl Hint {
    /// Its line in `assets/text` is `hint-` and this.
    pub fn key(self) -> &'static str {
        match self {
            Hint::Claim(_) => "claim",
            Hint::Bid { .. } => "bid",
            Hint::DontBid => "dont-bid",
            Hint::Install { .. } => "install",
            Hint::Refit { .. } => "refit",
            Hint::ReturnMule => "return-mule",
            Hint::Assay(_) => "assay",
            Hint::HuntWampus => "hunt-wampus",
            Hint::Pub => "pub",
            Hint::Buy { .. } => "buy",
            Hint::Sell { .. } => "sell",
            Hint::SitOut => "sit-out",
        }
    }

    /// The plot to mark on the map.
    pub fn plot(self) -> Option<PlotId> {
        match self {
            Hint::Claim(plot) | Hint::Assay(plot) | Hint::Install { plot, .. } | Hint::Refit { plot, .. } => {
                Some(plot)
            }
            _ => None,
        }
    }
}

/// None when the player has nothing to decide. It thinks afresh, so ask on a press rather than every frame.
pub fn hint(view: View, seat: Seat) -> Option<Hint> {
    Expert::new(0, Temper::PLAIN, Aim::Place).advise(view, seat)
}
