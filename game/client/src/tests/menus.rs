//! Tests every menu with each kind of device alone.

use super::player::UPRIGHT_PHONE_SIZE;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use faracre_core::{Key, Screen, Settings};
use faracre_screens::ToggleMore;
use faracre_screens::{ChangeSetting, KeyBindingAction, LibraryAction, SaveGame, Setting, SetupAction};
use faracre_session::{LocalGame, Navigation};
use faracre_ui::{AnyAction, Focus, Hotspot, Toast};

use super::layout::check_each_tour_stop;
use super::player::{DESKTOP_WINDOW_SIZE, PHONE_WINDOW_SIZE, TempFolder, TestPlayer};

/// Presses a direction again for as long as it only scrolls text.
fn press_until_focus_moves(player: &mut TestPlayer, mut press: impl FnMut(&mut TestPlayer)) {
    let offsets = |player: &TestPlayer| {
        Vec::from_iter(player.focus().scroll_areas.painted.iter().map(|area| area.offset))
    };
    loop {
        let (focus, before) = (player.focus().action.clone(), offsets(player));
        press(player);
        if player.focus().action != focus || offsets(player) == before {
            return;
        }
    }
}

/// Returns the items that the focus can reach, by pressing each direction from each item reached so far. It stops once
/// it has reached all that are `wanted`.
fn reachable_menu_items(
    player: &mut TestPlayer,
    wanted: &[&Hotspot],
    mut press: impl FnMut(&mut TestPlayer, usize),
) -> Vec<AnyAction> {
    let mut reached = Vec::from_iter(player.focus().action.clone());
    let (start, mut next) = (player.focus().action.clone(), 0);
    let has_all = |reached: &[AnyAction]| wanted.iter().all(|item| reached.contains(&item.action));
    while let Some(from) = reached.get(next).cloned().filter(|_| !has_all(&reached)) {
        for direction in 0..4 {
            player.app.world_mut().resource_mut::<Focus>().set(from.clone());
            player.run_frames(2);
            press_until_focus_moves(player, |player| press(player, direction));
            reached.extend(player.focus().action.clone().filter(|focus| !reached.contains(focus)));
        }
        next += 1;
    }
    player.app.world_mut().resource_mut::<Focus>().action = start;
    reached
}

fn check_every_menu(size: (u32, u32)) {
    let (mut pad, mut menus) = (None, 0);
    check_each_tour_stop(size, |player, name| {
        let pad = *pad.get_or_insert_with(|| player.plug_in_pad());
        let spots = player.focus().hotspots.clone();
        let items: Vec<_> = spots.iter().filter(|spot| spot.takes_focus).collect();
        // Where people join or a key is being bound, presses mean something else; tests of their own cover those.
        if items.is_empty() || player.focus().input_mode != default() {
            return;
        }
        menus += 1;
        // Time stands still meanwhile, or a hosted table would seem to have gone silent.
        let clock = player.app.world_mut().remove_resource::<TimeUpdateStrategy>().unwrap();
        player.app.insert_resource(TimeUpdateStrategy::ManualDuration(default()));
        // Right comes before Left, since it leaves a text field only while the caret is at the end.
        let arrows = [KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowRight, KeyCode::ArrowLeft];
        let d_pad = [
            GamepadButton::DPadUp,
            GamepadButton::DPadDown,
            GamepadButton::DPadRight,
            GamepadButton::DPadLeft,
        ];
        let reached_by_keys =
            reachable_menu_items(player, &items, |player, way| player.press_key(arrows[way]));
        let reached_by_pad =
            reachable_menu_items(player, &items, |player, way| player.press_on_pad(pad, d_pad[way]));
        player.app.insert_resource(clock);
        for item in items {
            assert!(
                reached_by_keys.contains(&item.action) && reached_by_pad.contains(&item.action),
                "{name}: {:?} can't be reached; keys reach {reached_by_keys:?}",
                item.action
            );
            let on_top =
                spots.iter().rfind(|spot| spot.visible_area().contains(item.visible_area().center()));
            assert!(
                item.visible_area().is_empty() || on_top.is_some_and(|spot| spot.action == item.action),
                "{name}: {:?} is covered",
                item.action
            );
        }
    });
    assert!(menus > 40, "{menus}");
}

#[test]
fn keys_pads_and_pointers_reach_every_item_of_every_wide_menu() {
    check_every_menu(DESKTOP_WINDOW_SIZE);
}

#[test]
fn keys_pads_and_pointers_reach_every_item_of_every_upright_menu() {
    check_every_menu(UPRIGHT_PHONE_SIZE);
}

/// Goes from the title through the menus into a game and out again, choosing each item with `choose`.
fn navigate_into_game_and_back(size: (u32, u32), choose: impl Fn(&mut TestPlayer, AnyAction)) {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, size);
    let steps: [(AnyAction, Screen); 15] = [
        (Screen::Settings.into(), Screen::Settings),
        (ChangeSetting(Setting::Captions, 1).into(), Screen::Settings),
        (Navigation::Title.into(), Screen::Title),
        (Screen::Book.into(), Screen::Book),
        (Navigation::Title.into(), Screen::Title),
        (Screen::Setup.into(), Screen::Setup),
        (SetupAction::ToggleMore.into(), Screen::Setup),
        (SetupAction::Clocks(faracre_rules::Clocks::Relaxed).into(), Screen::Setup),
        (SetupAction::Start.into(), Screen::Game),
        (Navigation::Pause.into(), Screen::Paused),
        (Screen::Saving.into(), Screen::Saving),
        (SaveGame.into(), Screen::Paused),
        (Navigation::Title.into(), Screen::Title),
        (Screen::Library.into(), Screen::Library),
        (LibraryAction::Load(1).into(), Screen::Paused),
    ];
    for (action, screen) in steps {
        choose(&mut player, action.clone());
        assert_eq!(player.screen(), screen, "after {action:?}");
        player.app.world_mut().resource_mut::<Toast>().text = None;
        player.run_frames(1);
    }
    assert!(player.app.world().resource::<Settings>().captions);
    assert_eq!(player.app.world().resource::<LocalGame>().view().rules().auction_pace, 2);
}

/// Moves the focus to an item and presses it, as a person would. It tries the direction that points most nearly at the
/// item first, and then the others.
fn navigate_and_press(
    player: &mut TestPlayer,
    action: AnyAction,
    press: &mut dyn FnMut(&mut TestPlayer, Key),
) {
    let centre = |player: &TestPlayer, action: Option<AnyAction>| {
        player
            .focus()
            .hotspots
            .iter()
            .find(|spot| Some(&spot.action) == action.as_ref())
            .map(|spot| spot.area.center())
    };
    if player.screen() == Screen::Game {
        return press(player, Key::Back);
    }
    if player.screen() == Screen::Title && !player.offers_action(action.clone()) {
        navigate_and_press(player, ToggleMore.into(), press);
    }
    let mut tried = Vec::new();
    while !player.focus().is_on(&action) {
        let (focus, way) = (
            player.focus().action.clone(),
            centre(player, Some(action.clone())).unwrap()
                - centre(player, player.focus().action.clone()).unwrap(),
        );
        let keys = Key::REBINDABLE.into_iter().take(4).filter(|&key| !tried.contains(&(focus.clone(), key)));
        let key = keys
            .max_by_key(|key| key.direction_vector().unwrap().as_vec2().dot(way) as i32)
            .expect("a way there");
        tried.push((focus, key));
        press_until_focus_moves(player, |player| press(player, key));
    }
    press(player, Key::Act);
}

fn press_on_keyboard(player: &mut TestPlayer, key: Key) {
    use KeyCode::*;
    let mut codes = Key::REBINDABLE.into_iter().zip([ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter]);
    player.press_key(codes.find(|&(known, _)| known == key).map_or(Escape, |(_, code)| code));
}

pub fn choose_by_keys(player: &mut TestPlayer, action: AnyAction) {
    navigate_and_press(player, action, &mut press_on_keyboard)
}

/// Moves the focus to an item with the arrow keys, without pressing it.
pub fn move_focus_to(player: &mut TestPlayer, action: AnyAction) {
    navigate_and_press(player, action, &mut |player, key| {
        if key != Key::Act {
            press_on_keyboard(player, key)
        }
    })
}

pub fn choose_by_pad(player: &mut TestPlayer, action: AnyAction) {
    use GamepadButton::*;
    let button = |key| {
        [DPadUp, DPadDown, DPadLeft, DPadRight, South]
            .get(Key::REBINDABLE.iter().position(|&known| known == key)?)
            .copied()
    };
    let pad = player.devices().keymap.latest_pad.unwrap_or_else(|| player.plug_in_pad());
    navigate_and_press(player, action, &mut |player, key| {
        player.press_on_pad(pad, button(key).unwrap_or(Start))
    })
}

#[test]
fn the_keyboard_alone_gets_through_the_menus() {
    navigate_into_game_and_back(DESKTOP_WINDOW_SIZE, choose_by_keys);
}

#[test]
fn a_pad_alone_gets_through_the_menus() {
    navigate_into_game_and_back(DESKTOP_WINDOW_SIZE, choose_by_pad);
}

#[test]
fn the_mouse_alone_gets_through_the_menus() {
    navigate_into_game_and_back(DESKTOP_WINDOW_SIZE, |player, action| player.click(action));
}

#[test]
fn a_finger_alone_gets_through_the_menus() {
    for size in [PHONE_WINDOW_SIZE, UPRIGHT_PHONE_SIZE] {
        navigate_into_game_and_back(size, |player, action| player.tap(action));
    }
}

#[test]
fn a_key_that_is_bound_twice_swaps_and_the_binding_outlives_the_game() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.click(Screen::Settings);
    player.click(Screen::Keys);
    player.click(KeyBindingAction::Rebind(Some(0), Key::Act));
    player.press_key(KeyCode::KeyW);
    player.click(KeyBindingAction::Rebind(None, Key::Act));
    let pad = player.plug_in_pad();
    player.press_on_pad(pad, GamepadButton::LeftTrigger);

    let bindings = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE).devices().keymap.bindings.clone();
    assert_eq!(
        [KeyCode::KeyW, KeyCode::Enter].map(|code| bindings.zone_and_key_for(code)),
        [Some((0, Key::Act)), Some((1, Key::Up))]
    );
    assert_eq!(bindings.key_for_pad_button(GamepadButton::LeftTrigger), Some(Key::Act));
}
