//! What became of a player's holdings while their machine was out of touch.

use faracre_rules::{Good, Money, PerGood, Seat, Ticks, View};

use crate::words;

/// A shorter jump only repairs a hiccup, and its player saw what happened.
const SHORTEST: Ticks = Ticks(5 * Ticks::SECOND.0);

#[derive(Clone, Copy)]
pub struct Holdings {
    pub seat: Seat,
    tick: Ticks,
    cash: Money,
    stock: PerGood<i32>,
    plots: i32,
    mules: i32,
}

impl Holdings {
    pub fn of(view: View, seat: Seat) -> Self {
        let (player, estate) = (view.player(seat), view.land().estate(seat));
        let mules = Good::ALL.into_iter().map(|good| estate.mules[good]).sum();
        Self { seat, tick: view.tick(), cash: player.cash, stock: player.stock, plots: estate.plots, mules }
    }

    /// None if there is nothing to tell.
    pub fn changes_since(self, before: Self) -> Option<String> {
        let counted = |key, change: i32| {
            (change != 0).then(|| t!(key, change = words::signed(change), count = change.abs()))
        };
        let land = [
            counted("away-plots", self.plots - before.plots),
            counted("away-mules", self.mules - before.mules),
        ];
        let goods = PerGood::from_fn(|good| self.stock[good] - before.stock[good]);
        let parts: Vec<_> =
            land.into_iter().flatten().chain(words::changes(self.cash - before.cash, goods)).collect();
        (self.tick - before.tick >= SHORTEST && !parts.is_empty()).then(|| parts.join(", "))
    }
}

#[cfg(test)]
mod tests {
    use faracre_rules::{PlotId, Rules, Setup, Sim};

    use super::*;

    #[test]
    fn an_absence_is_summed_up_unless_it_was_brief_or_changed_nothing() {
        let (mut sim, seat) = (Sim::new(Rules::preset("standard").unwrap(), &Setup::bots()), Seat::ALL[1]);
        let before = Holdings::of(sim.view(), seat);
        let mut state = sim.snapshot();
        let mut told = |state: &_| {
            sim.restore(state);
            Holdings::of(sim.view(), seat).changes_since(before)
        };
        state.calendar.tick = Ticks(300);
        state.players[Seat::ALL[0]].cash += Money(1);
        assert_eq!(told(&state), None);

        state.players[seat].cash -= Money(125);
        state.players[seat].stock[Good::Food] += 3;
        state.plots[PlotId::all().next().unwrap()].owner = Some(seat);
        assert_eq!(told(&state).unwrap(), "+1 plot, −$125, +3 Food");

        state.calendar.tick = Ticks(299);
        assert_eq!(told(&state), None);
    }
}
