//! Asking first: before leaving a game, and before closing the window on one.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::Screen;
use crate::Step;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, around, rect};
use crate::controls::{Command, Key, Menu};
use crate::online::Online;
use crate::table::LocalGame;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (leaving.run_if(in_state(Screen::Leaving)), closing)
            .chain()
            .after(Step::PaintMenus)
            .before(Step::Present),
    );
}

fn ask(c: &mut Canvas, question: String, warning: &str, [no, yes]: [Button; 2]) {
    c.veil(0.9);
    c.panel(around(vec2(640.0, 360.0), 620.0, 260.0), PLUM);
    c.text(question, vec2(640.0, 278.0), 30.0, CREAM).centre().fit(580.0);
    c.paragraph(warning, rect(360.0, 312.0, 560.0, 70.0), 18.0, DUNE, true);
    let first = no.command;
    c.button(around(vec2(500.0, 428.0), 256.0, 56.0), no.look(Look::Main).key(Key::Back)).in_menu();
    c.button(around(vec2(780.0, 428.0), 256.0, 56.0), yes).in_menu();
    c.focus_first_on(first);
}

fn leaving(online: Option<Res<Online>>, mut canvas: ResMut<Canvas>) {
    let warning = match online {
        None => t!("leave-warning"),
        Some(online) if online.hosting.is_some() => t!("leave-warning-host"),
        Some(_) => t!("leave-warning-guest"),
    };
    let buttons =
        [Button::new(t!("leave-no"), Menu::Resume.into()), Button::new(t!("leave-yes"), Menu::Title.into())];
    ask(&mut canvas, t!("leave-question"), &warning, buttons);
}

fn closing(
    mut requests: MessageReader<WindowCloseRequested>,
    mut messages: MessageReader<Command>,
    mut commands: Commands,
    mut canvas: ResMut<Canvas>,
    mut is_asking: Local<bool>,
    online: Option<Res<Online>>,
    local: Option<Res<LocalGame>>,
) {
    let has_guests =
        |online: &Online| online.client.guest.roster().is_some_and(|roster| roster.members.len() > 1);
    let warning = match (online.as_deref().filter(|online| online.hosting.is_some()), local) {
        (Some(online), _) if online.is_mid_game() => Some(t!("leave-warning-host")),
        (Some(online), _) if has_guests(online) => Some(t!("close-warning-lobby")),
        (_, Some(game)) if game.is_at_stake() => Some(t!("leave-warning")),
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
            crate::online::leave(world);
            world.write_message(AppExit::Success);
        });
    } else if let Some(warning) = warning.filter(|_| *is_asking) {
        let buttons = [
            Button::new(t!("close-no"), Menu::Stay.into()),
            Button::new(t!("close-yes"), Menu::QuitAnyway.into()),
        ];
        ask(&mut canvas, t!("close-question"), &warning, buttons);
    }
}
