//! What a player asks of their own seat, before it becomes one of the rules' inputs.

use faracre_core::Key;
use faracre_rules::planet::{Shop, Spot};
use faracre_rules::{Input, Money, PlotId, Seat};
use faracre_ui::{Action, ActionKind};

/// Something for the person's seat to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerIntent {
    Press(Key),
    Send(Input),
    Plot(PlotId),
    /// Pick a plot out and no more, as a finger must, since it can't hover.
    Mark(PlotId),
    Shop(Shop),
    Spot(Spot),
    Price(Money),
    /// Change how many units to stop after.
    Units(i32),
    /// Have the pointer serve this person, of several.
    Lead(Seat),
}

impl Action for PlayerIntent {
    const KIND: ActionKind = ActionKind::Game;
}
