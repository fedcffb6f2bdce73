//! Tests whole games, and that they outlive crashes of guests and of the server.

use std::fs;

use serde_json::Value;

use super::{
    Process, ServerProcess, join_command, lab_command, poll_until_some, start_guest_process,
    wait_for_agreed_result,
};

#[test]
fn guests_on_udp_and_websocket_print_the_result_that_the_servers_journal_replays_to() {
    let server = ServerProcess::start();
    let link = server.open(4);
    let by_short_code = Process::start(&mut lab_command(&["join", &link.short_code().unwrap(), "--json"]));
    let mut guests = [
        start_guest_process(&link, "udp"),
        start_guest_process(&link, "ws"),
        start_guest_process(&link, "ws"),
        by_short_code,
    ];
    let mut seats = Vec::new();
    for guest in &mut guests {
        seats.push(guest.wait_for_log("playing seat ").split_once(" by ").unwrap().0.to_owned());
    }
    seats.sort();
    seats.dedup();
    assert_eq!(seats.len(), 4);
    assert_eq!([guests[0].wait_for_log(" by "), guests[1].wait_for_log(" by ")], ["UDP", "WebSocket"]);

    let result = wait_for_agreed_result(&mut guests);
    assert!(result["seed"].is_null());
    let replay = || {
        let output = lab_command(&["replay", "--json"]).arg(server.file(&link, "game")).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).ok()
    };
    assert_eq!(poll_until_some(replay), Some(result));
}

#[test]
fn killed_guests_take_their_seats_back_with_their_token_files() {
    let server = ServerProcess::start();
    let link = server.open(2);
    let join = |transport| {
        let token_file = server.folder.path().join(transport);
        Process::start(join_command(&link).args(["--transport", transport, "--token-file"]).arg(token_file))
    };
    let mut guests = ["udp", "ws"].map(join);
    let seats = guests.each_mut().map(|guest| guest.wait_for_log("playing seat "));
    server.wait_for_journalled_play(&link);
    guests.iter_mut().for_each(Process::kill);

    let mut guests = ["udp", "ws"].map(join);
    assert_eq!(guests.each_mut().map(|guest| guest.wait_for_log("playing seat ")), seats);
    wait_for_agreed_result(&mut guests);
}

#[test]
fn the_newest_connection_with_a_token_wins_and_the_old_one_is_told() {
    let server = ServerProcess::start();
    let link = server.open(1);
    let join =
        || Process::start(join_command(&link).arg("--token-file").arg(server.folder.path().join("token")));
    let mut old = join();
    old.wait_for_log("playing seat ");
    let new = join();
    assert_eq!(old.wait_for_log("faracre-lab: "), "your seat was taken over from another window or machine");
    wait_for_agreed_result(&mut [new]);
}

#[test]
fn a_killed_server_resumes_its_tables_and_their_guests_finish_unaided() {
    let mut server = ServerProcess::start();
    let links = [server.open(2), server.open(2)];
    let mut tables =
        links.each_ref().map(|link| [start_guest_process(link, "udp"), start_guest_process(link, "ws")]);
    let journalled = links.each_ref().map(|link| server.wait_for_journalled_play(link));
    server.restart();

    let mut hashes = Vec::new();
    for ((link, guests), journalled) in links.iter().zip(&mut tables).zip(journalled) {
        let resumed = server.process.wait_for_log(&format!("table {} resumed at tick ", link.code));
        let (resumed, mut result) = (resumed.parse::<i64>().unwrap(), wait_for_agreed_result(guests));
        assert!((journalled.0..result["ticks"].as_i64().unwrap()).contains(&resumed), "{resumed}");
        hashes.push(result["hash"].take());
    }
    assert_ne!(hashes[0], hashes[1]);
}

#[test]
fn a_corrupt_ledger_is_left_alone_and_a_cut_journal_resumes() {
    let mut server = ServerProcess::start();
    let (broken, sound) = (server.open(1), server.open(1));
    let mut guests = [start_guest_process(&sound, "ws")];
    let ledger = server.file(&broken, "table");
    let mut bytes = poll_until_some(|| fs::read(&ledger).ok()).unwrap();
    server.wait_for_journalled_play(&sound);
    server.process.kill();
    bytes.truncate(bytes.len() / 2);
    fs::write(&ledger, &bytes).unwrap();
    let journal = fs::read(server.file(&sound, "game")).unwrap();
    fs::write(server.file(&sound, "game"), &journal[..journal.len() - 3]).unwrap();
    server.restart();

    let why = server.process.wait_for_log(&format!("table {} can't be resumed", broken.code));
    assert!(why.ends_with("its ledger is corrupt"), "{why}");
    start_guest_process(&broken, "ws").expect_failure("there is no such table");
    wait_for_agreed_result(&mut guests);
    assert_eq!(fs::read(&ledger).unwrap(), bytes);
}

#[test]
fn a_short_soak_passes() {
    let printed = Process::start(&mut lab_command(&["soak", "--games", "4"])).expect_success();
    assert!(printed.starts_with("4 games ended with equal hashes"), "{printed}");
}

#[test]
fn load_fills_a_server_and_reports_on_it() {
    let server = ServerProcess::start();
    let printed =
        Process::start(&mut lab_command(&["load", &server.url(), "--tables", "2", "--seconds", "2"]))
            .expect_success();
    assert!(printed.starts_with("2 tables playing, 8 guests"), "{printed}");
    for words in [" 0 desyncs", "ticks late", "to each guest", "memory a table"] {
        assert!(printed.contains(words), "{printed}");
    }
}

#[cfg(unix)]
#[test]
fn the_example_bot_takes_a_seat_online() {
    let server = ServerProcess::start();
    let mut guests = [Process::start(
        join_command(&server.open(1)).args(["--bot", crate::games::bot_protocol::EXAMPLE_BOT_SPEC]),
    )];
    let result = wait_for_agreed_result(&mut guests);
    assert!(!guests[0].log().contains("stand-in"), "{}", guests[0].log());
    assert_eq!(
        result["rounds"][0]["plots"].as_array().unwrap().iter().filter(|plot| plot["owner"] == 0).count(),
        1
    );
}
