//! The ways to an online table.

use bevy::prelude::*;
use faracre_rules::{Good, Seat, Species};

use super::page::page;
use super::{Choices, Screen};
use crate::Step;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split};
use crate::controls::{Command, Field, Fields, Menu};
use crate::online::Journey;
use crate::platform::{IS_BROWSER, home_server};
use crate::scene::figures::{self, Figure};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Step::Paint).run_if(in_state(Screen::Online)));
}

fn paint(fields: Res<Fields>, journey: Res<Journey>, choices: Res<Choices>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    let (gap, row) = (c.gap(), c.row());
    let (mut head, mut body) = page(c, t!("play-online"), Menu::Title);
    let hint = t!("name-hint", name = choices.plan.name(0));
    c.field(
        head.cut_right(c.pick(360.0, 260.0), gap),
        Field::Name(0),
        &fields.names[0],
        hint,
        Command::FocusMoved,
    );
    if journey.is_under_way() {
        c.blurb(
            &t!("asking-server"),
            body.cut_bottom(c.pick(36.0, 24.0), gap),
            c.pick(18.0, 14.0),
            DUNE,
            true,
        );
    }
    if let Some(trouble) = &journey.trouble {
        let mut area = body.cut_bottom(c.pick(80.0, 52.0), gap);
        c.panel(area, BERRY);
        c.art("icon/warning", area.cut_left(60.0, 0.0).center()).scale(1.3);
        c.blurb(trouble, area.inflate(-6.0), c.pick(18.0, 14.0), CREAM, false);
        c.announce(trouble);
    }
    let ways = &["host", "join", "server"][usize::from(IS_BROWSER)..];
    for (&way, card) in ways.iter().zip(body.columns(ways.len(), gap)) {
        c.panel(card, PLUM);
        let mut room = card.inflate(c.pick(-20.0, -10.0));
        let (mut button, field) = (room.cut_bottom(row, gap), room.cut_bottom(row, gap));
        if !c.is_compact() {
            picture(c, way, room.cut_top(room.height() - 160.0, 0.0).center());
        }
        let title = room.cut_top(c.pick(44.0, 30.0), 2.0);
        c.text(t!(format!("way-{way}")), title.center(), c.pick(26.0, 20.0), CREAM)
            .centre()
            .fit(title.width());
        let blurb = if IS_BROWSER { format!("way-{way}-blurb-page") } else { format!("way-{way}-blurb") };
        c.paragraph(&t!(blurb), room, c.pick(17.0, 14.0), DUNE, true);
        let go = match way {
            "host" => Button::new(t!("host"), Menu::Host),
            "join" => {
                c.field(field, Field::Link, &fields.link, t!("link-hint"), Menu::Join);
                Button::new(t!("join"), Menu::Join)
            }
            _ => {
                c.field(field, Field::Server, &fields.server, t!("server-hint"), Menu::OpenOnServer);
                if !IS_BROWSER || home_server().is_some() {
                    let half = button.cut_right((button.width() - gap) / 2.0, gap);
                    c.item(half, Button::new(t!("community"), Menu::Community).look(Look::Main));
                }
                Button::new(t!("open-table"), Menu::OpenOnServer)
            }
        };
        c.item(button, go.look(Look::Main));
    }
    c.focus_first_on(Menu::Field(Field::Link));
}

fn picture(c: &mut Canvas, way: &str, centre: Vec2) {
    match way {
        "host" => drop(c.art("map/town", centre).scale(1.25)),
        "join" => {
            for (index, species) in [Species::Pipwing, Species::Human, Species::Sloam].into_iter().enumerate()
            {
                let figure =
                    Figure::new(Seat::ALL[index + 1], centre + vec2(86.0 * (index as f32 - 1.0), 54.0), 0.95);
                figures::settler(c, Figure { cheers: index == 1, ..figure }, species);
            }
        }
        _ => figures::mule(c, Figure::new(Seat::ALL[0], centre + vec2(-8.0, 54.0), 1.0), Some(Good::Energy)),
    }
}
