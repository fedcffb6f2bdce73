//! The three ways to an online table.

use bevy::prelude::*;
use faracre_rules::{Good, Seat, Species};

use super::backdrop::landscape;
use super::{Choices, Screen};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, rect};
use crate::controls::{Command, Field, Fields, Key, Menu};
use crate::online::Journey;
use crate::scene::figures::{self, Figure};
use crate::{Step, words};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Step::Paint).run_if(in_state(Screen::Online)));
}

fn paint(fields: Res<Fields>, journey: Res<Journey>, choices: Res<Choices>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    landscape(c);
    c.panel(rect(16.0, 16.0, 1248.0, 688.0), INK);
    c.text(t!("play-online"), vec2(40.0, 58.0), 30.0, CREAM);
    c.text(t!("setup-name"), vec2(864.0, 60.0), 16.0, DUNE).right();
    c.field(
        rect(880.0, 34.0, 360.0, 52.0),
        Field::Name,
        &fields.name,
        choices.plan.name(),
        Command::FocusMoved,
    );

    let [host, join, server] = [0.0, 408.0, 816.0].map(|x| rect(40.0 + x, 110.0, 384.0, 440.0));
    let row = |card: Rect, y: f32| rect(card.min.x + 20.0, card.min.y + y, 344.0, 52.0);
    for (card, way) in [(host, "host"), (join, "join"), (server, "server")] {
        c.panel(card, PLUM);
        c.text(t!(format!("way-{way}")), card.min + vec2(192.0, 176.0), 26.0, CREAM).centre().fit(344.0);
        c.paragraph(
            &t!(format!("way-{way}-blurb")),
            rect(card.min.x + 24.0, card.min.y + 204.0, 336.0, 84.0),
            16.0,
            DUNE,
            true,
        );
    }
    c.art("map/town", host.min + vec2(192.0, 84.0)).scale(1.25);
    for (index, species) in [Species::Pipwing, Species::Human, Species::Sloam].into_iter().enumerate() {
        let at = join.min + vec2(106.0 + 86.0 * index as f32, 138.0);
        figures::settler(
            c,
            Figure { cheers: index == 1, ..Figure::new(Seat::ALL[index + 1], at, 0.95) },
            species,
        );
    }
    figures::mule(c, Figure::new(Seat::ALL[0], server.min + vec2(184.0, 138.0), 1.0), Some(Good::Energy));

    c.button(row(host, 364.0), Button::new(t!("host"), Menu::Host.into()).look(Look::Main)).in_menu();
    c.field(row(join, 296.0), Field::Link, &fields.link, t!("link-hint"), Menu::Join);
    c.button(row(join, 364.0), Button::new(t!("join"), Menu::Join.into()).look(Look::Main)).in_menu();
    c.field(row(server, 296.0), Field::Server, &fields.server, t!("server-hint"), Menu::OpenOnServer);
    let open = if journey.is_under_way() { t!("opening-table") } else { t!("open-table") };
    c.button(row(server, 364.0), Button::new(open, Menu::OpenOnServer.into()).look(Look::Main)).in_menu();

    c.button(rect(40.0, 618.0, 170.0, 56.0), Button::new(t!("back"), Menu::Title.into()).key(Key::Back))
        .in_menu();
    if let Some(trouble) = &journey.trouble {
        c.panel(rect(240.0, 588.0, 1000.0, 90.0), BERRY);
        c.art("icon/warning", vec2(276.0, 633.0)).scale(1.3);
        let text = words::sentence(trouble);
        let height = Canvas::paragraph_height(&text, 18.0, 912.0).min(72.0);
        c.paragraph(&text, rect(308.0, 633.0 - height / 2.0, 912.0, height), 18.0, CREAM, false);
    }
    c.focus_first_on(Menu::Field(Field::Link));
}
