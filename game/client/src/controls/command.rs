//! What a player can ask for, and where on screen.

use bevy::prelude::*;
use faracre_rules::planet::{Shop, Spot};
use faracre_rules::{Input, Money, PlotId, Species};

use super::Key;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Menu(Menu),
    Table(Wish),
    FocusMoved,
    LookedAway,
    ToggleFullScreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    QuickPlay,
    SetUp,
    Level(&'static str),
    Species(Species),
    Name,
    Type(char),
    Erase,
    Start,
    Pause,
    Resume,
    ToggleSound,
    ToggleFastForward,
    AskToLeave,
    PlayAgain,
    Title,
    Quit,
}

/// Something for the person's seat to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Press(Key),
    Send(Input),
    Plot(PlotId),
    Shop(Shop),
    Spot(Spot),
    Price(Money),
    /// Change how many units to stop after.
    Units(i32),
}

/// A part of the screen that can be pointed at.
#[derive(Clone, Copy, Debug)]
pub struct Hotspot {
    pub area: Rect,
    pub command: Command,
    pub key: Option<Key>,
    pub takes_focus: bool,
    pub is_draggable: bool,
}

impl Hotspot {
    pub fn new(area: Rect, command: Command) -> Self {
        Self { area, command, key: None, takes_focus: false, is_draggable: false }
    }

    /// Makes it a menu item, which the arrow keys can reach.
    pub fn in_menu(&mut self) -> &mut Self {
        self.takes_focus = true;
        self
    }
}

impl From<Menu> for Command {
    fn from(menu: Menu) -> Self {
        Self::Menu(menu)
    }
}

impl From<Wish> for Command {
    fn from(wish: Wish) -> Self {
        Self::Table(wish)
    }
}

impl From<Input> for Command {
    fn from(input: Input) -> Self {
        Self::Table(Wish::Send(input))
    }
}
