//! The `[mission]` section of a rule file, which gives a game a story, named rivals and goals.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::problem::{KeyError, Problem};
use crate::good::Good;
use crate::printable::{MAX_PLAYER_NAME_CHARS, is_printable};
use crate::species::Species;
use crate::units::Money;

/// The player has the first seat, and the rivals have the seats after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    pub name: Translations,
    #[serde(default, skip_serializing_if = "Translations::is_empty")]
    pub story: Translations,
    /// This is a word of advice on the idea that the mission is about.
    #[serde(default, skip_serializing_if = "Translations::is_empty")]
    pub tip: Translations,
    #[serde(default = "usual_species")]
    pub species: Species,
    #[serde(default)]
    pub rivals: Vec<Rival>,
    #[serde(default)]
    pub goals: Vec<Goal>,
    /// A daily challenge holds its number here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<u32>,
}

fn usual_species() -> Species {
    Species::Tinker
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub name: String,
    pub species: Species,
    /// This names the bot as `--bots` does.
    pub bot: String,
}

/// Each goal that the player has met when the ship returns earns a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Goal {
    /// The player's side finishes in this place or a better one.
    Place(u8),
    /// The player's side finishes at least this far ahead of every other.
    Lead(Money),
    Score(Money),
    /// All the scores add up to at least this.
    Colony(Money),
    Plots(i32),
    /// The player ends with at least this many mules at work.
    Mules(i32),
    Wampuses(i32),
    /// The player starts at most this many turns short of Food.
    HungryTurns(i32),
    /// The player's mules stand idle at most this many times.
    IdleMules(i32),
    Make {
        good: Good,
        units: i32,
    },
    /// The player sells this many units to other players.
    Supply {
        good: Good,
        units: i32,
    },
    /// The player takes this much in sales of a good, to anybody.
    Earn {
        good: Good,
        dollars: Money,
    },
}

/// Holds one text in each language that its writer gave, by the language's tag.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Translations(BTreeMap<String, String>);

impl Translations {
    const USUAL_LANGUAGE: &str = "en";

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the text in this language, or else in English, or else in any that it has.
    pub fn in_language(&self, tag: &str) -> &str {
        let text = self.0.get(tag).or(self.0.get(Self::USUAL_LANGUAGE));
        text.or(self.0.values().next()).map_or("", String::as_str)
    }

    pub fn english(&self) -> &str {
        self.in_language(Self::USUAL_LANGUAGE)
    }
}

impl Mission {
    pub const MAX_GOALS: usize = 3;
    const MAX_NAME_CHARS: usize = 40;
    const MAX_STORY_CHARS: usize = 1000;
    const MAX_GOAL_FIGURE: i64 = 10_000_000;

    /// Reads the section. A text may be a plain string or a table of languages, and its line breaks become spaces.
    pub(super) fn from_section(section: Value) -> Result<Self, KeyError> {
        let Value::Table(mut table) = section else { return Err(Problem::IsATable.at("mission")) };
        for (_, text) in table.iter_mut().filter(|(key, _)| ["name", "story", "tip"].contains(&key.as_str()))
        {
            if text.is_str() {
                *text = Table::from_iter([(Translations::USUAL_LANGUAGE.into(), text.clone())]).into();
            }
        }
        // The lists are read first, so that a mistake in one is reported at its own line.
        let list = |key: &str| table.get(key).and_then(Value::as_array).into_iter().flatten().cloned();
        let unreadable = |key| move |error| Problem::Unreadable(Box::new(error)).at(key);
        for goal in list("goals") {
            if goal.as_table().is_some_and(|goal| goal.len() != 1) {
                return Err(Problem::Unusable("takes one key in each goal").at("mission.goals"));
            }
            Goal::deserialize(goal).map_err(unreadable("mission.goals"))?;
        }
        list("rivals")
            .try_for_each(|rival| Rival::deserialize(rival).map(drop))
            .map_err(unreadable("mission.rivals"))?;
        let mut mission = Self::deserialize(table).map_err(unreadable("mission"))?;
        let texts = [
            ("mission.name", &mut mission.name, Self::MAX_NAME_CHARS),
            ("mission.story", &mut mission.story, Self::MAX_STORY_CHARS),
            ("mission.tip", &mut mission.tip, Self::MAX_STORY_CHARS),
        ];
        for (key, translations, max_chars) in texts {
            for text in translations.0.values_mut() {
                *text = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
                check_text(text, max_chars).map_err(|problem| problem.at(key))?;
            }
        }
        for rival in &mission.rivals {
            check_text(&rival.name, MAX_PLAYER_NAME_CHARS).map_err(|problem| problem.at("mission.rivals"))?;
        }
        Ok(mission)
    }

    /// Finds a key that can't be used, or that doesn't fit a game of this size.
    pub(super) fn find_contradiction(&self, seats: usize, plots: usize, rounds: i32) -> Option<KeyError> {
        let is_impossible = |goal: &Goal| match *goal {
            Goal::Plots(count) | Goal::Mules(count) => count as usize >= plots,
            Goal::Wampuses(count) => count > rounds,
            _ => false,
        };
        let names: BTreeSet<String> =
            self.rivals.iter().map(|rival| rival.name.trim().to_lowercase()).collect();
        let is_in_range = |goal: &Goal| match *goal {
            Goal::Place(place) => (1..=seats).contains(&place.into()),
            _ => (0..=Self::MAX_GOAL_FIGURE).contains(&goal.figure()),
        };
        let problems = [
            ("mission.name", self.name.is_empty(), "can't be empty"),
            (
                "mission.rivals",
                self.rivals.len() + 1 != seats,
                "needs one rival for each seat but the player's",
            ),
            ("mission.rivals", names.len() < self.rivals.len(), "needs a different name for each rival"),
            ("mission.goals", self.goals.len() > Self::MAX_GOALS, "has at most three goals"),
            (
                "mission.goals",
                !self.goals.iter().all(is_in_range),
                "takes a place that the game has, and figures from 0 to 10000000",
            ),
            (
                "mission.goals",
                self.goals.iter().any(is_impossible),
                "can't ask for more plots or mules than the map holds, or more Wampuses than there are rounds",
            ),
        ];
        let (key, _, problem) = problems.into_iter().find(|&(_, is_so, _)| is_so)?;
        Some(Problem::Unusable(problem).at(key))
    }
}

fn check_text(text: &str, max_chars: usize) -> Result<(), Problem> {
    let is_fit =
        !text.trim().is_empty() && text.chars().count() <= max_chars && text.chars().all(is_printable);
    if is_fit { Ok(()) } else { Err(Problem::TakesText { max_chars }) }
}

impl Goal {
    /// Returns the number that the goal asks for.
    pub fn figure(self) -> i64 {
        match self {
            Self::Place(place) => place.into(),
            Self::Lead(sum) | Self::Score(sum) | Self::Colony(sum) | Self::Earn { dollars: sum, .. } => sum.0,
            Self::Plots(count)
            | Self::Mules(count)
            | Self::Wampuses(count)
            | Self::HungryTurns(count)
            | Self::IdleMules(count)
            | Self::Make { units: count, .. }
            | Self::Supply { units: count, .. } => count.into(),
        }
    }

    pub fn is_met_by(self, figure: i64) -> bool {
        match self {
            Self::Place(_) | Self::HungryTurns(_) | Self::IdleMules(_) => figure <= self.figure(),
            _ => figure >= self.figure(),
        }
    }
}
