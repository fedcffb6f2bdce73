//! Holds the developers' tools behind `faracre dev`: a tour of every screen, and the benchmarks.

mod bench;
pub mod headless;
pub mod layout_check;
pub mod layout_faults;
mod screenshots;
pub mod scripted_player;
pub mod tour;

use layout_check::Display;
use std::convert::Infallible;
use std::path::PathBuf;
use tour::GameSize;

use faracre_core::text::Language;
use faracre_files::command_line::ProgramResult;

/// Panics once the file that `FARACRE_CRASH_FILE` names is there, so that a test can see what a crash leaves.
#[cfg(feature = "dev-tools")]
pub fn crash_if_asked(app: &mut bevy::app::App) {
    if let Some(trigger) = std::env::var_os("FARACRE_CRASH_FILE").map(PathBuf::from) {
        app.add_systems(bevy::app::Update, move || assert!(!trigger.exists(), "a crash was asked for"));
    }
}

#[derive(clap::Subcommand)]
pub enum DevCommand {
    /// List the layout faults of every screen, at seven sizes and in each language, with and without large text
    CheckLayout,
    /// Save a picture of every screen
    Screenshots {
        folder: PathBuf,
        #[arg(long, default_value_t = 1280)]
        width: u32,
        #[arg(long, default_value_t = 720)]
        height: u32,
        #[arg(long, default_value = "en", value_parser = |tag: &str| Ok::<_, Infallible>(Language::from_locale(tag)))]
        language: Language,
        #[arg(long)]
        large_text: bool,
        /// Play with eight seats on the largest map
        #[arg(long)]
        eight_seats: bool,
        /// Save only the screens whose names contain one of these texts
        #[arg(long, default_value = "", value_delimiter = ',')]
        only: Vec<String>,
    },
    /// Save the frames of a short film of the game
    Film { folder: PathBuf },
    /// Measure a game's length, a frame's work, memory and seeking
    Bench {
        /// Measure only the length of games
        #[arg(long)]
        only_lengths: bool,
    },
}

impl DevCommand {
    pub fn run(self) -> ProgramResult {
        // Nothing that is staged may reach the player's own saves and settings.
        let scratch = std::env::temp_dir().join(format!("faracre-dev-{}", std::process::id()));
        let outcome = match self {
            DevCommand::CheckLayout => check_layout(&scratch),
            DevCommand::Screenshots { folder, width, height, language, large_text, eight_seats, only } => {
                let display = Display { size: (width, height), language, has_large_text: large_text };
                screenshots::save_screenshots(
                    &scratch,
                    folder,
                    display,
                    if eight_seats { GameSize::Largest } else { GameSize::Standard },
                    only,
                )
            }
            DevCommand::Film { folder } => screenshots::save_film_frames(&scratch, folder),
            DevCommand::Bench { only_lengths } => bench::run_benchmarks(&scratch, only_lengths),
        };
        drop(std::fs::remove_dir_all(scratch));
        outcome
    }
}

fn check_layout(scratch: &std::path::Path) -> ProgramResult {
    let faults = [GameSize::Standard, GameSize::Largest]
        .map(|size| layout_check::tour_faults(&scratch.join(format!("{size:?}")), size, Display::all))
        .concat();
    faults.iter().for_each(|fault| println!("{fault}"));
    if faults.is_empty() { Ok(()) } else { Err(format!("the layout has {} faults", faults.len()).into()) }
}
