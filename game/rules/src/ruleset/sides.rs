//! Says who plays with whom. A side is a team, or a player who has none.

use super::sections::Rules;
use crate::seat::Seat;

impl Rules {
    /// Returns whether any players win together.
    #[inline]
    pub fn has_teams(&self) -> bool {
        self.cooperative || !self.teams.is_empty()
    }

    /// Returns a number that a seat shares with its teammates alone.
    #[inline]
    pub fn side_of(&self, seat: Seat) -> u8 {
        if self.cooperative { 0 } else { self.teams.get(seat.index()).copied().unwrap_or(seat.into()) }
    }

    /// A seat is not its own teammate.
    #[inline]
    pub fn are_teammates(&self, one: Seat, other: Seat) -> bool {
        one != other && self.side_of(one) == self.side_of(other)
    }

    /// Returns a seat together with its teammates, in order.
    pub fn seats_on_side_of(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(move |&other| self.side_of(other) == self.side_of(seat))
    }

    /// Returns the first seat of each side.
    pub fn first_seats_of_sides(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|&seat| self.seats_on_side_of(seat).next() == Some(seat))
    }

    /// Fairness is a matter of seats, so it is measured with everybody playing for themselves.
    pub fn without_teams(self) -> Self {
        Self { teams: Vec::new(), cooperative: false, ..self }
    }

    pub fn side_count(&self) -> usize {
        self.first_seats_of_sides().count()
    }
}
