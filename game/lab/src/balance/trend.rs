//! How each gene moves each seat's chance, by a straight-line fit to every candidate so far.
//!
//! Fairness rises only when all the hindered seats gain at once, which blind mutation seldom hits on. The fit pools
//! all the games that were played, and points the way.

use super::field::{Genome, Space};
use super::state::Generation;
use super::summary::fraction;

const SWEEPS: usize = 300;
/// Keeps a gene that has hardly varied from getting a wild slope.
const CAUTION: f64 = 1e-4;

/// For each seat, the root of its share less that of a quarter. Roots are equally noisy at any size.
type Tilt = [f64; 4];

pub struct Trend {
    /// The weighted means, with each gene as a fraction of its range.
    centre: Vec<f64>,
    tilt: Tilt,
    slopes: Vec<Tilt>,
}

struct Sample {
    weight: f64,
    place: Vec<f64>,
    tilt: Tilt,
}

impl Trend {
    pub fn fit(space: &Space, generations: &[Generation]) -> Self {
        let candidates = generations.iter().flatten().map(|candidate| {
            let shares = candidate.shares.map(fraction);
            // The line need only be true near fairness.
            let weight =
                f64::from(candidate.decided) * shares.iter().map(|share| share + 0.01).product::<f64>();
            Sample {
                weight,
                place: place(space, &candidate.genome),
                tilt: shares.map(|share| share.sqrt() - 0.5),
            }
        });
        let mut samples: Vec<_> = candidates.collect();
        let total = samples.iter().map(|sample| sample.weight).sum::<f64>().max(f64::MIN_POSITIVE);
        let mean = |samples: &[Sample], of: &dyn Fn(&Sample) -> f64| {
            samples.iter().map(|sample| sample.weight * of(sample)).sum::<f64>() / total
        };
        let centre: Vec<_> =
            (0..space.genes.len()).map(|gene| mean(&samples, &|one| one.place[gene])).collect();
        let tilt: Tilt = std::array::from_fn(|seat| mean(&samples, &|one| one.tilt[seat]));
        let mut slopes = vec![Tilt::default(); centre.len()];
        // Least squares a gene at a time. Each sample's tilt becomes what the slopes leave unexplained.
        for (gene, &middle) in (0..SWEEPS).flat_map(|_| centre.iter().enumerate()) {
            let offset = |sample: &Sample| sample.place[gene] - middle;
            let spread = mean(&samples, &|one| offset(one) * offset(one)) + CAUTION;
            for (seat, slope) in slopes[gene].iter_mut().enumerate() {
                let change =
                    (mean(&samples, &|one| offset(one) * one.tilt[seat]) - CAUTION * *slope) / spread;
                *slope += change;
                samples.iter_mut().for_each(|sample| sample.tilt[seat] -= change * offset(sample));
            }
        }
        Self { centre, tilt, slopes }
    }

    /// A genome near this one at which the fit expects even seats, as far as the ranges allow.
    pub fn levelled(&self, space: &Space, genome: &Genome) -> Genome {
        let (mut place, mut genome) = (place(space, genome), genome.clone());
        // The coarsest gene is settled first, so that the finer ones can make up for its rounding.
        let mut loose: Vec<_> = (0..place.len()).collect();
        let coarseness = |&gene: &usize| self.steepness(gene).sqrt() / f64::from(space.genes[gene].steps());
        loose.sort_by(|one, other| coarseness(one).total_cmp(&coarseness(other)));
        while let Some(&coarsest) = loose.last() {
            // Downhill for all the loose genes together, so that none does all the moving.
            let stride = 1.0 / loose.iter().map(|&gene| self.steepness(gene) + CAUTION).sum::<f64>();
            for _ in 0..SWEEPS {
                let tilt = self.tilt_at(&place);
                for &gene in &loose {
                    place[gene] = (place[gene] - stride * dot(&tilt, &self.slopes[gene])).clamp(0.0, 1.0);
                }
            }
            let steps = f64::from(space.genes[coarsest].steps());
            genome[coarsest] = (place[coarsest] * steps).round() as i32;
            place[coarsest] = f64::from(genome[coarsest]) / steps;
            loose.pop();
        }
        genome
    }

    fn steepness(&self, gene: usize) -> f64 {
        dot(&self.slopes[gene], &self.slopes[gene])
    }

    /// Less its mean over the seats, since only their differences are unfair.
    fn tilt_at(&self, place: &[f64]) -> Tilt {
        let tilt: Tilt = std::array::from_fn(|seat| {
            let moved = |gene: usize| self.slopes[gene][seat] * (place[gene] - self.centre[gene]);
            self.tilt[seat] + (0..place.len()).map(moved).sum::<f64>()
        });
        tilt.map(|seat| seat - tilt.iter().sum::<f64>() / 4.0)
    }
}

fn place(space: &Space, genome: &Genome) -> Vec<f64> {
    space.genes.iter().zip(genome).map(|(gene, &steps)| f64::from(steps) / f64::from(gene.steps())).collect()
}

fn dot(one: &Tilt, other: &Tilt) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
