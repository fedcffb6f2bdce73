//! Tests starting the game from the command line.

use faracre_rules::{End, Phase};

use super::desktop::GameWindow;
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
