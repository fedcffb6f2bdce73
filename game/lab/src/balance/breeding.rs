//! Breeds each generation of candidates from the best of the one before.

use faracre_rules::Dice;

use super::linear_fit::LinearFit;
use super::space::{Genome, SearchSpace};
use super::state::{Candidate, Generation};

/// The first generation is the starting rules plus candidates drawn evenly from the ranges. Each later one keeps the
/// last one's best two and adds children of its best third. Every second child is moved to where the [`LinearFit`]
/// expects even seats.
pub fn next_generation(
    space: &SearchSpace,
    earlier: &[Generation],
    size: usize,
    dice: &mut Dice,
) -> Vec<Genome> {
    let Some(last) = earlier.last() else {
        let drawn = || space.genes.iter().map(|gene| dice.below(gene.step_count() + 1)).collect();
        return first_distinct_genomes(
            [space.starting_genome()].into_iter().chain(std::iter::repeat_with(drawn)),
            size,
        );
    };
    let (fit, parents) = (LinearFit::fit(space, earlier), &last[..last.len().div_ceil(3)]);
    let children = (0..).map(|number| {
        let child = breed_child(space, parents, earlier.len() as f64, dice);
        if number % 2 == 0 { fit.nearest_fair_genome(space, &child) } else { child }
    });
    first_distinct_genomes(last.iter().take(2).map(|best| best.genome.clone()).chain(children), size)
}

/// Lists candidates for the finals. First comes the mean of the late generations' best, which evens out their luck;
/// then each candidate of the last generation, as it is and evened out.
pub fn finalist_candidates(space: &SearchSpace, generations: &[Generation]) -> Vec<Genome> {
    let late = generations.iter().rev().take(generations.len().div_ceil(3));
    let best: Vec<_> = late.flat_map(|generation| &generation[..generation.len().div_ceil(4)]).collect();
    let mean =
        |gene: usize| best.iter().map(|one| f64::from(one.genome[gene])).sum::<f64>() / best.len() as f64;
    let average = (0..space.genes.len()).map(|gene| mean(gene).round() as i32).collect();
    let (fit, last) = (LinearFit::fit(space, generations), &generations[generations.len() - 1]);
    let both_ways =
        last.iter().flat_map(|one| [one.genome.clone(), fit.nearest_fair_genome(space, &one.genome)]);
    first_distinct_genomes(
        [fit.nearest_fair_genome(space, &average)].into_iter().chain(both_ways),
        2 * last.len() + 1,
    )
}

fn breed_child(
    space: &SearchSpace,
    parents: &[Candidate],
    generation_number: f64,
    dice: &mut Dice,
) -> Genome {
    let [mother, father] = [(); 2].map(|()| &parents[dice.below(parents.len() as i32) as usize].genome);
    let gene = |(index, steps): (usize, i32)| {
        let (from, to) = (f64::from(mother[index]), f64::from(father[index]));
        // The child's gene lies between its parents', or up to a quarter of their distance beyond either.
        let blend = from + f64::from(dice.below(1_501) - 250) / 1e3 * (to - from);
        // Mutations shrink with each generation, but can always move a gene by one step.
        let reach = (f64::from(steps) / (2.0 + generation_number / 2.0)).max(1.0);
        let mutation =
            if dice.below(3) == 0 { f64::from(dice.below(2_001) - 1_000) / 1e3 * reach } else { 0.0 };
        ((blend + mutation).round() as i32).clamp(0, steps)
    };
    space.genes.iter().map(|gene| gene.step_count()).enumerate().map(gene).collect()
}

/// Takes the first `size` different genomes, or fewer if the ranges hold too few.
fn first_distinct_genomes(offered: impl Iterator<Item = Genome>, size: usize) -> Vec<Genome> {
    let mut genomes = Vec::new();
    for genome in offered.take(20 * size) {
        if !genomes.contains(&genome) {
            genomes.push(genome);
        }
        if genomes.len() == size {
            break;
        }
    }
    genomes
}
