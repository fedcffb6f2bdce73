//! A run: one pair trading unit after unit, ever faster, while the clock stands still.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::trading::Auction;
use crate::{Event, Money, Role, Rules, Seat, SentBack, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trader {
    Player(Seat),
    Store,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub seller: Trader,
    pub buyer: Trader,
    pub price: Money,
    /// Handed over so far.
    pub units: i32,
    /// Until the next one is.
    pub timer: Ticks,
}

impl Trader {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Trader::Player(seat) => Some(seat),
            Trader::Store => None,
        }
    }
}

impl Run {
    /// The players in it.
    pub fn seats(self) -> impl Iterator<Item = Seat> {
        [self.seller, self.buyer].into_iter().filter_map(Trader::seat)
    }
}

/// The wait for the next unit after `units` have gone.
fn pace(rules: &Rules, units: i32) -> Ticks {
    let beats = rules.market.unit_beats;
    rules.beats(beats[(units as usize).min(beats.len() - 1)])
}

/// The run that would start now.
pub(super) fn meeting(auction: &Auction) -> Option<Run> {
    let Auction { market, floor, lines, players, .. } = auction;
    let firm = |role| {
        market
            .traders()
            .iter()
            .copied()
            .filter(move |&seat| lines[seat].role == role && lines[seat].is_firm(floor.scale))
    };
    let bidder = firm(Role::Buyer).max_by_key(|&seat| (lines[seat].price, players[seat].rank));
    let asker = firm(Role::Seller).max_by_key(|&seat| (Reverse(lines[seat].price), players[seat].rank));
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
    Some(Run { seller, buyer, price, units: 0, timer: pace(auction.rules, 0) })
}

pub(super) fn start(auction: &mut Auction) {
    let has_time = auction.floor.clock.least_ticks_left(auction.rules) > Ticks::ZERO;
    if auction.market.run.is_none()
        && has_time
        && let Some(run) = meeting(auction)
    {
        run.seats().for_each(|seat| auction.lines[seat].price = run.price);
        auction.market.run = Some(run);
        auction.news.tell(Event::RunStarted(run));
    }
}

/// Ends the run if either side has stepped back.
pub(super) fn break_off(auction: &mut Auction) {
    if let Some(run) = auction.market.run
        && !run.seats().all(|seat| auction.lines[seat].is_firm(auction.floor.scale))
    {
        end(auction, run);
    }
}

pub(super) fn deliver(auction: &mut Auction) {
    let Some(mut run) = auction.market.run.filter(|run| run.timer == Ticks::ZERO) else { return };
    hand_over(auction, run.seller, run.price, -1);
    hand_over(auction, run.buyer, run.price, 1);
    auction.market.units_traded += 1;
    auction.market.turnover += run.price;
    run.units += 1;
    run.timer = pace(auction.rules, run.units);
    auction.market.run = Some(run);
    auction.news.tell(Event::Traded(run));

    let mut goes_on = run.seller != Trader::Store || auction.market.store_sells(auction.store);
    for seat in run.seats() {
        let Some(why) = reason_to_stop(auction, seat, run.price) else { continue };
        let line = &mut auction.lines[seat];
        line.send_back(auction.floor.scale);
        if why == SentBack::SoldOut {
            line.role = Role::Out;
        }
        auction.news.tell(Event::SentBack { seat, why });
        goes_on = false;
    }
    if !goes_on {
        end(auction, run);
    }
}

/// `units` is 1 for the buyer and -1 for the seller.
fn hand_over(auction: &mut Auction, trader: Trader, price: Money, units: i32) {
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

fn reason_to_stop(auction: &Auction, seat: Seat, price: Money) -> Option<SentBack> {
    let (line, stock) = (&auction.lines[seat], auction.stock(seat));
    match line.role {
        Role::Seller if stock == 0 => Some(SentBack::SoldOut),
        Role::Seller if stock == auction.market.statuses[seat].need => Some(SentBack::DownToNeed),
        _ if line.traded >= line.most_units => Some(SentBack::Satisfied),
        Role::Buyer if auction.players[seat].cash < price => Some(SentBack::OutOfCash),
        Role::Buyer if stock >= auction.rules.goods.most => Some(SentBack::Full),
        _ => None,
    }
}

fn end(auction: &mut Auction, run: Run) {
    // Without this charge, touching a line and stepping back would stop the clock for ever.
    if run.units == 0 {
        auction.floor.clock.run(auction.rules, pace(auction.rules, 0) - run.timer);
    }
    auction.floor.clock.stir();
    auction.market.run = None;
    auction.news.tell(Event::RunEnded(run));
}
