//! Sets up an online table and runs its clock.

use std::time::Duration;

use faracre_bots::Bot;
use faracre_lab::LinkConditions;
use faracre_lab::{BotGuest, SimulatedHost};
use faracre_lockstep::protocol::{JoinRequest, Request, RequestError, Token};
use faracre_lockstep::{Room, TableConfig};
use faracre_rules::{Rules, Ticks, View};
use faracre_transport::NetworkedRoom;

use super::person::TestGuest;

pub const FRAME: Duration = Duration::from_micros(16_667);
pub const PERFECT_LINK: LinkConditions = lag(0, 0);
/// What the game must feel right at.
pub const POOR_LINK: LinkConditions = lag(150, 5);

/// The same mean delay, with each packet up to 40 ms early or late.
pub const JITTERY_LINK: LinkConditions =
    LinkConditions { delay: Duration::from_millis(35), jitter: Duration::from_millis(80), ..POOR_LINK };

pub const fn lag(round_trip_millis: u64, loss: i32) -> LinkConditions {
    let delay = Duration::from_millis(round_trip_millis / 2);
    LinkConditions { loss, duplication: 0, delay, jitter: Duration::ZERO }
}

pub fn rules(preset: &str, rounds: i32) -> Rules {
    Rules::from_toml(&format!("extends = \"{preset}\"\nrounds = {rounds}")).unwrap()
}

pub fn join_request(number: usize) -> JoinRequest {
    BotGuest::application(&format!("Guest {number}"), Token([number as u8; 16]))
}

pub struct TestTable {
    pub host: SimulatedHost,
    pub people: Vec<TestGuest>,
    /// Keeps [`Self::view`] exact. Otherwise the host steps only when it must, as on a server.
    pub simulates_every_tick: bool,
}

impl TestTable {
    /// They arrive in order, so the first leads and each has the seat of their number.
    pub fn with_guests(host: SimulatedHost, networks: &[LinkConditions]) -> Self {
        let mut table = Self { host, people: Vec::new(), simulates_every_tick: true };
        for (number, &conditions) in networks.iter().enumerate() {
            table.join(join_request(number), conditions);
        }
        table
    }

    /// A standard table with no lag, and bots in the seats beyond `places`.
    pub fn lobby(places: usize, people: usize) -> Self {
        Self::with_guests(
            SimulatedHost::new(1, TableConfig::new(rules("standard", 12), places, 1.0)),
            &vec![PERFECT_LINK; people],
        )
    }

    pub fn game(seed: u64, rules: Rules, speed: f64, networks: &[LinkConditions]) -> Self {
        Self::with_guests(SimulatedHost::new(seed, TableConfig::new(rules, networks.len(), speed)), networks)
            .started()
    }

    /// A standard game with no lag, at its landing.
    pub fn plain_game(people: usize) -> Self {
        Self::game(1, rules("standard", 12), 1.0, &vec![PERFECT_LINK; people])
    }

    pub fn started(mut self) -> Self {
        self.people.iter_mut().for_each(|person| person.ask(Request::Ready(true)));
        self.until(20, "the game starts", |table| {
            table.room().is_playing() && table.people.iter().all(|person| person.client.guest.is_following())
        });
        self
    }

    /// Everyone plays as the classic bot would, by what their own screen shows.
    pub fn with_pilots(mut self) -> Self {
        self.people.iter_mut().for_each(|person| person.controls.pilot = Some(Bot::Classic.pilot(7)));
        self
    }

    /// Waits until they are in or have been turned away.
    pub fn join(&mut self, join_request: JoinRequest, conditions: LinkConditions) -> &mut TestGuest {
        let index = self.people.len();
        self.people.push(TestGuest::new(join_request, self.host.network.dialer(conditions)));
        self.until(20, "the host answers", |table| {
            table.people[index].client.guest.roster().is_some() || table.people[index].refusal().is_some()
        });
        &mut self.people[index]
    }

    /// Makes a request, and gives it time to show.
    pub fn ask(&mut self, who: usize, request: Request) -> Option<RequestError> {
        self.people[who].ask(request);
        self.wait(0.3);
        self.people[who].take_request_error()
    }

    pub fn room(&self) -> &Room {
        &self.host.hub.as_ref().unwrap().room
    }

    pub fn hub(&mut self) -> &mut NetworkedRoom {
        self.host.hub.as_mut().unwrap()
    }

    /// The host's.
    pub fn view(&self) -> View<'_> {
        self.room().view().unwrap()
    }

    pub fn frame(&mut self) {
        self.host.advance(FRAME);
        if self.simulates_every_tick {
            self.host.hub.iter_mut().for_each(|hub| hub.room.catch_up());
        }
        self.people
            .iter_mut()
            .filter(|person| !person.is_frozen)
            .for_each(|person| person.advance(self.host.now));
    }

    pub fn wait(&mut self, seconds: f64) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.frame());
    }

    /// How many ticks the host plays meanwhile.
    pub fn ticks_in(&mut self, seconds: f64) -> i64 {
        let before: Ticks = self.view().tick();
        self.wait(seconds);
        (self.view().tick() - before).0
    }

    #[track_caller]
    pub fn until(&mut self, most_seconds: u64, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        let deadline = self.host.now + Duration::from_secs(most_seconds);
        while !holds(self) {
            assert!(self.host.now < deadline, "{most_seconds} s passed, and not: {what}");
            self.frame();
        }
    }

    pub fn play_to_end(&mut self) {
        self.simulates_every_tick = false;
        self.until(3600, "all have a verdict", |table| {
            table.people.iter().all(|person| person.is_frozen || person.verdict().is_some())
        });
    }
}
