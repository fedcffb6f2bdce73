//! Tests starting the game from the command line.

use std::fs;

use faracre_rules::{End, Phase};
use tempfile::TempDir;

use super::desktop::{GameWindow, lock_out_other_window_tests};
use crate::programs::{program, refusal};

fn error_without_display(arguments: &[&str]) -> String {
    refusal(
        program("faracre")
            .args(arguments)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .output()
            .unwrap(),
    )
}

#[test]
fn autoplay_takes_a_tournament_game_to_its_ending_without_a_sound_device() {
    let mut desktop =
        GameWindow::open(&["play", "--rules", "tournament", "--seed", "7", "--autoplay", "--speed", "100"]);
    let game = desktop.wait_for_phase(Phase::Ended);
    assert_eq!((game.calendar.round, game.history.outcome.unwrap().end), (12, End::Ship));
    desktop.wait_for_probe_report("the ending's buttons", |shown| shown["focus"] == "Menu(PlayAgain)");
    let log = desktop.printed_output();
    assert!(log.contains("The game ended in round 12") && !log.contains("ERROR"), "{log}");

    desktop.click("Menu(Title)");
    desktop.wait_for_screen("Title");
}

#[test]
fn a_crash_leaves_a_report_and_a_save_that_opens_as_a_file() {
    let (_lock, data) = (lock_out_other_window_tests(), TempDir::new().unwrap());
    fs::write(data.path().join("settings.toml"), "was_welcomed = true\nlanguage = \"en\"\n").unwrap();
    let trigger = data.path().join("crash");
    let environment =
        [("FARACRE_DATA", data.path().to_str().unwrap()), ("FARACRE_CRASH_FILE", trigger.to_str().unwrap())];
    let mut crashing = GameWindow::open_with_lock_held(&["play", "--rules", "quick"], &environment);
    let find_save = || {
        let mut files = fs::read_dir(data.path().join("saves")).ok()?.flatten().map(|file| file.path());
        files.find(|path| path.extension().is_some_and(|ending| ending == "faracre"))
    };
    crashing.wait_for_probe_report("an autosave", |_| find_save().is_some());
    let setup = crashing.game_setup();
    fs::write(&trigger, "").unwrap();
    assert_eq!(crashing.wait_for_exit(), Some(1));
    assert!(crashing.printed_output().contains("Far Acre met a bug"), "{}", crashing.printed_output());
    let report = fs::read_to_string(data.path().join("crash-report.txt")).unwrap();
    assert!(
        report.contains("a crash was asked for") && report.contains(env!("CARGO_PKG_VERSION")),
        "{report}"
    );

    let save = find_save().unwrap();
    let mut next = GameWindow::open_with_lock_held(&[save.to_str().unwrap()], &environment[..1]);
    next.wait_for_probe_report("the message", |shown| {
        shown["toast"].to_string().contains("crash-report.txt")
    });
    next.wait_for_screen("Paused");
    assert_eq!(next.game_setup(), setup);
}

#[test]
fn a_word_that_is_no_command_and_no_file_is_refused() {
    assert!(error_without_display(&["plya"]).contains("no such command or file"));
}

#[test]
fn a_machine_with_no_display_gets_one_clear_line() {
    assert!(error_without_display(&[]).contains("no display"));
    assert!(error_without_display(&["play"]).contains("no display"));
}

#[test]
fn bad_arguments_are_refused_before_a_window_is_tried() {
    for (arguments, cause) in [
        (["--rules", "expertise"], "no preset called \"expertise\""),
        (["--rules", "missing.toml"], "missing.toml"),
        (["--bots", "classic,wizard,classic"], "no bot called \"wizard\""),
        (["--bots", "classic,classic"], "one name or 3"),
        (["--speed", "0"], "from 0.01 to 1000"),
        (["--speed", "NaN"], "from 0.01 to 1000"),
    ] {
        let said = error_without_display(&["play", arguments[0], arguments[1]]);
        assert!(said.contains(cause), "{said}");
    }
}
