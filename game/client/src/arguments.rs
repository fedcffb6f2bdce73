//! The command line.

use std::error::Error;

use clap::{Parser, Subcommand};
use faracre_bots::Bot;
use faracre_rules::Species;

use crate::table::{Plan, Table};

/// Far Acre: claim land, work it with robot mules, trade in live auctions
#[derive(Parser)]
#[command(name = "faracre", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Skip the title screen and start a game against three bots
    Play {
        /// A preset (beginner, standard, tournament, quick) or a rule file
        #[arg(long, default_value = "standard", value_name = "NAME|FILE")]
        rules: String,
        /// The same seed gives the same planet and luck [default: a secret one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// The three rivals, or one name for all of them
        #[arg(long, default_value = "classic", value_delimiter = ',', value_name = "A,B,C")]
        bots: Vec<Bot>,
        /// Let a bot play your seat too
        #[arg(long)]
        autoplay: bool,
        /// The clock's speed: 0.5 is half as fast, 10 ten times
        #[arg(long, default_value_t = 1.0, value_name = "K", value_parser = speed)]
        speed: f64,
    },
}

fn speed(text: &str) -> Result<f64, String> {
    let speed = text.parse().ok().filter(|speed| (0.01..=1000.0).contains(speed));
    speed.ok_or_else(|| "it must be a number from 0.01 to 1000".into())
}

impl Arguments {
    /// The game to open with, if the title screen is skipped.
    pub fn table(self) -> Result<Option<Table>, Box<dyn Error + Send + Sync>> {
        let Some(Command::Play { rules, seed, bots, autoplay, speed }) = self.command else {
            return Ok(None);
        };
        let bots = match bots[..] {
            [bot] => [bot; 3],
            [a, b, c] => [a, b, c],
            _ => return Err(format!("--bots takes one name or three, not {}", bots.len()).into()),
        };
        let plan =
            Plan { seed, bots, autoplay, speed, ..Plan::new(faracre_files::rules(&rules)?, Species::Tinker) };
        Ok(Some(Table::new(plan)))
    }
}
