//! Runs `faracre-lab balance`, which measures a rule set's fairness or searches for a fairer one.

mod arguments;
mod bots;
mod breeding;
mod chart;
mod linear_fit;
mod measurement;
mod ranking;
mod search;
mod space;
mod state;
mod summary;

use std::fs;

use faracre_files::Error;
use faracre_files::command_line::ProgramResult;
use faracre_rules::Rules;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, json};

use crate::output::print_line;
pub use arguments::Arguments;
use measurement::GameRunner;
use search::GeneticSearch;
use space::SearchSpace;
use state::Finalist;
use summary::{format_thousandths, format_with_interval};

pub fn run(arguments: &Arguments) -> ProgramResult {
    let rules = faracre_files::load_rules(&arguments.rules)?;
    if arguments.bots.stronger == arguments.bots.weaker {
        return Err("--stronger and --weaker must be different bots".into());
    }
    let threads = arguments.threads.build_pool()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(arguments.games.into()).with_style(style);
    let runner = GameRunner { bots: &arguments.bots, progress: &progress };
    let text = threads.install(|| {
        if !arguments.search.vary.is_empty() {
            return run_search_and_write_files(arguments, &rules, &runner);
        }
        let measurement = runner.play_games_and_duels(&rules, arguments.seed, 0..arguments.games).measurement;
        Ok(if arguments.json {
            summary::measurement_json(&measurement).to_string()
        } else {
            summary::measurement_text(&measurement)
        })
    });
    progress.finish_and_clear();
    print_line(&text?)?;
    Ok(())
}

/// Runs the search, writes its files, and returns the text to print.
fn run_search_and_write_files(
    arguments: &Arguments,
    base: &Rules,
    runner: &GameRunner,
) -> Result<String, Box<dyn std::error::Error + Send + Sync>> {
    let (space, folder) = (&SearchSpace::new(base, &arguments.search.vary)?, &arguments.search.out);
    fs::create_dir_all(folder).map_err(|cause| Error::for_path(folder, "make the folder", cause))?;
    let state = GeneticSearch { arguments, base, space, runner }.run(&folder.join("search.state"))?;
    let (start, best) = state.start.zip(state.finalists.first()).ok_or("no finalist could be played")?;
    let chart = folder.join("chart.svg");
    faracre_files::write_atomically(
        &chart,
        chart::search_chart_svg(&state.generations, &start, &best.measurement)?.as_bytes(),
    )?;

    let figures = |measurement: &measurement::BalanceMeasurement| {
        let [fairness, decided, skill] = [
            measurement.tally().fairness(),
            measurement.tally().share_with_winner(),
            measurement.skill_estimate(),
        ];
        let (merit, decided, skill) = (
            format_thousandths(measurement.merit_score()),
            format_thousandths(decided.value),
            format_thousandths(skill.value),
        );
        format!(
            "merit {merit} = fairness {} x decided {decided} x skill {skill}",
            format_with_interval(fairness)
        )
    };
    let (mut lines, mut finalists) = (vec![format!("the start: {}", figures(&start))], Vec::new());
    for (place, Finalist { genome, measurement }) in (1..).zip(&state.finalists) {
        let (file, values) = (folder.join(format!("{place}.toml")), space.values_by_key(genome));
        let text = format!(
            "# In {} games, {}\n{}",
            measurement.games,
            figures(measurement),
            space::standalone_rule_file(&space.rules_for_genome(genome)?)
        );
        faracre_files::write_atomically(&file, text.as_bytes())?;
        let listed: Vec<_> = values.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        lines.push(format!("{}: {}\n  {}", file.display(), figures(measurement), listed.join(", ")));
        let mut entry = summary::measurement_json(measurement);
        entry["file"] = file.to_string_lossy().into();
        entry["values"] =
            values.into_iter().map(|(name, value)| (name.into(), value.into())).collect::<Map<_, _>>().into();
        finalists.push(entry);
    }
    if best.measurement.merit_score() <= start.merit_score() {
        lines.push("nothing did better than the start".into());
    }
    lines.push(format!("the chart: {}", chart.display()));
    let whole = json!({ "start": summary::measurement_json(&start), "finalists": finalists, "chart": chart.to_string_lossy() });
    Ok(if arguments.json { whole.to_string() } else { lines.join("\n") })
}
