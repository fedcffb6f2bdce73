//! Ends a turn or its errand for the land office, and announces it.

use crate::event::{Event, EventQueue};
use crate::seat::Seat;
use crate::state::{Errand, Stage, Turn, Wampus};

impl Turn {
    /// Drops the errand for the land office, which happens whenever the settler does any other business.
    pub(super) fn cancel_land_sale_errand(&mut self, seat: Seat, events: &mut EventQueue) {
        if std::mem::take(&mut self.sale) != Errand::None {
            events.emit(Event::SaleCancelled(seat));
        }
    }

    pub(super) fn end(&mut self, seat: Seat, events: &mut EventQueue) {
        (self.stage, self.wampus) = (Stage::Done, Wampus::default());
        events.emit(Event::TurnEnded(seat));
    }
}
