//! The four players' cards beside the map.

use bevy::prelude::*;
use faracre_bots::estimate::outlook;
use faracre_rules::{Good, Money, Phase, Seat};

use crate::canvas::palette::*;
use crate::canvas::{Canvas, around, rect};
use crate::scene::{Scene, company};
use crate::words;

pub fn paint(c: &mut Canvas, scene: Scene) {
    let land = scene.view.land();
    for seat in Seat::ALL {
        let area = rect(970.0, 58.0 + 166.0 * seat.index() as f32, 298.0, 158.0);
        card(c, scene, seat, area, land.estate(seat).plots);
    }
}

fn card(c: &mut Canvas, scene: Scene, seat: Seat, area: Rect, plots: i32) {
    let (player, is_mine) = (scene.view.player(seat), scene.is_ours(seat));
    let has_turn = scene.view.phase() == Phase::Development && scene.view.turn(seat).is_open();
    let (fill, ink, soft) = if is_mine { (CREAM, INK, SOIL) } else { (PLUM, CREAM, DUNE) };
    let at = |x: f32, y: f32| area.min + vec2(x, y);
    c.panel(area, fill).border(if has_turn { 4.0 } else { 0.0 }, seat_colour(seat));
    c.portrait(seat, player.species, at(44.0, 42.0), 33.0);
    company::mark(c, scene, seat, at(44.0, 70.0));
    c.text(scene.name(seat), at(90.0, 26.0), 20.0, ink).fit(140.0);

    let cash = c.glide_number(("cash", seat.index()), player.cash.0 as f32, 0.4).round();
    c.art("icon/coin", at(99.0, 56.0)).scale(0.85);
    c.text(words::money(Money(cash as i64)), at(114.0, 56.0), 23.0, ink).fit(98.0);
    let (rank_fill, rank_ink) = match () {
        _ if player.rank == 1 => (GOLD, INK),
        _ if is_mine => (DUNE, INK),
        _ => (INK, DUNE),
    };
    c.panel(around(at(262.0, 26.0), 48.0, 26.0), rank_fill).round();
    c.text(t!("rank", rank = player.rank), at(262.0, 26.0), 15.0, rank_ink).centre();
    let standing = if has_turn && is_mine { t!("your-turn") } else { t!("plots", plots = plots) };
    c.text(standing, at(286.0, 57.0), 14.0, soft).right().fit(70.0);

    let goods = scene.rules.goods_in_play();
    let pitch = 282.0 / goods.len() as f32;
    for (index, &good) in goods.iter().enumerate() {
        let tile = rect(area.min.x + 10.0 + pitch * index as f32, area.min.y + 85.0, pitch - 4.0, 63.0);
        c.panel(tile, if is_mine { DUNE.mix(&CREAM, 0.4) } else { PLUM.mix(&INK, 0.6) }).corners(10.0);
        c.art(good_icon(good), tile.center() + vec2(-16.0, -11.0)).scale(0.62);
        c.text(player.stock[good].to_string(), tile.center() + vec2(15.0, -11.0), 20.0, ink)
            .centre()
            .fit(32.0);
        forecast(c, scene, seat, good, tile.center() + vec2(0.0, 18.0), soft);
    }
}

/// How next round's Food or Energy looks; the minerals just have their names.
fn forecast(c: &mut Canvas, scene: Scene, seat: Seat, good: Good, at: Vec2, soft: Srgba) {
    let is_hidden = scene.view.player(seat).hides_stock && !scene.is_ours(seat);
    if good.is_mineral() || is_hidden || scene.view.round() >= scene.rules.rounds {
        c.text(words::good(good), at, 13.0, soft).centre().fit(62.0);
        return;
    }
    let coming = outlook(scene.view, seat, good);
    let (fill, ink) = match () {
        _ if coming.after < coming.need => (BERRY, CREAM),
        _ if scene.is_ours(seat) => (CREAM, INK),
        _ => (DUSK, CREAM),
    };
    c.panel(around(at, 62.0, 20.0), fill).corners(8.0);
    c.text(words::spare(coming.after - coming.need), at, 13.0, ink).centre().fit(58.0);
    if c.is_hovered(around(at - vec2(0.0, 18.0), 66.0, 63.0)) {
        let text =
            t!("outlook-explained", good = words::good(good), units = coming.after, need = coming.need);
        let note = rect(700.0, at.y - 54.0, 260.0, 70.0);
        c.panel(note, INK).corners(12.0).border(2.0, DUSK);
        c.paragraph(&text, note.inflate(-10.0), 14.0, CREAM, false);
    }
}
