//! The bidding phase of a land auction, in which bidders walk up the scale and the highest at the end pays.

use crate::entities::Colony;
use crate::entities::{Lines, Players, Plots, seats_worst_first};
use crate::event::{Event, EventQueue};
use crate::input::Input;
use crate::phases::step::Step;
use crate::phases::systems::PhaseSystems;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{AuctionClock, Floor, LandSales, Line, LineLimits, Lot, Phase, Player, Role, Scale};
use crate::talent::Talent;
use crate::units::{Money, Ticks};

pub fn systems() -> PhaseSystems {
    PhaseSystems::default()
        .on_enter(open_bidding)
        .on_input(apply_bid_inputs)
        .with_clock(run_bidding)
        .on_exit(sell_to_highest_bidder)
}

fn bidding_scale(rules: &Rules, opening: Money) -> Scale {
    Scale { low: opening, step: rules.land.bid_step, steps: rules.market.steps, buyers_below: 1 }
}

fn bidder_limits(player: &Player) -> LineLimits {
    LineLimits { cash: player.cash, may_lift: true, barrier: None }
}

/// Returns the seller and the next step of the opening price, if the seller has asked to move it.
fn next_opening_price_step(rules: &Rules, lot: Lot, lines: &[Line]) -> Option<(Seat, Money)> {
    let seller = lot.seller?;
    let (wanted, step) = (lines[seller].target?, rules.land.seller_step);
    let (up, down) = (lot.opening + step, lot.opening - step);
    let opening =
        (up <= wanted).then_some(up).or((down >= wanted.max(rules.land.least_opening)).then_some(down))?;
    Some((seller, opening))
}

fn open_bidding(
    Step { rules, calendar, .. }: Step,
    mut sales: Colony<LandSales>,
    mut floor: Colony<Floor>,
    mut lines: Lines,
) {
    let Some(lot) = sales.lot else { return };
    let clock = AuctionClock::hurrying(rules, calendar.round, rules.land.bidding_units);
    **floor = Floor::new(bidding_scale(rules, lot.opening), clock);
    sales.leader = None;
    for seat in rules.seats() {
        lines[seat] =
            Line::resting(if lot.seller == Some(seat) { Role::Out } else { Role::Buyer }, floor.scale);
    }
}

fn apply_bid_inputs(
    Step { rules, inputs, .. }: Step,
    sales: Colony<LandSales>,
    mut floor: Colony<Floor>,
    mut players: Players,
    mut lines: Lines,
) {
    let (players, lines) = (players.all_mut(), lines.all_mut());
    for &(seat, input) in inputs {
        match input {
            Input::Offer { price, .. } => lines[seat].target = Some(price),
            Input::StepOff => lines[seat].target = None,
            _ => {}
        }
        players[seat].record_ready_press(input, Phase::Bidding);
    }
    if let Some(leader) = sales.leader.filter(|_| rules.land.jump_to_lead) {
        jump_to_leading_bid(lines[leader].price, players, lines, &mut floor);
    }
}

/// Brings each bidder who has offered at least the leading bid level with it.
fn jump_to_leading_bid(leading: Money, players: &[Player], lines: &mut [Line], floor: &mut Floor) {
    for (player, line) in players.iter().zip(lines) {
        let is_willing = line.target.is_some_and(|target| target.min(player.cash) >= leading);
        if line.role == Role::Buyer && line.price < leading && is_willing {
            line.price = leading;
            floor.clock.note_movement();
        }
    }
}

fn run_bidding(
    mut step: Step,
    mut sales: Colony<LandSales>,
    mut floor: Colony<Floor>,
    players: Players,
    mut lines: Lines,
) {
    let (rules, sales, floor) = (step.rules, &mut **sales, &mut **floor);
    let (players, lines) = (players.all(), lines.all_mut());
    let (order, all_done) = (seats_worst_first(rules, players), players.iter().all(|player| player.is_ready));
    while step.goes_on() {
        let next_move = next_move_in(rules, sales, floor, players, lines);
        let elapsed = step.pass_time(next_move.min(floor.min_ticks_to_close(rules, all_done)));
        floor.clock.advance(rules, elapsed);
        lines.iter_mut().for_each(|line| line.stride.count_down(elapsed));
        move_opening_price(rules, sales, floor, lines, step.events);
        for &seat in &order {
            floor.step_line(rules, lines, seat, bidder_limits(&players[seat]), rules.seats.as_slice());
        }
        let leader = highest_bidder(rules, floor.scale, players, lines);
        if std::mem::replace(&mut sales.leader, leader) != leader {
            step.events.emit(Event::Leading(leader));
        }
        step.finish_phase_if(floor.min_ticks_to_close(rules, all_done) == Ticks::ZERO);
    }
}

/// Returns the time until a line, the opening price or the lead next moves.
fn next_move_in(
    rules: &Rules,
    sales: &LandSales,
    floor: &Floor,
    players: &[Player],
    lines: &[Line],
) -> Ticks {
    // A bidder who has just jumped level with the leading bid may win the tie.
    if rules.land.jump_to_lead && sales.leader != highest_bidder(rules, floor.scale, players, lines) {
        return Ticks::ONE;
    }
    let seller = sales.lot.and_then(|lot| next_opening_price_step(rules, lot, lines));
    let by_seller = seller.map_or(Ticks::NEVER, |(seller, _)| lines[seller].stride);
    let by_bidder = |(line, player): (&Line, &Player)| line.next_step_in(floor.scale, bidder_limits(player));
    lines.iter().zip(players).map(by_bidder).fold(by_seller, Ticks::min)
}

fn highest_bidder(rules: &Rules, scale: Scale, players: &[Player], lines: &[Line]) -> Option<Seat> {
    let is_in = |&seat: &Seat| lines[seat].role == Role::Buyer && scale.contains(lines[seat].price);
    rules.seats().filter(is_in).max_by_key(|&seat| (lines[seat].price, players[seat].rank))
}

fn move_opening_price(
    rules: &Rules,
    sales: &mut LandSales,
    floor: &mut Floor,
    lines: &mut [Line],
    events: &mut EventQueue,
) {
    let Some(lot) = &mut sales.lot else { return };
    let due = next_opening_price_step(rules, *lot, lines)
        .filter(|&(seller, _)| lines[seller].stride == Ticks::ZERO);
    let Some((seller, opening)) = due else { return };
    lot.opening = opening;
    lines[seller].stride = rules.market.step_ticks;
    *floor = Floor::new(bidding_scale(rules, opening), floor.clock);
    floor.clock.note_movement();
    rules.seats().filter(|&seat| seat != seller).for_each(|seat| lines[seat].send_off_scale(floor.scale));
    events.emit(Event::OpeningMoved(opening));
}

fn sell_to_highest_bidder(
    Step { rules, events, .. }: Step,
    lines: Lines,
    mut sales: Colony<LandSales>,
    mut players: Players,
    mut plots: Plots,
) {
    let Some(lot) = sales.lot.take() else { return };
    let Some(buyer) = sales.leader.take() else {
        sales.results.push(lot.opening / rules.land.unsold_divisor + rules.land.unsold_bonus);
        if lot.seller.is_none() {
            sales.colony_left = Some(0);
        }
        return events.emit(Event::LandUnsold(lot));
    };
    let price = lines[buyer].price;
    players[buyer].cash -= price;
    if let Some(seller) = lot.seller {
        players[seller].cash += price;
    }
    plots[lot.plot].owner = Some(buyer);
    sales.results.push(price);
    events.emit(Event::LandSold { lot, buyer, price });
    // A rebate on a player's plot would let two friends make money by selling it back and forth.
    if lot.seller.is_none() {
        players[buyer].receive_talent_bonus(
            buyer,
            plots.talents().cash_bonus(buyer, Talent::LandRebate, price),
            events,
        );
    }
}
