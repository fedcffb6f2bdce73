//! Shows the title screen, where one press starts a first game.

mod more;

use bevy::prelude::*;
use faracre_bots::Difficulty;
use faracre_core::{FrameSet, Key, Screen, Settings};
use faracre_platform::Storage;
use faracre_rules::{Good, SeatCount, Species};
use faracre_scene::figures;
use faracre_scene::figures::FigurePose;
use faracre_scene::palette::*;
use faracre_session::online::{ConnectAction, seat_tokens};
use faracre_session::{Navigation, StartGame, saves, tutorial, usual_plan};
use faracre_ui::layout::{Element, column, drawing, paragraph, row, scrolling};
use faracre_ui::motion::{animation_progress, ease_with_overshoot, sine_wave};
use faracre_ui::widgets::{Button, button_row, heading_and_text, paint_menu_backdrop};
use faracre_ui::{AnyAction, Canvas};

use more::IsMoreOpen;
pub use more::ToggleMore;

pub fn plugin(app: &mut App) {
    app.add_plugins(more::plugin);
    app.init_resource::<OfferedGames>().add_systems(OnEnter(Screen::Title), find_offered_games);
    app.add_systems(
        Update,
        paint
            .in_set(FrameSet::Paint)
            .run_if(in_state(Screen::Title).and_then(resource_equals(IsMoreOpen(false)))),
    );
    app.add_systems(Update, paint_welcome_screen.in_set(FrameSet::Paint).run_if(in_state(Screen::Welcome)));
    app.add_systems(OnExit(Screen::Welcome), |mut settings: ResMut<Settings>| settings.was_welcomed = true);
}

/// Records which games the player can go back to or start with one press.
#[derive(Resource, Default)]
struct OfferedGames {
    has_local: bool,
    has_tutorial: bool,
    online: Option<seat_tokens::KnownTable>,
    /// Holds the level of the game that Play starts, and its difficulty if its rivals share one.
    usual: (&'static str, Option<Difficulty>),
}

fn find_offered_games(mut offered: ResMut<OfferedGames>, storage: Res<Storage>, settings: Res<Settings>) {
    let usual = usual_plan(&settings);
    *offered = OfferedGames {
        has_local: !saves::list_autosaves(&storage).is_empty(),
        has_tutorial: tutorial::is_unfinished(&storage),
        online: seat_tokens::latest_unfinished_table(&storage),
        usual: (
            usual.rules.differences().preset,
            Difficulty::of_all(usual.bots_by_seat().into_iter().flatten()),
        ),
    };
}

fn paint(offered: Res<OfferedGames>, mut canvas: Canvas) {
    let rejoin = offered.online.as_ref().map(|last| {
        let note = if last.hosted.is_hosted() { t!("continue-hosting") } else { t!("continue-visiting") };
        (t!("rejoin"), AnyAction::from(ConnectAction::Rejoin), note)
    });
    let local =
        offered.has_local.then(|| t!("continue-local")).or(offered.has_tutorial.then(|| t!("tutorial")));
    let usual = [
        Some(t!(format!("level-{}", offered.usual.0))),
        offered.usual.1.map(|difficulty| t!(format!("rivals-{difficulty:?}"))),
    ];
    let usual = usual.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let offers = [
        rejoin,
        local.map(|note| (t!("continue"), StartGame::Continue.into(), note)),
        Some((t!("play"), StartGame::QuickPlay.into(), usual)),
        Some((t!("play-with-friends"), ConnectAction::Host.into(), t!("play-with-friends-note"))),
    ];
    let offers: Vec<_> = offers.into_iter().flatten().collect();
    let first = offers[0].1.clone();
    let offer = |(label, action, note): (String, AnyAction, String)| {
        let card = column()
            .centred()
            .gap(0.0)
            .fill(if action == first { GOLD } else { CREAM })
            .padding(8.0, 6.0)
            .menu_item(action, None);
        card.grow_from(140.0)
            .style(|node| node.max_width = px(380))
            .child(paragraph(label, 21.0, INK).centred())
            .child(paragraph(note, 13.0, INK).centred())
    };
    let more = column()
        .centred()
        .gap(0.0)
        .fill(DUSK)
        .padding(8.0, 5.0)
        .menu_item(ToggleMore, None)
        .child(paragraph(t!("more"), 17.0, CREAM).centred())
        .child(paragraph(t!("more-note"), 13.0, CREAM).centred());
    let menu = column()
        .gap(10.0)
        .child(row().wrap().centred().stretch_children().children(offers.into_iter().map(offer)))
        .child(more.centred_up_to(380.0));
    paint_over_scenery(&mut canvas, menu);
    canvas.set_default_focus(first);
}

fn paint_welcome_screen(mut canvas: Canvas) {
    let buttons = [
        Button::new(t!("welcome-no"), Navigation::Title).with_shortcut(Key::Back),
        Button::new(t!("set-up"), Screen::Setup),
        Button::new(t!("play-with-friends"), ConnectAction::Host),
        Button::new(t!("welcome-yes"), StartGame::Tutorial).main(),
    ];
    let card = column()
        .gap(12.0)
        .fill(PLUM)
        .padding(14.0, 12.0)
        .child(heading_and_text(t!("welcome-question"), &t!("welcome-text")));
    paint_over_scenery(&mut canvas, card.child(button_row(buttons)));
    canvas.set_default_focus(StartGame::Tutorial);
}

/// Paints the landscape, with the logo above a menu and the parade beneath it.
fn paint_over_scenery(c: &mut Canvas, menu: Element) {
    paint_menu_backdrop(c);
    let parade = drawing(paint_parade).height((0.17 * c.full_area().height()).clamp(40.0, 110.0).floor());
    let page = column()
        .gap(4.0)
        .child(drawing(paint_logo).min_height(76.0).expand())
        .child(menu.padding(10.0, 10.0).centred_up_to(640.0))
        .child(parade);
    c.show(
        c.full_area(),
        scrolling("title", page.padding(if c.viewport().is_narrow() { 4.0 } else { 0.0 }, 0.0)),
    );
}

fn paint_logo(c: &mut Canvas, area: Rect) {
    const LOGO_SIZE: Vec2 = Vec2::new(580.0, 200.0);
    let (now, scale) = (c.animation_seconds(), (area.size() / LOGO_SIZE).min_element().min(0.9));
    let centre = vec2(area.center().x, area.center().y.min(area.min.y + 240.0) - 10.0);
    let ship = match c.viewport().is_upright() {
        true => (area.height() > 330.0).then(|| vec2(0.28 * area.width(), centre.y + 160.0)),
        false => Some(vec2(0.14 * area.width(), centre.y)),
    };
    ship.into_iter().for_each(|at| {
        figures::paint_ship(c, at + vec2(0.0, 8.0 * sine_wave(now, 0.25)), 0.85 * scale, true)
    });
    let grown = ease_with_overshoot(animation_progress(now, 0.0, 0.8));
    c.picture("title/logo", centre + vec2(0.0, 3.0 * sine_wave(now, 0.3)))
        .raster_scale(scale)
        .stretch_evenly(grown);
    c.text(t!("tagline"), centre + vec2(0.0, 88.0 * scale + 8.0), (12.0 + 8.0 * scale).round(), CREAM)
        .align_centre()
        .fit_width(area.width());
    c.announce_to_screen_reader("Far Acre");
}

/// The eight species lead their mules across the foot of the screen.
fn paint_parade(c: &mut Canvas, area: Rect) {
    let scale = area.height() / 130.0;
    let gap = (250.0 * scale).max((area.width() + 300.0 * scale) / Species::ALL.len() as f32);
    for (index, species) in Species::ALL.into_iter().enumerate() {
        let x = (c.animation_seconds() * 40.0 * scale + gap * index as f32)
            % (gap * Species::ALL.len() as f32)
            - 100.0 * scale;
        let at = vec2(x, area.max.y - 16.0 * scale);
        let figure = FigurePose {
            is_walking: true,
            ..FigurePose::new(SeatCount::MAX.as_slice()[index], at, 0.85 * scale)
        };
        let mule = FigurePose { at: at - vec2(105.0 * scale, 0.0), scale: 0.75 * scale, ..figure };
        figures::paint_led_mule(c, mule, Some(Good::ALL[(index + index / 4) % 4]), figure);
        figures::paint_settler(c, figure, species);
    }
}
