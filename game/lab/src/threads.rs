//! Declares the `--threads` option, which several commands share.

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

#[derive(clap::Args)]
pub struct ThreadsOption {
    /// How many games to play at once [default: one a core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl ThreadsOption {
    pub fn build_pool(&self) -> Result<ThreadPool, ThreadPoolBuildError> {
        ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into()).build()
    }
}
