//! Tests real windows at online tables.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use faracre_rules::{Claim, Grid, Phase, Seat, Species};
use serde_json::Value;
use tempfile::TempDir;

use super::desktop::{GameWindow, KillOnDrop, lock_out_other_window_tests};
use crate::programs::program;

fn roster_in_report(shown: &Value) -> &Value {
    &shown["online"]["roster"]
}

fn first_output_line(process: &mut KillOnDrop) -> String {
    BufReader::new(process.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
}

fn spawn_bot_guest(link: &str, transport: &str) -> KillOnDrop {
    let arguments = ["join", link, "--transport", transport, "--name", transport, "--json"];
    KillOnDrop(
        program("faracre-lab").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(),
    )
}

#[test]
fn a_server_two_windows_and_two_lab_guests_finish_a_game_with_one_hash() {
    let (_lock, folder) = (lock_out_other_window_tests(), TempDir::new().unwrap());
    let mut server = program("faracre-server");
    server.args(["--listen", "127.0.0.1:0", "--max-speed", "6", "--data"]).arg(folder.path());
    let mut server = KillOnDrop(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let url = first_output_line(&mut server).replace("Listening on ", "");
    let rules = folder.path().join("short.toml");
    std::fs::write(&rules, "extends = \"quick\"\nrounds = 1\n").unwrap();
    let opened =
        program("faracre-lab").args(["open", &url, "--speed", "6", "--rules"]).arg(&rules).output().unwrap();
    let link = String::from_utf8(opened.stdout).unwrap();

    let mut windows = ["One", "Two"].map(|name| {
        GameWindow::open_with_lock_held(&["join", link.trim(), "--name", name, "--autoplay"], &[])
    });
    let mut guests = ["udp", "ws"].map(|transport| spawn_bot_guest(link.trim(), transport));
    let mut hashes = Vec::new();
    for window in &mut windows {
        let shown =
            window.wait_for_probe_report("the checked ending", |shown| !shown["online"]["hash"].is_null());
        assert_eq!(
            (&shown["game"]["calendar"]["phase"], &shown["online"]["wire"]),
            (&"Ended".into(), &"UDP".into())
        );
        hashes.push(shown["online"]["hash"]["Ok"].clone());
    }
    hashes.extend(
        guests
            .iter_mut()
            .map(|guest| serde_json::from_str::<Value>(&first_output_line(guest)).unwrap()["hash"].take()),
    );
    assert!(hashes[0].is_string() && hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");

    windows[0].click("Rematch");
    windows[0].wait_for_probe_report("a seat kept, and ready", |shown| {
        let chairs = roster_in_report(shown)["chairs"].as_array().cloned().unwrap_or_default();
        shown["screen"] == "Lobby"
            && chairs
                .iter()
                .any(|chair| chair["Person"]["name"] == "One" && chair["Person"]["is_ready"] == true)
    });
}

#[test]
fn two_people_at_a_hosting_window_play_with_a_friend_and_continue_after_a_kill() {
    let (_lock, data) = (lock_out_other_window_tests(), TempDir::new().unwrap());
    let environment = [("FARACRE_DATA", data.path().to_str().unwrap())];
    let mut desktop =
        GameWindow::open_with_lock_held(&["host", "--listen", "127.0.0.1:0", "--name", "Ada"], &environment);
    let link = desktop.wait_for_probe_report("the table", |shown| roster_in_report(shown).is_object())["online"]["links"][0]
        [1]
    .take();
    let _friend = spawn_bot_guest(link.as_str().unwrap(), "ws");
    desktop.wait_for_probe_report("the friend", |shown| {
        roster_in_report(shown)["chairs"][1]["Person"]["name"] == "ws"
    });

    for button in [
        "ToggleSeat(Seat(0))",
        "Species(Seat(0), Sloam)",
        "ToggleSeat(Seat(0))",
        "ToggleSeat(Seat(2))",
        "AddPlayer(Seat(2))",
        "Preset(\"beginner\")",
        "Field(chat 0)",
    ] {
        desktop.click(button);
    }
    desktop.run_xdotool(&["type", "<b>hi</b>"]);
    desktop.tap_key("Return");
    desktop.wait_for_probe_report("the line, as it was typed", |shown| {
        shown["online"]["chat"][0]["text"] == "<b>hi</b>"
    });
    desktop.click("FillWithBots");
    desktop.click("ToggleReady");
    let settlers = desktop.game_setup().settlers;
    assert_eq!((settlers[Seat::FIRST].name.as_str(), settlers[Seat::FIRST].species), ("Ada", Species::Sloam));
    assert_eq!(*settlers.map(|settler| settler.is_bot), [false, false, false, true]);

    // Each person has a zone of the keyboard.
    let [first, second] = [0, 2].map(|index| faracre_rules::SeatCount::STANDARD.as_slice()[index]);
    desktop.wait_for_phase(Phase::Landing);
    desktop.tap_key("Return");
    desktop.tap_key("space");
    desktop.wait_for_phase(Phase::RoundStart);
    for key in ["Left", "d", "space"] {
        desktop.tap_key(key);
    }
    let game = desktop.wait_for_game_state("one claim", |game| game.claims[second] != Claim::None);
    assert_eq!(
        [game.claims[first], game.claims[second]],
        [Claim::None, Claim::Made(Grid::STANDARD.plot(14).unwrap())]
    );

    desktop.tap_key("Escape");
    desktop.click("CallPause");
    desktop.wait_for_probe_report("the pause", |shown| !roster_in_report(shown)["pause"].is_null());
    desktop.wait_frames(15);
    let before = desktop.wait_for_game_state("the paused game", |_| true);
    drop(desktop);

    let mut desktop = GameWindow::open_with_lock_held(&[], &environment);
    desktop.click("Menu(Title)");
    desktop.click("Menu(Rejoin)");
    let after =
        desktop.wait_for_game_state("the game going on", |game| game.calendar.tick > before.calendar.tick);
    assert_eq!((after.claims[second], after.plots), (before.claims[second], before.plots));
    desktop.wait_for_probe_report("the friend back", |shown| {
        roster_in_report(shown)["members"][1]["is_away"] == false
            && roster_in_report(shown)["pause"].is_null()
    });
}

#[test]
fn a_host_has_one_link_through_its_relay_and_starts_a_tunnel_only_when_asked() {
    let (_lock, tools) = (lock_out_other_window_tests(), TempDir::new().unwrap());
    // The fake `cloudflared` logs its address, and then takes each further step when the test makes a file.
    let script = r#"#!/bin/sh
        PATH=/usr/bin:/bin; cd "$(dirname "$0")"; rm -f register stop
        await() { for _ in $(seq 1200); do [ -e "$1" ] && return; sleep 0.1; done; exit; }
        echo "INF |  https://far-acre-test.trycloudflare.com  |" >&2
        echo "$* ($TUNNEL_URL) $(cat "$3")" >draft && mv draft arguments
        await register; echo "INF Registered tunnel connection connIndex=0" >&2; await stop"#;
    std::fs::write(tools.path().join("cloudflared"), script).unwrap();
    std::fs::set_permissions(tools.path().join("cloudflared"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut relay =
        KillOnDrop(program("test-relay").arg("127.0.0.1:0").stdout(Stdio::piped()).spawn().unwrap());
    let relay_url = first_output_line(&mut relay);
    let environment =
        [("PATH", tools.path().to_str().unwrap()), ("FARACRE_RELAY", &relay_url), ("TUNNEL_URL", "theirs")];
    let mut desktop = GameWindow::open_with_lock_held(&["host", "--listen", "127.0.0.1:0"], &environment);

    let links = |desktop: &mut GameWindow, count: usize| -> Vec<[String; 2]> {
        let shown = desktop.wait_for_probe_report("the links", |shown| {
            shown["online"]["links"].as_array().is_some_and(|links| links.len() == count)
        });
        serde_json::from_value(shown["online"]["links"].clone()).unwrap()
    };
    let [reach, own] = links(&mut desktop, 1).remove(0);
    let (port, code) = own.strip_prefix("http://127.0.0.1:").unwrap().split_once("/t/").unwrap();
    assert_eq!(reach, "ThisComputer");

    let shown = desktop.wait_for_probe_report("the key", |shown| shown["online"]["link"].is_string());
    let mut friend = program("faracre-lab");
    friend.args(["join", shown["online"]["link"].as_str().unwrap(), "--name", "Far"]);
    let _friend = KillOnDrop(friend.stderr(Stdio::null()).spawn().unwrap());
    desktop.wait_for_probe_report("the friend, ready", |shown| {
        let friend = &roster_in_report(shown)["chairs"][1]["Person"];
        friend["name"] == "Far" && friend["is_ready"] == true
    });

    let stranger =
        program("faracre-lab").args(["open", &format!("http://127.0.0.1:{port}")]).output().unwrap();
    assert!(crate::programs::refusal(stranger).contains("opens no tables for others"));

    desktop.click("ToggleOtherWays");
    for _ in 0..2 {
        let arguments = tools.path().join("arguments");
        desktop.click("StartTunnel");
        desktop.wait_for_probe_report("cloudflared's start", |_| arguments.exists());
        let given = std::fs::read_to_string(&arguments).unwrap();
        let ending = format!("--protocol http2 --url http://127.0.0.1:{port} () no-autoupdate: true\n");
        assert!(given.starts_with("tunnel --config ") && given.ends_with(&ending), "{given}");
        std::fs::remove_file(arguments).unwrap();
        links(&mut desktop, 1);
        std::fs::write(tools.path().join("register"), "").unwrap();
        let link = format!("https://far-acre-test.trycloudflare.com/t/{code}");
        assert_eq!(links(&mut desktop, 2)[0], ["Internet".into(), link]);
        std::fs::write(tools.path().join("stop"), "").unwrap();
        links(&mut desktop, 1);
    }
}
