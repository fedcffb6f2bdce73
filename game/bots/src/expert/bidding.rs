//! The expert in a land auction. It stays just ahead, and follows a rival back down, so a bluff costs it nothing.

use faracre_rules::{Decision, Input, Line, Lot, Money, Phase, Role, Seat, View};

use super::farm::Farm;
use super::forecast::Colony;
use super::prospect::Prospect;
use super::stakes::Stakes;
use super::temper::Trick;
use super::{Mind, percent};
use crate::Aim;
use crate::habits::be_done;

/// The most that it will bid.
pub fn limit(view: View, mind: Mind, prospect: &Prospect) -> Money {
    let Some(lot) = view.land_sales().lot else { return Money::ZERO };
    let (colony, rules) = (Colony::new(view, mind), view.rules());
    let gain = Farm::new(&colony, prospect).plot_worth(lot.plot) - rules.score.plot;
    let share = mind.temper.land * (100 + 2 * Stakes::new(&colony).daring) / 100;
    let worth = match mind.aim {
        // What it pays leaves the colony, so it never drives the price up.
        Aim::Colony => lot.opening.min(percent(rules.score.plot + gain, share)),
        _ => rules.score.plot + percent(gain, share),
    };
    let mules = (colony.idle_plots(mind.seat) + 1).min(3);
    let reserve = (view.store().mule_price + rules.store.outfits[colony.main_crop()]) * mules;
    worth.min(view.player(mind.seat).cash - reserve)
}

/// The least bid that would lead, and still lead after any rival's next step.
pub fn to_lead(view: View, seat: Seat, lot: Lot) -> Money {
    if view.phase() != Phase::Bidding {
        return lot.opening;
    }
    let scale = view.floor().scale;
    let to_beat = |rival: Seat| {
        let line = view.line(rival);
        let steps =
            i32::from(view.player(rival).rank > view.player(seat).rank) + i32::from(is_climbing(line));
        (rival != seat && line.role == Role::Buyer && scale.holds(line.price))
            .then(|| line.price + scale.step * steps)
    };
    Seat::ALL.into_iter().filter_map(to_beat).max().unwrap_or(scale.low)
}

fn is_climbing(line: &Line) -> bool {
    line.target.is_some_and(|target| target > line.price)
}

pub fn bid(view: View, mind: Mind, limit: Money) -> Decision {
    let (seat, line, watch) = (mind.seat, view.line(mind.seat), view.rules().market.step_ticks);
    let Some(lot) = view.land_sales().lot.filter(|_| line.role == Role::Buyer) else {
        return be_done(view, seat);
    };
    let limit = if mind.temper.trick == Some(Trick::RunUpLand) { bluff(view, seat, limit) } else { limit };
    let (wanted, scale) = (to_lead(view, seat, lot), view.floor().scale);
    let highest = scale.low + (limit - scale.low).rounded_down_to(scale.step);
    let target = (highest >= scale.low).then(|| wanted.min(highest));
    match target {
        _ if target == line.target && is_climbing(line) => Decision::wait(watch),
        _ if target == line.target => be_done(view, seat).then_wait(watch),
        Some(price) => Decision::send(Input::Offer { price, units: 1 }).then_wait(watch),
        None => Decision::send(Input::StepOff).then_wait(watch),
    }
}

/// The bluffer outbids anyone while they keep answering. Once they stop, or time is short, it walks away.
fn bluff(view: View, seat: Seat, limit: Money) -> Money {
    let (clock, player) = (view.floor().clock, view.player(seat));
    let is_called = clock.still > view.rules().market.step_ticks || clock.units_left < clock.units / 3;
    let has_left = player.is_ready && view.line(seat).target.is_none();
    let is_cheap = view.line(seat).price <= limit / 2;
    match () {
        _ if has_left => Money::ZERO,
        _ if is_called && !is_cheap => Money::ZERO,
        _ => player.cash,
    }
}
