//! A community server's lobby, a list at a time.

mod sign_in;
mod tables;

use bevy::prelude::*;

use super::Screen;
use super::page::page;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around};
use crate::community::{Club, plain};
use crate::controls::{Command, Errand, Field, Fields, Key, Listing, Menu};
use crate::{Step, words};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Step::Paint).run_if(in_state(Screen::Community)));
    app.add_systems(Update, sign_in::paint.in_set(Step::Paint).run_if(in_state(Screen::SignIn)));
}

fn paint(club: If<Res<Club>>, fields: Res<Fields>, mut canvas: ResMut<Canvas>) {
    let c = &mut *canvas;
    let (gap, (mut head, mut body)) = (c.gap(), page(c, t!("community"), Screen::Online));
    let you = club.lobby.as_ref().and_then(|lobby| lobby.you.as_ref());
    let who = match (club.profile(), you) {
        (Some(profile), Some(you)) => {
            let rating = words::decimal(you.rating, 1) + if you.is_provisional { "?" } else { "" };
            t!("profile-rated", name = profile.name.as_str(), rating = rating)
        }
        (Some(profile), None) => profile.name.clone(),
        (None, _) => t!("sign-in"),
    };
    c.item(head.cut_right(c.pick(380.0, 260.0), gap), Button::new(who, Screen::SignIn));
    let server =
        club.lobby.as_ref().map_or_else(|| club.origin.host.clone(), |lobby| plain(&lobby.server, 60));
    c.blurb(&server, head, c.pick(20.0, 15.0), GOLD, false);

    let tabs = body.cut_top(c.row(), gap + 4.0).columns(5, gap);
    for (listing, &area) in Listing::ALL.into_iter().zip(&tabs) {
        c.item(
            area,
            Button::new(t!(format!("listing-{listing:?}")), Errand::List(listing))
                .chosen(listing == club.listing),
        );
    }
    c.item(tabs[4], Button::new(t!("quick-match"), Errand::QuickMatch).look(Look::Main));

    let mut foot = body.cut_bottom(c.row(), gap + 2.0);
    match &club.lobby {
        Some(lobby) if club.listing == Listing::Classes => {
            tables::new(c, body, &mut foot, &club, lobby, &fields)
        }
        Some(lobby) => tables::list(c, body, &mut foot, &club, lobby),
        None if club.silence.is_some() => tables::nothing(c, body, t!("server-silent"), false),
        None => tables::nothing(c, body, t!("asking-server"), true),
    }
    let advice = match you {
        Some(you) if you.unread > 0 => t!("unread", count = you.unread, server = club.origin.to_string()),
        Some(_) => t!("community-more", server = club.origin.to_string()),
        None => t!("community-guest"),
    };
    status(c, foot, &club, advice);
    if club.locked.is_some() {
        return ask_for_password(c, &club, &fields);
    }
    c.focus_first_on(Errand::QuickMatch);
}

/// Gives the page to show.
fn pager(c: &mut Canvas, row: &mut Rect, page: usize, pages: usize) -> usize {
    let page = page.min(pages.max(1) - 1);
    if pages > 1 {
        // One button, which keeps the focus as the pages turn.
        let label = t!("page-of", page = page + 1, pages = pages);
        let (next, last) = (Errand::Page((page + 1) % pages), Errand::Page(page));
        c.focus = c.focus.map(|focus| if focus == last.into() { next.into() } else { focus });
        c.item(row.cut_right(c.pick(220.0, 150.0), c.gap()), Button::new(label, next));
    }
    page
}

fn status(c: &mut Canvas, mut area: Rect, club: &Club, advice: String) {
    let trouble = club.trouble.as_ref().or(club.silence.as_ref());
    if trouble.is_some() {
        c.panel(area, BERRY).corners(12.0);
        c.art("icon/warning", area.cut_left(44.0, 0.0).center());
    }
    let advice = if club.is_busy() { t!("asking-server") } else { advice };
    c.blurb(
        trouble.unwrap_or(&advice),
        area.inflate(-3.0),
        c.pick(17.0, 14.0),
        if trouble.is_some() { CREAM } else { DUNE },
        false,
    );
    c.announce(trouble.unwrap_or(&advice));
}

fn password(
    c: &mut Canvas,
    mut area: Rect,
    club: &Club,
    fields: &Fields,
    hint: String,
    on_enter: impl Into<Command>,
) {
    let (text, label, icon) = match club.shows_password {
        true => (fields.password.clone(), t!("password-hide"), "icon/eye-shut"),
        false => ("•".repeat(fields.password.chars().count()), t!("password-show"), "icon/eye"),
    };
    c.item(area.cut_right(area.height(), 6.0), Button::new(label, Errand::TogglePassword).icon(icon, 0));
    c.field(area, Field::Password, &text, hint, on_enter);
}

fn ask_for_password(c: &mut Canvas, club: &Club, fields: &Fields) {
    c.veil(0.9);
    let card = around(c.board().center(), 620.0, 270.0);
    c.panel(card, PLUM);
    let rows = card.inflate(-20.0).rows(4, 10.0);
    c.text(t!("table-locked"), rows[0].center(), 26.0, CREAM).centre().fit(rows[0].width());
    password(c, rows[1], club, fields, t!("field-password"), Errand::Unlock);
    status(c, rows[2], club, t!("table-locked-blurb"));
    let buttons = rows[3].columns(2, 20.0);
    c.item(buttons[0], Button::new(t!("back"), Errand::Cancel).key(Key::Back));
    c.item(buttons[1], Button::new(t!("join"), Errand::Unlock).look(Look::Main));
    c.focus_first_on(Menu::Field(Field::Password));
}
