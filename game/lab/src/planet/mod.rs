//! Runs `faracre-lab planet`, which shows, surveys or compares the planets that a rule set generates.

mod comparison;
mod survey;
mod svg;
mod text;

use std::path::PathBuf;

use faracre_files::command_line::ProgramResult;
use faracre_files::machine::today;
use faracre_rules::Secret;
use faracre_rules::planet::{PlanetCode, PlanetLayout};
use serde_json::json;

use crate::output::print_line;
use comparison::RulesComparison;
use survey::PlanetSurvey;

#[derive(clap::Args)]
pub struct Arguments {
    /// A preset (such as standard, tournament, fair or living) or a rule file
    #[arg(long, default_value = "tournament", value_name = "NAME|FILE")]
    rules: String,
    /// Use the planet of this code
    #[arg(long, value_name = "CODE")]
    code: Option<PlanetCode>,
    /// Use today's planet
    #[arg(long, conflicts_with = "code")]
    daily: bool,
    /// The first seed
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// How many seeds
    #[arg(long, default_value_t = 1000, value_name = "K", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    seeds: u32,
    /// Map the other deposits, given one on this plot (numbered from 0 in reading order) [default: the likeliest]
    #[arg(long, value_name = "PLOT", conflicts_with = "instead")]
    given: Option<usize>,
    /// Also draw the survey in this file
    #[arg(long, value_name = "FILE", conflicts_with = "instead")]
    svg: Option<PathBuf>,
    /// Instead, print the planet of a game on the first seed, with its Crystite and its checks
    #[arg(long, group = "instead")]
    show: bool,
    /// Instead, print a code for these rules' settings and the first seed
    #[arg(long, group = "instead")]
    new_code: bool,
    /// Instead of a survey, play each seed under these rules too, and compare the gap between the highest and lowest
    /// scores, and the colony's total
    #[arg(long, group = "instead", value_name = "NAME|FILE")]
    against: Option<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let mut rules = faracre_files::load_rules(&arguments.rules)?;
    if let Some(code) = arguments.code.or_else(|| arguments.daily.then(|| PlanetCode::daily(today()))) {
        code.apply(&mut rules);
        rules.check_playable().map_err(|cause| format!("can't use the planet {code}: {cause}"))?;
    }
    let seeds: Vec<_> = (0..arguments.seeds).map(|nth| arguments.seed.wrapping_add(nth.into())).collect();
    let (json, text) = if arguments.new_code {
        let code = PlanetCode::new(&rules, arguments.seed)?.to_string();
        (json!({ "code": code }), code)
    } else if arguments.show {
        let layout = PlanetLayout::roll(&Secret::from_seed(arguments.seed), &rules);
        let is_a_guess =
            rules.planet.seed != 0 && rules.planet.crystite && !rules.planet.has_known_crystite();
        let warning =
            if is_a_guess { "# The grades are one example: each game rolls its own.\n" } else { "" };
        (
            survey::planet_json(&layout, &rules),
            text::planet_map_text(&layout, &rules).trim_end().to_owned() + "\n" + warning,
        )
    } else if let Some(other) = &arguments.against {
        let gaps = RulesComparison::measure(&rules, &faracre_files::load_rules(other)?, &seeds)?;
        (serde_json::to_value(&gaps)?, gaps.to_text(&arguments.rules, other))
    } else {
        let (grid, given) = (rules.grid(), arguments.given);
        if let Some(number) = given.filter(|&number| grid.plot(number).is_none()) {
            return Err(
                format!("--given is {number}, but the plots are 0 to {}", grid.plot_count() - 1).into()
            );
        }
        let survey = PlanetSurvey::from_seeds(&rules, &seeds, given.and_then(|number| grid.plot(number)));
        if let Some(path) = &arguments.svg {
            faracre_files::write_atomically(path, svg::survey_svg(&survey).as_bytes())?;
        }
        (serde_json::to_value(&survey)?, text::survey_text(&survey))
    };
    print_line(if arguments.json { json.to_string() } else { text }.trim_end())?;
    Ok(())
}
