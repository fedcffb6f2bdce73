//! The screens, and the menu commands that lead from one to another.

mod book;
mod chart;
#[cfg(not(target_family = "wasm"))]
mod community;
mod handing;
mod house;
mod keypad;
mod keys;
mod lesson;
mod library;
mod lobby;
mod online;
mod page;
mod pause;
mod players;
mod preferences;
mod questions;
mod ratings;
mod results;
mod setup;
mod title;

use bevy::prelude::*;
use faracre_rules::{Rules, Species};

#[cfg(not(target_family = "wasm"))]
pub use ratings::Ratings;
pub use setup::Choices;

use crate::bulletin::Bulletin;
use crate::canvas::Canvas;
use crate::controls::{Ask, Command, Fields, Menu};
use crate::house::Flaw;
use crate::settings::Settings;
use crate::table::{self, Plan, Table, saves, start_local, tutorial};
use crate::{Step, scene};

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
    /// Handing each person their keys or pad again, in a game.
    Handing,
    /// Saved games and replays.
    Library,
    Book,
    Settings,
    Keys,
    /// Choosing how to get to an online table.
    Online,
    /// A community server's tables.
    #[cfg(not(target_family = "wasm"))]
    Community,
    #[cfg(not(target_family = "wasm"))]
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

    pub fn show(self, world: &mut World) {
        world.resource_mut::<NextState<Screen>>().set(self);
    }
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.add_plugins((title::plugin, setup::plugin, players::plugin, library::plugin, book::plugin));
    app.add_plugins((preferences::plugin, keys::plugin, online::plugin, lobby::plugin, handing::plugin));
    app.add_plugins((pause::plugin, lesson::plugin, questions::plugin, results::plugin, house::plugin));
    app.add_plugins(keypad::plugin);
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(community::plugin);
    app.add_systems(
        Update,
        (navigate.in_set(Step::Obey).after(setup::choose), paint_game.in_set(Step::Paint)),
    );
}

fn navigate(
    mut messages: MessageReader<Command>,
    mut commands: Commands,
    mut next: ResMut<NextState<Screen>>,
    mut settings: ResMut<Settings>,
    mut bulletin: ResMut<Bulletin>,
    mut canvas: ResMut<Canvas>,
    screen: Res<State<Screen>>,
    choices: Res<Choices>,
    table: Table,
) {
    // Each screen starts from its own first item, whatever had the focus on the last.
    if screen.is_changed() {
        canvas.focus = None;
    }
    let start = |plan: Plan| move |world: &mut World| start_local(world, plan);
    let is_played = *screen == Screen::Game
        && table.local.as_ref().is_some_and(|game| !game.plan.autoplay && !game.host.is_over());
    for &message in messages.read() {
        settings.was_welcomed |=
            *screen == Screen::Welcome && matches!(message, Command::Menu(Menu::Title | Menu::Tutorial));
        match (message, &table.local) {
            (Command::Menu(Menu::QuickPlay), _) => {
                commands.queue(start(Plan::new(preset("beginner"), Species::Pipwing)))
            }
            (Command::Menu(Menu::Start), _) => match Flaw::of(&choices.plan.table_rules()) {
                Some(flaw) => bulletin.warn(flaw.words()),
                None => commands.queue(start(choices.plan.clone())),
            },
            (Command::Menu(Menu::PlayAgain), Some(game)) => {
                commands.queue(start(Plan { seed: None, ..game.plan.clone() }))
            }
            (Command::Menu(Menu::Tutorial), _) => commands.queue(tutorial::start),
            (Command::Menu(Menu::Continue), _) => {
                commands.queue(|world: &mut World| saves::resume_latest(world, ""))
            }
            (Command::Menu(Menu::Open(screen)), _) => next.set(screen),
            (Command::Ask(Ask::Rematch), _) => next.set(Screen::Lobby),
            (Command::Menu(Menu::Title), _) => {
                commands.queue(table::clear);
                next.set(Screen::Title);
            }
            (Command::Menu(Menu::Resume) | Command::Ask(Ask::Pause | Ask::Resume), _) => {
                next.set(Screen::Game)
            }
            (Command::Menu(Menu::AskToLeave), _) => next.set(Screen::Leaving),
            (Command::Menu(Menu::Pause), _) => next.set(Screen::Paused),
            (Command::LookedAway | Command::PadLost, _) if is_played => next.set(Screen::Paused),
            _ => {}
        }
        if message == Command::PadLost {
            bulletin.tell(t!("pad-lost"));
        }
    }
}

/// Where the pages that both the title and the pause menu lead to go back to.
fn way_back(table: &Table) -> Menu {
    if table.seated.is_some() { Menu::Pause } else { Menu::Title }
}

pub fn preset(name: &str) -> Rules {
    Rules::preset(name).expect("the built-in presets are valid")
}

fn paint_game(table: Table, screen: Res<State<Screen>>, fields: Res<Fields>, mut canvas: ResMut<Canvas>) {
    if screen.shows_game() {
        scene::paint(&mut canvas, &table, &fields.chat, *screen != Screen::Game);
    }
}
