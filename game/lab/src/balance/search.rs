//! The genetic search: generations, then finals on fresh seeds. Each stage follows from the state alone, so a
//! search that was stopped ends as an unbroken one would.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};

use faracre_rules::{Dice, Rules};

use super::field::{Field, Genome, Space};
use super::state::{Finalist, Generation, State, digest};
use super::summary::decimal;
use super::trial::Bench;
use super::{Arguments, breeding, race};

pub type Failure = Box<dyn Error + Send + Sync>;

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct Plan {
    /// Search over a number: KEY=LOW..HIGH[/STEP]. KEY.2 is one place of a list, and KEY.each every place apart
    #[arg(long, value_name = "FIELD")]
    pub vary: Vec<Field>,
    /// The folder for the rule files, the chart and the state, from which a stopped search goes on
    #[arg(long, requires = "vary", default_value = "balance", value_name = "DIR")]
    pub out: PathBuf,
    #[arg(long, requires = "vary", default_value_t = 10, value_name = "G", value_parser = clap::value_parser!(u32).range(1..=200))]
    generations: u32,
    /// Candidates in a generation
    #[arg(long, requires = "vary", default_value_t = 16, value_name = "P", value_parser = clap::value_parser!(u16).range(4..=256))]
    population: u16,
    /// Games that every candidate plays; the best quarter play four times as many
    #[arg(long, requires = "vary", default_value_t = 32, value_name = "K", value_parser = clap::value_parser!(u32).range(8..=10_000))]
    heat: u32,
    /// Candidates that play --games on fresh seeds at the end
    #[arg(long, requires = "vary", default_value_t = 3, value_name = "F", value_parser = clap::value_parser!(u16).range(1..=16))]
    finalists: u16,
}

pub struct Search<'a> {
    pub arguments: &'a Arguments,
    pub base: &'a Rules,
    pub space: &'a Space,
    pub bench: &'a Bench<'a>,
}

impl Search<'_> {
    /// The finalists come back best first.
    pub fn run(&self, file: &Path) -> Result<State, Failure> {
        let (plan, games, progress) = (&self.arguments.plan, self.arguments.games, self.bench.progress);
        let mut state = State::open(file, self.settings(), |genome| self.space.holds(genome))?;
        if !state.generations.is_empty() {
            self.tell(format!("going on after generation {}", state.generations.len()));
        }
        // Before any game, so that a folder that can't be written costs nothing.
        state.save(file)?;
        let left = u64::from(plan.generations).saturating_sub(state.generations.len() as u64);
        let finals = u64::from(plan.finalists + 1).saturating_sub(state.finalists.len() as u64);
        progress
            .set_length(left * race::games(plan.population.into(), plan.heat) + finals * u64::from(games));

        for age in state.generations.len() as u32..plan.generations {
            let generation = self.generation(&state.generations)?;
            let best = decimal(generation[0].promise);
            state.generations.push(generation);
            state.save(file)?;
            self.tell(format!("generation {} of {}: the best promises {best}", age + 1, plan.generations));
        }
        let hopefuls = breeding::finalists(self.space, &state.generations);
        let finalists: Vec<_> = self.playable(&hopefuls).take(plan.finalists.into()).collect();
        let count = finalists.len();
        for (genome, rules) in finalists.into_iter().skip(state.finalists.len()) {
            let record = self.bench.play(&rules, self.first_seed(plan.generations), 0..games).record;
            state.finalists.push(Finalist { genome, record });
            state.save(file)?;
            self.tell(format!(
                "finalist {} of {count}: merit {}",
                state.finalists.len(),
                decimal(record.merit())
            ));
        }
        if state.start.is_none() {
            state.start =
                Some(self.bench.play(self.base, self.first_seed(plan.generations), 0..games).record);
            state.save(file)?;
        }
        state.finalists.sort_by_key(|finalist| Reverse(finalist.record.merit()));
        Ok(state)
    }

    fn settings(&self) -> BTreeMap<String, String> {
        let Arguments { seed, games, players, plan, .. } = self.arguments;
        let settings = [
            ("--rules", digest(&self.base.to_toml())),
            ("--vary", self.space.genes.iter().map(|gene| format!("{gene} ")).collect()),
            ("--seed", seed.to_string()),
            ("--games", games.to_string()),
            ("--bot", players.bot.to_string()),
            ("--stronger", players.stronger.to_string()),
            ("--weaker", players.weaker.to_string()),
            ("--generations", plan.generations.to_string()),
            ("--population", plan.population.to_string()),
            ("--heat", plan.heat.to_string()),
            ("--finalists", plan.finalists.to_string()),
        ];
        settings.map(|(option, value)| (option.into(), value)).into()
    }

    /// Each generation has seeds of its own, as have the finals, all far from those that a measurement starts on.
    fn first_seed(&self, stage: u32) -> u64 {
        1 << 62 | self.arguments.seed << 32 | u64::from(stage) << 24
    }

    fn generation(&self, earlier: &[Generation]) -> Result<Generation, String> {
        let (plan, age) = (&self.arguments.plan, earlier.len() as u32);
        let mut dice = Dice::keyed(&[self.arguments.seed, age.into()]);
        let genomes = breeding::next(self.space, earlier, plan.population.into(), &mut dice);
        let entrants: Vec<_> = self.playable(&genomes).collect();
        if entrants.is_empty() {
            let why = self.space.rules(&genomes[0]).err().unwrap_or_default();
            return Err(format!("no candidate within these ranges could be played; in the first, {why}"));
        }
        Ok(race::run(self.bench, entrants, self.first_seed(age), plan.heat))
    }

    fn playable(&self, genomes: &[Genome]) -> impl Iterator<Item = (Genome, Rules)> {
        genomes.iter().filter_map(|genome| Some((genome.clone(), self.space.rules(genome).ok()?)))
    }

    fn tell(&self, news: String) {
        use std::io::Write;
        // A closed pipe is no reason to lose the search.
        self.bench.progress.suspend(|| drop(writeln!(std::io::stderr(), "{news}")));
    }
}
