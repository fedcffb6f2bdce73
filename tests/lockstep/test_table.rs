//! Sets up an online table and runs its clock.

use super::real_relay::RealRelay;
use std::time::Duration;

use faracre_bots::Bot;
use faracre_lab::{LinkConditions, SimulatedHost};
use faracre_lockstep::protocol::{JoinRequest, Request, RequestError, Token, VERSION};
use faracre_lockstep::{Room, TableConfig};
use faracre_rules::{Rules, Seat, SeatCount, Species, Ticks, View};
use faracre_transport::NetworkedRoom;

use super::test_guest::TestGuest;

/// These are the seats of a standard game.
pub const STANDARD_SEATS: [Seat; 4] = *SeatCount::STANDARD.as_slice().first_chunk().unwrap();
pub const FRAME_DURATION: Duration = Duration::from_micros(16_667);
pub const PERFECT_LINK: LinkConditions = link_with_lag_and_loss(0, 0);
/// The game must feel right on a link as poor as this.
pub const POOR_LINK: LinkConditions = link_with_lag_and_loss(150, 5);

/// Has the poor link's mean delay, but each packet is up to 40 ms early or late.
pub const JITTERY_LINK: LinkConditions =
    LinkConditions { delay: Duration::from_millis(35), jitter: Duration::from_millis(80), ..POOR_LINK };

/// Returns the links on which lag is measured. `cargo xtask bench relay` asks for a real relay instead.
pub fn measured_links() -> Vec<(&'static str, LinkConditions)> {
    match RealRelay::url() {
        Some(_) => vec![("relayed", LinkConditions { is_ordered: true, ..POOR_LINK })],
        None => vec![("steady", POOR_LINK), ("jittery", JITTERY_LINK)],
    }
}

/// Returns how many last-moment presses in a hundred must count. A relay's TCP connection stalls at each lost packet,
/// so through a relay some come too late.
pub fn required_percent(without_relay: usize) -> usize {
    if RealRelay::url().is_some() { 85 } else { without_relay }
}

pub const fn link_with_lag_and_loss(round_trip_millis: u64, loss: i32) -> LinkConditions {
    let delay = Duration::from_millis(round_trip_millis / 2);
    LinkConditions { loss, duplication: 0, delay, jitter: Duration::ZERO, is_ordered: false }
}

pub fn rules(preset: &str, rounds: i32) -> Rules {
    Rules::from_toml(&format!("extends = \"{preset}\"\nrounds = {rounds}")).unwrap()
}

pub fn join_request(number: usize) -> JoinRequest {
    JoinRequest {
        version: VERSION,
        token: Token([number as u8; 16]),
        is_return: false,
        name: format!("Guest {number}"),
        species: Species::WITHOUT_HANDICAP[number % Species::WITHOUT_HANDICAP.len()],
        may_watch: false,
    }
}

pub struct TestTable {
    pub host: SimulatedHost,
    pub people: Vec<TestGuest>,
    /// If this is set, [`Self::view`] is exact. Otherwise the host simulates only when it must, as on a server.
    pub simulates_every_tick: bool,
    real_relay: Option<RealRelay>,
}

impl TestTable {
    /// The guests arrive in order, so the first leads and each takes the seat with their own index.
    pub fn with_guests(host: SimulatedHost, networks: &[LinkConditions]) -> Self {
        let mut table =
            Self { host, people: Vec::new(), simulates_every_tick: true, real_relay: RealRelay::connect() };
        for (number, &conditions) in networks.iter().enumerate() {
            table.join(join_request(number), conditions);
        }
        table
    }

    /// Opens a standard table with `places` seats for people, and has `people` guests join it with no lag.
    pub fn in_lobby(places: usize, people: usize) -> Self {
        Self::with_guests(
            SimulatedHost::new(1, TableConfig::new(rules("standard", 12), places, 1.0)),
            &vec![PERFECT_LINK; people],
        )
    }

    pub fn game(seed: u64, rules: Rules, speed: f64, networks: &[LinkConditions]) -> Self {
        Self::with_guests(SimulatedHost::new(seed, TableConfig::new(rules, networks.len(), speed)), networks)
            .with_game_started()
    }

    /// Starts a standard game with no lag, and returns it at the landing.
    pub fn standard_game_without_lag(people: usize) -> Self {
        Self::game(1, rules("standard", 12), 1.0, &vec![PERFECT_LINK; people])
    }

    pub fn with_game_started(mut self) -> Self {
        self.people.iter_mut().for_each(|person| person.send_request(Request::Ready(true)));
        self.run_until(20, "the game starts", |table| {
            table.room().is_playing()
                && table.people.iter().all(|person| person.client.guest.is_in_sync_with_host())
        });
        self
    }

    /// Makes every guest play as the classic bot would, from what its own screen shows.
    pub fn with_classic_bot_pilots(mut self) -> Self {
        self.people.iter_mut().for_each(|person| person.controls.pilot = Some(Bot::Classic.pilot(7)));
        self
    }

    /// Waits until the guest has joined or has been turned away.
    pub fn join(&mut self, join_request: JoinRequest, conditions: LinkConditions) -> &mut TestGuest {
        let index = self.people.len();
        let dialer = match self.real_relay.as_mut().filter(|_| conditions.is_ordered) {
            Some(relay) => relay.dialer(conditions),
            None => self.host.network.dialer(conditions),
        };
        self.people.push(TestGuest::new(join_request, dialer));
        self.run_until(20, "the host answers", |table| {
            table.people[index].client.guest.roster().is_some() || table.people[index].refusal().is_some()
        });
        &mut self.people[index]
    }

    /// Makes a request, waits for it to take effect, and returns the host's error, if there is one.
    pub fn send_request(&mut self, who: usize, request: Request) -> Option<RequestError> {
        self.people[who].send_request(request);
        self.run_for_seconds(0.3);
        self.people[who].take_request_error()
    }

    pub fn room(&self) -> &Room {
        &self.host.networked_room.as_ref().unwrap().room
    }

    pub fn networked_room(&mut self) -> &mut NetworkedRoom {
        self.host.networked_room.as_mut().unwrap()
    }

    /// Shows the host's game.
    pub fn view(&self) -> View<'_> {
        self.room().view().unwrap()
    }

    pub fn run_one_frame(&mut self) {
        self.real_relay.iter_mut().for_each(|relay| relay.wait_for_frame_and_forward(&self.host));
        self.host.advance(FRAME_DURATION);
        if self.simulates_every_tick {
            self.host.networked_room.iter_mut().for_each(|networked_room| networked_room.room.catch_up());
        }
        self.people
            .iter_mut()
            .filter(|person| !person.is_frozen)
            .for_each(|person| person.advance(self.host.now));
    }

    pub fn run_for_seconds(&mut self, seconds: f64) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.run_one_frame());
    }

    /// Waits, and returns the number of ticks that the host played meanwhile.
    pub fn ticks_played_in_seconds(&mut self, seconds: f64) -> i64 {
        let before: Ticks = self.view().tick();
        self.run_for_seconds(seconds);
        (self.view().tick() - before).0
    }

    #[track_caller]
    pub fn run_until(&mut self, max_seconds: u64, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        let deadline = self.host.now + Duration::from_secs(max_seconds);
        while !holds(self) {
            assert!(self.host.now < deadline, "{max_seconds} s passed, and not: {what}");
            self.run_one_frame();
        }
    }

    pub fn play_to_end(&mut self) {
        self.simulates_every_tick = false;
        self.run_until(3600, "all have a verdict", |table| {
            table.people.iter().all(|person| person.is_frozen || person.verification_result().is_some())
        });
    }
}
