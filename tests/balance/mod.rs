//! Tests the measures of balance: fairness, win chances, the server's meter and the search.

mod chances;
mod fairness;
mod fairness_route;
mod measuring;
mod searching;

use std::fs;
use std::process::Command;

use faracre_bots::Bot;
use faracre_bots::odds::{FairnessMeter, WinTally};
use faracre_rules::{Rules, Setup};
use serde_json::Value;
use tempfile::TempDir;

use crate::programs::program;

/// A game with these rules takes a few milliseconds.
const SHORT_GAME_RULES_TOML: &str = "extends = \"quick\"\nrounds = 2\n";

fn short_game_rules(more: &str) -> Rules {
    Rules::from_toml(&format!("{SHORT_GAME_RULES_TOML}{more}")).unwrap()
}

fn run_meter_for_tally(rules: Rules, games: u32) -> WinTally {
    let mut meter = FairnessMeter::new(rules.clone(), &Setup::bots_for(&rules), Bot::Classic);
    while meter.tally().games < games {
        meter.advance();
    }
    meter.tally()
}

/// Makes a folder whose `rules.toml` holds [`SHORT_GAME_RULES_TOML`] followed by `more`.
fn temp_folder_with_rules(more: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("rules.toml"), format!("{SHORT_GAME_RULES_TOML}{more}")).unwrap();
    folder
}

/// Builds the command that runs `faracre-lab balance` on the folder's rules.
fn balance_command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = program("faracre-lab");
    command.current_dir(folder).args(["balance", "--rules", "rules.toml"]).args(arguments.split_whitespace());
    command
}

#[track_caller]
fn stdout_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn run_balance_for_json(folder: &TempDir, arguments: &str) -> Value {
    serde_json::from_str(&stdout_of(balance_command(folder, arguments).arg("--json"))).unwrap()
}

#[track_caller]
fn number_in_json(record: &Value, name: &str) -> f64 {
    record[name].as_f64().or(record[name]["value"].as_f64()).unwrap()
}
