//! Damaged copies of real messages and states never panic a host or a guest.

use std::sync::LazyLock;

use faracre_bots::Bot;
use faracre_lockstep::Guest;
use faracre_lockstep::protocol::{
    Channel, GuestHeartbeat, InputBatch, MAX_MESSAGE_BYTES, MemberId, ReliableHostMessage, StampedInput,
};
use faracre_record::codec::{decode, encode};
use faracre_record::{Frame, Game, Host};
use faracre_rules::planet::Heading;
use faracre_rules::{
    Dice, Event, Grid, Input, Money, Oracle, Prediction, Rules, Seat, Secret, Setup, Sim, Snapshot, Ticks,
    View,
};
use faracre_transport::{Client, packet};
use proptest::collection::vec;
use proptest::prelude::*;

use super::recording::{
    GUEST_PEER_ID, RECORDED_SESSION, TIME_STEP, damaged_copy_of, pick_at_random, restored_room,
    run_for_a_second,
};
use super::test_guest::RecordingInputSource;
use super::test_table::{STANDARD_SEATS, rules};

pub fn proptest_config_with_cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() }
}

/// Plays a game among bots, and returns its state after each step that had an event.
fn snapshots_of_bot_game(rules: &Rules, seed: u64) -> Vec<Snapshot> {
    let (mut host, mut snapshots) =
        (Host::new(Game::seeded(rules.clone(), Setup::bots_for(rules), seed)), Vec::new());
    STANDARD_SEATS.into_iter().for_each(|seat| host.set_pilot(seat, Some(Bot::Classic.pilot(seed))));
    host.play_until(Frame::LAST_TICK, &mut |view: View, _: &[Event]| snapshots.push(view.snapshot()));
    snapshots
}

static BOT_GAME_SNAPSHOTS: LazyLock<Vec<Snapshot>> =
    LazyLock::new(|| snapshots_of_bot_game(&rules("tournament", 4), 1));

fn random_input(dice: &mut Dice, view: View) -> Input {
    let plot = Grid::STANDARD.plots().nth(dice.below(45) as usize).unwrap();
    let price = Money(*pick_at_random(dice, &[i64::MIN, -1, 0, 30, 200, i64::MAX]));
    let heading = Heading { x: dice.below(256) as i8, y: dice.below(256) as i8 };
    let (ready, offer) = (Input::Ready(view.phase()), Input::Offer { price, units: dice.below(256) as u8 });
    *pick_at_random(
        dice,
        &[ready, ready, ready, offer, Input::Walk(heading), Input::Claim(plot), Input::Use(plot)],
    )
}

proptest! {
    #![proptest_config(proptest_config_with_cases(100))]

    #[test]
    fn a_room_survives_damaged_messages(seed: u64) {
        let mut dice = Dice::keyed(&[seed]);
        run_for_a_second(&mut restored_room(), |room| {
            let (channel, bytes) = pick_at_random(&mut dice, &RECORDED_SESSION.up);
            room.receive(GUEST_PEER_ID, *channel, &damaged_copy_of(&mut dice, bytes));
            if dice.below(2) == 0 {
                room.connect(GUEST_PEER_ID, MemberId(1));
            }
        });
    }

    #[test]
    fn a_room_survives_well_formed_heartbeats_with_extreme_numbers(seed: u64) {
        let mut dice = Dice::keyed(&[seed]);
        run_for_a_second(&mut restored_room(), |room| {
            let view = room.view().unwrap();
            let ticks = [i64::MIN, -1, 0, view.tick().0, view.tick().0 + 5, i64::MAX].map(Ticks);
            let (seen, due, received_until) = (*pick_at_random(&mut dice, &ticks), *pick_at_random(&mut dice, &ticks), *pick_at_random(&mut dice, &ticks));
            let inputs = (0..200).map(|_| StampedInput { input: random_input(&mut dice, view), seen, due }).collect();
            let batches = vec![InputBatch { seat: Seat::FIRST, first_number: *pick_at_random(&mut dice, &[0, 20, u32::MAX]), inputs }];
            room.receive(GUEST_PEER_ID, Channel::Unreliable, &encode(&GuestHeartbeat { timestamp: !0, ping: !0, epoch: 1, received_until, batches }));
        });
    }

    #[test]
    fn a_damaged_snapshot_that_passes_its_check_can_be_played_on(seed: u64) {
        let (mut dice, rules) = (Dice::keyed(&[seed]), rules("tournament", 4));
        let mut oracle = Oracle::new(Secret::from_seed(seed), &rules);
        let mut sim = Sim::new(rules.clone(), &Setup::bots_for(&rules));
        let damaged_but_valid = |dice: &mut Dice| {
            let bytes = encode(pick_at_random(dice, &BOT_GAME_SNAPSHOTS));
            decode::<Snapshot>(&damaged_copy_of(dice, &bytes)).ok().filter(|state| state.check(&rules).is_ok())
        };
        let snapshots: Vec<_> = (0..200).filter_map(|_| damaged_but_valid(&mut dice)).collect();
        prop_assert!(!snapshots.is_empty());
        for state in snapshots {
            sim.restore(&state);
            Prediction::new(sim.view(), &STANDARD_SEATS).run_until(sim.view(), sim.view().tick() + Ticks(20));
            for _ in 0..40 {
                let inputs = STANDARD_SEATS.map(|seat| (seat, random_input(&mut dice, sim.view())));
                let played = sim.step_up_to(Ticks(300), &inputs[..dice.below(5) as usize], &mut oracle);
                prop_assert!(played.is_ok_and(|ticks| (1..=300).contains(&ticks.0)));
            }
        }
    }
}

proptest! {
    #![proptest_config(proptest_config_with_cases(3000))]

    #[test]
    fn renet_survives_any_packet_that_passes_the_check(seed: u64, messages in vec(vec(any::<u8>(), 1..20), 1..4)) {
        let (mut dice, mut sender, mut receiver) = (Dice::keyed(&[seed]), Client::new_renet_client(), Client::new_renet_client());
        sender.set_connected();
        receiver.set_connected();
        for message in messages {
            sender.send_message(dice.below(2) as u8, message.clone());
            receiver.send_message(Channel::Reliable as u8, message);
        }
        receiver.get_packets_to_send().iter().for_each(|packet| sender.process_packet(packet));
        for real in sender.get_packets_to_send() {
            prop_assert!(packet::is_valid(&real));
            let packet = damaged_copy_of(&mut dice, &real);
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
    fn bundles_come_apart_into_their_packets_and_damaged_ones_into_no_more_bytes(
        seed: u64,
        lengths in vec(2..1200_usize, 1..6),
    ) {
        // The first byte makes each packet an acknowledgement, which may hold anything.
        let packets: Vec<_> = lengths.iter().map(|&length| [vec![4, 0], vec![length as u8; length - 2]].concat()).collect();
        let bundles = packet::bundle(&packets);
        prop_assert!(bundles.iter().flat_map(|bundle| packet::unbundle(bundle).unwrap()).eq(&packets));
        let bundle = damaged_copy_of(&mut Dice::keyed(&[seed]), &bundles[0]);
        prop_assert!(packet::unbundle(&bundle).iter().flatten().map(|packet| packet.len() + 2).sum::<usize>() <= bundle.len());
    }
}

#[test]
fn every_state_of_a_real_game_passes_the_check() {
    for (seed, name) in (0..8).zip(Rules::PRESETS.into_iter().cycle()) {
        let rules = Rules::preset(name).unwrap();
        for state in snapshots_of_bot_game(&rules, seed) {
            assert_eq!(state.check(&rules), Ok(()), "{name}, seed {seed}, {:?}", state.calendar);
        }
    }
}

/// Returns how many of the messages a new guest refuses, and whether it ends up with a game.
fn feed_messages_to_new_guest(messages: impl Iterator<Item = (Channel, Vec<u8>)>) -> (usize, bool) {
    let (mut guest, mut controls, mut refused) = (Guest::default(), RecordingInputSource::default(), 0);
    for (step, (channel, bytes)) in (0..).zip(messages) {
        match guest.receive(channel, &bytes, TIME_STEP * step) {
            Ok(()) => guest.advance(TIME_STEP * step, &mut controls),
            Err(_) => refused += 1,
        }
        assert!(
            guest
                .take_outgoing_messages(TIME_STEP * step)
                .iter()
                .all(|(_, bytes)| bytes.len() <= MAX_MESSAGE_BYTES)
        );
    }
    (refused, guest.view().is_some())
}

#[test]
fn a_guest_survives_damaged_messages() {
    assert_eq!(feed_messages_to_new_guest(RECORDED_SESSION.down.iter().cloned()), (0, true));
    let (mut refusals, mut games) = (0, 0);
    for seed in 0..100 {
        let mut dice = Dice::keyed(&[seed]);
        let (refused, has_game) =
            feed_messages_to_new_guest(RECORDED_SESSION.down.iter().map(|(channel, bytes)| {
                (
                    *channel,
                    if dice.below(12) == 0 { damaged_copy_of(&mut dice, bytes) } else { bytes.clone() },
                )
            }));
        (refusals, games) = (refusals + refused, games + usize::from(has_game));
    }
    assert!(
        refusals >= 100 && games >= 20,
        "{refusals} messages were refused, and {games} guests had a game"
    );
}

#[test]
fn a_guest_refuses_a_damaged_sync_or_plays_on_from_it() {
    let has_game = |&seed: &u64| {
        let (mut dice, mut joined) = (Dice::keyed(&[seed]), Vec::new());
        let (refused, has_game) =
            feed_messages_to_new_guest(RECORDED_SESSION.down.iter().filter_map(|(channel, bytes)| {
                if *channel == Channel::Unreliable {
                    return Some((*channel, bytes.clone()));
                }
                joined.extend(&bytes[1..]);
                let mut whole = (bytes[0] == 0).then(|| std::mem::take(&mut joined))?;
                if let Ok(ReliableHostMessage::Sync(sync)) = decode(&whole) {
                    // Most of a sync is the text of the rules, whose parser has its own tests.
                    let state = whole.split_off(sync.rules.len());
                    whole.extend(damaged_copy_of(&mut dice, &state));
                }
                Some((*channel, [vec![0], whole].concat()))
            }));
        assert_eq!(refused, usize::from(!has_game), "seed {seed}");
        has_game
    };
    let games = (0..100).filter(has_game).count();
    assert!((5..=95).contains(&games), "{games} of 100 damaged syncs were accepted");
}

#[test]
fn a_datagram_is_valid_only_with_room_for_its_sequence_number_and_its_tag() {
    // A prefix's high four bits give the length of the sequence number, and the tag takes 16 bytes.
    for (prefix, length, is_valid) in [
        (0x05, 17, true),
        (0x05, 16, false),
        (0x75, 24, true),
        (0x75, 23, false),
        (0x85, 40, false),
        (0, 0, false),
    ] {
        assert_eq!(packet::is_valid_datagram(&vec![prefix; length]), is_valid, "{prefix:#x}, {length} bytes");
    }
}
