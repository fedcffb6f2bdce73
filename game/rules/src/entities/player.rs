//! A player's purse, stock and standing.

use std::ops::{Index, IndexMut};

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;
use serde::{Deserialize, Serialize};

use super::Roster;
use crate::economy::Score;
use crate::{
    Good, Input, Money, PerGood, PerSeat, Phase, Rules, Seat, SeatCount, SeatIter, Settler, Species,
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub species: Species,
    pub is_bot: bool,
    pub cash: Money,
    pub stock: PerGood<i32>,
    /// As of the last report.
    pub score: Score,
    /// 1 to 4, each once: a draw settles equal scores.
    pub rank: u8,
    /// Has pressed to go on from this phase.
    pub is_ready: bool,
    pub hides_stock: bool,
}

impl Player {
    pub(crate) fn new(rules: &Rules, seat: Seat, settler: &Settler) -> Self {
        let start = &rules.start;
        let stock = [start.food, start.energy, start.smithore, start.crystite];
        Self {
            species: settler.species,
            is_bot: settler.is_bot,
            cash: rules.starting_cash(seat, settler.species, settler.is_bot),
            stock: PerGood::from_fn(|good| stock[good as usize][seat].min(rules.goods.most)),
            score: Score::default(),
            rank: u8::from(seat) + 1,
            is_ready: false,
            hides_stock: false,
        }
    }

    pub(crate) fn note_press(&mut self, input: Input, phase: Phase) {
        match input {
            Input::Ready(named) if named == phase => self.is_ready = true,
            // Whoever moves in an auction is no longer done with it.
            Input::Offer { .. } if !phase.is_screen() => self.is_ready = false,
            _ => {}
        }
    }

    pub(crate) fn note_hiding(&mut self, input: Input, rules: &Rules) {
        if let Input::HideStock(hides) = input {
            self.hides_stock = hides && rules.market.hiding;
        }
    }

    pub(crate) fn receive(&mut self, rules: &Rules, good: Good, units: i32) {
        self.stock[good] = (self.stock[good] + units).min(rules.goods.most);
    }
}

/// One component of each player, by seat.
#[derive(SystemParam)]
pub(crate) struct Seats<'w, 's, C: Component<Mutability = Mutable>> {
    roster: Res<'w, Roster>,
    query: Query<'w, 's, (Entity, &'static mut C)>,
}

pub(crate) type Players<'w, 's> = Seats<'w, 's, Player>;

impl<C: Component<Mutability = Mutable>> Seats<'_, '_, C> {
    pub fn seats(&self) -> SeatIter {
        self.roster.players.seats()
    }

    /// Borrows every player's component at once, which is faster for a system that uses each many times.
    pub fn all(&mut self) -> PerSeat<&mut C> {
        let (entities, mut found) = (&self.roster.players, [const { None }; SeatCount::MAX.get()]);
        for (entity, component) in &mut self.query {
            if let Some(index) = entities.iter().position(|&player| player == entity) {
                found[index] = Some(component.into_inner());
            }
        }
        PerSeat::new(entities.seat_count(), |seat| {
            found[seat.index()].take().expect("every player has this component")
        })
    }
}

impl<C: Component<Mutability = Mutable>> Index<Seat> for Seats<'_, '_, C> {
    type Output = C;
    fn index(&self, seat: Seat) -> &C {
        self.query.get(self.roster.players[seat]).expect("every player has this component").1
    }
}

impl<C: Component<Mutability = Mutable>> IndexMut<Seat> for Seats<'_, '_, C> {
    fn index_mut(&mut self, seat: Seat) -> &mut C {
        self.query.get_mut(self.roster.players[seat]).expect("every player has this component").1.into_inner()
    }
}

/// The order in which ties are served.
pub(crate) fn worst_first(count: SeatCount, rank: impl Fn(Seat) -> u8) -> PerSeat<Seat> {
    let mut seats = PerSeat::new(count, |seat| seat);
    seats.sort_by_key(|&seat| std::cmp::Reverse(rank(seat)));
    seats
}

impl Players<'_, '_> {
    pub fn worst_first(&self) -> PerSeat<Seat> {
        worst_first(self.roster.players.seat_count(), |seat| self[seat].rank)
    }

    pub fn all_ready(&self) -> bool {
        self.seats().all(|seat| self[seat].is_ready)
    }
}
