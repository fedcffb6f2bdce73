//! Builds a replay's controls, for the prompt's place.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::Ticks;
use faracre_scene::palette::*;
use faracre_session::{ReplayControl, ReplayPlayer};
use faracre_ui::layout::{Element, SplitRect, drawing, rect_centred_on, row};
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, MIN_TARGET_SIZE};

pub fn replay_controls(replay: &ReplayPlayer) -> Element<'_> {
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
        Button::new(format!("{}×", replay.speed()), ReplayControl::NextSpeed),
    ];
    let buttons =
        buttons.map(|button| Element::from(button.without_focus()).padding(0.0, 0.0).width(MIN_TARGET_SIZE));
    row().gap(3.0).children(buttons).child(drawing(|c, area| paint_track(c, area, replay)).grow().stretch())
}

fn paint_track(c: &mut Canvas, area: Rect, replay: &ReplayPlayer) {
    c.add_shortcut(Key::Other, ReplayControl::NextSpeed);
    c.add_shortcut(Key::Left, ReplayControl::Seconds(-10));
    c.add_shortcut(Key::Right, ReplayControl::Seconds(10));
    c.announce_to_screen_reader(t!("replay-keys"));
    let area = rect_centred_on(area.center(), (area.width() - 22.0).max(1.0), area.height());
    let (index, track) = (&replay.index, rect_centred_on(area.center(), area.width(), 10.0));
    let share = |tick: Ticks| tick.0 as f32 / index.length().0.max(1) as f32;
    let at = |tick| track.left_middle().lerp(track.right_middle(), share(tick));
    c.paint_progress_bar(track, share(index.view().tick()), DUSK, GOLD);
    for &start in index.round_starts().iter().skip(1).take(60) {
        c.panel(rect_centred_on(at(start), 2.0, 10.0), INK).corner_radius(0.0);
    }
    c.panel(rect_centred_on(at(index.view().tick()), 20.0, 20.0), CREAM).fully_rounded().border(2.0, INK);
    for (hundredth, band) in area.split_into_columns(101, 0.0).into_iter().enumerate() {
        c.add_hotspot(band, ReplayControl::To(hundredth as u8)).make_draggable();
    }
}
