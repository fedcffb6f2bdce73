//! What a player can ask of a community server. In a browser its own pages do all this.

use faracre_rules::Settler;
use faracre_transport::Code;
use faracre_ui::{Action, Field, FieldKind};

pub const ACCOUNT_FIELD: Field = Field::new("account", Settler::MAX_NAME_CHARS, FieldKind::Line);
pub const PASSWORD_FIELD: Field = Field::new("password", 256, FieldKind::Line);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommunityAction {
    List(Listing),
    Page(usize),
    /// To play or to watch.
    Enter(Code),
    /// With the password that has been typed.
    Unlock,
    /// Takes a bot's seat in a quick match that has begun.
    ReplaceBot(Code),
    /// Of a class, or else with the set-up's rules.
    NewTable(Option<i64>),
    TogglePrivate,
    TogglePassword,
    QuickMatch,
    SignIn,
    SignUp,
    ReadTerms,
    AcceptTerms,
    /// Closes the terms, or the question for a password.
    Cancel,
    /// One of this device's profiles, or none to be a guest.
    Choose(Option<usize>),
    SignOut(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Mine,
    Open,
    ToWatch,
    Classes,
}

impl Listing {
    pub const ALL: [Self; 4] = [Self::Mine, Self::Open, Self::ToWatch, Self::Classes];
}

impl Action for CommunityAction {}
