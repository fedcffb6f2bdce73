//! An online table on the host's side: its members and seats, its game, and what each connection is owed.
//!
//! It never waits for a guest, and queues nothing for one: each is sent what it lacks when there is room.

mod checkpoint;
mod door;
mod expiry;
mod feed;
mod inlet;
mod leader;
mod ledger;
mod member;
mod muster;
mod names;
mod outcome;
mod oversight;
mod pause;
mod play;
mod requests;
mod sealer;
mod start;
mod talk;
mod terms;

use std::collections::VecDeque;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use faracre_rules::{Oracle, PerSeat, Pilot, Rules, Seat, Secret, View};

pub use checkpoint::Checkpoint;
pub use ledger::{RestoreError, StorageWrite};
pub use names::RegisteredNameCheck;
pub use outcome::{FinishedGame, SeatResult};
pub use oversight::TableSummary;
pub use terms::{MemberProfile, PlayerIdentity, TableTerms};

use crate::protocol::{Chair, Channel, GuestHeartbeat, MemberId, Refusal, TableSettings};
use door::Parting;
use faracre_record::codec;
use member::Member;
use play::Play;

/// One connection. The transport numbers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PeerId(pub u64);

/// Where a room's messages go.
pub trait MessageSink {
    fn send(&mut self, peer: PeerId, channel: Channel, bytes: Vec<u8>);
    /// Whether the sure lane can take another message.
    fn can_send_reliable(&self, peer: PeerId) -> bool;
    fn close(&mut self, peer: PeerId);
}

/// What a room needs from outside.
pub trait RoomServices: Send {
    fn random(&mut self) -> [u8; 32];
    /// Whether a leader may choose the bot of this name.
    fn offers(&self, name: &str) -> bool;
    fn bot(&mut self, name: &str, seed: u64) -> Box<dyn Pilot>;
    fn stand_in(&mut self, seed: u64) -> Box<dyn Pilot>;
    fn oracle(&mut self, secret: Secret, rules: &Rules) -> Oracle {
        Oracle::new(secret, rules)
    }
}

/// How a table opens.
#[derive(Clone, Debug)]
pub struct TableConfig {
    pub rules: Rules,
    /// The rest of the seats go to bots.
    pub people: usize,
    pub speed: f64,
    pub terms: TableTerms,
    preset: Option<&'static str>,
}

impl TableConfig {
    pub fn new(rules: Rules, people: usize, speed: f64) -> Self {
        static PRESETS: LazyLock<Vec<Rules>> =
            LazyLock::new(|| Rules::ALL_PRESETS.into_iter().flat_map(Rules::preset).collect());
        let preset =
            PRESETS.iter().position(|preset| *preset == rules).map(|index| Rules::ALL_PRESETS[index]);
        Self { rules, people, speed, terms: TableTerms::default(), preset }
    }
}

pub struct Room {
    services: Box<dyn RoomServices>,
    rules: Rules,
    /// Goes up whenever the rules change.
    rules_edition: u64,
    terms: Arc<TableTerms>,
    may_start: bool,
    is_registered: Option<RegisteredNameCheck>,
    /// For a table that starts by itself.
    starts_at: Option<Duration>,
    settings: TableSettings,
    chairs: PerSeat<Chair>,
    /// The first leads.
    members: Vec<Member>,
    admitted: u32,
    /// Fingerprints of the latest tokens to be kicked.
    kicked: VecDeque<[u8; 16]>,
    /// The game in progress, or the last one.
    play: Option<Play>,
    pauses: pause::Pauses,
    talk: talk::Talk,
    partings: Vec<Parting>,
    /// Goes up whenever the roster changes.
    edition: u64,
    journal: ledger::Journal,
    /// How long nobody has been connected, while its host has been running.
    unattended: Duration,
    opened_at: Duration,
    now: Duration,
}

impl Room {
    pub fn new(config: TableConfig, services: Box<dyn RoomServices>, now: Duration) -> Self {
        let settings = TableSettings {
            preset: config.preset.map(String::from),
            rounds: config.rules.rounds,
            speed: config.speed,
            fast_forwards: true,
            stand_in_wait: 10,
            clocks: Default::default(),
            simultaneous: false,
            bots: Box::new(PerSeat::from_fn(|_| "classic".into())),
        };
        let chairs =
            PerSeat::from_fn(|seat| if seat.index() < config.people { Chair::Open } else { Chair::Bot });
        Self::furnished(config.rules, config.terms, settings, chairs, services, now)
    }

    fn furnished(
        rules: Rules,
        terms: TableTerms,
        settings: TableSettings,
        chairs: PerSeat<Chair>,
        services: Box<dyn RoomServices>,
        now: Duration,
    ) -> Self {
        Self {
            services,
            rules,
            rules_edition: 1,
            terms: Arc::new(terms),
            may_start: true,
            is_registered: None,
            starts_at: None,
            settings,
            chairs,
            members: Vec::new(),
            admitted: 0,
            kicked: VecDeque::new(),
            play: None,
            pauses: pause::Pauses::default(),
            talk: talk::Talk::default(),
            partings: Vec::new(),
            edition: 1,
            journal: ledger::Journal::new(),
            unattended: Duration::ZERO,
            opened_at: now,
            now,
        }
    }

    /// The game in progress, or the last one. It trails the sealed ticks, unless [`Self::catch_up`] is called.
    pub fn view(&self) -> Option<View<'_>> {
        self.play.as_ref().map(Play::view)
    }

    pub fn is_playing(&self) -> bool {
        self.play.as_ref().is_some_and(|play| !play.is_over())
    }

    /// Whether the game's clock is running.
    pub fn is_ticking(&self) -> bool {
        self.is_playing() && self.pauses.current.is_none()
    }

    /// From the last [`Self::advance`]; none while the clock stands still.
    pub fn next_tick_in(&self) -> Option<Duration> {
        self.play.as_ref().filter(|_| self.is_ticking()).map(Play::next_tick_in)
    }

    /// None while the game's clock stands still.
    pub fn tick_length(&self) -> Option<Duration> {
        self.play.as_ref().filter(|_| self.is_ticking())?.tick_length()
    }

    pub fn has_connections(&self) -> bool {
        self.members.iter().any(|member| member.feed.is_some()) || !self.partings.is_empty()
    }

    pub fn receive(&mut self, peer: PeerId, channel: Channel, bytes: &[u8]) {
        let Some(index) = self.index_on(peer) else { return };
        self.members[index].hear(self.now);
        let result = match channel {
            Channel::Unreliable => codec::decode(bytes)
                .map_err(|_| Refusal::Malformed)
                .and_then(|pulse| self.take_pulse(index, &pulse)),
            Channel::Reliable => codec::decode(bytes)
                .map_err(|_| Refusal::Malformed)
                .and_then(|request| self.take_request(index, request)),
        };
        if let Err(why) = result {
            self.close_connection(peer, why);
        }
    }

    /// The bytes that it holds because some guest hasn't got them yet, or hasn't had them played.
    pub fn backlog_bytes(&self) -> usize {
        let letters =
            self.members.iter().filter_map(|member| member.feed.as_ref()).map(feed::Feed::backlog_bytes);
        letters.sum::<usize>() + self.play.as_ref().map_or(0, Play::backlog_bytes)
    }

    /// Plays the ticks that are due, and sends what is.
    pub fn advance(&mut self, now: Duration, post: &mut impl MessageSink) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.age(passed);
        self.watch_members(post);
        self.settle_lead();
        self.muster();
        self.start_if_ready();
        self.settle_pause();
        self.run_play();
        self.note_attendance();
        self.write_journal();
        for index in 0..self.members.len() {
            self.feed(index, post);
        }
        self.see_off(post);
    }

    fn take_pulse(&mut self, index: usize, pulse: &GuestHeartbeat) -> Result<(), Refusal> {
        let member = &mut self.members[index];
        member.ping = pulse.ping;
        let is_current = member.feed.as_mut().is_some_and(|feed| feed.take_pulse(pulse, self.now));
        match &mut self.play {
            Some(play) if is_current => {
                pulse.batches.iter().try_for_each(|batch| play.take(member.id, batch))
            }
            _ => Ok(()),
        }
    }

    /// For a change that must outlive a restart.
    fn note_change(&mut self) {
        self.edition += 1;
        self.journal.is_ledger_stale = true;
    }

    fn index_of(&self, id: MemberId) -> Option<usize> {
        self.members.iter().position(|member| member.id == id)
    }

    fn index_for(&self, account: i64) -> Option<usize> {
        self.members.iter().position(|member| member.account() == Some(account))
    }

    fn index_on(&self, peer: PeerId) -> Option<usize> {
        self.members.iter().position(|member| member.feed.as_ref().is_some_and(|feed| feed.peer == peer))
    }

    fn first_seat(&self, id: MemberId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.chairs[seat].member() == Some(id))
    }
}
