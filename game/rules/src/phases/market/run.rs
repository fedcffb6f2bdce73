//! A run: one pair trading unit after unit, ever faster, while the clock stands still.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::trading::Hall;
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
pub(super) fn meeting(hall: &Hall) -> Option<Run> {
    let Hall { market, floor, lines, players, .. } = hall;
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
        (_, Some((buyer, bid))) if bid == floor.scale.top() && market.store_sells(&hall.store) => {
            (Trader::Store, buyer, bid)
        }
        (Some((seller, ask)), _) if ask == floor.scale.low && market.store_buys(floor) => {
            (seller, Trader::Store, ask)
        }
        _ => return None,
    };
    Some(Run { seller, buyer, price, units: 0, timer: pace(&hall.rules, 0) })
}

pub(super) fn start(mut hall: Hall) {
    let has_time = hall.floor.clock.least_ticks_left(&hall.rules) > Ticks::ZERO;
    if hall.market.run.is_none()
        && has_time
        && let Some(run) = meeting(&hall)
    {
        run.seats().for_each(|seat| hall.lines[seat].price = run.price);
        hall.market.run = Some(run);
        hall.news.tell(Event::RunStarted(run));
    }
}

/// Ends the run if either side has stepped back.
pub(super) fn break_off(mut hall: Hall) {
    if let Some(run) = hall.market.run
        && !run.seats().all(|seat| hall.lines[seat].is_firm(hall.floor.scale))
    {
        end(&mut hall, run);
    }
}

pub(super) fn deliver(mut hall: Hall) {
    let Some(mut run) = hall.market.run.filter(|run| run.timer == Ticks::ZERO) else { return };
    hand_over(&mut hall, run.seller, run.price, -1);
    hand_over(&mut hall, run.buyer, run.price, 1);
    hall.market.units_traded += 1;
    hall.market.turnover += run.price;
    run.units += 1;
    run.timer = pace(&hall.rules, run.units);
    hall.market.run = Some(run);
    hall.news.tell(Event::Traded(run));

    let mut goes_on = run.seller != Trader::Store || hall.market.store_sells(&hall.store);
    for seat in run.seats() {
        let Some(why) = reason_to_stop(&hall, seat, run.price) else { continue };
        let line = &mut hall.lines[seat];
        line.send_back(hall.floor.scale);
        if why == SentBack::SoldOut {
            line.role = Role::Out;
        }
        hall.news.tell(Event::SentBack { seat, why });
        goes_on = false;
    }
    if !goes_on {
        end(&mut hall, run);
    }
}

/// `units` is 1 for the buyer and -1 for the seller.
fn hand_over(hall: &mut Hall, trader: Trader, price: Money, units: i32) {
    let good = hall.market.good;
    match trader {
        Trader::Store => hall.store.stock[good] = (hall.store.stock[good] + units).min(hall.rules.goods.most),
        Trader::Player(seat) => {
            let (player, line) = (&mut hall.players[seat], &mut hall.lines[seat]);
            player.stock[good] += units;
            player.cash -= price * units;
            line.traded += 1;
            line.turnover += price;
        }
    }
}

fn reason_to_stop(hall: &Hall, seat: Seat, price: Money) -> Option<SentBack> {
    let (line, stock) = (&hall.lines[seat], hall.stock(seat));
    match line.role {
        Role::Seller if stock == 0 => Some(SentBack::SoldOut),
        Role::Seller if stock == hall.market.statuses[seat].need => Some(SentBack::DownToNeed),
        _ if line.traded >= line.most_units => Some(SentBack::Satisfied),
        Role::Buyer if hall.players[seat].cash < price => Some(SentBack::OutOfCash),
        Role::Buyer if stock >= hall.rules.goods.most => Some(SentBack::Full),
        _ => None,
    }
}

fn end(hall: &mut Hall, run: Run) {
    // Without this charge, touching a line and stepping back would stop the clock for ever.
    if run.units == 0 {
        hall.floor.clock.run(&hall.rules, pace(&hall.rules, 0) - run.timer);
    }
    hall.floor.clock.stir();
    hall.market.run = None;
    hall.news.tell(Event::RunEnded(run));
}
