//! Asks for a title, and saves the game under it.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_platform::Storage;
use faracre_record::SaveInfo;
use faracre_session::words::describe_cause;
use faracre_session::{LocalGame, Navigation, saves};
use faracre_ui::layout::column;
use faracre_ui::widgets::{Button, heading_and_text, show_card, text_field};
use faracre_ui::{Action, Actions, Canvas, Field, FieldKind, Fields, TextAction, Toast};

pub const SAVE_TITLE_FIELD: Field = Field::new("savetitle", SaveInfo::MAX_TITLE_CHARS, FieldKind::Line);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, save_under_typed_title.in_set(FrameSet::HandleActions));
    app.add_systems(Update, paint_save_dialog.in_set(FrameSet::PaintMenus).run_if(in_state(Screen::Saving)));
}

/// Saves the local game under the title that has been typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SaveGame;

impl Action for SaveGame {}

fn save_under_typed_title(
    mut actions: Actions<SaveGame>,
    mut fields: ResMut<Fields>,
    mut toast: ResMut<Toast>,
    mut next: ResMut<NextState<Screen>>,
    game: Option<Res<LocalGame>>,
    storage: Res<Storage>,
) {
    let (true, Some(game)) = (actions.contains(SaveGame), game) else { return };
    let typed = fields.text(SAVE_TITLE_FIELD).trim();
    let title = if typed.is_empty() { t!("save-untitled") } else { typed.into() };
    match saves::write_named_save(&storage, &game.to_save_bytes(&title)) {
        Err(cause) => toast.show_warning(t!("not-saved", cause = describe_cause(&cause))),
        Ok(()) => {
            toast.show_info(t!("saved", title = title));
            fields.set_text(SAVE_TITLE_FIELD, "");
            next.set(Screen::Paused);
        }
    }
}

fn paint_save_dialog(fields: Res<Fields>, mut canvas: Canvas) {
    let c = &mut canvas;
    let field = text_field(SAVE_TITLE_FIELD, fields.text(SAVE_TITLE_FIELD), t!("save-untitled"), SaveGame);
    let buttons = [
        Button::new(t!("back"), Navigation::Pause).with_shortcut(Key::Back),
        Button::new(t!("save"), SaveGame).main(),
    ];
    show_card(c, 0.9, 520.0, column().child(heading_and_text(t!("save-as"), "")).child(field), buttons);
    c.set_default_focus(TextAction::Field(SAVE_TITLE_FIELD));
}
