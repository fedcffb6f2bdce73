//! Tests the set-up and pause menus.

use faracre_rules::{Money, Phase, Species, Stage, Ticks};

use super::desktop::{Desktop, ME, lock_windows};

#[test]
fn set_up_chooses_the_level_species_and_name_by_keyboard_and_mouse() {
    let mut desktop = Desktop::open(&[]);
    desktop.click("Open(Setup)");
    desktop.click("Level(\"tournament\")");
    desktop.click("Species(Pipwing)");
    desktop.tap("Left");
    desktop.tap("space");
    desktop.tap("Down");
    desktop.wait_for_report("the button beside the name", |shown| shown["focus"] == "Menu(NextSeat)");
    desktop.tap("Right");
    desktop.wait_for_report("the caret", |shown| shown["focus"] == "Menu(Field(name 0))");
    desktop.wait_frames(2);
    desktop.xdotool(&["type", "Wads {$x} 0123456789"]);
    desktop.tap("BackSpace");
    desktop.tap("Return");

    let settlers = desktop.setup().settlers;
    assert_eq!((settlers[ME].name.as_str(), settlers[ME].species), ("Wads {$x} 01234", Species::Human));
    assert!(settlers.as_slice()[1..].iter().all(|bot| bot.is_bot && Species::PLAIN.contains(&bot.species)));
    assert_eq!(
        *desktop.wait_for_phase(Phase::Landing).players.map(|player| player.cash),
        [600, 1200, 1200, 1200].map(Money)
    );
}

#[test]
fn pausing_stops_the_clock_and_a_game_that_is_left_can_be_continued() {
    let mut desktop = Desktop::open(&["play"]);
    desktop.wait_for_phase(Phase::Landing);
    desktop.tap("Escape");
    desktop.wait_for_screen("Paused");
    let paused = desktop.wait_for_phase(Phase::Landing);
    desktop.wait_frames(10);
    assert_eq!(desktop.wait_for_phase(Phase::Landing), paused);

    desktop.click("Menu(Title)");
    desktop.wait_for_screen("Title");
    desktop.tap("Return");
    desktop.wait_for_screen("Paused");
    assert_eq!(desktop.wait_for_phase(Phase::Landing), paused);
    desktop.tap("Escape");
    desktop.until("the clock running", |game| game.calendar.tick > paused.calendar.tick);
}

#[test]
fn a_game_that_is_killed_goes_on_from_its_autosave() {
    let (_lock, data) = (lock_windows(), tempfile::TempDir::new().unwrap());
    let environment = [("FARACRE_DATA", data.path().to_str().unwrap())];
    let mut desktop = Desktop::open_with_lock_held(&["play", "--rules", "beginner"], &environment);
    desktop.tap("space");
    desktop.wait_for_phase(Phase::RoundStart);
    desktop.tap("space");
    desktop.until("the turn", |game| game.turns[ME].stage == Stage::Briefing);
    desktop.tap("space");
    let before = desktop
        .until("six seconds of it", |game| game.turns[ME].length - game.turns[ME].clock > Ticks::SECOND * 6);
    drop(desktop);

    let after = Desktop::open_with_lock_held(&["continue"], &environment).until("the game", |_| true);
    assert_eq!((after.plots, after.turns[ME].stage), (before.plots, Stage::Walking));
}
