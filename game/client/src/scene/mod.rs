//! Paints the game. A scene only reads: what a player can do, it offers as hotspots.

mod board;
mod ending;
pub mod figures;
mod hall;
mod notices;
mod prompt;
mod scores;
mod top_bar;

use bevy::prelude::*;
use faracre_rules::{Input, Phase, Rules, Seat, View};

use crate::canvas::motion::{ease, progress};
use crate::canvas::{Button, Canvas, Look};
use crate::controls::Key;
use crate::table::Table;
use crate::table::hands::Hands;
use crate::table::show::Show;

#[derive(Clone, Copy)]
struct Scene<'a> {
    view: View<'a>,
    rules: &'a Rules,
    /// The seat of the person at this screen.
    me: Seat,
    hands: &'a Hands,
    show: &'a Show,
    /// Seconds since the phase began.
    age: f32,
    is_fast_forwarding: bool,
}

pub fn paint(c: &mut Canvas, table: &Table) {
    let (view, hands, show) = (table.view(), &table.seat.hands, &table.seat.show);
    let (age, is_fast_forwarding) = (show.now - show.phase_began, table.is_fast_forwarding());
    let scene = Scene { view, rules: view.rules(), me: hands.seat, hands, show, age, is_fast_forwarding };
    match view.phase() {
        Phase::Ended => return ending::paint(c, scene),
        Phase::Report => scores::paint(c, scene),
        Phase::Bidding | Phase::Status(_) | Phase::Declaration(_) | Phase::Trading(_) => {
            hall::paint(c, scene)
        }
        _ => board::paint(c, scene),
    }
    top_bar::paint(c, scene);
}

impl<'a> Scene<'a> {
    fn name(self, seat: Seat) -> &'a str {
        self.show.name(seat)
    }

    /// Paints something that rises into place as the phase begins.
    fn arriving(self, c: &mut Canvas, delay: f32, paint: impl FnOnce(&mut Canvas)) {
        let arrived = ease(progress(self.age, delay, 0.3));
        c.group(vec2(0.0, 14.0 * (1.0 - arrived)), arrived, paint);
    }

    /// The button that says the person is ready.
    fn go_on(self, c: &mut Canvas, area: Rect, label: String) {
        c.button(
            area,
            Button::new(label, Input::Ready(self.view.phase()).into()).look(Look::Main).key(Key::Act),
        );
    }
}
