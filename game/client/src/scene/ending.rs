//! How it all ended.

use bevy::prelude::*;
use faracre_rules::{End, Outcome, Seat};

use super::figures::{self, Figure};
use super::{Scene, notices};
use crate::canvas::motion::{progress, spring};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, around, rect};
use crate::controls::{Ask, Key, Menu};
use crate::words::money;

pub fn paint(c: &mut Canvas, scene: Scene) {
    let Some(outcome) = scene.view.chronicle().outcome else { return };
    let key = match outcome.end {
        End::Ship => outcome.rating.to_string(),
        End::NoFood => "no_food".into(),
        End::NoEnergy => "no_energy".into(),
    };
    c.art(format!("ending/{key}"), Vec2::ZERO);
    scene.arriving(c, 0.0, |c| {
        c.panel(rect(220.0, 14.0, 840.0, 116.0), INK);
        c.text(t!(format!("ending-{key}-title")), vec2(640.0, 44.0), 32.0, GOLD).centre().fit(800.0);
        c.paragraph(&t!(format!("ending-{key}-story")), rect(244.0, 72.0, 792.0, 50.0), 17.0, CREAM, true);
    });
    for seat in Seat::ALL {
        let index = f32::from(scene.view.player(seat).rank - 1);
        scene.arriving(c, 1.0 - 0.25 * index, |c| {
            place(c, scene, outcome, seat, rect(24.0 + 226.0 * index, 440.0, 214.0, 260.0))
        });
    }

    c.panel(rect(928.0, 440.0, 328.0, 260.0), INK);
    c.text(t!("colony-worth", total = money(outcome.total)), vec2(1092.0, 470.0), 24.0, CREAM)
        .centre()
        .fit(300.0);
    for star in 0..6 {
        let (at, is_won) = (vec2(987.0 + 42.0 * star as f32, 514.0), star < outcome.rating);
        c.art("emblem/star", at).scale(1.7).tint(PLUM);
        if is_won {
            c.art("emblem/star", at).scale(1.7).tint(GOLD).pop(spring(progress(
                scene.age,
                1.2 + 0.2 * star as f32,
                0.4,
            )));
        }
    }
    c.text(t!("ending-rating", rating = outcome.rating), vec2(1092.0, 548.0), 15.0, DUNE).centre();
    // Not at once: the press that closed the last report mustn't start another game.
    if scene.age > 1.0 {
        let (again, leave) = match scene.online {
            None => (
                Button::new(t!("play-again"), Menu::PlayAgain.into()),
                Button::new(t!("to-title"), Menu::Title.into()),
            ),
            Some(_) => (
                Button::new(t!("rematch"), Ask::Rematch.into()),
                Button::new(t!("to-table"), Menu::Lobby.into()),
            ),
        };
        let first = again.command;
        c.button(rect(948.0, 572.0, 288.0, 52.0), again.look(Look::Main)).in_menu();
        c.button(rect(948.0, 638.0, 288.0, 44.0), leave.key(Key::Back)).in_menu();
        c.focus_first_on(first);
    }
    if let Some(online) = scene.online {
        match &online.verdict {
            None => c.pill(t!("verdict-pending"), vec2(640.0, 414.0), 15.0, INK, DUNE),
            Some(Ok(_)) => c.pill(t!("verdict-fair"), vec2(640.0, 414.0), 15.0, INK, LIME),
            Some(Err(cheat)) => {
                c.pill(t!("verdict-unfair", why = cheat.to_string()), vec2(640.0, 414.0), 15.0, BERRY, CREAM)
            }
        }
        notices::paint(c, scene, vec2(640.0, 140.0));
    }
}

fn place(c: &mut Canvas, scene: Scene, outcome: Outcome, seat: Seat, area: Rect) {
    let (player, place) = (scene.view.player(seat), outcome.places[seat]);
    let (fill, ink) = if scene.is_ours(seat) { (CREAM, INK) } else { (PLUM, CREAM) };
    let at = |y: f32| vec2(area.center().x, area.min.y + y);
    c.panel(area, fill).border(4.0, seat_colour(seat));
    c.panel(around(at(82.0), 124.0, 124.0), if scene.is_ours(seat) { DUNE } else { DUSK }).round();
    figures::settler(
        c,
        Figure { cheers: place == 1 && outcome.has_founder, ..Figure::new(seat, at(140.0), 1.1) },
        player.species,
    );
    c.badge(seat, area.min + vec2(26.0, 26.0), 14.0);
    c.text(scene.name(seat), at(166.0), 21.0, ink).centre().fit(194.0);
    c.text(money(player.score.total()), at(195.0), 26.0, ink).centre().fit(194.0);
    if place == 1 && outcome.has_founder {
        c.art("icon/crown", vec2(area.max.x - 28.0, area.min.y + 26.0)).scale(1.3);
        c.pill(t!("first-founder"), at(232.0), 17.0, GOLD, INK);
    } else {
        c.pill(t!("rank", rank = place), at(232.0), 17.0, INK, CREAM);
    }
}
