//! The four seats. A seat's colour is fixed, so choosing a colour is changing seats.

use bevy::prelude::*;
use faracre_lockstep::protocol::{Chair, MemberId, Roster};
use faracre_rules::{Seat, Species};

use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, around, rect};
use crate::controls::Ask;
use crate::scene::figures::{self, Figure};
use crate::words;

/// The rows at a card's foot, from the bottom.
fn row(card: Rect, index: usize) -> Rect {
    rect(card.min.x + 12.0, card.max.y - 52.0 - 46.0 * index as f32, card.width() - 24.0, 36.0)
}

pub fn paint(c: &mut Canvas, roster: &Roster) {
    for seat in Seat::ALL {
        let card = rect(24.0 + 208.0 * seat.index() as f32, 76.0, 196.0, 336.0);
        let is_ours = roster.chairs[seat].member() == Some(roster.you);
        c.panel(card, if is_ours { CREAM } else { PLUM }).border(4.0, seat_colour(seat));
        c.panel(around(card.min + vec2(98.0, 88.0), 120.0, 120.0), if is_ours { DUNE } else { DUSK }).round();
        c.badge(seat, card.min + vec2(26.0, 26.0), 14.0);
        match &roster.chairs[seat] {
            Chair::Person { member, name, species, is_ready } => {
                person(c, roster, seat, card, (*member, name, *species, *is_ready))
            }
            chair => vacancy(c, roster, seat, card, *chair == Chair::Bot),
        }
    }
}

fn person(
    c: &mut Canvas,
    roster: &Roster,
    seat: Seat,
    card: Rect,
    (id, name, species, is_ready): (MemberId, &str, Species, bool),
) {
    let (at, own_seats) = (|y: f32| vec2(card.center().x, card.min.y + y), roster.your_seats());
    let zone = own_seats.iter().position(|&own| own == seat);
    let (ink, soft) = if zone.is_some() { (INK, SOIL) } else { (CREAM, DUNE) };
    figures::settler(c, Figure { cheers: is_ready, ..Figure::new(seat, at(144.0), 1.05) }, species);
    c.text(name, at(172.0), 21.0, ink).centre().fit(176.0);
    let handicap = match species {
        Species::Pipwing => t!("species-easier"),
        Species::Human => t!("species-harder"),
        _ => t!("species-even"),
    };
    c.text(format!("{} · {handicap}", t!(format!("species-{}", species.key()))), at(197.0), 14.0, soft)
        .centre()
        .fit(180.0);
    let (state, fill, state_ink) =
        if is_ready { (t!("is-ready"), LIME, INK) } else { (t!("is-not-ready"), INK, DUNE) };
    c.pill(state, at(228.0), 16.0, fill, state_ink);
    let link = roster.member(id).map(words::ping).unwrap_or_default();
    let detail = zone.filter(|_| own_seats.len() > 1).map_or(link, |zone| t!("zone-keys", zone = zone));
    c.text(detail, at(260.0), 14.0, soft).centre().fit(180.0);
    let is_first_seat =
        Seat::ALL.into_iter().find(|&other| roster.chairs[other].member() == Some(id)) == Some(seat);
    if is_first_seat && roster.members.first().is_some_and(|leader| leader.id == id) {
        c.art("icon/crown", vec2(card.max.x - 26.0, card.min.y + 26.0));
    }

    if zone.is_some() {
        for (step, label, x) in [(-1, "‹", card.min.x + 8.0), (1, "›", card.max.x - 44.0)] {
            c.button(
                rect(x, card.min.y + 70.0, 36.0, 56.0),
                Button::new(label.into(), Ask::Species(seat, step).into()),
            )
            .in_menu();
        }
        let label = if own_seats.len() > 1 { t!("remove-player") } else { t!("just-watch") };
        c.button(row(card, 0), Button::new(label, Ask::Stand(seat).into())).in_menu();
    } else if roster.you_lead() {
        c.button(row(card, 0), Button::new(t!("kick"), Ask::Kick(id).into())).in_menu();
    }
}

fn vacancy(c: &mut Canvas, roster: &Roster, seat: Seat, card: Rect, is_bot: bool) {
    let at = |y: f32| vec2(card.center().x, card.min.y + y);
    if is_bot {
        figures::settler(c, Figure::new(seat, at(144.0), 1.05), Species::Tinker);
    } else {
        c.art(seat_emblem(seat), at(88.0)).scale(2.6).tint(PLUM);
    }
    c.text(
        if is_bot { t!("seat-bot") } else { t!("seat-open") },
        at(172.0),
        21.0,
        if is_bot { CREAM } else { DUNE },
    )
    .centre();
    let is_seated = !roster.your_seats().is_empty();
    let offers = [
        roster
            .you_lead()
            .then(|| (if is_bot { t!("open-seat") } else { t!("add-bot") }, Ask::ToggleBot(seat))),
        (is_seated && !is_bot).then(|| (t!("add-player"), Ask::AddPlayer(seat))),
        (is_seated || !is_bot)
            .then(|| (if is_seated { t!("take-colour") } else { t!("sit-here") }, Ask::SitAt(seat))),
    ];
    for (index, (label, ask)) in offers.into_iter().flatten().enumerate() {
        c.button(row(card, index), Button::new(label, ask.into())).in_menu();
    }
}
