//! Damaged copies of real messages, files and states never panic a host or a guest.

use std::sync::LazyLock;
use std::time::Duration;

use faracre_bots::Bot;
use faracre_lockstep::protocol::{
    Channel, GuestHeartbeat, InputBatch, MAX_MESSAGE_BYTES, MemberId, ReliableHostMessage, Request,
    StampedInput,
};
use faracre_lockstep::{Guest, MessageSink, PeerId, Room, RoomServices, StorageWrite, TableConfig};
use faracre_record::codec::{decode, encode};
use faracre_record::{Frame, Game, Host};
use faracre_rules::planet::Heading;
use faracre_rules::{
    Dice, Event, Input, Money, Oracle, PlotId, Prediction, Rules, Seat, Secret, Setup, Sim, Snapshot, Ticks,
    View,
};
use faracre_tables::BotServices;
use faracre_transport::{Client, packet};
use proptest::collection::vec;
use proptest::prelude::*;

use super::person::Controls;
use super::table::{join_request, rules};

const PEER: PeerId = PeerId(1);
const STEP: Duration = Duration::from_millis(50);

pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() }
}

#[derive(Default)]
struct SentMessages(Vec<(Channel, Vec<u8>)>);

impl MessageSink for SentMessages {
    fn send(&mut self, _: PeerId, channel: Channel, bytes: Vec<u8>) {
        self.0.push((channel, bytes));
    }

    fn can_send_reliable(&self, _: PeerId) -> bool {
        true
    }

    fn close(&mut self, _: PeerId) {}
}

fn services() -> Box<dyn RoomServices> {
    Box::new(BotServices(|| [4; 32]))
}

/// All that passed between a host and a guest in the first part of a game, and what the host wrote down.
#[derive(Default)]
struct Recording {
    up: Vec<(Channel, Vec<u8>)>,
    down: Vec<(Channel, Vec<u8>)>,
    ledger: Vec<u8>,
    journal: Vec<u8>,
}

static RECORDING: LazyLock<Recording> = LazyLock::new(|| {
    let mut room = Room::new(TableConfig::new(rules("tournament", 2), 1, 8.0), services(), Duration::ZERO);
    let member = room.admit(&join_request(0), &Default::default()).unwrap();
    room.connect(PEER, member);
    let (mut guest, mut controls, mut recording) =
        (Guest::default(), Controls::default(), Recording::default());
    (controls.seat, controls.pilot) = (Some(Seat::ALL[0]), Some(Bot::Classic.pilot(1)));
    guest.request(Request::Say("hello".into()));
    guest.request(Request::Say("/w Guest 0 psst".into()));
    guest.request(Request::Rules("extends = \"tournament\"\nrounds = 2".into()));
    guest.request(Request::Ready(true));
    for now in (0..200).map(|step| STEP * step) {
        let mut sent = SentMessages::default();
        room.advance(now, &mut sent);
        sent.0.iter().for_each(|(channel, bytes)| guest.receive(*channel, bytes, now).unwrap());
        guest.advance(now, &mut controls);
        let outgoing = guest.outgoing(now);
        outgoing.iter().for_each(|(channel, bytes)| room.receive(PEER, *channel, bytes));
        recording.up.extend(outgoing);
        recording.down.extend(sent.0);
    }
    for entry in room.take_writes() {
        match entry {
            StorageWrite::Ledger(bytes) => recording.ledger = bytes,
            StorageWrite::Journal(bytes) => recording.journal = bytes,
            StorageWrite::More(bytes) => recording.journal.extend(bytes),
            StorageWrite::Checkpoint(_) => {}
        }
    }
    assert!(room.is_playing() && guest.is_following());
    recording
});

/// The state after each step with an event.
fn snapshots(rules: &Rules, seed: u64) -> Vec<Snapshot> {
    let (mut host, mut snapshots) = (Host::new(Game::seeded(rules.clone(), Setup::bots(), seed)), Vec::new());
    Seat::ALL.into_iter().for_each(|seat| host.set_pilot(seat, Some(Bot::Classic.pilot(seed))));
    host.play_until(Frame::LAST_TICK, &mut |view: View, _: &[Event]| snapshots.push(view.snapshot()));
    snapshots
}

static SNAPSHOTS: LazyLock<Vec<Snapshot>> = LazyLock::new(|| snapshots(&rules("tournament", 4), 1));

fn pick<'a, T>(dice: &mut Dice, items: &'a [T]) -> &'a T {
    &items[dice.below(items.len() as i32) as usize]
}

/// Favours the changes that still decode: small numbers, and a number swapped for a huge one.
fn damaged(dice: &mut Dice, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() as i32) as usize;
        match dice.below(8) {
            0 => bytes.truncate(at + 1),
            1 => drop(bytes.splice(at..=at, [252, 254, 255, 255, 255])),
            2 => drop(bytes.splice(at..=at, [253, 254, 255, 255, 255, 255, 255, 255, 255])),
            3 | 4 => bytes[at] = dice.below(256) as u8,
            _ => bytes[at] = dice.below(8) as u8,
        }
    }
    bytes
}

fn random_input(dice: &mut Dice, view: View) -> Input {
    let plot = PlotId::all().nth(dice.below(45) as usize).unwrap();
    let price = Money(*pick(dice, &[i64::MIN, -1, 0, 30, 200, i64::MAX]));
    let heading = Heading { x: dice.below(256) as i8, y: dice.below(256) as i8 };
    let (ready, offer) = (Input::Ready(view.phase()), Input::Offer { price, units: dice.below(256) as u8 });
    *pick(dice, &[ready, ready, ready, offer, Input::Walk(heading), Input::Claim(plot), Input::Use(plot)])
}

/// Runs for a second with its player back, and must still be in a state that a guest would accept.
fn run_for_a_second(room: &mut Room, mut interfere: impl FnMut(&mut Room)) {
    room.connect(PEER, MemberId(1));
    for step in 0..20 {
        room.advance(STEP * step, &mut SentMessages::default());
        interfere(room);
    }
    if let Some(view) = room.view() {
        assert_eq!(view.snapshot().check(view.rules()), Ok(()));
    }
}

fn restored_room() -> Room {
    Room::restore(&RECORDING.ledger, &RECORDING.journal, services(), Duration::ZERO).unwrap()
}

/// Whatever it accepted, its own messages stay short enough to send.
fn feed_to_guest(messages: impl Iterator<Item = (Channel, Vec<u8>)>) {
    let (mut guest, mut controls) = (Guest::default(), Controls::default());
    for (step, (channel, bytes)) in (0..).zip(messages) {
        if guest.receive(channel, &bytes, STEP * step).is_ok() {
            guest.advance(STEP * step, &mut controls);
        }
        let outgoing = guest.outgoing(STEP * step);
        assert!(outgoing.iter().all(|(_, bytes)| bytes.len() <= MAX_MESSAGE_BYTES));
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_room_survives_damaged_messages(seed: u64) {
        let mut dice = Dice::keyed(&[seed]);
        run_for_a_second(&mut restored_room(), |room| {
            let (channel, bytes) = pick(&mut dice, &RECORDING.up);
            room.receive(PEER, *channel, &damaged(&mut dice, bytes));
            if dice.below(2) == 0 {
                room.connect(PEER, MemberId(1));
            }
        });
    }

    #[test]
    fn a_room_survives_well_formed_pulses_with_wild_numbers(seed: u64) {
        let mut dice = Dice::keyed(&[seed]);
        run_for_a_second(&mut restored_room(), |room| {
            let view = room.view().unwrap();
            let ticks = [i64::MIN, -1, 0, view.tick().0, view.tick().0 + 5, i64::MAX].map(Ticks);
            let (seen, due, received_until) = (*pick(&mut dice, &ticks), *pick(&mut dice, &ticks), *pick(&mut dice, &ticks));
            let inputs = (0..200).map(|_| StampedInput { input: random_input(&mut dice, view), seen, due }).collect();
            let batches = vec![InputBatch { seat: Seat::ALL[0], first_number: *pick(&mut dice, &[0, 20, u32::MAX]), inputs }];
            room.receive(PEER, Channel::Unreliable, &encode(&GuestHeartbeat { timestamp: !0, ping: !0, epoch: 1, received_until, batches }));
        });
    }

    #[test]
    fn a_guest_survives_damaged_messages(seed: u64) {
        let mut dice = Dice::keyed(&[seed]);
        feed_to_guest(RECORDING.down.iter().map(|(channel, bytes)| {
            (*channel, if dice.below(12) == 0 { damaged(&mut dice, bytes) } else { bytes.clone() })
        }));
    }

    #[test]
    fn a_guest_survives_a_damaged_sync(seed: u64) {
        let (mut dice, mut joined) = (Dice::keyed(&[seed]), Vec::new());
        feed_to_guest(RECORDING.down.iter().filter_map(|(channel, bytes)| {
            if *channel == Channel::Unreliable {
                return Some((*channel, bytes.clone()));
            }
            joined.extend(&bytes[1..]);
            let mut whole = (bytes[0] == 0).then(|| std::mem::take(&mut joined))?;
            if let Ok(ReliableHostMessage::Sync(sync)) = decode(&whole) {
                // Most of a sync is the rules' text, whose reader has tests of its own.
                let state = whole.split_off(sync.rules.len());
                whole.extend(damaged(&mut dice, &state));
            }
            Some((*channel, [vec![0], whole].concat()))
        }));
    }

    #[test]
    fn a_damaged_ledger_is_refused_or_runs(seed: u64) {
        let (mut dice, mut ledger) = (Dice::keyed(&[seed]), RECORDING.ledger.clone());
        let settings = ledger.windows(10).position(|key| key == b"\"settings\"").unwrap();
        let from = *pick(&mut dice, &[0, settings, settings]);
        let digits: Vec<_> = (from..ledger.len()).filter(|&at| ledger[at].is_ascii_digit()).collect();
        let at = *pick(&mut dice, &digits);
        ledger.splice(at..=at, pick(&mut dice, &["0", "2", "9", "-1", "99", "4294967295", "\""]).bytes());
        if let Ok(mut room) = Room::restore(&ledger, &RECORDING.journal, services(), Duration::ZERO) {
            run_for_a_second(&mut room, |_| {});
        }
    }

    #[test]
    fn a_damaged_journal_is_refused_or_resumes_no_later_than_it_reached(seed: u64) {
        let journal = damaged(&mut Dice::keyed(&[seed]), &RECORDING.journal);
        if let Ok(mut room) = Room::restore(&RECORDING.ledger, &journal, services(), Duration::ZERO) {
            prop_assert!(room.view().unwrap().tick() <= restored_room().view().unwrap().tick());
            run_for_a_second(&mut room, |_| {});
        }
    }

    #[test]
    fn a_damaged_snapshot_that_passes_its_check_can_be_played_on(seed: u64) {
        let (mut dice, rules) = (Dice::keyed(&[seed]), rules("tournament", 4));
        let mut oracle = Oracle::new(Secret::from_seed(seed), &rules);
        let mut sim = Sim::new(rules.clone(), &Setup::bots());
        let sound = |dice: &mut Dice| {
            let bytes = encode(pick(dice, &SNAPSHOTS));
            decode::<Snapshot>(&damaged(dice, &bytes)).ok().filter(|state| state.check(&rules).is_ok())
        };
        let snapshots: Vec<_> = (0..200).filter_map(|_| sound(&mut dice)).collect();
        prop_assert!(!snapshots.is_empty());
        for state in snapshots {
            sim.restore(&state);
            Prediction::new(sim.view(), &Seat::ALL).run_until(sim.view(), sim.view().tick() + Ticks(20));
            for _ in 0..40 {
                let inputs = Seat::ALL.map(|seat| (seat, random_input(&mut dice, sim.view())));
                let played = sim.step_up_to(Ticks(300), &inputs[..dice.below(5) as usize], &mut oracle);
                prop_assert!(played.is_ok_and(|ticks| (1..=300).contains(&ticks.0)));
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn renet_survives_any_packet_that_passes_the_check(seed: u64, messages in vec(vec(any::<u8>(), 1..20), 1..4)) {
        let (mut dice, mut sender, mut receiver) = (Dice::keyed(&[seed]), Client::renet(), Client::renet());
        sender.set_connected();
        receiver.set_connected();
        for message in messages {
            sender.send_message(dice.below(2) as u8, message.clone());
            receiver.send_message(Channel::Reliable as u8, message);
        }
        receiver.get_packets_to_send().iter().for_each(|packet| sender.process_packet(packet));
        for real in sender.get_packets_to_send() {
            prop_assert!(packet::is_valid(&real));
            let packet = damaged(&mut dice, &real);
            if packet::is_valid(&packet) {
                receiver.process_packet(&packet);
                for channel in packet::CHANNELS {
                    prop_assert!(receiver.receive_message(channel as u8).is_none_or(|message| !message.is_empty()));
                }
                receiver.get_packets_to_send();
            }
        }
    }

    #[test]
    fn a_sound_datagram_has_room_for_its_sequence_and_tag(datagram in vec(any::<u8>(), 0..40)) {
        if packet::is_valid_datagram(&datagram) {
            let sequence = usize::from(datagram[0] >> 4);
            prop_assert!(sequence <= 8 && datagram.len() > sequence + 16);
        }
    }

    #[test]
    fn bundles_come_apart_into_their_packets_and_damaged_ones_into_no_more_bytes(
        seed: u64,
        lengths in vec(0..1200_usize, 1..6),
    ) {
        let packets: Vec<_> = lengths.iter().map(|&length| vec![length as u8; length]).collect();
        let bundles = packet::bundle(&packets);
        prop_assert!(bundles.iter().flat_map(|bundle| packet::unbundle(bundle)).eq(&packets));
        let bundle = damaged(&mut Dice::keyed(&[seed]), &bundles[0]);
        prop_assert!(packet::unbundle(&bundle).map(|packet| packet.len() + 2).sum::<usize>() <= bundle.len());
    }
}

#[test]
fn every_state_of_a_real_game_passes_the_check() {
    for (seed, name) in (0..8).zip(Rules::PRESETS.into_iter().cycle()) {
        let rules = Rules::preset(name).unwrap();
        for state in snapshots(&rules, seed) {
            assert_eq!(state.check(&rules), Ok(()), "{name}, seed {seed}, {:?}", state.calendar);
        }
    }
}
