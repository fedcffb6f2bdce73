//! Provides the pieces that every screen is made of. Most are methods of the canvas.

mod basics;
mod buttons;
mod fields;
mod pages;

pub use basics::key_cap_width;
pub use buttons::{Button, ButtonStyle};
pub use pages::{paint_choice_button, paint_dialog, paint_menu_backdrop, paint_page_frame};
