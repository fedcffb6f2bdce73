//! Paints the players' cards at the foot of their lanes in the auction hall.

use bevy::prelude::*;
use faracre_rules::{Good, Money, Role, Seat};
use faracre_session::{PlayerIntent, words};
use faracre_ui::{Canvas, SplitRect, rect, rect_centred_on, text_width};

use super::geometry::{hall_zoom, lane_centre_x};
use crate::badges::PaintBadges;
use crate::context::Scene;
use crate::palette::*;
use crate::{prompt, seat_tag};

pub fn paint(c: &mut Canvas, scene: Scene) {
    let layout = c.layout();
    for seat in scene.view.seats() {
        let (x, player) =
            (hall_zoom(c).apply_to_point(vec2(lane_centre_x(seat), 0.0)).x, scene.view.player(seat));
        let area = c.wide_or_compact(rect(x - 96.0, 568.0, 192.0, 142.0), rect(x - 53.0, 326.0, 106.0, 62.0));
        let at = |x: f32, y: f32| area.min + vec2(x, y);
        c.panel(area, CREAM)
            .corner_radius(layout.wide_or_compact(16.0, 10.0))
            .border(layout.wide_or_compact(4.0, 3.0), seat_colour(seat));
        let cash = words::format_money(Money(
            c.tween_number(("cash", seat.index()), player.cash.0 as f32, 0.25).round() as i64,
        ));
        let (own, is_hidden) = (scene.as_seen_by_local_player(seat), scene.hides_stock(seat));
        if own.is_some() {
            c.add_hotspot(area, PlayerIntent::Lead(seat));
        }
        if c.is_compact() {
            let rows = area.inflate(-4.0).split_into_rows(3, 0.0);
            let name = scene.player_name(seat).split([' ', '-']).next().unwrap_or_default();
            c.text(name, rows[0].center(), 13.0, INK).align_centre().fit_width(area.width() - 1.0);
            c.text(cash, rows[1].center(), 18.0, INK).align_centre().fit_width(rows[1].width());
            paint_stock_summary(c, scene, seat, rows[2], is_hidden);
        } else {
            c.paint_portrait(seat, player.species, at(34.0, 35.0), 24.0);
            c.text(scene.player_name(seat), at(64.0, 23.0), 18.0, INK).fit_width(120.0);
            c.picture("icon/coin", at(75.0, 49.0)).raster_scale(0.75);
            c.text(cash, at(88.0, 49.0), 20.0, INK).fit_width(96.0);
            match (scene.traded_good(), own) {
                (_, Some((_, own))) if !scene.view.phase().is_display_only() => {
                    paint_stock_summary(
                        c,
                        scene,
                        seat,
                        rect(area.min.x + 8.0, area.min.y + 61.0, 176.0, 18.0),
                        false,
                    );
                    let (text, is_warning) = prompt::shared_screen_prompt(c, own);
                    c.vertically_centred_paragraph(
                        &text,
                        rect(area.min.x + 8.0, area.min.y + 79.0, 176.0, 59.0),
                        13.0,
                        if is_warning { BERRY } else { SOIL },
                        true,
                    );
                }
                (Some(_), _) if is_hidden => {
                    c.text(t!("stock-hidden"), at(96.0, 104.0), 15.0, SOIL).align_centre();
                }
                (Some(good), _) => paint_stock_cells(c, scene, seat, good, area),
                (None, _) => paint_bidder_details(c, scene, seat, area),
            }
        }
        seat_tag::paint_away_or_device_tag(c, scene, seat, vec2(x, area.min.y - c.wide_or_compact(0.0, 6.0)));
        if player.is_ready && !scene.view.phase().is_display_only() {
            let corner = vec2(area.max.x - 10.0, area.min.y + c.wide_or_compact(2.0, -4.0));
            c.panel(rect_centred_on(corner, 22.0, 22.0), INK).fully_rounded();
            c.picture("icon/tick", corner).raster_scale(0.6).tint(LIME);
        }
    }
}

/// Returns how many units of the market's good the player needs for the next round, if there is one.
fn units_needed_next_round(scene: Scene, seat: Seat) -> i32 {
    if scene.view.round() < scene.rules.rounds { scene.view.market().statuses[seat].need } else { 0 }
}

/// Paints a player's stock in one short line, or in a land auction the number of their plots.
fn paint_stock_summary(c: &mut Canvas, scene: Scene, seat: Seat, row: Rect, is_hidden: bool) {
    let (text, ink) = match scene
        .traded_good()
        .map(|good| (scene.view.player(seat).stock[good], units_needed_next_round(scene, seat)))
    {
        None => (t!("plots", plots = scene.view.land().estate(seat).plots), SOIL),
        Some(_) if is_hidden => ("?".into(), SOIL),
        Some((has, 0)) => (t!("stock-has", units = has), SOIL),
        Some((has, need)) => (
            format!("{has} · {}", words::describe_surplus_or_shortage(has - need)),
            if has < need { BERRY } else { SOIL },
        ),
    };
    c.text(text, row.center(), c.wide_or_compact(14.0, 13.0), ink).align_centre().fit_width(row.width());
}

/// Paints a player's rank and plots in a land auction, and whether they lead the bidding or are the seller.
fn paint_bidder_details(c: &mut Canvas, scene: Scene, seat: Seat, area: Rect) {
    let x = area.center().x;
    let (rank, plots) = (
        t!("rank", rank = scene.view.player(seat).rank),
        t!("plots", plots = scene.view.land().estate(seat).plots),
    );
    c.text(format!("{rank} · {plots}"), vec2(x, area.min.y + 86.0), 15.0, SOIL)
        .align_centre()
        .fit_width(170.0);
    if scene.view.land_sales().leader == Some(seat) {
        c.paint_text_pill(t!("highest-bid"), vec2(x, area.min.y + 117.0), 15.0, GOLD, INK);
    } else if scene.view.line(seat).role == Role::Out {
        c.paint_text_pill(t!("role-seller"), vec2(x, area.min.y + 117.0), 15.0, PLUM, CREAM);
    }
}

/// Paints a cell for each unit of stock, held or missing. A bar divides the needed units from the spare ones.
fn paint_stock_cells(c: &mut Canvas, scene: Scene, seat: Seat, good: Good, area: Rect) {
    const MAX_STOCK_CELLS: i32 = 16;
    let has = scene.view.player(seat).stock[good];
    let need = units_needed_next_round(scene, seat);
    let cells = has.max(need).min(MAX_STOCK_CELLS);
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
        c.picture(format!("market/cell-{kind}"), at).tint(good_colour(good));
        if cell < has {
            c.picture(good_icon(good), at).raster_scale(0.32);
        }
    }
    if (1..=cells).contains(&need) {
        c.panel(rect_centred_on(vec2(area.min.x + 35.0 + pitch * (need - 1) as f32, y), 2.0, 32.0), INK);
    }
    let y = area.min.y + 120.0;
    if need == 0 {
        c.text(t!("stock-has", units = has), vec2(area.min.x + 14.0, y), 16.0, INK);
        return;
    }
    let spare = words::describe_surplus_or_shortage(has - need);
    let width = text_width(&spare, 13.0) + 14.0;
    let line = rect(area.min.x + 12.0, y - 16.0, 166.0 - width, 32.0);
    c.vertically_centred_paragraph(&t!("stock-has-needs", units = has, need = need), line, 13.0, INK, false);
    c.paint_text_pill(
        spare,
        vec2(area.max.x - 10.0 - width / 2.0, y),
        13.0,
        if has < need { BERRY } else { PLUM },
        CREAM,
    );
}
