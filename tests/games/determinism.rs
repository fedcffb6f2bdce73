//! Tests that the same frames make the same game, however they are played.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use faracre_record::{
    Frame, FrameError, Game, GameFile, Hash, Host, InputSource, StepObserver, TickPacer, apply_frame,
    idle_until,
};
use faracre_rules::planet::starting_crystite_grades;
use faracre_rules::{
    Event, Input, Oracle, Phase, Reveal, RevealError, Rules, Seat, Secret, Setup, Sim, Ticks, View,
};
use proptest::prelude::*;
use proptest::sample::select;

use super::extreme_rules::with_random_values;
use super::properties::proptest_config;
use super::support::{
    classic_game_file, classic_host, host_with_random_players, no_observer, play_to_end, preset,
};

/// Each game is a preset, and a bit for each seat that sends random inputs.
const PRESETS_AND_RANDOM_SEATS: [(&str, u8); 7] = [
    ("beginner", 0),
    ("tournament", 0),
    ("beginner", 0b1111),
    ("standard", 0b1001),
    ("tournament", 0b0111),
    ("quick", 0b1110),
    ("living", 0b0110),
];

fn record_game(name: &str, random_seats: u8) -> GameFile {
    play_to_end(host_with_random_players(&preset(name), 11, random_seats), &mut no_observer).file().clone()
}

fn fresh_sim_for(file: &GameFile) -> Sim {
    Sim::new(file.game.rules.clone(), &file.game.setup)
}

/// Yields a frame for every tick, including the empty ones that the file leaves out.
fn frame_for_every_tick(file: &GameFile) -> impl Iterator<Item = Frame> {
    let mut frames = file.frames.iter().peekable();
    (0..file.ending.unwrap().ticks.0).map(Ticks).map(move |tick| {
        frames.next_if(|frame| frame.tick == tick).cloned().unwrap_or(Frame { tick, ..Frame::default() })
    })
}

fn apply_frame_or_panic(sim: &mut Sim, frame: &Frame) {
    sim.step(&frame.inputs, &mut Oracle::from_reveals(&frame.reveals)).unwrap();
}

fn state_hash(sim: &Sim) -> Hash {
    Hash::of_snapshot(&sim.snapshot())
}

/// Records every event with its tick.
#[derive(Debug, Default, PartialEq)]
struct EventLog(Vec<(Ticks, Event)>);

impl StepObserver for EventLog {
    fn on_step(&mut self, view: View, events: &[Event]) {
        self.0.extend(events.iter().map(|&event| (view.tick(), event)));
    }
}

impl InputSource for EventLog {
    fn inputs(&mut self, _: View) -> Vec<(Seat, Input)> {
        Vec::new()
    }
}

#[test]
fn skipping_idle_ticks_gives_the_states_and_events_of_plain_stepping() {
    for (name, random_seats) in PRESETS_AND_RANDOM_SEATS {
        let file = record_game(name, random_seats);
        let [mut plain, mut skipping] = [fresh_sim_for(&file), fresh_sim_for(&file)];
        let [mut stepped, mut skipped] = [EventLog::default(), EventLog::default()];
        for frame in frame_for_every_tick(&file) {
            apply_frame_or_panic(&mut plain, &frame);
            stepped.on_step(plain.view(), plain.events());
            if !frame.inputs.is_empty() || !frame.reveals.is_empty() {
                apply_frame(&mut skipping, &frame, &mut skipped).unwrap();
                assert_eq!(skipping.snapshot(), plain.snapshot(), "{name}");
            }
        }
        assert!(stepped == skipped, "{name}");
        assert_eq!(state_hash(&plain), file.ending.unwrap().hash, "{name}");
    }
}

proptest! {
    #![proptest_config(proptest_config(48))]

    #[test]
    fn long_steps_give_the_states_and_events_of_single_ticks_under_random_rules(
        seed: u64,
        random_seats: u8,
        name in select(&Rules::ALL_PRESETS[..]),
        rarity in select(&[1, 3, 10, 30][..]),
        jumps_to_lead: bool,
    ) {
        let mut rules = with_random_values(&preset(name), seed, rarity);
        (rules.rounds, rules.land.jump_to_lead) = (2, jumps_to_lead);
        let mut host = host_with_random_players(&rules, seed, random_seats);
        let (mut ticking, mut oracle) = (fresh_sim_for(host.file()), Oracle::new(host.file().game.secret, &rules));
        let mut promised_quiet_until = Ticks::ZERO;
        // The slowest rules would take millions of ticks.
        while !host.is_over() && host.tick() < Ticks(60_000) {
            let (first, mut in_one_step, mut in_ticks) = (host.tick(), EventLog::default(), EventLog::default());
            host.step_up_to(Ticks(1_000), &mut in_one_step);
            let frames = host.take_frames();
            for tick in (first.0..host.tick().0).map(Ticks) {
                let frame = frames.iter().find(|frame| frame.tick == tick).cloned().unwrap_or_default();
                ticking.step(&frame.inputs, &mut oracle).unwrap();
                in_ticks.on_step(ticking.view(), ticking.events());
                prop_assert_eq!(oracle.reveals(), &frame.reveals[..]);
                let is_quiet = ticking.events().is_empty() && frame.reveals.is_empty();
                prop_assert!(is_quiet || tick >= promised_quiet_until || !frame.inputs.is_empty());
                promised_quiet_until = ticking.quiet_until();
            }
            prop_assert_eq!(in_one_step, in_ticks);
            prop_assert_eq!(host.snapshot(), ticking.snapshot());
        }
    }
}

#[test]
fn restoring_a_snapshot_at_every_tick_gives_the_states_of_plain_stepping() {
    for (name, random_seats) in [("beginner", 0), ("tournament", 0b0111), ("quick", 0b1110)] {
        let file = record_game(name, random_seats);
        // Two simulations take turns, so any state that one keeps outside its snapshot is stale when its turn comes.
        let (mut plain, mut reused) = (fresh_sim_for(&file), [fresh_sim_for(&file), fresh_sim_for(&file)]);
        let mut snapshot = plain.snapshot();
        for frame in frame_for_every_tick(&file) {
            let sim = &mut reused[frame.tick.0 as usize % 2];
            sim.restore(&snapshot);
            apply_frame_or_panic(sim, &frame);
            apply_frame_or_panic(&mut plain, &frame);
            snapshot = plain.snapshot();
            assert_eq!(sim.snapshot(), snapshot, "{name}");
            assert_eq!(sim.events(), plain.events(), "{name}");
        }
        assert_eq!(Hash::of_snapshot(&snapshot), file.ending.unwrap().hash, "{name}");
    }
}

#[test]
fn a_finished_sim_can_be_wound_back_and_played_again() {
    let file = record_game("tournament", 0b0011);
    let (early, late) = file.frames.split_at(file.frames.len() / 3);
    let play = |sim: &mut Sim, frames: &[Frame]| {
        frames.iter().for_each(|frame| apply_frame(sim, frame, &mut no_observer).unwrap());
        sim.snapshot()
    };
    let mut sim = fresh_sim_for(&file);
    let (bookmark, ending) = (play(&mut sim, early), play(&mut sim, late));
    sim.restore(&bookmark);
    assert_eq!(play(&mut sim, late), ending);
}

#[test]
fn a_guest_fed_only_frames_keeps_up_with_the_host() {
    for (name, random_seats) in PRESETS_AND_RANDOM_SEATS {
        let mut host = host_with_random_players(&preset(name), 12, random_seats);
        let (mut guest, mut sent) = (fresh_sim_for(host.file()), 0);
        let [mut hosts, mut guests] = [EventLog::default(), EventLog::default()];
        while !host.is_over() {
            host.play_until(host.view().tick() + Ticks(97), &mut hosts);
            for frame in &host.file().frames[sent..] {
                apply_frame(&mut guest, frame, &mut guests).unwrap();
                sent += 1;
            }
            idle_until(&mut guest, host.view().tick(), &mut guests).unwrap();
            assert_eq!(guest.snapshot(), host.snapshot(), "{name}");
        }
        assert!(hosts == guests, "{name}");
    }
}

#[test]
fn a_guest_refuses_a_missing_spare_or_impossible_reveal_and_a_stale_frame() {
    let file = classic_game_file("beginner", 1);
    let landing = &file.frames[0];
    let fault = |alter: fn(&mut Vec<Reveal>)| {
        let mut frame = landing.clone();
        alter(&mut frame.reveals);
        match apply_frame(&mut fresh_sim_for(&file), &frame, &mut no_observer) {
            Err(FrameError::Reveal { tick: Ticks::ZERO, error }) => error,
            other => panic!("{other:?}"),
        }
    };
    assert!(matches!(fault(|reveals| reveals.truncate(1)), RevealError::Missing(_)));
    assert!(matches!(fault(|reveals| reveals.push(Reveal(0))), RevealError::Spare));
    assert!(matches!(fault(|reveals| reveals[0] = Reveal(4)), RevealError::Impossible(_, 4)));

    let mut sim = fresh_sim_for(&file);
    apply_frame(&mut sim, landing, &mut no_observer).unwrap();
    assert_eq!(apply_frame(&mut sim, landing, &mut no_observer), Err(FrameError::OutOfOrder(Ticks::ZERO)));
}

#[test]
fn another_secret_with_the_same_reveals_gives_the_same_snapshots() {
    let file = record_game("tournament", 0b0001);
    let (rules, other) = (&file.game.rules, Secret::from_bytes([7; 32]));
    assert_ne!(starting_crystite_grades(&other, rules), starting_crystite_grades(&file.game.secret, rules));

    let answers = Arc::new(Mutex::new(VecDeque::new()));
    let script = Arc::clone(&answers);
    let mut honest = Oracle::new(file.game.secret, rules);
    let mut rigged = Oracle::new(other, rules).rigged(move |_| script.lock().unwrap().pop_front());
    let [mut first, mut second] = [fresh_sim_for(&file), fresh_sim_for(&file)];
    for frame in frame_for_every_tick(&file) {
        first.step(&frame.inputs, &mut honest).unwrap();
        answers.lock().unwrap().extend(honest.reveals().iter().map(|reveal| reveal.0));
        second.step(&frame.inputs, &mut rigged).unwrap();
        if !first.events().is_empty() {
            assert_eq!(first.snapshot(), second.snapshot());
        }
    }
    assert_eq!(state_hash(&second), file.ending.unwrap().hash);
}

/// A host that is fast-forwarding checks who is awaited only after an event.
#[test]
fn nobody_comes_to_be_awaited_without_an_event_or_a_press_of_their_own() {
    for (name, random_seats) in PRESETS_AND_RANDOM_SEATS {
        let file = record_game(name, random_seats);
        let (mut sim, mut changes) = (fresh_sim_for(&file), 0);
        for frame in frame_for_every_tick(&file) {
            let was_awaited = sim.view().per_seat(|seat| sim.view().awaits(seat));
            apply_frame_or_panic(&mut sim, &frame);
            for seat in sim.view().seats().filter(|&seat| !was_awaited[seat] && sim.view().awaits(seat)) {
                let has_pressed = frame.inputs.iter().any(|&(whose, _)| whose == seat);
                assert!(has_pressed || !sim.events().is_empty(), "{name}: {seat:?} at {:?}", frame.tick);
                changes += 1;
            }
        }
        assert!(changes >= 4 * file.game.rules.rounds, "{name}: each seat is awaited in each round");
    }
}

#[test]
fn the_frame_rate_and_the_speed_change_nothing() {
    for (name, random_seats) in [("standard", 0), ("quick", 0b0110)] {
        let file = record_game(name, random_seats);
        for (frame_micros, speed, fast_forward) in
            [(140_000, 1.0, 1.0), (16_667, 0.5, 8.0), (6_944, 90.0, 3.0)]
        {
            let mut host = host_with_random_players(&preset(name), 11, random_seats);
            let (mut now, mut pace) = (Duration::ZERO, TickPacer::new(speed));
            while !host.is_over() {
                host.advance(now, &mut pace, &mut EventLog::default(), |host, _| {
                    if host.only_bots_act() { fast_forward } else { 1.0 }
                });
                now += Duration::from_micros(frame_micros);
            }
            assert!(*host.file() == file, "{name} at {frame_micros} µs a frame");
        }
    }
}

/// Returns how many ticks a host with no pilots has played after being advanced at these times, in milliseconds.
fn ticks_played_after_advances(speed: f64, times: impl IntoIterator<Item = u64>) -> i64 {
    let mut host = Host::new(Game::seeded(preset("standard"), Setup::bots_for(&preset("standard")), 0));
    let mut pace = TickPacer::new(speed);
    for time in times {
        host.advance(Duration::from_millis(time), &mut pace, &mut EventLog::default(), |_, _| 1.0);
    }
    assert!(matches!(host.view().phase(), Phase::Orbit | Phase::Landing));
    host.view().tick().0
}

#[test]
fn the_clock_keeps_true_time_at_any_frame_rate() {
    for frame in [1, 7, 143, 715] {
        assert_eq!(ticks_played_after_advances(1.0, (0..=10_010).step_by(frame)), 600);
    }
    assert_eq!(ticks_played_after_advances(0.25, (0..=10_010).step_by(7)), 150);
}

#[test]
fn a_stall_costs_a_second_at_most_and_a_clock_that_goes_back_nothing() {
    assert_eq!(ticks_played_after_advances(1.0, [0, 10, 3_600_000]), 60);
    assert_eq!(ticks_played_after_advances(1.0, [5_000, 0, 510]), 30);
}

#[test]
fn a_senseless_speed_stops_the_clock() {
    for speed in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert_eq!(ticks_played_after_advances(speed, [0, 500]), 0, "{speed}");
    }
}

#[test]
fn a_flood_of_inputs_is_spread_over_ticks() {
    let mut host = classic_host(&preset("standard"), 0);
    host.set_pilot(Seat::FIRST, None);
    (0..1_000).for_each(|_| host.submit(Seat::FIRST, Input::StepOff));
    host.play_until(Ticks(1_000), &mut no_observer);
    let count = |frame: &Frame| frame.inputs.iter().filter(|(_, input)| *input == Input::StepOff).count();
    assert_eq!(host.file().frames.iter().map(count).collect::<Vec<_>>(), [4; 16]);
}
