//! Asking first: before leaving an online game, and before closing the window on one's guests.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::Screen;
use super::page::ask;
use crate::Step;
use crate::canvas::{Button, Canvas};
use crate::controls::{Command, Menu};
use crate::online::Online;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (leaving.run_if(in_state(Screen::Leaving)), closing).chain().in_set(Step::PaintQuestions),
    );
}

fn leaving(online: If<Res<Online>>, mut canvas: ResMut<Canvas>) {
    let warning = if online.hosting.is_some() { t!("leave-warning-host") } else { t!("leave-warning-guest") };
    let buttons = [Button::new(t!("leave-no"), Menu::Resume), Button::new(t!("leave-yes"), Menu::Title)];
    ask(&mut canvas, 0.9, t!("leave-question"), &warning, buttons);
}

fn closing(
    mut requests: MessageReader<WindowCloseRequested>,
    mut messages: MessageReader<Command>,
    mut commands: Commands,
    mut canvas: ResMut<Canvas>,
    mut is_asking: Local<bool>,
    online: Option<Res<Online>>,
) {
    let has_guests =
        |online: &Online| online.client.guest.roster().is_some_and(|roster| roster.members.len() > 1);
    let warning = match online.as_deref().filter(|online| online.hosting.is_some()) {
        Some(online) if online.is_mid_game() => Some(t!("leave-warning-host")),
        Some(online) if has_guests(online) => Some(t!("close-warning-lobby")),
        _ => None,
    };
    let mut quits = false;
    if requests.read().count() > 0 {
        // Closing it a second time is answer enough.
        (quits, *is_asking) = (warning.is_none() || *is_asking, true);
    }
    for &message in messages.read() {
        quits |= matches!(message, Command::Menu(Menu::Quit | Menu::QuitAnyway));
        *is_asking &= message != Menu::Stay.into();
    }
    if quits {
        commands.queue(|world: &mut World| {
            crate::table::clear(world);
            world.write_message(AppExit::Success);
        });
    } else if let Some(warning) = warning.filter(|_| *is_asking) {
        let buttons =
            [Button::new(t!("close-no"), Menu::Stay), Button::new(t!("close-yes"), Menu::QuitAnyway)];
        ask(&mut canvas, 0.9, t!("close-question"), &warning, buttons);
    }
}
