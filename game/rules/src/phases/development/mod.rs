//! The development phase, in which each settler has a turn to walk the town and the map. In simultaneous play all of
//! them have their turns at once.

mod endings;
mod farm;
mod field;
mod fortune;
mod town;
mod walk;
mod wampus;

use bevy_ecs::prelude::*;

use super::schedules::{Hook, PhaseSchedules, StepControl, TickInputs};
use crate::economy::turn_length;
use crate::entities::{Mules, Players, StoreMut, Turns};
use crate::event::{BoltReason, Event, EventQueue};
use crate::input::Input;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Calendar, Development, MuleLocation, Phase, Stage, Turn, Wampus};
use crate::units::Ticks;

pub fn schedules() -> PhaseSchedules {
    let next_turns =
        || (next_seats_to_play.pipe(fortune::open_next_turns), finish_when_all_turns_end).chain();
    PhaseSchedules::default()
        .on(Hook::Enter, (set_turn_order, next_turns()))
        .on_matching_input(|input| matches!(input, Input::Ready(_)), start_ready_turns)
        .on_matching_input(|input| matches!(input, Input::Walk(_)), walk::apply_headings)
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
        .on(
            Hook::Foresee,
            (
                limit_step_to_turn_clocks,
                wampus::limit_step_to_next_wampus_event,
                walk::limit_step_to_next_walk_event,
            ),
        )
        .on(
            Hook::Tick,
            (
                walk::move_settlers,
                wampus::move_or_catch_wampus,
                run_turn_clocks,
                next_turns().run_if(no_turn_is_open),
            ),
        )
}

fn set_turn_order(
    rules: Res<Rules>,
    players: Players,
    store: StoreMut,
    mut development: ResMut<Development>,
    mut turns: Turns,
) {
    let is_scarce = store.mules < rules.turn.scarce_mules;
    let mut order = players.seats_worst_first();
    if !is_scarce {
        order.reverse();
    }
    *development = Development { order, is_simultaneous: rules.simultaneous && !is_scarce };
    turns.seats().for_each(|seat| turns[seat] = Turn::default());
}

fn no_turn_is_open(turns: Query<&Turn>) -> bool {
    !turns.iter().any(Turn::is_open)
}

/// Returns the seats whose turns should open now.
fn next_seats_to_play(development: Res<Development>, turns: Turns) -> Vec<Seat> {
    let at_once = if development.is_simultaneous { development.order.len() } else { 1 };
    let unfinished = development.order.into_iter().filter(|&seat| turns[seat].stage != Stage::Done);
    unfinished.take(at_once).filter(|&seat| turns[seat].stage == Stage::Queued).collect()
}

fn start_ready_turns(
    rules: Res<Rules>,
    inputs: Res<TickInputs>,
    calendar: Res<Calendar>,
    players: Players,
    mut turns: Turns,
    mut events: ResMut<EventQueue>,
) {
    for &(seat, input) in &inputs.0 {
        let (turn, player) = (&mut turns[seat], &players[seat]);
        if input != Input::Ready(Phase::Development) || turn.stage != Stage::Briefing {
            continue;
        }
        turn.stage = Stage::Walking;
        turn.unit = rules.turn_unit(seat, player.species);
        turn.length = turn_length(&rules, seat, player.species, calendar.round, player.stock.food);
        turn.clock = turn.length;
        turn.standstill_left = rules.beats(rules.turn.land_office_beats);
        turn.wampus = Wampus::at_start_of_turn(&rules, turn, calendar.tick - turn.opened_at);
        events.emit(Event::TurnStarted(seat));
    }
}

fn limit_step_to_turn_clocks(rules: Res<Rules>, turns: Turns, mut step: ResMut<StepControl>) {
    for seat in turns.seats() {
        let turn = &turns[seat];
        if turn.stage == Stage::Walking {
            // A stopped clock is stepped one tick at a time. Catching the Wampus restarts it, and it must not then be
            // charged for the ticks that came before.
            step.limit_to(if turn.is_clock_stopped() { Ticks::ONE } else { turn.clock + rules.time.grace });
        }
    }
}

fn run_turn_clocks(
    rules: Res<Rules>,
    step: Res<StepControl>,
    mut turns: Turns,
    mut mules: Mules,
    mut events: ResMut<EventQueue>,
) {
    for seat in turns.seats() {
        let turn = &mut turns[seat];
        if turn.stage != Stage::Walking {
            continue;
        }
        turn.run_clock(step.elapsed);
        if turn.clock <= -rules.time.grace {
            if let Some(mule) = mules.despawn_at(MuleLocation::LedBy(seat)) {
                events.emit(Event::MuleBolted { seat, outfit: mule.outfit, why: BoltReason::OutOfTime });
            }
            turn.end(seat, &mut events);
        }
    }
}

fn finish_when_all_turns_end(turns: Turns, mut step: ResMut<StepControl>) {
    step.finish_phase_if(turns.seats().all(|seat| turns[seat].stage == Stage::Done));
}
