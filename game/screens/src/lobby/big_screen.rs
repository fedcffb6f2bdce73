//! Shows a table to a room: a QR code that can be scanned from a sofa, and who has sat down.

use faracre_lockstep::protocol::{Chair, Roster};
use faracre_rules::Seat;
use faracre_scene::palette::*;
use faracre_scene::{portrait, seat_badge};
use faracre_session::online::describe_relay;
use faracre_session::online::{OnlineTable, TableAction};
use faracre_session::words;
use faracre_ui::Canvas;
use faracre_ui::layout::{Element, column, grid, line, paragraph, row};
use faracre_ui::widgets::{Button, Page};

use super::qr_code::qr_code;
use super::status::next_step_text;
use crate::game_choices::bot_portrait;

pub fn paint(c: &mut Canvas, online: &OnlineTable, roster: &Roster, leave: Button) {
    // A bare key opens nothing on a phone, whereas a window that serves the page has a link that does.
    let direct = || online.direct_links().first().map(|(_, link)| link.to_string());
    let link = online.relay_link().filter(|link| link.contains('#')).or_else(direct);
    let (size, is_upright) = (c.viewport().size, c.viewport().is_upright());
    let side =
        if is_upright { (size.x - 60.0).min(0.4 * size.y) } else { (size.y - 90.0).min(0.42 * size.x) };
    let picture = link.as_ref().and_then(|link| qr_code(link, side.floor()));
    let has_page = link.is_some_and(|link| link.contains('#'))
        || online.hosting.iter().any(|host| host.serves_browsers());
    let advice = match roster.members.first().filter(|leader| leader.id != roster.you) {
        _ if !has_page => t!("hosting-no-browsers"),
        None => t!("big-screen-first"),
        Some(leader) if roster.chairs.contains(&Chair::Open) => {
            t!("big-screen-leader", name = leader.name.as_str())
        }
        Some(_) => next_step_text(roster),
    };
    let relay = online.relay_status().map(|relay| {
        paragraph(describe_relay(&relay), 12.0, if relay.is_reachable { DUNE } else { AMBER }).centred()
    });
    let people = column()
        .grow()
        .fill(PLUM)
        .padding(10.0, 10.0)
        .child(paragraph(advice, 18.0, CREAM).centred().announced())
        .child(grid(150.0).gap(6.0).children(roster.chairs.seats().map(|seat| seat_card(roster, seat))))
        .children(relay)
        .child(Button::new(t!("big-screen-off"), TableAction::BigScreen(false)));
    let body = if is_upright { column() } else { row() };
    let body = body.gap(12.0).child(row().centred().rigid().children(picture)).child(people);
    Page::with_back_button(t!("big-screen-title"), leave).show_scrolling(c, "big-screen", body);
    c.set_default_focus(TableAction::BigScreen(false));
}

fn seat_card<'a>(roster: &Roster, seat: Seat) -> Element<'a> {
    let bot = roster.settings.bots[seat].parse().unwrap_or_default();
    let (face, name, is_ready) = match &roster.chairs[seat] {
        Chair::Person { name, species, is_ready, .. } => {
            (portrait(seat, *species, 36.0), name.clone(), *is_ready)
        }
        Chair::Bot => (bot_portrait(seat, bot, 36.0), words::bot_name(bot), true),
        Chair::Open => (seat_badge(seat, 36.0), t!("seat-open"), false),
    };
    let words = column()
        .grow()
        .gap(0.0)
        .child(line(name, 17.0, CREAM))
        .children(is_ready.then(|| line(t!("is-ready"), 13.0, LIME)));
    row().fill(INK).padding(6.0, 4.0).child(face).child(words)
}
