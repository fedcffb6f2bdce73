//! Runs `faracre-lab replay`, which checks a game file and prints its report.

use std::path::PathBuf;

use faracre_files::Error;
use faracre_files::command_line::ProgramResult;
use faracre_record::replay;

use crate::output::print_line;
use crate::report::ReportRecorder;

#[derive(clap::Args)]
pub struct Arguments {
    /// A game file, as `sim --save` writes
    file: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let fail = |cause: String| Error::for_path(&arguments.file, "replay", cause);
    let file = faracre_files::read_game(&arguments.file)?;
    let mut recorder = ReportRecorder::default();
    let sim = replay(&file, &mut recorder).map_err(|cause| fail(cause.to_string()))?;
    let unfinished =
        || fail(format!("it is truncated or unfinished: it stops in round {}", sim.view().round()));
    let report = recorder.into_report(&file, sim.view()).ok_or_else(unfinished)?;
    print_line(&report.to_text_or_json_line(arguments.json))?;
    Ok(())
}
