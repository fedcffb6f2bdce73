//! Lists what a player can do in the rule editor.

use faracre_ui::{Action, Field};

use super::options::RuleOption;

pub const PLANET_FIELD: Field = Field::for_link_or_path("planet");
pub const PATH_FIELD: Field = Field::for_link_or_path("path");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorTab {
    Game,
    Seats,
    Planet,
    /// Shows a picture of the planet, and its code.
    Map,
    Files,
    /// Shows all the changes, and the fairness meter.
    Summary,
}

/// Asks for something to be done to the rules that are being edited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuleEditorAction {
    OpenTab(EditorTab),
    /// Moves an option a step up (1) or down (-1).
    Turn(RuleOption, i8),
    ResetRules,
    DailyPlanet,
    /// Rolls a new planet, and pins the rules to it with a code.
    NewPlanet,
    /// Drops the planet's code, so that each game gets a new planet.
    AnyPlanet,
    CopyPlanet,
    /// Leaves the editor with the changes, unless they can't be played.
    KeepRules,
    /// Leaves the editor, and drops the changes if they can't be played.
    LeaveRules,
    /// Loads the rule file with this index in the library.
    LoadRules(usize),
    /// Loads the rule file whose path has been typed.
    OpenRules,
    SaveRules,
}

impl Action for RuleEditorAction {}
