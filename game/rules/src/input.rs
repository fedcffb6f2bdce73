//! What a player can do. Each input names its intent, so one that arrives late does what was meant or nothing.

use serde::{Deserialize, Serialize};

use crate::planet::{Heading, Shop};
use crate::{Money, Phase, PlotId, Role, Rules, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// Go on from a screen, start a turn, confirm a declaration, or be done with an auction.
    Ready(Phase),
    Claim(PlotId),
    /// Walk this way until told otherwise.
    Walk(Heading),
    Visit(Shop),
    /// Install or pick up a mule, take a sample, or mark a plot for sale.
    Use(PlotId),
    Declare(Role),
    /// Walk to this price and stay there, for at most `units` in this whole market.
    /// The seller of a plot moves its opening this way.
    Offer {
        price: Money,
        units: u8,
    },
    /// Walk back off the scale.
    StepOff,
    ProposeDeal(Seat),
    AnswerDeal {
        from: Seat,
        accept: bool,
    },
    HideStock(bool),
    /// [`Input::Use`] by a player who saw their settler on the spot. If lag has moved them off it, the press
    /// is refused and the mule stays.
    Install(PlotId),
    /// Whether one's farm on this plot leaves part of its Food standing. Like a reseeding, it takes no walk.
    HarvestLightly(PlotId, bool),
    Reseed(PlotId),
    /// Go into the mouth on this plot.
    Tunnel(PlotId),
}

impl Input {
    /// Returns whether the sender, and any seat or plot that the input names, exist in a game with these rules.
    pub fn is_within(self, sender: Seat, rules: &Rules) -> bool {
        use Input::*;
        rules.seats.contains(sender)
            && match self {
                Claim(plot)
                | Use(plot)
                | Install(plot)
                | HarvestLightly(plot, _)
                | Reseed(plot)
                | Tunnel(plot) => rules.grid().contains(plot),
                ProposeDeal(seat) | AnswerDeal { from: seat, .. } => rules.seats.contains(seat),
                Ready(_) | Walk(_) | Visit(_) | Declare(_) | Offer { .. } | StepOff | HideStock(_) => true,
            }
    }
}
