//! The declaration phase, in which each player says whether they will buy or sell.

use crate::entities::Colony;
use crate::entities::{Lines, Players};
use crate::event::Event;
use crate::input::Input;
use crate::phases::step::Step;
use crate::phases::systems::{PhaseSystems, finish_when_all_have_pressed, record_hidden_stocks};
use crate::seat::Seat;
use crate::state::{Floor, Line, Market, Role};
use crate::units::Ticks;

pub fn systems() -> PhaseSystems {
    PhaseSystems::default()
        .on_input(apply_declarations)
        .on_input(record_hidden_stocks)
        .on_input(finish_when_all_have_pressed)
        .with_clock(run_declaration_clock)
        .on_exit(close_if_nothing_for_sale)
}

fn apply_declarations(Step { inputs, events, .. }: Step, floor: Colony<Floor>, mut lines: Lines) {
    for &(seat, input) in inputs {
        if let Input::Declare(role @ (Role::Buyer | Role::Seller)) = input
            && lines[seat].role != role
        {
            lines[seat] = Line::resting(role, floor.scale);
            events.emit(Event::Declared { seat, role });
        }
    }
}

fn run_declaration_clock(mut step: Step, mut floor: Colony<Floor>) {
    let rules = step.rules;
    while step.goes_on() {
        let elapsed = step.pass_time(floor.clock.min_ticks_left(rules));
        floor.clock.advance(rules, elapsed);
        step.finish_phase_if(floor.clock.min_ticks_left(rules) == Ticks::ZERO);
    }
}

fn close_if_nothing_for_sale(
    Step { rules, .. }: Step,
    players: Players,
    lines: Lines,
    mut market: Colony<Market>,
) {
    let has_a_unit = |seat: Seat| lines[seat].role == Role::Seller && players[seat].stock[market.good] > 0;
    market.is_open = market.store_began_stocked || rules.seats().any(has_a_unit);
}
