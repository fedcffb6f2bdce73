//! Runs a program in the background, so that a benchmark can read its output and processor use.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crate::shell::TaskResult;

const OUTPUT_TIMEOUT: Duration = Duration::from_secs(60);

/// Dropping this value kills the process, which gets no chance to clean up.
pub struct ChildProcess {
    child: Child,
    lines: Receiver<String>,
}

impl ChildProcess {
    pub fn start(command: &mut Command) -> TaskResult<Self> {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = child.map_err(|cause| format!("can't run {command:?}: {cause}"))?;
        let (sender, lines) = mpsc::channel();
        child.stdout.take().into_iter().for_each(|output| forward_lines(output, sender.clone()));
        child.stderr.take().into_iter().for_each(|log| forward_lines(log, sender.clone()));
        Ok(Self { child, lines })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Waits for a line of output that contains `words`, and returns the rest of that line.
    pub fn wait_for_output(&self, words: &str) -> TaskResult<String> {
        let until = Instant::now() + OUTPUT_TIMEOUT;
        let next = || self.lines.recv_timeout(until.saturating_duration_since(Instant::now())).ok();
        let rest = std::iter::from_fn(next).find_map(|line| Some(line.split_once(words)?.1.to_owned()));
        rest.ok_or(format!("a program never said {words:?}"))
    }

    /// Returns user time plus system time, which `/proc` counts in hundredths of a second.
    pub fn cpu_seconds(&self) -> Option<f64> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.id())).ok()?;
        stat.split(' ').skip(13).take(2).map(|count| Some(count.parse::<f64>().ok()? / 100.0)).sum()
    }

    /// Waits for `over`, and returns the share of one core used meanwhile. It needs Linux.
    pub fn cpu_share_over(&self, over: Duration) -> Option<f64> {
        let before = self.cpu_seconds()?;
        std::thread::sleep(over);
        Some((self.cpu_seconds()? - before) / over.as_secs_f64())
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}

fn forward_lines(stream: impl Read + Send + 'static, lines: Sender<String>) {
    std::thread::spawn(move || {
        BufReader::new(stream).lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
    });
}
