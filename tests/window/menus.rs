//! Tests the set-up and pause menus.

use faracre_rules::{Money, Phase, Species, Stage, Ticks};

use super::desktop::{GameWindow, PLAYER_SEAT, lock_out_other_window_tests};

#[test]
fn set_up_chooses_the_level_species_and_name_by_keyboard_and_mouse() {
    let mut desktop = GameWindow::open(&[]);
    desktop.click("Menu(ToggleMore)");
    desktop.click("Open(Setup)");
    desktop.click("Level(\"tournament\")");
    desktop.click("ToggleSpecies");
    desktop.click("Species(Pipwing)");
    desktop.tap_key("Left");
    desktop.tap_key("space");
    desktop.tap_key("Up");
    desktop
        .wait_for_probe_report("the button beside the name", |shown| shown["focus"] == "Menu(ToggleSpecies)");
    desktop.tap_key("Right");
    desktop.wait_for_probe_report("the caret", |shown| shown["focus"] == "Menu(Field(name 0))");
    desktop.wait_frames(2);
    // The French layout has dead keys, and its A is where an English keyboard has Q.
    desktop.set_keyboard_layout("fr");
    desktop.run_xdotool(&["type", "old"]);
    desktop.tap_key("ctrl+a");
    desktop.run_xdotool(&["type", "W"]);
    // A dead key and the next letter make one accented letter.
    ["dead_circumflex", "a"].into_iter().for_each(|key| desktop.tap_key(key));
    desktop.run_xdotool(&["type", "ds {$x} 0123456789"]);
    desktop.tap_key("BackSpace");
    desktop.tap_key("Return");

    let settlers = desktop.game_setup().settlers;
    assert_eq!(
        (settlers[PLAYER_SEAT].name.as_str(), settlers[PLAYER_SEAT].species),
        ("Wâds {$x} 01234", Species::Human)
    );
    assert!(
        settlers.as_slice()[1..]
            .iter()
            .all(|bot| bot.is_bot && Species::WITHOUT_HANDICAP.contains(&bot.species))
    );
    assert_eq!(
        *desktop.wait_for_phase(Phase::Landing).players.map(|player| player.cash),
        [600, 1200, 1200, 1200].map(Money)
    );
}

#[test]
fn pausing_stops_the_clock_and_a_game_that_is_left_can_be_continued() {
    let mut desktop = GameWindow::open(&["play"]);
    desktop.wait_for_phase(Phase::Landing);
    desktop.tap_key("Escape");
    desktop.wait_for_screen("Paused");
    let paused = desktop.wait_for_phase(Phase::Landing);
    desktop.wait_frames(10);
    assert_eq!(desktop.wait_for_phase(Phase::Landing), paused);

    desktop.click("Menu(Title)");
    desktop.wait_for_screen("Title");
    desktop.tap_key("Return");
    desktop.wait_for_screen("Paused");
    assert_eq!(desktop.wait_for_phase(Phase::Landing), paused);
    desktop.tap_key("Escape");
    desktop.wait_for_game_state("the clock running", |game| game.calendar.tick > paused.calendar.tick);
}

#[test]
fn a_game_that_is_killed_goes_on_from_its_autosave() {
    let (_lock, data) = (lock_out_other_window_tests(), tempfile::TempDir::new().unwrap());
    let environment = [("FARACRE_DATA", data.path().to_str().unwrap())];
    let mut desktop = GameWindow::open_with_lock_held(&["play", "--rules", "beginner"], &environment);
    desktop.tap_key("space");
    desktop.wait_for_phase(Phase::RoundStart);
    desktop.tap_key("space");
    desktop.wait_for_game_state("the turn", |game| game.turns[PLAYER_SEAT].stage == Stage::Briefing);
    desktop.tap_key("space");
    let before = desktop.wait_for_game_state("six seconds of it", |game| {
        game.turns[PLAYER_SEAT].length - game.turns[PLAYER_SEAT].clock > Ticks::SECOND * 6
    });
    drop(desktop);

    let after = GameWindow::open_with_lock_held(&["continue"], &environment)
        .wait_for_game_state("the game", |_| true);
    assert_eq!((after.plots, after.turns[PLAYER_SEAT].stage), (before.plots, Stage::Walking));
}
