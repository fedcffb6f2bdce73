//! What a player can ask for, and where on screen.

use bevy::prelude::*;
use faracre_lockstep::protocol::MemberId;
use faracre_rules::planet::{Shop, Spot};
use faracre_rules::{Input, Money, PlotId, Seat, Species};

use super::Key;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Menu(Menu),
    Table(Wish),
    /// A key of one of several people at this machine.
    Zone(usize, Key),
    Ask(Ask),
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
    Field(Field),
    Type(char),
    Erase,
    Paste,
    Start,
    Pause,
    Resume,
    ToggleSound,
    ToggleFastForward,
    AskToLeave,
    PlayAgain,
    Title,
    Quit,
    Online,
    Host,
    Join,
    OpenOnServer,
    /// Back to the table that was last left in the middle of things.
    Continue,
    Lobby,
    Chat,
    CloseChat,
    /// Show the invitation over a game.
    Invite,
    /// The first of two presses.
    Arm(u32),
    ShowLink(usize),
    CopyLink,
    OpenPort,
    StartTunnel,
    /// Close the window, though it hosts a table.
    QuitAnyway,
    Stay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    Link,
    Server,
    Chat,
}

/// Something to ask of an online table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    SitAt(Seat),
    /// For somebody else at this machine.
    AddPlayer(Seat),
    Stand(Seat),
    /// The next species, or the one before.
    Species(Seat, i8),
    ToggleBot(Seat),
    FillWithBots,
    Kick(MemberId),
    Preset(&'static str),
    ToggleFastForward,
    NextStandInWait,
    ToggleReady,
    Rematch,
    Say,
    Pause,
    Resume,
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
    /// What Enter does here, if not the same as a click.
    pub on_enter: Option<Command>,
    pub is_draggable: bool,
}

impl Hotspot {
    pub fn new(area: Rect, command: Command) -> Self {
        Self { area, command, key: None, takes_focus: false, on_enter: None, is_draggable: false }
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

impl From<Ask> for Command {
    fn from(ask: Ask) -> Self {
        Self::Ask(ask)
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
