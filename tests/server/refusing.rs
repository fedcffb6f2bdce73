//! Tests that bad input is refused while a game on the same server goes on.

use std::fs;
use std::io::{ErrorKind, Read, Write};
use std::net::UdpSocket;

use faracre_lab::BotGuest;
use faracre_lockstep::protocol::{JoinRequest, Token, VERSION};
use faracre_transport::api::{MAX_BODY_BYTES, Ticket};
use faracre_transport::native::post;
use faracre_transport::{Link, random_bytes};
use serde_json::{Value, json};

use super::http::{HttpResponse, get, send, send_raw};
use super::{Process, ServerProcess, join_command, lab_command, start_guest_process, wait_for_agreed_result};

/// Calls `misbehave` on a server with a full table, whose game must then finish.
fn run_beside_a_game(misbehave: impl FnOnce(&ServerProcess, &Link)) {
    let mut server = ServerProcess::start();
    let link = server.open(2);
    let mut guests = [start_guest_process(&link, "udp"), start_guest_process(&link, "ws")];
    server.wait_for_journalled_play(&link);
    misbehave(&server, &link);
    wait_for_agreed_result(&mut guests);
    assert!(!server.process.has_ended());
    let log = server.process.log();
    assert!(!log.contains("ERROR") && !log.contains("panicked"), "{log}");
}

#[track_caller]
fn assert_request_refused(server: &ServerProcess, path: &str, body: &str, status: u16, words: &str) {
    let answer = send(server, &format!("POST {path}"), "", body);
    let status_given = answer.status;
    let problem: Value = serde_json::from_slice(&answer.body()).unwrap();
    assert!(
        status_given == status && problem["error"].as_str().unwrap().contains(words),
        "{status_given} {problem}"
    );
}

fn request_websocket_upgrade(server: &ServerProcess, link: &Link, pass: &str) -> HttpResponse {
    let headers = "Host: test\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
                   Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";
    send_raw(server, &format!("GET /t/{}/socket/{pass} HTTP/1.1\r\n{headers}\r\n", link.code))
}

fn spectator_join_request() -> JoinRequest {
    JoinRequest { may_watch: true, ..BotGuest::join_request("Watcher", Token(random_bytes())) }
}

#[test]
fn a_request_that_cant_be_granted_gets_its_reason() {
    run_beside_a_game(|server, link| {
        start_guest_process(link, "udp").expect_failure("the table is full");
        let token_file = server.folder.path().join("token");
        fs::write(&token_file, "0123456789abcdef0123456789abcdef").unwrap();
        Process::start(join_command(link).arg("--token-file").arg(token_file))
            .expect_failure("doesn't know this seat token");
        let unknown = Link { code: "000000".parse().unwrap(), ..link.clone() };
        start_guest_process(&unknown, "ws").expect_failure("there is no such table");
        Process::start(&mut lab_command(&["open", &server.url(), "--speed", "21"]))
            .expect_failure("allows speeds from 0.1 to 20");

        for (rules, people, speed, words) in [
            ("rounds = 1000000", 1, 1.0, "the rules are invalid"),
            ("extends = \"other.toml\"", 1, 1.0, "the rules are invalid"),
            ("[[[", 1, 1.0, "the rules are invalid"),
            ("", 0, 1.0, "1 to 4 people"),
            ("", 5, 1.0, "1 to 4 people"),
            ("", 1, 0.0, "allows speeds"),
        ] {
            let opening = json!({"version": VERSION, "rules": rules, "people": people, "speed": speed});
            assert_request_refused(server, "/tables", &opening.to_string(), 400, words);
        }
        let ticket = format!("/t/{}/ticket", link.code);
        for path in ["/tables", ticket.as_str()] {
            for body in ["", "{", "[]", "{}", "[".repeat(10_000).as_str()] {
                assert_request_refused(server, path, body, 400, "couldn't understand");
            }
            assert_request_refused(server, path, &" ".repeat(MAX_BODY_BYTES + 1), 413, "at most 98304 bytes");
            assert_request_refused(
                server,
                path,
                &json!({"version": VERSION + 1}).to_string(),
                400,
                "another version",
            );
        }
        for name in ["", "Seventeen letters", "two\nlines"] {
            let join_request =
                serde_json::to_string(&JoinRequest { name: name.into(), ..spectator_join_request() })
                    .unwrap();
            assert_request_refused(server, &ticket, &join_request, 400, "a name has 1 to 16");
        }
        for (code, status) in [(link.code, 200), (unknown.code, 404)] {
            assert_eq!(get(server, &format!("/t/{code}"), "").status, status);
        }
    });
}

#[test]
fn garbage_is_dropped_and_a_pass_works_once() {
    run_beside_a_game(|server, link| {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        // The first byte gives a datagram's kind, and the length of its sequence number.
        for first in 0..=u8::MAX {
            for length in [0, 1, 17, 18, 25, 300, 1078, 2000] {
                let mut datagram = random_bytes::<2000>();
                datagram[0] = first;
                socket.send_to(&datagram[..length], server.address).unwrap();
            }
            // This request paces the datagrams, so that they don't all overflow the server's socket unread.
            assert_eq!(get(server, "/status", "").status, 200);
        }
        assert_eq!(send_raw(server, "this is not HTTP\r\n\r\n").status, 400);

        for pass in ["nonsense", "0123456789abcdef0123456789abcdef"] {
            assert_eq!(request_websocket_upgrade(server, link, pass).status, 403);
        }
        // These are masked frames: one that is no packet, one of text, and the start of one that claims a gigabyte.
        let frames: [&[u8]; 3] = [
            &[0x82, 0x83, 0, 0, 0, 0, 9, 9, 9],
            &[0x81, 0x81, 0, 0, 0, 0, b'a'],
            &[0x82, 0xff, 0, 0, 0, 0, 0x40, 0, 0, 0, 0, 0, 0, 0],
        ];
        for frame in frames {
            let ticket: Ticket =
                post(&link.origin, &format!("/t/{}/ticket", link.code), &spectator_join_request()).unwrap();
            let pass = String::from(ticket.pass);
            let HttpResponse { status, mut connection, .. } = request_websocket_upgrade(server, link, &pass);
            assert_eq!((status, request_websocket_upgrade(server, link, &pass).status), (101, 403));
            connection.get_mut().write_all(frame).unwrap();
            let end = connection.read_to_end(&mut Vec::new()).map_err(|error| error.kind());
            assert!(matches!(end, Ok(_) | Err(ErrorKind::ConnectionReset)), "{end:?}");
        }

        socket.set_nonblocking(true).unwrap();
        assert_eq!(socket.recv(&mut [0; 2000]).map_err(|error| error.kind()), Err(ErrorKind::WouldBlock));
    });
}
