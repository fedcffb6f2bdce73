//! Shows what is happening while this machine isn't at its table.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_rules::Seat;
use faracre_scene::figures;
use faracre_scene::figures::FigurePose;
use faracre_session::online::describe_wait_for_table;
use faracre_session::online::{OnlineTable, TableConnector};
use faracre_session::{Navigation, words};
use faracre_transport::ConnectionState;
use faracre_ui::Canvas;
use faracre_ui::layout::{column, drawing};
use faracre_ui::widgets::{Button, heading_and_text, paint_menu_backdrop, show_card};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_table_being_opened.in_set(FrameSet::Paint).run_if(in_state(Screen::Lobby)));
}

fn paint_table_being_opened(connector: Res<TableConnector>, mut canvas: Canvas) {
    if let Some(hosting) = connector.table_being_opened() {
        let text = hosting.problem().unwrap_or_else(|| t!("relay-seeking"));
        paint_card(&mut canvas, t!("opening-table"), &text, true);
    }
}

pub fn paint_connection_state(c: &mut Canvas, online: &OnlineTable) {
    match online.client.state() {
        ConnectionState::Ended(why) => {
            paint_card(c, t!("not-at-table"), &words::describe_dial_error(why), false)
        }
        _ => {
            let (headline, text) = describe_wait_for_table(online);
            paint_card(c, headline, &text, true);
        }
    }
}

fn paint_card(c: &mut Canvas, headline: String, text: &str, is_trying: bool) {
    paint_menu_backdrop(c);
    let mule = drawing(move |c, area| {
        let pose = FigurePose::new(Seat::FIRST, vec2(area.center().x - 8.0, area.max.y - 4.0), 0.7);
        figures::paint_mule(c, FigurePose { is_walking: is_trying, ..pose }, None);
    });
    let back = Button::new(if is_trying { t!("give-up") } else { t!("back") }, Navigation::Title)
        .with_shortcut(Key::Back);
    show_card(
        c,
        0.2,
        520.0,
        column().child(mule.height(86.0)).child(heading_and_text(headline, text)),
        [back],
    );
    c.set_default_focus(Navigation::Title);
}
