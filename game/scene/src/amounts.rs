//! Words the amounts that several cards show.

use faracre_rules::{Money, Seat};
use faracre_session::words;
use faracre_ui::{Canvas, MIN_TEXT_SIZE, text_width};

use crate::context::Scene;

/// Returns a player's cash as it counts towards its true value.
pub fn animated_cash(c: &mut Canvas, scene: Scene, seat: Seat) -> String {
    let cash = c.tween_number(("cash", seat.index()), scene.view.player(seat).cash.0 as f32, 0.3).round();
    words::format_money(Money(cash as i64))
}

/// Says "3 spare" or "2 short" if that fits this width, and otherwise gives the number with its sign.
pub fn spare_text_within(spare: i32, width: f32) -> String {
    let text = words::describe_surplus_or_shortage(spare);
    if text_width(&text, MIN_TEXT_SIZE) <= width { text } else { words::format_with_sign(spare) }
}
