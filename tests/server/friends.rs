//! Tests tables that are reached through a relay, which runs on loopback.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use faracre_lab::BotGuest;
use faracre_lockstep::protocol::{JoinRefusal, JoinRequest, Token};
use faracre_p2p::{Gateway, HostIdentity, KeyDialer, PacketChannel};
use faracre_transport::packet::MAX_BUNDLE_BYTES;
use faracre_transport::{Connection, DialError, Dialer, TableKey};
use serde_json::Value;
use tempfile::TempDir;

use super::{GAME_SPEED_ARGUMENT, Process, poll_until_some};
use crate::programs::program;

fn first_line(process: &Process) -> String {
    let line = poll_until_some(|| Some(process.stdout_text().split_once('\n')?.0.to_owned()));
    line.unwrap_or_else(|| panic!("it printed nothing: {}", process.log()))
}

/// Returns the relay and its URL.
fn start_relay(address: &str) -> (Process, String) {
    let relay = Process::start(program("test-relay").arg(address.trim_start_matches("http://")));
    let url = first_line(&relay);
    (relay, url)
}

fn dial(key: &TableKey, request: &JoinRequest) -> Result<Box<dyn Connection>, DialError> {
    let mut dialer = KeyDialer::new(key.clone());
    poll_until_some(|| dialer.dial(request, Duration::ZERO)).expect("a dial ends by itself")
}

fn join_request() -> JoinRequest {
    BotGuest::join_request("Ada", Token([1; 16]))
}

/// Starts a host that sends every packet back, and counts the guests that it admits.
fn start_echoing_host(identity: HostIdentity, relay: &str) -> (Gateway, Arc<AtomicUsize>) {
    let admitted = Arc::new(AtomicUsize::new(0));
    let count = admitted.clone();
    let gateway = Gateway::start(identity, relay.parse().unwrap(), move |_| {
        count.fetch_add(1, Ordering::Relaxed);
        let (mut ours, theirs) = PacketChannel::pair();
        faracre_p2p::spawn(async move {
            while let Some(packet) = ours.receiver.recv().await {
                ours.send(packet);
            }
        });
        Ok(theirs)
    });
    (gateway, admitted)
}

fn key_once_at_relay(gateway: &Gateway) -> TableKey {
    poll_until_some(|| Some(gateway.status()).filter(|status| status.is_at_relay)?.key).unwrap()
}

#[test]
fn the_labs_host_and_two_guests_print_one_report_although_the_relay_restarts() {
    let ((mut relay, url), folder) = (start_relay("127.0.0.1:0"), TempDir::new().unwrap());
    let rules = folder.path().join("short.toml");
    std::fs::write(&rules, "extends = \"quick\"\nrounds = 2\n").unwrap();
    let options = ["host", "--people", "2", "--speed", GAME_SPEED_ARGUMENT, "--json", "--relay", &url];
    let mut host = Process::start(
        program("faracre-lab").args(options).args(["--page", "example.org/acre", "--rules"]).arg(&rules),
    );
    let link = first_line(&host);
    assert!(link.starts_with("https://example.org/acre/#table="), "{link}");

    let join = |text: &str| Process::start(program("faracre-lab").args(["join", text, "--json"]));
    relay.kill();
    host.wait_for_log("the relay was lost");
    let _relay = start_relay(&url);
    host.wait_for_log("the relay is back");
    let mut guests = [join(&format!("Come and play: <{link}>.")), join(link.split_once('=').unwrap().1)];

    let printed = host.expect_success();
    let report = printed.lines().nth(1).unwrap();
    assert!(serde_json::from_str::<Value>(report).unwrap()["hash"].is_string());
    for guest in &mut guests {
        assert_eq!(guest.expect_success().trim(), report);
        assert!(guest.log().contains("by iroh"));
    }
}

#[test]
fn only_the_whole_key_reaches_a_table_and_the_longest_packet_gets_through() {
    let (_relay, url) = start_relay("127.0.0.1:0");
    let (gateway, admitted) = start_echoing_host(HostIdentity::random(), &url);
    let key = key_once_at_relay(&gateway);

    // The relay's operator knows all of the key but its pass.
    let guessed = TableKey { pass: [0; 16], ..key.clone() };
    assert_eq!(dial(&guessed, &join_request()).err(), Some(DialError::Refused(JoinRefusal::NoTable)));
    let older = JoinRequest { version: 1, ..join_request() };
    assert_eq!(dial(&key, &older).err(), Some(DialError::Refused(JoinRefusal::Version)));
    let endless = JoinRequest { name: "a".repeat(100_000), ..join_request() };
    assert!(dial(&key, &endless).is_err());
    assert_eq!(admitted.load(Ordering::Relaxed), 0);

    let (mut connection, packet) = (dial(&key, &join_request()).unwrap(), vec![7; MAX_BUNDLE_BYTES]);
    let echo = poll_until_some(|| {
        connection.send(packet.clone());
        connection.receive().unwrap()
    });
    assert_eq!((echo, admitted.load(Ordering::Relaxed)), (Some(packet), 1));
}

#[test]
fn a_guest_is_told_whether_the_host_or_the_relay_is_missing_and_a_stored_identity_keeps_its_key() {
    let (mut relay, url) = start_relay("127.0.0.1:0");
    let (gateway, _) = start_echoing_host(HostIdentity::random(), &url);
    let key = key_once_at_relay(&gateway);
    let stored = serde_json::to_string(&gateway.status().identity).unwrap();
    drop(gateway);
    assert_eq!(poll_until_some(|| dial(&key, &join_request()).err()), Some(DialError::HostAbsent));
    relay.kill();
    assert_eq!(dial(&key, &join_request()).err(), Some(DialError::RelayUnreachable));

    // The host comes back before its relay does.
    let (gateway, _) = start_echoing_host(serde_json::from_str(&stored).unwrap(), "off");
    let _relay = start_relay(&url);
    assert_eq!(key_once_at_relay(&gateway), key);
    assert!(dial(&key, &join_request()).is_ok());
}

#[test]
fn the_lab_names_what_is_wrong_with_a_relay_a_speed_or_a_link() {
    for (arguments, words) in [
        (&["host", "--relay", "ftp://relay"][..], "a relay's address looks like"),
        (&["host", "--relay", "off"], "--relay can't be off"),
        (&["host", "--speed", "1000"], "--speed must be from 0.1 to 100"),
        (&["host", "--people", "5"], "only 4 seats"),
        (&["join", "https://example.org/#table=0123456789ABCDEF"], "part of that link is missing"),
    ] {
        Process::start(program("faracre-lab").args(arguments)).expect_failure(words);
    }
}
