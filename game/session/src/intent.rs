//! Describes what a player asks of their own seat, before it becomes one of the rules' inputs.

use std::fmt::Debug;

use faracre_core::Key;
use faracre_rules::planet::{Shop, Spot};
use faracre_rules::{Input, Money, PlotId, Role, Seat};
use faracre_ui::{Action, ActionKind};

use crate::orders::Order;

/// Asks the person's seat to do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerIntent {
    Press(Key),
    /// Sends this input to the rules as it is.
    Send(Input),
    /// Claims, selects or walks to a plot, or completes an order for it, depending on the phase.
    Plot(PlotId),
    /// Selects a plot without claiming it. A finger needs this, since it can't hover.
    Mark(PlotId),
    /// Orders a visit to a shop.
    Shop(Shop),
    /// Walks to a point on the map.
    Spot(Spot),
    /// Moves the player's bid line to this price.
    Price(Money),
    /// Changes the number of units after which to stop trading.
    Units(i32),
    /// Adds an order to the plan for the turn.
    Order(Order),
    /// Takes the last order back.
    Undo,
    /// Lets the game trade or bid for the person, within their limit.
    Automatic,
    /// Moves that limit up or down by this many presses.
    Limit(i32),
    /// Enters an auction on this side, to move the price oneself.
    ByHand(Role),
    /// Stays out of this auction.
    Pass,
    /// Hurries a local game on to the next decision.
    Skip,
    CloseRecap,
    /// Gives the pointer to this seat, when several people share the machine.
    Lead(Seat),
}

impl Action for PlayerIntent {
    const KIND: ActionKind = ActionKind::Game;
}
