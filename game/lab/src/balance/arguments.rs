//! Declares the options of `faracre-lab balance`.

use std::path::PathBuf;

use super::bots::BalanceBot;
use super::space::RuleKeyRange;
use crate::threads::ThreadsOption;

#[derive(clap::Args)]
pub struct Arguments {
    /// A preset or a rule file
    #[arg(long, default_value = "standard", value_name = "NAME|FILE")]
    pub rules: String,
    /// Game k uses this seed plus k. In a search, it decides every random choice
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub seed: u64,
    /// Games among equal bots, to measure fairness; a quarter as many between strong and weak bots measure skill
    #[arg(long, default_value_t = 1600, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    #[command(flatten)]
    pub bots: BotOptions,
    #[command(flatten)]
    pub threads: ThreadsOption,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub search: SearchOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Search")]
pub struct SearchOptions {
    /// Search over a number: KEY=LOW..HIGH[/STEP]. KEY.2 is one element of a list, and KEY.each every element separately
    #[arg(long, value_name = "FIELD")]
    pub vary: Vec<RuleKeyRange>,
    /// The folder for the rule files, the chart and the state, from which a stopped search resumes
    #[arg(long, requires = "vary", default_value = "balance", value_name = "DIR")]
    pub out: PathBuf,
    #[arg(long, requires = "vary", default_value_t = 10, value_name = "G", value_parser = clap::value_parser!(u32).range(1..=200))]
    pub generations: u32,
    /// Candidates in a generation
    #[arg(long, requires = "vary", default_value_t = 16, value_name = "P", value_parser = clap::value_parser!(u16).range(4..=256))]
    pub population: u16,
    /// Games that every candidate plays; the best quarter play four times as many
    #[arg(long, requires = "vary", default_value_t = 32, value_name = "K", value_parser = clap::value_parser!(u32).range(8..=10_000))]
    pub heat: u32,
    /// Candidates that play --games on fresh seeds at the end
    #[arg(long, requires = "vary", default_value_t = 3, value_name = "F", value_parser = clap::value_parser!(u16).range(1..=16))]
    pub finalists: u16,
}

#[derive(clap::Args)]
pub struct BotOptions {
    /// The bot in every seat, for fairness
    #[arg(long, default_value = "classic", value_name = "NAME")]
    pub bot: BalanceBot,
    /// The bot that should win the duels
    #[arg(long, default_value = "classic", value_name = "NAME")]
    pub stronger: BalanceBot,
    /// The bot that should lose them
    #[arg(long, default_value = "careless", value_name = "NAME")]
    pub weaker: BalanceBot,
}
