//! What a player can do in the rule editor.

use faracre_ui::{Action, Field};

use super::options::RuleOption;

pub const PLANET_FIELD: Field = Field::address("planet");
pub const PATH_FIELD: Field = Field::address("path");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorTab {
    Game,
    Seats,
    Planet,
    /// A picture of it, and its code.
    Map,
    Files,
    /// All the changes, and the meter.
    Summary,
}

/// Something to do to the rules that are being edited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleEditorAction {
    OpenTab(EditorTab),
    /// Moves an option a step up (1) or down (-1).
    Turn(RuleOption, i8),
    ResetRules,
    DailyPlanet,
    /// Fixes the planet with a new code.
    NewPlanet,
    /// Drops the planet's code, so that each game gets a new planet.
    AnyPlanet,
    CopyPlanet,
    /// Leaves the editor with the changes, unless they can't be played.
    KeepRules,
    /// Leaves the editor, and drops the changes if they can't be played.
    LeaveRules,
    /// Loads the rule file at this place in the library.
    LoadRules(usize),
    /// Loads the rule file whose path has been typed.
    OpenRules,
    SaveRules,
}

impl Action for RuleEditorAction {}
