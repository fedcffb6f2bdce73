//! The community round a real server's tables, by its API and its pages.

mod accounts;
mod administration;
mod browser;
mod crowds;
mod guards;
mod leaving;
mod mishaps;
mod repeats;
mod restoring;
mod results;
mod roles;
mod seats;
mod stored;
mod tables;
mod text;
mod tournaments;

use std::fs;
use std::time::Instant;

use faracre_bots::Bot;
use faracre_lab::Visitor;
use faracre_lockstep::protocol::{Application, Token};
use faracre_transport::community::Credentials;
use faracre_transport::native::{Carrier, NativeDialer};
use faracre_transport::{Standing, random};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Process, SPEED, Server, http, poll};
use crate::programs::program;

const PASSWORD: &str = "purple mules at dawn";
const SPRINT: &str = "extends = \"quick\"\nrounds = 1";

#[derive(Clone, Default)]
pub struct Member {
    pub id: i64,
    pub name: String,
    /// Empty for a guest.
    pub token: String,
}

const GUEST: &Member = &Member { id: 0, name: String::new(), token: String::new() };

pub struct Club {
    pub server: Server,
    pub owner: Member,
    /// A listed class of one fast round.
    pub sprint: i64,
}

impl Club {
    pub fn start() -> Self {
        Self::with_config("")
    }

    pub fn with_config(config: &str) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("config.toml"), config).unwrap();
        let mut club = Self { server: Server::start_in(folder), owner: Member::default(), sprint: 0 };
        club.owner = club.sign_up("Owner");
        club.command(&["owner", "Owner"]);
        club.sprint = club.class("Sprint", SPRINT, SPEED);
        club
    }

    pub fn command(&self, arguments: &[&str]) -> String {
        Process::start(program("faracre-server").args(arguments).arg("--data").arg(self.server.folder.path()))
            .succeeds()
    }

    pub fn class(&self, name: &str, rules: &str, speed: &str) -> i64 {
        let class =
            json!({"name": name, "group": "Tests", "rules": rules, "speed": speed, "is_listed": true});
        self.post(&self.owner, "/classes", class)["class"].as_i64().unwrap()
    }

    /// `line` is a method and a path without `/api`.
    pub fn call(&self, who: &Member, line: &str, body: Value) -> (u16, Value) {
        let answer =
            http::send(&self.server, &line.replacen(" /", " /api/", 1), &bearer(who), &body.to_string());
        (answer.status, serde_json::from_slice(&answer.body()).unwrap_or_default())
    }

    #[track_caller]
    pub fn get(&self, who: &Member, path: &str) -> Value {
        let (status, answer) = self.call(who, &format!("GET {path}"), json!({}));
        assert_eq!(status, 200, "{path}: {answer}");
        answer
    }

    #[track_caller]
    pub fn post(&self, who: &Member, path: &str, body: Value) -> Value {
        let (status, answer) = self.call(who, &format!("POST {path}"), body);
        assert_eq!(status, 200, "{path}: {answer}");
        answer
    }

    #[track_caller]
    pub fn refuses(&self, who: &Member, path: &str, body: Value, wanted: u16, words: &str) {
        let (status, answer) = self.call(who, &format!("POST {path}"), body);
        assert!(
            status == wanted && answer["error"].as_str().unwrap().contains(words),
            "{path}: {status} {answer}"
        );
    }

    fn enter(&self, path: &str, name: &str, password: &str) -> Member {
        let answer =
            self.post(GUEST, path, json!({"name": name, "password": password, "accepts_terms": true}));
        let member = Member { id: 0, name: text(&answer["name"]), token: text(&answer["token"]) };
        Member { id: self.get(&member, "/account")["you"]["id"].as_i64().unwrap(), ..member }
    }

    pub fn sign_up(&self, name: &str) -> Member {
        self.enter("/sign-up", name, PASSWORD)
    }

    pub fn sign_in(&self, name: &str, password: &str) -> Member {
        self.enter("/sign-in", name, password)
    }

    pub fn appointed(&self, name: &str, role: &str) -> Member {
        let member = self.sign_up(name);
        self.post(&self.owner, &format!("/players/{}/role", member.id), json!({"role": role}));
        member
    }

    pub fn profile(&self, member: &Member) -> Value {
        self.get(GUEST, &format!("/players/{}", member.id))
    }

    /// Gives its code.
    pub fn open(&self, host: &Member, table: Value) -> String {
        text(&self.post(host, "/tables", table)["code"])
    }

    /// The classic bot, which the server takes for the member in person.
    pub fn visitor(&self, member: &Member, code: &str) -> Visitor {
        self.visitor_as(member, code, false)
    }

    pub fn visitor_as(&self, member: &Member, code: &str, is_program: bool) -> Visitor {
        let link = format!("{}/t/{code}", self.server.url()).parse().unwrap();
        let credentials = member.token.parse().ok().map(|sign_in| Credentials { sign_in, is_program });
        let dialer = NativeDialer::new(link, Carrier::WebSocket).signed_in(credentials);
        let application =
            Application { may_watch: true, ..Visitor::application("Stranger", Token(random())) };
        Visitor::new(application, Box::new(dialer), Bot::Classic.pilot(member.id as u64))
    }

    pub fn party(&self, members: &[&Member], code: &str) -> Party {
        Party {
            visitors: members.iter().map(|member| self.visitor(member, code)).collect(),
            began: Instant::now(),
        }
    }

    /// A whole sprint among these members. Gives its hash.
    pub fn play(&self, members: &[&Member]) -> String {
        let code = self.open(members[0], json!({"class": self.sprint, "people": members.len()}));
        self.party(members, &code).finish()
    }

    #[track_caller]
    pub fn result(&self, hash: &str) -> Value {
        let recorded = || {
            Some(self.call(GUEST, &format!("GET /results/{hash}"), json!({})))
                .filter(|answer| answer.0 == 200)
        };
        poll(recorded).unwrap_or_else(|| panic!("it was never recorded: {}", self.server.process.log())).1
    }

    /// Starts one of the administrators' long jobs, and gives how it went.
    pub fn chore(&self, name: &str, body: Value) -> String {
        self.post(&self.owner, &format!("/admin/{name}"), body);
        poll(|| self.get(&self.owner, "/admin")["chore"]["outcome"].as_str().map(String::from)).unwrap()
    }

    /// Gives the backup's name.
    pub fn back_up(&self) -> String {
        let names = || each(&self.get(&self.owner, "/admin")["backups"], "name");
        let before = names();
        assert!(self.chore("backup", json!({})).starts_with("Saved"));
        text(names().iter().find(|name| !before.contains(name)).unwrap())
    }

    pub fn restore(&self, backup: &str) -> String {
        self.chore("restore", json!({"backup": backup, "is_sure": true}))
    }

    /// The texts in a member's inbox, a line each.
    pub fn inbox(&self, member: &Member) -> String {
        each(&self.get(member, "/inbox")["messages"], "text").iter().map(|line| text(line) + "\n").collect()
    }

    pub fn database(&self) -> Connection {
        Connection::open(self.server.folder.path().join("community.sqlite")).unwrap()
    }

    pub fn count(&self, rows: &str) -> i64 {
        self.database().query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0)).unwrap()
    }
}

/// Guests of real tables, all on the test's thread.
pub struct Party {
    pub visitors: Vec<Visitor>,
    began: Instant,
}

impl Party {
    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&[Visitor]) -> bool) {
        let held = poll(|| {
            self.visitors.iter_mut().for_each(|visitor| visitor.advance(self.began.elapsed()));
            holds(&self.visitors).then_some(())
        });
        let standings: Vec<_> = self.visitors.iter().map(|visitor| visitor.client.standing()).collect();
        assert!(held.is_some(), "never: {what}: {standings:?}");
    }

    #[track_caller]
    pub fn begin(&mut self) {
        self.until("the game begins", |all| all.iter().all(|visitor| visitor.client.guest.is_following()));
    }

    /// Gives the first one's game's hash.
    #[track_caller]
    pub fn finish(&mut self) -> String {
        self.until("the game ends", |all| all.iter().all(|visitor| visitor.verdict.is_some()));
        self.visitors[0].verdict.as_ref().unwrap().as_ref().unwrap().seal.unwrap().hash.to_string()
    }

    /// Why the first was turned away, or none once they are in.
    #[track_caller]
    pub fn objection(&mut self) -> Option<String> {
        let why = |all: &[Visitor]| {
            if let Standing::Ended(why) = all[0].client.standing() { Some(why.to_string()) } else { None }
        };
        self.until("an answer", |all| why(all).is_some() || all[0].client.guest.roster().is_some());
        why(&self.visitors)
    }
}

fn bearer(who: &Member) -> String {
    if who.token.is_empty() { String::new() } else { format!("Authorization: Bearer {}", who.token) }
}

#[track_caller]
fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).into()
}

/// One field of each of a list's items.
#[track_caller]
fn each(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
