//! Holds the developers' tools behind `faracre dev`: a tour of every screen, and the benchmarks.

mod bench;
pub mod headless;
pub mod layout_faults;
mod screenshots;
pub mod tour;

use std::convert::Infallible;
use std::path::PathBuf;

use faracre_core::text::Language;
use faracre_files::command_line::ProgramResult;

#[derive(clap::Subcommand)]
pub enum DevCommand {
    /// Save a picture of every screen, and list any text that is cut or overlaps
    Screenshots {
        folder: PathBuf,
        #[arg(long, default_value_t = 1280)]
        width: u32,
        #[arg(long, default_value_t = 720)]
        height: u32,
        #[arg(long, default_value = "en", value_parser = |tag: &str| Ok::<_, Infallible>(Language::from_locale(tag)))]
        language: Language,
        /// Save only the screens whose names contain this text
        #[arg(long, default_value = "")]
        only: String,
    },
    /// Save the frames of a short film of the game
    Film { folder: PathBuf },
    /// Measure a game's length, a frame's work, memory and seeking
    Bench,
}

impl DevCommand {
    pub fn run(self) -> ProgramResult {
        // Nothing that is staged may reach the player's own saves and settings.
        let scratch = std::env::temp_dir().join(format!("faracre-dev-{}", std::process::id()));
        let outcome = match self {
            DevCommand::Screenshots { folder, width, height, language, only } => {
                screenshots::save_screenshots(&scratch, folder, (width, height), language, only)
            }
            DevCommand::Film { folder } => screenshots::save_film_frames(&scratch, folder),
            DevCommand::Bench => bench::run_benchmarks(&scratch),
        };
        drop(std::fs::remove_dir_all(scratch));
        outcome
    }
}
