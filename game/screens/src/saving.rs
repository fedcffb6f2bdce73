//! Asks for a title, and saves the game under it.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_platform::Storage;
use faracre_record::SaveInfo;
use faracre_scene::palette::*;
use faracre_session::{LocalGame, Navigation, saves};
use faracre_ui::widgets::{Button, ButtonStyle};
use faracre_ui::{
    Action, Actions, Canvas, Field, FieldKind, Fields, SplitRect, TextAction, Toast, rect_centred_on,
};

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
        Err(cause) => toast.show_warning(t!("not-saved", cause = cause.to_string())),
        Ok(()) => {
            toast.show_info(t!("saved", title = title));
            fields.set_text(SAVE_TITLE_FIELD, "");
            next.set(Screen::Paused);
        }
    }
}

fn paint_save_dialog(fields: Res<Fields>, mut canvas: Canvas) {
    let c = &mut canvas;
    c.dim_background(0.9);
    // On a phone the card sits high, above the keyboard.
    let card = rect_centred_on(vec2(c.full_area().center().x, c.wide_or_compact(340.0, 130.0)), 620.0, 240.0);
    c.panel(card, PLUM);
    let rows = card.inflate(-24.0).split_into_rows(3, 14.0);
    c.text(t!("save-as"), rows[0].center(), 28.0, CREAM).align_centre().fit_width(rows[0].width());
    c.paint_text_field(
        rows[1],
        SAVE_TITLE_FIELD,
        fields.text(SAVE_TITLE_FIELD),
        t!("save-untitled"),
        SaveGame,
    );
    let buttons = rows[2].split_into_columns(2, 20.0);
    c.paint_menu_item(buttons[0], Button::new(t!("back"), Navigation::Pause).with_shortcut(Key::Back));
    c.paint_menu_item(buttons[1], Button::new(t!("save"), SaveGame).with_style(ButtonStyle::Main));
    c.set_default_focus(TextAction::Field(SAVE_TITLE_FIELD));
}
