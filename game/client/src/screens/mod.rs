//! The screens, and the menu commands that lead from one to another.

mod backdrop;
mod lobby;
mod online;
mod pause;
mod questions;
mod setup;
mod title;

use bevy::prelude::*;
use faracre_rules::{Rules, Species};

pub use setup::Choices;

use crate::canvas::Canvas;
use crate::controls::{Ask, Command, Fields, Menu};
use crate::table::{LocalGame, Plan, Seated, Table, start_local};
use crate::{Step, scene};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Setup,
    /// Choosing how to get to an online table.
    Online,
    /// At an online table, between games.
    Lobby,
    Game,
    /// The menu over the game. It stops a local game's clock.
    Paused,
    /// The table's links, over the game.
    Inviting,
    /// Asking whether to give the game up.
    Leaving,
}

impl Screen {
    pub fn shows_game(self) -> bool {
        matches!(self, Screen::Game | Screen::Paused | Screen::Inviting | Screen::Leaving)
    }
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.add_plugins((
        title::plugin,
        setup::plugin,
        online::plugin,
        lobby::plugin,
        pause::plugin,
        questions::plugin,
    ));
    app.add_systems(OnEnter(Screen::Title), clear_table);
    app.add_systems(Update, (navigate.in_set(Step::Obey), paint_game.in_set(Step::Paint)));
}

pub fn clear_table(world: &mut World) {
    // The command line can have chosen another screen, which follows this one at once.
    if matches!(world.resource::<NextState<Screen>>(), NextState::Unchanged) {
        crate::online::leave(world);
        world.remove_resource::<LocalGame>();
        world.remove_resource::<Seated>();
    }
}

fn navigate(
    mut messages: MessageReader<Command>,
    mut commands: Commands,
    mut next: ResMut<NextState<Screen>>,
    screen: Res<State<Screen>>,
    choices: Res<Choices>,
    local: Option<Res<LocalGame>>,
) {
    let mut start = |plan: Plan| commands.queue(|world: &mut World| start_local(world, plan));
    let is_played = local.as_ref().is_some_and(|game| game.is_at_stake());
    for &message in messages.read() {
        match (message, &local) {
            (Command::Menu(Menu::QuickPlay), _) => start(Plan::new(preset("beginner"), Species::Pipwing)),
            (Command::Menu(Menu::Start), _) => start(choices.plan.clone()),
            (Command::Menu(Menu::PlayAgain), Some(game)) => start(Plan { seed: None, ..game.plan.clone() }),
            (Command::Menu(Menu::SetUp), _) => next.set(Screen::Setup),
            (Command::Menu(Menu::Online), _) => next.set(Screen::Online),
            (Command::Menu(Menu::Lobby) | Command::Ask(Ask::Rematch), _) => next.set(Screen::Lobby),
            (Command::Menu(Menu::Title), _) => next.set(Screen::Title),
            (Command::Menu(Menu::Resume) | Command::Ask(Ask::Pause | Ask::Resume), _) => {
                next.set(Screen::Game)
            }
            (Command::Menu(Menu::AskToLeave), _) => next.set(Screen::Leaving),
            (Command::Menu(Menu::Invite), _) => next.set(Screen::Inviting),
            (Command::Menu(Menu::Pause), _) => next.set(Screen::Paused),
            (Command::LookedAway, _) if is_played && *screen == Screen::Game => next.set(Screen::Paused),
            _ => {}
        }
    }
}

fn preset(name: &str) -> Rules {
    Rules::preset(name).expect("the built-in presets are valid")
}

fn paint_game(table: Table, screen: Res<State<Screen>>, fields: Res<Fields>, mut canvas: ResMut<Canvas>) {
    if screen.shows_game() {
        scene::paint(&mut canvas, &table, &fields.chat);
    }
}
