//! Runs `faracre-lab campaign`, which measures how hard missions are by letting bots play them.

use faracre_bots::Bot;
use faracre_bots::estimate::solo_game_minutes;
use faracre_files::command_line::ProgramResult;
use faracre_record::{Frame, Game, Host};
use faracre_rules::{Event, GoalProgress, GoalTally, Rules, Setup, View};
use rayon::prelude::*;
use serde::Serialize;

use crate::output::print_line;
use crate::threads::ThreadsOption;

#[derive(clap::Args)]
pub struct Arguments {
    /// Rule files that have a [mission], such as assets/campaign/*.toml
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
    /// Each of these bots plays every mission in the player's seat
    #[arg(long, default_value = "amateur,master", value_delimiter = ',', value_name = "A,B")]
    bots: Vec<Bot>,
    #[arg(long, default_value_t = 100, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed; game k uses this plus k
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    #[command(flatten)]
    threads: ThreadsOption,
    /// Print one line of JSON for each mission and bot
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Measurement<'a> {
    mission: &'a str,
    minutes: i32,
    bot: &'static str,
    games: u32,
    mean_stars: f64,
    /// Holds the share of games with at least one star, then two, then three.
    at_least: Vec<f64>,
    goals: Vec<GoalMeasurement>,
}

#[derive(Serialize)]
struct GoalMeasurement {
    met: f64,
    /// Holds the figures that a tenth, a half and nine tenths of the games stayed under.
    figures: [i64; 3],
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let threads = arguments.threads.build_pool()?;
    for file in &arguments.files {
        let rules = faracre_files::load_rules(file)?;
        let (Some(mission), Some(setup)) = (&rules.mission, Setup::for_mission(&rules, "Player")) else {
            return Err(format!("{file:?} has no [mission]").into());
        };
        let rivals = Bot::mission_rivals(&rules)?;
        for &bot in &arguments.bots {
            let bots = [&[bot], &rivals[..]].concat();
            let play =
                |game: u32| play_mission(&rules, &setup, &bots, arguments.seed.wrapping_add(game.into()));
            let games: Vec<_> = threads.install(|| (0..arguments.games).into_par_iter().map(play).collect());
            let minutes = solo_game_minutes(&rules, mission.species);
            let measurement = Measurement::new(mission.name.english(), minutes, bot, &games);
            let line =
                if arguments.json { serde_json::to_string(&measurement)? } else { measurement.to_line() };
            if !print_line(&line)? {
                return Ok(());
            }
        }
    }
    Ok(())
}

fn play_mission(rules: &Rules, setup: &Setup, bots: &[Bot], seed: u64) -> Vec<GoalProgress> {
    let game = Game::seeded(rules.clone(), setup.clone(), seed);
    let bot_seed = game.secret.bot_seed();
    let (mut host, mut tally) = (Host::new(game).without_frames(), GoalTally::default());
    rules.seats().zip(bots).for_each(|(seat, bot)| host.set_pilot(seat, Some(bot.pilot(bot_seed))));
    host.play_until(Frame::LAST_TICK, &mut |view: View, events: &[Event]| tally.record_step(view, events));
    tally.progress(host.view())
}

impl<'a> Measurement<'a> {
    fn new(mission: &'a str, minutes: i32, bot: Bot, games: &[Vec<GoalProgress>]) -> Self {
        let share = |count: usize| count as f64 / games.len() as f64;
        let stars: Vec<_> =
            games.iter().map(|goals| goals.iter().filter(|goal| goal.is_met).count()).collect();
        let goal = |index: usize| {
            let mut figures: Vec<_> = games.iter().map(|goals| goals[index].figure).collect();
            figures.sort_unstable();
            GoalMeasurement {
                met: share(games.iter().filter(|goals| goals[index].is_met).count()),
                figures: [1, 5, 9].map(|tenths| figures[figures.len() * tenths / 10]),
            }
        };
        let goals = 0..games[0].len();
        Self {
            mission,
            minutes,
            bot: bot.name(),
            games: games.len() as u32,
            mean_stars: share(stars.iter().sum()),
            at_least: goals
                .clone()
                .map(|fewer| share(stars.iter().filter(|&&stars| stars > fewer).count()))
                .collect(),
            goals: goals.map(goal).collect(),
        }
    }

    fn to_line(&self) -> String {
        let Self { mission, minutes, bot, mean_stars, .. } = self;
        let at_least: Vec<_> = self.at_least.iter().map(|share| format!("{:3.0}%", 100.0 * share)).collect();
        let goal = |&GoalMeasurement { met, figures: [low, middle, high] }: &GoalMeasurement| {
            format!("{:.0}% ({low}, {middle}, {high})", 100.0 * met)
        };
        let goals: Vec<_> = self.goals.iter().map(goal).collect();
        format!(
            "{mission:20} {minutes:2} min  {bot:8} {mean_stars:.2} stars; at least 1, 2, 3: {}; each goal: {}",
            at_least.join(" "),
            goals.join(", ")
        )
    }
}
