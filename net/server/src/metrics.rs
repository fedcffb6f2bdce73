//! Counts what the server does, and writes the counts out for Prometheus.

use axum::http::StatusCode;
use faracre_tables::LiveTables;
use parking_lot::Mutex;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;

use crate::clock::unix_seconds_now;
use crate::error::{AppError, Result};

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const HTTP_STATUS_CLASSES: [&str; 4] = ["2xx", "3xx", "4xx", "5xx"];

type LabelledCounters = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Metrics {
    pub started_at: i64,
    requests: LabelledCounters,
    results: Counter,
    recording_error: Mutex<Option<String>>,
}

impl Default for Metrics {
    fn default() -> Self {
        let requests = LabelledCounters::default();
        // Each series exists from the start, so that a rate over it needs no first event.
        HTTP_STATUS_CLASSES.into_iter().for_each(|class| drop(requests.get_or_create(&[("status", class)])));
        Self {
            started_at: unix_seconds_now(),
            requests,
            results: Counter::default(),
            recording_error: Mutex::default(),
        }
    }
}

impl Metrics {
    pub fn count_request(&self, status: StatusCode) {
        let class = HTTP_STATUS_CLASSES[usize::from(status.as_u16() / 100).clamp(2, 5) - 2];
        self.requests.get_or_create(&[("status", class)]).inc();
    }

    pub fn count_recorded_game(&self) {
        self.results.inc();
    }

    /// The error is logged only when it differs from the last, because recording is retried every few seconds.
    pub fn set_recording_error(&self, error: Option<AppError>) {
        let message = error.as_ref().map(|error| error.message.to_string());
        let previous = std::mem::replace(&mut *self.recording_error.lock(), message);
        if let Some(error) = error.filter(|error| previous.as_ref() != Some(&error.message.to_string())) {
            tracing::error!(cause = ?error.to_string(), "results can't be recorded, so their tables keep them");
        }
    }

    pub fn recording_error(&self) -> Option<String> {
        self.recording_error.lock().clone()
    }

    /// Returns these metrics and the tables' in the OpenMetrics text format, which adds `_total` to a counter's name.
    pub fn encode(&self, tables: &LiveTables) -> Result<String> {
        let (status, mut registry) = (tables.status(), Registry::with_prefix("faracre"));
        let resident_bytes = (status.memory.unwrap_or(0) << 10) as i64;
        for (name, help, value) in [
            ("start_time_seconds", "When the server started", self.started_at),
            ("tables", "Open tables", status.tables as i64),
            ("tables_playing", "Tables whose clocks are running", status.playing as i64),
            ("connections", "Players and spectators connected", status.connections as i64),
            ("resident_bytes", "Memory in use, or 0 where the system doesn't tell", resident_bytes),
            (
                "results_waiting",
                "Finished games not yet recorded",
                tables.tables_with_unrecorded_results().len() as i64,
            ),
        ] {
            registry.register(name, help, ConstGauge::new(value));
        }
        let ticks_late_by = |milliseconds| status.lateness.iter().skip(milliseconds).sum::<u64>();
        let late_ticks = LabelledCounters::default();
        for (label, milliseconds) in [("5", 5), ("10", 10), ("50", 50)] {
            late_ticks.get_or_create(&[("by_ms", label)]).inc_by(ticks_late_by(milliseconds));
        }
        registry.register("results", "Games recorded", self.results.clone());
        registry.register("sent_bytes", "Game traffic sent", ConstCounter::new(status.bytes_sent));
        registry.register("ticks", "Ticks committed", ConstCounter::new(ticks_late_by(0)));
        registry.register("late_ticks", "Ticks committed at least this late", late_ticks);
        registry.register("requests", "Pages and API calls answered", self.requests.clone());
        let mut exposition = String::new();
        encode(&mut exposition, &registry).map_err(AppError::internal)?;
        Ok(exposition)
    }
}
