//! Rules in a player's words, where the screens have any, and otherwise in a rule file's.

use std::sync::LazyLock;

use faracre_rules::planet::PlanetCode;
use faracre_rules::{Clocks, Difference, Differences, Impossible, Rules, RulesError};

use super::Dial;
use crate::screens::preset;
use crate::words;

static LIVING: LazyLock<Rules> = LazyLock::new(|| preset("living"));

fn describe(rules: &Rules, change: &Difference) -> String {
    let is_set_to = |clocks: &Clocks| rules.clone().with_clocks(*clocks) == *rules;
    let clocks = [Clocks::Leisurely, Clocks::Relaxed].into_iter().find(is_set_to);
    match (change.key.as_str(), clocks, Dial::at(&change.key)) {
        ("simultaneous", ..) if rules.simultaneous => t!("develop-at-once"),
        ("simultaneous", ..) => t!("develop-in-turn"),
        (key @ ("auction_pace" | "turn_pace" | "time.still_divisor"), Some(clocks), _)
            if key != "turn_pace" || rules.turn_pace.0 == [rules.turn_pace.0[0]; 4] =>
        {
            t!(format!("clocks-{}", clocks.key()))
        }
        (.., Some(dial)) => {
            let mut readings = dial.for_all().unwrap_or([dial; 4]).map(|dial| dial.reading(rules)).to_vec();
            if readings.iter().all(|reading| *reading == readings[0]) {
                readings.truncate(1);
            }
            t!("dial-is", dial = dial.name(), value = readings.join(" / "))
        }
        _ => format!("{}: {} ({})", change.key, change.value, change.preset),
    }
}

/// A line for each way in which rules differ from their preset; at most `most`, of which the last counts the rest.
pub fn changes(rules: &Rules, differences: &Differences, most: usize) -> Vec<String> {
    let code = PlanetCode::of(rules);
    let mut lines = Vec::from_iter(code.map(|code| t!("planet-code", code = code.to_string())));
    lines.extend(rules.planet.is_known().then(|| t!("planet-known")));
    for change in &differences.changes {
        // The code stands for the planet's finer points, and the switch for the living planet's usual numbers.
        let is_told = match Dial::at(&change.key) {
            Some(dial) => dial == Dial::Known && rules.planet.is_known(),
            None if change.key.starts_with("living.") => {
                !rules.living.enabled || rules.living == LIVING.living
            }
            None => code.is_some() && change.key.starts_with("planet."),
        };
        let line = describe(rules, change);
        lines.extend((!is_told && !lines.contains(&line)).then_some(line));
    }
    if lines.len() > most {
        let more = t!("rules-more", count = lines.len() - most + 1);
        lines.splice(most - 1.., [more]);
    }
    lines
}

/// Why nobody could play by some rules.
pub enum Flaw {
    /// Keys that contradict each other, which only reading them finds.
    Invalid(RulesError),
    Impossible(Impossible),
}

impl Flaw {
    pub fn of(rules: &Rules) -> Option<Self> {
        let invalid = Rules::from_toml(&rules.to_toml()).err().map(Self::Invalid);
        invalid.or_else(|| rules.check_playable().err().map(Self::Impossible))
    }

    pub fn words(&self) -> String {
        let impossible = match self {
            Self::Invalid(RulesError::AtLine { problem, .. }) => return words::sentence(problem),
            Self::Invalid(cause) => return words::sentence(&cause.to_string()),
            Self::Impossible(impossible) => impossible.clone(),
        };
        match impossible {
            Impossible::NoMules => t!("flaw-no-mules"),
            Impossible::MulesWithoutPlots(seat) => t!("flaw-mules", seat = words::seat(seat)),
            Impossible::NoFood { grown, eaten } => t!("flaw-no-food", grown = grown, eaten = eaten),
            Impossible::NoRoomForEstates => t!("flaw-estates"),
            Impossible::NoRoomForDeposits(count) => t!("flaw-deposits", count = count),
            Impossible::Unfair { tries, nearest } => {
                t!("flaw-unfair", tries = tries, cause = nearest.to_string())
            }
            other => words::sentence(&other.to_string()),
        }
    }
}
