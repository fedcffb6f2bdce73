//! The seats at the table, and how many of them a game has.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A player's place at the table, counted from 0. A seat that comes from a file or a peer may lie beyond a
/// given game, so check it with [`SeatCount::contains`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no seat {0}")]
pub struct NoSuchSeat(pub u8);

impl Seat {
    pub const FIRST: Self = Self(0);

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u8> for Seat {
    type Error = NoSuchSeat;
    fn try_from(number: u8) -> Result<Self, NoSuchSeat> {
        SeatCount::MAX.seat(number.into()).ok_or(NoSuchSeat(number))
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat.0
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The number of seats in a game, which is from 2 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct SeatCount(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a game has {} to {} seats, not {}", SeatCount::MIN, SeatCount::MAX, self.0)]
pub struct InvalidSeatCount(pub usize);

/// An iterator over a game's seats, in order.
pub type SeatIter = std::iter::Copied<std::slice::Iter<'static, Seat>>;

impl SeatCount {
    pub const MIN: Self = Self(2);
    pub const STANDARD: Self = Self(4);
    pub const MAX: Self = Self(8);

    #[inline]
    pub fn new(count: usize) -> Option<Self> {
        (Self::MIN.get()..=Self::MAX.get()).contains(&count).then_some(Self(count as u8))
    }

    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn as_slice(self) -> &'static [Seat] {
        const EVERY_SEAT: &[Seat] = &[Seat(0), Seat(1), Seat(2), Seat(3), Seat(4), Seat(5), Seat(6), Seat(7)];
        EVERY_SEAT.split_at(self.get()).0
    }

    #[inline]
    pub fn iter(self) -> SeatIter {
        self.as_slice().iter().copied()
    }

    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        seat.0 < self.0
    }

    #[inline]
    pub fn seat(self, index: usize) -> Option<Seat> {
        self.as_slice().get(index).copied()
    }
}

impl Default for SeatCount {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl IntoIterator for SeatCount {
    type Item = Seat;
    type IntoIter = SeatIter;
    #[inline]
    fn into_iter(self) -> SeatIter {
        self.iter()
    }
}

impl TryFrom<u8> for SeatCount {
    type Error = InvalidSeatCount;
    fn try_from(count: u8) -> Result<Self, InvalidSeatCount> {
        Self::new(count.into()).ok_or(InvalidSeatCount(count.into()))
    }
}

impl From<SeatCount> for u8 {
    fn from(count: SeatCount) -> u8 {
        count.0
    }
}

impl fmt::Display for SeatCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<T> Index<Seat> for [T] {
    type Output = T;
    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for [T] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}
