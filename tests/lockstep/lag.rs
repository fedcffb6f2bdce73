//! How the game feels at 150 ms and 5% loss, with and without jitter, to people who act on what their own screens show.

use std::sync::LazyLock;

use faracre_lab::LinkConditions;
use faracre_rules::planet::Heading;
use faracre_rules::{
    Decision, Dice, Event, Good, Input, Phase, Pilot, Rules, Seat, Stage, Ticks, Trader, View,
};
use rayon::prelude::*;

use super::test_guest::{PassivePilot, TestGuest};
use super::test_table::{
    POOR_LINK, TestTable, link_with_lag_and_loss, measured_links, required_percent, rules,
};

/// Presses once, at a moment of its own choosing, for whichever plot the cursor is then on.
struct PlotClaimingPilot {
    after: Option<Ticks>,
}

impl Pilot for PlotClaimingPilot {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let (calendar, cursor) = (view.calendar(), view.grant().cursor());
        let is_due = |after: &mut Ticks| calendar.tick >= calendar.phase_began + *after;
        match cursor.filter(|_| view.phase() == Phase::LandGrant && view.grant().paused_on.is_none()) {
            Some(plot) if self.after.take_if(is_due).is_some() => Decision::send(Input::Claim(plot)),
            _ => PassivePilot.decide(view, seat),
        }
    }
}

/// Returns, for each player, whether their claim was settled on the plot that they saw under the cursor.
fn claims_settled_on_seen_plot(seed: u64, conditions: LinkConditions) -> Vec<bool> {
    // The tournament rules have the fastest cursor.
    let mut table = TestTable::game(seed, rules("tournament", 1), 1.0, &[conditions; 4]);
    table.simulates_every_tick = false;
    let mut dice = Dice::keyed(&[seed]);
    for person in &mut table.people {
        person.controls.pilot =
            Some(Box::new(PlotClaimingPilot { after: Some(Ticks(dice.below(480).into())) }));
    }
    table.run_until(60, "the grant opens", |table| table.view().phase() == Phase::LandGrant);
    table.run_until(60, "the grant closes", |table| table.view().phase() != Phase::LandGrant);
    table.run_for_seconds(1.0);
    let outcome = |person: &TestGuest| {
        let seen = person.controls.pressed.iter().find_map(|&(_, input)| match input {
            Input::Claim(plot) => Some((person.seat(), plot)),
            _ => None,
        });
        let is_settled = |event| match event {
            Event::Granted { seat, plot } | Event::ClaimLost { seat, plot, .. } => Some((seat, plot)) == seen,
            _ => false,
        };
        person.count(is_settled) == 1
    };
    table.people.iter().map(outcome).collect()
}

#[test]
fn ninety_nine_claims_in_a_hundred_go_to_the_plot_that_was_seen() {
    for (name, conditions) in measured_links() {
        let claims: Vec<_> =
            (0..75).into_par_iter().flat_map(|seed| claims_settled_on_seen_plot(seed, conditions)).collect();
        let hits = claims.iter().filter(|&&hit| hit).count();
        println!("{name}: {hits} of {} claims went to the plot under the cursor", claims.len());
        assert!(hits * 100 >= claims.len() * required_percent(99));
    }
}

struct GuestRecord {
    seat: Seat,
    pressed: Vec<(Ticks, Input)>,
    events: Vec<(Ticks, Event)>,
    bytes_a_second: f64,
}

/// Records what each guest did and saw in a few games of four people.
static GUEST_RECORDS: LazyLock<Vec<(&str, Vec<GuestRecord>)>> = LazyLock::new(|| {
    measured_links().into_iter().map(|(name, conditions)| (name, guest_records(conditions))).collect()
});

fn guest_records(conditions: LinkConditions) -> Vec<GuestRecord> {
    let play = |(seed, preset)| {
        let mut table =
            TestTable::game(seed, rules(preset, 6), 1.0, &[conditions; 4]).with_classic_bot_pilots();
        table.play_to_end();
        let bytes_a_second =
            table.host.network.bytes_sent_by_host() as f64 / 4.0 / table.host.now.as_secs_f64();
        table.people.into_iter().map(move |person| GuestRecord {
            seat: person.seat(),
            pressed: person.controls.pressed,
            events: person.controls.events,
            bytes_a_second,
        })
    };
    // The games run side by side, because through a real relay each takes ten minutes.
    std::thread::scope(|scope| {
        let games: Vec<_> = (1..)
            .zip(Rules::PRESETS)
            .map(|game| scope.spawn(move || play(game).collect::<Vec<_>>()))
            .collect();
        games.into_iter().flat_map(|game| game.join().unwrap()).collect()
    })
}

#[test]
fn no_mule_is_lost_to_lag() {
    for (name, guest_records) in &*GUEST_RECORDS {
        let (mut installed, mut lost) = (0, Vec::new());
        for record in guest_records {
            for &(tick, event) in &record.events {
                match event {
                    Event::Installed { seat, .. } if seat == record.seat => installed += 1,
                    Event::MuleBolted { seat, .. } if seat == record.seat => lost.push((tick, event)),
                    _ => {}
                }
            }
        }
        println!("{name}: {installed} mules were installed and {} lost", lost.len());
        assert_eq!(lost, []);
        assert!(installed >= 20);
    }
}

#[test]
fn no_unit_is_traded_at_a_worse_price_or_in_more_units_than_were_named() {
    for (name, guest_records) in &*GUEST_RECORDS {
        let mut checked = 0;
        for GuestRecord { seat, pressed, events, .. } in guest_records {
            let (mut opened, mut traded) = (Ticks::ZERO, 0);
            for &(tick, event) in events {
                match event {
                    Event::Began(Phase::Trading(_)) => (opened, traded) = (tick, 0),
                    Event::Traded(run) if run.seats().any(|trader| trader == *seat) => {
                        (traded, checked) = (traded + 1, checked + 1);
                        let offers: Vec<_> = pressed
                            .iter()
                            .filter(|(at, _)| (opened..tick).contains(at))
                            .filter(|(_, input)| matches!(input, Input::Offer { .. } | Input::StepOff))
                            .collect();
                        // An offer stands until the next one has had time to reach the host.
                        let standing = offers.iter().rposition(|(at, _)| *at + Ticks(30) < tick).unwrap_or(0);
                        let is_buying = run.buyer == Trader::Player(*seat);
                        let was_named = offers[standing..].iter().any(|(_, input)| {
                            matches!(*input, Input::Offer { price, units } if traded <= units
                            && if is_buying { run.price <= price } else { run.price >= price })
                        });
                        assert!(was_named, "unit {traded} of {run:?} at {tick:?}, after {offers:?}");
                    }
                    _ => {}
                }
            }
        }
        println!("{name}: {checked} units were traded, all as named");
        assert!(checked >= 20);
    }
}

#[test]
fn a_guest_is_sent_under_three_kilobytes_a_second() {
    for (name, guest_records) in &*GUEST_RECORDS {
        let most = guest_records.iter().map(|record| record.bytes_a_second).fold(0.0, f64::max);
        println!("{name}: {most:.0} bytes a second went to each guest");
        assert!(most < 3000.0);
    }
}

#[test]
fn a_host_that_puts_off_its_steps_sends_each_tick_as_soon_as_one_that_doesnt() {
    // Above the usual speed every guest has the same rate of heartbeats, so the two hosts' packets can be compared.
    let mut tables = [true, false].map(|simulates_every_tick| {
        let mut table =
            TestTable::game(1, rules("tournament", 1), 1.1, &[POOR_LINK; 4]).with_classic_bot_pilots();
        table.simulates_every_tick = simulates_every_tick;
        table
    });
    let mut deferred = 0;
    for _ in 0..3600 {
        tables.iter_mut().for_each(TestTable::run_one_frame);
        let [eager, lazy] = tables.each_ref().map(|table| table.people[0].view().calendar().tick);
        assert_eq!(eager, lazy);
        deferred += i32::from(tables[1].view().tick() < tables[0].view().tick());
    }
    assert!(deferred > 1800, "it put off only {deferred} steps");
}

/// Presses an input, and runs frames until the guest has read it.
fn press_and_wait_until_read(table: &mut TestTable, input: Input) {
    table.people[0].press(input);
    table.run_one_frame();
    // A frame can fall between two ticks.
    if !table.people[0].controls.presses.is_empty() {
        table.run_one_frame();
    }
}

#[test]
fn own_walking_shows_in_the_next_frame_and_the_host_comes_to_agree() {
    let (mut table, seat) = (TestTable::game(1, rules("standard", 1), 1.0, &[POOR_LINK]), Seat::FIRST);
    table.people[0].controls.pilot = Some(Box::new(PassivePilot));
    table.run_until(600, "their turn starts", |table| {
        table.people[0].view().turn(seat).stage == Stage::Walking
    });
    let shown = |table: &TestTable| table.people[0].view().turn(seat).place;
    for x in [1, -1, -1, 1, 1, -1] {
        let before = shown(&table);
        press_and_wait_until_read(&mut table, Input::Walk(Heading::along(x, 0)));
        assert_ne!(shown(&table), before);
        assert_eq!(table.view().turn(seat).place, before);
        table.run_for_seconds(0.3);
        press_and_wait_until_read(&mut table, Input::Walk(Heading::STILL));
        let stopped = shown(&table);
        table.run_for_seconds(0.8);
        assert_eq!((table.view().turn(seat).place, shown(&table)), (stopped, stopped));
    }
}

pub fn table_at_food_market(conditions: LinkConditions) -> TestTable {
    let mut table = TestTable::game(1, rules("standard", 2), 1.0, &[conditions]);
    table.people[0].controls.pilot = Some(Box::new(PassivePilot));
    table.run_until(900, "Food is traded", |table| {
        table.people[0].view().phase() == Phase::Trading(Good::Food)
    });
    table
}

#[test]
fn own_price_line_shows_in_the_next_frame() {
    let (mut table, seat) = (table_at_food_market(POOR_LINK), Seat::FIRST);
    let (before, scale) = (table.people[0].view().line(seat).price, table.view().floor().scale);
    press_and_wait_until_read(&mut table, Input::Offer { price: scale.low + scale.step * 5, units: 1 });
    assert_ne!(table.people[0].view().line(seat).price, before);
    assert_eq!(table.view().line(seat).price, before);
}

#[test]
fn the_roster_gives_each_guests_round_trip_without_the_time_that_the_host_held_its_heartbeat() {
    let mut table = TestTable::game(
        1,
        rules("standard", 1),
        1.0,
        &[link_with_lag_and_loss(100, 0), link_with_lag_and_loss(400, 0)],
    );
    table.run_for_seconds(7.0);
    for (member, round_trip) in table.people[0].roster().members.iter().zip([100, 400]) {
        // Each end reads its clock only once a frame, so each may be 17 ms out.
        assert!(member.ping.abs_diff(round_trip) <= 34, "{} ms", member.ping);
    }
}
