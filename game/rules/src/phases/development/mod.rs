//! The development phase, in which each settler has a turn to walk the town and the map. In simultaneous play all of
//! them have their turns at once.

mod endings;
mod farm;
mod field;
mod fortune;
mod town;
mod walk;
mod wampus;

use arrayvec::ArrayVec;

use super::step::Step;
use super::systems::PhaseSystems;
use crate::economy::turn_length;
use crate::entities::{Colony, Mules, Players, Turns, seats_worst_first};
use crate::event::{BoltReason, Event};
use crate::input::Input;
use crate::ruleset::Rules;
use crate::seat::{Seat, SeatCount};
use crate::state::{Development, MuleLocation, Phase, Stage, Store, Turn, Wampus};
use crate::units::Ticks;
use fortune::FortuneParams;
use walk::Walk;

pub fn systems() -> PhaseSystems {
    PhaseSystems::default()
        .on_enter(set_turn_order)
        .on_enter(|mut step: Step, mut turns: Turns, mut params: FortuneParams| {
            open_next_turns(&mut step, turns.all_mut(), &mut params)
        })
        .on_matching_input(|input| matches!(input, Input::Ready(_)), start_ready_turns)
        .on_matching_input(|input| matches!(input, Input::Walk(_)), walk::apply_headings)
        .on_matching_input(|input| input == Input::IgnoreWampus, wampus::send_away)
        .on_matching_input(|input| matches!(input, Input::Tunnel(_)), walk::apply_tunnel_inputs)
        .on_matching_input(|input| matches!(input, Input::Visit(_)), town::apply_shop_visits)
        .on_matching_input(
            |input| matches!(input, Input::Use(_) | Input::UseIfInMiddle(_)),
            field::apply_plot_presses,
        )
        .on_matching_input(
            |input| matches!(input, Input::HarvestLightly(..) | Input::Reseed(_)),
            farm::apply_farm_orders,
        )
        .with_clock(run_turns)
}

fn set_turn_order(
    Step { rules, .. }: Step,
    players: Players,
    store: Colony<Store>,
    mut development: Colony<Development>,
    mut turns: Turns,
) {
    let is_scarce = store.mules < rules.turn.scarce_mules;
    let worst_first = seats_worst_first(rules, players.all());
    let mut order = rules.per_seat(|nth| worst_first[nth.index()]);
    if !is_scarce {
        order.reverse();
    }
    **development = Development {
        order,
        is_simultaneous: rules.simultaneous && (!is_scarce || rules.turn.shares_scarce_mules),
    };
    turns.all_mut().fill(Turn::default());
}

/// Opens the next turn, or all of them in simultaneous play, and finishes the phase if none is left.
fn open_next_turns(step: &mut Step, turns: &mut [Turn], params: &mut FortuneParams) {
    let Development { order, is_simultaneous } = *params.development.single().expect("there is a colony");
    let mut left = if is_simultaneous { order.len() } else { 1 };
    for seat in order {
        if turns[seat].stage == Stage::Queued && left > 0 {
            params.open_turn(step, seat, &mut turns[seat]);
            left -= 1;
        }
    }
    step.finish_phase_if(turns.iter().all(|turn| turn.stage == Stage::Done));
}

fn start_ready_turns(Step { rules, inputs, calendar, events, .. }: Step, players: Players, mut turns: Turns) {
    for &(seat, input) in inputs {
        let (turn, player) = (&mut turns[seat], &players[seat]);
        if input != Input::Ready(Phase::Development) || turn.stage != Stage::Briefing {
            continue;
        }
        turn.stage = Stage::Walking;
        turn.unit = rules.turn_unit(seat, player.species);
        turn.length = turn_length(rules, seat, player.species, calendar.round, player.stock.food);
        turn.clock = turn.length;
        turn.standstill_left = rules.beats(rules.turn.land_office_beats);
        turn.wampus = Wampus::at_start_of_turn(rules, turn, calendar.tick - turn.opened_at);
        events.emit(Event::TurnStarted(seat));
    }
}

fn run_turns(mut step: Step, mut turns: Turns, mut params: FortuneParams) {
    let (rules, turns) = (step.rules, turns.all_mut());
    // Each of these seats is walking until the step ends, because the end of a turn is an event.
    let mut walks = ArrayVec::<Walk, { SeatCount::MAX.get() }>::new();
    for seat in rules.seats().filter(|&seat| turns[seat].stage == Stage::Walking) {
        walks.push(Walk::new(rules, seat, &turns[seat], params.mules.led_by(seat)));
    }
    while step.goes_on() {
        let mut next_due = Ticks::NEVER;
        for walk in &mut walks {
            let turn = &turns[walk.seat];
            let by_walk = walk.plan_next_leg(turn, params.plots.all());
            next_due =
                next_due.min(by_walk).min(wampus::next_due(turn, walk)).min(time_to_run_out(rules, turn));
        }
        let elapsed = step.pass_time(next_due);
        for walk in &walks {
            walk.advance(&mut step, &mut turns[walk.seat], elapsed);
        }
        for walk in &walks {
            let FortuneParams { plots, players, .. } = &mut params;
            wampus::move_or_catch(&mut step, walk, &mut turns[walk.seat], elapsed, plots, players);
        }
        for walk in &walks {
            run_turn_clock(&mut step, walk.seat, &mut turns[walk.seat], elapsed, &mut params.mules);
        }
        if !turns.iter().any(Turn::is_open) {
            open_next_turns(&mut step, turns, &mut params);
        }
    }
}

fn time_to_run_out(rules: &Rules, turn: &Turn) -> Ticks {
    // A stopped clock is stepped one tick at a time. Catching the Wampus restarts it, and it must not then be charged
    // for the ticks that came before.
    if turn.is_clock_stopped() { Ticks::ONE } else { turn.clock + rules.time.grace }
}

fn run_turn_clock(step: &mut Step, seat: Seat, turn: &mut Turn, elapsed: Ticks, mules: &mut Mules) {
    turn.run_clock(elapsed);
    if turn.clock <= -step.rules.time.grace {
        if let Some(mule) = mules.remove(MuleLocation::LedBy(seat)) {
            step.events.emit(Event::MuleBolted { seat, outfit: mule.outfit, why: BoltReason::OutOfTime });
        }
        turn.end(seat, step.events);
    }
}
