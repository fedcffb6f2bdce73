//! Maps a good's output to the income that it brings.

use std::cell::OnceCell;

use faracre_rules::Money;

use super::arithmetic::SIXTEENTHS_PER_UNIT;

/// Maps output a round to income, from `least` units upwards. Beyond its ends the curve continues as a straight line.
/// Each point takes a forecast and most are never needed, so they are worked out on demand.
pub struct IncomeCurve<'a> {
    least: i32,
    luck: usize,
    income: Box<dyn Fn(i32) -> Money + 'a>,
    /// These points start `luck` units below `least`.
    exact: Vec<OnceCell<Money>>,
    averaged: Vec<OnceCell<Money>>,
}

impl<'a> IncomeCurve<'a> {
    /// Averages each point with those up to `luck` units away, since output varies.
    pub fn new(least: i32, most: i32, luck: usize, income: impl Fn(i32) -> Money + 'a) -> Self {
        let points = (most - least + 1) as usize;
        let [exact, averaged] = [points + 2 * luck, points].map(|count| vec![OnceCell::new(); count]);
        Self { least, luck, income: Box::new(income), exact, averaged }
    }

    pub fn income_at_output(&self, sixteenths: i32) -> Money {
        let index = (sixteenths.div_euclid(SIXTEENTHS_PER_UNIT) - self.least)
            .clamp(0, self.averaged.len() as i32 - 2);
        let (below, above) = (self.averaged_point(index as usize), self.averaged_point(index as usize + 1));
        below
            + (above - below) * (sixteenths - (self.least + index) * SIXTEENTHS_PER_UNIT)
                / SIXTEENTHS_PER_UNIT
    }

    #[inline]
    fn averaged_point(&self, index: usize) -> Money {
        let exact = |index: usize| {
            *self.exact[index].get_or_init(|| (self.income)(self.least + index as i32 - self.luck as i32))
        };
        *self.averaged[index].get_or_init(|| {
            let sum: Money = (index..=index + 2 * self.luck).map(exact).sum();
            (sum + exact(index + self.luck)) / (2 * self.luck as i32 + 2)
        })
    }
}
