//! Paints a community server's lists of tables, and the classes under which a new table can be opened.

use bevy::prelude::*;
use faracre_core::text::to_printable_line;
use faracre_features::community::{CommunityAction, CommunityClient, LobbyList};
use faracre_rules::{Seat, Species};
use faracre_scene::figures::{self, FigurePose};
use faracre_scene::palette::*;
use faracre_transport::Code;
use faracre_transport::community::{ListedTable, Lobby};
use faracre_ui::widgets::{Button, paint_choice_button};
use faracre_ui::{Canvas, Fields, FocusAction, SplitRect, rect_centred_on};

use super::widgets::{paint_next_page_button, paint_password_field};

pub fn paint_empty_list(c: &mut Canvas, area: Rect, text: String, is_walking: bool) {
    c.panel(area, PLUM);
    let (scale, mut space) = (c.wide_or_compact(1.3, 0.8), area.inflate(c.wide_or_compact(-40.0, -12.0)));
    c.vertically_centred_paragraph(
        &text,
        space.cut_bottom(c.wide_or_compact(70.0, 48.0), 0.0),
        c.wide_or_compact(24.0, 18.0),
        DUNE,
        true,
    );
    let at = space.center() + vec2(74.0, 60.0) * scale;
    let settler = FigurePose { is_walking, ..FigurePose::new(Seat::FIRST, at, scale) };
    let mule = FigurePose { at: at - vec2(125.0 * scale, 0.0), scale: 0.9 * scale, ..settler };
    figures::paint_led_mule(c, mule, None, settler);
    figures::paint_settler(c, settler, Species::Sloam);
    c.announce_to_screen_reader(text);
}

/// Paints a button with a title and a line of detail, and returns the space that is kept free at its right.
fn paint_list_button(
    c: &mut Canvas,
    area: Rect,
    [title, detail]: [&str; 2],
    action: CommunityAction,
    aside: f32,
) -> Rect {
    let (face, ink, soft) = paint_choice_button(c, area, &format!("{title}. {detail}"), action, false);
    let mut space = rect_centred_on(face.center(), face.width() - 32.0, (face.height() - 8.0).min(56.0));
    let (aside, lines) = (space.cut_right(aside, 8.0), space.split_into_rows(2, 0.0));
    c.text(title, lines[0].left_middle(), c.wide_or_compact(22.0, 17.0), ink).fit_width(space.width());
    c.text(detail, lines[1].left_middle(), c.wide_or_compact(16.0, 13.0), soft).fit_width(space.width());
    aside
}

fn paint_action_label(c: &mut Canvas, space: &mut Rect, text: String) {
    let area = rect_centred_on(
        space.cut_right(c.wide_or_compact(130.0, 96.0), 12.0).center(),
        c.wide_or_compact(130.0, 96.0),
        c.wide_or_compact(38.0, 32.0),
    );
    c.panel(area, GOLD).fully_rounded();
    c.text(text, area.center(), c.wide_or_compact(19.0, 16.0), INK)
        .align_centre()
        .fit_width(area.width() - 14.0);
}

fn paint_table_row(
    c: &mut Canvas,
    mut area: Rect,
    community: &CommunityClient,
    table: &ListedTable,
    code: Code,
) {
    if community.listing == LobbyList::ToWatch && community.take_latecomers.contains(&table.code) {
        let button = area.cut_right(c.wide_or_compact(220.0, 150.0), c.menu_gap());
        c.paint_menu_item(
            rect_centred_on(button.center(), button.width(), c.row_height()),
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
    let (title, detail) = (to_printable_line(&table.title, 80), to_printable_line(&facts.join(" · "), 240));
    let mut space = paint_list_button(
        c,
        area,
        [&title, &detail],
        CommunityAction::Enter(code),
        c.wide_or_compact(290.0, 200.0),
    );
    paint_action_label(c, &mut space, t!(format!("listing-{:?}-verb", community.listing)));
    // The dots stand for people first, then bots, and then open seats.
    let (radius, taken) = (c.wide_or_compact(10.0, 7.0), 4 - usize::from(table.open_seats.min(4)));
    for (index, place) in
        space.cut_right(10.0 * radius, 4.0).split_into_columns(4, 0.0).into_iter().enumerate()
    {
        let fill = if index < table.people.len() {
            CREAM
        } else if index < taken {
            HEATHER
        } else {
            INK
        };
        c.panel(rect_centred_on(place.center(), 2.0 * radius, 2.0 * radius), fill).fully_rounded();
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
        LobbyList::Mine => &lobby.mine,
        LobbyList::ToWatch => &lobby.to_watch,
        _ => &lobby.open,
    };
    let tables: Vec<_> = tables.iter().filter_map(|table| Some((table, table.code.parse().ok()?))).collect();
    if tables.is_empty() {
        return paint_empty_list(c, area, t!(format!("listing-{:?}-empty", community.listing)), false);
    }
    let per_page = c.wide_or_compact(5, 3);
    let page_index = paint_next_page_button(c, foot, community.page, tables.len().div_ceil(per_page));
    for (&(listed, code), row) in
        tables.iter().skip(page_index * per_page).zip(area.split_into_rows(per_page, c.menu_gap()))
    {
        paint_table_row(c, row, community, listed, code);
    }
}

pub fn paint_table_class_choices(
    c: &mut Canvas,
    mut area: Rect,
    foot: &mut Rect,
    community: &CommunityClient,
    lobby: &Lobby,
    fields: &Fields,
) {
    let (gap, mut options) = (c.menu_gap(), area.cut_top(c.row_height(), c.menu_gap() + 2.0));
    if community.chosen_profile().is_some() {
        let halves = options.split_into_columns(2, gap);
        let label = if community.new_table_is_private() { t!("table-private") } else { t!("table-listed") };
        c.paint_menu_item(halves[0], Button::new(label, CommunityAction::TogglePrivate));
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
        c.vertically_centred_paragraph(
            &t!("table-of-a-guest"),
            options,
            c.wide_or_compact(19.0, 15.0),
            DUNE,
            false,
        );
    }
    let classes = lobby.classes.iter().map(|class| {
        (to_printable_line(&class.name, 80), to_printable_line(&class.group, 80), Some(class.id))
    });
    let offers: Vec<_> = classes.chain([(t!("house-rules"), t!("table-own-rules"), None)]).collect();
    let rows = area.split_into_rows(c.wide_or_compact(4, 3), gap);
    let cells: Vec<_> = rows.into_iter().flat_map(|row| row.split_into_columns(3, gap)).collect();
    let page_index = paint_next_page_button(c, foot, community.page, offers.len().div_ceil(cells.len()));
    for ((name, group, class), cell) in offers.iter().skip(page_index * cells.len()).zip(cells) {
        let arrow = paint_list_button(c, cell, [name, group], CommunityAction::NewTable(*class), 20.0);
        c.picture("icon/play", arrow.center()).tint(GOLD);
    }
}
