//! What a player can ask for, and where on screen.

use bevy::prelude::*;
use faracre_lockstep::protocol::MemberId;
use faracre_rules::planet::{Shop, Spot};
use faracre_rules::{Input, Money, PlotId, Seat, Species};
use serde::{Deserialize, Serialize};

use super::{Controller, Key, Press};
use crate::house::{Dial, Sheet};
use crate::screens::Screen;
use crate::settings::Setting;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Menu(Menu),
    Table(Wish),
    /// A key of one of several people at this machine.
    Zone(usize, Key),
    Ask(Ask),
    ReplayIndex(Wind),
    /// While people are joining.
    Joiner(Controller, Key),
    /// While a key is being rebound.
    Bind(Press),
    PadLost,
    FocusMoved,
    /// As what Enter does in a field: goes on to the one below.
    NextField,
    LookedAway,
    ToggleFullScreen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Open(Screen),
    QuickPlay,
    Tutorial,
    Level(&'static str),
    /// For one of the people here.
    Species(usize, Species),
    NextRival(Seat),
    NextAim(Seat),
    NextSeat,
    NextClocks,
    ToggleSimultaneous,
    DailyPlanet,
    /// Fixes the planet with a code of its own.
    NewPlanet,
    /// Lets go of the code.
    AnyPlanet,
    CopyPlanet,
    Sheet(Sheet),
    /// Up or down.
    Turn(Dial, i8),
    ResetRules,
    /// Both leave the house rules, but only the second if they can't be played.
    KeepRules,
    LeaveRules,
    /// A place on the shelf of rule files.
    LoadRules(usize),
    /// The rule file whose path has been typed.
    OpenRules,
    SaveRules,
    AddPerson,
    RemovePerson(usize),
    Field(Field),
    Type(char),
    Erase,
    Paste,
    /// Opens the keys on the screen, for whoever has no others.
    Keypad(Field),
    OtherKeys,
    CloseKeypad,
    Start,
    Pause,
    Resume,
    AskToLeave,
    PlayAgain,
    Title,
    Quit,
    Hint,
    /// To the next value, or the one before.
    Change(Setting, i8),
    /// A keyboard zone's key, or with no zone the pads' button.
    Rebind(Option<usize>, Key),
    KeepKey,
    ResetKeys,
    Topic(usize),
    /// Back to the latest local game.
    Continue,
    Save,
    ShowReplays(bool),
    Page(usize),
    /// These take a place in the list on show.
    Load(usize),
    Export(usize),
    Delete(usize),
    PickFile,
    ExportAll,
    WatchReplay,
    KeepReplay,
    OtherChart,
    Dismiss,
    Host,
    Join,
    OpenOnServer,
    Community,
    #[cfg(not(target_family = "wasm"))]
    Club(super::Errand),
    Ratings,
    /// Back to the table that was last left in the middle of things.
    Rejoin,
    Tab(usize),
    Chat,
    CloseChat,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    /// Of one of the people here.
    Name(u8),
    Link,
    Server,
    Chat,
    SaveTitle,
    Planet,
    Path,
    Account,
    Password,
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
    GiveLead(MemberId),
    /// Votes to go on without a leader who is away, or takes that vote back.
    ToggleNewLeader,
    GiveSeat(Seat, MemberId),
    Preset(&'static str),
    ToggleFastForward,
    NextStandInWait,
    NextClocks,
    ToggleSimultaneous,
    NextRival(Seat),
    NextAim(Seat),
    ToggleReady,
    Rematch,
    Say,
    /// One of the lines that take no typing.
    Phrase(&'static str),
    Pause,
    Resume,
}

/// Something for a replay to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wind {
    PlayOrPause,
    NextSpeed,
    /// To the start of the next round, or of this one or the one before.
    Round(i8),
    Seconds(i8),
    /// To this hundredth of the game.
    To(u8),
}

/// Something for the person's seat to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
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

impl From<Screen> for Command {
    fn from(screen: Screen) -> Self {
        Self::Menu(Menu::Open(screen))
    }
}

impl From<Wind> for Command {
    fn from(wind: Wind) -> Self {
        Self::ReplayIndex(wind)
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
