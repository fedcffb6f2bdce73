//! The declaration phase, in which each player says whether they will buy or sell.

use bevy_ecs::prelude::*;

use crate::entities::{Lines, Players};
use crate::event::{Event, EventQueue};
use crate::input::Input;
use crate::phases::schedules::{
    Hook, PhaseSchedules, StepControl, TickInputs, finish_when_all_ready, record_hidden_stocks,
    record_ready_presses,
};
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Floor, Line, Market, Role};
use crate::units::Ticks;

pub fn schedules() -> PhaseSchedules {
    PhaseSchedules::default()
        .on_inputs((apply_declarations, record_hidden_stocks, record_ready_presses, finish_when_all_ready))
        .on(Hook::Foresee, |rules: Res<Rules>, floor: Res<Floor>, mut step: ResMut<StepControl>| {
            step.limit_to(floor.clock.min_ticks_left(&rules));
        })
        .on(Hook::Tick, run_declaration_clock)
        .on(Hook::Exit, close_if_nothing_for_sale)
}

fn apply_declarations(
    inputs: Res<TickInputs>,
    floor: Res<Floor>,
    mut lines: Lines,
    mut events: ResMut<EventQueue>,
) {
    for &(seat, input) in &inputs.0 {
        if let Input::Declare(role @ (Role::Buyer | Role::Seller)) = input
            && lines[seat].role != role
        {
            lines[seat] = Line::resting(role, floor.scale);
            events.emit(Event::Declared { seat, role });
        }
    }
}

fn run_declaration_clock(rules: Res<Rules>, mut floor: ResMut<Floor>, mut step: ResMut<StepControl>) {
    floor.clock.advance(&rules, step.elapsed);
    step.finish_phase_if(floor.clock.min_ticks_left(&rules) == Ticks::ZERO);
}

fn close_if_nothing_for_sale(players: Players, lines: Lines, mut market: ResMut<Market>) {
    let has_a_unit = |seat: Seat| lines[seat].role == Role::Seller && players[seat].stock[market.good] > 0;
    market.is_open = market.store_began_stocked || lines.seats().any(has_a_unit);
}
