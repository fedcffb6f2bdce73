//! Shows a tutorial lesson on a card over the stopped game.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_scene::figures;
use faracre_scene::palette::*;
use faracre_session::tutorial::{LESSONS, Tutorial};
use faracre_session::{Navigation, StartGame};
use faracre_ui::Canvas;
use faracre_ui::layout::{column, line, paragraph, row};
use faracre_ui::motion::ease;
use faracre_ui::widgets::{Button, show_card};

/// The buttons work only after this long, since an earlier press was meant for the game.
const BUTTON_DELAY_SECONDS: f32 = 0.4;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_lesson_card.in_set(FrameSet::PaintMenus).run_if(in_state(Screen::Lesson)));
}

fn paint_lesson_card(
    tutorial: If<Res<Tutorial>>,
    time: Res<Time<Real>>,
    mut age: Local<f32>,
    mut canvas: Canvas,
) {
    let (c, Some(&index)) = (&mut canvas, tutorial.given.last()) else { return };
    let variant = if tutorial.was_missed { "-missed" } else { "" };
    *age = if tutorial.is_changed() { 0.0 } else { *age + time.delta_secs() };
    let (lesson, opacity) = (&LESSONS[index], ease(*age / BUTTON_DELAY_SECONDS));
    let act = c.devices.keymap.key_label(Key::Act, c.devices.device).unwrap_or_default();
    let title = paragraph(t!(format!("lesson-{}-title", lesson.key)), 20.0, GOLD);
    let count = line(
        t!("lesson-count", number = tutorial.given.len().min(LESSONS.len()), of = LESSONS.len()),
        13.0,
        DUNE,
    );
    let head =
        row().child(figures::illustration(lesson.picture, if c.viewport().is_short() { 56.0 } else { 84.0 }));
    let head = head.child(column().grow().gap(0.0).child(title).child(count));
    let text = paragraph(
        t!(format!("lesson-{}{variant}", lesson.key), device = c.devices.device.text_key(), act = act),
        16.0,
        CREAM,
    );

    let (leave, main, back) = match index + 1 == LESSONS.len() {
        true => (t!("to-title"), Button::new(t!("lesson-play"), StartGame::QuickPlay), Navigation::Title),
        false => (t!("lesson-leave"), Button::new(t!("lesson-next"), Navigation::Resume), Navigation::Resume),
    };
    let (first, buttons) =
        (main.action.clone(), [Button::new(leave, Navigation::Title), main.main().with_shortcut(Key::Act)]);
    c.with_shift_and_fade(Vec2::ZERO, opacity, |c| {
        show_card(c, 0.4, 600.0, column().announced().child(head).child(text), buttons)
    });
    if *age < BUTTON_DELAY_SECONDS {
        return c.focus.hotspots.clear();
    }
    c.add_shortcut(Key::Back, back);
    c.set_default_focus(first);
}
