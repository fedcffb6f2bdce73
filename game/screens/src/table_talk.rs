//! Shows an online table's chat and its spectators, for the table screen and for the game.

use faracre_lockstep::protocol::{ChatMessage, Roster};
use faracre_scene::palette::*;
use faracre_scene::seat_badge;
use faracre_session::online::{OnlineTable, TableAction};
use faracre_session::{name_field, words};
use faracre_ui::layout::{Element, column, paragraph, picture, row};
use faracre_ui::widgets::{Button, button_row, text_field};
use faracre_ui::{Fields, FocusAction};

/// Lists the latest lines. The newest is at the top, where a phone's keyboard doesn't cover it.
pub fn chat_lines<'a>(online: &OnlineTable) -> Element<'a> {
    let entry = |line: &ChatMessage| {
        let mark =
            line.seat.map_or_else(|| picture("icon/eye", 16.0, 0.6, DUNE), |seat| seat_badge(seat, 16.0));
        row()
            .gap(6.0)
            .child(mark)
            .child(paragraph(words::format_chat_line(line), 14.0, CREAM).grow().announced())
    };
    column().gap(4.0).panel(PLUM).children(online.client.guest.chat().iter().rev().map(entry))
}

/// Lets a player who has a team choose who reads what they type.
pub fn audience_choice<'a>(online: &OnlineTable) -> Option<Element<'a>> {
    let button = |(label, is_for_team): (String, bool)| {
        Button::new(label, TableAction::ChatToTeam(is_for_team))
            .highlight_if(is_for_team == online.is_chatting_to_team)
    };
    online.has_teammates().then(|| {
        button_row([(t!("chat-to-all"), false), (t!("chat-to-team"), true)].map(button)).gap(6.0).rigid()
    })
}

/// Returns the field in which a spectator names themselves, if this machine is one.
pub fn spectator_name_field<'a>(roster: &Roster, fields: &Fields) -> Option<Element<'a>> {
    let (you, field) = (roster.spectators().find(|member| member.id == roster.you)?, name_field(0));
    Some(text_field(
        field,
        fields.text(field),
        t!("name-hint", name = you.name.as_str()),
        FocusAction::FocusMoved,
    ))
}
