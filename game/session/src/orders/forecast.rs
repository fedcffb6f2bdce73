//! Works out what a list of orders will cost and how long it will take, and which of them can't be carried out.

use std::fmt::Debug;

use faracre_bots::autopilot::{Goal, travel_time};
use faracre_rules::economy::turn_length;
use faracre_rules::planet::{PerPlot, Shop};
use faracre_rules::{Errand, Good, Money, Refusal, Seat, Stage, Ticks, View};

use super::order::{CancelReason, LedMule, Order};

#[derive(Clone, Debug)]
pub struct OrderForecast {
    pub order: Order,
    /// An order that has an obstacle has no steps, and costs nothing.
    pub steps: Vec<Goal>,
    /// The cost and the time each include the orders before this one.
    pub cost: Money,
    pub time: Ticks,
    pub obstacle: Option<CancelReason>,
    /// The settler leads this once the order is done.
    pub led: LedMule,
    /// Is true if the settler is then on an errand for the assay office or the land office.
    pub needs_plot: bool,
}

/// Holds what the settler will have after the steps so far.
#[derive(Clone)]
struct Means {
    led: LedMule,
    working: PerPlot<Option<Good>>,
    cash: Money,
    mules_in_corral: i32,
    /// Says how far the settler is with an errand: sent to mark a plot, or on the way back.
    needs_plot: bool,
    has_marked_plot: bool,
}

/// Returns the time that the settler has left, or will have when their turn starts.
pub fn time_for_orders(view: View, seat: Seat) -> Ticks {
    let (turn, player) = (view.turn(seat), view.player(seat));
    match turn.stage {
        Stage::Queued | Stage::Briefing => {
            turn_length(view.rules(), seat, player.species, view.round(), player.stock.food)
        }
        Stage::Walking | Stage::Done => turn.time_left(),
    }
}

pub fn forecast_orders(
    view: View,
    seat: Seat,
    orders: impl IntoIterator<Item = Order>,
) -> Vec<OrderForecast> {
    let (turn, cash, land) = (view.turn(seat), view.player(seat).cash, view.land());
    let errands = [turn.assay, turn.sale];
    let mut means = Means {
        led: LedMule::of_seat(view, seat),
        working: PerPlot::new(view.grid(), |plot| land[plot].mule),
        cash,
        mules_in_corral: view.mules_for_sale(seat),
        needs_plot: errands.contains(&Errand::Sent),
        has_marked_plot: errands.iter().any(|errand| matches!(errand, Errand::Marked(_))),
    };
    let (mut route, mut time) = (Vec::new(), Ticks::ZERO);
    let forecast = |order: Order| {
        let mut steps = order.steps(means.led, order.plot().and_then(|plot| means.working[plot]));
        let (mut after, whole_route) = (means.clone(), [&route[..], &steps].concat());
        let arrival = turn.busy + travel_time(view, turn.place, &whole_route);
        // A settler who already leads a mule goes on however late it is, since stopping would lose the mule too.
        let risks_mule = matches!(order, Order::Install { .. }) && means.led == LedMule::None;
        let obstacle = obstacle_on_plot(view, seat, order, &means)
            .or_else(|| {
                steps.iter().find_map(|&step| after.take_step(view, step).err()).map(CancelReason::Refused)
            })
            .or((risks_mule && arrival > time_for_orders(view, seat)).then_some(CancelReason::TooLittleTime));
        match obstacle {
            Some(_) => steps.clear(),
            None => (means, route, time) = (after, whole_route, arrival),
        }
        OrderForecast {
            order,
            steps,
            cost: cash - means.cash,
            time,
            obstacle,
            led: means.led,
            needs_plot: means.needs_plot,
        }
    };
    orders.into_iter().map(forecast).collect()
}

fn obstacle_on_plot(view: View, seat: Seat, order: Order, means: &Means) -> Option<CancelReason> {
    let Order::Install { plot, good } = order else { return None };
    match () {
        _ if view.plot(plot).owner != Some(seat) => Some(CancelReason::Refused(Refusal::NotOwnPlot)),
        _ if plot.is_river() && good.is_mineral() => Some(CancelReason::Refused(Refusal::MineOnRiver)),
        _ if means.led == LedMule::None && means.working[plot] == Some(good) => {
            Some(CancelReason::AlreadyDone)
        }
        _ => None,
    }
}

impl Means {
    fn pay(&mut self, price: Money) -> Result<(), Refusal> {
        self.cash -= price;
        if self.cash < Money::ZERO { Err(Refusal::TooDear) } else { Ok(()) }
    }

    fn take_step(&mut self, view: View, step: Goal) -> Result<(), Refusal> {
        match (step, self.led) {
            (Goal::Visit(shop), _) if !shop.is_open(view.rules()) => return Err(Refusal::Closed),
            (Goal::Visit(Shop::Corral), LedMule::None) if self.mules_in_corral == 0 => {
                return Err(Refusal::CorralEmpty);
            }
            (Goal::Visit(Shop::Corral), LedMule::None) => {
                self.pay(view.store().mule_price)?;
                (self.led, self.mules_in_corral) = (LedMule::Bare, self.mules_in_corral - 1);
            }
            (Goal::Visit(Shop::Corral), _) => {
                self.cash += view.store().mule_price;
                (self.led, self.mules_in_corral) = (LedMule::None, self.mules_in_corral + 1);
            }
            (Goal::Visit(Shop::Outfitter(_)), LedMule::None) => return Err(Refusal::NoMule),
            // A second visit buys a rig, if the planet has any. The outfitter says so if it hasn't.
            (Goal::Visit(Shop::Outfitter(good)), LedMule::Outfitted(worn)) if worn == good => {}
            (Goal::Visit(Shop::Outfitter(good)), _) => {
                self.pay(view.rules().store.outfits[good])?;
                self.led = LedMule::Outfitted(good);
            }
            (Goal::Visit(_), LedMule::Bare | LedMule::Outfitted(_)) => return Err(Refusal::MuleNotWelcome),
            (Goal::Visit(shop), LedMule::None) => {
                self.needs_plot =
                    shop != Shop::Pub && !self.needs_plot && !std::mem::take(&mut self.has_marked_plot);
            }
            (Goal::Use(_), LedMule::Bare) => return Err(Refusal::BareMule),
            (Goal::Use(_), LedMule::None) if self.needs_plot => {
                (self.needs_plot, self.has_marked_plot) = (false, true)
            }
            (Goal::Use(plot), led) => {
                let left_there = if let LedMule::Outfitted(good) = led { Some(good) } else { None };
                self.led = std::mem::replace(&mut self.working[plot], left_there)
                    .map_or(LedMule::None, LedMule::Outfitted);
            }
            (Goal::Stand(_), _) => {}
        }
        Ok(())
    }
}
