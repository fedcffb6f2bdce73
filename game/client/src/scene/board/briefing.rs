//! The card that opens the person's turn: their fortune, their time, and the press that starts the clock.

use bevy::prelude::*;
use faracre_bots::estimate::{mules_idle, time_lost};
use faracre_rules::economy::{food_need, turn_units};
use faracre_rules::{Fortune, Phase, Stage, Ticks};

use super::{MAP, STRIP, land_grant};
use crate::canvas::motion::ease;
use crate::canvas::palette::*;
use crate::canvas::{Canvas, around, rect};
use crate::scene::Scene;
use crate::scene::figures::{self, Figure};
use crate::table::show::effect_of;
use crate::words::seconds;

pub fn paint(c: &mut Canvas, scene: Scene) {
    let turn = scene.view.turn(scene.me);
    let is_due =
        scene.view.phase() == Phase::Development && turn.stage == Stage::Briefing && !scene.is_watching();
    let shown = ease(c.glide_number("briefing", if is_due { 1.0 } else { 0.0 }, 0.3));
    if !is_due {
        return;
    }
    // It covers the street and not the map, which the player needs for planning.
    c.hotspots.retain(|hotspot| !STRIP.contains(hotspot.area.center()));
    c.group(vec2(0.0, 16.0 * (1.0 - shown)), shown, |c| {
        if let Some(fortune) = turn.fortune {
            tell_fortune(c, scene, fortune);
        }
        plan(c, scene);
    });
}

fn plan(c: &mut Canvas, scene: Scene) {
    let Scene { view, rules, me, .. } = scene;
    let (player, round) = (view.player(me), view.round());
    let length = rules.turn_unit(me, player.species) * turn_units(rules, round, player.stock.food);
    let (lost, idle) =
        (time_lost(view, me, round, player.stock.food), mules_idle(view, me, player.stock.energy));
    let estate = view.land().estate(me);

    c.panel(STRIP, CREAM).border(4.0, seat_colour(me));
    figures::settler(c, Figure::new(me, STRIP.min + vec2(70.0, 112.0), 0.95), player.species);
    c.text(
        if scene.people.len() > 1 {
            t!("turn-title-named", name = scene.name(me), seconds = seconds(length))
        } else {
            t!("turn-title", seconds = seconds(length))
        },
        STRIP.min + vec2(140.0, 28.0),
        24.0,
        INK,
    )
    .fit(560.0);
    let hunger =
        t!("turn-hungry", units = food_need(rules, round) - player.stock.food, seconds = seconds(lost));
    let lines = [
        (
            true,
            scene
                .why_no_mule()
                .unwrap_or_else(|| t!("turn-empty-plots", plots = estate.plots - estate.mules.total())),
            SOIL,
        ),
        (lost > Ticks::ZERO, hunger, BERRY),
        (idle > 0, t!("turn-idle", mules = idle), BERRY),
    ];
    for (index, (_, text, colour)) in lines.into_iter().filter(|line| line.0).enumerate() {
        c.text(text, STRIP.min + vec2(140.0, 58.0 + 22.0 * index as f32), 16.0, colour).fit(550.0);
    }
    scene.go_on(c, rect(716.0, 622.0, 216.0, 56.0), t!("start-turn"));
}

fn tell_fortune(c: &mut Canvas, scene: Scene, fortune: Fortune) {
    if let Some(plot) = fortune.plot {
        land_grant::brackets(c, plot);
    }
    let is_low = fortune.plot.is_some_and(|plot| plot.row() > 2);
    let card =
        around(vec2(MAP.center().x, if is_low { MAP.min.y + 190.0 } else { MAP.max.y - 84.0 }), 720.0, 150.0);
    // It gets out of the way of a player who looks at the plots beneath it.
    if scene.hands.inspected.is_some() || c.is_hovered(card) {
        return c.pill(effect_of(fortune), vec2(MAP.center().x, MAP.max.y - 20.0), 18.0, INK, CREAM);
    }
    let (picture, fill, ink) =
        if fortune.is_good { ("fortune/good", LIME, INK) } else { ("fortune/bad", BERRY, CREAM) };
    c.panel(card, INK).border(3.0, fill);
    c.art(picture, card.min + vec2(84.0, 75.0));
    let story = t!(format!("fortune-{}", fortune.number), name = scene.name(scene.me));
    c.paragraph(&story, rect(card.min.x + 164.0, card.min.y + 18.0, 536.0, 76.0), 19.0, CREAM, true);
    c.pill(effect_of(fortune), card.min + vec2(432.0, 118.0), 20.0, fill, ink);
}
