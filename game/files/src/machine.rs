//! Reads the date and the memory in use from the operating system. Neither works in a browser.

use std::fs;
use std::time::UNIX_EPOCH;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// Counts the days since 1970 in UTC, so that everybody gets the same planet of the day.
pub fn today() -> u32 {
    (UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / SECONDS_PER_DAY) as u32
}

/// Returns this process's resident memory in kB. It works only on Linux.
pub fn resident_memory_kb() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?.parse().ok()
}
