//! `/healthz` and Prometheus's `/metrics`.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use axum::http::StatusCode;

use crate::community::{lock, now};
use crate::database::Queries;
use crate::problem::{Problem, Result, permit};
use crate::web::{Reply, Visit};

pub struct Vitals {
    pub started_at: i64,
    /// By the first digit of their status, from 2.
    requests: [AtomicU64; 4],
    results: AtomicU64,
    recording_trouble: Mutex<Option<String>>,
}

impl Default for Vitals {
    fn default() -> Self {
        Self {
            started_at: now(),
            requests: Default::default(),
            results: 0.into(),
            recording_trouble: None.into(),
        }
    }
}

impl Vitals {
    pub fn count_request(&self, status: StatusCode) {
        self.requests[usize::from(status.as_u16() / 100).clamp(2, 5) - 2].fetch_add(1, Relaxed);
    }

    pub fn count_result(&self) {
        self.results.fetch_add(1, Relaxed);
    }

    pub fn note_recording(&self, trouble: Option<Problem>) {
        let text = trouble.as_ref().map(|problem| problem.text.clone());
        let known = std::mem::replace(&mut *lock(&self.recording_trouble), text);
        if let Some(problem) = trouble.filter(|problem| known.as_ref() != Some(&problem.text)) {
            tracing::error!(cause = ?problem.to_string(), "results can't be recorded, so their tables keep them");
        }
    }

    pub fn recording_trouble(&self) -> Option<String> {
        lock(&self.recording_trouble).clone()
    }
}

pub fn check(visit: &mut Visit) -> Result<Reply> {
    let community = visit.community;
    let unreadable = visit.db.has("SELECT 1 FROM switches", []).err().map(|problem| problem.text);
    let trouble = unreadable
        .or(community.vitals.recording_trouble())
        .or(community.tables.trouble().map(|_| "The tables' journals can't be written.".into()))
        .or(community.is_draining().then(|| "The server is draining.".into()));
    Ok(match trouble {
        None => Reply::Plain(StatusCode::OK, "ok\n".into()),
        Some(trouble) => Reply::Plain(StatusCode::SERVICE_UNAVAILABLE, trouble + "\n"),
    })
}

pub fn metrics(visit: &mut Visit) -> Result<Reply> {
    // Hashes compare in constant time, so the answer's delay tells nothing of the token.
    let [wanted, given] = [&visit.community.config.metrics_token, &visit.caller.bearer]
        .map(|token| blake3::hash(token.as_bytes()));
    let has_token = !visit.caller.bearer.is_empty() && given == wanted;
    permit(
        visit.client.is_local() || has_token,
        "The metrics are for the server’s own machine, and for whoever has its metrics_token.",
    )?;
    let (tables, vitals) = (&visit.community.tables, &visit.community.vitals);
    let (status, mut text) = (tables.status(), String::new());
    let mut put = |name: &str, kind: &str, help: &str, samples: &[(String, u64)]| {
        text += &format!("# HELP faracre_{name} {help}\n# TYPE faracre_{name} {kind}\n");
        text.extend(samples.iter().map(|(labels, value)| format!("faracre_{name}{labels} {value}\n")));
    };
    for (name, kind, help, value) in [
        ("start_time_seconds", "gauge", "When the server started.", vitals.started_at as u64),
        ("tables", "gauge", "Open tables.", status.tables as u64),
        ("tables_playing", "gauge", "Tables whose clocks are running.", status.playing as u64),
        ("connections", "gauge", "Players and spectators connected.", status.connections as u64),
        (
            "resident_bytes",
            "gauge",
            "Memory in use, or 0 where the system doesn't tell.",
            status.memory.unwrap_or(0) << 10,
        ),
        ("results_waiting", "gauge", "Finished games not yet recorded.", tables.owing().len() as u64),
        ("results_total", "counter", "Games recorded.", vitals.results.load(Relaxed)),
        ("sent_bytes_total", "counter", "Game traffic sent.", status.bytes_sent),
        ("ticks_total", "counter", "Ticks sealed.", status.lateness.iter().sum()),
    ] {
        put(name, kind, help, &[(String::new(), value)]);
    }
    let late =
        [5, 10, 50].map(|least| (format!("{{by_ms=\"{least}\"}}"), status.lateness.iter().skip(least).sum()));
    put("late_ticks_total", "counter", "Ticks sealed at least this late.", &late);
    let requests: Vec<_> = (2..)
        .zip(&vitals.requests)
        .map(|(digit, count)| (format!("{{status=\"{digit}xx\"}}"), count.load(Relaxed)))
        .collect();
    put("requests_total", "counter", "Pages and API calls answered.", &requests);
    Ok(Reply::Plain(StatusCode::OK, text))
}
