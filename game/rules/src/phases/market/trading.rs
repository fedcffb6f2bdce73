//! The trading phase, in which buyers walk up and sellers walk down, and a run of trades starts where they meet.

use super::auction::{Auction, AuctionParams};
use super::{collusion, run};
use crate::entities::{Colony, seats_worst_first};
use crate::good::Good;
use crate::input::Input;
use crate::phases::step::Step;
use crate::phases::systems::PhaseSystems;
use crate::seat::Seat;
use crate::state::Store;
use crate::state::{AuctionClock, ColonyHistory, Market, Phase, Role};
use crate::units::Ticks;

pub fn systems() -> PhaseSystems {
    PhaseSystems::default().on_enter(open_trading).with_clock(run_trading).on_exit(update_store_at_close)
}

fn open_trading(step: Step, mut params: AuctionParams) {
    let auction = params.auction(step);
    auction.floor.clock = AuctionClock::hurrying(
        auction.rules,
        auction.step.calendar.round,
        auction.rules.market.trading_units,
    );
    for seat in auction.rules.seats() {
        if auction.lines[seat].role == Role::Seller && auction.stock(seat) == 0 {
            auction.lines[seat].role = Role::Out;
        }
    }
}

fn apply_trading_inputs(auction: &mut Auction) {
    apply_offers(auction);
    run::end_if_withdrawn(auction);
    collusion::apply_deal_inputs(auction);
    for &(seat, input) in auction.step.inputs {
        auction.players[seat].record_hide_stock_press(input, auction.rules);
        auction.players[seat].record_ready_press(input, Phase::Trading(auction.market.good));
    }
}

fn apply_offers(auction: &mut Auction) {
    for &(seat, input) in auction.step.inputs {
        match input {
            Input::Offer { price, units } => {
                let result = auction.offer(seat, price, units.into());
                auction.step.events.emit_if_refused(seat, result);
            }
            Input::StepOff => auction.lines[seat].target = None,
            _ => {}
        }
    }
}

fn run_trading(step: Step, mut params: AuctionParams) {
    let auction = &mut params.auction(step);
    // Most steps of a game are trading, and a separate system for the inputs would look up the auction twice.
    if !auction.step.inputs.is_empty() {
        apply_trading_inputs(auction);
    }
    let order = seats_worst_first(auction.rules, auction.players);
    while auction.step.goes_on() {
        let elapsed = auction.step.pass_time(next_due(auction));
        run_unit_timer_or_clock(auction, elapsed);
        move_lines(auction, &order);
        run::deliver_due_unit(auction);
        if auction.rules.market.collusion {
            collusion::begin_agreed_deal(auction);
        }
        run::start_if_lines_meet(auction);
        finish_if_time_is_up(auction);
    }
}

/// Returns the time until the first of the auction's timers runs out.
fn next_due(auction: &Auction) -> Ticks {
    let Auction { market, floor, lines, .. } = auction;
    let by_trade = match market.run {
        Some(run) => run.timer,
        // An input, or the end of a private deal, can leave a run or another deal ready to start.
        None if auction.step.is_at_start()
            && (run::next_run(auction).is_some() || collusion::next_agreed_pair(market).is_some()) =>
        {
            Ticks::ONE
        }
        None => auction.min_ticks_to_close(),
    };
    let next_step = |&seat: &Seat| lines[seat].next_step_in(floor.scale, auction.line_limits(seat));
    market.traders().iter().map(next_step).fold(by_trade, Ticks::min)
}

fn run_unit_timer_or_clock(auction: &mut Auction, elapsed: Ticks) {
    match &mut auction.market.run {
        Some(run) => run.timer.count_down(elapsed),
        None => auction.floor.clock.advance(auction.rules, elapsed),
    }
    auction.lines.iter_mut().for_each(|line| line.stride.count_down(elapsed));
}

fn move_lines(auction: &mut Auction, order: &[Seat]) {
    for &seat in order {
        let line = &auction.lines[seat];
        if line.stride == Ticks::ZERO && auction.market.private.is_none_or(|pair| pair.contains(&seat)) {
            let limits = auction.line_limits(seat);
            auction.floor.step_line(auction.rules, auction.lines, seat, limits, auction.market.traders());
        }
    }
}

fn finish_if_time_is_up(auction: &mut Auction) {
    if auction.market.run.is_none() && auction.min_ticks_to_close() == Ticks::ZERO {
        match auction.market.private {
            Some(pair) => collusion::end_private_deal(auction, pair),
            None => auction.step.finish_phase_if(true),
        }
    }
}

fn update_store_at_close(
    Step { rules, calendar, .. }: Step,
    market: Colony<Market>,
    history: Colony<ColonyHistory>,
    mut store: Colony<Store>,
) {
    let sets_price = !history.is_last_round(rules, calendar.round) || rules.closing_trades_set_price;
    if sets_price && market.units_traded > 0 {
        store.prices[market.good] = market.turnover / market.units_traded;
    }
    if market.good == Good::Crystite {
        store.stock.crystite = 0;
    }
}
