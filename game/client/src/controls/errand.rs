//! What a player can ask of a community server. In a browser its own pages do all this.

use faracre_transport::Code;

use super::{Command, Menu};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    List(Listing),
    Page(usize),
    /// To play or to watch.
    Enter(Code),
    /// With the password that has been typed.
    Unlock,
    /// Takes a bot's seat in a quick match that has begun.
    Relieve(Code),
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

impl From<Errand> for Command {
    fn from(errand: Errand) -> Self {
        Self::Menu(Menu::Club(errand))
    }
}
