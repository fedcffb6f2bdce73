//! Starts, pauses and leaves a game, through actions that many screens offer.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_bots::{Bot, Difficulty};
use faracre_core::{FrameSet, Screen, Settings};
use faracre_ui::{Action, ActionSound, Actions, DeviceEvent, Toast};

use crate::active_game::Session;
use crate::lifecycle::end_session;
use crate::loading::resume_or_replay_tagged_game;
use crate::local_game::{LocalGame, start_local_game};
use crate::plan::{GamePlan, NextGameChoices};
use crate::tutorial;
use crate::usual_game::{answers_in_plan, usual_plan};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (handle_navigation_actions, handle_start_game_actions, pause_when_interrupted)
            .in_set(FrameSet::HandleActions),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Navigation {
    /// Ends the session, and goes to the title screen.
    Title,
    /// Opens the menu over the game.
    Pause,
    Resume,
    /// Ends the session, and closes the window.
    Quit,
}

impl Action for Navigation {
    fn sound(self) -> Option<ActionSound> {
        Some(if matches!(self, Self::Title | Self::Pause) { ActionSound::Back } else { ActionSound::Confirm })
    }
}

impl Navigation {
    /// Returns the action that leaves a page which both the title screen and the pause menu lead to.
    pub fn back_to_title_or_pause(session: &Session) -> Self {
        if session.local_seats.is_some() { Self::Pause } else { Self::Title }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StartGame {
    /// Starts the player's usual game, with no set-up.
    QuickPlay,
    Tutorial,
    /// Goes back to the latest local game.
    Continue,
    /// Starts the last local game's set-up again, on a new planet.
    PlayAgain,
    /// Does the same with other rivals, who also become the usual ones.
    PlayAgainAt(Difficulty),
}

impl Action for StartGame {}

fn handle_navigation_actions(
    mut actions: Actions<Navigation>,
    mut commands: Commands,
    mut next: ResMut<NextState<Screen>>,
) {
    for action in actions.read() {
        match action {
            Navigation::Title => {
                commands.queue(end_session);
                next.set(Screen::Title);
            }
            Navigation::Pause => next.set(Screen::Paused),
            Navigation::Resume => next.set(Screen::Game),
            Navigation::Quit => commands.queue(end_session_and_exit),
        }
    }
}

/// Saves or leaves the game in progress, and closes the window.
pub fn end_session_and_exit(world: &mut World) {
    end_session(world);
    world.write_message(AppExit::Success);
}

fn handle_start_game_actions(
    mut actions: Actions<StartGame>,
    mut commands: Commands,
    game: Option<Res<LocalGame>>,
    mut settings: ResMut<Settings>,
    mut next_game: ResMut<NextGameChoices>,
) {
    let start = |plan: GamePlan| move |world: &mut World| start_local_game(world, plan);
    for action in actions.read() {
        match (action, &game) {
            (StartGame::QuickPlay, _) => commands.queue(start(usual_plan(&settings))),
            (StartGame::Tutorial, _) => commands.queue(tutorial::start),
            (StartGame::Continue, _) => {
                commands.queue(|world: &mut World| resume_or_replay_tagged_game(world, ""))
            }
            (StartGame::PlayAgain, Some(game)) => {
                commands.queue(start(GamePlan { seed: None, ..game.plan.clone() }))
            }
            (StartGame::PlayAgainAt(difficulty), Some(game)) => {
                let plan = GamePlan { seed: None, bots: difficulty.bots(), ..game.plan.clone() };
                next_game.plan.bots = plan.bots;
                settings.usual_game.get_or_insert_with(|| answers_in_plan(&plan)).bots =
                    plan.bots.iter().map(Bot::to_string).collect();
                commands.queue(start(plan));
            }
            (StartGame::PlayAgain | StartGame::PlayAgainAt(_), None) => {}
        }
    }
}

/// Pauses a local game when its player looks away or loses their pad.
fn pause_when_interrupted(
    mut events: Actions<DeviceEvent>,
    mut next: ResMut<NextState<Screen>>,
    mut toast: ResMut<Toast>,
    screen: Res<State<Screen>>,
    game: Option<Res<LocalGame>>,
) {
    let is_played =
        *screen == Screen::Game && game.is_some_and(|game| !game.plan.autoplay && !game.host.is_over());
    for event in events.read() {
        if is_played && matches!(event, DeviceEvent::LookedAway | DeviceEvent::PadLost) {
            next.set(Screen::Paused);
        }
        if event == DeviceEvent::PadLost {
            toast.show_info(t!("pad-lost"));
        }
    }
}
