//! A guest's prediction of its own settlers and price lines, by the rules' own movement code.
//! Money and trades are never predicted.

use crate::floor::Limits;
use crate::planet::{Gait, Shop, Zone};
use crate::{Input, Line, MuleLocation, PerSeat, Phase, Role, Seat, Stage, Ticks, Turn, View};

#[derive(Clone, Debug)]
pub struct Prediction {
    pub(crate) tick: Ticks,
    pub(crate) turns: PerSeat<Option<Turn>>,
    pub(crate) lines: PerSeat<Option<Line>>,
    pub(crate) unanswered: PerSeat<bool>,
}

impl Prediction {
    /// Starts from what the host has confirmed, which every later call takes as its `view`.
    pub fn new(view: View, seats: &[Seat]) -> Self {
        let mut foresight = Self {
            tick: view.tick(),
            turns: view.per_seat(|_| None),
            lines: view.per_seat(|_| None),
            unanswered: view.per_seat(|_| false),
        };
        for seat in view.seats().filter(|seat| seats.contains(seat)) {
            let (turn, line) = (*view.turn(seat), *view.line(seat));
            match view.phase() {
                Phase::Development if turn.stage == Stage::Walking => foresight.turns[seat] = Some(turn),
                Phase::Trading(_) if !view.market().traders().contains(&seat) => {}
                Phase::Bidding | Phase::Trading(_) => foresight.lines[seat] = Some(line),
                _ => {}
            }
        }
        foresight
    }

    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// Takes an input that falls on the next tick.
    pub fn apply(&mut self, view: View, seat: Seat, input: Input) {
        let (rules, now) = (view.rules(), self.tick);
        if !input.is_within(seat, rules) {
            return;
        }
        self.unanswered[seat] |= !matches!(input, Input::Walk(_));
        let leads_mule = view.mule(MuleLocation::LedBy(seat)).is_some();
        match (input, &mut self.turns[seat], &mut self.lines[seat]) {
            (Input::Walk(heading), Some(turn), _) => turn.heading = heading,
            (Input::Visit(shop), Some(turn), _)
                if turn.can_act() && turn.reaches(Zone::Door(shop), rules, now) =>
            {
                let is_welcome = shop == Shop::Corral || leads_mule == matches!(shop, Shop::Outfitter(_));
                if is_welcome && shop.is_open(rules) {
                    turn.keep_busy(Zone::Door(shop), shop.service(rules));
                }
            }
            (Input::Use(plot) | Input::Install(plot), Some(turn), _) => {
                let is_there = turn.can_act() && turn.reaches(Zone::Middle(plot), rules, now);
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
        let ticks = (self.tick.0 + 1..=tick.0).map(Ticks);
        for seat in view.seats() {
            if let Some(turn) = &mut self.turns[seat] {
                walk(view, seat, turn, ticks.clone());
            }
            if let Some(line) = &mut self.lines[seat] {
                haggle(view, seat, line, tick - self.tick);
            }
        }
        self.tick = self.tick.max(tick);
    }
}

fn walk(view: View, seat: Seat, turn: &mut Turn, ticks: impl Iterator<Item = Ticks>) {
    let gait = Gait::new(view.rules(), turn.heading);
    let may_leave = view.mule(MuleLocation::LedBy(seat)).is_none_or(|mule| mule.outfit.is_some());
    let mut strides = gait.strides(turn.place, may_leave, |plot| *view.plot(plot));
    for tick in ticks {
        if turn.busy == Ticks::ZERO
            && let Some(place) = strides.next()
        {
            turn.step_to(view.grid(), place, tick);
        }
        turn.busy.count_down(Ticks::ONE);
        turn.run_clock(Ticks::ONE);
    }
}

/// The line stops where a trade would start, and leaves lifting the scale to the host.
fn haggle(view: View, seat: Seat, line: &mut Line, elapsed: Ticks) {
    let (scale, market) = (view.floor().scale, view.market());
    let opposite =
        |other: &&Line| other.role != line.role && other.is_firm(scale) && view.phase() != Phase::Bidding;
    let met =
        market.traders().iter().map(|&other| view.line(other)).filter(opposite).map(|other| other.price);
    let met = if line.role == Role::Buyer { met.min() } else { met.max() };
    let barrier = market.run.map(|run| run.price).or(met);
    let limits = Limits { cash: view.player(seat).cash, may_lift: false, barrier };
    for _ in 0..elapsed.0 {
        line.stride.count_down(Ticks::ONE);
        if let Some(price) = line.next_price(scale, limits).filter(|_| line.stride == Ticks::ZERO) {
            (line.price, line.stride) = (price, view.rules().market.step_ticks);
        }
    }
}
