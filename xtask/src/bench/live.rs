//! Benchmarks the real programs in real time. Each benchmark starts its own server on loopback.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::lab::lab_command;
use super::process::ChildProcess;
use crate::shell::{self, TaskResult, built_program_path, is_installed, release_dir};

#[derive(Clone, Copy)]
pub enum CoreSharing {
    /// The server is pinned to one core and its guests to another, if `taskset` is installed.
    OneEach,
    /// The guests get only the processor time that the server leaves, if `chrt` is installed. They stand in for
    /// other machines, so they mustn't slow the server.
    Shared,
}

impl CoreSharing {
    /// Returns the command prefixes for the server and for the load generator, in that order.
    fn command_prefixes(self) -> [&'static [&'static str]; 2] {
        match self {
            Self::OneEach => [&["taskset", "--cpu-list", "0"], &["taskset", "--cpu-list", "1"]],
            Self::Shared => [&[], &["chrt", "--idle", "0"]],
        }
    }
}

/// Raises the limit on open files, because a thousand guests need more than most shells allow.
fn command_with_more_open_files(program: PathBuf, wrapper: &[&str]) -> Command {
    if !cfg!(unix) {
        return Command::new(program);
    }
    let mut command = Command::new("sh");
    command.args(["-c", r#"ulimit -n 8192; exec "$@""#, "sh"]);
    if wrapper.first().is_some_and(|tool| is_installed(tool)) {
        command.args(wrapper);
    }
    command.arg(program);
    command
}

fn server_data_dir() -> PathBuf {
    built_program_path("release", "bench-data")
}

struct BenchServer {
    program: ChildProcess,
    url: String,
}

impl BenchServer {
    fn start_empty(programs: &Path, cores: CoreSharing) -> TaskResult<Self> {
        drop(fs::remove_dir_all(server_data_dir()));
        let program = Self::spawn_process(programs, cores)?;
        Ok(Self { url: program.wait_for_output("Listening on ")?, program })
    }

    fn spawn_process(programs: &Path, cores: CoreSharing) -> TaskResult<ChildProcess> {
        let mut server =
            command_with_more_open_files(programs.join("faracre-server"), cores.command_prefixes()[0]);
        ChildProcess::start(server.args(["--listen", "127.0.0.1:0", "--data"]).arg(server_data_dir()))
    }

    /// Returns the number under a key of `/status`, or the sum if the key holds a list.
    fn read_status_number(&self, key: &str) -> TaskResult<i64> {
        let mut answer = String::new();
        let ask = |mut stream: TcpStream| {
            stream.write_all(b"GET /status HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
            stream.read_to_string(&mut answer)
        };
        TcpStream::connect(self.url.trim_start_matches("http://"))
            .and_then(ask)
            .map_err(|cause| format!("the server gave no status: {cause}"))?;
        let (_, rest) =
            answer.split_once(&format!("\"{key}\":")).ok_or(format!("the status has no {key}"))?;
        let value = rest.split(['"', '}']).next().unwrap_or_default();
        Ok(value.split(['[', ',', ']']).filter_map(|number| number.parse::<i64>().ok()).sum())
    }

    /// Starts a game with one guest for each transport, and returns its link and the guests.
    fn start_table(&self, transports: &[&str]) -> TaskResult<(String, Vec<ChildProcess>)> {
        let open = format!("open {} --rules tournament --people {}", self.url, transports.len());
        let link = shell::capture_stdout(&mut lab_command(&open))?.trim().to_owned();
        let guests =
            transports.iter().enumerate().map(|(number, transport)| start_guest(&link, number, transport));
        let guests = guests.collect::<TaskResult<Vec<_>>>()?;
        guests.iter().try_for_each(|guest| guest.wait_for_output("playing seat").map(drop))?;
        Ok((link, guests))
    }
}

fn start_guest(link: &str, number: usize, transport: &str) -> TaskResult<ChildProcess> {
    let mut join = lab_command(&format!("join {link} --transport {transport} --token-file"));
    ChildProcess::start(join.arg(server_data_dir().join(format!("token-{number}"))))
}

/// Runs the server and the load generator that are in `programs`, and returns the share of a core that the server took.
pub fn measure_server_load(programs: &Path, options: &str, cores: CoreSharing) -> TaskResult<f64> {
    println!("\nfaracre-lab load {options}");
    let server = BenchServer::start_empty(programs, cores)?;
    let mut load = command_with_more_open_files(programs.join("faracre-lab"), cores.command_prefixes()[1]);
    load.args(["load", &server.url]).args(options.split(' '));
    let load = std::thread::spawn(move || shell::run(&mut load));
    let (mut playing, mut share) = (0, None);
    while !load.is_finished() && share.is_none() {
        sleep(Duration::from_secs(5));
        let before = std::mem::replace(&mut playing, server.read_status_number("playing")?);
        if playing > 0 && playing == before {
            share = server.program.cpu_share_over(Duration::from_secs(45));
        }
    }
    load.join().map_err(|_| "the load couldn't be run")??;
    let share = share.ok_or("the server's processor time couldn't be read")?;
    println!("the server takes {:.0}% of a core", 100.0 * share);
    Ok(share)
}

pub fn measure_recovery() -> TaskResult {
    measure_rejoin_time()
        .and_then(|()| measure_ticks_lost())
        .and_then(|()| measure_memory_with_frozen_guests())
}

fn measure_rejoin_time() -> TaskResult {
    let server = BenchServer::start_empty(&release_dir(), CoreSharing::Shared)?;
    let ((link, mut guests), mut slowest) = (server.start_table(&["udp"; 2])?, Duration::ZERO);
    for _ in 0..10 {
        guests.pop();
        sleep(Duration::from_secs(1));
        let (began, again) = (Instant::now(), start_guest(&link, 1, "udp")?);
        again.wait_for_output("playing seat")?;
        slowest = slowest.max(began.elapsed());
        guests.push(again);
    }
    println!("a killed guest plays again within {slowest:.0?}");
    Ok(())
}

fn measure_ticks_lost() -> TaskResult {
    let mut most = 0;
    // Each kill happens at a different point between two writes of the journal.
    for wait in (0..8).map(|nth| Duration::from_millis(3000 + 430 * nth)) {
        let server = BenchServer::start_empty(&release_dir(), CoreSharing::Shared)?;
        let _table = server.start_table(&["udp"; 4])?;
        sleep(wait);
        let committed = server.read_status_number("lateness")?;
        drop(server);
        let resumed = BenchServer::spawn_process(&release_dir(), CoreSharing::Shared)?
            .wait_for_output("resumed at tick ")?;
        most = most.max(committed - resumed.parse::<i64>().map_err(|_| format!("{resumed:?} is no tick"))?);
    }
    println!("a killed server loses at most {most} ticks");
    Ok(())
}

fn measure_memory_with_frozen_guests() -> TaskResult {
    let server = BenchServer::start_empty(&release_dir(), CoreSharing::Shared)?;
    let (_, guests) = server.start_table(&["udp", "ws", "udp"])?;
    for frozen in &guests[..2] {
        shell::run(Command::new("sh").args(["-c", &format!("kill -STOP {}", frozen.id())]))?;
    }
    let mut memory = server.read_status_number("memory")?;
    for minutes in [1, 5] {
        sleep(Duration::from_secs(60 * minutes));
        let before = std::mem::replace(&mut memory, server.read_status_number("memory")?);
        println!("with two guests frozen, {minutes} more minutes add {} kB to the server", memory - before);
    }
    Ok(())
}

/// Measures the processor use of the idle title screen. Nobody may touch the window meanwhile.
pub fn measure_idle_title() -> TaskResult {
    let game = ChildProcess::start(
        Command::new(built_program_path("debug", "faracre")).env("FARACRE_DATA", server_data_dir()),
    )?;
    sleep(Duration::from_secs(30));
    let share =
        game.cpu_share_over(Duration::from_secs(20)).ok_or("the game's processor time couldn't be read")?;
    println!("the title screen at rest takes {:.0}% of a core", 100.0 * share);
    Ok(())
}
