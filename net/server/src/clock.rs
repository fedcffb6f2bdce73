//! Tells the time, in the form that the database stores.

pub const SECONDS_PER_DAY: i64 = 86_400;

/// Returns the seconds since 1970.
pub fn unix_seconds_now() -> i64 {
    jiff::Timestamp::now().as_second()
}
