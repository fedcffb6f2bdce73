//! The manual's figures.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::packages::Need;
use crate::release_without_window;
use crate::shell::{self, Outcome, built};
use crate::web::{self, Finish};

type Part = (&'static str, fn() -> Outcome);
const PARTS: [Part; 11] = [
    ("lab", games),
    ("bots", bots),
    ("planets", planets),
    ("balance", balance),
    ("sound", || example("measure", &[])),
    ("network", network),
    ("server", server),
    ("community", || example("crowd", &["100000"])),
    ("growth", growth),
    ("game", window),
    ("web", download),
];

/// No tuning used these.
const FRESH_SEEDS: &str = "--seed 1000000 --seating cycle";

pub fn run(only: Option<&str>) -> Outcome {
    let chosen: Vec<_> = PARTS.iter().filter(|(name, _)| only.is_none_or(|only| only == *name)).collect();
    if chosen.is_empty() {
        return Err(format!("the benchmarks are {}", PARTS.map(|(name, _)| name).join(", ")));
    }
    chosen.into_iter().try_for_each(|(_, part)| part())
}

fn games() -> Outcome {
    build_release()?;
    for level in ["beginner", "standard", "tournament"] {
        let printed =
            shell::output(&mut lab_command(&format!("sim --rules {level} --games 1000 --threads 1")))?;
        println!("{level}: {}", printed.lines().last().unwrap_or_default());
    }
    Ok(())
}

fn bots() -> Outcome {
    example("thinking", &[])?;
    let among_classics = ["expert", "gentle"].map(|bot| (bot, "classic"));
    let among_experts = ["cornerer", "monopolist", "bluffer"].map(|bot| (bot, "expert"));
    for level in ["standard", "tournament"] {
        for (bot, rival) in among_classics.into_iter().chain(among_experts) {
            lab(&format!("arena {FRESH_SEEDS} --rules {level} --bots {bot},{rival},{rival},{rival}"))?;
        }
    }
    lab(&format!("arena {FRESH_SEEDS} --rules tournament --bots expert"))
}

fn planets() -> Outcome {
    example("planets", &[])?;
    lab("planet --rules fair --seeds 500")?;
    lab("planet --rules fair --against tournament --seeds 2000")?;
    lab("arena --rules living --bots classic --seeds 2000")?;
    lab("arena --rules tournament --bots classic --seeds 2000")?;
    lab(&format!("arena {FRESH_SEEDS} --rules living --bots expert,optimist --seeds 2000"))
}

fn balance() -> Outcome {
    example("odds", &[])?;
    lab("balance --rules assets/rules/lopsided.toml --games 2000")?;
    lab("balance --rules heirs --games 2000")
}

fn network() -> Outcome {
    build_release()?;
    lab("soak --games 2000")?;
    lab("soak --games 100 --whole")?;
    crate::test::run(&["--", "lockstep::la", "lockstep::stragglers", "--nocapture"].map(String::from))
}

fn server() -> Outcome {
    ["--tables 250", "--tables 250 --ws", "--tables 250 --rival expert", "--tables 500"]
        .into_iter()
        .try_for_each(load)
}

/// Each at a usual size, then at ten times that.
fn growth() -> Outcome {
    ["12", "120"].into_iter().try_for_each(|rounds| example("rounds", &[rounds]))?;
    ["--tables 100 --rival classic", "--tables 1000 --rival classic"].into_iter().try_for_each(load)?;
    ["10000", "100000"].into_iter().try_for_each(|accounts| example("crowd", &[accounts]))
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

fn build_release() -> Outcome {
    shell::run(&mut release_without_window())
}

fn example(name: &str, arguments: &[&str]) -> Outcome {
    shell::run(release_without_window().args(["--bins", "--example", name]))?;
    shell::run(Command::new(built("release", &format!("examples/{name}"))).args(arguments))
}

fn lab_command(arguments: &str) -> Command {
    let mut lab = Command::new(built("release", "faracre-lab"));
    lab.current_dir(shell::root()).args(arguments.split(' '));
    lab
}

fn lab(arguments: &str) -> Outcome {
    println!("\nfaracre-lab {arguments}");
    shell::run(&mut lab_command(arguments))
}

/// A server of its own on loopback, filled with tables.
fn load(options: &str) -> Outcome {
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
        Some(url) => lab(&format!("load {url} {options}")),
        None => Err("the server didn't start".into()),
    };
    if let Some(seconds) = processor_seconds(server.id()) {
        println!("the server's processor time, filling included: {seconds:.1} s");
    }
    drop(server.kill().and_then(|()| server.wait()));
    drop(std::fs::remove_dir_all(&data));
    outcome
}

/// Linux counts it in hundredths: the program's own, then the kernel's on its behalf.
fn processor_seconds(process: u32) -> Option<f64> {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    stat.split(' ').skip(13).take(2).map(|count| Some(count.parse::<f64>().ok()? / 100.0)).sum()
}
