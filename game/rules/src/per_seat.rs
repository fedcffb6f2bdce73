//! A list with one value for each seat of a game.

use std::fmt;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::seat::{InvalidSeatCount, Seat, SeatCount, SeatIter};
use crate::short_list::ShortList;

/// One value for each seat of a game. It dereferences to a slice, needs no allocation, and is `Copy` if `T` is.
/// Indexing it with a seat beyond the game panics, so use [`PerSeat::get`] for a seat that a peer named.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PerSeat<T>(SeatArray<T>);

/// A variant for each length leaves no spare slots, so `T` needs no default value and no unsafe code is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
enum SeatArray<T> {
    Two([T; 2]) = 2,
    Three([T; 3]),
    Four([T; 4]),
    Five([T; 5]),
    Six([T; 6]),
    Seven([T; 7]),
    Eight([T; 8]),
}

/// Evaluates `$result` with `$values` bound to the array, whatever its length.
macro_rules! with_array {
    ($array:expr, $values:ident => $result:expr) => {
        match $array {
            SeatArray::Two($values) => $result,
            SeatArray::Three($values) => $result,
            SeatArray::Four($values) => $result,
            SeatArray::Five($values) => $result,
            SeatArray::Six($values) => $result,
            SeatArray::Seven($values) => $result,
            SeatArray::Eight($values) => $result,
        }
    };
}

impl<T> PerSeat<T> {
    pub fn new(count: SeatCount, mut value: impl FnMut(Seat) -> T) -> Self {
        let mut value = |index: usize| value(count.as_slice()[index]);
        match count {
            // Nearly every game has four seats, so that case avoids the indirect calls.
            SeatCount::STANDARD => Self(SeatArray::Four(std::array::from_fn(value))),
            _ => Self::from_dyn_fn(count, &mut value),
        }
    }

    /// The closure is a trait object so that the seven arms are compiled once for each `T`, not for each caller.
    fn from_dyn_fn(count: SeatCount, value: &mut dyn FnMut(usize) -> T) -> Self {
        use std::array::from_fn;
        Self(match count.get() {
            2 => SeatArray::Two(from_fn(value)),
            3 => SeatArray::Three(from_fn(value)),
            4 => SeatArray::Four(from_fn(value)),
            5 => SeatArray::Five(from_fn(value)),
            6 => SeatArray::Six(from_fn(value)),
            7 => SeatArray::Seven(from_fn(value)),
            _ => SeatArray::Eight(from_fn(value)),
        })
    }

    /// `values` must yield at least `count` items.
    fn collect(count: SeatCount, values: impl IntoIterator<Item = T>) -> Self {
        let mut values = values.into_iter();
        Self::from_dyn_fn(count, &mut |_| values.next().expect("there is a value for each seat"))
    }

    pub fn filled(count: SeatCount, value: T) -> Self
    where
        T: Clone,
    {
        Self::new(count, |_| value.clone())
    }

    #[inline]
    pub fn as_slice(&self) -> &[T] {
        with_array!(&self.0, values => values)
    }

    #[inline]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        with_array!(&mut self.0, values => values)
    }

    pub fn seat_count(&self) -> SeatCount {
        SeatCount::new(self.len()).expect("every variant has a valid length")
    }

    pub fn seats(&self) -> SeatIter {
        self.seat_count().iter()
    }

    /// Iterates over each seat together with its value.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Seat, &T)> + Clone {
        self.seats().zip(self.as_slice())
    }

    pub fn get(&self, seat: Seat) -> Option<&T> {
        self.as_slice().get(seat.index())
    }

    pub fn get_mut(&mut self, seat: Seat) -> Option<&mut T> {
        self.as_mut_slice().get_mut(seat.index())
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> PerSeat<U> {
        PerSeat::collect(self.seat_count(), self.into_iter().map(convert))
    }

    pub fn each_ref(&self) -> PerSeat<&T> {
        PerSeat::collect(self.seat_count(), self.as_slice())
    }
}

impl<T> Deref for PerSeat<T> {
    type Target = [T];
    #[inline]
    fn deref(&self) -> &[T] {
        self.as_slice()
    }
}

impl<T> DerefMut for PerSeat<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        self.as_mut_slice()
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;
    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.as_slice()[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.as_mut_slice()[seat.index()]
    }
}

impl<T> IntoIterator for PerSeat<T> {
    type Item = T;
    type IntoIter = std::iter::Flatten<std::array::IntoIter<Option<T>, { SeatCount::MAX.get() }>>;
    fn into_iter(self) -> Self::IntoIter {
        let padded = with_array!(self.0, values => {
            let mut values = values.into_iter();
            std::array::from_fn(|_| values.next())
        });
        padded.into_iter().flatten()
    }
}

impl<'a, T> IntoIterator for &'a PerSeat<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut PerSeat<T> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;
    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl<T, const N: usize> From<[T; N]> for PerSeat<T> {
    fn from(values: [T; N]) -> Self {
        const { assert!(SeatCount::MIN.get() <= N && N <= SeatCount::MAX.get(), "a game has 2 to 8 seats") };
        Self::collect(SeatCount::new(N).expect("the compiler checked the length"), values)
    }
}

impl<T> TryFrom<Vec<T>> for PerSeat<T> {
    type Error = InvalidSeatCount;
    fn try_from(values: Vec<T>) -> Result<Self, InvalidSeatCount> {
        let count = SeatCount::new(values.len()).ok_or(InvalidSeatCount(values.len()))?;
        Ok(Self::collect(count, values))
    }
}

impl<T: fmt::Debug> fmt::Debug for PerSeat<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("PerSeat").field(&self.as_slice()).finish()
    }
}

impl<T: Serialize> Serialize for PerSeat<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for PerSeat<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ShortList::<T, { SeatCount::MAX.get() }>(values) = ShortList::deserialize(deserializer)?;
        values.try_into().map_err(de::Error::custom)
    }
}
