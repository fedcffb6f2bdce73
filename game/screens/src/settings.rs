//! Shows the settings page.

use std::fmt::Debug;

use Setting::*;
use bevy::prelude::*;
use faracre_core::text::Language;
use faracre_core::{FrameSet, Screen, Settings};
use faracre_platform::{Backend, Platform};
use faracre_scene::palette::*;
use faracre_session::{Navigation, Session};
use faracre_ui::layout::{Element, SplitRect, column, drawing, grid, paragraph, rect_centred_on, row};
use faracre_ui::widgets::{Button, Page, options, title_and_detail};
use faracre_ui::{Action, Actions, Canvas, SystemAction};

const LISTED_SETTINGS: [Setting; 11] = {
    [
        Music,
        Effects,
        Coach,
        FastBots,
        LargeText,
        HighContrast,
        ReducedMotion,
        Captions,
        TapToWalk,
        ClocksOff,
        StopAtEveryScreen,
    ]
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, handle_actions.in_set(FrameSet::HandleActions));
    app.add_systems(Update, paint.in_set(FrameSet::Paint).run_if(in_state(Screen::Settings)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Music,
    Effects,
    Captions,
    Coach,
    LargeText,
    HighContrast,
    ReducedMotion,
    TapToWalk,
    FastBots,
    ClocksOff,
    StopAtEveryScreen,
}

/// Moves a setting to its next value (1) or the one before (-1).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChangeSetting(pub Setting, pub i8);

impl Action for ChangeSetting {}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChooseLanguage(pub Language);

impl Action for ChooseLanguage {}

/// Returns the flag behind an on-or-off setting, or `None` for a setting that has more than two values.
fn on_off_flag(settings: &mut Settings, setting: Setting) -> Option<&mut bool> {
    Some(match setting {
        Setting::Music | Setting::Effects => return None,
        Setting::Captions => &mut settings.captions,
        Setting::Coach => &mut settings.coach,
        Setting::LargeText => &mut settings.large_text,
        Setting::HighContrast => &mut settings.high_contrast,
        Setting::ReducedMotion => &mut settings.reduced_motion,
        Setting::TapToWalk => &mut settings.tap_to_walk,
        Setting::FastBots => &mut settings.fast_bots,
        Setting::ClocksOff => &mut settings.clocks_off,
        Setting::StopAtEveryScreen => &mut settings.stop_at_every_screen,
    })
}

fn handle_actions(
    mut actions: Actions<ChangeSetting>,
    mut languages: Actions<ChooseLanguage>,
    mut settings: ResMut<Settings>,
) {
    languages.read().for_each(|ChooseLanguage(language)| settings.language = language);
    for ChangeSetting(setting, step) in actions.read() {
        let stepped = |volume: u8| volume.saturating_add_signed(step).min(Settings::MAX_VOLUME);
        match setting {
            Setting::Music => settings.music = stepped(settings.music),
            Setting::Effects => settings.effects = stepped(settings.effects),
            _ => on_off_flag(&mut settings, setting).into_iter().for_each(|is_on| *is_on ^= true),
        }
    }
}

fn paint(settings: Res<Settings>, session: Session, mut canvas: Canvas) {
    let language = |language: Language| {
        (language.own_name().into(), ChooseLanguage(language), language == settings.language)
    };
    let languages = options(t!("setting-Language"), Language::ALL.map(language))
        .child(paragraph(t!("setting-Language-about"), 12.0, DUNE).padding(4.0, 2.0));
    let mut settings = settings.clone();
    let rows =
        grid(300.0).gap(6.0).children(LISTED_SETTINGS.map(|setting| setting_row(setting, &mut settings)));
    let full_screen =
        Platform::can_fill_screen().then(|| Button::new(t!("full-screen"), SystemAction::ToggleFullScreen));
    Page::new(t!("settings"), Navigation::back_to_title_or_pause(&session))
        .buttons([Button::new(t!("keys"), Screen::Keys)].into_iter().chain(full_screen))
        .show_scrolling(&mut canvas, "settings", column().child(languages).child(rows));
    canvas.set_default_focus(ChooseLanguage(settings.language));
}

fn setting_row<'a>(setting: Setting, settings: &mut Settings) -> Element<'a> {
    let (name, change) = (t!(format!("setting-{setting:?}")), |step| ChangeSetting(setting, step));
    let control = match on_off_flag(settings, setting).copied() {
        Some(is_on) => {
            let switch = Button::new(if is_on { t!("on") } else { t!("off") }, change(1)).highlight_if(is_on);
            Element::from(switch.spoken_as(name.clone())).width(72.0)
        }
        None => {
            let volume = if setting == Setting::Music { settings.music } else { settings.effects };
            let step = |label: String, icon, step| {
                Button::new(format!("{name} {volume}. {label}"), change(step)).with_icon(icon, 0)
            };
            let bars = drawing(move |c, area| {
                for (step, bar) in
                    area.split_into_columns(Settings::MAX_VOLUME.into(), 2.0).into_iter().enumerate()
                {
                    let bar = rect_centred_on(bar.center(), bar.width(), 8.0 + 2.0 * step as f32);
                    c.panel(bar, if step < volume.into() { GOLD } else { INK }).corner_radius(2.0);
                }
            });
            row()
                .rigid()
                .gap(4.0)
                .child(step(t!("less"), "icon/minus", -1))
                .child(bars.size(58.0, 30.0))
                .child(step(t!("more"), "icon/plus", 1))
        }
    };
    row()
        .fill(PLUM)
        .padding(10.0, 7.0)
        .child(title_and_detail(name, t!(format!("setting-{setting:?}-about")), CREAM, DUNE))
        .child(control)
}
