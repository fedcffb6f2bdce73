//! Paints the bar across the top: the round, the phase, the prompt, and a clock, the order of the markets or the
//! colony's total.

use bevy::prelude::*;
use faracre_rules::{MARKET_ORDER, Phase, Stage};
use faracre_session::words;
use faracre_ui::widgets::key_cap_width;
use faracre_ui::{Canvas, SplitRect, rect, rect_centred_on};

use crate::auction;
use crate::badges::PaintBadges;
use crate::context::Scene;
use crate::palette::*;
use crate::prompt::current_prompt;

/// Returns the area of the prompt, which the chat takes over while it is open.
pub fn prompt_area(c: &Canvas) -> Rect {
    c.wide_or_compact(rect(308.0, 8.0, 646.0, 40.0), rect(52.0, 2.0, 574.0, 40.0))
}

/// Returns the areas that the bar leaves free for two buttons at its right end.
pub fn button_areas(c: &Canvas) -> [Rect; 2] {
    c.wide_or_compact(
        [rect(1176.0, 5.0, 44.0, 44.0), rect(1226.0, 5.0, 44.0, 44.0)],
        [rect(752.0, 0.0, 44.0, 44.0), rect(800.0, 0.0, 44.0, 44.0)],
    )
}

pub(crate) fn paint(c: &mut Canvas, scene: Scene) {
    c.panel(rect(0.0, 0.0, 1280.0, c.wide_or_compact(54.0, 44.0)), INK).corner_radius(0.0);
    paint_round_and_phase(c, scene);
    // A replay has its controls in the prompt's place.
    if scene.crystite_grades_in_replay().is_none() {
        paint_prompt(c, scene, prompt_area(c));
    }
    let status = c.wide_or_compact(rect(962.0, 10.0, 208.0, 36.0), rect(632.0, 5.0, 114.0, 34.0));
    c.panel(status, PLUM).fully_rounded();
    let space = status.inflate(-4.0);
    match scene.view.phase() {
        Phase::Development => paint_turn_clock(c, scene, space),
        Phase::Bidding | Phase::Status(_) | Phase::Declaration(_) | Phase::Trading(_) if c.is_compact() => {
            let (share, seconds, _, colour) = auction::clock_reading(scene);
            paint_countdown(c, space, "icon/stopwatch", share, seconds, colour);
        }
        phase if phase.market().is_some() => paint_market_order(c, scene, space),
        _ if scene.is_fast_forwarding => drop(c.picture("icon/fast-forward", space.center())),
        _ => {
            let total = words::format_money(
                scene.view.seats().map(|seat| scene.view.player(seat).score.total()).sum(),
            );
            c.vertically_centred_paragraph(
                &t!("colony-worth", total = total),
                status.inflate(-2.0),
                c.wide_or_compact(16.0, 12.0),
                DUNE,
                true,
            );
        }
    }
}

fn paint_round_and_phase(c: &mut Canvas, scene: Scene) {
    let (round, rounds) = (scene.view.round().max(1), scene.rules.rounds);
    if c.is_compact() {
        c.text(round.to_string(), vec2(26.0, 14.0), 18.0, CREAM).align_centre();
        c.text(t!("round-of", rounds = rounds), vec2(26.0, 32.0), 12.0, DUNE).align_centre();
        return;
    }
    let width = c.text(t!("round", round = round), vec2(16.0, 21.0), 18.0, CREAM).fit_width(84.0).width();
    c.text(t!("round-of", rounds = rounds), vec2(21.0 + width, 22.0), 13.0, DUNE);
    let pitch = (124.0 / rounds as f32).min(10.0);
    for index in 0..rounds {
        let colour = if index < round { GOLD } else { DUSK };
        c.panel(rect_centred_on(vec2(20.0 + pitch * index as f32, 41.0), pitch * 0.6, 6.0), colour)
            .fully_rounded();
    }
    c.panel(rect(152.0, 10.0, 146.0, 36.0), DUSK).fully_rounded();
    c.text(phase_name(scene.view.phase()), vec2(225.0, 28.0), 17.0, CREAM).align_centre().fit_width(130.0);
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

fn paint_prompt(c: &mut Canvas, scene: Scene, mut area: Rect) {
    let prompt = current_prompt(scene, c.devices.device);
    let key = prompt.key_name(c, scene, c.devices.device);
    c.announce_to_screen_reader(format!(
        "{}. {}",
        t!("round", round = scene.view.round().max(1)),
        phase_name(scene.view.phase())
    ));
    c.announce_to_screen_reader(format!("{} {}", prompt.text, key.as_deref().unwrap_or_default()));
    c.panel(area, CREAM).fully_rounded();
    c.paint_seat_badge(prompt.seat, area.cut_left(40.0, 2.0).center(), 14.0);
    area.cut_right(12.0 + key.as_ref().map_or(0.0, |key| key_cap_width(key) + 8.0), 0.0);
    let end = c.vertically_centred_paragraph(
        &prompt.text,
        area,
        c.wide_or_compact(17.0, 15.0),
        if prompt.is_warning { BERRY } else { INK },
        false,
    );
    if let Some(key) = key {
        let is_one_line = (end.y - area.center().y).abs() < 2.0;
        c.paint_key_cap(key, if is_one_line { end } else { area.right_middle() } + vec2(8.0, 0.0));
    }
}

fn paint_turn_clock(c: &mut Canvas, scene: Scene, space: Rect) {
    let running = [scene.me]
        .into_iter()
        .chain(scene.view.seats())
        .map(|seat| scene.view.turn(seat))
        .find(|turn| turn.is_open());
    let Some(turn) = running.filter(|turn| turn.stage == Stage::Walking) else {
        let is_mine = scene.view.turn(scene.me).is_open() && !scene.is_spectating();
        c.vertically_centred_paragraph(
            &if is_mine { t!("clock-waits") } else { t!("waiting") },
            space.inflate(1.0),
            c.wide_or_compact(15.0, 12.0),
            DUNE,
            true,
        );
        return;
    };
    let seconds = words::seconds_rounded_up(turn.time_left());
    let (icon, colour) = match () {
        _ if scene.is_fast_forwarding => ("icon/fast-forward", HEATHER),
        _ if turn.is_clock_stopped() => ("icon/pause", LAGOON),
        _ => ("icon/stopwatch", if seconds <= 8 { ROSE } else { AMBER }),
    };
    paint_countdown(c, space, icon, turn.time_left().0 as f32 / turn.length.0 as f32, seconds, colour);
}

fn paint_countdown(
    c: &mut Canvas,
    mut space: Rect,
    icon: &'static str,
    share: f32,
    seconds: i32,
    colour: Srgba,
) {
    let layout = c.layout();
    c.picture(icon, space.cut_left(c.wide_or_compact(34.0, 26.0), 2.0).center())
        .raster_scale(layout.wide_or_compact(0.9, 0.75));
    c.text(
        t!("seconds", seconds = seconds),
        space.cut_right(c.wide_or_compact(54.0, 48.0), 2.0).right_middle() - vec2(4.0, 0.0),
        18.0,
        CREAM,
    )
    .align_right()
    .fit_width(46.0);
    c.paint_progress_bar(
        rect_centred_on(space.center(), space.width(), c.wide_or_compact(16.0, 12.0)),
        share,
        INK,
        colour,
    );
}

fn paint_market_order(c: &mut Canvas, scene: Scene, space: Rect) {
    let (open, mut is_past) = (scene.view.market().good, true);
    let goods: Vec<_> =
        MARKET_ORDER.into_iter().filter(|good| scene.rules.goods_in_play().contains(good)).collect();
    for (&good, cell) in goods.iter().zip(space.split_into_columns(goods.len(), 0.0)) {
        is_past &= good != open;
        if good == open {
            c.panel(cell, DUSK).fully_rounded().border(2.0, CREAM);
        }
        c.picture(good_icon(good), cell.center()).raster_scale(0.55).alpha(if is_past { 0.5 } else { 1.0 });
        if is_past {
            c.picture("icon/tick", cell.center() + vec2(8.0, 7.0)).raster_scale(0.55);
        }
    }
}
