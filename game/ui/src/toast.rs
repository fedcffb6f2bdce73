//! Shows news from outside the game, such as a full disk, in a strip of its own beneath any screen.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::FrameSet;

use crate::action::{Action, Actions};
use crate::draw::Canvas;
use crate::geometry::rect_centred_on;
use crate::hotspot::MIN_TARGET_SIZE;
use crate::layout::{paragraph, picture, row};
use crate::palette::*;
use crate::text::paragraph_height;

pub fn plugin(app: &mut App) {
    app.init_resource::<Toast>();
    app.add_systems(Update, (make_room.in_set(FrameSet::ReserveRoom), paint.in_set(FrameSet::PaintToasts)));
}

const MAX_WIDTH: f32 = 760.0;
const TEXT_SIZE: f32 = 14.0;
/// The icons at the two ends and the margins take this much of the width.
const FRAME_WIDTH: f32 = 84.0;

#[derive(Resource, Default)]
pub struct Toast {
    pub text: Option<String>,
    is_warning: bool,
    seconds_left: f32,
    area: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DismissToast;

impl Action for DismissToast {}

impl Toast {
    pub fn show_info(&mut self, text: String) {
        *self = Self { seconds_left: 2.5 + text.len() as f32 / 20.0, text: Some(text), ..default() };
    }

    pub fn show_warning(&mut self, text: String) {
        self.show_info(text);
        (self.is_warning, self.seconds_left) = (true, self.seconds_left + 4.0);
    }
}

/// Takes the toast's strip away from the screen, so that the toast covers nothing.
fn make_room(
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
    let Some(text) = &toast.text else { return };
    let (screen, width) = (canvas.full_area(), (canvas.full_area().width() - 8.0).min(MAX_WIDTH));
    let height = (paragraph_height(text, TEXT_SIZE, width - FRAME_WIDTH) + 10.0)
        .min(0.3 * screen.height())
        .max(MIN_TARGET_SIZE);
    toast.area = rect_centred_on(canvas.reserve_bottom(height + 6.0).center(), width, height);
}

fn paint(toast: Res<Toast>, mut canvas: Canvas) {
    let Some(text) = toast.text.as_ref().filter(|_| !toast.area.is_empty()) else { return };
    let (fill, icon) = if toast.is_warning { (BERRY, "icon/warning") } else { (DUSK, "icon/tick") };
    let strip = row().fill(fill).border(2.0, CREAM).padding(8.0, 4.0).pressable(DismissToast).announced();
    let text = paragraph(text, TEXT_SIZE, CREAM).grow().stretch();
    canvas.show(
        toast.area,
        strip.child(picture(icon, 26.0, 0.9, CREAM)).child(text).child(picture(
            "icon/cross",
            20.0,
            0.6,
            CREAM,
        )),
    );
}
