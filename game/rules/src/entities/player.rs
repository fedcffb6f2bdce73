//! The system parameters through which systems reach the players' components by seat.

use std::ops::{Index, IndexMut};

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::index::EntityIndex;
use crate::per_seat::PerSeat;
use crate::seat::{Seat, SeatCount, SeatIter};
use crate::state::{Claim, Line, Player, Turn};

/// Gives access to one kind of component on every player, indexed by seat.
#[derive(SystemParam)]
pub(crate) struct PlayerComponents<'w, 's, C: Component<Mutability = Mutable>> {
    entities: Res<'w, EntityIndex>,
    query: Query<'w, 's, (Entity, &'static mut C)>,
}

pub(crate) type Players<'w, 's> = PlayerComponents<'w, 's, Player>;
pub(crate) type Claims<'w, 's> = PlayerComponents<'w, 's, Claim>;
pub(crate) type Turns<'w, 's> = PlayerComponents<'w, 's, Turn>;
pub(crate) type Lines<'w, 's> = PlayerComponents<'w, 's, Line>;

impl<C: Component<Mutability = Mutable>> PlayerComponents<'_, '_, C> {
    pub fn seats(&self) -> SeatIter {
        self.entities.players.seats()
    }

    /// Borrows every player's component at once, which is faster for a system that uses each many times.
    pub fn all(&mut self) -> PerSeat<&mut C> {
        let (entities, mut found) = (&self.entities.players, [const { None }; SeatCount::MAX.get()]);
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

impl<C: Component<Mutability = Mutable>> Index<Seat> for PlayerComponents<'_, '_, C> {
    type Output = C;
    fn index(&self, seat: Seat) -> &C {
        self.query.get(self.entities.players[seat]).expect("every player has this component").1
    }
}

impl<C: Component<Mutability = Mutable>> IndexMut<Seat> for PlayerComponents<'_, '_, C> {
    fn index_mut(&mut self, seat: Seat) -> &mut C {
        self.query
            .get_mut(self.entities.players[seat])
            .expect("every player has this component")
            .1
            .into_inner()
    }
}

/// Returns the seats from the worst rank to the best, which is the order in which ties are settled.
pub(crate) fn seats_worst_first(count: SeatCount, rank: impl Fn(Seat) -> u8) -> PerSeat<Seat> {
    let mut seats = PerSeat::new(count, |seat| seat);
    seats.sort_by_key(|&seat| std::cmp::Reverse(rank(seat)));
    seats
}

impl Players<'_, '_> {
    pub fn seats_worst_first(&self) -> PerSeat<Seat> {
        seats_worst_first(self.entities.players.seat_count(), |seat| self[seat].rank)
    }

    pub fn all_ready(&self) -> bool {
        self.seats().all(|seat| self[seat].is_ready)
    }
}
