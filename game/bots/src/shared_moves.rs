//! Holds the moves and checks that the classic bot and the expert share.

use faracre_rules::planet::Shop;
use faracre_rules::{Decision, Errand, Input, PlotId, Seat, View};

use crate::autopilot::{Goal, Goals};

/// Checks for an offer left by the person whose seat the bot took over. It stands until withdrawn, however bad it is.
pub fn has_inherited_offer(view: View, seat: Seat) -> bool {
    view.has_offer_out(seat) && !view.player(seat).is_bot
}

/// Sends `Ready` unless the seat is ready already, and then waits for the next event.
pub fn confirm_ready(view: View, seat: Seat) -> Decision {
    Decision {
        input: (!view.player(seat).is_ready).then_some(Input::Ready(view.phase())),
        ..Decision::WAIT_FOR_EVENT
    }
}

/// Returns whether a press on this plot would only mark it, for an assay or sale that a person left unfinished.
pub fn would_press_only_mark_plot(view: View, seat: Seat, plot: PlotId) -> bool {
    let turn = view.turn(seat);
    (turn.sale != Errand::None && view.plot(plot).owner == Some(seat))
        || (turn.assay == Errand::Sent && plot.is_river())
}

/// Returns the goals that remain in assaying a plot. The list is empty if the assay is done or impossible.
pub fn remaining_assay_goals(view: View, seat: Seat, plot: PlotId) -> Goals {
    let office = Goal::Visit(Shop::Assay);
    match view.turn(seat).assay {
        Errand::None if view.plot(plot).known.is_some() => Goals::new(),
        Errand::None => Goals::from_iter([office, Goal::Use(plot), office]),
        Errand::Sent if would_press_only_mark_plot(view, seat, plot) => Goals::new(),
        Errand::Sent => Goals::from_iter([Goal::Use(plot), office]),
        Errand::Marked(_) => Goals::from_iter([office]),
    }
}
