//! Tools for those who work on the game, behind `faracre workshop`: a tour of every screen, and the benchmarks.

mod bench;
mod camera;
mod rig;
#[cfg(test)]
mod tests;
mod tour;

use std::path::PathBuf;

use faracre_files::command_line::Outcome;

use crate::words::Language;

#[derive(clap::Subcommand)]
pub enum Job {
    /// Save a picture of every screen, and list any text that is cut or overlaps
    Screenshots {
        folder: PathBuf,
        #[arg(long, default_value_t = 1280)]
        width: u32,
        #[arg(long, default_value_t = 720)]
        height: u32,
        #[arg(long, default_value = "en")]
        language: Language,
        /// Only the screens whose names hold this
        #[arg(long, default_value = "")]
        only: String,
    },
    /// Save the frames of a short film of the game
    Film { folder: PathBuf },
    /// Measure a game's length, a frame's work, memory and seeking
    Bench,
}

impl Job {
    pub fn run(self) -> Outcome {
        // Nothing that is staged may reach the player's own saves and settings.
        let scratch = std::env::temp_dir().join(format!("faracre-workshop-{}", std::process::id()));
        let outcome = match self {
            Job::Screenshots { folder, width, height, language, only } => {
                camera::screenshots(&scratch, folder, (width, height), language, only)
            }
            Job::Film { folder } => camera::film(&scratch, folder),
            Job::Bench => bench::run(&scratch),
        };
        drop(std::fs::remove_dir_all(scratch));
        outcome
    }
}
