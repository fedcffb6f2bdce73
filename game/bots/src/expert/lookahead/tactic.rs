//! Lists the departures from its usual play that the master tries out each round.

use faracre_rules::{Good, Rules, Seat};

use crate::estimate::stock_outlook;
use crate::expert::PlayStyle;
use crate::expert::arithmetic::percent_of;
use crate::expert::forecast::ColonyModel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    SellSmithore,
    HoardSmithore,
    HoardFood,
    HoardEnergy,
}

impl Tactic {
    /// The tactics are in the order of the markets that they start in.
    pub const ALL: [Self; 4] = [Self::SellSmithore, Self::HoardSmithore, Self::HoardFood, Self::HoardEnergy];

    pub fn good(self) -> Good {
        [Good::Smithore, Good::Smithore, Good::Food, Good::Energy][self as usize]
    }

    /// Returns false if the tactic could make no difference, so that no playouts are spent on it.
    pub fn is_worth_trying(self, colony: &ColonyModel) -> bool {
        let (me, good) = (colony.profile.seat, self.good());
        let own = colony.view.player(me).stock[good] + colony.estates[me].output[good];
        match self {
            Self::SellSmithore => own >= colony.rules.goods.minerals_keep / 5,
            Self::HoardSmithore => {
                colony.free_plots > 0 && colony.store.stock.smithore < colony.rules.goods.minerals_keep / 2
            }
            Self::HoardFood | Self::HoardEnergy => {
                let spare = |seat: Seat| {
                    let status = stock_outlook(colony.view, seat, good);
                    status.after - status.need
                };
                let lacking: i32 = colony.rivals().map(|seat| (-spare(seat)).max(0)).sum();
                let offered: i32 = colony.rivals().map(|seat| spare(seat).max(0)).sum();
                lacking > offered && colony.store.stock[good] + spare(me) > 0
            }
        }
    }

    /// Returns how many rounds it takes to see whether the tactic paid. A Smithore shortage takes a while to build.
    pub fn rounds_to_judge(self) -> i32 {
        if self.good().is_mineral() { 3 } else { 1 }
    }

    pub fn applied_to(self, style: PlayStyle, rules: &Rules, round: i32) -> PlayStyle {
        let everything = i64::from(rules.goods.minerals_keep);
        match self {
            Self::SellSmithore => PlayStyle { sells_smithore_in_round: round.into(), ..style },
            Self::HoardSmithore => PlayStyle {
                smithore_hoard_until: percent_of(rules.prices.smithore_range[1], 80).0,
                frees_mules_below: rules.turn.scarce_mules.into(),
                ..style
            },
            Self::HoardFood => {
                PlayStyle { food_hoard: everything, tactics_last_round: round.into(), ..style }
            }
            Self::HoardEnergy => {
                PlayStyle { energy_hoard: everything, tactics_last_round: round.into(), ..style }
            }
        }
    }
}
