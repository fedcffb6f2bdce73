//! Shows the settings page.

use bevy::prelude::*;
use faracre_core::text::Language;
use faracre_core::{FrameSet, Screen, Settings};
use faracre_platform::{Backend, Platform};
use faracre_scene::palette::*;
use faracre_session::{Navigation, Session};
use faracre_ui::widgets::{Button, page};
use faracre_ui::{Action, Actions, Canvas, Split, SystemAction, around};

const COLUMNS: [[Setting; 5]; 2] = {
    use Setting::*;
    [
        [Language, Music, Effects, Coach, FastBots],
        [LargeText, HighContrast, ReducedMotion, Captions, TapToWalk],
    ]
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, handle_actions.in_set(FrameSet::HandleActions));
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Settings)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    Music,
    Effects,
    Captions,
    Coach,
    LargeText,
    HighContrast,
    ReducedMotion,
    TapToWalk,
    FastBots,
}

/// Moves a setting to its next value (1) or the one before (-1).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChangeSetting(pub Setting, pub i8);

impl Action for ChangeSetting {}

/// Returns the flag behind an on-or-off setting, or `None` for a setting that has more than two values.
fn flag_of(settings: &mut Settings, setting: Setting) -> Option<&mut bool> {
    Some(match setting {
        Setting::Language | Setting::Music | Setting::Effects => return None,
        Setting::Captions => &mut settings.captions,
        Setting::Coach => &mut settings.coach,
        Setting::LargeText => &mut settings.large_text,
        Setting::HighContrast => &mut settings.high_contrast,
        Setting::ReducedMotion => &mut settings.reduced_motion,
        Setting::TapToWalk => &mut settings.tap_to_walk,
        Setting::FastBots => &mut settings.fast_bots,
    })
}

fn handle_actions(mut actions: Actions<ChangeSetting>, mut settings: ResMut<Settings>) {
    for ChangeSetting(setting, step) in actions.read() {
        let stepped = |volume: u8| volume.saturating_add_signed(step).min(Settings::MAX_VOLUME);
        match setting {
            Setting::Language => {
                settings.language = Language::ALL[(settings.language as usize + 1) % Language::ALL.len()]
            }
            Setting::Music => settings.music = stepped(settings.music),
            Setting::Effects => settings.effects = stepped(settings.effects),
            _ => flag_of(&mut settings, setting).into_iter().for_each(|is_on| *is_on ^= true),
        }
    }
}

fn paint(settings: Res<Settings>, session: Session, mut canvas: Canvas) {
    let c = &mut canvas;
    let (mut head, body) = page(c, t!("settings"), Navigation::back(&session));
    let (gap, width) = (c.gap(), c.by_layout(260.0, 190.0));
    if Platform::can_fill_screen() {
        c.menu_item(
            head.cut_right(width, gap),
            Button::new(t!("full-screen"), SystemAction::ToggleFullScreen),
        );
    }
    c.menu_item(head.cut_right(width, gap), Button::new(t!("keys"), Screen::Keys));
    for (column, area) in COLUMNS.into_iter().zip(body.columns(2, gap)) {
        for (setting, area) in column.into_iter().zip(area.rows(5, c.by_layout(16.0, 5.0))) {
            paint_setting_row(c, area, setting, &mut settings.clone());
        }
    }
    c.focus_first_on(ChangeSetting(Setting::Language, 1));
}

fn paint_setting_row(c: &mut Canvas, area: Rect, setting: Setting, settings: &mut Settings) {
    c.panel(area, PLUM);
    let mut space =
        Rect::from_center_size(area.center(), area.size() - c.by_layout(vec2(36.0, 34.0), vec2(16.0, 4.0)));
    let width = if matches!(setting, Setting::Music | Setting::Effects) {
        c.by_layout(280.0, 210.0)
    } else {
        c.by_layout(170.0, 104.0)
    };
    let mut control = around(space.cut_right(width, 10.0).center() - vec2(0.0, 2.0), width, c.row());
    let (name, change) = (t!(format!("setting-{setting:?}")), |step| ChangeSetting(setting, step));
    c.text(&name, space.cut_top(c.by_layout(30.0, 22.0), 0.0).left(), c.by_layout(22.0, 15.0), CREAM)
        .fit(space.width());
    c.paragraph(&t!(format!("setting-{setting:?}-about")), space, c.by_layout(16.0, 12.0), DUNE, false);
    if matches!(c.focus.get(), Some(ChangeSetting(focused, _)) if focused == setting) {
        c.announce(name);
    }
    match (setting, flag_of(settings, setting).copied()) {
        // A small screen always uses large text, so there is nothing to switch.
        (Setting::LargeText, Some(false)) if c.is_compact() => {
            _ = c.text(t!("on"), control.center(), 16.0, DUNE).centre()
        }
        (_, Some(is_on)) => c.menu_item(
            control,
            Button::new(if is_on { t!("on") } else { t!("off") }, change(1)).chosen(is_on),
        ),
        (Setting::Language, _) => c.menu_item(control, Button::new(t!("language"), change(1))),
        _ => {
            let volume = if setting == Setting::Music { settings.music } else { settings.effects };
            c.menu_item(control.cut_left(c.row(), 10.0), Button::new("−".into(), change(-1)));
            c.menu_item(control.cut_right(c.row(), 10.0), Button::new("+".into(), change(1)));
            for (step, bar) in control.columns(Settings::MAX_VOLUME.into(), 3.0).into_iter().enumerate() {
                let bar = around(bar.center(), bar.width(), 10.0 + 2.4 * step as f32);
                c.panel(bar, if step < volume.into() { GOLD } else { INK }).corners(3.0);
            }
        }
    }
}
