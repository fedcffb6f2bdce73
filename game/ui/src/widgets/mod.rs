//! Provides the pieces that every screen is made of.

mod basics;
mod buttons;
mod fields;
mod groups;
mod pages;
mod tooltip;

use bevy::prelude::*;
use faracre_core::FrameSet;

pub use basics::key_cap_width;
pub use buttons::{Button, ButtonStyle};
pub use fields::text_field;
pub use groups::{
    button_row, choice_card, error_box, error_or_advice, options, pill, progress_bar, section,
    title_and_detail,
};
pub use pages::{Page, heading_and_text, paint_dialog, paint_menu_backdrop, show_card};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (tooltip::paint_tooltip, buttons::paint_tab_stop_ring).chain().in_set(FrameSet::PaintKeypad),
    );
}
