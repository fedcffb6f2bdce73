//! Asks before a host closes the window on their guests.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use faracre_core::FrameSet;
use faracre_session::online::OnlineTable;
use faracre_session::{Navigation, end_session_and_exit};
use faracre_ui::widgets::{Button, paint_dialog};
use faracre_ui::{Action, Actions, Canvas};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, confirm_close_if_hosting.in_set(FrameSet::PaintDialogs));
}

/// Closes the dialog, and leaves the window open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeepWindowOpen;

impl Action for KeepWindowOpen {}

fn confirm_close_if_hosting(
    mut requests: MessageReader<WindowCloseRequested>,
    mut actions: Actions<KeepWindowOpen>,
    mut commands: Commands,
    mut canvas: Canvas,
    mut is_asking: Local<bool>,
    online: Option<Res<OnlineTable>>,
) {
    let has_guests =
        |online: &OnlineTable| online.client.guest.roster().is_some_and(|roster| roster.members.len() > 1);
    let warning = match online.as_deref().filter(|online| online.hosting.is_some()) {
        Some(online) if online.is_mid_game() => Some(t!("leave-warning-host")),
        Some(online) if has_guests(online) => Some(t!("close-warning-lobby")),
        _ => None,
    };
    let mut quits = false;
    if requests.read().count() > 0 {
        // A second request to close the window counts as a yes.
        (quits, *is_asking) = (warning.is_none() || *is_asking, true);
    }
    *is_asking &= !actions.contains(KeepWindowOpen);
    if quits {
        commands.queue(end_session_and_exit);
    } else if let Some(warning) = warning.filter(|_| *is_asking) {
        let buttons =
            [Button::new(t!("close-no"), KeepWindowOpen), Button::new(t!("close-yes"), Navigation::Quit)];
        paint_dialog(&mut canvas, 0.9, t!("close-question"), &warning, buttons);
    }
}
