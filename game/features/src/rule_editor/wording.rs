//! Describes rules with the editor's translated labels, or with the rule file's key where there is no label.

use faracre_session::{preset_rules, words};
use std::sync::LazyLock;

use faracre_rules::planet::PlanetCode;
use faracre_rules::{Clocks, Difference, Differences, Rules, RulesError, Seat, UnplayableRules};

use super::options::RuleOption;

static LIVING_PRESET: LazyLock<Rules> = LazyLock::new(|| preset_rules("living"));

fn describe_change(rules: &Rules, change: &Difference) -> String {
    let is_set_to = |clocks: &Clocks| rules.clone().with_clocks(*clocks) == *rules;
    let clocks = [Clocks::Leisurely, Clocks::Relaxed].into_iter().find(is_set_to);
    match (change.key.as_str(), clocks, RuleOption::from_rule_key(&change.key)) {
        ("seats", ..) => t!("rules-seats", count = rules.seats.get()),
        ("teams", ..) => t!("team-count", count = rules.side_count()),
        ("climate", ..) => words::climate_name(rules.climate),
        ("planet.map", ..) => t!("rules-drawn-map"),
        ("talents", ..) => t!("talents"),
        ("private_assays", ..) => t!("private-assays"),
        ("planet.rows" | "planet.columns", ..) => {
            t!("rules-map-size", columns = rules.grid().columns(), rows = rules.grid().rows())
        }
        ("simultaneous", ..) if rules.simultaneous => t!("develop-at-once"),
        ("simultaneous", ..) => t!("develop-in-turn"),
        (key @ ("auction_pace" | "turn_pace" | "time.still_divisor"), Some(clocks), _)
            if key != "turn_pace"
                || rules.turn_pace.iter().all(|&pace| pace == rules.turn_pace[Seat::FIRST]) =>
        {
            t!(format!("clocks-{}", clocks.key()))
        }
        (.., Some(option)) => {
            let mut readings = option
                .for_all_seats(rules)
                .unwrap_or(rules.per_seat(|_| option))
                .map(|option| option.value_text(rules))
                .to_vec();
            if readings.iter().all(|reading| *reading == readings[0]) {
                readings.truncate(1);
            }
            t!("dial-is", dial = option.label(), value = readings.join(" / "))
        }
        _ => format!("{}: {} ({})", change.key, change.value, change.preset),
    }
}

/// Returns a line for each way in which the rules differ from their preset. If there are more than `max_lines`, the
/// last line counts the rest.
pub fn describe_changes(rules: &Rules, differences: &Differences, max_lines: usize) -> Vec<String> {
    let code = PlanetCode::from_rules(rules);
    let mut lines = Vec::from_iter(code.map(|code| t!("planet-code", code = code.to_string())));
    lines.extend(rules.planet.has_known_crystite().then(|| t!("planet-known")));
    for change in &differences.changes {
        // A planet's code implies its finer settings, and the living planet's switch implies its usual numbers.
        let is_implied = match RuleOption::from_rule_key(&change.key) {
            Some(option) => option == RuleOption::Known && rules.planet.has_known_crystite(),
            None if change.key.starts_with("living.") => {
                !rules.living.enabled || rules.living == LIVING_PRESET.living
            }
            None => code.is_some() && change.key.starts_with("planet."),
        };
        let line = describe_change(rules, change);
        lines.extend((!is_implied && !lines.contains(&line)).then_some(line));
    }
    if lines.len() > max_lines {
        let more = t!("rules-more", count = lines.len() - max_lines + 1);
        lines.splice(max_lines - 1.., [more]);
    }
    lines
}

/// Says why a set of rules can't be played.
pub enum RulesProblem {
    /// Some keys contradict each other, which shows only when the rules are parsed.
    Invalid(RulesError),
    Impossible(UnplayableRules),
}

impl RulesProblem {
    pub fn find_in(rules: &Rules) -> Option<Self> {
        let invalid = Rules::from_toml(&rules.to_toml()).err().map(Self::Invalid);
        invalid.or_else(|| rules.check_playable().err().map(Self::Impossible))
    }

    /// Explains the problem in the player's language.
    pub fn explanation(&self) -> String {
        let impossible = match self {
            Self::Invalid(RulesError::AtLine { problem, .. }) => return words::as_sentence(problem),
            Self::Invalid(cause) => return words::as_sentence(&cause.to_string()),
            Self::Impossible(impossible) => impossible.clone(),
        };
        match impossible {
            UnplayableRules::NoMules => t!("flaw-no-mules"),
            UnplayableRules::MulesWithoutPlots(seat) => {
                t!("flaw-mules", seat = words::seat_colour_name(seat))
            }
            UnplayableRules::NoFood { grown, eaten } => t!("flaw-no-food", grown = grown, eaten = eaten),
            UnplayableRules::NoRoomForEstates => t!("flaw-estates"),
            UnplayableRules::NoRoomForDeposits(count) => t!("flaw-deposits", count = count),
            UnplayableRules::Unfair { tries, nearest } => {
                t!("flaw-unfair", tries = tries, cause = nearest.to_string())
            }
            other => words::as_sentence(&other.to_string()),
        }
    }
}
