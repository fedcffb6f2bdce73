//! The trading phase, in which buyers walk up and sellers walk down, and a run of trades starts where they meet.

use bevy_ecs::prelude::*;

use super::auction::{Auction, AuctionParams};
use super::{collusion, run};
use crate::entities::{StoreMut, seats_worst_first};
use crate::good::Good;
use crate::input::Input;
use crate::phases::schedules::{Hook, PhaseSchedules, StepControl, TickInputs};
use crate::ruleset::Rules;
use crate::state::{AuctionClock, Calendar, Market, Phase, Role};
use crate::units::Ticks;

pub fn schedules() -> PhaseSchedules {
    PhaseSchedules::default()
        .on(Hook::Enter, open_trading)
        .on_inputs(apply_trading_inputs)
        .on(Hook::Foresee, limit_step_to_next_move)
        .on(Hook::Tick, advance_trading)
        .on(Hook::Exit, update_store_at_close)
}

fn open_trading(calendar: Res<Calendar>, mut parts: AuctionParams) {
    let mut auction = parts.auction();
    auction.floor.clock =
        AuctionClock::hurrying(auction.rules, calendar.round, auction.rules.market.trading_units);
    for seat in auction.rules.seats() {
        if auction.lines[seat].role == Role::Seller && auction.stock(seat) == 0 {
            auction.lines[seat].role = Role::Out;
        }
    }
}

fn apply_trading_inputs(inputs: Res<TickInputs>, mut parts: AuctionParams) {
    let auction = &mut parts.auction();
    apply_offers(&inputs, auction);
    run::end_if_withdrawn(auction);
    collusion::apply_deal_inputs(&inputs, auction);
    for &(seat, input) in &inputs.0 {
        auction.players[seat].record_hide_stock_press(input, auction.rules);
        auction.players[seat].record_ready_press(input, Phase::Trading(auction.market.good));
    }
}

fn apply_offers(inputs: &TickInputs, auction: &mut Auction) {
    for &(seat, input) in &inputs.0 {
        match input {
            Input::Offer { price, units } => {
                let result = auction.offer(seat, price, units.into());
                auction.events.emit_if_refused(seat, result);
            }
            Input::StepOff => auction.lines[seat].target = None,
            _ => {}
        }
    }
}

fn limit_step_to_next_move(mut parts: AuctionParams, mut step: ResMut<StepControl>) {
    let auction = parts.auction();
    step.limit_to(match auction.market.run {
        Some(run) => run.timer,
        None if run::next_run(&auction).is_some()
            || collusion::next_agreed_pair(auction.market).is_some() =>
        {
            Ticks::ONE
        }
        None => auction.min_ticks_to_close(),
    });
    for &seat in auction.market.traders() {
        if auction.lines[seat].next_price(auction.floor.scale, auction.line_limits(seat)).is_some() {
            step.limit_to(auction.lines[seat].stride);
        }
    }
}

fn advance_trading(calendar: Res<Calendar>, mut parts: AuctionParams, mut step: ResMut<StepControl>) {
    let auction = &mut parts.auction();
    run_unit_timer_or_clock(auction, step.elapsed);
    move_lines(auction);
    run::deliver_due_unit(auction);
    collusion::begin_agreed_deal(auction, calendar.round);
    run::start_if_lines_meet(auction);
    finish_if_time_is_up(auction, &mut step);
}

fn run_unit_timer_or_clock(auction: &mut Auction, elapsed: Ticks) {
    match &mut auction.market.run {
        Some(run) => run.timer.count_down(elapsed),
        None => auction.floor.clock.advance(auction.rules, elapsed),
    }
    auction.lines.iter_mut().for_each(|line| line.stride.count_down(elapsed));
}

fn move_lines(auction: &mut Auction) {
    for seat in seats_worst_first(auction.rules.seats, |seat| auction.players[seat].rank) {
        if auction.market.traders().contains(&seat) {
            let limits = auction.line_limits(seat);
            auction.floor.step_line(
                auction.rules,
                &mut auction.lines,
                seat,
                limits,
                auction.market.traders(),
            );
        }
    }
}

fn finish_if_time_is_up(auction: &mut Auction, step: &mut StepControl) {
    if auction.market.run.is_none() && auction.min_ticks_to_close() == Ticks::ZERO {
        match auction.market.private {
            Some(pair) => collusion::end_private_deal(auction, pair),
            None => step.finish_phase_if(true),
        }
    }
}

fn update_store_at_close(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    market: Res<Market>,
    mut store: StoreMut,
) {
    let sets_price = calendar.round < rules.rounds || rules.closing_trades_set_price;
    if sets_price && market.units_traded > 0 {
        store.prices[market.good] = market.turnover / market.units_traded;
    }
    if market.good == Good::Crystite {
        store.stock.crystite = 0;
    }
}
