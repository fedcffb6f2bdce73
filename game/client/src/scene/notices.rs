//! Notices drop in, stack, and fade.

use bevy::prelude::*;

use super::Scene;
use crate::canvas::motion::{ease, progress};
use crate::canvas::palette::*;
use crate::canvas::{Canvas, rect, text_width};
use crate::table::show::Tone;

/// The latest few, hanging from `top`.
pub fn paint(c: &mut Canvas, scene: Scene, top: Vec2) {
    let ((size, widest, margin, most), mut below) =
        (c.pick((16.0, 680.0, 10.0, 2), (13.0, 300.0, 7.0, 1)), top.y);
    let mut notices: Vec<_> = scene.show.notices.iter().collect();
    // What is said to the player comes before what is said about others.
    notices.sort_by_key(|(_, notice)| matches!(notice.tone, Tone::Warning | Tone::Coach));
    notices.iter().for_each(|(_, notice)| c.announce(&notice.text));
    for (born, notice) in &notices[notices.len().saturating_sub(most)..] {
        let age = scene.show.now - born;
        let shown = ease(progress(age, 0.0, 0.2)) * (1.0 - progress(age, notice.lifetime() - 0.3, 0.3));
        let width = (text_width(&notice.text, size) + 1.0).min(widest);
        let height = Canvas::paragraph_height(&notice.text, size, width);
        let y = c.glide_number(("notice", &notice.text), below, 0.25);
        let area = rect(top.x - width / 2.0 - 30.0, y, width + 60.0, height + 2.0 * margin);
        let (fill, ink, icon) = match notice.tone {
            Tone::Warning => (BERRY, CREAM, "icon/warning"),
            Tone::News => (INK, CREAM, "icon/gavel"),
            Tone::Chat => (DUSK, CREAM, "icon/eye"),
            Tone::Coach => (GOLD, INK, "icon/bulb"),
        };
        c.group(vec2(0.0, -10.0 * (1.0 - shown)), shown, |c| {
            c.panel(area, fill).border(2.0, ink);
            let at = vec2(area.min.x + 23.0, area.center().y);
            match notice.seat.filter(|_| notice.tone != Tone::Coach || scene.people.len() > 1) {
                Some(seat) => c.badge(seat, at, size - 3.0),
                None => drop(c.art(icon, at).tint(ink).scale(size / 16.0)),
            }
            c.paragraph(&notice.text, rect(area.min.x + 44.0, y + margin, width, height), size, ink, false);
        });
        below += area.height() + 6.0;
    }
}
