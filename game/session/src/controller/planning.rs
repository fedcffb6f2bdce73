//! Turns what a person presses during the development phase into orders, a selected plot, or a step of their settler.

use faracre_core::Key;
use faracre_rules::planet::{Shop, Spot};
use faracre_rules::{Input, MuleLocation, Phase, PlotId, Stage, View};

use super::seat_controller::SeatController;
use super::tending;
use crate::intent::PlayerIntent;
use crate::orders::Order;

impl SeatController {
    /// Returns the selected plot if it is the person's own, and they can still give orders for it.
    pub fn plot_awaiting_order(&self, view: View) -> Option<PlotId> {
        let may_plan = view.phase() == Phase::Development && view.turn(self.seat).stage != Stage::Done;
        self.inspected.filter(|&plot| may_plan && view.plot(plot).owner == Some(self.seat))
    }

    /// Lists the orders that can be given for the selected plot: a mule of each good, or picking up the one it has.
    pub fn orders_on_offer(&self, view: View) -> Vec<Order> {
        let Some(plot) = self.plot_awaiting_order(view) else { return Vec::new() };
        let working = view.mule(MuleLocation::Working(plot)).and_then(|mule| mule.outfit);
        let goods =
            view.rules().goods_in_play().iter().filter(|good| !(plot.is_river() && good.is_mineral()));
        goods
            .map(|&good| if working == Some(good) { Order::Use(plot) } else { Order::Install { plot, good } })
            .collect()
    }

    fn give_order(&mut self, view: View, order: Order) {
        self.walking.orders.add(view, self.seat, order);
        self.walking.follow_orders();
        if order.plot().is_some() {
            (self.inspected, self.highlighted_order) = (None, None);
        }
    }

    pub(super) fn handle_development_intent(&mut self, view: View, intent: PlayerIntent) -> Option<Input> {
        let (seat, stage) = (self.seat, view.turn(self.seat).stage);
        match (intent, self.plot_awaiting_order(view)) {
            (PlayerIntent::Press(key), _) => return self.handle_development_key(view, key),
            (PlayerIntent::Plot(plot), _) if stage == Stage::Done => self.toggle_selection(plot),
            _ if stage == Stage::Done => {}
            (PlayerIntent::Order(order), _) => self.give_order(view, order),
            (PlayerIntent::Undo, _) => self.undo_order(),
            (PlayerIntent::Shop(Shop::Outfitter(good)), Some(plot)) => {
                self.give_order(view, Order::Install { plot, good })
            }
            (PlayerIntent::Shop(shop), _) => self.give_order(view, Order::Visit(shop)),
            (PlayerIntent::Plot(plot), _) => match self.walking.orders.order_for_plot(view, seat, plot) {
                Some(order) => self.give_order(view, order),
                // While there are orders, a stray press on somebody else's land only selects it.
                None if stage == Stage::Walking
                    && view.plot(plot).owner != Some(seat)
                    && self.walking.orders.is_empty() =>
                {
                    self.walk_to(Spot::centre_of(plot))
                }
                None => self.toggle_selection(plot),
            },
            (PlayerIntent::Spot(spot), _) if stage == Stage::Walking => self.walk_to(spot),
            _ => {}
        }
        None
    }

    fn walk_to(&mut self, spot: Spot) {
        self.inspected = None;
        self.walking.walk_to(spot);
    }

    fn undo_order(&mut self) {
        self.walking.orders.undo();
        self.walking.follow_orders();
    }

    fn handle_development_key(&mut self, view: View, key: Key) -> Option<Input> {
        let (stage, offered) = (view.turn(self.seat).stage, self.orders_on_offer(view));
        let tending = self.tendable_plot(view).and_then(|plot| tending::input_for_key(view, plot, key));
        match (key, self.highlighted_order.filter(|&index| index < offered.len())) {
            (Key::Act, Some(index)) => self.give_order(view, offered[index]),
            (Key::Left, Some(index)) => self.highlighted_order = Some(index.saturating_sub(1)),
            (Key::Right, Some(index)) => self.highlighted_order = Some((index + 1).min(offered.len() - 1)),
            (_, Some(_)) => (self.inspected, self.highlighted_order) = (None, None),
            _ if tending.is_some() => return tending,
            (Key::Other, _) => self.undo_order(),
            _ if stage == Stage::Walking => {
                self.inspected = None;
                return self.walking.handle_key(view, self.seat, key);
            }
            (Key::Act, _) if !offered.is_empty() => self.highlighted_order = Some(0),
            (Key::Act, _) if stage == Stage::Briefing => return Some(Input::Ready(Phase::Development)),
            (Key::Act, _) => self.wants_skip = true,
            _ => self.move_selection(view, key),
        }
        None
    }
}
