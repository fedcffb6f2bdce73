//! Describes how a guest's state came to differ from the host's.

use std::fmt::Write;

use faracre_record::FrameError;
use faracre_rules::{Snapshot, Ticks};
use serde_json::Value;

pub enum Desync {
    /// Holds the guest's state at the tick where the hashes differed.
    HashMismatch(Box<Snapshot>),
    UnplayableFrame(Ticks, FrameError),
}

impl Desync {
    pub fn tick(&self) -> Ticks {
        match self {
            Desync::HashMismatch(snapshot) => snapshot.calendar.tick,
            Desync::UnplayableFrame(tick, _) => *tick,
        }
    }

    /// Writes a line for each field that differs from the host's state at the same tick.
    pub fn describe_differences(&self, host_state: Option<&Snapshot>) -> String {
        let mut report = format!("desync at tick {}", self.tick().0);
        let fields = |snapshot: &Snapshot| serde_json::to_value(snapshot).expect("a snapshot is plain data");
        match (self, host_state) {
            (Desync::UnplayableFrame(_, error), _) => report += &format!(": {error}"),
            (Desync::HashMismatch(ours), Some(hosts)) => {
                list_differences("", &fields(ours), &fields(hosts), &mut report)
            }
            (Desync::HashMismatch(ours), None) => {
                report += &format!("\nthe host no longer has that state; here it was {}", fields(ours))
            }
        }
        report
    }
}

fn list_differences(path: &str, ours: &Value, hosts: &Value, report: &mut String) {
    match (ours, hosts) {
        _ if ours == hosts => {}
        (Value::Object(ours), Value::Object(hosts)) if ours.keys().eq(hosts.keys()) => {
            for (key, value) in ours {
                list_differences(&format!("{path}.{key}"), value, &hosts[key], report);
            }
        }
        (Value::Array(ours), Value::Array(hosts)) if ours.len() == hosts.len() => {
            for (index, (ours, hosts)) in ours.iter().zip(hosts).enumerate() {
                list_differences(&format!("{path}[{index}]"), ours, hosts, report);
            }
        }
        _ => write!(report, "\n{}: {ours} here, {hosts} at the host", path.trim_start_matches('.'))
            .expect("a string takes any text"),
    }
}
