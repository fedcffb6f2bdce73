//! Runs the release build of the lab.

use std::process::Command;

use crate::shell::{self, TaskResult, built_program_path};

pub fn lab_command(arguments: &str) -> Command {
    let mut lab = Command::new(built_program_path("release", "faracre-lab"));
    lab.current_dir(shell::checkout_root()).args(arguments.split(' '));
    lab
}

pub fn run_lab(arguments: &str) -> TaskResult {
    println!("\nfaracre-lab {arguments}");
    shell::run(&mut lab_command(arguments))
}
