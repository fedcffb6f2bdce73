//! Tests `POST /fairness`, on a server in this process.

use std::fs;
use std::time::Duration;

use faracre_tables::{TableServer, TableServerConfig};
use faracre_transport::fairness::{FairnessEstimate, FairnessRequest};
use faracre_transport::native::post;
use faracre_transport::{DialError, Origin};
use tempfile::TempDir;

use super::{SHORT_GAME_RULES_TOML, run_meter_for_tally, short_game_rules};

struct TestServer {
    origin: Origin,
    _server: TableServer,
    folder: TempDir,
}

impl TestServer {
    fn start(is_private: bool) -> Self {
        let (folder, listen) = (TempDir::new().unwrap(), "127.0.0.1:0".parse().unwrap());
        let config =
            TableServerConfig { listen, data: folder.path().into(), max_speed: 1.0, web: None, is_private };
        let server = TableServer::start(&config).unwrap();
        Self { origin: format!("http://{}", server.address()).parse().unwrap(), _server: server, folder }
    }

    fn request_estimate(&self, rules: &str) -> Result<FairnessEstimate, DialError> {
        post(&self.origin, "/fairness", &FairnessRequest { rules: rules.into() })
    }

    /// Asks until that many games have been played, or the rules are refused.
    fn poll_estimate_until(&self, games: u32, rules: &str) -> Result<FairnessEstimate, DialError> {
        let ask = |_| {
            std::thread::sleep(Duration::from_millis(20));
            self.request_estimate(rules)
        };
        let is_enough = |answer: &Result<FairnessEstimate, _>| {
            !answer.as_ref().is_ok_and(|reading| reading.games < games)
        };
        (0..6_000).map(ask).find(is_enough).expect("the meter never got there")
    }
}

#[test]
fn the_server_answers_at_once_and_comes_to_the_tally_that_a_player_would() {
    let server = TestServer::start(false);
    let first = server.request_estimate(SHORT_GAME_RULES_TOML).unwrap();
    assert_eq!(
        (first.games, first.wins.as_slice(), first.fairness, first.interval),
        (0, &[0; 4][..], 0, [0, 1000])
    );
    let reading = server.poll_estimate_until(10, SHORT_GAME_RULES_TOML).unwrap();
    let tally = run_meter_for_tally(short_game_rules(""), reading.games);
    assert_eq!((reading.wins, reading.fairness), (tally.wins, tally.fairness().value));

    let respelt = "\u{feff}# The same rules.\r\nROUNDS = 2\r\nsimultaneous = true\r\n";
    assert!(server.request_estimate(respelt).unwrap().games >= reading.games);
    assert_eq!(server.request_estimate("rounds = 3").unwrap().games, 0);
}

#[test]
fn bad_rules_get_their_reason_and_no_file_is_read() {
    let server = TestServer::start(false);
    let file = server.folder.path().join("parent.toml");
    fs::write(&file, SHORT_GAME_RULES_TOML).unwrap();
    for (rules, reason) in [
        ("rounds = 1000000".into(), "must be from 1 to 120"),
        (format!("extends = {file:?}"), "there is no preset"),
        (format!("planet.map = {file:?}"), "it takes the rows themselves"),
        ("store.mules = 0\nstore.builds_up_to = 0".into(), "there are no mules"),
    ] {
        let why = server.poll_estimate_until(1, &rules).unwrap_err().to_string();
        assert!(why.contains(reason), "{why}");
    }
    assert!(server.poll_estimate_until(1, SHORT_GAME_RULES_TOML).is_ok());
}

#[test]
fn a_players_own_computer_plays_no_games_for_others() {
    assert!(matches!(
        TestServer::start(true).request_estimate(SHORT_GAME_RULES_TOML),
        Err(DialError::Declined(_))
    ));
}
