//! Defines the advice that a player can be given.

use faracre_rules::{Good, MiningRig, Money, PlotId};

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
    /// Buy this rig for the plot's mule, or for the one that is being led there.
    Rig {
        plot: PlotId,
        rig: MiningRig,
    },
    /// Pick up the mule from a plot that is wearing out. The next hint says where to put it.
    Move(PlotId),
    Reseed(PlotId),
    HarvestLightly(PlotId),
    HarvestFully(PlotId),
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
    /// Returns the hint's key in `assets/text`, without the prefix `hint-`.
    pub fn key(self) -> &'static str {
        match self {
            Hint::Claim(_) => "claim",
            Hint::Bid { .. } => "bid",
            Hint::DontBid => "dont-bid",
            Hint::Install { .. } => "install",
            Hint::Refit { .. } => "refit",
            Hint::Rig { rig: MiningRig::Deep, .. } => "deep-rig",
            Hint::Rig { rig: MiningRig::Long, .. } => "long-rig",
            Hint::Move(_) => "move",
            Hint::Reseed(_) => "reseed",
            Hint::HarvestLightly(_) => "harvest-lightly",
            Hint::HarvestFully(_) => "harvest-fully",
            Hint::ReturnMule => "return-mule",
            Hint::Assay(_) => "assay",
            Hint::HuntWampus => "hunt-wampus",
            Hint::Pub => "pub",
            Hint::Buy { .. } => "buy",
            Hint::Sell { .. } => "sell",
            Hint::SitOut => "sit-out",
        }
    }

    /// Returns the plot to highlight on the map.
    pub fn plot(self) -> Option<PlotId> {
        match self {
            Hint::Claim(plot)
            | Hint::Assay(plot)
            | Hint::Install { plot, .. }
            | Hint::Refit { plot, .. }
            | Hint::Rig { plot, .. }
            | Hint::Move(plot)
            | Hint::Reseed(plot)
            | Hint::HarvestLightly(plot)
            | Hint::HarvestFully(plot) => Some(plot),
            _ => None,
        }
    }
}
