//! A replay's controls, in the prompt's place.

use bevy::prelude::*;

use super::top_bar::round_button;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Split, around};
use crate::controls::{Key, Wind};
use crate::table::Screening;

pub fn paint(c: &mut Canvas, mut area: Rect, screening: &Screening) {
    let (label, icon) =
        if screening.is_paused { (t!("resume"), "icon/play") } else { (t!("paused"), "icon/pause") };
    let buttons = [
        Button::new(t!("round-before"), Wind::Round(-1)).icon("icon/skip", 2).key(Key::Down),
        Button::new(label, Wind::PlayOrPause).icon(icon, 0).key(Key::Act),
        Button::new(t!("next-round"), Wind::Round(1)).icon("icon/skip", 0).key(Key::Up),
    ];
    buttons.into_iter().for_each(|button| round_button(c, area.cut_left(46.0, 0.0), button));
    round_button(
        c,
        area.cut_left(60.0, 14.0),
        Button::new(format!("{}×", screening.speed()), Wind::NextSpeed),
    );
    c.shortcut(Key::Other, Wind::NextSpeed);
    c.shortcut(Key::Left, Wind::Seconds(-10));
    c.shortcut(Key::Right, Wind::Seconds(10));
    c.announce(t!("replay-keys"));

    area.cut_right(12.0, 0.0);
    let (reel, track) = (&screening.reel, around(area.center(), area.width(), 10.0));
    let share = |tick: faracre_rules::Ticks| tick.0 as f32 / reel.length().0.max(1) as f32;
    let at = |tick| track.left().lerp(track.right(), share(tick));
    c.gauge(track, share(reel.view().tick()), DUSK, GOLD);
    for &start in reel.round_starts().iter().skip(1).take(60) {
        c.panel(around(at(start), 3.0, 10.0), INK).corners(0.0);
    }
    c.panel(around(at(reel.view().tick()), 22.0, 22.0), CREAM).round().border(2.0, INK);
    for (hundredth, band) in area.columns(101, 0.0).into_iter().enumerate() {
        c.hotspot(band, Wind::To(hundredth as u8).into()).is_draggable = true;
    }
}
