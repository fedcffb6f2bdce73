//! Fits a straight line to every candidate so far, to predict how each gene changes each seat's chance.
//!
//! Fairness rises only when all the hindered seats gain at once, which random mutation seldom achieves. The fit pools
//! all the games played, and shows which way to move.

use faracre_rules::PerSeat;

use super::space::{Genome, SearchSpace};
use super::state::Generation;
use super::summary::thousandths_to_fraction;

const SOLVER_ITERATIONS: usize = 300;
/// This penalty keeps a gene that has hardly varied from getting an extreme slope.
const RIDGE_PENALTY: f64 = 1e-4;

/// Holds for each seat the square root of its share of the wins, minus that of an even share. Square roots have the
/// same noise at any size.
type SeatBias = PerSeat<f64>;

pub struct LinearFit {
    /// This is each gene's weighted mean, as a fraction of its range.
    centre: Vec<f64>,
    bias: SeatBias,
    slopes: Vec<SeatBias>,
}

struct WeightedCandidate {
    weight: f64,
    position: Vec<f64>,
    bias: SeatBias,
}

impl LinearFit {
    pub fn fit(space: &SearchSpace, generations: &[Generation]) -> Self {
        let seats = space.seats();
        let even_root = (1.0 / seats.get() as f64).sqrt();
        let candidates = generations.iter().flatten().map(|candidate| {
            let shares = candidate.shares.map(thousandths_to_fraction);
            // Nearly fair candidates weigh the most, since the line only has to be accurate near them.
            let weight =
                f64::from(candidate.decided) * shares.iter().map(|share| share + 0.01).product::<f64>();
            WeightedCandidate {
                weight,
                position: genome_as_fractions(space, &candidate.genome),
                bias: shares.map(|share| share.sqrt() - even_root),
            }
        });
        let mut samples: Vec<_> = candidates.collect();
        let total = samples.iter().map(|sample| sample.weight).sum::<f64>().max(f64::MIN_POSITIVE);
        let mean = |samples: &[WeightedCandidate], of: &dyn Fn(&WeightedCandidate) -> f64| {
            samples.iter().map(|sample| sample.weight * of(sample)).sum::<f64>() / total
        };
        let centre: Vec<_> =
            (0..space.genes.len()).map(|gene| mean(&samples, &|one| one.position[gene])).collect();
        let bias = PerSeat::new(seats, |seat| mean(&samples, &|one| one.bias[seat]));
        let mut slopes = vec![PerSeat::filled(seats, 0.0); centre.len()];
        // Least squares is solved one gene at a time. Each sample's bias becomes the residual that the slopes leave
        // unexplained.
        for (gene, &middle) in (0..SOLVER_ITERATIONS).flat_map(|_| centre.iter().enumerate()) {
            let offset = |sample: &WeightedCandidate| sample.position[gene] - middle;
            let spread = mean(&samples, &|one| offset(one) * offset(one)) + RIDGE_PENALTY;
            for (seat, slope) in seats.iter().zip(&mut slopes[gene]) {
                let change =
                    (mean(&samples, &|one| offset(one) * one.bias[seat]) - RIDGE_PENALTY * *slope) / spread;
                *slope += change;
                samples.iter_mut().for_each(|sample| sample.bias[seat] -= change * offset(sample));
            }
        }
        Self { centre, bias, slopes }
    }

    /// Returns a genome near this one at which the fit expects even seats, as far as the ranges allow.
    pub fn nearest_fair_genome(&self, space: &SearchSpace, genome: &Genome) -> Genome {
        let (mut position, mut genome) = (genome_as_fractions(space, genome), genome.clone());
        // The coarsest gene is settled first, so that the finer ones can make up for its rounding.
        let mut unfixed: Vec<_> = (0..position.len()).collect();
        let coarseness =
            |&gene: &usize| self.squared_slope(gene).sqrt() / f64::from(space.genes[gene].step_count());
        unfixed.sort_by(|one, other| coarseness(one).total_cmp(&coarseness(other)));
        while let Some(&coarsest) = unfixed.last() {
            // All the unfixed genes move down the gradient together, so that no single gene does all the moving.
            let stride =
                1.0 / unfixed.iter().map(|&gene| self.squared_slope(gene) + RIDGE_PENALTY).sum::<f64>();
            for _ in 0..SOLVER_ITERATIONS {
                let bias = self.predicted_seat_bias(&position);
                for &gene in &unfixed {
                    position[gene] =
                        (position[gene] - stride * dot_product(&bias, &self.slopes[gene])).clamp(0.0, 1.0);
                }
            }
            let steps = f64::from(space.genes[coarsest].step_count());
            genome[coarsest] = (position[coarsest] * steps).round() as i32;
            position[coarsest] = f64::from(genome[coarsest]) / steps;
            unfixed.pop();
        }
        genome
    }

    fn squared_slope(&self, gene: usize) -> f64 {
        dot_product(&self.slopes[gene], &self.slopes[gene])
    }

    /// Predicts each seat's bias minus the mean of all seats, since only the differences are unfair.
    fn predicted_seat_bias(&self, position: &[f64]) -> SeatBias {
        let bias = PerSeat::new(self.bias.seat_count(), |seat| {
            let moved = |gene: usize| self.slopes[gene][seat] * (position[gene] - self.centre[gene]);
            self.bias[seat] + (0..position.len()).map(moved).sum::<f64>()
        });
        bias.map(|seat| seat - bias.iter().sum::<f64>() / bias.len() as f64)
    }
}

fn genome_as_fractions(space: &SearchSpace, genome: &Genome) -> Vec<f64> {
    space
        .genes
        .iter()
        .zip(genome)
        .map(|(gene, &steps)| f64::from(steps) / f64::from(gene.step_count()))
        .collect()
}

fn dot_product(one: &SeatBias, other: &SeatBias) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}
