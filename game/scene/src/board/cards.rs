//! Paints the players' cards beside the map. When people share a screen, each one's card has their prompt and clock.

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
        paint_card(c, scene, seat, area);
        if !c.is_compact() {
            notices::paint_speech_bubble(c, scene, seat, area.inflate(-8.0).cut_bottom(68.0, 0.0));
        }
        if c.is_compact() && scene.as_seen_by_local_player(seat).is_none() {
            seat_tag::paint(c, scene, seat, vec2(area.max.x - 42.0, area.min.y + 14.0));
        }
    }
}

/// Returns the main and the secondary colour for text on a player's card.
fn text_colours(scene: Scene, seat: Seat) -> (Srgba, Srgba) {
    if scene.is_ours(seat) { (INK, SOIL) } else { (CREAM, DUNE) }
}

fn paint_card(c: &mut Canvas, scene: Scene, seat: Seat, area: Rect) {
    let layout = c.layout();
    let (turn, own) = (scene.view.turn(seat), scene.as_seen_by_local_player(seat).map(|(_, own)| own));
    let has_turn = scene.view.phase() == Phase::Development && turn.is_open();
    let fill = if scene.is_ours(seat) { CREAM } else { PLUM };
    c.panel(area, fill)
        .corners(layout.by_layout(16.0, 12.0))
        .border(if has_turn { layout.by_layout(4.0, 3.0) } else { 0.0 }, seat_colour(seat));
    let mut space = area.inflate(c.by_layout(-10.0, -4.0));
    let head = if c.is_compact() {
        space.cut_left(164.0, 3.0)
    } else {
        space.cut_top(if own.is_some() { 52.0 } else { 68.0 }, 5.0)
    };
    paint_card_header(c, scene, seat, head);
    let Some(own) = own else { return paint_stock_tiles(c, scene, seat, space) };

    c.hotspot(area, PlayerIntent::Lead(seat));
    if has_turn && turn.stage == Stage::Walking {
        let (mut row, seconds) =
            (space.cut_bottom(c.by_layout(14.0, 8.0), 1.0), words::seconds(turn.time_left()));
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
        (true, false) => return paint_stock_tiles(c, scene, seat, space),
        (true, true) => {}
        (false, _) => paint_stock_tiles(c, scene, seat, space.cut_top(24.0, 2.0)),
    }
    let (text, is_warning) = prompt::personal_prompt(c, own);
    c.centred_paragraph(&text, space, c.by_layout(14.0, 12.0), if is_warning { BERRY } else { INK }, false);
}

/// Paints a player's portrait, name, cash and rank.
fn paint_card_header(c: &mut Canvas, scene: Scene, seat: Seat, mut space: Rect) {
    let (player, (ink, soft)) = (scene.view.player(seat), text_colours(scene, seat));
    let radius = c.by_layout(space.height() / 2.0 - 1.0, 17.0);
    let face = space.cut_left(2.0 * radius + 2.0, c.by_layout(12.0, 4.0)).center();
    c.portrait(seat, player.species, face, radius);
    let (mut upper, mut lower) = (space.cut_top(space.height() * 0.48, 0.0), space);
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

fn paint_stock_tiles(c: &mut Canvas, scene: Scene, seat: Seat, mut space: Rect) {
    let layout = c.layout();
    let (goods, (ink, soft), gap) =
        (scene.rules.goods_in_play(), text_colours(scene, seat), c.by_layout(4.0, 2.0));
    // The tiles for Food and Energy are wider, because they also hold a forecast.
    let weight = |good: &Good| if good.is_mineral() { c.by_layout(0.85, 0.48) } else { 1.0 };
    let unit = (space.width() + gap) / goods.iter().map(weight).sum::<f32>();
    let tiles: Vec<_> =
        goods.iter().map(|good| (*good, space.cut_left(unit * weight(good) - gap, gap))).collect();
    for (good, tile) in tiles {
        let is_hidden = scene.hides_stock(seat);
        let has_forecast = !good.is_mineral() && !is_hidden && scene.view.round() < scene.rules.rounds;
        let outlook = has_forecast.then(|| stock_outlook(scene.view, seat, good));
        let (is_slim, is_short) =
            (tile.height() < 40.0, outlook.is_some_and(|outlook| outlook.after < outlook.need));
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
        let Some(outlook) = outlook else {
            c.text(words::good(good), foot.center(), 13.0, soft).centre().fit(foot.width() + 3.0);
            continue;
        };
        let (fill, ink) = match () {
            _ if is_short => (BERRY, CREAM),
            _ if scene.is_ours(seat) => (CREAM, INK),
            _ => (DUSK, CREAM),
        };
        c.panel(around(foot.center(), foot.width(), 20.0), fill).corners(8.0);
        c.text(words::spare(outlook.after - outlook.need), foot.center(), 13.0, ink)
            .centre()
            .fit(foot.width());
        // The report's button is in the same place, so a pointer that was only left there shows no explanation.
        if c.is_hovered(tile) && c.devices.has_pointer_moved {
            let text =
                t!("outlook-explained", good = words::good(good), units = outlook.after, need = outlook.need);
            let note = rect(c.by_layout(680.0, 190.0), tile.center().y - 40.0, 280.0, 80.0);
            c.announce(&text);
            c.panel(note, INK).corners(12.0).border(2.0, DUSK);
            c.centred_paragraph(&text, note.inflate(-10.0), 14.0, CREAM, false);
        }
    }
}
