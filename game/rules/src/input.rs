//! The inputs that a player can send. Each names its intent, so one that arrives late does what was meant or nothing.

use serde::{Deserialize, Serialize};

use crate::good::Good;
use crate::grid::PlotId;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Phase, Role};
use crate::terrain::{Heading, Shop};
use crate::units::Money;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// The player moves on from a screen, starts their turn, confirms a declaration, or is done with an auction.
    Ready(Phase),
    Claim(PlotId),
    /// The settler walks this way until another heading is sent.
    Walk(Heading),
    Visit(Shop),
    /// The settler installs or picks up a mule, takes a soil sample, or marks a plot for sale.
    Use(PlotId),
    Declare(Role),
    /// The player's line moves to this price and stays there, to trade at most `units` in this whole market. The
    /// seller of a plot uses this input to move its opening price.
    Offer {
        price: Money,
        units: u8,
    },
    /// The player's line moves back off the scale.
    StepOff,
    ProposeDeal(Seat),
    AnswerDeal {
        from: Seat,
        accept: bool,
    },
    HideStock(bool),
    /// This is [`Input::Use`] from a player who saw their settler in the plot's middle. If lag has carried the
    /// settler out of it, the press is refused and the mule doesn't run away.
    UseIfInMiddle(PlotId),
    /// The player sets whether their farm on this plot leaves part of its Food standing. The settler needn't walk
    /// there, and the same goes for reseeding.
    HarvestLightly(PlotId, bool),
    Reseed(PlotId),
    /// The settler enters the tunnel's mouth on this plot.
    Tunnel(PlotId),
    /// The player hands goods to a teammate, at the landing, at a report or at the start of a round.
    Give {
        to: Seat,
        good: Good,
        units: u8,
    },
    /// The Wampus stays away for the rest of this turn. The 1983 computer players never met it.
    IgnoreWampus,
    /// The game ends at the next report. This is the table's decision, so a host never takes it from a guest.
    CallShip,
    /// All later luck follows from this seed. It marks the point from which a game was tried again, and a host never
    /// takes it from a guest.
    NewLuck(u64),
}

impl Input {
    /// Returns whether only the host may send this.
    pub fn is_the_hosts(self) -> bool {
        matches!(self, Self::CallShip | Self::NewLuck(_))
    }

    /// Returns whether the sender, and any seat or plot that the input names, exist in a game with these rules.
    pub fn fits_game(self, sender: Seat, rules: &Rules) -> bool {
        use Input::*;
        rules.seats.contains(sender)
            && match self {
                Claim(plot)
                | Use(plot)
                | UseIfInMiddle(plot)
                | HarvestLightly(plot, _)
                | Reseed(plot)
                | Tunnel(plot) => rules.grid().contains(plot),
                ProposeDeal(seat) | AnswerDeal { from: seat, .. } | Give { to: seat, .. } => {
                    rules.seats.contains(seat)
                }
                Ready(_)
                | Walk(_)
                | Visit(_)
                | Declare(_)
                | Offer { .. }
                | StepOff
                | HideStock(_)
                | IgnoreWampus
                | CallShip
                | NewLuck(_) => true,
            }
    }
}
