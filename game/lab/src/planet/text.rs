//! Formats a survey, or one planet, as text.

use faracre_rules::Rules;
use faracre_rules::planet::{Map, PlanetCode, PlanetLayout};

use super::survey::{PlanetSurvey, TriesNeeded};

pub fn survey_text(survey: &PlanetSurvey) -> String {
    let mut text = format!("{} planets", survey.planets);
    text.extend(survey.code.iter().map(|code| format!(" with the code {code}")));
    text += "\n";
    for heat_map in survey.heat_maps() {
        text += &format!("\n{}\n", heat_map.title);
        for plot in survey.grid.plots() {
            text += &format!(
                "{:>6}{}",
                heat_map.cell_label(plot),
                if plot.column() == survey.grid.columns() - 1 { "\n" } else { "" }
            );
        }
    }
    text + "\n" + &findings_lines(survey).join("\n")
}

/// Returns the lines that go below the maps.
pub fn findings_lines(survey: &PlanetSurvey) -> Vec<String> {
    let mut lines = vec!["First tries that pass".to_owned()];
    let rates =
        survey.checks.iter().map(|rate| (rate.check, rate.passed)).chain([("all", survey.all_checks)]);
    lines.extend(rates.map(|(check, passed)| format!("  {check:12}{:5.1}%", 100.0 * passed)));
    let tries = |TriesNeeded { mean, most, .. }: &TriesNeeded| {
        format!("Tries needed: {mean:.1} on average, {most} at most")
    };
    lines.extend(survey.tries.as_ref().map(tries));
    lines.extend(survey.warnings.iter().map(|warning| format!("Warning: {warning}")));
    lines
}

/// Formats a planet as a map file, with its code, starting plots and checks in comments.
pub fn planet_map_text(layout: &PlanetLayout, rules: &Rules) -> String {
    let mut notes = vec!["Peaks, then Crystite grades".to_owned()];
    notes.extend(PlanetCode::from_rules(rules).map(|code| format!("Code: {code}")));
    notes.extend(rules.planet.fair.then(|| format!("Tries: {}", layout.tries)));
    for seat in rules.seats().filter(|&seat| !layout.estates[seat].is_empty()) {
        let plots: Vec<_> = layout.estates[seat].iter().map(|plot| plot.index().to_string()).collect();
        notes.push(format!("Seat {seat} starts with: {}", plots.join(", ")));
    }
    let readings = layout.fairness_results(rules).into_iter();
    notes.extend(
        readings.map(|reading| format!("{}: {reading}", if reading.passes() { "Pass" } else { "Fail" })),
    );
    notes.iter().map(|note| format!("# {note}\n")).collect::<String>() + &Map::from(layout).to_string()
}
