//! The bidding phase of a land auction, in which bidders walk up the scale and the highest at the end pays.

use bevy_ecs::prelude::*;

use crate::entities::{Lines, Players, Plots, seats_worst_first};
use crate::event::{Event, EventQueue};
use crate::input::Input;
use crate::per_seat::PerSeat;
use crate::phases::schedules::{Hook, PhaseSchedules, StepControl, TickInputs, record_ready_presses};
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{AuctionClock, Calendar, Floor, LandSales, Line, LineLimits, Lot, Player, Role, Scale};
use crate::units::{Money, Ticks};

pub fn schedules() -> PhaseSchedules {
    PhaseSchedules::default()
        .on(Hook::Enter, open_bidding)
        .on_inputs((apply_bid_inputs, jump_to_leading_bid, record_ready_presses))
        .on(Hook::Foresee, limit_step_to_next_move)
        .on(Hook::Tick, advance_bidding)
        .on(Hook::Exit, sell_to_highest_bidder)
}

fn bidding_scale(rules: &Rules, opening: Money) -> Scale {
    Scale { low: opening, step: rules.land.bid_step, steps: rules.market.steps, buyers_below: 1 }
}

fn bidder_limits(player: &Player) -> LineLimits {
    LineLimits { cash: player.cash, may_lift: true, barrier: None }
}

/// Returns the seller and the next step of the opening price, if the seller has asked to move it.
fn next_opening_price_step(rules: &Rules, lot: Lot, lines: &PerSeat<&mut Line>) -> Option<(Seat, Money)> {
    let seller = lot.seller?;
    let (wanted, step) = (lines[seller].target?, rules.land.seller_step);
    let (up, down) = (lot.opening + step, lot.opening - step);
    let opening =
        (up <= wanted).then_some(up).or((down >= wanted.max(rules.land.least_opening)).then_some(down))?;
    Some((seller, opening))
}

fn open_bidding(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    mut sales: ResMut<LandSales>,
    mut floor: ResMut<Floor>,
    mut lines: Lines,
) {
    let Some(lot) = sales.lot else { return };
    let clock = AuctionClock::hurrying(&rules, calendar.round, rules.land.bidding_units);
    *floor = Floor::new(bidding_scale(&rules, lot.opening), clock);
    sales.leader = None;
    for seat in lines.seats() {
        lines[seat] =
            Line::resting(if lot.seller == Some(seat) { Role::Out } else { Role::Buyer }, floor.scale);
    }
}

fn apply_bid_inputs(inputs: Res<TickInputs>, mut lines: Lines) {
    for &(seat, input) in &inputs.0 {
        match input {
            Input::Offer { price, .. } => lines[seat].target = Some(price),
            Input::StepOff => lines[seat].target = None,
            _ => {}
        }
    }
}

/// Brings a bidder who has just offered at least the leading bid level with it, where the rules allow that.
fn jump_to_leading_bid(
    rules: Res<Rules>,
    sales: Res<LandSales>,
    players: Players,
    mut lines: Lines,
    mut floor: ResMut<Floor>,
) {
    let Some(leading) = sales.leader.filter(|_| rules.land.jump_to_lead).map(|leader| lines[leader].price)
    else {
        return;
    };
    for seat in lines.seats() {
        let line = &mut lines[seat];
        let is_willing = line.target.is_some_and(|target| target.min(players[seat].cash) >= leading);
        if line.role == Role::Buyer && line.price < leading && is_willing {
            line.price = leading;
            floor.clock.note_movement();
        }
    }
}

fn limit_step_to_next_move(
    rules: Res<Rules>,
    sales: Res<LandSales>,
    floor: Res<Floor>,
    players: Players,
    mut lines: Lines,
    mut step: ResMut<StepControl>,
) {
    step.limit_to(floor.min_ticks_to_close(&rules, players.all_ready()));
    let lines = lines.all();
    let seller =
        sales.lot.and_then(|lot| next_opening_price_step(&rules, lot, &lines)).map(|(seller, _)| seller);
    for seat in lines.seats() {
        if seller == Some(seat)
            || lines[seat].next_price(floor.scale, bidder_limits(&players[seat])).is_some()
        {
            step.limit_to(lines[seat].stride);
        }
    }
}

fn advance_bidding(
    rules: Res<Rules>,
    mut players: Players,
    mut lines: Lines,
    mut sales: ResMut<LandSales>,
    mut floor: ResMut<Floor>,
    mut step: ResMut<StepControl>,
    mut events: ResMut<EventQueue>,
) {
    let (players, mut lines) = (players.all(), lines.all());
    floor.clock.advance(&rules, step.elapsed);
    lines.iter_mut().for_each(|line| line.stride.count_down(step.elapsed));
    move_opening_price(&rules, &mut sales, &mut floor, &mut lines, &mut events);
    for seat in seats_worst_first(rules.seats, |seat| players[seat].rank) {
        floor.step_line(&rules, &mut lines, seat, bidder_limits(players[seat]), rules.seats.as_slice());
    }
    let is_in = |&seat: &Seat| lines[seat].role == Role::Buyer && floor.scale.contains(lines[seat].price);
    let leader = lines.seats().filter(is_in).max_by_key(|&seat| (lines[seat].price, players[seat].rank));
    if std::mem::replace(&mut sales.leader, leader) != leader {
        events.emit(Event::Leading(leader));
    }
    let all_done = players.iter().all(|player| player.is_ready);
    step.finish_phase_if(floor.min_ticks_to_close(&rules, all_done) == Ticks::ZERO);
}

fn move_opening_price(
    rules: &Rules,
    sales: &mut LandSales,
    floor: &mut Floor,
    lines: &mut PerSeat<&mut Line>,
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
    lines.seats().filter(|&seat| seat != seller).for_each(|seat| lines[seat].send_off_scale(floor.scale));
    events.emit(Event::OpeningMoved(opening));
}

fn sell_to_highest_bidder(
    rules: Res<Rules>,
    lines: Lines,
    mut sales: ResMut<LandSales>,
    mut players: Players,
    mut plots: Plots,
    mut events: ResMut<EventQueue>,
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
}
