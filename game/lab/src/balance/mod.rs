//! `faracre-lab balance`: measures a rule set's fairness, or searches for a fairer one.

mod breeding;
mod chart;
mod field;
mod player;
mod race;
mod search;
mod state;
mod summary;
mod trend;
mod trial;

use std::fs;

use faracre_files::Error;
use faracre_files::command_line::Outcome;
use faracre_rules::Rules;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, json};

use crate::report::print;
use field::Space;
use search::{Plan, Search};
use state::Finalist;
use summary::{decimal, with_interval};
use trial::{Bench, Players};

#[derive(clap::Args)]
pub struct Arguments {
    /// A preset or a rule file
    #[arg(long, default_value = "standard", value_name = "NAME|FILE")]
    rules: String,
    /// Game k uses this seed plus k. In a search, it chooses the whole course
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Games among equal bots; a quarter as many duels go with them
    #[arg(long, default_value_t = 1600, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    #[command(flatten)]
    players: Players,
    /// How many games to play at once [default: one a core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    plan: Plan,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let rules = faracre_files::rules(&arguments.rules)?;
    if arguments.players.stronger == arguments.players.weaker {
        return Err("--stronger and --weaker must be different bots".into());
    }
    let threads =
        rayon::ThreadPoolBuilder::new().num_threads(arguments.threads.unwrap_or(0).into()).build()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(arguments.games.into()).with_style(style);
    let bench = Bench { players: &arguments.players, progress: &progress };
    let said = threads.install(|| {
        if !arguments.plan.vary.is_empty() {
            return search(arguments, &rules, &bench);
        }
        let record = bench.play(&rules, arguments.seed, 0..arguments.games).record;
        Ok(if arguments.json { summary::json(&record).to_string() } else { summary::text(&record) })
    });
    progress.finish_and_clear();
    print(&said?)?;
    Ok(())
}

/// Writes the search's files, and gives what to print.
fn search(arguments: &Arguments, base: &Rules, bench: &Bench) -> Result<String, search::Failure> {
    let (space, folder) = (&Space::new(base, &arguments.plan.vary)?, &arguments.plan.out);
    fs::create_dir_all(folder).map_err(|cause| Error::about(folder, "make the folder", cause))?;
    let state = Search { arguments, base, space, bench }.run(&folder.join("search.state"))?;
    let (start, best) = state.start.zip(state.finalists.first()).ok_or("no finalist could be played")?;
    let chart = folder.join("chart.svg");
    faracre_files::write(&chart, chart::svg(&state.generations, &start, &best.record)?.as_bytes())?;

    let figures = |record: &trial::Record| {
        let [fairness, decided, skill] =
            [record.tally().fairness(), record.tally().decided(), record.skill()];
        let (merit, decided, skill) = (decimal(record.merit()), decimal(decided.value), decimal(skill.value));
        format!("merit {merit} = fairness {} x decided {decided} x skill {skill}", with_interval(fairness))
    };
    let (mut lines, mut finalists) = (vec![format!("the start: {}", figures(&start))], Vec::new());
    for (place, Finalist { genome, record }) in (1..).zip(&state.finalists) {
        let (file, values) = (folder.join(format!("{place}.toml")), space.values(genome));
        let text = format!(
            "# In {} games, {}\n{}",
            record.games,
            figures(record),
            field::rule_file(&space.rules(genome)?)
        );
        faracre_files::write(&file, text.as_bytes())?;
        let listed: Vec<_> = values.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        lines.push(format!("{}: {}\n  {}", file.display(), figures(record), listed.join(", ")));
        let mut entry = summary::json(record);
        entry["file"] = file.to_string_lossy().into();
        entry["values"] =
            values.into_iter().map(|(name, value)| (name.into(), value.into())).collect::<Map<_, _>>().into();
        finalists.push(entry);
    }
    if best.record.merit() <= start.merit() {
        lines.push("nothing did better than the start".into());
    }
    lines.push(format!("the chart: {}", chart.display()));
    let whole =
        json!({ "start": summary::json(&start), "finalists": finalists, "chart": chart.to_string_lossy() });
    Ok(if arguments.json { whole.to_string() } else { lines.join("\n") })
}
