//! Runs an installed `cloudflared`, which gives the server an https address with no change to the router.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

use faracre_platform::Storage;
use faracre_transport::Origin;

use super::reach::{AddressProblem, PublicAddress};

const CONFIG_FILE: &str = "cloudflared.yml";

const MAX_LOG_LINE_BYTES: u64 = 4096;

pub struct CloudflareTunnel {
    pub outcome: PublicAddress,
    child: Option<Child>,
}

impl CloudflareTunnel {
    pub fn start(server: &Origin, storage: &Storage) -> Self {
        let outcome = PublicAddress::default();
        let mut child =
            spawn_cloudflared(server, storage).map_err(|problem| outcome.set_outcome(Err(problem))).ok();
        if let Some(log) = child.as_mut().and_then(|child| child.stderr.take()) {
            let shared_outcome = outcome.clone();
            std::thread::spawn(move || read_address_from_log(BufReader::new(log), &shared_outcome));
        }
        Self { outcome, child }
    }
}

/// The host's own settings for `cloudflared` override `--url`, and could publish another of their services. So it
/// gets a config file of ours, and none of its variables.
fn spawn_cloudflared(server: &Origin, storage: &Storage) -> Result<Child, AddressProblem> {
    let written = storage.write(CONFIG_FILE, b"no-autoupdate: true\n");
    written.map_err(|cause| AddressProblem { key: "tunnel-no-config", detail: cause.to_string() })?;
    let mut command = Command::new("cloudflared");
    command.args(["tunnel", "--config"]).arg(storage.folder.join(CONFIG_FILE));
    // A quick tunnel otherwise uses only QUIC, which many networks block.
    command.args(["--protocol", "http2", "--url", &server.to_string()]);
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("TUNNEL_")) {
        command.env_remove(name);
    }
    let child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
    child.map_err(|_| AddressProblem::from("tunnel-not-installed"))
}

/// The address is logged before it works, so it is held back until a connection has been registered.
fn read_address_from_log(mut log: impl BufRead, outcome: &PublicAddress) {
    let (mut bytes, mut address) = (Vec::new(), None);
    let is_tunnel_address = |word: &&str| {
        word.starts_with("https://")
            && word.ends_with(".trycloudflare.com")
            && !word.starts_with("https://api.")
    };
    while log.by_ref().take(MAX_LOG_LINE_BYTES).read_until(b'\n', &mut bytes).is_ok_and(|read| read > 0) {
        let line = String::from_utf8_lossy(&bytes);
        address = address.or_else(|| line.split_whitespace().find(is_tunnel_address)?.parse::<Origin>().ok());
        if let Some(origin) = address.clone().filter(|_| line.contains("Registered tunnel connection")) {
            outcome.set_outcome(Ok(origin));
        }
        bytes.clear();
    }
    outcome.set_outcome(Err(AddressProblem::from(if outcome.outcome().is_some() {
        "tunnel-stopped"
    } else {
        "tunnel-failed"
    })));
}

impl Drop for CloudflareTunnel {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            drop(child.kill().and_then(|()| child.wait()));
        }
    }
}
