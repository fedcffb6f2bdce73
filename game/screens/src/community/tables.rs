//! Builds a community server's lists of tables, and the classes under which a new table can be opened.

use std::time::UNIX_EPOCH;

use bevy::prelude::*;
use faracre_core::text::to_printable_line;
use faracre_features::community::{CommunityAction, CommunityClient, LobbyList};
use faracre_rules::{Money, Seat, Species};
use faracre_scene::figures;
use faracre_scene::figures::FigurePose;
use faracre_scene::palette::*;
use faracre_session::words;
use faracre_transport::Code;
use faracre_transport::community::{ListedTable, Lobby, Scorecard, ScorecardSeat};
use faracre_ui::layout::{Element, column, drawing, grid, paragraph, picture, row};
use faracre_ui::widgets::{Button, choice_card, pill, title_and_detail};
use faracre_ui::{Fields, FocusAction};

use super::widgets::password_field;

/// A list shows at most this many of the tables or classes that a server sends.
const MAX_LISTED: usize = 100;

pub fn empty_list<'a>(text: String, is_walking: bool) -> Element<'a> {
    let figures = drawing(move |c, area| {
        let settler = FigurePose {
            is_walking,
            ..FigurePose::new(Seat::FIRST, vec2(area.center().x + 56.0, area.max.y - 4.0), 0.75)
        };
        figures::paint_led_mule(
            c,
            FigurePose { at: settler.at - vec2(94.0, 0.0), scale: 0.68, ..settler },
            None,
            settler,
        );
        figures::paint_settler(c, settler, Species::Sloam);
    });
    column()
        .centred()
        .panel(PLUM)
        .child(figures.height(86.0))
        .child(paragraph(text, 17.0, DUNE).centred().announced())
}

fn table_row<'a>(community: &CommunityClient, table: &ListedTable, code: Code) -> Element<'a> {
    let facts = [
        Some(table.class.clone().unwrap_or_else(|| t!("house-rules"))),
        Some(match table.round {
            Some(round) => t!("table-round", round = round.max(1), rounds = table.rounds),
            None if table.is_over && table.open_seats == 0 => t!("table-over"),
            None => t!("table-seats", count = table.open_seats),
        }),
        table.is_rated.then(|| t!("table-rated")),
    ];
    let people = (!table.people.is_empty()).then(|| table.people.join(", "));
    let facts: Vec<_> =
        facts.into_iter().flatten().chain(table.conditions.iter().cloned()).chain(people).collect();
    let (card, ink, soft) = choice_card(CommunityAction::Enter(code), false);
    let card = card
        .child(title_and_detail(
            to_printable_line(&table.title, 80),
            to_printable_line(&facts.join(" · "), 240),
            ink,
            soft,
        ))
        .children(
            table.has_password.then(|| picture("icon/lock", 22.0, 0.8, DUNE).labelled(t!("table-locked"))),
        )
        .child(pill(t!(format!("listing-{:?}-verb", community.listing)), 14.0, CREAM, INK).rigid());
    let takes_latecomers =
        community.listing == LobbyList::ToWatch && community.take_latecomers.contains(&table.code);
    let replace = takes_latecomers
        .then(|| Element::from(Button::new(t!("relieve-bot"), CommunityAction::ReplaceBot(code))));
    row().wrap().stretch_children().child(card.grow_from(280.0)).children(replace)
}

fn finished_game_row<'a>(game: &Scorecard) -> Element<'a> {
    let mut seats: Vec<_> = game.seats.iter().take(MAX_LISTED).collect();
    seats.sort_by_key(|seat| seat.place);
    let line = |seat: &ScorecardSeat| {
        format!("{}. {} {}", seat.place, seat.name, words::format_money(Money(seat.score)))
    };
    let standings = seats.into_iter().map(line).collect::<Vec<_>>().join(" · ");
    let age = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs().saturating_sub(game.ended_at.unsigned_abs());
    let class = game.class.as_ref().map_or_else(|| t!("house-rules"), |class| to_printable_line(class, 80));
    let title = format!("{class} · {}", words::time_ago(age));
    row().panel(PLUM).child(title_and_detail(title, to_printable_line(&standings, 320), CREAM, DUNE))
}

pub fn table_list<'a>(community: &CommunityClient, lobby: &Lobby) -> Element<'a> {
    let tables = match community.listing {
        LobbyList::Mine => &lobby.mine,
        LobbyList::ToWatch => &lobby.to_watch,
        _ => &lobby.open,
    };
    let rows: Vec<_> = tables
        .iter()
        .take(MAX_LISTED)
        .filter_map(|table| Some(table_row(community, table, table.code.parse().ok()?)))
        .collect();
    let history =
        community.guest_history.iter().take(MAX_LISTED).filter(|_| community.listing == LobbyList::Mine);
    let history: Vec<_> = history.map(finished_game_row).collect();
    if !history.is_empty() {
        column().children(rows).child(paragraph(t!("guest-history"), 14.0, DUNE)).children(history)
    } else if rows.is_empty() {
        empty_list(t!(format!("listing-{:?}-empty", community.listing)), false)
    } else {
        column().children(rows)
    }
}

pub fn table_class_choices<'a>(community: &CommunityClient, lobby: &Lobby, fields: &Fields) -> Element<'a> {
    let privacy = match community.chosen_profile() {
        Some(_) => grid(270.0)
            .child(
                Button::new(t!("table-private"), CommunityAction::TogglePrivate)
                    .highlight_if(community.new_table_is_private()),
            )
            .child(password_field(community, fields, t!("table-password-hint"), FocusAction::FocusMoved)),
        None => row()
            .child(picture("icon/lock", 26.0, 0.9, DUNE))
            .child(paragraph(t!("table-of-a-guest"), 14.0, DUNE).grow()),
    };
    let classes = lobby.classes.iter().take(MAX_LISTED).map(|class| {
        (to_printable_line(&class.name, 80), to_printable_line(&class.group, 80), Some(class.id))
    });
    let classes = classes
        .chain([(t!("house-rules"), t!("table-own-rules"), None)])
        .map(|(name, group, class)| (name, group, CommunityAction::NewTable(class)));
    let daily =
        community.chosen_profile().map(|_| (t!("daily"), t!("server-daily-blurb"), CommunityAction::Daily));
    let offer = |(name, group, action)| {
        let (card, ink, soft) = choice_card(action, false);
        card.child(title_and_detail(name, group, ink, soft)).child(picture("icon/play", 20.0, 0.8, GOLD))
    };
    column().child(privacy).child(grid(220.0).children(daily.into_iter().chain(classes).map(offer)))
}
