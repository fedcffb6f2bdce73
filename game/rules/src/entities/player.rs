//! The system parameters through which systems reach the players' components by seat.

use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;
use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::column::{column, column_mut};

use crate::ruleset::Rules;
use crate::seat::{Seat, SeatCount};
use crate::state::{Claim, Line, Player, Turn};

/// Gives access to one kind of component on every player, indexed by seat.
#[derive(SystemParam)]
pub(crate) struct PlayerComponents<'w, 's, C: Component<Mutability = Mutable>> {
    query: Query<'w, 's, &'static mut C>,
}

pub(crate) type Players<'w, 's> = PlayerComponents<'w, 's, Player>;
pub(crate) type Claims<'w, 's> = PlayerComponents<'w, 's, Claim>;
pub(crate) type Turns<'w, 's> = PlayerComponents<'w, 's, Turn>;
pub(crate) type Lines<'w, 's> = PlayerComponents<'w, 's, Line>;

impl<C: Component<Mutability = Mutable>> PlayerComponents<'_, '_, C> {
    pub fn all(&self) -> &[C] {
        column(self.query.as_readonly())
    }

    pub fn all_mut(&mut self) -> &mut [C] {
        column_mut(self.query.reborrow())
    }
}

impl<C: Component<Mutability = Mutable>> Index<Seat> for PlayerComponents<'_, '_, C> {
    type Output = C;
    fn index(&self, seat: Seat) -> &C {
        &self.all()[seat]
    }
}

impl<C: Component<Mutability = Mutable>> IndexMut<Seat> for PlayerComponents<'_, '_, C> {
    fn index_mut(&mut self, seat: Seat) -> &mut C {
        &mut self.all_mut()[seat]
    }
}

/// Returns the seats from the worst rank to the best, which is the order in which ties are settled.
pub(crate) fn seats_worst_first(
    rules: &Rules,
    players: &[Player],
) -> ArrayVec<Seat, { SeatCount::MAX.get() }> {
    let mut seats = ArrayVec::from([Seat::FIRST; SeatCount::MAX.get()]);
    seats.truncate(players.len());
    for (seat, player) in rules.seats().zip(players) {
        seats[players.len() - usize::from(player.rank)] = seat;
    }
    seats
}
