//! Describes what a player asks of their own seat, before it becomes one of the rules' inputs.

use faracre_core::Key;
use faracre_rules::planet::{Shop, Spot};
use faracre_rules::{Input, Money, PlotId, Seat};
use faracre_ui::{Action, ActionKind};

/// Asks the person's seat to do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerIntent {
    Press(Key),
    /// Sends this input to the rules as it is.
    Send(Input),
    /// Claims, inspects or walks to a plot, depending on the phase.
    Plot(PlotId),
    /// Selects a plot without claiming it. A finger needs this, since it can't hover.
    Mark(PlotId),
    /// Walks to a shop and goes in.
    Shop(Shop),
    /// Walks to a point on the map.
    Spot(Spot),
    /// Moves the player's bid line to this price.
    Price(Money),
    /// Changes the number of units after which to stop trading.
    Units(i32),
    /// Gives the pointer to this seat, when several people share the machine.
    Lead(Seat),
}

impl Action for PlayerIntent {
    const KIND: ActionKind = ActionKind::Game;
}
