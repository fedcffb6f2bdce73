//! Offers the ways to reach an online table: hosting one, joining one, or using a server.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{Backend, IS_BROWSER, Platform};
use faracre_rules::{Good, Seat, SeatCount, Species};
use faracre_scene::figures::{self, FigurePose};
use faracre_scene::palette::*;
use faracre_session::online::{ConnectAction, TableConnector};
use faracre_session::{LINK_FIELD, Navigation, NextGameChoices, SERVER_FIELD, name_field};
use faracre_ui::widgets::{Button, ButtonStyle, paint_page_frame};
use faracre_ui::{Canvas, Fields, FocusAction, SplitRect, TextAction};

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
    let (gap, row) = (c.menu_gap(), c.row_height());
    let (mut head, mut body) = paint_page_frame(c, t!("play-online"), Navigation::Title);
    let hint = t!("name-hint", name = next_game.plan.person_name(0));
    c.paint_text_field(
        head.cut_right(c.wide_or_compact(360.0, 260.0), gap),
        name_field(0),
        fields.text(name_field(0)),
        hint,
        FocusAction::FocusMoved,
    );
    if connector.is_in_progress() {
        c.vertically_centred_paragraph(
            &t!("asking-server"),
            body.cut_bottom(c.wide_or_compact(36.0, 24.0), gap),
            c.wide_or_compact(18.0, 14.0),
            DUNE,
            true,
        );
    }
    if let Some(error) = &connector.error {
        let mut area = body.cut_bottom(c.wide_or_compact(80.0, 52.0), gap);
        c.panel(area, BERRY);
        c.picture("icon/warning", area.cut_left(60.0, 0.0).center()).raster_scale(1.3);
        c.vertically_centred_paragraph(
            error,
            area.inflate(-6.0),
            c.wide_or_compact(18.0, 14.0),
            CREAM,
            false,
        );
        c.announce_to_screen_reader(error);
    }
    let ways = &["host", "join", "server"][usize::from(IS_BROWSER)..];
    for (&way, card) in ways.iter().zip(body.split_into_columns(ways.len(), gap)) {
        c.panel(card, PLUM);
        let mut space = card.inflate(c.wide_or_compact(-20.0, -10.0));
        let (mut button, field) = (space.cut_bottom(row, gap), space.cut_bottom(row, gap));
        if !c.is_compact() {
            paint_connection_method_picture(c, way, space.cut_top(space.height() - 160.0, 0.0).center());
        }
        let title = space.cut_top(c.wide_or_compact(44.0, 30.0), 2.0);
        c.text(t!(format!("way-{way}")), title.center(), c.wide_or_compact(26.0, 20.0), CREAM)
            .align_centre()
            .fit_width(title.width());
        let blurb_key = if IS_BROWSER { format!("way-{way}-blurb-page") } else { format!("way-{way}-blurb") };
        c.paragraph(&t!(blurb_key), space, c.wide_or_compact(17.0, 14.0), DUNE, true);
        let main_button = match way {
            "host" => Button::new(t!("host"), ConnectAction::Host),
            "join" => {
                c.paint_text_field(
                    field,
                    LINK_FIELD,
                    fields.text(LINK_FIELD),
                    t!("link-hint"),
                    ConnectAction::Join,
                );
                Button::new(t!("join"), ConnectAction::Join)
            }
            _ => {
                c.paint_text_field(
                    field,
                    SERVER_FIELD,
                    fields.text(SERVER_FIELD),
                    t!("server-hint"),
                    ConnectAction::OpenOnServer,
                );
                if !IS_BROWSER || Platform::home_server().is_some() {
                    let half = button.cut_right((button.width() - gap) / 2.0, gap);
                    c.paint_menu_item(
                        half,
                        Button::new(t!("community"), ConnectAction::Community).with_style(ButtonStyle::Main),
                    );
                }
                Button::new(t!("open-table"), ConnectAction::OpenOnServer)
            }
        };
        c.paint_menu_item(button, main_button.with_style(ButtonStyle::Main));
    }
    c.set_default_focus(TextAction::Field(LINK_FIELD));
}

fn paint_connection_method_picture(c: &mut Canvas, way: &str, centre: Vec2) {
    match way {
        "host" => drop(c.picture("map/town", centre).raster_scale(1.25)),
        "join" => {
            for (index, species) in [Species::Pipwing, Species::Human, Species::Sloam].into_iter().enumerate()
            {
                let figure = FigurePose::new(
                    SeatCount::STANDARD.as_slice()[index + 1],
                    centre + vec2(86.0 * (index as f32 - 1.0), 54.0),
                    0.95,
                );
                figures::paint_settler(c, FigurePose { cheers: index == 1, ..figure }, species);
            }
        }
        _ => figures::paint_mule(
            c,
            FigurePose::new(Seat::FIRST, centre + vec2(-8.0, 54.0), 1.0),
            Some(Good::Energy),
        ),
    }
}
