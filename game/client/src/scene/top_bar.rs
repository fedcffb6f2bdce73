//! The bar across the top: round, phase, what to do now, and the clock or the markets to come.

use bevy::prelude::*;
use faracre_bots::estimate::MARKETS;
use faracre_rules::{Phase, Seat, Stage};

use super::Scene;
use super::prompt::{Prompt, prompt};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, around, key_cap_width, rect};
use crate::controls::{Device, Key, Menu};
use crate::words;

const MIDDLE: f32 = 28.0;
const STATUS: Rect = rect(970.0, 10.0, 250.0, 36.0);

pub fn paint(c: &mut Canvas, scene: Scene) {
    c.panel(rect(0.0, 0.0, 1280.0, 54.0), INK).corners(0.0);
    round(c, scene);
    c.panel(rect(152.0, 10.0, 146.0, 36.0), DUSK).round();
    c.text(phase_name(scene.view.phase()), vec2(225.0, MIDDLE), 17.0, CREAM).centre().fit(130.0);
    say(c, scene, prompt(scene, c.device));

    c.panel(STATUS, PLUM).round();
    match scene.view.phase() {
        Phase::Development => turn_clock(c, scene),
        phase if phase.market().is_some() => markets(c, scene),
        _ if scene.is_fast_forwarding => fast_forward(c),
        _ => {
            let total = Seat::ALL.iter().map(|&seat| scene.view.player(seat).score.total()).sum();
            c.text(t!("colony-worth", total = words::money(total)), STATUS.center(), 16.0, DUNE)
                .centre()
                .fit(230.0);
        }
    }
    let face = c.raised(rect(1228.0, 10.0, 40.0, 33.0), Menu::Pause.into(), DUSK);
    c.art("icon/pause", face.center()).scale(0.75);
    c.hotspot(rect(1222.0, 0.0, 58.0, 54.0), Menu::Pause.into()).key = Some(Key::Back);
}

fn round(c: &mut Canvas, scene: Scene) {
    let (round, rounds) = (scene.view.round().max(1), scene.rules.rounds);
    let width = c.text(t!("round", round = round), vec2(16.0, 21.0), 18.0, CREAM).width();
    c.text(t!("round-of", rounds = rounds), vec2(21.0 + width, 22.0), 13.0, DUNE);
    let pitch = (124.0 / rounds as f32).min(10.0);
    for index in 0..rounds {
        let colour = if index < round { GOLD } else { DUSK };
        c.panel(around(vec2(20.0 + pitch * index as f32, 41.0), pitch * 0.6, 6.0), colour).round();
    }
}

fn phase_name(phase: Phase) -> String {
    match phase {
        Phase::Orbit | Phase::Landing => t!("phase-landing"),
        Phase::RoundStart | Phase::LandGrant => t!("phase-land-grant"),
        Phase::LandOffer | Phase::Bidding => t!("phase-land-auction"),
        Phase::Development => t!("phase-development"),
        Phase::Production => t!("phase-production"),
        Phase::ColonyEvent => t!("phase-colony-event"),
        Phase::NewPrices | Phase::Status(_) => t!("phase-status"),
        Phase::Declaration(_) => t!("phase-declaration"),
        Phase::Trading(_) => t!("phase-trading"),
        Phase::Report | Phase::Ended => t!("phase-report"),
    }
}

fn say(c: &mut Canvas, scene: Scene, prompt: Prompt) {
    c.panel(rect(308.0, 10.0, 646.0, 36.0), CREAM).round();
    c.badge(prompt.seat, vec2(327.0, MIDDLE), 14.0);
    let zone = scene
        .people
        .iter()
        .position(|hands| hands.seat == prompt.seat)
        .filter(|_| scene.people.len() > 1 && c.device == Device::Keyboard);
    let key = prompt.key.and_then(|key| zone.map(|zone| t!("zone-act", zone = zone)).or(key.name(c.device)));
    let room = if scene.online.is_some() { 560.0 } else { 590.0 }
        - key.as_ref().map_or(0.0, |key| key_cap_width(key) + 8.0);
    let ink = if prompt.is_warning { BERRY } else { INK };
    let width = c.text(prompt.text, vec2(350.0, MIDDLE), 17.0, ink).fit(room).width();
    if let Some(key) = key {
        c.key_cap(key, vec2(358.0 + width, MIDDLE));
    }
}

fn turn_clock(c: &mut Canvas, scene: Scene) {
    let running =
        [scene.me].into_iter().chain(Seat::ALL).map(|seat| scene.view.turn(seat)).find(|turn| turn.is_open());
    let Some(turn) = running.filter(|turn| turn.stage == Stage::Walking) else {
        c.text(
            if running.is_some_and(|_| scene.view.turn(scene.me).is_open()) && !scene.is_watching() {
                t!("clock-waits")
            } else {
                t!("waiting")
            },
            STATUS.center(),
            15.0,
            DUNE,
        )
        .centre()
        .fit(230.0);
        return;
    };
    let seconds = words::seconds(turn.time_left());
    let (icon, colour) = match () {
        _ if scene.is_fast_forwarding => ("icon/fast-forward", HEATHER),
        _ if turn.clock_stands() => ("icon/pause", LAGOON),
        _ => ("icon/stopwatch", if seconds <= 8 { ROSE } else { AMBER }),
    };
    c.art(icon, vec2(992.0, MIDDLE)).scale(0.9);
    c.gauge(rect(1012.0, 20.0, 144.0, 16.0), turn.time_left().0 as f32 / turn.length.0 as f32, INK, colour);
    c.text(t!("seconds", seconds = seconds), vec2(1208.0, MIDDLE), 18.0, CREAM).right().fit(48.0);
}

fn markets(c: &mut Canvas, scene: Scene) {
    let open = scene.view.market().good;
    let mut x = STATUS.min.x + 22.0;
    let mut is_past = true;
    for good in MARKETS.into_iter().filter(|good| scene.rules.goods_in_play().contains(good)) {
        is_past &= good != open;
        if good == open {
            c.panel(rect(x - 18.0, 13.0, 128.0, 30.0), DUSK).round();
            c.text(words::good(good), vec2(x + 18.0, MIDDLE), 16.0, CREAM).fit(86.0);
        }
        c.art(good_icon(good), vec2(x, MIDDLE)).scale(0.55).alpha(if is_past { 0.5 } else { 1.0 });
        if is_past {
            c.art("icon/tick", vec2(x + 8.0, MIDDLE + 7.0)).scale(0.55);
        }
        x += if good == open { 130.0 } else { 36.0 };
    }
}

fn fast_forward(c: &mut Canvas) {
    c.art("icon/fast-forward", vec2(994.0, MIDDLE)).scale(0.9);
    c.text(t!("fast-forwarding"), vec2(1016.0, MIDDLE), 16.0, DUNE).fit(194.0);
}
