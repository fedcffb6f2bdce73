//! Computes means with 95% confidence intervals, and runs Wald's sequential test.

use std::cmp::Ordering;

use serde::Serialize;

/// The normal curve holds 95% within this many standard deviations.
const Z_95: f64 = 1.959_964;

#[derive(Clone, Copy, Serialize)]
pub struct MeanInterval {
    pub mean: f64,
    /// A single sample has no interval.
    pub interval: Option<[f64; 2]>,
}

/// Keeps a running mean and variance by Welford's method. Each sample is one seed, since games on one planet aren't
/// independent.
#[derive(Clone, Copy, Default)]
pub struct RunningStats {
    count: f64,
    mean: f64,
    squares: f64,
}

impl RunningStats {
    pub fn add(&mut self, sample: f64) {
        let gap = sample - self.mean;
        self.count += 1.0;
        self.mean += gap / self.count;
        self.squares += gap * (sample - self.mean);
    }

    pub fn mean_interval(self) -> MeanInterval {
        let Self { count, mean, squares } = self;
        let half_width = students_t_critical_value(count - 1.0) * (squares / (count - 1.0) / count).sqrt();
        MeanInterval { mean, interval: (count > 1.0).then_some([mean - half_width, mean + half_width]) }
    }

    /// Estimates a share with Wilson's interval, which stays valid near 0 and 1. It is a little too wide if samples lie
    /// between 0 and 1.
    pub fn share_interval(self) -> MeanInterval {
        let (mean, weight) = (self.mean, Z_95 * Z_95 / self.count);
        let middle = (mean + weight / 2.0) / (1.0 + weight);
        let half_width = (weight * (mean * (1.0 - mean) + weight / 4.0)).sqrt() / (1.0 + weight);
        MeanInterval {
            mean,
            interval: Some([(middle - half_width).max(0.0), (middle + half_width).min(1.0)]),
        }
    }
}

/// Returns the 97.5th percentile of Student's t, from a table for few degrees of freedom and from a series for more.
fn students_t_critical_value(freedom: f64) -> f64 {
    let series = || {
        Z_95 + (Z_95.powi(3) + Z_95) / (4.0 * freedom)
            + (5.0 * Z_95.powi(5) + 16.0 * Z_95.powi(3) + 3.0 * Z_95) / (96.0 * freedom * freedom)
    };
    [f64::INFINITY, 12.706, 4.303, 3.182, 2.776, 2.571, 2.447]
        .get(freedom as usize)
        .copied()
        .unwrap_or_else(series)
}

/// Tests whether the first bot does better than the second on 55% of the seeds where they differ, or only on 50%.
#[derive(Clone, Copy, Default)]
pub struct SequentialTest {
    pub better: u32,
    pub worse: u32,
    pub level: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SequentialTestVerdict {
    Stronger,
    NotStronger,
    Undecided,
}

impl SequentialTest {
    const STRONGER_BOT_WIN_SHARE: f64 = 0.55;
    /// Each of the two wrong verdicts has this chance.
    const ERROR_RATE: f64 = 0.05;

    pub fn count_comparison(&mut self, first: Ordering) {
        *match first {
            Ordering::Greater => &mut self.better,
            Ordering::Less => &mut self.worse,
            Ordering::Equal => &mut self.level,
        } += 1;
    }

    /// Returns the logarithm of the likelihood ratio.
    pub fn log_likelihood_ratio(self) -> f64 {
        f64::from(self.better) * (2.0 * Self::STRONGER_BOT_WIN_SHARE).ln()
            + f64::from(self.worse) * (2.0 - 2.0 * Self::STRONGER_BOT_WIN_SHARE).ln()
    }

    pub fn decision_threshold() -> f64 {
        ((1.0 - Self::ERROR_RATE) / Self::ERROR_RATE).ln()
    }

    pub fn verdict(self) -> SequentialTestVerdict {
        match self.log_likelihood_ratio() {
            evidence if evidence >= Self::decision_threshold() => SequentialTestVerdict::Stronger,
            evidence if evidence <= -Self::decision_threshold() => SequentialTestVerdict::NotStronger,
            _ => SequentialTestVerdict::Undecided,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stats_from_samples(values: impl IntoIterator<Item = f64>) -> RunningStats {
        let mut samples = RunningStats::default();
        values.into_iter().for_each(|value| samples.add(value));
        samples
    }

    #[track_caller]
    fn assert_interval(estimate: MeanInterval, expected: [f64; 2], within: f64) {
        let found = estimate.interval.unwrap();
        assert!(found.iter().zip(expected).all(|(found, end)| (found - end).abs() < within), "{found:?}");
    }

    #[test]
    fn a_mean_has_students_interval() {
        // The variance is 32/7, so the standard error is 0.7559. Student's t for 7 degrees of freedom is 2.365.
        assert_interval(
            stats_from_samples([2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0]).mean_interval(),
            [3.212, 6.788],
            0.01,
        );
        // The standard error is 1. Student's t for 1 degree of freedom is 12.706.
        assert_interval(stats_from_samples([1.0, 3.0]).mean_interval(), [-10.706, 14.706], 0.001);
        assert_eq!(stats_from_samples([3.0]).mean_interval().interval, None);
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        let share =
            |wins, games| stats_from_samples((0..games).map(|game| f64::from(game < wins))).share_interval();
        assert_interval(share(50, 100), [0.4038, 0.5962], 0.0001);
        assert_interval(share(0, 20), [0.0, 0.1611], 0.0001);
    }

    #[test]
    fn a_duel_ends_at_walds_bounds() {
        // The bounds are ln 19 ÷ ln 1.1 = 30.9 wins, and ln 19 ÷ −ln 0.9 = 27.9 losses.
        let verdict = |better, worse| SequentialTest { better, worse, level: 500 }.verdict();
        assert_eq!(
            [verdict(30, 0), verdict(31, 0)],
            [SequentialTestVerdict::Undecided, SequentialTestVerdict::Stronger]
        );
        assert_eq!(
            [verdict(0, 27), verdict(0, 28)],
            [SequentialTestVerdict::Undecided, SequentialTestVerdict::NotStronger]
        );
        assert_eq!(verdict(300, 300), SequentialTestVerdict::NotStronger);
    }
}
