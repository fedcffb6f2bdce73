//! The four seats. A seat's colour is fixed, so choosing a colour is changing seats.

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_core::Key;
use faracre_lockstep::protocol::{Chair, MemberId, Roster};
use faracre_rules::{Seat, Species};
use faracre_scene::Badges;
use faracre_scene::figures::{self, Figure};
use faracre_scene::palette::*;
use faracre_session::online::{TableAction, may_change_settings};
use faracre_session::{aim_of, name_field, words};
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, Fields, FocusAction, Split, TextAction, around};

use super::leader::{lead_guard, vote_on_leader};

pub fn paint(c: &mut Canvas, area: Rect, roster: &Roster, fields: &Fields) {
    for (seat, card) in roster.chairs.seats().zip(area.columns(roster.chairs.len(), c.by_layout(12.0, 8.0))) {
        let is_ours = roster.chairs[seat].member() == Some(roster.you);
        c.panel(card, if is_ours { CREAM } else { PLUM }).border(4.0, seat_colour(seat));
        c.badge(seat, card.min + vec2(26.0, 26.0), 14.0);
        let mut room = card.inflate(-12.0);
        let scale = c.by_layout(1.0, 0.75);
        let stage = room.cut_top(128.0 * scale, 0.0);
        c.panel(around(stage.center(), 116.0 * scale, 116.0 * scale), if is_ours { DUNE } else { DUSK })
            .round();
        let figure = Figure::new(seat, stage.center() + vec2(0.0, 54.0 * scale), scale);
        match &roster.chairs[seat] {
            Chair::Person { member, name, species, is_ready } => {
                figures::settler(c, Figure { cheers: *is_ready, ..figure }, *species);
                for (step, x) in
                    [(-1, stage.min.x + 18.0), (1, stage.max.x - 18.0)].into_iter().filter(|_| is_ours)
                {
                    let button = Button::new(t!("other-species"), TableAction::Species(seat, step))
                        .icon("icon/play", 1 - step);
                    c.menu_item(around(vec2(x, stage.max.y - 34.0), c.by_layout(36.0, 44.0), 52.0), button);
                }
                let leader = roster.members.first().map(|leader| leader.id);
                if roster.chairs.seats().find(|&seat| roster.chairs[seat].member() == leader) == Some(seat) {
                    c.picture("icon/crown", vec2(card.max.x - 26.0, card.min.y + 26.0));
                }
                person(c, roster, fields, seat, room, (*member, name, *species, *is_ready));
            }
            Chair::Bot => {
                figures::settler(c, figure, Species::Tinker);
                aim(c, roster, seat, stage);
                vacancy(c, roster, seat, room, true);
            }
            Chair::Open => {
                c.picture(seat_emblem(seat), stage.center()).scale(2.6 * scale).tint(PLUM);
                vacancy(c, roster, seat, room, false);
            }
        }
    }
}

fn aim(c: &mut Canvas, roster: &Roster, seat: Seat, stage: Rect) {
    let Some(aim) = roster.settings.bots[seat].parse().ok().and_then(aim_of) else { return };
    c.pill(t!(format!("aim-{}", aim.name())), vec2(stage.center().x, stage.max.y - 10.0), 13.0, INK, DUNE);
    if may_change_settings(roster) {
        let button = Button::new(t!("other-aim"), TableAction::NextAim(seat)).icon("icon/aim", 0);
        c.menu_item(around(vec2(stage.max.x - 18.0, stage.min.y + 18.0), 44.0, 44.0), button);
    }
}

fn foot(c: &Canvas, room: &mut Rect) -> Rect {
    room.cut_bottom(c.by_layout(38.0, 44.0), c.by_layout(10.0, 5.0))
}

fn person(
    c: &mut Canvas,
    roster: &Roster,
    fields: &Fields,
    seat: Seat,
    mut room: Rect,
    (id, name, species, is_ready): (MemberId, &str, Species, bool),
) {
    let (own_seats, width) = (roster.your_seats(), room.width());
    let own = own_seats.iter().position(|&own| own == seat);
    let (ink, soft) = if own.is_some() { (INK, SOIL) } else { (CREAM, DUNE) };
    let mut button = foot(c, &mut room);
    let illustration = room.cut_top(44.0, 2.0);
    match own.map(|own| (name_field(own), fields.get(name_field(own)))) {
        Some((field, typed)) if c.focus.typing_in() == Some(field) || ["", name].contains(&typed.trim()) => {
            c.field(illustration, field, typed, name.into(), FocusAction::FocusMoved)
        }
        // The table has the last word, as when the seat is an account's.
        Some((field, _)) => c.menu_item(illustration, Button::new(name.into(), TextAction::Field(field))),
        None => _ = c.text(name, illustration.center(), 21.0, ink).centre().fit(width),
    }
    let rows = room.rows(3, 0.0);
    let kind = t!(format!("species-{}", species.key()));
    let kind = match species {
        Species::Pipwing => format!("{kind} · {}", t!("species-easier")),
        Species::Human => format!("{kind} · {}", t!("species-harder")),
        _ => kind,
    };
    c.text(kind, rows[0].center(), 14.0, soft).centre().fit(width);
    let (state, fill, state_ink) =
        if is_ready { (t!("is-ready"), LIME, INK) } else { (t!("is-not-ready"), INK, DUNE) };
    c.announce(format!("{name}: {state}"));
    c.pill(state, rows[1].center(), 14.0, fill, state_ink);
    let keys = own.filter(|_| own_seats.len() > 1).and_then(|own| {
        c.devices.keymap.device_name_for(own).zip(c.devices.keymap.key_name_for(own, Key::Act))
    });
    let link = roster.member(id).map(words::ping).unwrap_or_default();
    let detail = keys.map_or(link, |(device, key)| t!("player-device", device = device, key = key));
    c.text(detail, rows[2].center(), 14.0, soft).centre().fit(width);
    if own.is_some() {
        c.menu_item(
            button,
            Button::new(
                if own_seats.len() > 1 { t!("remove-player") } else { t!("just-watch") },
                TableAction::Stand(seat),
            ),
        );
    } else if may_change_settings(roster) {
        let is_first_seat =
            roster.chairs.seats().find(|&seat| roster.chairs[seat].member() == Some(id)) == Some(seat);
        if is_first_seat && roster.member(id).is_some_and(|member| !member.is_away) {
            let crown = Button::new(t!("give-lead"), TableAction::GiveLead(id));
            c.confirmed_item(button.cut_right(72.0, 4.0), crown, lead_guard(id));
        }
        c.confirmed_item(button, Button::new(t!("kick"), TableAction::Kick(id)), id.0);
    } else {
        vote_on_leader(c, button, roster, id);
    }
}

fn vacancy(c: &mut Canvas, roster: &Roster, seat: Seat, mut room: Rect, is_bot: bool) {
    let bot = t!(
        "rival",
        bot = t!(format!("bot-{}", roster.settings.bots[seat].parse::<Bot>().unwrap_or_default().key()))
    );
    let (title, ink) = if is_bot { (bot, CREAM) } else { (t!("seat-open"), DUNE) };
    c.text(title, room.cut_top(28.0, 0.0).center(), 20.0, ink).centre().fit(room.width());
    let (is_seated, leads) = (!roster.your_seats().is_empty(), may_change_settings(roster));
    let offers = [
        leads.then(|| (if is_bot { t!("open-seat") } else { t!("add-bot") }, TableAction::ToggleBot(seat))),
        (is_seated && !is_bot && !roster.is_public).then(|| (t!("add-player"), TableAction::AddPlayer(seat))),
        (is_seated || !is_bot)
            .then(|| (if is_seated { t!("take-colour") } else { t!("sit-here") }, TableAction::SitAt(seat))),
        (leads && is_bot).then(|| (t!("other-bot"), TableAction::NextRival(seat))),
    ];
    for (label, ask) in offers.into_iter().flatten() {
        c.menu_item(foot(c, &mut room), Button::new(label, ask));
    }
}
