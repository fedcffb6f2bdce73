//! Development: each settler has a turn to walk the town and the map. In quick play all four have it at once.

mod farm;
mod field;
mod fortune;
mod town;
mod turn;
mod walk;
mod wampus;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

pub use fortune::Fortune;
pub use turn::{Errand, Stage, Turn};
pub use wampus::Wampus;

use super::Calendar;
use super::script::{Flow, Inbox, Moment, Script};
use crate::economy::turn_units;
use crate::entities::{Herd, Players, Seats, TheStore};
use crate::event::News;
use crate::{BoltReason, Event, Input, MuleLocation, PerSeat, Phase, Rules, Seat, Ticks};

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Development {
    /// The seats in the order in which they take their turns.
    pub order: PerSeat<Seat>,
    pub is_simultaneous: bool,
}

impl Development {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self { order: rules.per_seat(|seat| seat), is_simultaneous: false }
    }
}

type Turns<'w, 's> = Seats<'w, 's, Turn>;

pub fn script() -> Script {
    let next_turns = || (call_up.pipe(fortune::open_turns), finish).chain();
    Script::default()
        .on(Moment::Enter, (set_order, next_turns()))
        .on_input(|input| matches!(input, Input::Ready(_)), start_turns)
        .on_input(|input| matches!(input, Input::Walk(_)), walk::steer)
        .on_input(|input| matches!(input, Input::Tunnel(_)), walk::take_tunnels)
        .on_input(|input| matches!(input, Input::Visit(_)), town::serve)
        .on_input(|input| matches!(input, Input::Use(_) | Input::Install(_)), field::work)
        .on_input(|input| matches!(input, Input::HarvestLightly(..) | Input::Reseed(_)), farm::tend)
        .on(Moment::Foresee, (foresee_clocks, wampus::foresee, walk::foresee))
        .on(Moment::Tick, (walk::walk, wampus::haunt, run_clocks, next_turns().run_if(no_turn_is_open)))
}

fn set_order(
    rules: Res<Rules>,
    players: Players,
    store: TheStore,
    mut development: ResMut<Development>,
    mut turns: Turns,
) {
    let is_scarce = store.mules < rules.turn.scarce_mules;
    let mut order = players.worst_first();
    if !is_scarce {
        order.reverse();
    }
    *development = Development { order, is_simultaneous: rules.simultaneous && !is_scarce };
    turns.seats().for_each(|seat| turns[seat] = Turn::default());
}

fn no_turn_is_open(turns: Query<&Turn>) -> bool {
    !turns.iter().any(Turn::is_open)
}

/// The settlers whose turns open now.
fn call_up(development: Res<Development>, turns: Turns) -> Vec<Seat> {
    let at_once = if development.is_simultaneous { development.order.len() } else { 1 };
    let unfinished = development.order.into_iter().filter(|&seat| turns[seat].stage != Stage::Done);
    unfinished.take(at_once).filter(|&seat| turns[seat].stage == Stage::Queued).collect()
}

fn start_turns(
    rules: Res<Rules>,
    inbox: Res<Inbox>,
    calendar: Res<Calendar>,
    players: Players,
    mut turns: Turns,
    mut news: ResMut<News>,
) {
    for &(seat, input) in &inbox.0 {
        let (turn, player) = (&mut turns[seat], &players[seat]);
        if input != Input::Ready(Phase::Development) || turn.stage != Stage::Briefing {
            continue;
        }
        turn.stage = Stage::Walking;
        turn.unit = rules.turn_unit(seat, player.species);
        turn.length = turn.unit * turn_units(&rules, calendar.round, player.stock.food);
        turn.clock = turn.length;
        turn.standstill_left = rules.beats(rules.turn.land_office_beats);
        turn.wampus = Wampus::roused(&rules, turn, calendar.tick - turn.opened_at);
        news.tell(Event::TurnStarted(seat));
    }
}

fn foresee_clocks(rules: Res<Rules>, turns: Turns, mut flow: ResMut<Flow>) {
    for seat in turns.seats() {
        let turn = &turns[seat];
        if turn.stage == Stage::Walking {
            // Catching the Wampus restarts a standing clock, which must not be charged for the ticks before.
            flow.due_in(if turn.clock_stands() { Ticks::ONE } else { turn.clock + rules.time.grace });
        }
    }
}

fn run_clocks(rules: Res<Rules>, flow: Res<Flow>, mut turns: Turns, mut herd: Herd, mut news: ResMut<News>) {
    for seat in turns.seats() {
        let turn = &mut turns[seat];
        if turn.stage != Stage::Walking {
            continue;
        }
        turn.run_clock(flow.elapsed);
        if turn.clock <= -rules.time.grace {
            if let Some(mule) = herd.lose(MuleLocation::LedBy(seat)) {
                news.tell(Event::MuleBolted { seat, outfit: mule.outfit, why: BoltReason::OutOfTime });
            }
            turn.end(seat, &mut news);
        }
    }
}

fn finish(turns: Turns, mut flow: ResMut<Flow>) {
    flow.finish_if(turns.seats().all(|seat| turns[seat].stage == Stage::Done));
}
