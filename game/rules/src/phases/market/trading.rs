//! The double auction: buyers walk up, sellers walk down, and where they meet a run of trades starts.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{Market, collusion, hide_stocks, run};
use crate::entities::{Players, TheStore};
use crate::event::{News, require};
use crate::floor::{Limits, Lines};
use crate::phases::Calendar;
use crate::phases::script::{Flow, Inbox, Moment, Script, note_presses};
use crate::{AuctionClock, Floor, Good, Input, Money, Refusal, Role, Rules, Seat, Ticks};

pub fn script() -> Script {
    Script::default()
        .on(Moment::Enter, open)
        .on(Moment::Act, (take_offers, run::break_off, collusion::negotiate, hide_stocks, note_presses))
        .on(Moment::Foresee, foresee)
        .on(Moment::Tick, (run_clocks, move_lines, run::deliver, collusion::begin, run::start, finish))
        .on(Moment::Exit, close)
}

/// All that trading touches.
#[derive(SystemParam)]
pub(super) struct Hall<'w, 's> {
    pub rules: Res<'w, Rules>,
    pub market: ResMut<'w, Market>,
    pub floor: ResMut<'w, Floor>,
    pub news: ResMut<'w, News>,
    pub store: TheStore<'w, 's>,
    pub players: Players<'w, 's>,
    pub lines: Lines<'w, 's>,
}

impl Hall<'_, '_> {
    pub fn stock(&self, seat: Seat) -> i32 {
        self.players[seat].stock[self.market.good]
    }

    fn limits(&self, seat: Seat) -> Limits {
        let may_lift = self.market.may_lift(&self.rules, &self.store);
        Limits { cash: self.players[seat].cash, may_lift, barrier: self.market.run.map(|run| run.price) }
    }

    fn ticks_to_close(&self) -> Ticks {
        self.floor.ticks_to_close(&self.rules, &self.players, self.market.traders())
    }

    fn offer(&mut self, seat: Seat, price: Money, units: i32) -> Result<(), Refusal> {
        let (role, stock) = (self.lines[seat].role, self.stock(seat));
        require(role != Role::Out, Refusal::NothingToSell)?;
        require(
            role == Role::Buyer || self.market.saleable(&self.rules, seat, stock) > 0,
            Refusal::BelowNeed,
        )?;
        let line = &mut self.lines[seat];
        let has_room = role == Role::Seller || stock < self.rules.goods.most;
        (line.target, line.most_units) = ((units > line.traded && has_room).then_some(price), units);
        Ok(())
    }
}

fn open(calendar: Res<Calendar>, mut hall: Hall) {
    hall.floor.clock = AuctionClock::hurrying(&hall.rules, calendar.round, hall.rules.market.trading_units);
    for seat in Seat::ALL {
        if hall.lines[seat].role == Role::Seller && hall.stock(seat) == 0 {
            hall.lines[seat].role = Role::Out;
        }
    }
}

fn take_offers(inbox: Res<Inbox>, mut hall: Hall) {
    for &(seat, input) in &inbox.0 {
        match input {
            Input::Offer { price, units } => {
                let result = hall.offer(seat, price, units.into());
                hall.news.answer(seat, result);
            }
            Input::StepOff => hall.lines[seat].target = None,
            _ => {}
        }
    }
}

fn foresee(hall: Hall, mut flow: ResMut<Flow>) {
    flow.due_in(match hall.market.run {
        Some(run) => run.timer,
        None if run::meeting(&hall).is_some() || collusion::agreed(&hall.market).is_some() => Ticks::ONE,
        None => hall.ticks_to_close(),
    });
    for &seat in hall.market.traders() {
        if hall.lines[seat].next_price(hall.floor.scale, hall.limits(seat)).is_some() {
            flow.due_in(hall.lines[seat].stride);
        }
    }
}

fn run_clocks(
    rules: Res<Rules>,
    flow: Res<Flow>,
    mut market: ResMut<Market>,
    mut floor: ResMut<Floor>,
    mut lines: Lines,
) {
    match &mut market.run {
        Some(run) => run.timer.count_down(flow.elapsed),
        None => floor.clock.run(&rules, flow.elapsed),
    }
    Seat::ALL.into_iter().for_each(|seat| lines[seat].stride.count_down(flow.elapsed));
}

fn move_lines(mut hall: Hall) {
    for seat in hall.players.worst_first() {
        if hall.market.traders().contains(&seat) {
            let limits = hall.limits(seat);
            hall.floor.walk(&hall.rules, &mut hall.lines, seat, limits, hall.market.traders());
        }
    }
}

fn finish(mut hall: Hall, mut flow: ResMut<Flow>) {
    if hall.market.run.is_none() && hall.ticks_to_close() == Ticks::ZERO {
        match hall.market.private {
            Some(pair) => collusion::end(&mut hall, pair),
            None => flow.finish_if(true),
        }
    }
}

fn close(rules: Res<Rules>, calendar: Res<Calendar>, market: Res<Market>, mut store: TheStore) {
    let sets_price = calendar.round < rules.rounds || rules.closing_trades_set_price;
    if sets_price && market.units_traded > 0 {
        store.prices[market.good] = market.turnover / market.units_traded;
    }
    if market.good == Good::Crystite {
        store.stock.crystite = 0;
    }
}
