//! Offers the ways to a table that somebody else runs: a friend's link, or a server.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{Backend, IS_BROWSER, Platform};
use faracre_rules::{Good, Seat, SeatCount, Species};
use faracre_scene::figures;
use faracre_scene::figures::FigurePose;
use faracre_scene::palette::*;
use faracre_session::online::{ConnectAction, TableConnector};
use faracre_session::{LINK_FIELD, Navigation, NextGameChoices, SERVER_FIELD, name_field};
use faracre_ui::layout::{Element, column, drawing, grid, paragraph};
use faracre_ui::widgets::{Button, Page, button_row, error_or_advice, section, text_field};
use faracre_ui::{AnyAction, Canvas, Fields, FocusAction, TextAction};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_online_menu.in_set(FrameSet::Paint).run_if(in_state(Screen::Online)));
}

fn paint_online_menu(
    fields: Res<Fields>,
    connector: Res<TableConnector>,
    next_game: Res<NextGameChoices>,
    mut canvas: Canvas,
) {
    let c = &mut canvas;
    let field = |field, hint, on_enter: AnyAction| text_field(field, fields.text(field), hint, on_enter);
    let name = field(
        name_field(0),
        t!("name-hint", name = next_game.plan.person_name(0)),
        FocusAction::FocusMoved.into(),
    );
    let has_pictures = c.viewport().is_roomy();
    let card = |way: &'static str, field: Option<Element<'static>>, buttons: Vec<Button>| {
        let blurb = t!(if IS_BROWSER { format!("way-{way}-blurb-page") } else { format!("way-{way}-blurb") });
        let picture = has_pictures
            .then(|| drawing(move |c, area| paint_way_picture(c, way, area.center())).height(110.0));
        let words = column()
            .gap(2.0)
            .expand()
            .child(paragraph(t!(format!("way-{way}")), 20.0, CREAM).centred())
            .child(paragraph(blurb, 14.0, DUNE).centred());
        column()
            .fill(PLUM)
            .padding(12.0, 12.0)
            .children(picture)
            .child(words)
            .children(field)
            .child(button_row(buttons))
    };
    let has_community = !IS_BROWSER || Platform::home_server().is_some();
    let on_server = [
        Some(Button::new(t!("open-table"), ConnectAction::OpenOnServer)),
        has_community.then(|| Button::new(t!("community"), ConnectAction::Community)),
    ];
    let ways = grid(250.0)
        .child(card(
            "join",
            Some(field(LINK_FIELD, t!("link-hint"), ConnectAction::Join.into())),
            vec![Button::new(t!("join"), ConnectAction::Join).main()],
        ))
        .child(card(
            "server",
            Some(field(SERVER_FIELD, t!("server-hint"), ConnectAction::OpenOnServer.into())),
            on_server.into_iter().flatten().collect(),
        ));
    let note = (connector.error.is_some() || connector.is_in_progress())
        .then(|| error_or_advice(connector.error.as_deref(), t!("asking-server")));
    let body = column().gap(12.0).child(section(t!("who-plays"), name).centred_up_to(420.0)).child(ways);
    Page::new(t!("play-online"), Navigation::Title).note(note).show_scrolling(c, "online", body);
    c.set_default_focus(TextAction::Field(LINK_FIELD));
}

fn paint_way_picture(c: &mut Canvas, way: &str, centre: Vec2) {
    match way {
        "join" => {
            for (index, species) in [Species::Pipwing, Species::Human, Species::Sloam].into_iter().enumerate()
            {
                let figure = FigurePose::new(
                    SeatCount::STANDARD.as_slice()[index + 1],
                    centre + vec2(72.0 * (index as f32 - 1.0), 46.0),
                    0.8,
                );
                figures::paint_settler(c, FigurePose { cheers: index == 1, ..figure }, species);
            }
        }
        _ => figures::paint_mule(
            c,
            FigurePose::new(Seat::FIRST, centre + vec2(-8.0, 46.0), 0.85),
            Some(Good::Energy),
        ),
    }
}
