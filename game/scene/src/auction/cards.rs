//! Paints the players' cards at the foot of their lanes, with as much on each as its width allows.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_rules::{Good, Seat};
use faracre_session::words::format_money;
use faracre_session::{PlayerIntent, words};
use faracre_ui::layout::{SplitRect, rect_centred_on};
use faracre_ui::{Canvas, MIN_TARGET_SIZE, MIN_TEXT_SIZE, text_width};

use crate::amounts::{animated_cash, spare_text_within};
use crate::badges::PaintBadges;
use crate::cards::away_or_device_tag;
use crate::context::Scene;
use crate::palette::*;
use crate::prompt::personal_prompt;

/// A card of this width has room for a name, and one of the next width only for cash.
const WIDTH_FOR_NAME: f32 = 128.0;
const WIDTH_FOR_CASH: f32 = 56.0;

pub fn height_for(lane_width: f32, is_tall: bool) -> f32 {
    match () {
        _ if is_tall && lane_width - 2.0 >= WIDTH_FOR_NAME => 104.0,
        _ if is_tall => 66.0,
        _ => MIN_TARGET_SIZE,
    }
}

pub fn paint(c: &mut Canvas, scene: Scene, seat: Seat, area: Rect) {
    let (player, name, (fill, ink, soft)) =
        (scene.view.player(seat), scene.player_name(seat), scene.card_colours(seat));
    c.panel(area, if fill == PLUM { INK } else { fill }).corner_radius(10.0).border(2.0, seat_colour(seat));
    let (own, mut space) = (scene.as_seen_by_local_player(seat), area.inflate(-3.0));
    if own.is_some() && area.width() >= MIN_TARGET_SIZE {
        c.add_hotspot(area, PlayerIntent::Lead(seat)).labelled(name.into());
    }
    let (holding, is_short) = describe_holding(scene, seat, area.width() - 2.0);
    if c.list.is_described {
        c.describe(
            area,
            format!("{name}, {}, {}", format_money(player.cash), describe_holding(scene, seat, f32::MAX).0),
        );
    }
    let (cash, holding_ink) = (
        animated_cash(c, scene, seat),
        if !is_short {
            soft
        } else if fill == PLUM {
            ROSE
        } else {
            BERRY
        },
    );
    let write = |c: &mut Canvas, text: String, row: Rect, size: f32, ink: Srgba| {
        c.text(text, row.center(), size, ink).align_centre().fit_width(row.width() + 4.0);
    };
    if area.height() > 100.0 {
        let mut head = space.cut_top(40.0, 0.0);
        if area.width() >= 170.0 {
            c.paint_portrait(seat, player.species, head.cut_left(40.0, 0.0).center(), 17.0);
        }
        write(c, name_within(name, head.width()), head.cut_top(18.0, 0.0), 14.0, ink);
        write(c, cash, head, 18.0, ink);
        write(c, holding, space.cut_top(16.0, 0.0), 13.0, holding_ink);
        match (own, scene.traded_good()) {
            (Some((_, own)), _) if scene.can_move_prices() => c.show(space, personal_prompt(own)),
            (_, Some(good)) if !scene.hides_stock(seat) => paint_stock_cells(c, scene, seat, good, space),
            (_, None) if scene.view.land_sales().leader == Some(seat) => {
                c.paint_text_pill(t!("highest-bid"), space.center(), 12.0, GOLD, INK)
            }
            _ => {}
        }
    } else {
        write(c, holding, space.cut_bottom(16.0, 0.0), 13.0, holding_ink);
        if area.width() >= WIDTH_FOR_CASH {
            write(c, cash, space.cut_bottom(20.0, 0.0), 18.0, ink);
        }
        match space.height() >= 16.0 {
            true if area.width() >= WIDTH_FOR_CASH => {
                write(c, name_within(name, space.width()), space, 13.0, ink)
            }
            true => c.paint_portrait(
                seat,
                player.species,
                space.center(),
                (space.size().min_element() / 2.0).floor(),
            ),
            false => {}
        }
    }
    if let Some((word, fill, ink)) =
        away_or_device_tag(c, scene, seat).filter(|(word, ..)| text_width(word, MIN_TEXT_SIZE) < area.width())
    {
        c.paint_text_pill(word, vec2(area.center().x, area.min.y - 7.0), 12.0, fill, ink);
    }
    if player.is_ready && !scene.view.phase().is_display_only() {
        let corner = vec2(area.max.x - 7.0, area.min.y - 3.0);
        c.panel(rect_centred_on(corner, 18.0, 18.0), INK).fully_rounded();
        c.picture("icon/tick", corner).raster_scale(0.5).tint(LIME);
    }
}

/// Returns the whole name if it fits, or else its first part, or else as many of its letters as fit.
fn name_within(name: &str, width: f32) -> String {
    let first = name.split([' ', '-']).next().unwrap_or_default();
    let starts = first.char_indices().rev().map(|(end, _)| format!("{}.", &first[..end]));
    let mut forms = [name.into(), first.into()].into_iter().chain(starts);
    forms.find(|form: &String| text_width(form, MIN_TEXT_SIZE) <= width).unwrap_or_default()
}

/// Returns how many units of the market's good the player needs for the next round, if there is one.
pub fn units_needed_next_round(scene: Scene, seat: Seat) -> i32 {
    if !scene.view.is_last_round() { scene.view.market().statuses[seat].need } else { 0 }
}

/// Says what a player has of the good, or how many plots, in words that fit this width. Also says if they are short.
pub fn describe_holding(scene: Scene, seat: Seat, width: f32) -> (String, bool) {
    let fitting =
        |long: String, short: String| if text_width(&long, MIN_TEXT_SIZE) <= width { long } else { short };
    match scene
        .traded_good()
        .map(|good| (scene.view.player(seat).stock[good], units_needed_next_round(scene, seat)))
    {
        None => {
            let plots = scene.view.land().estate(seat).plots;
            (fitting(t!("plots", plots = plots), plots.to_string()), false)
        }
        Some(_) if scene.hides_stock(seat) => (fitting(t!("stock-hidden"), "?".into()), false),
        Some((has, 0)) => (fitting(t!("stock-has", units = has), has.to_string()), false),
        Some((has, need)) => {
            let long = format!(
                "{} · {}",
                t!("stock-has", units = has),
                words::describe_surplus_or_shortage(has - need)
            );
            (fitting(long, spare_text_within(has - need, width)), has < need)
        }
    }
}

/// Paints a cell for each unit of stock, held or missing. A bar divides the needed units from the spare ones.
fn paint_stock_cells(c: &mut Canvas, scene: Scene, seat: Seat, good: Good, area: Rect) {
    const MAX_STOCK_CELLS: i32 = 16;
    let (has, need) = (scene.view.player(seat).stock[good], units_needed_next_round(scene, seat));
    let cells = has.max(need).min(MAX_STOCK_CELLS);
    let pitch = ((area.width() - 32.0) / (cells - 1).max(1) as f32).min(21.0);
    let first = area.center() - vec2(pitch * (cells - 1) as f32 / 2.0 + 2.0, 0.0);
    for cell in 0..cells {
        let at = first + vec2(pitch * cell as f32 + if cell >= need && need > 0 { 5.0 } else { 0.0 }, 0.0);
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
        c.panel(
            rect_centred_on(first + vec2(12.0 + pitch * (need - 1) as f32, 0.0), 2.0, 32.0),
            scene.card_colours(seat).1,
        );
    }
}
