//! Each player says whether they will buy or sell.

use bevy_ecs::prelude::*;

use super::{Market, hide_stocks};
use crate::entities::Players;
use crate::event::News;
use crate::floor::Lines;
use crate::phases::script::{Flow, Inbox, Moment, Script, go_on_when_ready, note_presses};
use crate::{Event, Floor, Input, Line, Role, Rules, Seat, Ticks};

pub fn script() -> Script {
    Script::default()
        .on_inputs((declare, hide_stocks, note_presses, go_on_when_ready))
        .on(Moment::Foresee, |rules: Res<Rules>, floor: Res<Floor>, mut flow: ResMut<Flow>| {
            flow.due_in(floor.clock.least_ticks_left(&rules));
        })
        .on(Moment::Tick, run_clock)
        .on(Moment::Exit, close_if_nothing_for_sale)
}

fn declare(inbox: Res<Inbox>, floor: Res<Floor>, mut lines: Lines, mut news: ResMut<News>) {
    for &(seat, input) in &inbox.0 {
        if let Input::Declare(role @ (Role::Buyer | Role::Seller)) = input
            && lines[seat].role != role
        {
            lines[seat] = Line::resting(role, floor.scale);
            news.tell(Event::Declared { seat, role });
        }
    }
}

fn run_clock(rules: Res<Rules>, mut floor: ResMut<Floor>, mut flow: ResMut<Flow>) {
    floor.clock.run(&rules, flow.elapsed);
    flow.finish_if(floor.clock.least_ticks_left(&rules) == Ticks::ZERO);
}

fn close_if_nothing_for_sale(players: Players, lines: Lines, mut market: ResMut<Market>) {
    let has_a_unit = |seat: Seat| lines[seat].role == Role::Seller && players[seat].stock[market.good] > 0;
    market.is_open = market.store_began_stocked || lines.seats().any(has_a_unit);
}
