//! Sums up how the players' holdings have changed, for somebody who didn't watch it happen.

use std::fmt::Debug;

use faracre_rules::{Good, Money, PerGood, Seat, View};
use serde::{Deserialize, Serialize};

use crate::words;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct SeatHoldings {
    cash: Money,
    /// Is `None` while the player hides their stock.
    stock: Option<PerGood<i32>>,
    plots: i32,
    mules: PerGood<i32>,
}

/// Holds what each seat owned at one moment, in seat order.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Holdings(Vec<SeatHoldings>);

/// Says why the player missed what a recap tells of. The text keys are built from these variants' names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecapKind {
    Skipped,
    Away,
    Resumed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recap {
    pub kind: RecapKind,
    /// Lists what changed for each seat at which anything did.
    pub lines: Vec<(Seat, String)>,
}

impl Holdings {
    pub fn from_view(view: View) -> Self {
        let land = view.land();
        let of_seat = |seat: Seat| {
            let (player, estate) = (view.player(seat), land.estate(seat));
            SeatHoldings {
                cash: player.cash,
                stock: Some(player.stock).filter(|_| !player.hides_stock),
                plots: estate.plots,
                mules: estate.mules,
            }
        };
        Self(view.seats().map(of_seat).collect())
    }

    /// Describes what has changed since these holdings were taken, or returns `None` if nothing has.
    pub fn recap(&self, view: View, kind: RecapKind) -> Option<Recap> {
        let changes = self
            .0
            .iter()
            .zip(Self::from_view(view).0)
            .map(|(&before, now)| now.describe_changes_since(before));
        let lines: Vec<_> = view.seats().zip(changes).filter(|(_, changes)| !changes.is_empty()).collect();
        (!lines.is_empty()).then_some(Recap { kind, lines })
    }
}

impl SeatHoldings {
    /// The earlier figures may come from a damaged file, so no subtraction here may overflow.
    fn describe_changes_since(self, before: Self) -> String {
        let counted = |key: &str, change: i32, good: Good| {
            let (count, good) = (change.unsigned_abs(), words::good_name(good));
            (change != 0)
                .then(|| t!(key, change = words::format_with_sign(change), count = count, good = good))
        };
        let plots = counted("recap-plots", self.plots.saturating_sub(before.plots), Good::Food);
        let mules = Good::ALL
            .map(|good| counted("recap-mules", self.mules[good].saturating_sub(before.mules[good]), good));
        let goods = self
            .stock
            .zip(before.stock)
            .map(|(now, before)| PerGood::from_fn(|good| now[good].saturating_sub(before[good])))
            .unwrap_or_default();
        let cash_and_goods =
            words::describe_cash_and_goods_changes(Money(self.cash.0.saturating_sub(before.cash.0)), goods);
        plots
            .into_iter()
            .chain(mules.into_iter().flatten())
            .chain(cash_and_goods)
            .collect::<Vec<_>>()
            .join(", ")
    }
}
