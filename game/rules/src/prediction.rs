//! Predicts a guest's own settlers and price lines with the rules' own movement code. Money and trades are never
//! predicted.

use crate::input::Input;
use crate::seat::Seat;
use crate::state::{Line, LineLimits, MuleLocation, Phase, PredictedState, Role, Stage, Turn};
use crate::terrain::{Gait, Shop, Zone};
use crate::units::Ticks;
use crate::view::View;

/// A guest's own settlers and price lines, run ahead of what the host has confirmed.
#[derive(Clone, Debug)]
pub struct Prediction(PredictedState);

impl<'a> View<'a> {
    /// Returns the same game with a guest's own settlers, lines and clock as that guest predicts them.
    pub fn with_prediction(mut self, prediction: &'a Prediction) -> Self {
        self.predicted = Some(&prediction.0);
        self
    }
}

impl Prediction {
    /// Starts from the state that the host has confirmed. Every later call must be given that same `view`.
    pub fn new(view: View, seats: &[Seat]) -> Self {
        let mut predicted = PredictedState {
            tick: view.tick(),
            turns: view.per_seat(|_| None),
            lines: view.per_seat(|_| None),
            unanswered: view.per_seat(|_| false),
        };
        for seat in view.seats().filter(|seat| seats.contains(seat)) {
            let (turn, line) = (*view.turn(seat), *view.line(seat));
            match view.phase() {
                Phase::Development if turn.stage == Stage::Walking => predicted.turns[seat] = Some(turn),
                Phase::Trading(_) if !view.market().traders().contains(&seat) => {}
                Phase::Bidding | Phase::Trading(_) => predicted.lines[seat] = Some(line),
                _ => {}
            }
        }
        Self(predicted)
    }

    pub fn tick(&self) -> Ticks {
        self.0.tick
    }

    /// Applies an input as if it fell on the next tick.
    pub fn apply(&mut self, view: View, seat: Seat, input: Input) {
        let (rules, now) = (view.rules(), self.0.tick);
        if !input.fits_game(seat, rules) {
            return;
        }
        self.0.unanswered[seat] |= !matches!(input, Input::Walk(_));
        let leads_mule = view.mule(MuleLocation::LedBy(seat)).is_some();
        match (input, &mut self.0.turns[seat], &mut self.0.lines[seat]) {
            (Input::Walk(heading), Some(turn), _) => turn.heading = heading,
            (Input::Visit(shop), Some(turn), _)
                if turn.can_act() && turn.is_or_was_just_in(Zone::Door(shop), rules, now) =>
            {
                let is_welcome = shop == Shop::Corral || leads_mule == matches!(shop, Shop::Outfitter(_));
                if is_welcome && shop.is_open(rules) {
                    turn.keep_busy(Zone::Door(shop), shop.visit_length(rules));
                }
            }
            (Input::Use(plot) | Input::UseIfInMiddle(plot), Some(turn), _) => {
                let is_there = turn.can_act() && turn.is_or_was_just_in(Zone::Middle(plot), rules, now);
                if is_there && leads_mule && view.plot(plot).owner == Some(seat) {
                    turn.keep_busy(Zone::Middle(plot), rules.walking.install_service);
                }
            }
            (Input::Tunnel(mouth), Some(turn), _) if turn.can_act() => {
                turn.take_tunnel(mouth, view.features(), rules, now);
            }
            (Input::Offer { price, units }, _, Some(line)) => {
                (line.target, line.most_units) = (Some(price), units.into())
            }
            (Input::StepOff, _, Some(line)) => line.target = None,
            _ => {}
        }
    }

    pub fn run_until(&mut self, view: View, tick: Ticks) {
        for seat in view.seats() {
            if let Some(turn) = &mut self.0.turns[seat] {
                predict_walk(view, seat, turn, self.0.tick, tick);
            }
            if let Some(line) = &mut self.0.lines[seat] {
                predict_line(view, seat, line, tick - self.0.tick);
            }
        }
        self.0.tick = self.0.tick.max(tick);
    }
}

fn predict_walk(view: View, seat: Seat, turn: &mut Turn, from: Ticks, until: Ticks) {
    let may_leave = view.mule(MuleLocation::LedBy(seat)).is_none_or(|mule| mule.outfit.is_some());
    let (mut gait, mut now) = (Gait::new(view.rules(), turn.heading, may_leave), from + turn.busy);
    while now < until {
        let leg = gait.leg_from(turn.place, view.all_plots());
        let walked = leg.ticks.min(until - now);
        now += walked;
        turn.step_to(view.grid(), gait.place_after(leg, walked), now);
    }
    let elapsed = (until - from).max(Ticks::ZERO);
    turn.busy.count_down(elapsed);
    turn.run_clock(elapsed);
}

/// Moves a line until it reaches a price where a trade would start. Only the host lifts the scale.
fn predict_line(view: View, seat: Seat, line: &mut Line, elapsed: Ticks) {
    let (scale, market) = (view.floor().scale, view.market());
    let opposite =
        |other: &&Line| other.role != line.role && other.is_firm(scale) && view.phase() != Phase::Bidding;
    let met =
        market.traders().iter().map(|&other| view.line(other)).filter(opposite).map(|other| other.price);
    let met = if line.role == Role::Buyer { met.min() } else { met.max() };
    let barrier = market.run.map(|run| run.price).or(met);
    let limits = LineLimits { cash: view.player(seat).cash, may_lift: false, barrier };
    for _ in 0..elapsed.0 {
        line.stride.count_down(Ticks::ONE);
        if let Some(price) = line.next_price(scale, limits).filter(|_| line.stride == Ticks::ZERO) {
            (line.price, line.stride) = (price, view.rules().market.step_ticks);
        }
    }
}
