//! The screens, and the menu commands that lead from one to another.

mod backdrop;
mod pause;
mod setup;
mod title;

use bevy::prelude::*;
use faracre_rules::{Phase, Rules, Species};

use crate::canvas::Canvas;
use crate::controls::{Command, Menu};
use crate::table::{Plan, Table};
use crate::{Step, scene};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Setup,
    Game,
    Paused,
    /// Paused, and asking whether to give the game up.
    Leaving,
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_plugins((title::plugin, setup::plugin, pause::plugin));
    app.add_systems(OnEnter(Screen::Title), |mut commands: Commands| commands.remove_resource::<Table>());
    app.add_systems(Update, (navigate.in_set(Step::Obey), paint_game.in_set(Step::Paint)));
}

fn navigate(
    mut messages: MessageReader<Command>,
    mut commands: Commands,
    mut next: ResMut<NextState<Screen>>,
    mut exit: MessageWriter<AppExit>,
    screen: Res<State<Screen>>,
    choices: Res<setup::Choices>,
    table: Option<Res<Table>>,
) {
    let mut start = |plan: Plan| {
        commands.insert_resource(Table::new(plan));
        Screen::Game
    };
    for &message in messages.read() {
        let table = table.as_deref();
        let is_played =
            table.is_some_and(|table| !table.plan.autoplay && table.view().phase() != Phase::Ended);
        next.set(match (message, table) {
            (Command::Menu(Menu::QuickPlay), _) => start(Plan::new(preset("beginner"), Species::Pipwing)),
            (Command::Menu(Menu::Start), _) => start(choices.plan.clone()),
            (Command::Menu(Menu::PlayAgain), Some(table)) => start(Plan { seed: None, ..table.plan.clone() }),
            (Command::Menu(Menu::SetUp), _) => Screen::Setup,
            (Command::Menu(Menu::Title), _) => Screen::Title,
            (Command::Menu(Menu::Resume), _) => Screen::Game,
            (Command::Menu(Menu::AskToLeave), _) => Screen::Leaving,
            (Command::Menu(Menu::Pause), _) => Screen::Paused,
            (Command::LookedAway, _) if is_played && *screen == Screen::Game => Screen::Paused,
            (Command::Menu(Menu::Quit), _) => {
                exit.write(AppExit::Success);
                continue;
            }
            _ => continue,
        });
    }
}

fn preset(name: &str) -> Rules {
    Rules::preset(name).expect("the built-in presets are valid")
}

fn paint_game(table: If<Res<Table>>, screen: Res<State<Screen>>, mut canvas: ResMut<Canvas>) {
    if !matches!(screen.get(), Screen::Title | Screen::Setup) {
        scene::paint(&mut canvas, &table);
    }
}
