//! Counts each seat's wins, and says what they prove about fairness.

use faracre_rules::{End, Outcome, PerSeat, Seat, SeatCount};

/// Chances and ratios are in thousandths, so this stands for 1.
pub const PER_MILLE: i32 = 1000;

/// This is 1.96 squared, in thousandths. A normal sample exceeds 1.96 standard errors on one side 2.5% of the time.
const Z_95_SQUARED: u128 = 3_842;
/// These replace [`Z_95_SQUARED`] for the widest gap among 2 to 8 equal seats. Each is half the square of the 97.5th
/// percentile of Tukey's range, which is 3.984 for four seats.
const TUKEY_RANGE_SQUARED_BY_SEATS: [u128; SeatCount::MAX.get() - 1] =
    [5_024, 6_779, 7_936, 8_807, 9_509, 10_098, 10_603];

/// Holds a measured value and its 95% confidence interval, in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThousandthsEstimate {
    pub value: i32,
    pub low: i32,
    pub high: i32,
}

/// Says what the games so far prove about a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FairnessVerdict {
    Unsure,
    /// Fairness is at least two thirds.
    Even,
    /// Fairness is under 0.8.
    Uneven {
        favoured: Seat,
        hindered: Seat,
    },
    /// Under a quarter of the games have a winner.
    Unwinnable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinTally {
    pub games: u32,
    /// Only a sole first place in a colony that survived counts as a win.
    pub wins: PerSeat<u32>,
}

/// Lists the seats in first place. A colony that failed has no winners.
pub fn winners(outcome: &Outcome) -> impl Iterator<Item = Seat> {
    outcome.places.seats().filter(|&seat| outcome.end == End::Ship && outcome.places[seat] == 1)
}

impl WinTally {
    pub fn new(seats: SeatCount) -> Self {
        Self { games: 0, wins: PerSeat::filled(seats, 0) }
    }
    /// Returns the seat that is alone in first place when the ship returns.
    pub fn sole_winner(outcome: Option<Outcome>) -> Option<Seat> {
        let mut firsts = outcome.iter().flat_map(winners);
        firsts.next().filter(|_| firsts.next().is_none())
    }

    pub fn count_game(&mut self, outcome: Option<Outcome>) {
        self.games += 1;
        if let Some(seat) = Self::sole_winner(outcome) {
            self.wins[seat] += 1;
        }
    }

    /// A tally can come from a server, so a seat that it lacks counts as having no wins.
    pub fn chance(&self, seat: Seat) -> ThousandthsEstimate {
        ThousandthsEstimate::from_count(self.wins.get(seat).copied().unwrap_or(0), self.games)
    }

    /// Returns the share of games that had a winner.
    pub fn share_with_winner(&self) -> ThousandthsEstimate {
        ThousandthsEstimate::from_count(self.wins.iter().copied().fold(0, u32::saturating_add), self.games)
    }

    /// Returns the lowest seat's chance of winning divided by the highest's, or 0 while nobody has won.
    ///
    /// Luck alone pulls the measured value down, since some seat must come last. So the interval reaches further up
    /// than down, and for equal seats it reaches 1.
    pub fn fairness(&self) -> ThousandthsEstimate {
        let (least, most) =
            (self.wins[self.seat_with_fewest_wins()].into(), self.wins[self.seat_with_most_wins()].into());
        if most == 0 {
            return ThousandthsEstimate { value: 0, low: 0, high: PER_MILLE };
        }
        ThousandthsEstimate {
            value: ratio_in_thousandths(least, most),
            low: ratio_confidence_bounds(least, most, Z_95_SQUARED)[0],
            high: ratio_confidence_bounds(least, most, TUKEY_RANGE_SQUARED_BY_SEATS[self.wins.len() - 2])[1],
        }
    }

    pub fn verdict(&self) -> FairnessVerdict {
        let fairness = self.fairness();
        if self.share_with_winner().high < PER_MILLE / 4 {
            FairnessVerdict::Unwinnable
        } else if fairness.high < PER_MILLE * 4 / 5 {
            FairnessVerdict::Uneven {
                favoured: self.seat_with_most_wins(),
                hindered: self.seat_with_fewest_wins(),
            }
        } else if fairness.low > PER_MILLE * 2 / 3 {
            FairnessVerdict::Even
        } else {
            FairnessVerdict::Unsure
        }
    }

    fn seat_with_most_wins(&self) -> Seat {
        self.wins.seats().max_by_key(|&seat| self.wins[seat]).expect("there are seats")
    }

    fn seat_with_fewest_wins(&self) -> Seat {
        self.wins.seats().min_by_key(|&seat| self.wins[seat]).expect("there are seats")
    }
}

impl ThousandthsEstimate {
    /// Estimates the share `count / total`, with Wilson's interval.
    pub fn from_count(count: u32, total: u32) -> Self {
        if total == 0 {
            return Self { value: 0, low: 0, high: PER_MILLE };
        }
        let (count, total) = (u128::from(count.min(total)), u128::from(total));
        let centre = 2_000 * count + Z_95_SQUARED;
        let half_width = (Z_95_SQUARED * (Z_95_SQUARED + 4_000 * count * (total - count) / total)).isqrt();
        let [low, high] = [centre - half_width, centre + half_width]
            .map(|end| ratio_in_thousandths(end, 2_000 * total + 2 * Z_95_SQUARED));
        Self { value: ratio_in_thousandths(count, total), low, high }
    }
}

/// Returns Wilson's interval for the ratio r of two counts: the roots of (least − r × most)² = z² × r × (least + most).
fn ratio_confidence_bounds(least: u128, most: u128, z_squared: u128) -> [i32; 2] {
    let (product, noise) = (1_000 * least * most, z_squared * (least + most));
    let half_width = (noise * (4 * product + noise)).isqrt();
    let centre = 2 * product + noise;
    [centre - half_width, centre + half_width].map(|end| ratio_in_thousandths(end, 2_000 * most * most))
}

/// Returns `part / whole` in thousandths, rounded, and at most 1,000.
fn ratio_in_thousandths(part: u128, whole: u128) -> i32 {
    ((2_000 * part.min(whole) + whole) / (2 * whole)) as i32
}
