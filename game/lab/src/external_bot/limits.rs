//! Lets the command line say how long a program may think.

use std::time::Duration;

/// A program may be slow to start, so its first answer gets at least this long.
const MIN_HELLO_TIME: Duration = Duration::from_secs(10);
const MAX_SECONDS: f64 = 86_400.0;

#[derive(clap::Args, Clone, Copy)]
pub struct TimeLimits {
    /// The seconds that a program of your own may take for one answer
    #[arg(long = "answer-seconds", default_value = "2", value_name = "S", value_parser = parse_seconds)]
    pub answer: Duration,
    /// The seconds that it may take for all its answers in one game
    #[arg(long = "game-seconds", default_value = "300", value_name = "S", value_parser = parse_seconds)]
    pub game: Duration,
}

impl TimeLimits {
    pub(super) fn hello(self) -> Duration {
        self.answer.max(MIN_HELLO_TIME)
    }
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.001..=MAX_SECONDS).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or(format!("give a number of seconds from 0.001 to {MAX_SECONDS}"))
}
