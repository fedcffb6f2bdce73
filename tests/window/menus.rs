//! The set-up and pause menus.

use faracre_rules::{Money, Phase, Species};

use super::desktop::{Desktop, ME};

#[test]
fn set_up_chooses_the_level_species_and_name_by_keyboard_and_mouse() {
    let mut desktop = Desktop::open(&[]);
    desktop.tap("Down");
    desktop.tap("Return");
    desktop.screen("Setup");
    desktop.click("Level(\"tournament\")");
    desktop.click("Species(Pipwing)");
    desktop.tap("Left");
    desktop.tap("space");
    desktop.tap("Down");
    desktop.see("the caret", |shown| shown["focus"] == "Menu(Field(Name))");
    desktop.frames(2);
    desktop.xdotool(&["type", "Wads {$x} 0123456789"]);
    desktop.tap("BackSpace");
    desktop.tap("Return");

    let settlers = desktop.setup().settlers;
    assert_eq!((settlers[ME].name.as_str(), settlers[ME].species), ("Wads {$x} 01234", Species::Human));
    assert!(settlers.0[1..].iter().all(|bot| bot.is_bot && Species::PLAIN.contains(&bot.species)));
    assert_eq!(
        desktop.phase(Phase::Landing).players.0.map(|player| player.cash),
        [600, 1200, 1200, 1200].map(Money)
    );
}

#[test]
fn pausing_stops_the_clock_and_leaving_asks_first() {
    let mut desktop = Desktop::open(&["play"]);
    desktop.tap("Escape");
    desktop.screen("Paused");
    let paused = desktop.phase(Phase::Landing);
    desktop.frames(10);
    assert_eq!(desktop.phase(Phase::Landing), paused);

    desktop.click("AskToLeave");
    desktop.screen("Leaving");
    desktop.tap("Return");
    desktop.until("the clock running", |game| game.calendar.tick > paused.calendar.tick);

    desktop.click("Menu(Pause)");
    desktop.click("AskToLeave");
    desktop.click("Menu(Title)");
    desktop.screen("Title");
}
