//! Gathers statistics on a rule set's planets over many seeds.

use std::collections::BTreeMap;

use faracre_rules::planet::{Check, CheckResult, Landmarks, PerPlot, PlanetCode, PlanetLayout};
use faracre_rules::{Grid, PlotId, Rules, Secret};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::{Value, json};

/// Planets are generated this many at a time, so that memory use stays flat.
const PLANETS_PER_BATCH: usize = 4096;
/// A chance measured on fewer planets than this is too rough to warn about.
const MIN_PLANETS_TO_WARN: u32 = 50;

/// Holds the survey's results. Each list of floats has a value for each plot, in reading order.
#[derive(Serialize)]
pub struct PlanetSurvey {
    #[serde(skip)]
    pub grid: Grid,
    pub planets: u32,
    pub code: Option<String>,
    pub peaks: Vec<f64>,
    pub grades: Vec<f64>,
    pub deposits: Vec<f64>,
    /// This and the next two lists hold each plot's chance of having the landmark.
    pub lakes: Vec<f64>,
    pub mouths: Vec<f64>,
    pub storms: Vec<f64>,
    pub given: Option<DepositsGivenOne>,
    pub checks: Vec<CheckPassRate>,
    /// This share of the first tries passed every check.
    pub all_checks: f64,
    /// Tries are only counted if the rules ask for fair planets.
    pub tries: Option<TriesNeeded>,
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
pub struct DepositsGivenOne {
    pub plot: PlotId,
    pub planets: u32,
    pub deposits: Vec<f64>,
}

#[derive(Serialize)]
pub struct CheckPassRate {
    pub check: &'static str,
    pub passed: f64,
}

#[derive(Serialize)]
pub struct TriesNeeded {
    pub mean: f64,
    pub most: i32,
    /// For this many planets, no try passed.
    pub failed: u32,
}

/// Holds one of a survey's maps, ready to print or draw.
pub struct HeatMap<'a> {
    pub title: String,
    pub values: &'a [f64],
    pub is_chance: bool,
}

struct SurveyCounts {
    grid: Grid,
    planets: u32,
    peaks: PerPlot<u32>,
    grades: PerPlot<u32>,
    lakes: PerPlot<u32>,
    mouths: PerPlot<u32>,
    storms: PerPlot<u32>,
    /// This counts the planets on which two plots both held a deposit. A plot paired with itself counts its own
    /// deposits.
    pairs: Vec<PerPlot<u32>>,
    passes: BTreeMap<Check, u32>,
    first_passed: u32,
    failed: u32,
    tries: u64,
    most_tries: i32,
}

impl PlanetSurvey {
    pub fn from_seeds(rules: &Rules, seeds: &[u64], given: Option<PlotId>) -> Self {
        let (mut unchecked, mut counts) = (rules.clone(), SurveyCounts::new(rules.grid()));
        unchecked.planet.fair = false;
        let roll = |&seed: &u64| {
            let secret = Secret::from_seed(seed);
            let layout = PlanetLayout::roll(&secret, rules);
            let passed = layout.fairness_results(rules).iter().all(CheckResult::passes);
            (layout, passed, PlanetLayout::roll(&secret, &unchecked).fairness_results(rules))
        };
        for batch in seeds.chunks(PLANETS_PER_BATCH) {
            for (layout, passed, first) in batch.par_iter().map(roll).collect::<Vec<_>>() {
                counts.count_planet(&layout, passed, &first);
            }
        }
        let share = |count: u32| f64::from(count) / f64::from(counts.planets);
        let means = |sums: &PerPlot<u32>| sums.values().iter().copied().map(share).collect();
        let likeliest = || rules.grid().plots().rev().max_by_key(|&plot| counts.pairs[plot.index()][plot]);
        Self {
            grid: rules.grid(),
            planets: counts.planets,
            code: PlanetCode::from_rules(rules).map(|code| code.to_string()),
            peaks: means(&counts.peaks),
            grades: means(&counts.grades),
            deposits: means(&PerPlot::new(rules.grid(), |plot| counts.pairs[plot.index()][plot])),
            lakes: means(&counts.lakes),
            mouths: means(&counts.mouths),
            storms: means(&counts.storms),
            given: given.or_else(likeliest).and_then(|plot| counts.deposits_given_one_on(plot)),
            checks: Vec::from_iter(
                counts
                    .passes
                    .iter()
                    .map(|(check, &count)| CheckPassRate { check: check.key(), passed: share(count) }),
            ),
            all_checks: share(counts.first_passed),
            tries: rules.planet.fair.then(|| TriesNeeded {
                mean: counts.tries as f64 / f64::from(counts.planets),
                most: counts.most_tries,
                failed: counts.failed,
            }),
            warnings: counts.warnings(rules),
        }
    }

    pub fn heat_maps(&self) -> Vec<HeatMap<'_>> {
        let heat_map = |title: &str, values, is_chance| HeatMap { title: title.into(), values, is_chance };
        let mut maps = vec![
            heat_map("Mean peaks", &self.peaks, false),
            heat_map("Mean grade", &self.grades, false),
            heat_map("Chance of a deposit, %", &self.deposits, true),
        ];
        maps.extend(self.given.as_ref().map(|DepositsGivenOne { plot, planets, deposits }| {
            heat_map(
                &format!("The same, given one on plot {} ({planets} planets)", plot.index()),
                deposits,
                true,
            )
        }));
        let landmarks = [
            heat_map("Chance of a lake, %", &self.lakes, true),
            heat_map("Chance of a tunnel's mouth, %", &self.mouths, true),
            heat_map("Chance that a storm starts here, %", &self.storms, true),
        ];
        maps.extend(landmarks.into_iter().filter(|map| map.values.iter().any(|&chance| chance > 0.0)));
        maps
    }
}

impl HeatMap<'_> {
    pub fn cell_label(&self, plot: PlotId) -> String {
        let value = self.values[plot.index()];
        if self.is_chance { format!("{:.0}", 100.0 * value) } else { format!("{value:.2}") }
    }
}

impl SurveyCounts {
    fn new(grid: Grid) -> Self {
        let zeros = PerPlot::filled(grid, 0);
        Self {
            grid,
            planets: 0,
            peaks: zeros.clone(),
            grades: zeros.clone(),
            lakes: zeros.clone(),
            mouths: zeros.clone(),
            storms: zeros.clone(),
            pairs: vec![zeros; grid.plot_count()],
            passes: BTreeMap::new(),
            first_passed: 0,
            failed: 0,
            tries: 0,
            most_tries: 0,
        }
    }
    fn count_planet(&mut self, layout: &PlanetLayout, passed: bool, first: &[CheckResult]) {
        for plot in self.grid.plots() {
            self.peaks[plot] += u32::from(layout.peaks[plot]);
            self.grades[plot] += u32::from(layout.grades[plot]);
        }
        let Landmarks { lakes, mouths, storms } = &layout.landmarks;
        for (plots, counts) in
            [(lakes, &mut self.lakes), (mouths, &mut self.mouths), (storms, &mut self.storms)]
        {
            plots.iter().for_each(|&plot| counts[plot] += 1);
        }
        for &one in &layout.deposits {
            layout.deposits.iter().for_each(|&other| self.pairs[one.index()][other] += 1);
        }
        for reading in first {
            *self.passes.entry(reading.check).or_default() += u32::from(reading.passes());
        }
        self.planets += 1;
        self.first_passed += u32::from(first.iter().all(CheckResult::passes));
        self.failed += u32::from(!passed);
        self.tries += layout.tries as u64;
        self.most_tries = self.most_tries.max(layout.tries);
    }

    fn deposits_given_one_on(&self, plot: PlotId) -> Option<DepositsGivenOne> {
        let (row, planets) = (&self.pairs[plot.index()], self.pairs[plot.index()][plot]);
        let deposits = row.values().iter().map(|&both| f64::from(both) / f64::from(planets)).collect();
        (planets > 0).then_some(DepositsGivenOne { plot, planets, deposits })
    }

    fn warnings(&self, rules: &Rules) -> Vec<String> {
        let mut warnings = Vec::new();
        if rules.planet.fair && self.failed > 0 {
            warnings.push(format!("{} planets failed the checks on every try", self.failed));
        }
        if rules.planet.crystite {
            let known = || {
                rules
                    .planet
                    .has_known_crystite()
                    .then(|| "the map is known: its Crystite is no secret".into())
            };
            warnings.extend(known().or_else(|| self.guessable_deposit_warning(rules)));
        }
        warnings
    }

    /// Warns if a deposit's chance on some plot is at least a half, and at least twice what an even scatter would give.
    fn guessable_deposit_warning(&self, rules: &Rules) -> Option<String> {
        let even = f64::from(rules.planet.deposits) / self.grid.plot_count() as f64;
        let percent = |count: u32, of: u32| {
            let chance = f64::from(count) / f64::from(of);
            (of >= MIN_PLANETS_TO_WARN && chance >= (2.0 * even).max(0.5))
                .then(|| (100.0 * chance).round() as u32)
        };
        let alone = self
            .grid
            .plots()
            .filter_map(|plot| Some((percent(self.pairs[plot.index()][plot], self.planets)?, plot)));
        if let Some((chance, plot)) = alone.max() {
            return Some(format!(
                "deposits are guessable: plot {} has one on {chance}% of planets",
                plot.index()
            ));
        }
        let pairs = self.grid.plots().flat_map(|one| self.grid.plots().map(move |other| (one, other)));
        let told = |(one, other): (PlotId, PlotId)| {
            Some((percent(self.pairs[one.index()][other], self.pairs[one.index()][one])?, one, other))
        };
        let (chance, one, other) = pairs.filter(|(one, other)| one != other).filter_map(told).max()?;
        let (one, other) = (one.index(), other.index());
        Some(format!(
            "deposits are guessable: given one on plot {one}, plot {other} has one on {chance}% of planets"
        ))
    }
}

pub fn planet_json(layout: &PlanetLayout, rules: &Rules) -> Value {
    let check = |reading: CheckResult| json!({ "check": reading.check.key(), "figure": reading.figure, "passed": reading.passes() });
    json!({
        "code": PlanetCode::from_rules(rules).map(|code| code.to_string()),
        "peaks": layout.peaks.values(),
        "crystite": layout.grades.values(),
        "deposits": layout.deposits,
        "lakes": layout.landmarks.lakes,
        "mouths": layout.landmarks.mouths,
        "storms": layout.landmarks.storms,
        "estates": layout.estates,
        "tries": layout.tries,
        "checks": Vec::from_iter(layout.fairness_results(rules).into_iter().map(check)),
    })
}
