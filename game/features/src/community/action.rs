//! Lists what a player can ask of a community server. In a browser, the server's own pages do all this.

use faracre_rules::Settler;
use faracre_transport::Code;
use faracre_ui::{Action, Field, FieldKind};

pub const ACCOUNT_FIELD: Field = Field::new("account", Settler::MAX_NAME_CHARS, FieldKind::Line);
pub const PASSWORD_FIELD: Field = Field::new("password", 256, FieldKind::Line);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommunityAction {
    List(LobbyList),
    /// Goes to a table, to play or to watch.
    Enter(Code),
    /// Enters the locked table with the password that has been typed.
    Unlock,
    /// Takes a bot's seat in a quick match that has begun.
    ReplaceBot(Code),
    /// Opens a table for the class with this id, or else with the set-up screen's rules.
    NewTable(Option<i64>),
    TogglePrivate,
    TogglePassword,
    QuickMatch,
    /// Plays today's challenge for the server's list.
    Daily,
    SignIn,
    SignUp,
    ReadTerms,
    AcceptTerms,
    /// Closes the terms, or the dialog that asks for a table's password.
    Cancel,
    /// Plays under the profile with this index, or as a guest if there is none.
    Choose(Option<usize>),
    SignOut(usize),
}

/// Says which of the server's lists is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyList {
    Mine,
    Open,
    ToWatch,
    Classes,
}

impl LobbyList {
    pub const ALL: [Self; 4] = [Self::Mine, Self::Open, Self::ToWatch, Self::Classes];
}

impl Action for CommunityAction {}
