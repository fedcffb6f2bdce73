//! What every bot does alike.

use faracre_rules::planet::Shop;
use faracre_rules::{Decision, Errand, Input, Phase, PlotId, Seat, View};

use crate::autopilot::Goal;

/// A person's offer stands until it is withdrawn, and may be one that the bot would never make.
pub fn has_inherited_offer(view: View, seat: Seat) -> bool {
    matches!(view.phase(), Phase::Bidding | Phase::Trading(_))
        && !view.player(seat).is_bot
        && view.line(seat).target.is_some()
}

/// Presses to go on, once.
pub fn confirm_ready(view: View, seat: Seat) -> Decision {
    Decision { input: (!view.player(seat).is_ready).then_some(Input::Ready(view.phase())), ..Decision::REST }
}

/// Whether an errand that a person left unfinished would swallow every press on this plot.
pub fn errand_intercepts_press(view: View, seat: Seat, plot: PlotId) -> bool {
    let turn = view.turn(seat);
    (turn.sale != Errand::None && view.plot(plot).owner == Some(seat))
        || (turn.assay == Errand::Sent && plot.is_river())
}

/// What is left of assaying a plot; nothing if it is done, or can't be.
pub fn assay_goals(view: View, seat: Seat, plot: PlotId) -> Vec<Goal> {
    let office = Goal::Visit(Shop::Assay);
    match view.turn(seat).assay {
        Errand::None if view.plot(plot).known.is_some() => vec![],
        Errand::None => vec![office, Goal::Use(plot), office],
        Errand::Sent if errand_intercepts_press(view, seat, plot) => vec![],
        Errand::Sent => vec![Goal::Use(plot), office],
        Errand::Marked(_) => vec![office],
    }
}
