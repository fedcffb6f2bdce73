//! Every menu, with each kind of device alone.

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::layout::walk;
use super::player::{DESKTOP, Folder, PHONE, Player};
use crate::canvas::Canvas;
use crate::controls::{Command, Key, Menu};
use crate::screens::Screen;
use crate::settings::{Setting, Settings};

/// Presses every direction from every item that has been reached.
fn reach_all(player: &mut Player, mut press: impl FnMut(&mut Player, usize)) -> Vec<Command> {
    let mut reached = Vec::from_iter(player.canvas().focus);
    let (start, mut next) = (player.canvas().focus, 0);
    while let Some(&from) = reached.get(next) {
        for direction in 0..4 {
            player.app.world_mut().resource_mut::<Canvas>().focus = Some(from);
            press(player, direction);
            reached.extend(player.canvas().focus.filter(|focus| !reached.contains(focus)));
        }
        next += 1;
    }
    player.app.world_mut().resource_mut::<Canvas>().focus = start;
    reached
}

fn check_every_menu(size: (u32, u32)) {
    let (mut pad, mut menus) = (None, 0);
    walk(size, |player, name| {
        let pad = *pad.get_or_insert_with(|| player.plug_in());
        let spots = player.canvas().hotspots.clone();
        let items: Vec<_> = spots.iter().filter(|spot| spot.takes_focus).collect();
        // Where people join or a key is being bound, presses mean something else; tests of their own cover those.
        if items.is_empty() || player.canvas().listening != default() {
            return;
        }
        menus += 1;
        // Time stands still meanwhile, or a hosted table would seem to have gone silent.
        let clock = player.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
        player.app.insert_resource(TimeUpdateStrategy::ManualDuration(default()));
        let arrows = [KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowRight];
        let cross = [
            GamepadButton::DPadUp,
            GamepadButton::DPadDown,
            GamepadButton::DPadLeft,
            GamepadButton::DPadRight,
        ];
        let by_keys = reach_all(player, |player, way| player.press(arrows[way]));
        let by_pad = reach_all(player, |player, way| player.push(pad, cross[way]));
        player.app.insert_resource(clock);
        for item in items {
            assert!(
                by_keys.contains(&item.command) && by_pad.contains(&item.command),
                "{name}: {:?} can't be reached",
                item.command
            );
            let on_top = spots.iter().rfind(|spot| spot.area.contains(item.area.center())).unwrap();
            assert!(
                on_top.command == item.command || on_top.command == Menu::Dismiss.into(),
                "{name}: {:?} is covered",
                item.command
            );
        }
    });
    assert!(menus > 40, "{menus}");
}

#[test]
fn keys_pads_and_pointers_reach_every_item_of_every_wide_menu() {
    check_every_menu(DESKTOP);
}

#[test]
fn keys_pads_and_pointers_reach_every_item_of_every_compact_menu() {
    check_every_menu(PHONE);
}

/// From the title through the menus into a game and out again, choosing each thing with `choose`.
fn errands(size: (u32, u32), choose: impl Fn(&mut Player, Command)) {
    let folder = Folder::new();
    let mut player = Player::new(&folder, size);
    let steps: [(Command, Screen); 14] = [
        (Screen::Settings.into(), Screen::Settings),
        (Menu::Change(Setting::Captions, 1).into(), Screen::Settings),
        (Menu::Title.into(), Screen::Title),
        (Screen::Book.into(), Screen::Book),
        (Menu::Title.into(), Screen::Title),
        (Screen::Setup.into(), Screen::Setup),
        (Menu::NextClocks.into(), Screen::Setup),
        (Menu::Start.into(), Screen::Game),
        (Menu::Pause.into(), Screen::Paused),
        (Screen::Saving.into(), Screen::Saving),
        (Menu::Save.into(), Screen::Paused),
        (Menu::Title.into(), Screen::Title),
        (Screen::Library.into(), Screen::Library),
        (Menu::Load(1).into(), Screen::Paused),
    ];
    for (command, screen) in steps {
        choose(&mut player, command);
        assert_eq!(player.screen(), screen, "after {command:?}");
        player.app.world_mut().resource_mut::<crate::bulletin::Bulletin>().text = None;
        player.wait(1);
    }
    assert!(player.app.world().resource::<Settings>().captions);
    assert_eq!(player.app.world().resource::<crate::table::LocalGame>().view().rules().auction_pace, 2);
}

/// Heads for the item as a person would: along the axis on which it is furthest, and the other if that is no use.
fn steer(player: &mut Player, command: Command, mut press: impl FnMut(&mut Player, Key)) {
    let centre = |player: &Player, command| {
        player
            .canvas()
            .hotspots
            .iter()
            .find(|spot| Some(spot.command) == command)
            .map(|spot| spot.area.center())
    };
    if player.screen() == Screen::Game {
        return press(player, Key::Back);
    }
    let mut tried = Vec::new();
    while player.canvas().focus != Some(command) {
        let (focus, way) = (
            player.canvas().focus,
            centre(player, Some(command)).unwrap() - centre(player, player.canvas().focus).unwrap(),
        );
        let keys = Key::PERSONAL.into_iter().take(4).filter(|&key| !tried.contains(&(focus, key)));
        let key =
            keys.max_by_key(|key| key.direction().unwrap().as_vec2().dot(way) as i32).expect("a way there");
        tried.push((focus, key));
        press(player, key);
    }
    press(player, Key::Act);
}

fn strike(player: &mut Player, key: Key) {
    use KeyCode::*;
    let mut codes = Key::PERSONAL.into_iter().zip([ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter]);
    player.press(codes.find(|&(known, _)| known == key).map_or(Escape, |(_, code)| code));
}

pub fn by_keys(player: &mut Player, command: Command) {
    steer(player, command, strike)
}

/// With the arrows, and without pressing it.
pub fn head_for(player: &mut Player, command: Command) {
    steer(player, command, |player, key| {
        if key != Key::Act {
            strike(player, key)
        }
    })
}

pub fn by_pad(player: &mut Player, command: Command) {
    use GamepadButton::*;
    let button = |key| {
        [DPadUp, DPadDown, DPadLeft, DPadRight, South]
            .get(Key::PERSONAL.iter().position(|&known| known == key)?)
            .copied()
    };
    let pad = player.canvas().keymap.latest_pad.unwrap_or_else(|| player.plug_in());
    steer(player, command, |player, key| player.push(pad, button(key).unwrap_or(Start)))
}

#[test]
fn the_keyboard_alone_runs_the_errands() {
    errands(DESKTOP, by_keys);
}

#[test]
fn a_pad_alone_runs_the_errands() {
    errands(DESKTOP, by_pad);
}

#[test]
fn the_mouse_alone_runs_the_errands() {
    errands(DESKTOP, |player, command| player.click(command));
}

#[test]
fn a_finger_alone_runs_the_errands() {
    errands(PHONE, |player, command| player.tap(command));
}

#[test]
fn a_key_that_is_bound_twice_swaps_and_the_binding_outlives_the_game() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, DESKTOP);
    player.click(Screen::Settings);
    player.click(Screen::Keys);
    player.click(Menu::Rebind(Some(0), Key::Act));
    player.press(KeyCode::KeyW);
    player.click(Menu::Rebind(None, Key::Act));
    let pad = player.plug_in();
    player.push(pad, GamepadButton::LeftTrigger);

    let bindings = Player::new(&folder, DESKTOP).canvas().keymap.bindings.clone();
    assert_eq!(
        [KeyCode::KeyW, KeyCode::Enter].map(|code| bindings.zone_of(code)),
        [Some((0, Key::Act)), Some((1, Key::Up))]
    );
    assert_eq!(bindings.on_pad(GamepadButton::LeftTrigger), Some(Key::Act));
}

#[test]
fn todays_planet_has_the_same_mountains_every_time() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, DESKTOP);
    player.click(Screen::Setup);
    player.click(Menu::DailyPlanet);
    let planets = [0, 1].map(|_| {
        player.click(Menu::Start);
        let plots = player.game().plots;
        assert!(player.canvas().announcements.iter().any(|line| line.starts_with("Planet ")));
        [Menu::Pause, Menu::Title, Menu::Open(Screen::Setup)].into_iter().for_each(|menu| player.click(menu));
        plots
    });
    assert_eq!(planets[0], planets[1]);
}
