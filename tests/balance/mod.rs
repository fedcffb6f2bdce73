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
const SHORT_RULES: &str = "extends = \"quick\"\nrounds = 2\n";

fn short_rules(more: &str) -> Rules {
    Rules::from_toml(&format!("{SHORT_RULES}{more}")).unwrap()
}

fn meter_tally(rules: Rules, games: u32) -> WinTally {
    let mut meter = FairnessMeter::new(rules.clone(), &Setup::bots_for(&rules), Bot::Classic);
    while meter.tally().games < games {
        meter.advance();
    }
    meter.tally()
}

/// Makes a folder whose `rules.toml` holds [`SHORT_RULES`] followed by `more`.
fn rules_folder(more: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("rules.toml"), format!("{SHORT_RULES}{more}")).unwrap();
    folder
}

/// Builds the command that runs `faracre-lab balance` on the folder's rules.
fn balance(folder: &TempDir, arguments: &str) -> Command {
    let mut command = program("faracre-lab");
    command.current_dir(folder).args(["balance", "--rules", "rules.toml"]).args(arguments.split_whitespace());
    command
}

#[track_caller]
fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn json(folder: &TempDir, arguments: &str) -> Value {
    serde_json::from_str(&printed(balance(folder, arguments).arg("--json"))).unwrap()
}

#[track_caller]
fn figure(record: &Value, name: &str) -> f64 {
    record[name].as_f64().or(record[name]["value"].as_f64()).unwrap()
}
