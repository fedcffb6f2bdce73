//! Tests `faracre-server` and the lab's guests as real processes on loopback.

mod browsers;
mod closing;
mod community;
mod friends;
mod http;
#[cfg(target_os = "linux")]
mod https;
mod playing;
#[cfg(target_os = "linux")]
mod proxy;
mod refusing;
mod stalls;
mod starting;

use std::fs;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use faracre_record::GameFile;
use faracre_rules::Ticks;
use faracre_transport::Link;
use serde_json::Value;
use tempfile::TempDir;

use crate::programs::program;

/// Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(120);
const GAME_SPEED_ARGUMENT: &str = "20";

fn poll_until_some<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    loop {
        let seen = look();
        if seen.is_some() || began.elapsed() > TIMEOUT {
            return seen;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// A running program whose output goes to files. Dropping this kills it.
pub struct Process {
    child: Child,
    folder: TempDir,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let folder = TempDir::new().unwrap();
        let file = |name| fs::File::create(folder.path().join(name)).unwrap();
        let child = command.stdin(Stdio::null()).stdout(file("out")).stderr(file("err")).spawn().unwrap();
        Self { child, folder }
    }

    pub fn stdout_text(&self) -> String {
        fs::read_to_string(self.folder.path().join("out")).unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("err")).unwrap()
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits for a whole line of standard error that holds the words, and returns what follows them.
    #[track_caller]
    pub fn wait_for_log(&mut self, words: &str) -> String {
        let rest = poll_until_some(|| {
            let (has_ended, log) = (self.has_ended(), self.log());
            let rest = log.split_once(words).and_then(|(_, rest)| rest.split_once('\n'));
            (rest.is_some() || has_ended).then(|| rest.map(|(rest, _)| rest.to_owned()))
        });
        let Some(rest) = rest.flatten() else { panic!("it never said {words:?}: {}", self.log()) };
        rest
    }

    /// Waits for the program to succeed, and returns what it printed.
    #[track_caller]
    pub fn expect_success(&mut self) -> String {
        let status = poll_until_some(|| self.child.try_wait().unwrap());
        assert!(status.is_some_and(|status| status.success()), "{status:?}: {}", self.log());
        self.stdout_text()
    }

    /// Waits for the program to fail with one line that holds the words.
    #[track_caller]
    pub fn expect_failure(&mut self, words: &str) {
        let (status, said) = (poll_until_some(|| self.child.try_wait().unwrap()), self.log());
        assert!(matches!(status.and_then(|status| status.code()), Some(1 | 2)), "{status:?}: {said}");
        assert!(said.lines().count() == 1 && said.contains(words), "{said}");
        assert_eq!(self.stdout_text(), "");
    }

    /// Sends SIGTERM, and returns whether the program then exited with success.
    #[cfg(unix)]
    pub fn terminate(&mut self) -> bool {
        Process::start(Command::new("sh").args(["-c", "kill \"$0\"", &self.child.id().to_string()]))
            .expect_success();
        poll_until_some(|| self.child.try_wait().unwrap()).expect("it never stopped").success()
    }

    /// Sends SIGKILL, so that the program can tidy nothing.
    pub fn kill(&mut self) {
        drop(self.child.kill());
        drop(self.child.wait());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// A `faracre-server` with a port and a data folder of its own.
pub struct ServerProcess {
    pub process: Process,
    pub address: SocketAddr,
    pub folder: TempDir,
}

impl ServerProcess {
    pub fn start() -> Self {
        Self::start_in(TempDir::new().unwrap())
    }

    /// The folder is also the server's current directory, so it finds a `web/dist` there. It may hold a `config.toml`.
    pub fn start_in(folder: TempDir) -> Self {
        fs::write(folder.path().join("short.toml"), "extends = \"quick\"\nrounds = 1\n").unwrap();
        let (process, address) = Self::start_listening_on("127.0.0.1:0", &folder).unwrap();
        Self { process, address, folder }
    }

    /// If the server doesn't start, the error holds its log.
    fn start_listening_on(address: &str, folder: &TempDir) -> Result<(Process, SocketAddr), String> {
        let arguments = ["--listen", address, "--max-speed", GAME_SPEED_ARGUMENT, "--data"];
        let mut command = program("faracre-server");
        command.args(arguments).arg(folder.path()).current_dir(folder).env_remove("FARACRE_WEB");
        if folder.path().join("config.toml").exists() {
            command.args(["--config", "config.toml"]);
        }
        Self::launch_and_read_address(&mut command)
    }

    fn launch_and_read_address(command: &mut Command) -> Result<(Process, SocketAddr), String> {
        let mut process = Process::start(command);
        poll_until_some(|| (process.has_ended() || process.stdout_text().ends_with('\n')).then_some(()));
        let printed = process.stdout_text();
        let address = printed.trim().strip_prefix("Listening on http://").ok_or_else(|| process.log())?;
        Ok((process, address.parse().unwrap()))
    }

    /// Kills the server if it is running, and starts it again on the same port and folder.
    pub fn restart(&mut self) {
        self.process.kill();
        // Another test's connection may have been given the port for a moment.
        let started =
            poll_until_some(|| match Self::start_listening_on(&self.address.to_string(), &self.folder) {
                Err(log) if log.contains("can't listen") => None,
                started => Some(started),
            });
        self.process = started.expect("the port never came free").unwrap().0;
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Returns the `faracre-lab open` command for a fast game of one round at this URL.
    pub fn open_table_command(&self, url: &str, people: usize) -> Command {
        let mut command = lab_command(&[
            "open",
            url,
            "--people",
            &people.to_string(),
            "--speed",
            GAME_SPEED_ARGUMENT,
            "--rules",
        ]);
        command.arg(self.folder.path().join("short.toml"));
        command
    }

    pub fn open(&self, people: usize) -> Link {
        Process::start(&mut self.open_table_command(&self.url(), people)).expect_success().parse().unwrap()
    }

    /// `kind` is `table` for a table's ledger, and `game` for its journal.
    pub fn file(&self, link: &Link, kind: &str) -> PathBuf {
        self.folder.path().join(format!("tables/{}.{kind}", link.code))
    }

    /// Waits until a table's journal holds ten seconds of play, and returns the tick of its last frame.
    #[track_caller]
    pub fn wait_for_journalled_play(&self, link: &Link) -> Ticks {
        let last_tick = || {
            let (file, _) = GameFile::salvage(&fs::read(self.file(link, "game")).ok()?).ok()?;
            Some(file.frames.last()?.tick).filter(|&tick| tick >= Ticks::SECOND * 10)
        };
        poll_until_some(last_tick).expect("the game never got under way")
    }
}

pub fn lab_command(arguments: &[&str]) -> Command {
    let mut command = program("faracre-lab");
    command.args(arguments);
    command
}

pub fn join_command(link: &Link) -> Command {
    lab_command(&["join", &link.to_string(), "--json"])
}

pub fn start_guest_process(link: &Link, transport: &str) -> Process {
    Process::start(join_command(link).args(["--transport", transport]))
}

/// Waits for a table's guests to finish with no desync, and returns the result that they all printed.
#[track_caller]
pub fn wait_for_agreed_result(guests: &mut [Process]) -> Value {
    let lines: Vec<_> = guests.iter_mut().map(Process::expect_success).collect();
    for (guest, line) in guests.iter().zip(&lines) {
        assert_eq!(*line, lines[0]);
        assert!(!guest.log().contains("desync"), "{}", guest.log());
    }
    let result: Value = serde_json::from_str(&lines[0]).unwrap();
    assert_eq!(result["rounds"].as_array().map(Vec::len), Some(1), "{result}");
    result
}
