//! The names of the screens. Each one is painted by its own plugin in the `screens` crate.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    /// Offers the tutorial, at the first launch.
    Welcome,
    Setup,
    /// For the set-up, or for an online table.
    HouseRules,
    /// Who plays at this machine, and with what.
    Players,
    /// AssignDevices each person their keys or pad again, in a game.
    AssignDevices,
    /// Saved games and replays.
    Library,
    Book,
    Settings,
    Keys,
    /// Choosing how to get to an online table.
    Online,
    /// A community server's tables.
    Community,
    SignIn,
    /// At an online table, between games.
    Lobby,
    Game,
    /// The menu over the game. It stops a local game's clock.
    Paused,
    Lesson,
    /// Naming a save.
    Saving,
    /// The table's links, over the game.
    Inviting,
    /// Asking whether to give the game up.
    Leaving,
    Results,
}

impl Screen {
    pub fn shows_game(self) -> bool {
        use Screen::*;
        matches!(self, Game | Paused | Lesson | Saving | Inviting | Leaving)
    }

    pub fn open(self, world: &mut World) {
        world.resource_mut::<NextState<Screen>>().set(self);
    }
}
