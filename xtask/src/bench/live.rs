//! Benchmarks of real programs on the real clock, each with a server of its own on loopback.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::lab::lab_command;
use super::running::Running;
use crate::shell::{self, Outcome, built, is_installed};

#[derive(Clone, Copy)]
pub enum Cores {
    /// The server on one and its guests on another, where there is `taskset`.
    OneEach,
    /// A load stands for other machines, so it takes only the time that the server leaves, where there is `chrt`.
    Shared,
}

impl Cores {
    /// What the server and the load are started with.
    fn wrappers(self) -> [&'static [&'static str]; 2] {
        match self {
            Self::OneEach => [&["taskset", "--cpu-list", "0"], &["taskset", "--cpu-list", "1"]],
            Self::Shared => [&[], &["chrt", "--idle", "0"]],
        }
    }
}

/// A thousand guests need more open files than most shells allow.
fn crowded(program: &str, wrapper: &[&str]) -> Command {
    if !cfg!(unix) {
        return Command::new(built("release", program));
    }
    let mut command = Command::new("sh");
    command.args(["-c", r#"ulimit -n 8192; exec "$@""#, "sh"]);
    if wrapper.first().is_some_and(|tool| is_installed(tool)) {
        command.args(wrapper);
    }
    command.arg(built("release", program));
    command
}

fn scratch() -> PathBuf {
    built("release", "bench-data")
}

struct Server {
    program: Running,
    url: String,
}

impl Server {
    fn fresh(cores: Cores) -> Outcome<Self> {
        drop(fs::remove_dir_all(scratch()));
        let program = Self::launch(cores)?;
        Ok(Self { url: program.says("Listening on ")?, program })
    }

    fn launch(cores: Cores) -> Outcome<Running> {
        let mut server = crowded("faracre-server", cores.wrappers()[0]);
        Running::start(server.args(["--listen", "127.0.0.1:0", "--data"]).arg(scratch()))
    }

    /// The number or the list of numbers under a key of `/status`, added up.
    fn status(&self, key: &str) -> Outcome<i64> {
        let mut answer = String::new();
        let ask = |mut line: TcpStream| {
            line.write_all(b"GET /status HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
            line.read_to_string(&mut answer)
        };
        TcpStream::connect(self.url.trim_start_matches("http://"))
            .and_then(ask)
            .map_err(|cause| format!("the server gave no status: {cause}"))?;
        let (_, rest) =
            answer.split_once(&format!("\"{key}\":")).ok_or(format!("the status has no {key}"))?;
        let value = rest.split(['"', '}']).next().unwrap_or_default();
        Ok(value.split(['[', ',', ']']).filter_map(|number| number.parse::<i64>().ok()).sum())
    }

    /// Gives the link and the guests of a table that is under way.
    fn table(&self, transports: &[&str]) -> Outcome<(String, Vec<Running>)> {
        let open = format!("open {} --rules tournament --people {}", self.url, transports.len());
        let link = shell::output(&mut lab_command(&open))?.trim().to_owned();
        let guests = transports.iter().enumerate().map(|(number, transport)| guest(&link, number, transport));
        let guests = guests.collect::<Outcome<Vec<_>>>()?;
        guests.iter().try_for_each(|guest| guest.says("playing seat").map(drop))?;
        Ok((link, guests))
    }
}

fn guest(link: &str, number: usize, transport: &str) -> Outcome<Running> {
    let mut join = lab_command(&format!("join {link} --transport {transport} --token-file"));
    Running::start(join.arg(scratch().join(format!("token-{number}"))))
}

pub fn load(options: &str, cores: Cores) -> Outcome {
    println!("\nfaracre-lab load {options}");
    let server = Server::fresh(cores)?;
    let mut load = crowded("faracre-lab", cores.wrappers()[1]);
    load.args(["load", &server.url]).args(options.split(' '));
    let load = std::thread::spawn(move || shell::run(&mut load));
    let mut playing = 0;
    while !load.is_finished() {
        sleep(Duration::from_secs(5));
        let before = std::mem::replace(&mut playing, server.status("playing")?);
        if playing > 0 && playing == before {
            println!(
                "the server takes {} of a core",
                server.program.share_of_a_core(Duration::from_secs(30))
            );
            break;
        }
    }
    load.join().map_err(|_| "the load couldn't be run")?
}

pub fn recovery() -> Outcome {
    rejoining().and_then(|()| ticks_lost()).and_then(|()| frozen_guests())
}

fn rejoining() -> Outcome {
    let server = Server::fresh(Cores::Shared)?;
    let ((link, mut guests), mut slowest) = (server.table(&["udp"; 2])?, Duration::ZERO);
    for _ in 0..10 {
        guests.pop();
        sleep(Duration::from_secs(1));
        let (began, again) = (Instant::now(), guest(&link, 1, "udp")?);
        again.says("playing seat")?;
        slowest = slowest.max(began.elapsed());
        guests.push(again);
    }
    println!("a killed guest plays again within {slowest:.0?}");
    Ok(())
}

fn ticks_lost() -> Outcome {
    let mut most = 0;
    // Each kill falls at another point between two writes of the journal.
    for wait in (0..8).map(|nth| Duration::from_millis(3000 + 430 * nth)) {
        let server = Server::fresh(Cores::Shared)?;
        let _table = server.table(&["udp"; 4])?;
        sleep(wait);
        let sealed = server.status("lateness")?;
        drop(server);
        let resumed = Server::launch(Cores::Shared)?.says("resumed at tick ")?;
        most = most.max(sealed - resumed.parse::<i64>().map_err(|_| format!("{resumed:?} is no tick"))?);
    }
    println!("a killed server loses at most {most} ticks");
    Ok(())
}

fn frozen_guests() -> Outcome {
    let server = Server::fresh(Cores::Shared)?;
    let (_, guests) = server.table(&["udp", "ws", "udp"])?;
    for frozen in &guests[..2] {
        shell::run(Command::new("sh").args(["-c", &format!("kill -STOP {}", frozen.id())]))?;
    }
    let mut memory = server.status("memory")?;
    for minutes in [1, 5] {
        sleep(Duration::from_secs(60 * minutes));
        let before = std::mem::replace(&mut memory, server.status("memory")?);
        println!("with two guests frozen, {minutes} more minutes add {} kB to the server", memory - before);
    }
    Ok(())
}

/// Opens the window, which must be left alone.
pub fn title_at_rest() -> Outcome {
    let game = Running::start(Command::new(built("debug", "faracre")).env("FARACRE_DATA", scratch()))?;
    sleep(Duration::from_secs(30));
    println!("the title screen at rest takes {} of a core", game.share_of_a_core(Duration::from_secs(20)));
    Ok(())
}
