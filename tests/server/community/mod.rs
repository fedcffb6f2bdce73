//! Tests the community on a real server, through its API and its pages.

mod accounts;
mod addresses;
mod administration;
mod browser;
mod daily;
mod deletion;
mod double_clicks;
mod escaping;
mod failures;
mod guards;
mod installed_guests;
mod languages;
mod manual;
mod monitoring;
mod restoring;
mod results;
mod roles;
mod seats;
mod stored;
mod tables;
mod tournaments;

use std::fs;
use std::time::Instant;

use faracre_bots::Bot;
use faracre_lab::BotGuest;
use faracre_lockstep::protocol::{JoinRequest, Token};
use faracre_transport::community::Credentials;
use faracre_transport::native::{NativeDialer, TransportChoice};
use faracre_transport::{ConnectionState, random_bytes};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{GAME_SPEED_ARGUMENT, Process, ServerProcess, http, poll_until_some};
use crate::programs::program;

const PASSWORD: &str = "purple mules at dawn";
const ONE_ROUND_RULES: &str = "extends = \"quick\"\nrounds = 1";

#[derive(Clone, Default)]
pub struct TestAccount {
    pub id: i64,
    pub name: String,
    /// A visitor's token is empty.
    pub token: String,
}

const VISITOR: &TestAccount = &TestAccount { id: 0, name: String::new(), token: String::new() };

pub struct TestCommunity {
    pub server: ServerProcess,
    pub owner: TestAccount,
    /// This is the id of a listed class whose games have one fast round.
    pub short_class: i64,
}

impl TestCommunity {
    pub fn start() -> Self {
        Self::with_config("")
    }

    pub fn with_config(config: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("config.toml"), config).unwrap();
        let mut community =
            Self { server: ServerProcess::start_in(folder), owner: TestAccount::default(), short_class: 0 };
        community.owner = community.sign_up("Owner");
        community.run_command(&["owner", "Owner"]);
        community.short_class = community.create_class("Sprint", ONE_ROUND_RULES, GAME_SPEED_ARGUMENT);
        community
    }

    pub fn run_command(&self, arguments: &[&str]) -> String {
        Process::start(program("faracre-server").args(arguments).arg("--data").arg(self.server.folder.path()))
            .expect_success()
    }

    pub fn create_class(&self, name: &str, rules: &str, speed: &str) -> i64 {
        let class =
            json!({"name": name, "group": "Tests", "rules": rules, "speed": speed, "is_listed": true});
        self.post(&self.owner, "/classes", class)["class"].as_i64().unwrap()
    }

    /// `line` is a method and a path without `/api`.
    pub fn call_api(&self, who: &TestAccount, line: &str, body: Value) -> (u16, Value) {
        let answer = http::send(
            &self.server,
            &line.replacen(" /", " /api/", 1),
            &bearer_header(who),
            &body.to_string(),
        );
        (answer.status, serde_json::from_slice(&answer.body()).unwrap_or_default())
    }

    #[track_caller]
    pub fn get(&self, who: &TestAccount, path: &str) -> Value {
        let (status, answer) = self.call_api(who, &format!("GET {path}"), json!({}));
        assert_eq!(status, 200, "{path}: {answer}");
        answer
    }

    #[track_caller]
    pub fn post(&self, who: &TestAccount, path: &str, body: Value) -> Value {
        let (status, answer) = self.call_api(who, &format!("POST {path}"), body);
        assert_eq!(status, 200, "{path}: {answer}");
        answer
    }

    #[track_caller]
    pub fn assert_refused(&self, who: &TestAccount, path: &str, body: Value, wanted: u16, words: &str) {
        let (status, answer) = self.call_api(who, &format!("POST {path}"), body);
        assert!(
            status == wanted && answer["error"].as_str().unwrap().contains(words),
            "{path}: {status} {answer}"
        );
    }

    fn authenticate(&self, path: &str, name: &str, password: &str) -> TestAccount {
        let answer =
            self.post(VISITOR, path, json!({"name": name, "password": password, "accepts_terms": true}));
        let member =
            TestAccount { id: 0, name: as_string(&answer["name"]), token: as_string(&answer["token"]) };
        TestAccount { id: self.get(&member, "/account")["you"]["id"].as_i64().unwrap(), ..member }
    }

    pub fn sign_up(&self, name: &str) -> TestAccount {
        self.authenticate("/sign-up", name, PASSWORD)
    }

    pub fn sign_in(&self, name: &str, password: &str) -> TestAccount {
        self.authenticate("/sign-in", name, password)
    }

    pub fn sign_up_with_role(&self, name: &str, role: &str) -> TestAccount {
        let member = self.sign_up(name);
        self.post(&self.owner, &format!("/players/{}/role", member.id), json!({"role": role}));
        member
    }

    pub fn fetch_profile(&self, member: &TestAccount) -> Value {
        self.get(VISITOR, &format!("/players/{}", member.id))
    }

    /// Opens a table, and returns its code.
    pub fn open(&self, host: &TestAccount, table: Value) -> String {
        as_string(&self.post(host, "/tables", table)["code"])
    }

    /// Returns a classic bot that the server takes for the account's holder.
    pub fn bot_guest(&self, member: &TestAccount, code: &str) -> BotGuest {
        self.bot_guest_as(member, code, false)
    }

    pub fn bot_guest_as(&self, member: &TestAccount, code: &str, is_program: bool) -> BotGuest {
        let link = format!("{}/t/{code}", self.server.url()).parse().unwrap();
        let credentials =
            Credentials { sign_in: member.token.parse().ok(), is_program, ..Credentials::default() };
        let dialer = NativeDialer::new(link, TransportChoice::WebSocket).with_credentials(credentials);
        let join_request =
            JoinRequest { may_watch: true, ..BotGuest::join_request("Stranger", Token(random_bytes())) };
        BotGuest::new(join_request, Box::new(dialer), Bot::Classic.pilot(member.id as u64))
    }

    pub fn join(&self, members: &[&TestAccount], code: &str) -> BotGuestGroup {
        BotGuestGroup {
            guests: members.iter().map(|member| self.bot_guest(member, code)).collect(),
            began: Instant::now(),
        }
    }

    /// Plays a whole game of one round among these accounts, and returns its hash.
    pub fn play_short_game(&self, members: &[&TestAccount]) -> String {
        let code = self.open(members[0], json!({"class": self.short_class, "people": members.len()}));
        self.join(members, &code).run_to_end()
    }

    #[track_caller]
    pub fn fetch_result(&self, hash: &str) -> Value {
        let recorded = || {
            Some(self.call_api(VISITOR, &format!("GET /results/{hash}"), json!({})))
                .filter(|answer| answer.0 == 200)
        };
        poll_until_some(recorded)
            .unwrap_or_else(|| panic!("it was never recorded: {}", self.server.process.log()))
            .1
    }

    /// Runs a backup, restore or rebuild, and returns its outcome.
    pub fn run_admin_job(&self, name: &str, body: Value) -> String {
        self.post(&self.owner, &format!("/admin/{name}"), body);
        poll_until_some(|| self.get(&self.owner, "/admin")["chore"]["outcome"].as_str().map(String::from))
            .unwrap()
    }

    /// Makes a backup, and returns its name.
    pub fn back_up(&self) -> String {
        let names = || field_of_each(&self.get(&self.owner, "/admin")["backups"], "name");
        let before = names();
        assert!(self.run_admin_job("backup", json!({})).starts_with("Saved"));
        as_string(names().iter().find(|name| !before.contains(name)).unwrap())
    }

    pub fn restore(&self, backup: &str) -> String {
        self.run_admin_job("restore", json!({"backup": backup, "is_sure": true}))
    }

    /// Returns the texts in an account's inbox, one on each line.
    pub fn inbox_text(&self, member: &TestAccount) -> String {
        field_of_each(&self.get(member, "/inbox")["messages"], "text")
            .iter()
            .map(|line| as_string(line) + "\n")
            .collect()
    }

    pub fn database(&self) -> Connection {
        Connection::open(self.server.folder.path().join("community.sqlite")).unwrap()
    }

    pub fn count_rows(&self, rows: &str) -> i64 {
        self.database().query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
    }
}

/// A group of bots at real tables, which all run on the test's thread.
pub struct BotGuestGroup {
    pub guests: Vec<BotGuest>,
    began: Instant,
}

impl BotGuestGroup {
    #[track_caller]
    pub fn run_until(&mut self, what: &str, mut holds: impl FnMut(&[BotGuest]) -> bool) {
        let held = poll_until_some(|| {
            self.guests.iter_mut().for_each(|bot| bot.advance(self.began.elapsed()));
            holds(&self.guests).then_some(())
        });
        let standings: Vec<_> = self.guests.iter().map(|bot| bot.client.state()).collect();
        assert!(held.is_some(), "never: {what}: {standings:?}");
    }

    #[track_caller]
    pub fn run_until_started(&mut self) {
        self.run_until("the game begins", |all| {
            all.iter().all(|bot| bot.client.guest.is_in_sync_with_host())
        });
    }

    /// Returns the hash of the first guest's game.
    #[track_caller]
    pub fn run_to_end(&mut self) -> String {
        self.run_until("the game ends", |all| all.iter().all(|bot| bot.verdict.is_some()));
        self.guests[0].verdict.as_ref().unwrap().as_ref().unwrap().ending.unwrap().hash.to_string()
    }

    /// Returns why the first guest was turned away, or `None` once they are in.
    #[track_caller]
    pub fn join_refusal(&mut self) -> Option<String> {
        let why = |all: &[BotGuest]| {
            if let ConnectionState::Ended(why) = all[0].client.state() { Some(why.to_string()) } else { None }
        };
        self.run_until("an answer", |all| why(all).is_some() || all[0].client.guest.roster().is_some());
        why(&self.guests)
    }
}

fn bearer_header(who: &TestAccount) -> String {
    if who.token.is_empty() { String::new() } else { format!("Authorization: Bearer {}", who.token) }
}

#[track_caller]
fn as_string(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).into()
}

#[track_caller]
fn field_of_each(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
