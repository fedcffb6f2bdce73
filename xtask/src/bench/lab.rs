//! Runs the release build of the lab.

use std::process::Command;

use crate::shell::{self, Outcome, built};

pub fn lab_command(arguments: &str) -> Command {
    let mut lab = Command::new(built("release", "faracre-lab"));
    lab.current_dir(shell::root()).args(arguments.split(' '));
    lab
}

pub fn lab(arguments: &str) -> Outcome {
    println!("\nfaracre-lab {arguments}");
    shell::run(&mut lab_command(arguments))
}
