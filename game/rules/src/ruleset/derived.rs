//! Values that follow from the keys of a rule set.

use super::sections::{Handicap, Rules};
use crate::good::Good;
use crate::grid::Grid;
use crate::per_seat::PerSeat;
use crate::seat::{Seat, SeatIter};
use crate::species::Species;
use crate::units::{Money, Ticks};

impl Rules {
    #[inline]
    pub fn seats(&self) -> SeatIter {
        self.seats.iter()
    }

    pub fn per_seat<T>(&self, value: impl FnMut(Seat) -> T) -> PerSeat<T> {
        PerSeat::new(self.seats, value)
    }

    /// Returns the number of seats in the type that the formulas calculate with.
    pub(crate) fn seat_count_i32(&self) -> i32 {
        self.seats.get() as i32
    }

    #[inline]
    pub fn grid(&self) -> Grid {
        let usual = Grid::for_seats(self.seats);
        let (rows, columns) = (self.planet.rows, self.planet.columns);
        Grid::new(rows.unwrap_or(usual.rows()), columns.unwrap_or(usual.columns())).unwrap_or(usual)
    }

    pub fn beats(&self, beats: i32) -> Ticks {
        self.time.beat * beats
    }

    pub fn handicap(&self, species: Species) -> Handicap {
        match species {
            Species::Pipwing => self.species.pipwing,
            Species::Human => self.species.human,
            _ => Handicap::default(),
        }
    }

    pub fn starting_cash(&self, seat: Seat, species: Species, is_bot: bool) -> Money {
        let bonus = if is_bot { self.start.bot_bonus } else { Money::ZERO };
        (self.start.cash[seat] + self.handicap(species).cash + bonus).max(Money::ZERO)
    }

    /// A drawn map's estates take the place of `start.plots`.
    pub fn starting_plot_count(&self, seat: Seat) -> u8 {
        self.planet.map.estates().get(seat.index()).map_or(self.start.plots[seat], |plots| plots.len() as u8)
    }

    pub fn turn_unit(&self, seat: Seat, species: Species) -> Ticks {
        let beats = self.time.turn_unit_beats + self.handicap(species).turn_unit_beats;
        self.beats(beats.max(1)) * self.turn_pace[seat]
    }

    pub fn cursor_unit(&self) -> Ticks {
        self.beats(self.time.cursor_unit_beats)
    }

    pub fn auction_unit(&self, round: i32) -> Ticks {
        let unit = if round == 1 { self.time.first_round_auction_unit } else { self.time.auction_unit };
        unit * self.auction_pace
    }

    /// Returns how long the status screen before each market stays up, unless every player presses sooner.
    pub fn status_length(&self) -> Ticks {
        self.market.status_ticks * self.auction_pace
    }

    pub fn era(&self, round: i32) -> i32 {
        round / self.time.rounds_an_era + 1
    }

    /// Returns the goods that mules can be outfitted for.
    pub fn goods_in_play(&self) -> &'static [Good] {
        if self.planet.crystite { &Good::ALL } else { &Good::ALL[..3] }
    }
}
