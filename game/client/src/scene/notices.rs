//! Notices drop in, stack, and fade.

use bevy::prelude::*;

use super::Scene;
use crate::canvas::motion::{ease, progress};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, rect, text_width};
use crate::table::show::Tone;

const SIZE: f32 = 16.0;
const WIDEST: f32 = 680.0;

/// The latest few, hanging from `top`.
pub fn paint(c: &mut Canvas, scene: Scene, top: Vec2) {
    let notices = &scene.show.notices;
    let mut below = top.y;
    for (born, notice) in &notices[notices.len().saturating_sub(2)..] {
        let age = scene.show.now - born;
        let shown = ease(progress(age, 0.0, 0.2)) * (1.0 - progress(age, notice.lifetime() - 0.3, 0.3));
        let width = (text_width(&notice.text, SIZE) + 1.0).min(WIDEST);
        let height = Canvas::paragraph_height(&notice.text, SIZE, width);
        let y = c.glide_number(("notice", &notice.text), below, 0.25);
        let area = rect(top.x - width / 2.0 - 32.0, y, width + 64.0, height + 20.0);
        c.group(vec2(0.0, -10.0 * (1.0 - shown)), shown, |c| {
            c.panel(
                area,
                match notice.tone {
                    Tone::Warning => BERRY,
                    Tone::News => INK,
                    Tone::Chat => DUSK,
                },
            )
            .border(2.0, CREAM);
            let icon = vec2(area.min.x + 24.0, area.center().y);
            match notice.seat {
                Some(seat) => c.badge(seat, icon, 13.0),
                None if notice.tone == Tone::Chat => drop(c.art("icon/eye", icon)),
                None => drop(
                    c.art(if notice.tone == Tone::Warning { "icon/warning" } else { "icon/gavel" }, icon),
                ),
            }
            c.paragraph(&notice.text, rect(area.min.x + 46.0, y + 10.0, width, height), SIZE, CREAM, false);
        });
        below += area.height() + 6.0;
    }
}
