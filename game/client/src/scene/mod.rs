//! Paints the game. A scene only reads: what a player can do, it offers as hotspots.

mod auction;
mod board;
mod company;
mod ending;
pub mod figures;
mod notices;
mod prompt;
mod scores;
mod top_bar;
mod transport;

pub use board::preview;

use bevy::prelude::*;
use faracre_rules::{Input, Phase, Rules, Seat, View};

use crate::canvas::motion::{ease, progress};
use crate::canvas::palette::DUNE;
use crate::canvas::{Button, Canvas, Look};
use crate::controls::Key;
use crate::online::Online;
use crate::table::hands::Hands;
use crate::table::show::Show;
use crate::table::{Screening, Table};

#[derive(Clone, Copy)]
struct Scene<'a> {
    view: View<'a>,
    rules: &'a Rules,
    /// The seat of the person at this screen; of several, the first with something to do.
    me: Seat,
    hands: &'a Hands,
    /// Everybody playing at this screen.
    people: &'a [Hands],
    show: &'a Show,
    online: Option<&'a Online>,
    screening: Option<&'a Screening>,
    /// Seconds since the phase began; with reduced motion, enough that every scene has played out.
    age: f32,
    is_fast_forwarding: bool,
}

pub fn paint(c: &mut Canvas, table: &Table, chat_draft: &str, is_under_menu: bool) {
    let (Some(view), Some(seated)) = (table.view(), table.seated.as_deref()) else { return };
    let (hands, show, online) = (seated.leading_hands(view), &seated.show, table.online.as_deref());
    let (age, is_fast_forwarding) =
        (show.now - show.phase_began + if c.is_calm { 10.0 } else { 0.0 }, table.is_fast_forwarding());
    let scene = Scene {
        view,
        rules: view.rules(),
        me: hands.seat,
        hands,
        people: &seated.people,
        show,
        online,
        screening: table.screening.as_deref(),
        age,
        is_fast_forwarding,
    };
    match view.phase() {
        Phase::Ended => ending::paint(c, scene),
        Phase::Report => scores::paint(c, scene),
        Phase::Bidding | Phase::Status(_) | Phase::Declaration(_) | Phase::Trading(_) => {
            auction::paint(c, scene)
        }
        _ => board::paint(c, scene),
    }
    if view.phase() != Phase::Ended {
        top_bar::paint(c, scene);
    }
    // It takes the focus, which is then the menu's.
    if !is_under_menu {
        company::paint(c, scene, chat_draft);
    }
}

impl<'a> Scene<'a> {
    fn name(self, seat: Seat) -> &'a str {
        self.show.name(seat)
    }

    fn is_ours(self, seat: Seat) -> bool {
        self.show.seats.contains(&seat)
    }

    /// Whether nothing on this screen may tell what that player holds.
    fn hides_stock(self, seat: Seat) -> bool {
        self.view.player(seat).hides_stock && !self.is_ours(seat)
    }

    fn is_watching(self) -> bool {
        self.people.is_empty()
    }

    /// The scene as one of several people at this screen sees it, with their place among them.
    fn for_one_of_several(self, seat: Seat) -> Option<(usize, Self)> {
        let person =
            self.people.iter().position(|hands| hands.seat == seat).filter(|_| self.people.len() > 1)?;
        Some((person, Self { me: seat, hands: &self.people[person], ..self }))
    }

    /// Whether the people here have pressed, and others haven't.
    fn waits_for_others(self) -> bool {
        let phase = self.view.phase();
        let is_a_pause = phase.is_screen() || matches!(phase, Phase::Declaration(_));
        is_a_pause && self.online.is_some() && self.view.player(self.me).is_ready
    }

    /// Paints something that rises into place as the phase begins.
    fn arriving(self, c: &mut Canvas, delay: f32, paint: impl FnOnce(&mut Canvas)) {
        let arrived = ease(progress(self.age, delay, 0.3));
        c.group(vec2(0.0, 14.0 * (1.0 - arrived)), arrived, paint);
    }

    /// The button that says the person is ready.
    fn go_on(self, c: &mut Canvas, area: Rect, label: String) {
        if self.waits_for_others() {
            c.blurb(&t!("waiting"), area, c.pick(17.0, 14.0), DUNE, true);
        }
        if self.waits_for_others() || self.is_watching() {
            return;
        }
        c.button(area, Button::new(label, Input::Ready(self.view.phase())).look(Look::Main).key(Key::Act));
    }
}
