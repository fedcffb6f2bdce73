//! Makes each generation from the last one's best.

use faracre_rules::Dice;

use super::field::{Genome, Space};

/// The starting rules, and the rest drawn evenly from the ranges.
pub fn founders(space: &Space, size: usize, dice: &mut Dice) -> Vec<Genome> {
    let drawn = || space.genes.iter().map(|gene| dice.below(gene.steps() + 1)).collect();
    distinct([space.start()], drawn, size)
}

/// The best two, the average of the parents, and their children. `ranked` is best first.
pub fn offspring(space: &Space, ranked: &[Genome], size: usize, age: u32, dice: &mut Dice) -> Vec<Genome> {
    let parents = &ranked[..ranked.len().div_ceil(3)];
    let child = || {
        let [mother, father] = [(); 2].map(|()| &parents[dice.below(parents.len() as i32) as usize]);
        let gene = |(index, steps): (usize, i32)| {
            // Anywhere from a quarter short of one parent to a quarter beyond the other.
            let blend = f64::from(dice.below(1_501) - 250) / 1e3
                * (f64::from(father[index]) - f64::from(mother[index]));
            // Mutations shrink as the search ages, but can always move a gene by a step.
            let reach = (f64::from(steps) / f64::from(2 + age)).max(1.0);
            let mutation =
                if dice.below(3) == 0 { f64::from(dice.below(2_001) - 1_000) / 1e3 * reach } else { 0.0 };
            ((f64::from(mother[index]) + blend + mutation).round() as i32).clamp(0, steps)
        };
        space.genes.iter().map(|gene| gene.steps()).enumerate().map(gene).collect()
    };
    distinct(ranked.iter().take(2).cloned().chain([average(parents)]), child, size)
}

/// Each was ranked with luck of its own, which averaging thins out.
pub fn average(genomes: &[Genome]) -> Genome {
    let mean = |index: usize| {
        genomes.iter().map(|genome| f64::from(genome[index])).sum::<f64>() / genomes.len() as f64
    };
    (0..genomes[0].len()).map(|index| mean(index).round() as i32).collect()
}

/// Fewer than `size` if the ranges hold too few.
fn distinct(
    first: impl IntoIterator<Item = Genome>,
    more: impl FnMut() -> Genome,
    size: usize,
) -> Vec<Genome> {
    let mut genomes = Vec::new();
    for genome in first.into_iter().chain(std::iter::repeat_with(more).take(20 * size)) {
        if genomes.len() < size && !genomes.contains(&genome) {
            genomes.push(genome);
        }
    }
    genomes
}
