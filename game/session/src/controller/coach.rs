//! The coach speaks before a costly mistake. It holds the press back once; the same press again goes through.

use faracre_bots::autopilot::{Goal, travel_time};
use faracre_bots::estimate::{mules_idle, stock_outlook, turn_time_lost};
use faracre_rules::planet::{Place, Shop};
use faracre_rules::{Event, Good, Input, MuleLocation, Phase, Role, Seat, Stage, Ticks, View};

use crate::advice;
use crate::words::seconds;

/// A slip with a mule is caught afresh after this long. Other worries are voiced once a phase.
const SLIP_FORGOTTEN: Ticks = Ticks(180);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Worry {
    NoPlot,
    NoTime,
    TooFar,
    WrongSpot,
    PubTooSoon,
    NoFoodComing,
    Hungry,
    Unpowered,
    SellingNeed,
    Overbid,
}

#[derive(Default)]
pub struct Coach {
    pub is_on: bool,
    /// Not yet shown.
    pub speech: Option<String>,
    voiced: Vec<(Worry, Ticks)>,
}

impl Coach {
    pub fn allows(&mut self, view: View, seat: Seat, input: Input) -> bool {
        !(self.is_on && objection(view, seat, input).is_some_and(|worry| self.voice(view, seat, worry)))
    }

    pub fn on_step(&mut self, view: View, seat: Seat, event: Event) {
        if matches!(event, Event::Began(_)) {
            self.voiced.clear();
        }
        if let Some(worry) = self.is_on.then(|| foreboding(view, seat, event)).flatten() {
            self.voice(view, seat, worry);
        }
    }

    /// False if the player has heard it already.
    fn voice(&mut self, view: View, seat: Seat, worry: Worry) -> bool {
        self.voiced.retain(|&(voiced, at)| voiced != Worry::WrongSpot || view.tick() < at + SLIP_FORGOTTEN);
        if self.voiced.iter().any(|&(voiced, _)| voiced == worry) {
            return false;
        }
        self.voiced.push((worry, view.tick()));
        let stock = view.player(seat).stock;
        self.speech = Some(t!(
            format!("coach-{worry:?}"),
            seconds = seconds(turn_time_lost(view, seat, view.round() + 1, stock.food)),
            mules = mules_idle(view, seat, stock.energy),
        ));
        true
    }
}

fn objection(view: View, seat: Seat, input: Input) -> Option<Worry> {
    let (player, turn, line) = (view.player(seat), view.turn(seat), view.line(seat));
    let leads_mule = view.mule(MuleLocation::LedBy(seat)).is_some();
    let has_next_round = view.round() < view.rules().rounds;
    let spare = |good| player.stock[good] - view.market().statuses[seat].need;
    let can_buy = || {
        has_next_round
            && line.role == Role::Buyer
            && advice::has_seller(view)
            && player.cash >= view.floor().scale.top()
            && line.target.is_none()
    };
    let (worry, holds) = match (view.phase(), input) {
        (_, Input::Visit(Shop::Corral)) if leads_mule || !turn.can_act() || view.store().mules == 0 => {
            return None;
        }
        (_, Input::Visit(Shop::Corral)) if advice::empty_plots(view, seat) == 0 => (Worry::NoPlot, true),
        (_, Input::Visit(Shop::Corral)) => (Worry::NoTime, !advice::has_time_for_a_mule(view, seat)),
        (_, Input::Visit(Shop::Pub)) => {
            (Worry::PubTooSoon, !leads_mule && advice::can_add_a_mule(view, seat))
        }
        (_, Input::Use(plot) | Input::Install(plot)) => {
            let is_in_middle =
                turn.reaches(faracre_rules::planet::Zone::Middle(plot), view.rules(), view.tick());
            let would_bolt =
                view.rules().turn.miss_loses_mule && !(is_in_middle && view.plot(plot).owner == Some(seat));
            (Worry::WrongSpot, leads_mule && would_bolt && matches!(turn.place, Place::Map(_)))
        }
        (Phase::Bidding, Input::Offer { price, .. }) => (
            Worry::Overbid,
            line.role == Role::Buyer && price <= player.cash && player.cash - price < advice::mule_cost(view),
        ),
        (Phase::Trading(Good::Food), Input::Ready(_)) => (Worry::Hungry, spare(Good::Food) < 0 && can_buy()),
        (Phase::Trading(Good::Energy), Input::Ready(_)) => {
            (Worry::Unpowered, mules_idle(view, seat, player.stock.energy) > 0 && can_buy())
        }
        (Phase::Trading(good @ (Good::Food | Good::Energy)), Input::Offer { .. }) => {
            let may = view.rules().market.sell_below_need && has_next_round && player.stock[good] > 0;
            (Worry::SellingNeed, may && line.role == Role::Seller && spare(good) <= 0)
        }
        _ => return None,
    };
    holds.then_some(worry)
}

/// Trouble that is coming without a press to hold back.
fn foreboding(view: View, seat: Seat, event: Event) -> Option<Worry> {
    let turn = view.turn(seat);
    match event {
        Event::TurnOpened { seat: of, .. } if of == seat && turn.stage == Stage::Briefing => {
            let (food, has_farm) =
                (stock_outlook(view, seat, Good::Food), view.land().estate(seat).mules.food > 0);
            (view.round() < view.rules().rounds && food.after < food.need && !has_farm && view.round() > 1)
                .then_some(Worry::NoFoodComing)
        }
        Event::Outfitted { seat: of, good, .. } if of == seat => {
            let is_near = |&plot: &_| {
                travel_time(view, turn.place, &[Goal::Stand(faracre_rules::planet::Spot::centre_of(plot))])
                    + turn.busy
                    < turn.clock
            };
            let homes = advice::plots_for_mule(view, seat, good);
            (!homes.is_empty() && !homes.iter().any(is_near)).then_some(Worry::TooFar)
        }
        _ => None,
    }
}
