//! Tests editing a field with a caret, input methods, and the labels of keys on other keyboards.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{Ime, WindowEvent};
use faracre_core::Screen;
use faracre_session::{LINK_FIELD, name_field};
use faracre_ui::{Field, Fields, TextAction};

use super::player::{DESKTOP_WINDOW_SIZE, TempFolder, TestPlayer};

fn open_field(folder: &TempFolder, field: Field) -> TestPlayer {
    let mut player = TestPlayer::new(folder, DESKTOP_WINDOW_SIZE);
    player.click(Screen::Online);
    player.click(TextAction::Field(field));
    player
}

fn text_of(player: &TestPlayer, field: Field) -> &str {
    player.app.world().resource::<Fields>().text(field)
}

/// Presses a key with the letter that a layout puts on it, as a window reports that.
fn press_letter(player: &mut TestPlayer, key_code: KeyCode, letter: &str) {
    for state in [Pressed, Released] {
        let (logical_key, text) = (LogicalKey::Character(letter.into()), Some(letter.into()));
        let input =
            KeyboardInput { key_code, logical_key, state, text, repeat: false, window: Entity::PLACEHOLDER };
        player.app.world_mut().write_message(WindowEvent::KeyboardInput(input));
    }
    player.run_frames(3);
}

fn holding(player: &mut TestPlayer, modifier: KeyCode, press: impl FnOnce(&mut TestPlayer)) {
    player.send_key_event(modifier, Pressed, None);
    press(player);
    player.send_key_event(modifier, Released, None);
}

#[test]
fn the_caret_moves_and_a_selection_is_typed_over() {
    let folder = TempFolder::new();
    let mut player = open_field(&folder, LINK_FIELD);
    player.type_text("mle");
    [KeyCode::ArrowLeft; 2].into_iter().for_each(|key| player.press_key(key));
    player.type_text("u");
    assert_eq!(text_of(&player, LINK_FIELD), "mule");
    holding(&mut player, KeyCode::ShiftLeft, |player| player.press_key(KeyCode::End));
    player.type_text("d");
    [KeyCode::Home, KeyCode::Delete].into_iter().for_each(|key| player.press_key(key));
    assert_eq!(text_of(&player, LINK_FIELD), "ud");
}

#[test]
fn control_with_a_letter_types_nothing_and_with_a_selects_all_on_any_layout() {
    for key_with_a in [KeyCode::KeyA, KeyCode::KeyQ] {
        let folder = TempFolder::new();
        let mut player = open_field(&folder, LINK_FIELD);
        player.type_text("old");
        holding(&mut player, KeyCode::ControlLeft, |player| {
            [(KeyCode::KeyC, "c"), (KeyCode::KeyB, "b"), (key_with_a, "a")]
                .into_iter()
                .for_each(|(key, letter)| press_letter(player, key, letter))
        });
        assert_eq!(text_of(&player, LINK_FIELD), "old");
        player.type_text("new");
        assert_eq!(text_of(&player, LINK_FIELD), "new");
    }
}

#[test]
fn an_input_method_shows_its_letters_and_only_the_finished_ones_count() {
    let (folder, window) = (TempFolder::new(), Entity::PLACEHOLDER);
    let mut player = open_field(&folder, name_field(0));
    player.app.world_mut().write_message(Ime::Preedit {
        window,
        value: "ni hao".into(),
        cursor: Some((6, 6)),
    });
    player.run_frames(2);
    player.press_key(KeyCode::Escape);
    assert!(
        player.shows_text("ni hao")
            && text_of(&player, name_field(0)).is_empty()
            && player.screen() == Screen::Online
    );
    player.app.world_mut().write_message(Ime::Commit { window, value: "你好".into() });
    player.run_frames(2);
    // A dead key sends no text of its own, and the next key brings the accented letter.
    player.press_key(KeyCode::BracketLeft);
    press_letter(&mut player, KeyCode::KeyE, "ê");
    assert_eq!(text_of(&player, name_field(0)), "你好ê");
    assert!(player.app.world_mut().query::<&Window>().single(player.app.world()).unwrap().ime_enabled);
}

#[test]
fn one_moved_key_relabels_the_whole_layout_and_that_outlives_the_game() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    press_letter(&mut player, KeyCode::KeyQ, "a");
    let mut next = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    assert_eq!(next.devices().keymap.keyboard_zone_name(1), "ZQSD");
    press_letter(&mut next, KeyCode::KeyW, "w");
    assert_eq!(next.devices().keymap.keyboard_zone_name(1), "WASD");
}
