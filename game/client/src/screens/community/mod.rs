//! A community server's lobby, a list at a time.

mod sign_in;

use bevy::prelude::*;
use faracre_transport::community::{Listed, Lobby};

use super::Screen;
use super::page::{option, page};
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, Split, around};
use crate::community::{Club, plain};
use crate::controls::{Errand, Field, Fields, Key, Listing};
use crate::{Step, words};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Step::Paint).run_if(in_state(Screen::Community)));
    app.add_systems(Update, sign_in::paint.in_set(Step::Paint).run_if(in_state(Screen::SignIn)));
}

struct Row {
    title: String,
    detail: String,
    verb: String,
    is_locked: bool,
    errand: Errand,
}

fn table(table: &Listed, listing: Listing) -> Option<Row> {
    let facts = [
        Some(table.class.clone().unwrap_or_else(|| t!("house-rules"))),
        Some(match table.round {
            Some(round) => t!("table-round", round = round.max(1), rounds = table.rounds),
            None => t!("table-seats", count = table.open_seats),
        }),
        table.is_rated.then(|| t!("table-rated")),
    ];
    let people = (!table.people.is_empty()).then(|| table.people.join(", "));
    let facts: Vec<_> =
        facts.into_iter().flatten().chain(table.conditions.iter().cloned()).chain(people).collect();
    Some(Row {
        title: plain(&table.title, 80),
        detail: plain(&facts.join(" · "), 240),
        verb: t!(format!("listing-{listing:?}-verb")),
        is_locked: table.has_password,
        errand: Errand::Enter(table.code.parse().ok()?),
    })
}

fn rows(lobby: &Lobby, listing: Listing) -> Vec<Row> {
    let tables = match listing {
        Listing::Mine => &lobby.mine,
        Listing::Open => &lobby.open,
        Listing::ToWatch => &lobby.to_watch,
        Listing::Classes => {
            let row = |class: &faracre_transport::community::Class| Row {
                title: plain(&class.name, 80),
                detail: plain(&class.group, 80),
                verb: t!("open-table"),
                is_locked: false,
                errand: Errand::NewTable(class.id),
            };
            return lobby.classes.iter().map(row).collect();
        }
    };
    tables.iter().filter_map(|listed| table(listed, listing)).collect()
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

    let (mut foot, room) = (body.cut_bottom(c.row(), gap + 2.0), c.pick(5, 3));
    let rows = club.lobby.as_ref().map(|lobby| rows(lobby, club.listing)).unwrap_or_default();
    let shown = pager(c, &mut foot, club.page, rows.len().div_ceil(room));
    for (row, area) in rows.iter().skip(shown * room).zip(body.rows(room, gap)) {
        offer(c, area, row);
    }
    if rows.is_empty() && (club.lobby.is_some() || club.silence.is_none()) {
        let text = club
            .lobby
            .as_ref()
            .map_or_else(|| t!("asking-server"), |_| t!(format!("listing-{:?}-empty", club.listing)));
        c.blurb(&text, body.inflate(-30.0), c.pick(24.0, 18.0), DUNE, true);
        c.announce(text);
    }
    let advice = match you {
        Some(you) if you.unread > 0 => t!("unread", count = you.unread, server = club.origin.to_string()),
        Some(_) => t!("community-more", server = club.origin.to_string()),
        None => t!("community-guest"),
    };
    status(c, foot, &club, advice);
    if club.locked.is_some() {
        ask_for_password(c, &club, &fields);
    }
    c.focus_first_on(Errand::QuickMatch);
}

fn offer(c: &mut Canvas, area: Rect, row: &Row) {
    let (face, ink, soft) = option(c, area, &format!("{}. {}", row.title, row.detail), row.errand, false);
    let mut room = around(face.center(), face.width() - 28.0, face.height() - 8.0);
    c.blurb(&row.verb, room.cut_right(c.pick(150.0, 100.0), 8.0), c.pick(20.0, 16.0), GOLD, true);
    if row.is_locked {
        c.art("icon/lock", room.cut_right(30.0, 4.0).center());
    }
    let lines = room.rows(2, 0.0);
    c.text(&row.title, lines[0].left(), c.pick(22.0, 17.0), ink).fit(room.width());
    c.text(&row.detail, lines[1].left(), c.pick(16.0, 13.0), soft).fit(room.width());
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

fn password(c: &mut Canvas, area: Rect, fields: &Fields, on_enter: Errand) {
    c.field(
        area,
        Field::Password,
        &"•".repeat(fields.password.chars().count()),
        t!("field-password"),
        on_enter,
    );
}

fn ask_for_password(c: &mut Canvas, club: &Club, fields: &Fields) {
    c.veil(0.9);
    let card = around(c.board().center(), 620.0, 270.0);
    c.panel(card, PLUM);
    let rows = card.inflate(-20.0).rows(4, 10.0);
    c.text(t!("table-locked"), rows[0].center(), 26.0, CREAM).centre().fit(rows[0].width());
    password(c, rows[1], fields, Errand::Unlock);
    status(c, rows[2], club, t!("table-locked-blurb"));
    let buttons = rows[3].columns(2, 20.0);
    c.item(buttons[0], Button::new(t!("back"), Errand::Cancel).key(Key::Back));
    c.item(buttons[1], Button::new(t!("join"), Errand::Unlock).look(Look::Main));
    c.focus_first_on(crate::controls::Menu::Field(Field::Password));
}
