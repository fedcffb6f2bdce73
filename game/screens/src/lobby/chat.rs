//! Builds the chat on the table screen.

use faracre_lockstep::protocol::ChatMessage;
use faracre_scene::palette::*;
use faracre_scene::seat_badge;
use faracre_session::online::{OnlineTable, TableAction};
use faracre_session::{CHAT_FIELD, words};
use faracre_ui::layout::{Element, column, equal_columns, paragraph, picture, row, scrolling};
use faracre_ui::widgets::{Button, text_field};

/// Only this many of the latest lines are shown.
const MAX_LINES: usize = 30;

pub fn chat<'a>(online: &OnlineTable, draft: &str) -> Element<'a> {
    let entry = |line: &ChatMessage| {
        let mark =
            line.seat.map_or_else(|| picture("icon/eye", 16.0, 0.6, DUNE), |seat| seat_badge(seat, 16.0));
        row()
            .gap(6.0)
            .child(mark)
            .child(paragraph(words::format_chat_line(line), 14.0, CREAM).grow().announced())
    };
    // The newest line is at the top beside the field, where a phone's keyboard covers neither.
    let lines = column()
        .gap(4.0)
        .panel(PLUM)
        .children(online.client.guest.chat().iter().rev().take(MAX_LINES).map(entry));
    let phrases = ["hello", "luck", "played"]
        .map(|phrase| Button::new(t!(format!("phrase-{phrase}")), TableAction::Phrase(phrase)));
    let field = text_field(CHAT_FIELD, draft, t!("chat-hint"), TableAction::Say).rigid();
    column().gap(6.0).child(field).child(
        scrolling(
            "chat",
            column().gap(6.0).child(lines.expand()).child(equal_columns(3).gap(5.0).children(phrases)),
        )
        .grow(),
    )
}
