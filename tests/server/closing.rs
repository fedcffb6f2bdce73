//! Tests how many tables a server keeps and for how long, and what closing one does.

use std::fs;
use std::net::IpAddr;

use faracre_lockstep::TableConfig;
use faracre_rules::Rules;
use faracre_tables::{OpenError, TableServer, TableServerConfig};
use faracre_transport::{Link, Origin};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::{ServerProcess, poll_until_some, start_guest_process};

/// Starts the tables in this process, as the game's Host does.
fn start_in_process_host(folder: &TempDir) -> TableServer {
    let listen = "127.0.0.1:0".parse().unwrap();
    TableServer::start(&TableServerConfig {
        listen,
        data: folder.path().into(),
        max_speed: 1.0,
        web: None,
        is_private: false,
    })
    .unwrap()
}

fn table_config(people: usize) -> TableConfig {
    TableConfig::new(Rules::preset("standard").unwrap(), people, 1.0)
}

#[test]
fn an_address_has_at_most_256_tables_in_use_and_loopback_has_no_limit() {
    let (folder, unvisited, mut in_use) = (tempdir().unwrap(), table_config(1), table_config(1));
    in_use.terms.is_reserved = true;
    let server = start_in_process_host(&folder);
    let open = |caller: &str, table_config: &TableConfig| {
        server.open_for_address(caller.parse::<IpAddr>().unwrap(), table_config.clone())
    };
    for (caller, same, other) in
        [("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"), ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1")]
    {
        let codes: Vec<_> = (0..256).map(|_| open(caller, &in_use).unwrap()).collect();
        assert_eq!(open(same, &unvisited), Err(OpenError::TooMany));
        assert!(open(other, &unvisited).is_ok());
        server.close(codes[0]);
        // A table that nobody came to is closed to make room for the next.
        assert!((0..3).all(|_| open(same, &unvisited).is_ok()));
    }
    assert!((0..257).all(|_| open("127.0.0.1", &in_use).is_ok()));
}

#[test]
fn a_closed_tables_guests_are_told_and_its_files_go() {
    let folder = tempdir().unwrap();
    let server = start_in_process_host(&folder);
    let link = Link { origin: Origin::plain(server.address()), code: server.open(table_config(2)).unwrap() };
    let mut guests = [start_guest_process(&link, "udp"), start_guest_process(&link, "ws")];
    guests.iter_mut().for_each(|guest| drop(guest.wait_for_log("playing seat ")));
    server.close(link.code);
    for guest in &mut guests {
        assert_eq!(guest.wait_for_log("faracre-lab: "), "the table was closed");
    }
    drop(server);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "only the lock is left");
}

#[test]
fn a_table_that_expires_just_after_a_restart_is_closed() {
    let mut server = ServerProcess::start();
    let (old, new) = (server.open(1), server.open(1));
    let [mut ledger, _] = [&old, &new].map(|link| {
        serde_json::from_slice::<Value>(
            &poll_until_some(|| fs::read(server.file(link, "table")).ok()).unwrap(),
        )
        .unwrap()
    });
    server.process.kill();
    ledger["unattended"] = (24 * 3600 - 1).into();
    fs::write(server.file(&old, "table"), ledger.to_string()).unwrap();
    server.restart();
    server.process.wait_for_log(&format!("closed table={}", old.code));
    assert!(poll_until_some(|| (!server.file(&old, "table").exists()).then_some(())).is_some());
    assert!(server.file(&new, "table").exists());
}
