//! Runs `faracre-lab sim`, which plays whole games among bots.

use std::path::PathBuf;
use std::time::Instant;

use faracre_files::command_line::ProgramResult;
use faracre_record::{GameFile, Host};
use faracre_rules::{PerSeat, Rules, Setup, Species};
use rayon::prelude::*;

use crate::bot_game::{PlayError, play_to_end};
use crate::bot_spec::{BotSpec, assign_bots_to_seats, with_mission_rivals};
use crate::external_bot::TimeLimits;
use crate::output::print_line;
use crate::report::{Report, ReportRecorder, SimTotals};
use crate::threads::ThreadsOption;

/// Games are played this many at a time, so that they print in order and memory use stays flat.
const GAMES_PER_BATCH: usize = 64;

#[derive(clap::Args)]
pub struct Arguments {
    /// A preset (such as standard, tournament, fair or living) or a rule file
    #[arg(long, default_value = "standard", value_name = "NAME|FILE")]
    rules: String,
    /// The first game's seed; game k uses this plus k
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    #[arg(long, default_value_t = 1, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// A bot for each seat, or one for all of them; in a mission, one is the player's. "run:COMMAND" is a program of
    /// your own
    #[arg(long, default_value = "classic", value_delimiter = ',', value_name = "A,B,C,D")]
    bots: Vec<BotSpec>,
    /// A species for each seat, or one for all of them
    #[arg(long, value_delimiter = ',', value_name = "A,B,C,D", value_parser = parse_species)]
    species: Vec<Species>,
    #[command(flatten)]
    threads: ThreadsOption,
    #[command(flatten)]
    limits: TimeLimits,
    /// Write the game file; only for a single game
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one line of JSON a game
    #[arg(long)]
    json: bool,
}

fn parse_species(name: &str) -> Result<Species, String> {
    let found = Species::ALL.into_iter().find(|species| species.key().eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| format!("the species are {}", Species::ALL.map(Species::key).join(", ")))
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let rules = faracre_files::load_rules(&arguments.rules)?;
    let bots = with_mission_rivals(&arguments.bots, &rules)?;
    let bots = assign_bots_to_seats(&bots, rules.seats, false)?;
    if ![0, 1, rules.seats.get()].contains(&arguments.species.len()) {
        return Err(
            format!("--species takes one name or {}, not {}", rules.seats, arguments.species.len()).into()
        );
    }
    if arguments.save.is_some() && arguments.games > 1 {
        return Err("--save holds one game, so it can't go with --games above 1".into());
    }
    let threads = arguments.threads.build_pool()?;
    let (started, mut totals) = (Instant::now(), SimTotals::new(rules.seats));
    let mut seeds = (0..arguments.games).map(|game| arguments.seed.wrapping_add(game)).peekable();
    while seeds.peek().is_some() {
        let batch: Vec<_> = seeds.by_ref().take(GAMES_PER_BATCH).collect();
        let games: Vec<_> = threads.install(|| {
            batch
                .par_iter()
                .map_init(|| None, |spare, &seed| play_and_report(spare, &rules, bots, seed, arguments))
                .collect()
        });
        for game in games {
            let (report, file) = game?;
            if let Some((path, file)) = arguments.save.as_ref().zip(file) {
                faracre_files::write_atomically(path, &file.to_bytes())?;
            }
            totals.count_game(&rules, &report);
            if !print_line(&report.to_text_or_json_line(arguments.json))? {
                return Ok(());
            }
        }
    }
    if arguments.games > 1 && !arguments.json {
        print_line(&totals.summary_line(started.elapsed()))?;
    }
    Ok(())
}

fn play_and_report(
    spare: &mut Option<Host>,
    rules: &Rules,
    bots: PerSeat<&BotSpec>,
    seed: u64,
    arguments: &Arguments,
) -> Result<(Report, Option<GameFile>), PlayError> {
    let mut recorder = ReportRecorder::default();
    let mut setup = Setup::for_mission(rules, "Player").unwrap_or_else(|| Setup::bots_for(rules));
    setup
        .settlers
        .iter_mut()
        .zip(arguments.species.iter().cycle())
        .for_each(|(settler, &species)| settler.species = species);
    let host = play_to_end(
        spare.take(),
        arguments.save.is_some(),
        rules,
        setup,
        bots,
        arguments.limits,
        seed,
        &mut recorder,
    )?
    .host;
    let host = spare.insert(host);
    let report = recorder.into_report(host.file(), host.view());
    let report = report.ok_or(PlayError::Stuck { seed, round: host.view().round() })?;
    Ok((report, arguments.save.is_some().then(|| host.file().clone())))
}
