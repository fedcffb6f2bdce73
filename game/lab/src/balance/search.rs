//! Runs the genetic search: generations, then finals on fresh seeds. Each stage depends only on the saved state, so a
//! search that is stopped and resumed ends as an unbroken one would.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use faracre_rules::{Dice, Rules};

use super::arguments::Arguments;
use super::measurement::GameRunner;
use super::space::{Genome, SearchSpace, SearchSpaceError};
use super::state::{Finalist, Generation, SearchState, hash_hex};
use super::summary::format_thousandths;
use super::{breeding, ranking};

#[derive(Debug, thiserror::Error)]
pub enum SearchError {
    #[error(transparent)]
    StateFile(#[from] faracre_files::Error),
    #[error("no candidate within these ranges could be played; in the first, {0}")]
    NothingPlayable(SearchSpaceError),
}

pub struct GeneticSearch<'a> {
    pub arguments: &'a Arguments,
    pub base: &'a Rules,
    pub space: &'a SearchSpace,
    pub runner: &'a GameRunner<'a>,
}

impl GeneticSearch<'_> {
    /// Returns the finished state, with its finalists sorted best first.
    pub fn run(&self, file: &Path) -> Result<SearchState, SearchError> {
        let (search, games, progress) = (&self.arguments.search, self.arguments.games, self.runner.progress);
        let mut state = SearchState::load_or_new(file, self.result_affecting_options(), self.space)?;
        if !state.generations.is_empty() {
            self.report_progress(format!("going on after generation {}", state.generations.len()));
        }
        // The state is saved before any game is played, so that an unwritable folder is reported at once.
        state.save(file)?;
        let left = u64::from(search.generations).saturating_sub(state.generations.len() as u64);
        let finals = u64::from(search.finalists + 1).saturating_sub(state.finalists.len() as u64);
        progress.set_length(
            left * ranking::games_per_generation(search.population.into(), search.heat)
                + finals * u64::from(games),
        );

        for generation_number in state.generations.len() as u32..search.generations {
            let generation = self.breed_and_rank_generation(&state.generations)?;
            let best = format_thousandths(generation[0].smoothed_merit);
            state.generations.push(generation);
            state.save(file)?;
            self.report_progress(format!(
                "generation {} of {}: the best promises {best}",
                generation_number + 1,
                search.generations
            ));
        }
        let candidates = breeding::finalist_candidates(self.space, &state.generations);
        let finalists: Vec<_> = self.playable_candidates(&candidates).take(search.finalists.into()).collect();
        let count = finalists.len();
        for (genome, rules) in finalists.into_iter().skip(state.finalists.len()) {
            let measurement = self
                .runner
                .play_games_and_duels(&rules, self.first_seed_of_stage(search.generations), 0..games)
                .measurement;
            state.finalists.push(Finalist { genome, measurement });
            state.save(file)?;
            self.report_progress(format!(
                "finalist {} of {count}: merit {}",
                state.finalists.len(),
                format_thousandths(measurement.merit_score())
            ));
        }
        if state.start.is_none() {
            state.start = Some(
                self.runner
                    .play_games_and_duels(self.base, self.first_seed_of_stage(search.generations), 0..games)
                    .measurement,
            );
            state.save(file)?;
        }
        state.finalists.sort_by_key(|finalist| Reverse(finalist.measurement.merit_score()));
        Ok(state)
    }

    fn result_affecting_options(&self) -> BTreeMap<String, String> {
        let Arguments { seed, games, bots, search, .. } = self.arguments;
        let settings = [
            ("--rules", hash_hex(&self.base.to_toml())),
            ("--vary", self.space.genes.iter().map(|gene| format!("{gene} ")).collect()),
            ("--seed", seed.to_string()),
            ("--games", games.to_string()),
            ("--bot", bots.bot.to_string()),
            ("--stronger", bots.stronger.to_string()),
            ("--weaker", bots.weaker.to_string()),
            ("--generations", search.generations.to_string()),
            ("--population", search.population.to_string()),
            ("--heat", search.heat.to_string()),
            ("--finalists", search.finalists.to_string()),
        ];
        settings.map(|(option, value)| (option.into(), value)).into()
    }

    /// Each generation and the finals get seeds of their own, all far from those that a plain measurement uses.
    fn first_seed_of_stage(&self, stage: u32) -> u64 {
        1 << 62 | self.arguments.seed << 32 | u64::from(stage) << 24
    }

    fn breed_and_rank_generation(&self, earlier: &[Generation]) -> Result<Generation, SearchError> {
        let (search, generation_number) = (&self.arguments.search, earlier.len() as u32);
        let mut dice = Dice::keyed(&[self.arguments.seed, generation_number.into()]);
        let genomes = breeding::next_generation(self.space, earlier, search.population.into(), &mut dice);
        let candidates: Vec<_> = self.playable_candidates(&genomes).collect();
        if candidates.is_empty()
            && let Err(why) = self.space.rules_for_genome(&genomes[0])
        {
            return Err(SearchError::NothingPlayable(why));
        }
        Ok(ranking::rank_by_heats(
            self.runner,
            candidates,
            self.first_seed_of_stage(generation_number),
            search.heat,
        ))
    }

    fn playable_candidates(&self, genomes: &[Genome]) -> impl Iterator<Item = (Genome, Rules)> {
        genomes.iter().filter_map(|genome| Some((genome.clone(), self.space.rules_for_genome(genome).ok()?)))
    }

    fn report_progress(&self, news: String) {
        use std::io::Write;
        // Write errors are ignored, so that a closed pipe doesn't end the search.
        self.runner.progress.suspend(|| drop(writeln!(std::io::stderr(), "{news}")));
    }
}
