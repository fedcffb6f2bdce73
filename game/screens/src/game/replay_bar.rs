//! Paints a replay's controls, in the prompt's place.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_scene::palette::*;
use faracre_session::{ReplayControl, ReplayPlayer};
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, SplitRect, rect_centred_on};

use super::round_button;

pub fn paint(c: &mut Canvas, mut area: Rect, replay: &ReplayPlayer) {
    let (label, icon) =
        if replay.is_paused { (t!("resume"), "icon/play") } else { (t!("paused"), "icon/pause") };
    let buttons = [
        Button::new(t!("round-before"), ReplayControl::Round(-1))
            .with_icon("icon/skip", 2)
            .with_shortcut(Key::Down),
        Button::new(label, ReplayControl::PlayOrPause).with_icon(icon, 0).with_shortcut(Key::Act),
        Button::new(t!("next-round"), ReplayControl::Round(1))
            .with_icon("icon/skip", 0)
            .with_shortcut(Key::Up),
    ];
    buttons.into_iter().for_each(|button| round_button::paint(c, area.cut_left(46.0, 0.0), button));
    round_button::paint(
        c,
        area.cut_left(60.0, 14.0),
        Button::new(format!("{}×", replay.speed()), ReplayControl::NextSpeed),
    );
    c.add_shortcut(Key::Other, ReplayControl::NextSpeed);
    c.add_shortcut(Key::Left, ReplayControl::Seconds(-10));
    c.add_shortcut(Key::Right, ReplayControl::Seconds(10));
    c.announce_to_screen_reader(t!("replay-keys"));

    area.cut_right(12.0, 0.0);
    let (index, track) = (&replay.index, rect_centred_on(area.center(), area.width(), 10.0));
    let share = |tick: faracre_rules::Ticks| tick.0 as f32 / index.length().0.max(1) as f32;
    let at = |tick| track.left_middle().lerp(track.right_middle(), share(tick));
    c.paint_progress_bar(track, share(index.view().tick()), DUSK, GOLD);
    for &start in index.round_starts().iter().skip(1).take(60) {
        c.panel(rect_centred_on(at(start), 3.0, 10.0), INK).corner_radius(0.0);
    }
    c.panel(rect_centred_on(at(index.view().tick()), 22.0, 22.0), CREAM).fully_rounded().border(2.0, INK);
    for (hundredth, band) in area.split_into_columns(101, 0.0).into_iter().enumerate() {
        c.add_hotspot(band, ReplayControl::To(hundredth as u8)).is_draggable = true;
    }
}
