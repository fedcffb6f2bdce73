//! What every bot does alike.

use faracre_rules::{Decision, Input, Phase, Seat, View};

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
