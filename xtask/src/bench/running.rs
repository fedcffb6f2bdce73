//! A program that a benchmark keeps an eye on.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crate::shell::Outcome;

const PATIENCE: Duration = Duration::from_secs(60);

/// Dropping it kills it, with no chance to tidy up.
pub struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    pub fn start(command: &mut Command) -> Outcome<Self> {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = child.map_err(|cause| format!("can't run {command:?}: {cause}"))?;
        let (sender, lines) = mpsc::channel();
        child.stdout.take().into_iter().for_each(|output| relay(output, sender.clone()));
        child.stderr.take().into_iter().for_each(|log| relay(log, sender.clone()));
        Ok(Self { child, lines })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Waits for a line that holds the words, and gives what follows them.
    pub fn says(&self, words: &str) -> Outcome<String> {
        let until = Instant::now() + PATIENCE;
        let next = || self.lines.recv_timeout(until.saturating_duration_since(Instant::now())).ok();
        let rest = std::iter::from_fn(next).find_map(|line| Some(line.split_once(words)?.1.to_owned()));
        rest.ok_or(format!("a program never said {words:?}"))
    }

    /// Linux counts it in hundredths: the program's own, then the kernel's on its behalf.
    pub fn processor_seconds(&self) -> Option<f64> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.id())).ok()?;
        stat.split(' ').skip(13).take(2).map(|count| Some(count.parse::<f64>().ok()? / 100.0)).sum()
    }

    /// In percent, over the time that this waits. Only Linux tells.
    pub fn share_of_a_core(&self, over: Duration) -> String {
        let before = self.processor_seconds();
        std::thread::sleep(over);
        let used = self.processor_seconds().zip(before).map(|(after, before)| after - before);
        used.map_or("an unknown share".into(), |used| format!("{:.0}%", 100.0 * used / over.as_secs_f64()))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}

fn relay(stream: impl Read + Send + 'static, lines: Sender<String>) {
    std::thread::spawn(move || {
        BufReader::new(stream).lines().map_while(Result::ok).try_for_each(|line| lines.send(line))
    });
}
