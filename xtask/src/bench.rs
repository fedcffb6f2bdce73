//! The figures in `docs/performance.md`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::packages::Need;
use crate::shell::{self, Outcome, built, cargo};
use crate::web::{self, Finish};

type Part = (&'static str, fn() -> Outcome);
const PARTS: [Part; 5] =
    [("lab", games), ("server", load), ("community", crowd), ("game", window), ("web", download)];

pub fn run(only: Option<&str>) -> Outcome {
    if only.is_some_and(|only| PARTS.iter().all(|(name, _)| *name != only)) {
        return Err("the benchmarks are lab, server, community, game and web".into());
    }
    PARTS
        .into_iter()
        .filter(|(name, _)| only.is_none_or(|only| only == *name))
        .try_for_each(|(_, part)| part())
}

fn build_release() -> Outcome {
    let packages = ["--package", "faracre-lab", "--package", "faracre-server"];
    shell::run(cargo("build").args(["--release", "--bins", "--example", "crowd"]).args(packages))
}

fn crowd() -> Outcome {
    build_release()?;
    shell::run(&mut Command::new(built("release", "examples/crowd")))
}

fn games() -> Outcome {
    build_release()?;
    for level in ["beginner", "standard", "tournament"] {
        let printed =
            shell::output(lab().args(["sim", "--rules", level, "--games", "1000", "--threads", "1"]))?;
        println!("{level}: {}", printed.lines().last().unwrap_or_default());
    }
    Ok(())
}

/// In the build that `cargo xtask play` runs.
fn window() -> Outcome {
    crate::build(Need::Play)?;
    shell::run(Command::new(built("debug", "faracre")).args(["workshop", "bench"]))
}

fn download() -> Outcome {
    crate::build(Need::Play)?;
    shell::run(web::node(&web::build(Finish::Small)?)?.arg("tests/bench.js"))
}

fn lab() -> Command {
    Command::new(built("release", "faracre-lab"))
}

/// A server of its own on loopback, filled with tables.
fn load() -> Outcome {
    build_release()?;
    let data = built("release", "bench-tables");
    drop(std::fs::remove_dir_all(&data));
    let mut server = Command::new(built("release", "faracre-server"));
    server
        .args(["--listen", "127.0.0.1:0", "--data"])
        .arg(&data)
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = server.spawn().map_err(|cause| format!("can't run the server: {cause}"))?;
    let greeting = server.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
    let outcome = match greeting.as_deref().and_then(|line| line.split(' ').next_back()) {
        Some(url) => shell::run(lab().args(["load", url, "--tables", "250", "--seconds", "60"])),
        None => Err("the server didn't start".into()),
    };
    drop(server.kill().and_then(|()| server.wait()));
    drop(std::fs::remove_dir_all(&data));
    outcome
}
