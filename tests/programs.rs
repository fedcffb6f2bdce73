//! Runs the built programs as a user would.

use std::process::{Command, Output};

/// One of the workspace's programs, which `cargo xtask test` builds beside this binary's folder.
pub fn program(name: &str) -> Command {
    let tests = std::env::current_exe().unwrap();
    let path = tests.ancestors().nth(2).unwrap().join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    assert!(path.is_file(), "{path:?} isn't built; run the tests with `cargo xtask test`");
    let mut command = Command::new(path);
    // No test may reach the public relays, which are the default.
    command.env("FARACRE_RELAY", "off").env_remove("FARACRE_PAGE");
    command
}

/// The single line of a run that failed cleanly.
#[track_caller]
pub fn refusal(output: Output) -> String {
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)), "{:?}: {said}", output.status);
    assert_eq!(said.lines().count(), 1, "{said}");
    assert!(output.stdout.is_empty());
    said
}
