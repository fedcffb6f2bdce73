//! Shows news from outside the game, such as a full disk, over any screen.

use bevy::prelude::*;
use faracre_core::FrameSet;

use crate::action::{Action, Actions};
use crate::draw::Canvas;
use crate::layout::{SplitRect, rect};
use crate::palette::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Toast>().add_systems(Update, paint.in_set(FrameSet::PaintToasts));
}

#[derive(Resource, Default)]
pub struct Toast {
    pub text: Option<String>,
    is_warning: bool,
    seconds_left: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DismissToast;

impl Action for DismissToast {}

impl Toast {
    pub fn show_info(&mut self, text: String) {
        *self = Self { seconds_left: 2.5 + text.len() as f32 / 20.0, text: Some(text), is_warning: false };
    }

    pub fn show_warning(&mut self, text: String) {
        self.show_info(text);
        (self.is_warning, self.seconds_left) = (true, self.seconds_left + 4.0);
    }
}

fn paint(
    mut actions: Actions<DismissToast>,
    mut toast: ResMut<Toast>,
    mut canvas: Canvas,
    time: Res<Time<Real>>,
) {
    // A long first frame mustn't use up the time for reading.
    toast.seconds_left -= time.delta_secs().min(0.25);
    if actions.contains(DismissToast) || toast.seconds_left < 0.0 {
        toast.text = None;
    }
    let (c, Some(text)) = (&mut canvas, &toast.text) else { return };
    // News stays clear of the players' cards, but a warning's cause may need the room.
    let (size, width) =
        c.wide_or_compact((17.0, if toast.is_warning { 820.0 } else { 640.0 }), (14.0, 640.0));
    let height = Canvas::paragraph_height(text, size, width - 72.0).clamp(28.0, 110.0) + 16.0;
    let mut area = rect(c.full_area().center().x - width / 2.0, c.wide_or_compact(84.0, 60.0), width, height);
    let (fill, icon) = if toast.is_warning { (BERRY, "icon/warning") } else { (DUSK, "icon/tick") };
    c.panel(area, fill).border(2.0, CREAM);
    c.add_hotspot(area, DismissToast);
    c.picture(icon, area.cut_left(52.0, 0.0).center());
    area.cut_right(20.0, 0.0);
    c.vertically_centred_paragraph(text, area, size, CREAM, false);
    c.announce_to_screen_reader(text);
}
