//! The choices with which a table is opened.

use faracre_rules::Rules;

use super::terms::TableTerms;

#[derive(Clone, Debug)]
pub struct TableConfig {
    pub rules: Rules,
    /// This many seats start open for people, and bots get the rest.
    pub people: usize,
    pub speed: f64,
    pub terms: TableTerms,
    pub(crate) preset: Option<String>,
}

impl TableConfig {
    pub fn new(rules: Rules, people: usize, speed: f64) -> Self {
        Self { preset: preset_name(&rules), rules, people, speed, terms: TableTerms::default() }
    }
}

/// Returns the name of the preset that has exactly these rules at this number of seats, if there is one.
pub fn preset_name(rules: &Rules) -> Option<String> {
    let is_same = |name: &&str| Rules::preset_for_seats(name, rules.seats) == Some(rules);
    Rules::ALL_PRESETS.into_iter().find(is_same).map(String::from)
}
