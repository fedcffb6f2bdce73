//! In a game with several people: each in turn presses the keys or the pad that they will play with.

use bevy::prelude::*;

use super::Screen;
use super::page::{ask, landscape};
use crate::Step;
use crate::canvas::{Button, Canvas};
use crate::controls::{Command, Key, Listening, Menu};
use crate::table::Seated;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Handing), |mut canvas: ResMut<Canvas>| canvas.keymap.seat(0));
    app.add_systems(Update, paint.in_set(Step::Paint).run_if(in_state(Screen::Handing)));
}

fn paint(
    mut commands: MessageReader<Command>,
    mut next: ResMut<NextState<Screen>>,
    mut canvas: ResMut<Canvas>,
    seated: If<Res<Seated>>,
) {
    let c = &mut *canvas;
    for &command in commands.read() {
        if let Command::Joiner(controller, Key::Act) = command
            && c.keymap.user_of(controller).is_none()
        {
            c.keymap.join(controller);
        }
    }
    landscape(c);
    let Some(&seat) = seated.show.seats.get(c.keymap.players.len()) else { return next.set(Screen::Paused) };
    let text = t!(
        "player-join",
        keys = c.keymap.free_keys().join(", "),
        button = c.keymap.bindings.label(None, Key::Act)
    );
    ask(c, 0.35, seated.show.name(seat).into(), &text, [Button::new(t!("usual-keys"), Menu::Pause)]);
    c.portrait(
        seat,
        seated.show.setup.settlers[seat].species,
        vec2(c.board().center().x, c.pick(210.0, 76.0)),
        46.0,
    );
    c.listening = Listening::Joiners;
}
