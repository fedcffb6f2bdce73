//! The double auction: buyers walk up, sellers walk down, and where they meet a run of trades starts.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::{Market, collusion, run};
use crate::entities::{Players, TheStore, worst_first};
use crate::event::{News, require};
use crate::floor::{Limits, Lines};
use crate::phases::Calendar;
use crate::phases::script::{Flow, Inbox, Moment, Script};
use crate::{
    AuctionClock, Floor, Good, Input, Line, Money, PerSeat, Phase, Player, Refusal, Role, Rules, Seat, Store,
    Ticks,
};

pub fn script() -> Script {
    Script::default()
        .on(Moment::Enter, open)
        .on_inputs(take_inputs)
        .on(Moment::Foresee, foresee)
        .on(Moment::Tick, trade)
        .on(Moment::Exit, close)
}

/// All that trading touches. Half of a game's steps are here, so each moment fetches it once.
#[derive(SystemParam)]
struct Parts<'w, 's> {
    rules: Res<'w, Rules>,
    market: ResMut<'w, Market>,
    floor: ResMut<'w, Floor>,
    news: ResMut<'w, News>,
    store: TheStore<'w, 's>,
    players: Players<'w, 's>,
    lines: Lines<'w, 's>,
}

pub(super) struct Auction<'a> {
    pub rules: &'a Rules,
    pub market: &'a mut Market,
    pub floor: &'a mut Floor,
    pub news: &'a mut News,
    pub store: &'a mut Store,
    pub players: PerSeat<&'a mut Player>,
    pub lines: PerSeat<&'a mut Line>,
}

impl Parts<'_, '_> {
    fn auction(&mut self) -> Auction<'_> {
        let Self { rules, market, floor, news, store, players, lines } = self;
        Auction { rules, market, floor, news, store, players: players.all(), lines: lines.all() }
    }
}

impl Auction<'_> {
    pub fn stock(&self, seat: Seat) -> i32 {
        self.players[seat].stock[self.market.good]
    }

    fn limits(&self, seat: Seat) -> Limits {
        let may_lift = self.market.may_lift(self.rules, self.store);
        Limits { cash: self.players[seat].cash, may_lift, barrier: self.market.run.map(|run| run.price) }
    }

    fn ticks_to_close(&self) -> Ticks {
        let all_done = self.market.traders().iter().all(|&seat| self.players[seat].is_ready);
        self.floor.ticks_to_close(self.rules, all_done)
    }

    fn offer(&mut self, seat: Seat, price: Money, units: i32) -> Result<(), Refusal> {
        let (role, stock) = (self.lines[seat].role, self.stock(seat));
        require(role != Role::Out, Refusal::NothingToSell)?;
        require(
            role == Role::Buyer || self.market.saleable(self.rules, seat, stock) > 0,
            Refusal::BelowNeed,
        )?;
        let line = &mut self.lines[seat];
        let has_room = role == Role::Seller || stock < self.rules.goods.most;
        (line.target, line.most_units) = ((units > line.traded && has_room).then_some(price), units);
        Ok(())
    }
}

fn open(calendar: Res<Calendar>, mut parts: Parts) {
    let mut auction = parts.auction();
    auction.floor.clock =
        AuctionClock::hurrying(auction.rules, calendar.round, auction.rules.market.trading_units);
    for seat in auction.rules.seats() {
        if auction.lines[seat].role == Role::Seller && auction.stock(seat) == 0 {
            auction.lines[seat].role = Role::Out;
        }
    }
}

fn take_inputs(inbox: Res<Inbox>, mut parts: Parts) {
    let auction = &mut parts.auction();
    take_offers(&inbox, auction);
    run::break_off(auction);
    collusion::negotiate(&inbox, auction);
    for &(seat, input) in &inbox.0 {
        auction.players[seat].note_hiding(input, auction.rules);
        auction.players[seat].note_press(input, Phase::Trading(auction.market.good));
    }
}

fn take_offers(inbox: &Inbox, auction: &mut Auction) {
    for &(seat, input) in &inbox.0 {
        match input {
            Input::Offer { price, units } => {
                let result = auction.offer(seat, price, units.into());
                auction.news.answer(seat, result);
            }
            Input::StepOff => auction.lines[seat].target = None,
            _ => {}
        }
    }
}

fn foresee(mut parts: Parts, mut flow: ResMut<Flow>) {
    let auction = parts.auction();
    flow.due_in(match auction.market.run {
        Some(run) => run.timer,
        None if run::meeting(&auction).is_some() || collusion::agreed(auction.market).is_some() => Ticks::ONE,
        None => auction.ticks_to_close(),
    });
    for &seat in auction.market.traders() {
        if auction.lines[seat].next_price(auction.floor.scale, auction.limits(seat)).is_some() {
            flow.due_in(auction.lines[seat].stride);
        }
    }
}

fn trade(calendar: Res<Calendar>, mut parts: Parts, mut flow: ResMut<Flow>) {
    let auction = &mut parts.auction();
    run_clocks(auction, flow.elapsed);
    move_lines(auction);
    run::deliver(auction);
    collusion::begin(auction, calendar.round);
    run::start(auction);
    finish(auction, &mut flow);
}

fn run_clocks(auction: &mut Auction, elapsed: Ticks) {
    match &mut auction.market.run {
        Some(run) => run.timer.count_down(elapsed),
        None => auction.floor.clock.run(auction.rules, elapsed),
    }
    auction.lines.iter_mut().for_each(|line| line.stride.count_down(elapsed));
}

fn move_lines(auction: &mut Auction) {
    for seat in worst_first(auction.rules.seats, |seat| auction.players[seat].rank) {
        if auction.market.traders().contains(&seat) {
            let limits = auction.limits(seat);
            auction.floor.walk(auction.rules, &mut auction.lines, seat, limits, auction.market.traders());
        }
    }
}

fn finish(auction: &mut Auction, flow: &mut Flow) {
    if auction.market.run.is_none() && auction.ticks_to_close() == Ticks::ZERO {
        match auction.market.private {
            Some(pair) => collusion::end(auction, pair),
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
