//! Builds the small form of a rival's card: a face, their cash and any shortage.

use bevy::prelude::*;
use faracre_rules::{Good, Seat};
use faracre_session::game_log::{LogFilter, OpenLog};
use faracre_session::words;
use faracre_ui::layout::{Element, SplitRect, drawing, equal_columns, rect_centred_on, scrolling};
use faracre_ui::{Canvas, MIN_TEXT_SIZE, text_width};

use super::whole::away_or_device_tag;
use super::{stock, whole};
use crate::amounts::animated_cash;
use crate::badges::PaintBadges;
use crate::context::{ConnectionStatus, Scene};
use crate::palette::*;
use crate::top_bar::GAME_GAP;

const MIN_CHIP_SIZE: Vec2 = Vec2::new(56.0, 46.0);
/// A chip that is this wide has its face beside its words.
const WIDE_CHIP_WIDTH: f32 = 160.0;

/// Returns how much of this room's height a spectator's chips take. Nobody scrolls a big screen, so they get enough rows
/// to show every seat, and a row each, which fits their names, if the room is that high.
pub fn spectator_chips_height(scene: Scene, room: Vec2) -> f32 {
    let (count, fitting) = (scene.rules.seats.get() as u32, chips_fitting(room));
    let rows = if fitting.y >= count { count } else { count.div_ceil(fitting.x).min(fitting.y) };
    rows as f32 * (MIN_CHIP_SIZE.y + GAME_GAP) - GAME_GAP
}

/// Returns how many columns and rows of the smallest chips fit this room.
fn chips_fitting(room: Vec2) -> UVec2 {
    ((room + GAME_GAP) / (MIN_CHIP_SIZE + GAME_GAP)).as_uvec2().max(UVec2::ONE)
}

/// Shows a chip for each rival, or for everybody to a spectator, in the fewest columns that fit this room. They scroll
/// if they must.
pub fn rival_chips(scene: Scene<'_>, room: Vec2) -> Element<'_> {
    let rivals = || scene.view.seats().filter(|&seat| seat != scene.me || scene.is_spectating());
    let count = rivals().count();
    let fitting = chips_fitting(room);
    let columns =
        if fitting.y == 1 { count } else { count.div_ceil(fitting.y as usize).min(fitting.x as usize) };
    let cell = (room + GAME_GAP) / uvec2(columns as u32, count.div_ceil(columns) as u32).as_vec2() - GAME_GAP;
    let size = cell
        .max(MIN_CHIP_SIZE)
        .min(vec2(f32::MAX, if cell.x >= WIDE_CHIP_WIDTH { 56.0 } else { 96.0 }))
        .floor();
    let chips = rivals().map(|seat| chip(scene, seat).height(size.y));
    let chips = equal_columns(columns).gap(GAME_GAP).children(chips).style(|node| {
        (node.min_width, node.align_content) =
            (px(columns as f32 * (size.x + GAME_GAP) - GAME_GAP), AlignContent::Start)
    });
    scrolling("rivals", chips)
}

fn chip(scene: Scene<'_>, seat: Seat) -> Element<'_> {
    let (player, name) = (scene.view.player(seat), scene.player_name(seat));
    let chip = drawing(move |c, area| {
        let (mut space, cash) = (area.inflate(-3.0), animated_cash(c, scene, seat));
        let shortage = Good::ALL
            .into_iter()
            .find_map(|good| Some((good, stock::forecast(scene, seat, good).filter(|&spare| spare < 0)?)));
        let away = away_or_device_tag(c, scene, seat);
        if area.width() >= WIDE_CHIP_WIDTH {
            c.paint_portrait(seat, player.species, space.cut_left(40.0, 6.0).center(), 18.0);
            let top = space.cut_top(space.height() / 2.0, 0.0);
            let has_name = text_width(name, MIN_TEXT_SIZE) <= top.width() && away.is_none();
            let rank = scene.place_label(seat);
            let caption = if has_name { name.into() } else { away.map_or(rank, |(word, ..)| word) };
            c.text(caption, top.left_middle(), 14.0, DUNE).fit_width(top.width());
            shortage
                .into_iter()
                .for_each(|shortage| paint_shortage(c, space.cut_right(42.0, 2.0).center(), shortage));
            c.text(cash, space.left_middle(), 18.0, CREAM).fit_width(space.width());
            return;
        }
        let foot = (area.height() >= 76.0).then(|| space.cut_bottom(20.0, 0.0).center());
        c.text(cash, space.cut_bottom(16.0, 0.0).center(), 15.0, CREAM)
            .align_centre()
            .fit_width(area.width() - 2.0);
        let is_crowded = shortage.is_some() && foot.is_none();
        let face = if is_crowded { space.cut_left(space.width() - 20.0, 0.0) } else { space };
        c.with_shift_and_fade(
            Vec2::ZERO,
            if scene.connection_status(seat) == ConnectionStatus::Present { 1.0 } else { 0.4 },
            |c| {
                c.paint_portrait(
                    seat,
                    player.species,
                    face.center(),
                    (face.size().min_element() / 2.0).min(22.0).floor(),
                )
            },
        );
        if let Some(letter) = words::team_letter(scene.rules, seat) {
            let (fill, ink) =
                if scene.rules.are_teammates(seat, scene.me) { (CREAM, INK) } else { (INK, CREAM) };
            let at = area.min + Vec2::splat(9.0);
            c.panel(rect_centred_on(at, 16.0, 16.0), fill).fully_rounded();
            c.text(letter.to_string(), at, 12.0, ink).align_centre();
        }
        match (shortage, foot) {
            (Some(shortage), Some(at)) => paint_shortage(c, at, shortage),
            (Some((good, _)), None) => {
                c.panel(rect_centred_on(space.center(), 20.0, 20.0), BERRY).fully_rounded();
                c.picture(good_icon(good), space.center()).raster_scale(0.36);
            }
            (None, Some(at)) => _ = c.text(scene.place_label(seat), at, 13.0, DUNE).align_centre(),
            (None, None) => {}
        }
    });
    let border = if whole::has_turn(scene, seat) { 3.0 } else { 0.0 };
    let shortages = Good::ALL.into_iter().filter_map(|good| {
        let spare = stock::forecast(scene, seat, good).filter(|&spare| spare < 0)?;
        Some(format!("{} {}", words::good_name(good), words::describe_surplus_or_shortage(spare)))
    });
    let facts = [name.into(), scene.place_label(seat), words::format_money(player.cash)];
    let label = facts.into_iter().chain(shortages).collect::<Vec<_>>().join(", ");
    chip.fill(PLUM)
        .corner_radius(12.0)
        .border(border, seat_colour(seat))
        .pressable(OpenLog(LogFilter::Seat(seat)))
        .labelled(label)
}

fn paint_shortage(c: &mut Canvas, at: Vec2, (good, spare): (Good, i32)) {
    c.panel(rect_centred_on(at, 42.0, 18.0), BERRY).fully_rounded();
    c.picture(good_icon(good), at - vec2(12.0, 0.0)).raster_scale(0.34);
    c.text(words::format_with_sign(spare), at + vec2(7.0, 0.0), 12.0, CREAM).align_centre();
}
