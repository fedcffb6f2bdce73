//! Starts, continues and ends runs. In a run one pair trades unit after unit, ever faster, while the auction clock
//! stands still.

use super::auction::Auction;
use crate::event::{Event, SendBackReason};
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Conduct, Role, Run, Trader, add_to_count};
use crate::talent::Talent;
use crate::units::{Money, Ticks};

/// Returns the wait for the next unit, once `units` have changed hands.
fn delay_before_next_unit(rules: &Rules, units: i32) -> Ticks {
    let beats = rules.market.unit_beats;
    rules.beats(beats[(units as usize).min(beats.len() - 1)])
}

/// Returns the run that would start now, if a buyer's line has met a seller's or the store's price.
pub(super) fn next_run(auction: &Auction) -> Option<Run> {
    let Auction { market, floor, lines, players, .. } = auction;
    let (mut bidder, mut asker): (Option<Seat>, Option<Seat>) = (None, None);
    for &seat in market.traders().iter().filter(|&&seat| lines[seat].is_firm(floor.scale)) {
        let (best, sign) = if lines[seat].role == Role::Buyer { (&mut bidder, 1) } else { (&mut asker, -1) };
        let keenness = |seat: Seat| (lines[seat].price * sign, players[seat].rank);
        if best.is_none_or(|best| keenness(seat) > keenness(best)) {
            *best = Some(seat);
        }
    }
    let with_price = |seat: Seat| (Trader::Player(seat), lines[seat].price);
    let (seller, buyer, price) = match (asker.map(with_price), bidder.map(with_price)) {
        (Some((seller, ask)), Some((buyer, bid))) if bid >= ask => (seller, buyer, ask),
        (_, Some((buyer, bid))) if bid == floor.scale.top() && market.store_sells(auction.store) => {
            (Trader::Store, buyer, bid)
        }
        (Some((seller, ask)), _) if ask == floor.scale.low && market.store_buys(floor) => {
            (seller, Trader::Store, ask)
        }
        _ => return None,
    };
    Some(Run { seller, buyer, price, units: 0, timer: delay_before_next_unit(auction.rules, 0) })
}

pub(super) fn start_if_lines_meet(auction: &mut Auction) {
    if auction.market.run.is_none()
        && let Some(run) = next_run(auction)
        && auction.floor.clock.min_ticks_left(auction.rules) > Ticks::ZERO
    {
        run.seats().for_each(|seat| auction.lines[seat].price = run.price);
        auction.market.run = Some(run);
        auction.step.events.emit(Event::RunStarted(run));
    }
}

/// Ends the run if either side has stepped back.
pub(super) fn end_if_withdrawn(auction: &mut Auction) {
    if let Some(run) = auction.market.run
        && let Some(seat) = run.seats().find(|&seat| !auction.lines[seat].is_firm(auction.floor.scale))
    {
        add_to_count(&mut auction.conduct[seat.index()].runs_abandoned, (run.units == 0).into());
        end_run(auction, run);
    }
}

pub(super) fn deliver_due_unit(auction: &mut Auction) {
    let Some(mut run) = auction.market.run.filter(|run| run.timer == Ticks::ZERO) else { return };
    transfer_unit(auction, run.seller, run.price, -1);
    transfer_unit(auction, run.buyer, run.price, 1);
    record_conduct(auction, run);
    auction.market.units_traded += 1;
    auction.market.turnover += run.price;
    run.units += 1;
    run.timer = delay_before_next_unit(auction.rules, run.units);
    auction.market.run = Some(run);
    auction.step.events.emit(Event::Traded(run));

    let mut goes_on = run.seller != Trader::Store || auction.market.store_sells(auction.store);
    for seat in run.seats() {
        let Some(why) = reason_to_stop(auction, seat, run.price) else { continue };
        let line = &mut auction.lines[seat];
        line.send_off_scale(auction.floor.scale);
        if why == SendBackReason::SoldOut {
            line.role = Role::Out;
        }
        auction.step.events.emit(Event::SentBack { seat, why });
        goes_on = false;
    }
    if !goes_on {
        end_run(auction, run);
    }
}

/// Notes whether the unit that has just changed hands eased a shortage or went into a hoard.
fn record_conduct(auction: &mut Auction, run: Run) {
    let Some(buyer) = run.buyer.seat() else { return };
    let (good, spare) = (auction.market.good, auction.stock(buyer) - auction.market.statuses[buyer].need);
    if spare > Conduct::PRUDENT_SPARE_UNITS {
        add_to_count(&mut auction.conduct[buyer.index()].hoarded[good], 1);
    } else if let Some(seller) = run.seller.seat().filter(|_| spare <= 0 && auction.floor.lifts == 0) {
        add_to_count(&mut auction.conduct[seller.index()].helped[buyer.index()], 1);
    }
}

/// `units` is 1 for the buyer and -1 for the seller.
fn transfer_unit(auction: &mut Auction, trader: Trader, price: Money, units: i32) {
    let good = auction.market.good;
    match trader {
        Trader::Store => {
            auction.store.stock[good] = (auction.store.stock[good] + units).min(auction.rules.goods.most)
        }
        Trader::Player(seat) => {
            let (player, line) = (&mut auction.players[seat], &mut auction.lines[seat]);
            player.stock[good] += units;
            player.cash -= price * units;
            line.traded += 1;
            line.turnover += price;
        }
    }
}

fn reason_to_stop(auction: &Auction, seat: Seat, price: Money) -> Option<SendBackReason> {
    let (line, stock) = (&auction.lines[seat], auction.stock(seat));
    match line.role {
        Role::Seller if stock == 0 => Some(SendBackReason::SoldOut),
        Role::Seller if stock == auction.market.statuses[seat].need => Some(SendBackReason::DownToNeed),
        _ if line.traded >= line.most_units => Some(SendBackReason::Satisfied),
        Role::Buyer if auction.players[seat].cash < price => Some(SendBackReason::OutOfCash),
        Role::Buyer if stock >= auction.rules.goods.most => Some(SendBackReason::Full),
        _ => None,
    }
}

fn end_run(auction: &mut Auction, run: Run) {
    // A run that traded nothing is charged to the clock. Otherwise a player could stop the clock for ever by touching
    // a line and stepping back.
    if run.units == 0 {
        auction.floor.clock.advance(auction.rules, delay_before_next_unit(auction.rules, 0) - run.timer);
    }
    auction.floor.clock.note_movement();
    auction.market.run = None;
    auction.step.events.emit(Event::RunEnded(run));
    if let (Trader::Player(seat), Trader::Store) = (run.seller, run.buyer) {
        let bonus = auction.talents.cash_bonus(seat, Talent::Selling, run.price * run.units);
        auction.players[seat].receive_talent_bonus(seat, bonus, auction.step.events);
    }
}
