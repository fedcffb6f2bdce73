//! Tells the players what happened while their machine was out of touch.

use std::time::Duration;

use faracre_rules::{Ticks, View};

use crate::holdings::{Holdings, Recap, RecapKind};

/// A shorter gap is not reported, because the player saw what happened.
const MIN_REPORTED_ABSENCE: Duration = Duration::from_secs(5);
/// A machine that wakes first plays the stale frames that were waiting. It gets the host's state within this time.
const MAX_CATCH_UP_TIME_AFTER_SLEEP: Duration = Duration::from_secs(3);

/// Remembers the players' holdings as of the last time that this machine saw the game move.
#[derive(Default)]
pub struct LastSeenHoldings {
    seen_at: Duration,
    woke_at: Option<Duration>,
    tick: Option<Ticks>,
    pub holdings: Holdings,
}

impl LastSeenHoldings {
    pub fn remember(&mut self, view: View, now: Duration) {
        let tick = Some(view.calendar().tick);
        if tick == self.tick {
            return;
        }
        if self.tick.is_none()
            || now < self.seen_at + MIN_REPORTED_ABSENCE
            || now >= *self.woke_at.get_or_insert(now) + MAX_CATCH_UP_TIME_AFTER_SLEEP
        {
            *self = Self { seen_at: now, woke_at: None, tick, holdings: Holdings::from_view(view) };
        }
    }

    /// Describes what has changed since, or returns `None` if the gap was brief or nothing changed.
    pub fn recap(&self, view: View, now: Duration) -> Option<Recap> {
        self.holdings.recap(view, RecapKind::Away).filter(|_| now >= self.seen_at + MIN_REPORTED_ABSENCE)
    }
}

#[cfg(test)]
mod tests {
    use faracre_rules::{Good, Money, Rules, Seat, Setup, Sim};

    use super::*;

    #[test]
    fn an_absence_is_summed_up_unless_it_was_brief_or_changed_nothing() {
        let rules = Rules::preset("standard").unwrap();
        let (setup, seat, second) = (Setup::bots_for(&rules), rules.seats.as_slice()[1], Duration::from_secs);
        let (mut sim, mut last_seen) = (Sim::new(rules, &setup), LastSeenHoldings::default());
        let mut state = sim.snapshot();
        state.calendar.tick = Ticks(300);
        sim.restore(&state);
        // The screen stands still from the 10th second on, until a stale frame is played.
        (10..15).for_each(|at| last_seen.remember(sim.view(), second(at)));
        state.calendar.tick += Ticks::ONE;
        sim.restore(&state);
        last_seen.remember(sim.view(), second(15));
        assert_eq!(last_seen.recap(sim.view(), second(15)), None);

        state.players[Seat::FIRST].cash += Money(1);
        // A stock that is hidden stays out of the recap.
        (state.players[Seat::FIRST].hides_stock, state.players[Seat::FIRST].stock.food) = (true, 9);
        state.players[seat].cash -= Money(125);
        state.players[seat].stock[Good::Food] += 3;
        state.plots[sim.view().plots().next().unwrap()].owner = Some(seat);
        sim.restore(&state);
        let lines = vec![(Seat::FIRST, "+$1".into()), (seat, "+1 plot, −$125, +3 Food".into())];
        assert_eq!(
            [14, 15].map(|at| last_seen.recap(sim.view(), second(at))),
            [None, Some(Recap { kind: RecapKind::Away, lines })]
        );
    }
}
