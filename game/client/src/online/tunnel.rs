//! Runs an installed `cloudflared`, which gives the server an https address with no change to the router.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;

use faracre_transport::Origin;

use super::reach::{Opener, Setback};

const LONGEST_LINE: u64 = 4096;

pub struct Tunnel {
    pub outcome: Opener,
    child: Option<Child>,
}

impl Tunnel {
    pub fn start(server: &Origin) -> Self {
        let mut command = Command::new("cloudflared");
        command.args(["tunnel", "--no-autoupdate", "--url", &server.to_string()]);
        let mut child =
            command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().ok();
        let outcome = Opener::new(OnceLock::new());
        match child.as_mut().and_then(|child| child.stderr.take()) {
            None => drop(outcome.set(Err(Setback::from("tunnel-not-installed")))),
            Some(log) => {
                let told = outcome.clone();
                std::thread::spawn(move || watch(BufReader::new(log), &told));
            }
        }
        Self { outcome, child }
    }
}

/// Reads on after the address has come, or the pipe would fill and stop the tunnel.
fn watch(mut log: impl BufRead, outcome: &Opener) {
    let mut line = Vec::new();
    while log.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|read| read > 0) {
        let is_ours = |word: &&str| {
            word.starts_with("https://")
                && word.ends_with(".trycloudflare.com")
                && !word.starts_with("https://api.")
        };
        if let Some(origin) =
            String::from_utf8_lossy(&line).split_whitespace().find(is_ours).and_then(|word| word.parse().ok())
        {
            drop(outcome.set(Ok(origin)));
        }
        line.clear();
    }
    drop(outcome.set(Err(Setback::from("tunnel-failed"))));
}

impl Drop for Tunnel {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            drop(child.kill().and_then(|()| child.wait()));
        }
    }
}
