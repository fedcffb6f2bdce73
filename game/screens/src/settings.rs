//! Shows the settings page.

use bevy::prelude::*;
use faracre_core::text::Language;
use faracre_core::{FrameSet, Screen, Settings};
use faracre_platform::{Backend, Platform};
use faracre_scene::palette::*;
use faracre_session::{Navigation, Session};
use faracre_ui::widgets::{Button, paint_page_frame};
use faracre_ui::{Action, Actions, Canvas, SplitRect, SystemAction, rect_centred_on};

const SETTINGS_BY_COLUMN: [[Setting; 5]; 2] = {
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
fn on_off_flag(settings: &mut Settings, setting: Setting) -> Option<&mut bool> {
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
            _ => on_off_flag(&mut settings, setting).into_iter().for_each(|is_on| *is_on ^= true),
        }
    }
}

fn paint(settings: Res<Settings>, session: Session, mut canvas: Canvas) {
    let c = &mut canvas;
    let (mut head, body) = paint_page_frame(c, t!("settings"), Navigation::back_to_title_or_pause(&session));
    let (gap, width) = (c.menu_gap(), c.wide_or_compact(260.0, 190.0));
    if Platform::can_fill_screen() {
        c.paint_menu_item(
            head.cut_right(width, gap),
            Button::new(t!("full-screen"), SystemAction::ToggleFullScreen),
        );
    }
    c.paint_menu_item(head.cut_right(width, gap), Button::new(t!("keys"), Screen::Keys));
    for (column, area) in SETTINGS_BY_COLUMN.into_iter().zip(body.split_into_columns(2, gap)) {
        for (setting, area) in column.into_iter().zip(area.split_into_rows(5, c.wide_or_compact(16.0, 5.0))) {
            paint_setting_row(c, area, setting, &mut settings.clone());
        }
    }
    c.set_default_focus(ChangeSetting(Setting::Language, 1));
}

fn paint_setting_row(c: &mut Canvas, area: Rect, setting: Setting, settings: &mut Settings) {
    c.panel(area, PLUM);
    let mut space = Rect::from_center_size(
        area.center(),
        area.size() - c.wide_or_compact(vec2(36.0, 34.0), vec2(16.0, 4.0)),
    );
    let width = if matches!(setting, Setting::Music | Setting::Effects) {
        c.wide_or_compact(280.0, 210.0)
    } else {
        c.wide_or_compact(170.0, 104.0)
    };
    let mut control =
        rect_centred_on(space.cut_right(width, 10.0).center() - vec2(0.0, 2.0), width, c.row_height());
    let (name, change) = (t!(format!("setting-{setting:?}")), |step| ChangeSetting(setting, step));
    c.text(
        &name,
        space.cut_top(c.wide_or_compact(30.0, 22.0), 0.0).left_middle(),
        c.wide_or_compact(22.0, 15.0),
        CREAM,
    )
    .fit_width(space.width());
    c.paragraph(&t!(format!("setting-{setting:?}-about")), space, c.wide_or_compact(16.0, 12.0), DUNE, false);
    if matches!(c.focus.focused_action(), Some(ChangeSetting(focused, _)) if focused == setting) {
        c.announce_to_screen_reader(name);
    }
    match (setting, on_off_flag(settings, setting).copied()) {
        // A small screen always uses large text, so there is nothing to switch.
        (Setting::LargeText, Some(false)) if c.is_compact() => {
            _ = c.text(t!("on"), control.center(), 16.0, DUNE).align_centre()
        }
        (_, Some(is_on)) => c.paint_menu_item(
            control,
            Button::new(if is_on { t!("on") } else { t!("off") }, change(1)).highlight_if(is_on),
        ),
        (Setting::Language, _) => c.paint_menu_item(control, Button::new(t!("language"), change(1))),
        _ => {
            let volume = if setting == Setting::Music { settings.music } else { settings.effects };
            c.paint_menu_item(control.cut_left(c.row_height(), 10.0), Button::new("−".into(), change(-1)));
            c.paint_menu_item(control.cut_right(c.row_height(), 10.0), Button::new("+".into(), change(1)));
            for (step, bar) in
                control.split_into_columns(Settings::MAX_VOLUME.into(), 3.0).into_iter().enumerate()
            {
                let bar = rect_centred_on(bar.center(), bar.width(), 10.0 + 2.4 * step as f32);
                c.panel(bar, if step < volume.into() { GOLD } else { INK }).corner_radius(3.0);
            }
        }
    }
}
