//! Tests custom rules and planets. Expected values come from the manual.

mod codes;
mod fairness;
mod folder;
mod generator;
mod landmarks;
mod maps;
mod masks;
mod rule_files;
mod survey;

use faracre_rules::planet::PlanetLayout;
use faracre_rules::{PlotId, Rules, Secret};

fn tournament_rules_with(keys: &str) -> Rules {
    Rules::from_toml(&format!("extends = 'tournament'\n{keys}")).unwrap()
}

fn roll_planet(rules: &Rules, seed: u64) -> PlanetLayout {
    PlanetLayout::roll(&Secret::from_seed(seed), rules)
}

fn roll_planets(keys: &str, count: u64) -> Vec<PlanetLayout> {
    let rules = tournament_rules_with(keys);
    (0..count).map(|seed| roll_planet(&rules, seed)).collect()
}

fn total_grade_in_columns(layout: &PlanetLayout, columns: impl Fn(i32) -> bool) -> u8 {
    layout.grid().plots().filter(|plot| columns(plot.column())).map(|plot| layout.grades[plot]).sum()
}

fn min_steps_between(plots: &[PlotId]) -> i32 {
    let pairs =
        plots.iter().enumerate().flat_map(|(at, one)| plots[..at].iter().map(move |other| (one, other)));
    pairs.map(|(one, &other)| one.steps_to(other)).min().unwrap()
}
