//! This device's profiles on a server, signing in or up, and the host's terms.

use bevy::prelude::*;

use super::{pager, password, status};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, wrap};
use crate::community::{Club, Profile};
use crate::controls::{Command, Errand, Field, Fields, Menu};
use crate::online::Reach;
use crate::screens::Screen;
use crate::screens::page::page;

pub fn paint(club: If<Res<Club>>, fields: Res<Fields>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    if club.reads_terms_for.is_some() {
        return terms(c, &club);
    }
    let (gap, (head, mut body)) = (c.gap(), page(c, t!("sign-in"), Screen::Community));
    c.text(club.origin.to_string(), head.right(), c.pick(20.0, 15.0), GOLD).right().fit(head.width());
    let is_exposed = !club.origin.is_secure && Reach::of(&club.origin) != Reach::ThisComputer;
    let advice = if is_exposed { t!("sign-in-exposed") } else { t!("sign-in-advice") };
    status(c, body.cut_bottom(c.pick(54.0, 42.0), gap), &club, club.password_refusal().unwrap_or(advice));
    let halves = body.columns(2, gap);
    form(c, halves[0], &club, &fields);
    profiles(c, halves[1], &club);
    c.focus_first_on(Menu::Field(Field::Account));
}

/// Gives the rows of a panel, of which a phone has no room for the heading.
fn sheet(c: &mut Canvas, area: Rect, title: String) -> Vec<Rect> {
    c.panel(area, PLUM);
    let mut room = area.inflate(c.pick(-24.0, -8.0));
    if !c.is_compact() {
        c.text(title, room.cut_top(40.0, 20.0).left(), 24.0, CREAM).fit(room.width());
    }
    (0..=Profile::MOST_A_SERVER).map(|_| room.cut_top(c.row(), c.pick(24.0, 6.0))).collect()
}

fn form(c: &mut Canvas, area: Rect, club: &Club, fields: &Fields) {
    let rows = sheet(c, area, t!("sign-in-title"));
    c.field(rows[0], Field::Account, &fields.account, t!("field-account"), Command::NextField);
    password(c, rows[1], club, fields, t!("field-password"), Errand::SignIn);
    c.item(rows[2], Button::new(t!("sign-in"), Errand::SignIn).look(Look::Main));
    c.item(rows[3], Button::new(t!("sign-up"), Errand::SignUp));
    if !club.terms.is_empty() {
        let label = if club.accepts_terms { t!("terms-accepted") } else { t!("terms-read") };
        c.item(rows[4], Button::new(label, Errand::ReadTerms).chosen(club.accepts_terms));
    }
}

fn profiles(c: &mut Canvas, area: Rect, club: &Club) {
    let mut rows = sheet(c, area, t!("profiles-title"));
    c.item(
        rows.remove(0),
        Button::new(t!("as-guest"), Errand::Choose(None)).chosen(club.profile().is_none()),
    );
    for (index, (profile, mut row)) in club.profiles.iter().zip(rows).enumerate() {
        c.guarded(
            row.cut_right(c.pick(190.0, 140.0), c.gap()),
            Button::new(t!("sign-out"), Errand::SignOut(index)),
            index as u32,
        );
        c.item(row, Button::new(profile.name.clone(), Errand::Choose(Some(index))).chosen(profile.is_chosen));
    }
}

fn terms(c: &mut Canvas, club: &Club) {
    let (mut head, body) = page(c, t!("terms"), Errand::Cancel);
    c.item(
        head.cut_right(c.pick(240.0, 170.0), c.gap()),
        Button::new(t!("terms-accept"), Errand::AcceptTerms).look(Look::Main),
    );
    c.panel(body, PLUM);
    let (room, (size, a_page)) = (body.inflate(c.pick(-24.0, -10.0)), c.pick((19.0, 18), (15.0, 14)));
    let paragraphs: Vec<_> = club.terms.iter().map(|part| wrap(part, size, room.width())).collect();
    let lines = paragraphs.join(&String::new());
    let shown = pager(c, &mut head, club.page, lines.len().div_ceil(a_page));
    for (line, row) in lines.iter().skip(shown * a_page).zip(room.rows(a_page, 0.0)) {
        c.announce(line);
        c.text(line, row.left(), size, CREAM).fit(row.width() + 1.0);
    }
    c.focus_first_on(Errand::Cancel);
}
