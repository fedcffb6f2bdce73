//! Tells the players how their holdings changed while their machine was out of touch.

use std::time::Duration;

use faracre_rules::{Good, Money, PerGood, Seat, Setup, Ticks, View};

use crate::words;

/// A shorter gap is not reported, because the player saw what happened.
const MIN_REPORTED_ABSENCE: Duration = Duration::from_secs(5);
/// A machine that wakes first plays the stale frames that were waiting. It gets the host's state within this time.
const MAX_CATCH_UP_TIME_AFTER_SLEEP: Duration = Duration::from_secs(3);

/// Remembers the players' holdings as of the last time that this machine saw the game move.
#[derive(Default)]
pub struct LastSeenHoldings {
    seen_at: Duration,
    woke_at: Option<Duration>,
    tick: Ticks,
    holdings: Vec<Holdings>,
}

#[derive(Clone, Copy)]
struct Holdings {
    seat: Seat,
    cash: Money,
    stock: PerGood<i32>,
    plots: i32,
    mules: i32,
}

impl LastSeenHoldings {
    pub fn remember_holdings(&mut self, view: View, seats: &[Seat], now: Duration) {
        let tick = view.calendar().tick;
        if tick == self.tick {
            return;
        }
        if self.holdings.is_empty()
            || now < self.seen_at + MIN_REPORTED_ABSENCE
            || now >= *self.woke_at.get_or_insert(now) + MAX_CATCH_UP_TIME_AFTER_SLEEP
        {
            let holdings = seats.iter().map(|&seat| Holdings::of_seat(view, seat)).collect();
            *self = Self { seen_at: now, woke_at: None, tick, holdings };
        }
    }

    /// Describes what has changed since, or returns `None` if the gap was brief or nothing changed.
    pub fn describe_changes_while_away(&self, view: View, setup: &Setup, now: Duration) -> Option<String> {
        let line = |&before: &Holdings| {
            let changes = Holdings::of_seat(view, before.seat).describe_changes_since(before);
            let name = setup.settlers[before.seat].name.as_str();
            (!changes.is_empty()).then(|| t!("while-away", name = name, changes = changes.join(", ")))
        };
        let lines: Vec<_> = self.holdings.iter().filter_map(line).collect();
        (now >= self.seen_at + MIN_REPORTED_ABSENCE && !lines.is_empty()).then(|| lines.join(" "))
    }
}

impl Holdings {
    fn of_seat(view: View, seat: Seat) -> Self {
        let (player, estate) = (view.player(seat), view.land().estate(seat));
        let mules = Good::ALL.into_iter().map(|good| estate.mules[good]).sum();
        Self { seat, cash: player.cash, stock: player.stock, plots: estate.plots, mules }
    }

    fn describe_changes_since(self, before: Self) -> Vec<String> {
        let counted = |key: &str, change: i32| {
            (change != 0).then(|| t!(key, change = words::format_with_sign(change), count = change.abs()))
        };
        let land = [
            counted("away-plots", self.plots - before.plots),
            counted("away-mules", self.mules - before.mules),
        ];
        let goods = PerGood::from_fn(|good| self.stock[good] - before.stock[good]);
        land.into_iter()
            .flatten()
            .chain(words::describe_cash_and_goods_changes(self.cash - before.cash, goods))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use faracre_rules::{Rules, Sim};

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
        (10..15).for_each(|at| last_seen.remember_holdings(sim.view(), &[seat], second(at)));
        state.calendar.tick += Ticks::ONE;
        sim.restore(&state);
        last_seen.remember_holdings(sim.view(), &[seat], second(15));

        state.players[Seat::FIRST].cash += Money(1);
        sim.restore(&state);
        assert_eq!(last_seen.describe_changes_while_away(sim.view(), &setup, second(15)), None);

        state.players[seat].cash -= Money(125);
        state.players[seat].stock[Good::Food] += 3;
        state.plots[sim.view().plots().next().unwrap()].owner = Some(seat);
        sim.restore(&state);
        let expected = format!("While {} was away: +1 plot, −$125, +3 Food.", setup.settlers[seat].name);
        assert_eq!(
            [14, 15].map(|at| last_seen.describe_changes_while_away(sim.view(), &setup, second(at))),
            [None, Some(expected)]
        );
    }
}
