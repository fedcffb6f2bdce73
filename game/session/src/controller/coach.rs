//! Warns a player before a costly mistake. The coach holds the press back once, and the same press again goes through.

use std::fmt::Debug;

use faracre_bots::autopilot::{Goal, travel_time};
use faracre_bots::estimate::{mules_idle, stock_outlook, turn_time_lost};
use faracre_rules::planet::{Place, Shop};
use faracre_rules::{Event, Good, Input, MuleLocation, Phase, Role, Seat, Stage, Ticks, View};

use crate::advice;
use crate::words::{format_money, seconds_rounded_up};

/// The warning about a wrong spot is given again after this long. Each other warning is given once a phase.
const WRONG_SPOT_COOLDOWN: Ticks = Ticks(180);

/// Names a mistake that the coach warns of. The text keys are built from these variants' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CoachWarning {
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
    PoorPrice,
}

#[derive(Default)]
pub struct Coach {
    pub is_on: bool,
    /// Holds the text of a warning that has not been shown yet.
    pub speech: Option<String>,
    given: Vec<(CoachWarning, Ticks)>,
}

impl Coach {
    /// Returns whether an input may go through. If it may not, a warning is left in `speech`.
    pub fn allow_input_or_warn(&mut self, view: View, seat: Seat, input: Input) -> bool {
        !(self.is_on
            && warning_for_input(view, seat, input)
                .is_some_and(|warning| self.warn_once(view, seat, warning)))
    }

    pub fn on_event(&mut self, view: View, seat: Seat, event: Event) {
        if matches!(event, Event::Began(_)) {
            self.given.clear();
        }
        if let Some(warning) = self.is_on.then(|| warning_for_event(view, seat, event)).flatten() {
            self.warn_once(view, seat, warning);
        }
    }

    /// Gives a warning, and returns `true`, unless the player has had it already.
    fn warn_once(&mut self, view: View, seat: Seat, warning: CoachWarning) -> bool {
        self.given.retain(|&(given, at)| {
            given != CoachWarning::WrongSpot || view.tick() < at + WRONG_SPOT_COOLDOWN
        });
        if self.given.iter().any(|&(given, _)| given == warning) {
            return false;
        }
        self.given.push((warning, view.tick()));
        let stock = view.player(seat).stock;
        self.speech = Some(t!(
            format!("coach-{warning:?}"),
            seconds = seconds_rounded_up(turn_time_lost(view, seat, view.round() + 1, stock.food)),
            mules = mules_idle(view, seat, stock.energy),
            price = format_money(view.store().prices.crystite),
            least = format_money(view.rules().prices.crystite_range[0]),
            most = format_money(view.rules().prices.crystite_range[1]),
        ));
        true
    }
}

fn warning_for_input(view: View, seat: Seat, input: Input) -> Option<CoachWarning> {
    let (player, turn, line) = (view.player(seat), view.turn(seat), view.line(seat));
    let leads_mule = view.mule(MuleLocation::LedBy(seat)).is_some();
    let has_next_round = !view.is_last_round();
    let spare = |good| player.stock[good] - view.market().statuses[seat].need;
    let can_buy = || {
        has_next_round
            && line.role == Role::Buyer
            && advice::market_has_seller(view)
            && player.cash >= view.floor().scale.top()
            && line.target.is_none()
    };
    let (warning, applies) = match (view.phase(), input) {
        (_, Input::Visit(Shop::Corral)) if leads_mule || !turn.can_act() || view.store().mules == 0 => {
            return None;
        }
        (_, Input::Visit(Shop::Corral)) if advice::empty_plot_count(view, seat) == 0 => {
            (CoachWarning::NoPlot, true)
        }
        (_, Input::Visit(Shop::Corral)) => (CoachWarning::NoTime, !advice::has_time_for_a_mule(view, seat)),
        (_, Input::Visit(Shop::Pub)) => {
            (CoachWarning::PubTooSoon, !leads_mule && advice::can_add_a_mule(view, seat))
        }
        (_, Input::Use(plot) | Input::UseIfInMiddle(plot)) => {
            let is_in_middle =
                turn.is_or_was_just_in(faracre_rules::planet::Zone::Middle(plot), view.rules(), view.tick());
            let would_bolt =
                view.rules().turn.miss_loses_mule && !(is_in_middle && view.plot(plot).owner == Some(seat));
            (CoachWarning::WrongSpot, leads_mule && would_bolt && matches!(turn.place, Place::Map(_)))
        }
        (Phase::Bidding, Input::Offer { price, .. }) => (
            CoachWarning::Overbid,
            line.role == Role::Buyer
                && price <= player.cash
                && player.cash - price < advice::cheapest_outfitted_mule_cost(view),
        ),
        (Phase::Trading(Good::Food), Input::Ready(_)) => {
            (CoachWarning::Hungry, spare(Good::Food) < 0 && can_buy())
        }
        (Phase::Trading(Good::Energy), Input::Ready(_)) => {
            (CoachWarning::Unpowered, mules_idle(view, seat, player.stock.energy) > 0 && can_buy())
        }
        (Phase::Trading(good @ (Good::Food | Good::Energy)), Input::Offer { .. }) => {
            let may_sell = view.rules().market.sell_below_need && has_next_round && player.stock[good] > 0;
            (CoachWarning::SellingNeed, may_sell && line.role == Role::Seller && spare(good) <= 0)
        }
        (Phase::Trading(good), Input::Offer { price, .. }) => {
            let is_cheap = advice::has_poor_price(view, good) && price <= view.store().prices[good];
            (CoachWarning::PoorPrice, is_cheap && line.role == Role::Seller)
        }
        _ => return None,
    };
    applies.then_some(warning)
}

/// Returns the warning that an event calls for. There is no press to hold back in these cases.
fn warning_for_event(view: View, seat: Seat, event: Event) -> Option<CoachWarning> {
    let turn = view.turn(seat);
    match event {
        Event::TurnOpened { seat: event_seat, .. } if event_seat == seat && turn.stage == Stage::Briefing => {
            let (food, has_farm) =
                (stock_outlook(view, seat, Good::Food), view.land().estate(seat).mules.food > 0);
            (!view.is_last_round() && food.after < food.need && !has_farm && view.round() > 1)
                .then_some(CoachWarning::NoFoodComing)
        }
        Event::Outfitted { seat: event_seat, good, .. } if event_seat == seat => {
            let is_near = |&plot: &_| {
                travel_time(view, turn.place, &[Goal::Stand(faracre_rules::planet::Spot::centre_of(plot))])
                    + turn.busy
                    < turn.clock
            };
            let plots = advice::plots_for_mule(view, seat, good);
            (!plots.is_empty() && !plots.iter().any(is_near)).then_some(CoachWarning::TooFar)
        }
        _ => None,
    }
}
