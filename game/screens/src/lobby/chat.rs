//! Builds the chat on the table screen.

use faracre_session::CHAT_FIELD;
use faracre_session::online::{OnlineTable, TableAction};
use faracre_ui::layout::{Element, column, equal_columns, scrolling};
use faracre_ui::widgets::{Button, text_field};

use crate::table_talk::{audience_choice, chat_lines};

pub fn chat<'a>(online: &OnlineTable, draft: &str) -> Element<'a> {
    let lines = chat_lines(online);
    let phrases = ["hello", "luck", "played"]
        .map(|phrase| Button::new(t!(format!("phrase-{phrase}")), TableAction::Phrase(phrase)));
    let field = text_field(CHAT_FIELD, draft, t!("chat-hint"), TableAction::Say).rigid();
    column().gap(6.0).child(field).children(audience_choice(online)).child(
        scrolling(
            "chat",
            column().gap(6.0).child(lines.expand()).child(equal_columns(3).gap(5.0).children(phrases)),
        )
        .grow(),
    )
}
