//! Paints the game's notices, which drop in, stack up and fade.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use faracre_rules::Seat;
use faracre_session::presentation::{Notice, NoticeTone};
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::{Canvas, rect, rect_centred_on, text_width};

use crate::badges::PaintBadges;
use crate::context::Scene;
use crate::palette::*;

/// Paints the latest few notices, stacked downwards from `top`.
pub fn paint(c: &mut Canvas, scene: Scene, top: Vec2) {
    paint_filtered_notices(c, scene, top, Vec2::ZERO, |_| true);
}

/// Paints a speech bubble over `area` if the player in this seat has just said something.
pub fn paint_speech_bubble(c: &mut Canvas, scene: Scene, seat: Seat, area: Rect) {
    let Some((posted_at, notice)) = scene
        .presentation
        .notices
        .iter()
        .rfind(|(_, notice)| fits_speech_bubble(notice) && notice.seat == Some(seat))
    else {
        return;
    };
    c.announce_to_screen_reader(&notice.text);
    // The speaker's name is left out, since the bubble is on their card.
    let text = notice
        .text
        .strip_prefix(scene.player_name(seat))
        .unwrap_or(&notice.text)
        .trim_start_matches([':', ' ', '\u{a0}']);
    let width = (text_width(text, 15.0) + 28.0).clamp(64.0, area.width());
    // The bubble covers each row of the card either whole or not at all.
    let is_one_line = text_width(text, 15.0) <= width - 14.0;
    let height = if is_one_line { area.height() / 2.0 } else { area.height() };
    let area = rect(area.min.x, area.min.y, width, height);
    c.with_shift_and_fade(Vec2::ZERO, notice_opacity(scene, *posted_at, notice), |c| {
        c.panel(rect_centred_on(vec2(area.min.x + 34.0, area.min.y + 2.0), 16.0, 16.0), DUNE)
            .corner_radius(2.0)
            .rotate(FRAC_PI_4);
        c.panel(area, DUNE).corner_radius(12.0);
        c.vertically_centred_paragraph(text, area.inflate(-7.0), 15.0, INK, true);
    });
}

/// Returns whether a notice is a player's chat line that is short enough for a speech bubble.
pub fn fits_speech_bubble(notice: &Notice) -> bool {
    notice.tone == NoticeTone::Chat && notice.seat.is_some() && notice.text.chars().count() < 130
}

fn notice_opacity(scene: Scene, posted_at: f32, notice: &Notice) -> f32 {
    let age = scene.presentation.now - posted_at;
    ease(animation_progress(age, 0.0, 0.2))
        * (1.0 - animation_progress(age, notice.display_seconds() - 0.3, 0.3))
}

/// Paints a few notices that pass `filter`, preferring warnings and coaching, and then the newest. Each is at least as
/// large as `min_size`.
pub fn paint_filtered_notices(
    c: &mut Canvas,
    scene: Scene,
    top: Vec2,
    min_size: Vec2,
    filter: impl Fn(&Notice) -> bool,
) {
    let ((size, max_width, margin, max_notices), mut next_y) =
        (c.wide_or_compact((16.0, 680.0, 10.0, 2), (13.0, 300.0, 7.0, 1)), top.y);
    let mut notices: Vec<_> =
        scene.presentation.notices.iter().filter(|(_, notice)| filter(notice)).collect();
    // Warnings and coaching for the player take priority over news about others.
    notices.sort_by_key(|(_, notice)| matches!(notice.tone, NoticeTone::Warning | NoticeTone::Coach));
    notices.iter().for_each(|(_, notice)| c.announce_to_screen_reader(&notice.text));
    for (posted_at, notice) in &notices[notices.len().saturating_sub(max_notices)..] {
        let width = (text_width(&notice.text, size) + 1.0).min(max_width).max(min_size.x - 60.0);
        let height = Canvas::paragraph_height(&notice.text, size, width).max(min_size.y - 2.0 * margin);
        let y = c.tween_number(("notice", &notice.text), next_y, 0.25);
        let area = rect(top.x - width / 2.0 - 30.0, y, width + 60.0, height + 2.0 * margin);
        let (fill, ink, icon) = match notice.tone {
            NoticeTone::Warning => (BERRY, CREAM, "icon/warning"),
            NoticeTone::News => (INK, CREAM, "icon/gavel"),
            NoticeTone::Chat => (DUSK, CREAM, "icon/eye"),
            NoticeTone::Coach => (GOLD, INK, "icon/bulb"),
        };
        // A notice fades while the player points at what is beneath it.
        let opacity = notice_opacity(scene, *posted_at, notice)
            .min(if c.is_hovered(area) && notice.tone != NoticeTone::Warning { 0.45 } else { 1.0 });
        c.with_shift_and_fade(vec2(0.0, -4.0 * (1.0 - opacity)), opacity, |c| {
            c.panel(area, fill).border(2.0, ink);
            let at = vec2(area.min.x + 23.0, area.center().y);
            match notice.seat.filter(|_| notice.tone != NoticeTone::Coach || scene.people.len() > 1) {
                Some(seat) => c.paint_seat_badge(seat, at, size - 3.0),
                None => drop(c.picture(icon, at).tint(ink).raster_scale(size / 16.0)),
            }
            c.vertically_centred_paragraph(
                &notice.text,
                rect(area.min.x + 44.0, y + margin, width, height),
                size,
                ink,
                false,
            );
        });
        next_y += area.height() + 6.0;
    }
}
