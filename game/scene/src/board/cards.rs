//! The four players' cards beside the map. With several people at one screen, each one's has their prompt and clock.

use bevy::prelude::*;
use faracre_bots::estimate::stock_outlook;
use faracre_rules::{Good, Money, Phase, Seat, Stage};
use faracre_session::{PlayerIntent, words};
use faracre_ui::{Canvas, Split, around, rect};

use crate::badges::Badges;
use crate::context::Scene;
use crate::palette::*;
use crate::{notices, prompt, seat_tag};

pub fn paint(c: &mut Canvas, scene: Scene) {
    let column = c.by_layout(rect(970.0, 58.0, 298.0, 656.0), rect(477.0, 46.0, 363.0, 260.0));
    for (seat, area) in scene.view.seats().zip(column.rows(scene.rules.seats.get(), c.by_layout(8.0, 4.0))) {
        card(c, scene, seat, area);
        if !c.is_compact() {
            notices::speech(c, scene, seat, area.inflate(-8.0).cut_bottom(68.0, 0.0));
        }
        if c.is_compact() && scene.as_seen_by_local_player(seat).is_none() {
            seat_tag::paint(c, scene, seat, vec2(area.max.x - 42.0, area.min.y + 14.0));
        }
    }
}

fn inks(scene: Scene, seat: Seat) -> (Srgba, Srgba) {
    if scene.is_ours(seat) { (INK, SOIL) } else { (CREAM, DUNE) }
}

fn card(c: &mut Canvas, scene: Scene, seat: Seat, area: Rect) {
    let layout = c.layout();
    let (turn, own) = (scene.view.turn(seat), scene.as_seen_by_local_player(seat).map(|(_, own)| own));
    let has_turn = scene.view.phase() == Phase::Development && turn.is_open();
    let fill = if scene.is_ours(seat) { CREAM } else { PLUM };
    c.panel(area, fill)
        .corners(layout.by_layout(16.0, 12.0))
        .border(if has_turn { layout.by_layout(4.0, 3.0) } else { 0.0 }, seat_colour(seat));
    let mut room = area.inflate(c.by_layout(-10.0, -4.0));
    let head = if c.is_compact() {
        room.cut_left(164.0, 3.0)
    } else {
        room.cut_top(if own.is_some() { 52.0 } else { 68.0 }, 5.0)
    };
    holder(c, scene, seat, head);
    let Some(own) = own else { return stock(c, scene, seat, room) };

    c.hotspot(area, PlayerIntent::Lead(seat));
    if has_turn && turn.stage == Stage::Walking {
        let (mut row, seconds) =
            (room.cut_bottom(c.by_layout(14.0, 8.0), 1.0), words::seconds(turn.time_left()));
        if !c.is_compact() {
            c.text(t!("seconds", seconds = seconds), row.cut_right(44.0, 4.0).right(), 15.0, INK).right();
        }
        c.progress_bar(
            row.inflate(-2.0),
            turn.time_left().0 as f32 / turn.length.0 as f32,
            DUNE,
            if seconds <= 8 { BERRY } else { SOIL },
        );
    }
    match (c.is_compact(), scene.view.awaits(seat)) {
        (true, false) => return stock(c, scene, seat, room),
        (true, true) => {}
        (false, _) => stock(c, scene, seat, room.cut_top(24.0, 2.0)),
    }
    let (text, is_warning) = prompt::personal(c, own);
    c.centred_paragraph(&text, room, c.by_layout(14.0, 12.0), if is_warning { BERRY } else { INK }, false);
}

/// Who they are, their cash and their standing.
fn holder(c: &mut Canvas, scene: Scene, seat: Seat, mut room: Rect) {
    let (player, (ink, soft)) = (scene.view.player(seat), inks(scene, seat));
    let radius = c.by_layout(room.height() / 2.0 - 1.0, 17.0);
    let face = room.cut_left(2.0 * radius + 2.0, c.by_layout(12.0, 4.0)).center();
    c.portrait(seat, player.species, face, radius);
    let (mut upper, mut lower) = (room.cut_top(room.height() * 0.48, 0.0), room);
    let (rank_fill, rank_ink) = match () {
        _ if scene.view.place(seat) == 1 => (GOLD, INK),
        _ if scene.is_ours(seat) => (DUNE, INK),
        _ => (INK, DUNE),
    };
    let rank = if c.is_compact() { lower.cut_right(32.0, 2.0) } else { upper.cut_right(48.0, 4.0) };
    c.panel(around(rank.center(), rank.width(), c.by_layout(24.0, 20.0)), rank_fill).round();
    c.text(t!("rank", rank = scene.view.place(seat)), rank.center(), c.by_layout(15.0, 12.0), rank_ink)
        .centre();
    c.text(scene.name(seat), upper.left(), c.by_layout(20.0, 14.0), ink).fit(upper.width());
    if !c.is_compact() {
        let plots = t!("plots", plots = scene.view.land().estate(seat).plots);
        let corner = lower.cut_right(72.0, 2.0);
        if !seat_tag::paint(c, scene, seat, corner.center()) {
            c.text(plots, corner.right(), 14.0, soft).right().fit(72.0);
        }
        c.picture("icon/coin", lower.cut_left(20.0, 4.0).center()).scale(0.85);
    }
    let cash = c.tween_number(("cash", seat.index()), player.cash.0 as f32, 0.4).round();
    c.text(words::money(Money(cash as i64)), lower.left(), c.by_layout(23.0, 18.0), ink).fit(lower.width());
}

fn stock(c: &mut Canvas, scene: Scene, seat: Seat, mut room: Rect) {
    let layout = c.layout();
    let (goods, (ink, soft), gap) = (scene.rules.goods_in_play(), inks(scene, seat), c.by_layout(4.0, 2.0));
    // Food and Energy have a forecast to make room for.
    let weight = |good: &Good| if good.is_mineral() { c.by_layout(0.85, 0.48) } else { 1.0 };
    let unit = (room.width() + gap) / goods.iter().map(weight).sum::<f32>();
    let tiles: Vec<_> =
        goods.iter().map(|good| (*good, room.cut_left(unit * weight(good) - gap, gap))).collect();
    for (good, tile) in tiles {
        let is_hidden = scene.hides_stock(seat);
        let has_forecast = !good.is_mineral() && !is_hidden && scene.view.round() < scene.rules.rounds;
        let coming = has_forecast.then(|| stock_outlook(scene.view, seat, good));
        let (is_slim, is_short) =
            (tile.height() < 40.0, coming.is_some_and(|coming| coming.after < coming.need));
        let ground = if scene.is_ours(seat) { DUNE.mix(&CREAM, 0.4) } else { PLUM.mix(&INK, 0.6) };
        c.panel(tile, ground).corners(10.0).border(if is_slim && is_short { 2.0 } else { 0.0 }, BERRY);
        let (rows, units) =
            (tile.inflate(-2.0).rows(if is_slim { 1 } else { 2 }, 0.0), scene.view.player(seat).stock[good]);
        let halves = if tile.width() < 48.0 { rows.clone() } else { rows[0].columns(2, 0.0) };
        c.picture(good_icon(good), halves[0].center()).scale(if is_slim {
            0.48
        } else {
            layout.by_layout(0.62, 0.48)
        });
        let units = if is_hidden { "?".into() } else { units.to_string() };
        c.text(units, halves[halves.len() - 1].center(), c.by_layout(20.0, 18.0), ink)
            .centre()
            .fit(halves[0].width());
        let Some(&foot) = rows.get(1).filter(|_| tile.width() >= 48.0) else { continue };
        let Some(coming) = coming else {
            c.text(words::good(good), foot.center(), 13.0, soft).centre().fit(foot.width() + 3.0);
            continue;
        };
        let (fill, ink) = match () {
            _ if is_short => (BERRY, CREAM),
            _ if scene.is_ours(seat) => (CREAM, INK),
            _ => (DUSK, CREAM),
        };
        c.panel(around(foot.center(), foot.width(), 20.0), fill).corners(8.0);
        c.text(words::spare(coming.after - coming.need), foot.center(), 13.0, ink).centre().fit(foot.width());
        // The report's button is here too, and a pointer that was left on it asks nothing.
        if c.is_hovered(tile) && c.devices.has_pointer_moved {
            let text =
                t!("outlook-explained", good = words::good(good), units = coming.after, need = coming.need);
            let note = rect(c.by_layout(680.0, 190.0), tile.center().y - 40.0, 280.0, 80.0);
            c.announce(&text);
            c.panel(note, INK).corners(12.0).border(2.0, DUSK);
            c.centred_paragraph(&text, note.inflate(-10.0), 14.0, CREAM, false);
        }
    }
}
