//! Builds a player's whole card. When people share a screen, each one's card also has their prompt and clock.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_rules::{Phase, Seat};
use faracre_session::game_log::{LogFilter, OpenLog};
use faracre_session::words;
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, SplitRect, column, drawing, line, row};
use faracre_ui::widgets::pill;

use super::stock;
use crate::amounts::animated_cash;
use crate::badges::portrait;
use crate::clock;
use crate::context::{ConnectionStatus, Scene};
use crate::palette::*;
use crate::prompt::personal_prompt;

pub const CARD_HEIGHT: f32 = 92.0;

pub fn has_turn(scene: Scene, seat: Seat) -> bool {
    scene.view.phase() == Phase::Development && scene.view.turn(seat).is_open()
}

/// Returns the word, fill and ink of a tag that says that a player is away, or which device is theirs.
pub fn away_or_device_tag(c: &Canvas, scene: Scene, seat: Seat) -> Option<(String, Srgba, Srgba)> {
    let device =
        scene.as_seen_by_local_player(seat).and_then(|(person, _)| c.devices.keymap.device_name_for(person));
    match scene.connection_status(seat) {
        ConnectionStatus::StandIn => Some((t!("mark-stand-in"), AMBER, INK)),
        ConnectionStatus::Away => Some((t!("mark-away"), BERRY, CREAM)),
        ConnectionStatus::Present => device.map(|device| (device, INK, CREAM)),
    }
}

fn card_frame<'a>(content: Element<'a>, scene: Scene, seat: Seat) -> Element<'a> {
    let border = if has_turn(scene, seat) { 3.0 } else { 0.0 };
    content.fill(scene.card_colours(seat).0).border(border, seat_colour(seat))
}

fn cash(scene: Scene<'_>, seat: Seat) -> Element<'_> {
    let cash = drawing(move |c, area| {
        let text = animated_cash(c, scene, seat);
        c.text(text, area.left_middle(), 20.0, scene.card_colours(seat).1).fit_width(area.width());
    });
    cash.height(22.0).labelled(words::format_money(scene.view.player(seat).cash))
}

fn rank<'a>(scene: Scene, seat: Seat) -> Element<'a> {
    let (fill, ink) = match scene.view.place(seat) {
        1 => (GOLD, INK),
        _ if scene.is_local_seat(seat) => (DUNE, INK),
        _ => (INK, DUNE),
    };
    pill(scene.place_label(seat), 12.0, fill, ink).rigid()
}

pub fn player_card(scene: Scene<'_>, seat: Seat) -> Element<'_> {
    let (_, ink, soft) = scene.card_colours(seat);
    let plots_or_tag = drawing(move |c, area| match away_or_device_tag(c, scene, seat) {
        Some((word, fill, ink)) => c.paint_text_pill(word, area.center(), 12.0, fill, ink),
        None => {
            let plots = t!("plots", plots = scene.view.land().estate(seat).plots);
            c.text(plots, area.right_middle(), 13.0, soft).align_right().fit_width(area.width());
        }
    });
    let own = scene.as_seen_by_local_player(seat).map(|(_, own)| own);
    let (seconds, bar) = own.and_then(|_| clock::personal_clock(scene, seat)).unzip();
    let upper = row()
        .gap(2.0)
        .child(line(scene.player_name(seat), 16.0, ink).grow().height(19.0))
        .child(seconds.unwrap_or_else(|| rank(scene, seat)));
    let lower = row().gap(2.0).child(cash(scene, seat).grow()).child(plots_or_tag.size(80.0, 18.0));
    let words = column().grow().gap(0.0).child(upper).child(lower);
    let head = row().gap(6.0).child(portrait(seat, scene.view.player(seat).species, 38.0)).child(words);
    let card = card_frame(column().gap(1.0).padding(6.0, 4.0), scene, seat)
        .child(head)
        .child(stock::tiles(scene, seat).height(41.0));
    let Some(own) = own else { return card };
    card.children(bar).child(personal_prompt(own).grow())
}

/// Builds the player's own card for a phone. It is one row if `is_wide`, and otherwise two. A spectator has none.
pub fn slim_card(scene: Scene<'_>, is_wide: bool) -> Option<Element<'_>> {
    let seat = scene.me;
    let (face, tiles) = (
        portrait(seat, scene.view.player(seat).species, if is_wide { 34.0 } else { 24.0 }),
        stock::tiles(scene, seat).height(41.0),
    );
    let card = if is_wide {
        let figures =
            column().width(72.0).gap(0.0).child(cash(scene, seat)).child(row().child(rank(scene, seat)));
        row().gap(4.0).child(face).child(figures).child(tiles.grow())
    } else {
        column()
            .gap(2.0)
            .child(row().gap(6.0).child(face).child(cash(scene, seat).grow()).child(rank(scene, seat)))
            .child(tiles)
    };
    let card = card
        .pressable(OpenLog(LogFilter::Everything))
        .labelled(t!("own-card-spoken", cash = words::format_money(scene.view.player(seat).cash)));
    (!scene.is_spectating()).then(|| card_frame(card.rigid().padding(4.0, 4.0), scene, seat))
}
