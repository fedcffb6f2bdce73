//! Paints the chat on the table screen.

use bevy::prelude::*;
use faracre_scene::PaintBadges;
use faracre_scene::palette::*;
use faracre_session::online::{OnlineTable, TableAction};
use faracre_session::{CHAT_FIELD, words};
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, SplitRect, rect};

pub fn paint(c: &mut Canvas, mut area: Rect, online: &OnlineTable, draft: &str) {
    // A phone's keyboard covers the foot of its screen.
    let field = if c.is_compact() { area.cut_top(46.0, 8.0) } else { area.cut_bottom(46.0, 10.0) };
    let phrases = area.cut_bottom(c.wide_or_compact(32.0, 44.0), 8.0).split_into_columns(3, 6.0);
    for (phrase, area) in ["hello", "luck", "played"].into_iter().zip(phrases) {
        c.paint_menu_item(area, Button::new(t!(format!("phrase-{phrase}")), TableAction::Phrase(phrase)));
    }
    c.panel(area, PLUM);
    let (mut bottom, width) = (area.max.y - 8.0, area.width() - 50.0);
    for line in online.client.guest.chat().iter().rev() {
        let text = words::format_chat_line(line);
        let height = Canvas::paragraph_height(&text, 15.0, width);
        bottom -= height + 2.0;
        if bottom < area.min.y + 4.0 {
            break;
        }
        let mark = vec2(area.min.x + 20.0, bottom + 10.0);
        match line.seat {
            Some(seat) => c.paint_seat_badge(seat, mark, 8.0),
            None => drop(c.picture("icon/eye", mark).raster_scale(0.65)),
        }
        c.paragraph(&text, rect(area.min.x + 36.0, bottom, width, height), 15.0, CREAM, false);
        c.announce_to_screen_reader(text);
    }
    c.paint_text_field(field, CHAT_FIELD, draft, t!("chat-hint"), TableAction::Say);
}
