//! Paints the players' cards beside the map. When people share a screen, each one's card has their prompt and clock.

use bevy::prelude::*;
use faracre_bots::estimate::stock_outlook;
use faracre_rules::{Good, Money, Phase, Seat, Stage};
use faracre_session::{PlayerIntent, words};
use faracre_ui::{Canvas, SplitRect, rect, rect_centred_on};

use crate::badges::PaintBadges;
use crate::context::Scene;
use crate::palette::*;
use crate::{notices, prompt, seat_tag};

pub fn paint_player_cards(c: &mut Canvas, scene: Scene) {
    let column = c.wide_or_compact(rect(970.0, 58.0, 298.0, 656.0), rect(477.0, 46.0, 363.0, 260.0));
    for (seat, area) in
        scene.view.seats().zip(column.split_into_rows(scene.rules.seats.get(), c.wide_or_compact(8.0, 4.0)))
    {
        paint_card(c, scene, seat, area);
        if !c.is_compact() {
            notices::paint_speech_bubble(c, scene, seat, area.inflate(-8.0).cut_bottom(68.0, 0.0));
        }
        if c.is_compact() && scene.as_seen_by_local_player(seat).is_none() {
            seat_tag::paint_away_or_device_tag(c, scene, seat, vec2(area.max.x - 42.0, area.min.y + 14.0));
        }
    }
}

/// Returns the main and the secondary colour for text on a player's card.
fn text_colours(scene: Scene, seat: Seat) -> (Srgba, Srgba) {
    if scene.is_local_seat(seat) { (INK, SOIL) } else { (CREAM, DUNE) }
}

fn paint_card(c: &mut Canvas, scene: Scene, seat: Seat, area: Rect) {
    let layout = c.layout();
    let (turn, own) = (scene.view.turn(seat), scene.as_seen_by_local_player(seat).map(|(_, own)| own));
    let has_turn = scene.view.phase() == Phase::Development && turn.is_open();
    let fill = if scene.is_local_seat(seat) { CREAM } else { PLUM };
    c.panel(area, fill)
        .corner_radius(layout.wide_or_compact(16.0, 12.0))
        .border(if has_turn { layout.wide_or_compact(4.0, 3.0) } else { 0.0 }, seat_colour(seat));
    let mut space = area.inflate(c.wide_or_compact(-10.0, -4.0));
    let head = if c.is_compact() {
        space.cut_left(164.0, 3.0)
    } else {
        space.cut_top(if own.is_some() { 52.0 } else { 68.0 }, 5.0)
    };
    paint_card_header(c, scene, seat, head);
    let Some(own) = own else { return paint_stock_tiles(c, scene, seat, space) };

    c.add_hotspot(area, PlayerIntent::Lead(seat));
    if has_turn && turn.stage == Stage::Walking {
        let (mut row, seconds) = (
            space.cut_bottom(c.wide_or_compact(14.0, 8.0), 1.0),
            words::seconds_rounded_up(turn.time_left()),
        );
        if !c.is_compact() {
            c.text(t!("seconds", seconds = seconds), row.cut_right(44.0, 4.0).right_middle(), 15.0, INK)
                .align_right();
        }
        c.paint_progress_bar(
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
    let (text, is_warning) = prompt::shared_screen_prompt(c, own);
    c.vertically_centred_paragraph(
        &text,
        space,
        c.wide_or_compact(14.0, 12.0),
        if is_warning { BERRY } else { INK },
        false,
    );
}

/// Paints a player's portrait, name, cash and rank.
fn paint_card_header(c: &mut Canvas, scene: Scene, seat: Seat, mut space: Rect) {
    let (player, (ink, soft)) = (scene.view.player(seat), text_colours(scene, seat));
    let radius = c.wide_or_compact(space.height() / 2.0 - 1.0, 17.0);
    let face = space.cut_left(2.0 * radius + 2.0, c.wide_or_compact(12.0, 4.0)).center();
    c.paint_portrait(seat, player.species, face, radius);
    let (mut upper, mut lower) = (space.cut_top(space.height() * 0.48, 0.0), space);
    let (rank_fill, rank_ink) = match () {
        _ if scene.view.place(seat) == 1 => (GOLD, INK),
        _ if scene.is_local_seat(seat) => (DUNE, INK),
        _ => (INK, DUNE),
    };
    let rank = if c.is_compact() { lower.cut_right(32.0, 2.0) } else { upper.cut_right(48.0, 4.0) };
    c.panel(rect_centred_on(rank.center(), rank.width(), c.wide_or_compact(24.0, 20.0)), rank_fill)
        .fully_rounded();
    c.text(t!("rank", rank = scene.view.place(seat)), rank.center(), c.wide_or_compact(15.0, 12.0), rank_ink)
        .align_centre();
    c.text(scene.player_name(seat), upper.left_middle(), c.wide_or_compact(20.0, 14.0), ink)
        .fit_width(upper.width());
    if !c.is_compact() {
        let plots = t!("plots", plots = scene.view.land().estate(seat).plots);
        let corner = lower.cut_right(72.0, 2.0);
        if !seat_tag::paint_away_or_device_tag(c, scene, seat, corner.center()) {
            c.text(plots, corner.right_middle(), 14.0, soft).align_right().fit_width(72.0);
        }
        c.picture("icon/coin", lower.cut_left(20.0, 4.0).center()).raster_scale(0.85);
    }
    let cash = c.tween_number(("cash", seat.index()), player.cash.0 as f32, 0.4).round();
    c.text(words::format_money(Money(cash as i64)), lower.left_middle(), c.wide_or_compact(23.0, 18.0), ink)
        .fit_width(lower.width());
}

fn paint_stock_tiles(c: &mut Canvas, scene: Scene, seat: Seat, mut space: Rect) {
    let layout = c.layout();
    let (goods, (ink, soft), gap) =
        (scene.rules.goods_in_play(), text_colours(scene, seat), c.wide_or_compact(4.0, 2.0));
    // The tiles for Food and Energy are wider, because they also hold a forecast.
    let weight = |good: &Good| if good.is_mineral() { c.wide_or_compact(0.85, 0.48) } else { 1.0 };
    let unit = (space.width() + gap) / goods.iter().map(weight).sum::<f32>();
    let tiles: Vec<_> =
        goods.iter().map(|good| (*good, space.cut_left(unit * weight(good) - gap, gap))).collect();
    for (good, tile) in tiles {
        let is_hidden = scene.hides_stock(seat);
        let has_forecast = !good.is_mineral() && !is_hidden && scene.view.round() < scene.rules.rounds;
        let outlook = has_forecast.then(|| stock_outlook(scene.view, seat, good));
        let (is_slim, is_short) =
            (tile.height() < 40.0, outlook.is_some_and(|outlook| outlook.after < outlook.need));
        let ground = if scene.is_local_seat(seat) { DUNE.mix(&CREAM, 0.4) } else { PLUM.mix(&INK, 0.6) };
        c.panel(tile, ground).corner_radius(10.0).border(if is_slim && is_short { 2.0 } else { 0.0 }, BERRY);
        let (rows, units) = (
            tile.inflate(-2.0).split_into_rows(if is_slim { 1 } else { 2 }, 0.0),
            scene.view.player(seat).stock[good],
        );
        let halves = if tile.width() < 48.0 { rows.clone() } else { rows[0].split_into_columns(2, 0.0) };
        c.picture(good_icon(good), halves[0].center()).raster_scale(if is_slim {
            0.48
        } else {
            layout.wide_or_compact(0.62, 0.48)
        });
        let units = if is_hidden { "?".into() } else { units.to_string() };
        c.text(units, halves[halves.len() - 1].center(), c.wide_or_compact(20.0, 18.0), ink)
            .align_centre()
            .fit_width(halves[0].width());
        let Some(&foot) = rows.get(1).filter(|_| tile.width() >= 48.0) else { continue };
        let Some(outlook) = outlook else {
            c.text(words::good_name(good), foot.center(), 13.0, soft)
                .align_centre()
                .fit_width(foot.width() + 3.0);
            continue;
        };
        let (fill, ink) = match () {
            _ if is_short => (BERRY, CREAM),
            _ if scene.is_local_seat(seat) => (CREAM, INK),
            _ => (DUSK, CREAM),
        };
        c.panel(rect_centred_on(foot.center(), foot.width(), 20.0), fill).corner_radius(8.0);
        c.text(words::describe_surplus_or_shortage(outlook.after - outlook.need), foot.center(), 13.0, ink)
            .align_centre()
            .fit_width(foot.width());
        // The report's button is in the same place, so a pointer that was only left there shows no explanation.
        if c.is_hovered(tile) && c.devices.has_pointer_moved {
            let text = t!(
                "outlook-explained",
                good = words::good_name(good),
                units = outlook.after,
                need = outlook.need
            );
            let note = rect(c.wide_or_compact(680.0, 190.0), tile.center().y - 40.0, 280.0, 80.0);
            c.announce_to_screen_reader(&text);
            c.panel(note, INK).corner_radius(12.0).border(2.0, DUSK);
            c.vertically_centred_paragraph(&text, note.inflate(-10.0), 14.0, CREAM, false);
        }
    }
}
