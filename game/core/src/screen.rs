//! Names the screens. Each one is painted by its own plugin in the `screens` crate.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    /// Offers the tutorial at the first launch.
    Welcome,
    Setup,
    /// Shows the campaign's star map.
    Campaign,
    /// Shows a mission's story, rivals and goals before it starts.
    Briefing,
    Daily,
    PlanetEditor,
    /// Edits the rules of the next local game or of an online table.
    HouseRules,
    /// Asks who plays at this machine, and with which keys or pad.
    Players,
    /// Lets each person choose their keys or pad again during a game.
    AssignDevices,
    /// Lists saved games and replays.
    Library,
    Book,
    Settings,
    /// Lets the player rebind keys and pad buttons.
    Keys,
    /// Offers the ways to host or join an online table.
    Online,
    /// Lists a community server's tables.
    Community,
    SignIn,
    /// Shows an online table between games.
    Lobby,
    Game,
    /// Shows the menu over the game, and stops a local game's clock.
    Paused,
    /// Shows one of the tutorial's lessons over the game.
    Lesson,
    /// Asks for the name of a save.
    Saving,
    /// Shows the table's invitation links over the game.
    Inviting,
    /// Asks whether to leave the game.
    Leaving,
    Results,
    /// Shows the decisions that cost a player most.
    Review,
    /// Shows the game's log, or one player's estate and history.
    Log,
}

impl Screen {
    /// Returns whether the game is visible, on its own or behind a menu.
    pub fn shows_game(self) -> bool {
        use Screen::*;
        matches!(self, Game | Paused | Lesson | Saving | Inviting | Leaving)
    }

    pub fn switch_to(self, world: &mut World) {
        world.resource_mut::<NextState<Screen>>().set(self);
    }
}
