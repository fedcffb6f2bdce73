//! Carries out the actions that any screen may put on a button.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{Backend, Platform};

use crate::action::{Action, ActionSound, Actions, AnyAction};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (open_screens, handle_system_actions).in_set(FrameSet::HandleActions));
}

/// Goes to a screen. A button can be given the [`Screen`] itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Open(pub Screen);

impl Action for Open {}

impl From<Screen> for AnyAction {
    fn from(screen: Screen) -> Self {
        Open(screen).into()
    }
}

/// Asks the operating system or the browser to do something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SystemAction {
    ToggleFullScreen,
    PickFile,
    /// Only a page offers this, and it acts within the tap itself.
    AllowNotifications,
}

impl Action for SystemAction {
    fn sound(self) -> Option<ActionSound> {
        (self == Self::PickFile).then_some(ActionSound::Confirm)
    }
}

fn open_screens(mut actions: Actions<Open>, mut next: ResMut<NextState<Screen>>) {
    actions.read().for_each(|Open(screen)| next.set(screen));
}

fn handle_system_actions(mut actions: Actions<SystemAction>, mut window: Single<&mut Window>) {
    for action in actions.read() {
        match action {
            SystemAction::ToggleFullScreen => Platform::toggle_full_screen(&mut window),
            SystemAction::PickFile => Platform::open_file_picker(),
            SystemAction::AllowNotifications => {}
        }
    }
}
