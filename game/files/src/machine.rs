//! What the programs ask of the computer that they run on. None of it works in a browser.

use std::fs;
use std::time::UNIX_EPOCH;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// Days since 1970, in UTC, so that everybody gets the same planet of the day.
pub fn today() -> u32 {
    (UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / SECONDS_A_DAY) as u32
}

/// This process's, in kB. Only Linux tells it this simply.
pub fn resident_memory() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?.parse().ok()
}
