//! The players' cards at the foot of their lanes.

use bevy::prelude::*;
use faracre_rules::{Good, Money, Role, Seat};

use super::lane;
use crate::canvas::palette::*;
use crate::canvas::{Canvas, around, rect, text_width};
use crate::scene::{Scene, company};
use crate::words;

pub fn paint(c: &mut Canvas, scene: Scene) {
    for seat in Seat::ALL {
        let (player, area) = (scene.view.player(seat), rect(lane(seat) - 96.0, 568.0, 192.0, 142.0));
        let at = |x: f32, y: f32| area.min + vec2(x, y);
        c.panel(area, CREAM).border(4.0, seat_colour(seat));
        c.portrait(seat, player.species, at(36.0, 36.0), 26.0);
        company::mark(c, scene, seat, at(96.0, 0.0));
        c.text(scene.name(seat), at(72.0, 24.0), 18.0, INK).fit(86.0);
        if player.is_ready && !scene.view.phase().is_screen() {
            c.panel(around(at(172.0, 22.0), 22.0, 22.0), INK).round();
            c.art("icon/tick", at(172.0, 22.0)).scale(0.6).tint(LIME);
        }
        let cash = c.glide_number(("cash", seat.index()), player.cash.0 as f32, 0.25).round();
        c.art("icon/coin", at(81.0, 50.0)).scale(0.75);
        c.text(words::money(Money(cash as i64)), at(94.0, 50.0), 20.0, INK).fit(90.0);
        match scene.good() {
            Some(_) if player.hides_stock && !scene.is_ours(seat) => {
                c.text(t!("stock-hidden"), at(96.0, 104.0), 15.0, SOIL).centre();
            }
            Some(good) => stock(c, scene, seat, good, area),
            None => bidder(c, scene, seat, area),
        }
    }
}

fn bidder(c: &mut Canvas, scene: Scene, seat: Seat, area: Rect) {
    let x = area.center().x;
    let (rank, plots) = (
        t!("rank", rank = scene.view.player(seat).rank),
        t!("plots", plots = scene.view.land().estate(seat).plots),
    );
    c.text(format!("{rank} · {plots}"), vec2(x, area.min.y + 86.0), 15.0, SOIL).centre().fit(170.0);
    if scene.view.land_sales().leader == Some(seat) {
        c.pill(t!("highest-bid"), vec2(x, area.min.y + 117.0), 15.0, GOLD, INK);
    } else if scene.view.line(seat).role == Role::Out {
        c.pill(t!("role-seller"), vec2(x, area.min.y + 117.0), 15.0, PLUM, CREAM);
    }
}

/// A cell for each unit: those needed, those missing, and past a bar those to spare.
fn stock(c: &mut Canvas, scene: Scene, seat: Seat, good: Good, area: Rect) {
    const MOST_CELLS: i32 = 16;
    let has = scene.view.player(seat).stock[good];
    let need =
        if scene.view.round() < scene.rules.rounds { scene.view.market().statuses[seat].need } else { 0 };
    let cells = has.max(need).min(MOST_CELLS);
    let (pitch, y) = ((144.0 / (cells - 1).max(1) as f32).min(21.0), area.min.y + 85.0);
    for cell in 0..cells {
        let at = vec2(
            area.min.x + 22.0 + pitch * cell as f32 + if cell >= need && need > 0 { 5.0 } else { 0.0 },
            y,
        );
        let kind = match () {
            _ if cell >= has => "missing",
            _ if cell < need => "needed",
            _ => "spare",
        };
        c.art(format!("market/cell-{kind}"), at).tint(good_colour(good));
        if cell < has {
            c.art(good_icon(good), at).scale(0.32);
        }
    }
    if (1..=cells).contains(&need) {
        c.panel(around(vec2(area.min.x + 35.0 + pitch * (need - 1) as f32, y), 2.0, 32.0), INK);
    }
    let y = area.min.y + 120.0;
    if need == 0 {
        c.text(t!("stock-has", units = has), vec2(area.min.x + 14.0, y), 16.0, INK);
        return;
    }
    let spare = words::spare(has - need);
    let width = text_width(&spare, 13.0) + 14.0;
    c.text(t!("stock-has-needs", units = has, need = need), vec2(area.min.x + 12.0, y), 13.0, INK)
        .fit(166.0 - width);
    c.pill(
        spare,
        vec2(area.max.x - 10.0 - width / 2.0, y),
        13.0,
        if has < need { BERRY } else { PLUM },
        CREAM,
    );
}
