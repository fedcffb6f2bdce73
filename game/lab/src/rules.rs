//! Runs `faracre-lab rules`, which prints a rule set.

use faracre_files::command_line::ProgramResult;
use faracre_rules::{Difference, Differences};

use crate::output::print_line;

#[derive(clap::Args)]
pub struct Arguments {
    /// A preset (such as standard, tournament, fair or living) or a rule file
    #[arg(default_value = "standard", value_name = "NAME|FILE")]
    rules: String,
    /// Print only how it differs from the nearest preset
    #[arg(long)]
    differences: bool,
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let rules = faracre_files::load_rules(&arguments.rules)?;
    faracre_bots::Bot::mission_rivals(&rules)?;
    let text = if arguments.differences {
        describe_differences(&rules.differences())
    } else {
        rules.to_commented_toml()
    };
    print_line(text.trim_end())?;
    Ok(())
}

fn describe_differences(differences: &Differences) -> String {
    let line = |Difference { key, preset, value }: &Difference| format!("  {key}: {value}, not {preset}\n");
    match &differences.changes[..] {
        [] => format!("{}, unchanged", differences.preset),
        changes => {
            format!("{}, but with\n{}", differences.preset, changes.iter().map(line).collect::<String>())
        }
    }
}
