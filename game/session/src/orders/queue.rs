//! Keeps a person's orders. An order leaves the queue only by being carried out, undone, or cancelled with a reason.

use faracre_bots::autopilot::Goal;
use faracre_rules::planet::{Shop, Zone};
use faracre_rules::{Errand, Event, MuleLocation, PlotId, Seat, Ticks, View};

use super::forecast::{OrderForecast, forecast_orders};
use super::order::{CancelReason, CancelledOrder, LedMule, Order};

/// The longest turn has time for about half this many.
const MAX_ORDERS: usize = 32;

#[derive(Default)]
pub struct OrderQueue {
    orders: Vec<Order>,
    /// Lists the cancelled orders that the person has yet to be told of.
    cancelled: Vec<CancelledOrder>,
    /// Is true once a step of the first order has been sent, so that a refusal must be about that order.
    has_begun_first: bool,
}

impl OrderQueue {
    pub fn orders(&self) -> &[Order] {
        &self.orders
    }

    pub fn is_empty(&self) -> bool {
        self.orders.is_empty()
    }

    pub fn forecast(&self, view: View, seat: Seat) -> Vec<OrderForecast> {
        forecast_orders(view, seat, self.orders.iter().copied())
    }

    pub fn take_cancelled(&mut self) -> Vec<CancelledOrder> {
        std::mem::take(&mut self.cancelled)
    }

    /// Counts the orders before a last visit to the Pub. That visit ends the turn, so new orders go before it.
    fn working_count(&self) -> usize {
        self.orders.len() - usize::from(self.orders.last() == Some(&Order::Visit(Shop::Pub)))
    }

    /// Returns what the settler will lead after this many orders, and whether they will then have a plot to mark.
    fn state_after(&self, view: View, seat: Seat, count: usize) -> (LedMule, bool) {
        let turn = view.turn(seat);
        let now = (LedMule::of_seat(view, seat), [turn.assay, turn.sale].contains(&Errand::Sent));
        let forecast = forecast_orders(view, seat, self.orders[..count].iter().copied());
        forecast.last().map_or(now, |last| (last.led, last.needs_plot))
    }

    /// Returns the order that a press on a plot completes, if the orders before it leave no doubt.
    pub fn order_for_plot(&self, view: View, seat: Seat, plot: PlotId) -> Option<Order> {
        let (count, is_own) = (self.working_count(), view.plot(plot).owner == Some(seat));
        match (self.orders[..count].last(), self.state_after(view, seat, count)) {
            (Some(&Order::Visit(Shop::Outfitter(good))), _) | (_, (LedMule::Outfitted(good), _))
                if is_own =>
            {
                // The second click of a double click would take the mule up again.
                let is_repeat = self.orders[..count].last().and_then(|last| last.plot()) == Some(plot);
                (!is_repeat).then_some(Order::Install { plot, good })
            }
            (_, (LedMule::None, true)) if !plot.is_town() => Some(Order::Use(plot)),
            _ => None,
        }
    }

    pub fn add(&mut self, view: View, seat: Seat, order: Order) {
        let (turn, mut count) = (view.turn(seat), self.working_count());
        let is_being_served =
            matches!((order, turn.busy_at), (Order::Visit(shop), Some(Zone::Door(door))) if shop == door);
        // The second click of a double click would return the mule that the first one bought.
        let is_repeat = self.orders[count.saturating_sub(1)..].contains(&order)
            || (count == 0 && is_being_served && turn.busy > Ticks::ZERO);
        if is_repeat {
            return;
        }
        if let Some(index) = self.orders[..count]
            .iter()
            .enumerate()
            .position(|(index, &earlier)| is_replaced(earlier, order, index + 1 == count))
        {
            self.cancel(index, CancelReason::Replaced);
            count -= 1;
        }
        if let Order::Install { good, .. } = order {
            // The visits that lead up to an installation become its first steps.
            for shop in [Shop::Outfitter(good), Shop::Corral] {
                let Some(last) = count.checked_sub(1).filter(|&last| self.orders[last] == Order::Visit(shop))
                else {
                    continue;
                };
                let led = self.state_after(view, seat, last).0;
                if if shop == Shop::Corral { led == LedMule::None } else { led != LedMule::Outfitted(good) } {
                    self.remove(last);
                    count = last;
                }
            }
        }
        match self.orders.len() {
            MAX_ORDERS.. => self.cancelled.push(CancelledOrder { order, why: CancelReason::QueueFull }),
            _ => self.orders.insert(count, order),
        }
    }

    pub fn undo(&mut self) {
        if let Some(last) = self.orders.len().checked_sub(1) {
            self.remove(last);
        }
    }

    pub fn cancel_all(&mut self, why: CancelReason) {
        while !self.is_empty() {
            self.cancel(0, why);
        }
    }

    fn remove(&mut self, index: usize) -> Order {
        self.has_begun_first &= index > 0;
        self.orders.remove(index)
    }

    fn cancel(&mut self, index: usize, why: CancelReason) {
        let order = self.remove(index);
        self.cancelled.push(CancelledOrder { order, why });
    }

    /// Returns where the settler must go next. It first cancels the orders that can no longer be carried out.
    pub fn next_step(&mut self, view: View, seat: Seat) -> Option<Goal> {
        loop {
            let first = forecast_orders(view, seat, self.orders.first().copied()).pop()?;
            match first.obstacle {
                Some(why) => self.cancel(0, why),
                None => return first.steps.first().copied(),
            }
        }
    }

    /// Returns the step that the settler is walking to.
    pub fn current_step(&self, view: View, seat: Seat) -> Option<Goal> {
        let order = self.orders.first()?;
        let working = order.plot().and_then(|plot| view.mule(MuleLocation::Working(plot))?.outfit);
        order.steps(LedMule::of_seat(view, seat), working).first().copied()
    }

    /// Notes that the press for the next step has been sent. That completes any order but an installation.
    pub fn note_step_taken(&mut self) {
        match self.orders.first() {
            Some(Order::Install { .. }) => self.has_begun_first = true,
            Some(_) => _ = self.remove(0),
            None => {}
        }
    }

    pub fn is_installing(&self) -> bool {
        self.has_begun_first
    }

    pub fn on_event(&mut self, own_seat: Seat, event: Event) {
        match event {
            Event::Installed { seat, plot, good }
                if seat == own_seat && self.orders.first() == Some(&Order::Install { plot, good }) =>
            {
                self.remove(0);
            }
            Event::Refused { seat, why } if seat == own_seat && self.has_begun_first => {
                self.cancel(0, CancelReason::Refused(why))
            }
            Event::TurnEnded(seat) if seat == own_seat => self.cancel_all(CancelReason::TurnEnded),
            _ => {}
        }
    }
}

/// Returns whether a new order shows that the person has changed their mind about an earlier one.
fn is_replaced(earlier: Order, new: Order, is_last: bool) -> bool {
    match (earlier, new) {
        (Order::Visit(Shop::Outfitter(_)), Order::Visit(Shop::Outfitter(_))) => is_last,
        (Order::Install { .. }, Order::Install { .. }) => earlier.plot() == new.plot(),
        _ => false,
    }
}
