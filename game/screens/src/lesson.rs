//! Shows a tutorial lesson on a card over the stopped game.

use bevy::prelude::*;
use faracre_core::{FrameSet, Key, Screen};
use faracre_scene::figures;
use faracre_scene::palette::*;
use faracre_session::tutorial::{LESSONS, Tutorial};
use faracre_session::{Navigation, StartGame};
use faracre_ui::motion::ease;
use faracre_ui::widgets::{Button, ButtonStyle};
use faracre_ui::{Canvas, SplitRect, rect_centred_on};

/// The buttons appear after this long, since an earlier press was meant for the game.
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
    let (title, text) = (
        t!(format!("lesson-{}-title", lesson.key)),
        t!(format!("lesson-{}{variant}", lesson.key), device = c.devices.device.text_key(), act = act),
    );
    c.dim_background(0.4 * opacity);
    c.announce_to_screen_reader(format!("{title} {text}"));
    c.with_shift_and_fade(vec2(0.0, 16.0 * (1.0 - opacity)), opacity, |c| {
        // The card keeps clear of the prompt above and the street below, which the lessons point to.
        let card = c.wide_or_compact(
            rect_centred_on(vec2(484.0, 320.0), 800.0, 300.0),
            rect_centred_on(vec2(422.0, 178.0), 700.0, 244.0),
        );
        c.panel(card, PLUM).border(3.0, GOLD);
        let (mut space, scale) =
            (card.inflate(c.wide_or_compact(-24.0, -14.0)), c.wide_or_compact(1.25, 0.95));
        let mut side = space.cut_left(132.0 * scale, 20.0);
        let count = t!("lesson-count", number = tutorial.given.len().min(LESSONS.len()), of = LESSONS.len());
        c.text(count, side.cut_bottom(c.row_height(), 0.0).center(), 14.0, DUNE).align_centre();
        figures::paint_illustration(c, lesson.picture, side.center(), scale);
        c.text(
            title,
            space.cut_top(c.wide_or_compact(36.0, 28.0), 4.0).left_middle(),
            c.wide_or_compact(26.0, 20.0),
            GOLD,
        )
        .fit_width(space.width());
        let buttons = space.cut_bottom(c.row_height(), 8.0).split_into_columns(2, c.menu_gap());
        c.paragraph(&text, space, c.wide_or_compact(20.0, 16.0), CREAM, false);
        if *age < BUTTON_DELAY_SECONDS {
            return;
        }
        let (leave, main) = match index + 1 == LESSONS.len() {
            true => (t!("to-title"), Button::new(t!("lesson-play"), StartGame::QuickPlay)),
            false => (t!("lesson-leave"), Button::new(t!("lesson-next"), Navigation::Resume)),
        };
        let first = main.action.clone();
        c.add_shortcut(
            Key::Back,
            if first.is(Navigation::Resume) { Navigation::Resume } else { Navigation::Title },
        );
        c.paint_menu_item(buttons[0], Button::new(leave, Navigation::Title));
        c.paint_menu_item(buttons[1], main.with_style(ButtonStyle::Main).with_shortcut(Key::Act));
        c.set_default_focus(first);
    });
}
