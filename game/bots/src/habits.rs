//! What every bot does alike.

use faracre_rules::planet::Shop;
use faracre_rules::{Decision, Errand, Input, Phase, PlotId, Seat, View};

use crate::autopilot::Goal;

/// The last answer to a question that is asked at every step.
pub struct Memo<Key, Answer>(Option<(Key, Answer)>);

impl<Key, Answer> Default for Memo<Key, Answer> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Key: PartialEq, Answer> Memo<Key, Answer> {
    pub fn get(&mut self, key: Key, work_out: impl FnOnce() -> Answer) -> &Answer {
        self.0.take_if(|(known, _)| *known != key);
        &self.0.get_or_insert_with(|| (key, work_out())).1
    }
}

/// A person's offer stands until it is withdrawn, and may be one that the bot would never make.
pub fn inherits_an_offer(view: View, seat: Seat) -> bool {
    matches!(view.phase(), Phase::Bidding | Phase::Trading(_))
        && !view.player(seat).is_bot
        && view.line(seat).target.is_some()
}

/// Presses to go on, once.
pub fn be_done(view: View, seat: Seat) -> Decision {
    Decision { input: (!view.player(seat).is_ready).then_some(Input::Ready(view.phase())), ..Decision::REST }
}

/// Whether an errand that a person left unfinished would swallow every press on this plot.
pub fn errand_takes_the_press(view: View, seat: Seat, plot: PlotId) -> bool {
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
        Errand::Sent if errand_takes_the_press(view, seat, plot) => vec![],
        Errand::Sent => vec![Goal::Use(plot), office],
        Errand::Marked(_) => vec![office],
    }
}
