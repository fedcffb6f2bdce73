//! Paints a community server's lists of tables, and the classes under which a new table can be opened.

use bevy::prelude::*;
use faracre_core::text::sanitize;
use faracre_features::community::{CommunityAction, CommunityClient, Listing};
use faracre_rules::{Seat, Species};
use faracre_scene::figures::{self, Figure};
use faracre_scene::palette::*;
use faracre_transport::Code;
use faracre_transport::community::{ListedTable, Lobby};
use faracre_ui::widgets::{Button, choice};
use faracre_ui::{Canvas, Fields, FocusAction, Split, around};

use super::widgets::{paint_pager, paint_password_field};

pub fn paint_empty_list(c: &mut Canvas, area: Rect, text: String, is_walking: bool) {
    c.panel(area, PLUM);
    let (scale, mut space) = (c.by_layout(1.3, 0.8), area.inflate(c.by_layout(-40.0, -12.0)));
    c.centred_paragraph(
        &text,
        space.cut_bottom(c.by_layout(70.0, 48.0), 0.0),
        c.by_layout(24.0, 18.0),
        DUNE,
        true,
    );
    let at = space.center() + vec2(74.0, 60.0) * scale;
    let settler = Figure { is_walking, ..Figure::new(Seat::FIRST, at, scale) };
    let mule = Figure { at: at - vec2(125.0 * scale, 0.0), scale: 0.9 * scale, ..settler };
    figures::paint_led_mule(c, mule, None, settler);
    figures::paint_settler(c, settler, Species::Sloam);
    c.announce(text);
}

/// Paints a button with a title and a line of detail, and returns the space that is kept free at its right.
fn paint_list_button(
    c: &mut Canvas,
    area: Rect,
    [title, detail]: [&str; 2],
    action: CommunityAction,
    aside: f32,
) -> Rect {
    let (face, ink, soft) = choice(c, area, &format!("{title}. {detail}"), action, false);
    let mut space = around(face.center(), face.width() - 32.0, (face.height() - 8.0).min(56.0));
    let (aside, lines) = (space.cut_right(aside, 8.0), space.rows(2, 0.0));
    c.text(title, lines[0].left(), c.by_layout(22.0, 17.0), ink).fit(space.width());
    c.text(detail, lines[1].left(), c.by_layout(16.0, 13.0), soft).fit(space.width());
    aside
}

fn paint_action_label(c: &mut Canvas, space: &mut Rect, text: String) {
    let area = around(
        space.cut_right(c.by_layout(130.0, 96.0), 12.0).center(),
        c.by_layout(130.0, 96.0),
        c.by_layout(38.0, 32.0),
    );
    c.panel(area, GOLD).round();
    c.text(text, area.center(), c.by_layout(19.0, 16.0), INK).centre().fit(area.width() - 14.0);
}

fn paint_table_row(
    c: &mut Canvas,
    mut area: Rect,
    community: &CommunityClient,
    table: &ListedTable,
    code: Code,
) {
    if community.listing == Listing::ToWatch && community.take_latecomers.contains(&table.code) {
        let button = area.cut_right(c.by_layout(220.0, 150.0), c.gap());
        c.menu_item(
            around(button.center(), button.width(), c.row()),
            Button::new(t!("relieve-bot"), CommunityAction::ReplaceBot(code)),
        );
    }
    let facts = [
        Some(table.class.clone().unwrap_or_else(|| t!("house-rules"))),
        Some(match table.round {
            Some(round) => t!("table-round", round = round.max(1), rounds = table.rounds),
            None if table.is_over && table.open_seats == 0 => t!("table-over"),
            None => t!("table-seats", count = table.open_seats),
        }),
        table.is_rated.then(|| t!("table-rated")),
    ];
    // A phone has no room for names beside a title.
    let people = (!table.people.is_empty() && !c.is_compact()).then(|| table.people.join(", "));
    let facts: Vec<_> =
        facts.into_iter().flatten().chain(table.conditions.iter().cloned()).chain(people).collect();
    let (title, detail) = (sanitize(&table.title, 80), sanitize(&facts.join(" · "), 240));
    let mut space = paint_list_button(
        c,
        area,
        [&title, &detail],
        CommunityAction::Enter(code),
        c.by_layout(290.0, 200.0),
    );
    paint_action_label(c, &mut space, t!(format!("listing-{:?}-verb", community.listing)));
    // The dots stand for people first, then bots, and then open seats.
    let (radius, taken) = (c.by_layout(10.0, 7.0), 4 - usize::from(table.open_seats.min(4)));
    for (index, place) in space.cut_right(10.0 * radius, 4.0).columns(4, 0.0).into_iter().enumerate() {
        let fill = if index < table.people.len() {
            CREAM
        } else if index < taken {
            HEATHER
        } else {
            INK
        };
        c.panel(around(place.center(), 2.0 * radius, 2.0 * radius), fill).round();
    }
    if table.has_password {
        c.picture("icon/lock", space.center()).tint(DUNE);
    }
}

pub fn paint_table_list(
    c: &mut Canvas,
    area: Rect,
    foot: &mut Rect,
    community: &CommunityClient,
    lobby: &Lobby,
) {
    let tables = match community.listing {
        Listing::Mine => &lobby.mine,
        Listing::ToWatch => &lobby.to_watch,
        _ => &lobby.open,
    };
    let tables: Vec<_> = tables.iter().filter_map(|table| Some((table, table.code.parse().ok()?))).collect();
    if tables.is_empty() {
        return paint_empty_list(c, area, t!(format!("listing-{:?}-empty", community.listing)), false);
    }
    let per_page = c.by_layout(5, 3);
    let page_index = paint_pager(c, foot, community.page, tables.len().div_ceil(per_page));
    for (&(listed, code), row) in tables.iter().skip(page_index * per_page).zip(area.rows(per_page, c.gap()))
    {
        paint_table_row(c, row, community, listed, code);
    }
}

pub fn paint_new_table_choices(
    c: &mut Canvas,
    mut area: Rect,
    foot: &mut Rect,
    community: &CommunityClient,
    lobby: &Lobby,
    fields: &Fields,
) {
    let (gap, mut options) = (c.gap(), area.cut_top(c.row(), c.gap() + 2.0));
    if community.profile().is_some() {
        let halves = options.columns(2, gap);
        let label = if community.opens_privately() { t!("table-private") } else { t!("table-listed") };
        c.menu_item(halves[0], Button::new(label, CommunityAction::TogglePrivate));
        paint_password_field(
            c,
            halves[1],
            community,
            fields,
            t!("table-password-hint"),
            FocusAction::FocusMoved,
        );
    } else {
        c.picture("icon/lock", options.cut_left(40.0, 4.0).center()).tint(DUNE);
        c.centred_paragraph(&t!("table-of-a-guest"), options, c.by_layout(19.0, 15.0), DUNE, false);
    }
    let classes = lobby
        .classes
        .iter()
        .map(|class| (sanitize(&class.name, 80), sanitize(&class.group, 80), Some(class.id)));
    let offers: Vec<_> = classes.chain([(t!("house-rules"), t!("table-own-rules"), None)]).collect();
    let rows = area.rows(c.by_layout(4, 3), gap);
    let cells: Vec<_> = rows.into_iter().flat_map(|row| row.columns(3, gap)).collect();
    let page_index = paint_pager(c, foot, community.page, offers.len().div_ceil(cells.len()));
    for ((name, group, class), cell) in offers.iter().skip(page_index * cells.len()).zip(cells) {
        let arrow = paint_list_button(c, cell, [name, group], CommunityAction::NewTable(*class), 20.0);
        c.picture("icon/play", arrow.center()).tint(GOLD);
    }
}
