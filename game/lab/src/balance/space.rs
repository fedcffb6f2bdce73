//! Defines the rule keys that a search may vary, and builds the rules for a choice of their values.

use std::fmt;
use std::str::FromStr;

use faracre_rules::{RuleFile, Rules, RulesError, SeatCount, UnplayableRules};
use toml::{Table, Value};

const MAX_GENES: usize = 64;
/// This is larger than any rule key's limit.
const MAX_RANGE_NUMBER: i64 = 1_000_000_000;

/// Holds one `--vary` argument: a rule key and the values that it may take.
#[derive(Clone)]
pub struct RuleKeyRange {
    name: String,
    low: i64,
    high: i64,
    step: i64,
}

impl RuleKeyRange {
    pub fn step_count(&self) -> i32 {
        ((self.high - self.low) / self.step) as i32
    }

    fn value_at_step(&self, steps: i32) -> i64 {
        self.low + i64::from(steps) * self.step
    }
}

#[derive(Debug, thiserror::Error)]
pub enum KeyRangeParseError {
    #[error("write KEY=LOW..HIGH or KEY=LOW..HIGH/STEP, as in start.cash.2=500..2000/50")]
    Malformed,
    #[error("the step must be at least 1")]
    StepTooSmall,
    #[error("the range must rise by at least one step")]
    Empty,
}

impl FromStr for RuleKeyRange {
    type Err = KeyRangeParseError;
    fn from_str(text: &str) -> Result<Self, KeyRangeParseError> {
        let parse = || {
            let (name, range) = text.split_once('=')?;
            let (range, step) = range.split_once('/').unwrap_or((range, "1"));
            let (low, high) = range.split_once("..")?;
            let number = |text: &str| {
                text.trim()
                    .parse()
                    .ok()
                    .filter(|number| (-MAX_RANGE_NUMBER..=MAX_RANGE_NUMBER).contains(number))
            };
            Some(Self {
                name: name.trim().to_lowercase(),
                low: number(low)?,
                high: number(high)?,
                step: number(step)?,
            })
        };
        match parse() {
            None => Err(KeyRangeParseError::Malformed),
            Some(range) if range.step < 1 => Err(KeyRangeParseError::StepTooSmall),
            Some(range) if range.step_count() < 1 => Err(KeyRangeParseError::Empty),
            Some(range) => Ok(range),
        }
    }
}

impl fmt::Display for RuleKeyRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}..{}/{}", self.name, self.low, self.high, self.step)
    }
}

/// Holds for each gene how many steps it stands above the lowest value of its range.
pub type Genome = Vec<i32>;

pub struct SearchSpace {
    base: Rules,
    table: Table,
    /// There is a gene for each `--vary` argument, or for each element of a list whose name ends in `.each`.
    pub genes: Vec<RuleKeyRange>,
}

#[derive(Debug, thiserror::Error)]
pub enum SearchSpaceError {
    #[error("can't vary {range}: {cause}")]
    CannotVary { range: String, cause: Box<SearchSpaceError> },
    #[error("there is no key {0:?}")]
    UnknownKey(String),
    #[error("{0} is no list")]
    NotAList(String),
    #[error("{0} holds no number")]
    NotANumber(String),
    #[error("{0} is varied twice")]
    VariedTwice(String),
    #[error("a search varies at most {MAX_GENES} numbers")]
    TooManyGenes,
    #[error("every candidate must have the same seats")]
    VariedSeats,
    #[error("{0} follows from the seats until the rule file sets it")]
    UnsetMapSize(String),
    #[error("{}", message_without_line_number(.0))]
    InvalidRules(RulesError),
    #[error(transparent)]
    Unplayable(#[from] UnplayableRules),
}

impl SearchSpace {
    pub fn new(base: &Rules, ranges: &[RuleKeyRange]) -> Result<Self, SearchSpaceError> {
        let mut space = Self { base: base.clone(), table: rules_as_toml_table(base), genes: Vec::new() };
        for range in ranges {
            let names = match range.name.strip_suffix(".each") {
                None => vec![range.name.clone()],
                Some(list) => {
                    let places = space
                        .base_value_of_key(list)?
                        .as_array()
                        .ok_or(SearchSpaceError::NotAList(list.into()))?
                        .len();
                    (0..places).map(|place| format!("{list}.{place}")).collect()
                }
            };
            for name in names {
                space.add_gene(RuleKeyRange { name, ..*range }).map_err(|cause| {
                    SearchSpaceError::CannotVary { range: range.to_string(), cause: cause.into() }
                })?;
            }
        }
        Ok(space)
    }

    fn add_gene(&mut self, gene: RuleKeyRange) -> Result<(), SearchSpaceError> {
        let name = &gene.name;
        if name == "seats" {
            return Err(SearchSpaceError::VariedSeats);
        }
        toml_value_as_number(&self.base_value_of_key(name)?)
            .ok_or(SearchSpaceError::NotANumber(name.clone()))?;
        let contains = |one: &str, other: &str| format!("{other}.").starts_with(&format!("{one}."));
        if self.genes.iter().any(|known| contains(&known.name, name) || contains(name, &known.name)) {
            return Err(SearchSpaceError::VariedTwice(name.clone()));
        }
        if self.genes.len() == MAX_GENES {
            return Err(SearchSpaceError::TooManyGenes);
        }
        [gene.low, gene.high]
            .into_iter()
            .try_for_each(|end| self.rules_with_values([(&gene, end)]).map(drop))?;
        self.genes.push(gene);
        Ok(())
    }

    fn base_value_of_key(&self, name: &str) -> Result<Value, SearchSpaceError> {
        if let Some(value) = value_at_dotted_key(&mut Value::Table(self.table.clone()), name) {
            return Ok(value.clone());
        }
        if ["planet.rows", "planet.columns"].contains(&name) {
            return Err(SearchSpaceError::UnsetMapSize(name.into()));
        }
        // The rule parser's error suggests the nearest real key, so it is shown when there is one.
        let key = name.trim_end_matches(|last: char| last.is_ascii_digit()).trim_end_matches('.');
        let complaint = Rules::from_toml(&format!("{key} = 1")).err();
        let suggestion = complaint.filter(|why| why.to_string().contains("nearest"));
        Err(suggestion.map_or(SearchSpaceError::UnknownKey(name.into()), SearchSpaceError::InvalidRules))
    }

    fn rules_with_values<'a>(
        &self,
        values: impl IntoIterator<Item = (&'a RuleKeyRange, i64)>,
    ) -> Result<Rules, SearchSpaceError> {
        let mut table = Value::Table(self.table.clone());
        for (gene, value) in values {
            set_toml_number(
                value_at_dotted_key(&mut table, &gene.name)
                    .expect("a gene's key was found when it was added"),
                value,
            );
        }
        let text = changed_keys(table.as_table().expect("it was made a table"), &self.table).to_string();
        RuleFile::parse(&text)
            .and_then(|file| file.apply_over(Some(&self.base)))
            .map_err(SearchSpaceError::InvalidRules)
    }

    /// Returns the genome that is nearest to the starting rules.
    pub fn starting_genome(&self) -> Genome {
        let steps = |gene: &RuleKeyRange| {
            let value = self
                .base_value_of_key(&gene.name)
                .ok()
                .as_ref()
                .and_then(toml_value_as_number)
                .unwrap_or(gene.low);
            ((value - gene.low + gene.step / 2) / gene.step).clamp(0, gene.step_count().into()) as i32
        };
        self.genes.iter().map(steps).collect()
    }

    pub fn seats(&self) -> SeatCount {
        self.base.seats
    }

    pub fn is_valid_genome(&self, genome: &Genome) -> bool {
        genome.len() == self.genes.len()
            && self.genes.iter().zip(genome).all(|(gene, steps)| (0..=gene.step_count()).contains(steps))
    }

    pub fn values_by_key(&self, genome: &Genome) -> Vec<(&str, i64)> {
        self.genes
            .iter()
            .zip(genome)
            .map(|(gene, &steps)| (gene.name.as_str(), gene.value_at_step(steps)))
            .collect()
    }

    /// Builds a genome's rules, and fails if nobody could play them.
    pub fn rules_for_genome(&self, genome: &Genome) -> Result<Rules, SearchSpaceError> {
        let rules = self.rules_with_values(
            self.genes.iter().zip(genome).map(|(gene, &steps)| (gene, gene.value_at_step(steps))),
        )?;
        rules.check_playable()?;
        Ok(rules)
    }
}

/// Writes a rule file that needs no other file: it extends its level's preset, and lists only the differences.
pub fn standalone_rule_file(rules: &Rules) -> String {
    let own = rules_as_toml_table(rules);
    let level = own["level"].as_str().expect("a level is a name");
    let usual = rules_as_toml_table(&Rules::preset(level).expect("each level has a preset"));
    format!("extends = {level:?}\n{}", changed_keys(&own, &usual))
}

fn rules_as_toml_table(rules: &Rules) -> Table {
    Table::try_from(rules).expect("rules are plain tables")
}

fn changed_keys(own: &Table, usual: &Table) -> Table {
    let changed = |(key, value): (&String, &Value)| match (value, usual.get(key)) {
        (_, Some(usual)) if usual == value => None,
        (Value::Table(own), Some(Value::Table(usual))) => {
            Some((key.clone(), changed_keys(own, usual).into()))
        }
        _ => Some((key.clone(), value.clone())),
    };
    own.iter().filter_map(changed).collect()
}

fn value_at_dotted_key<'a>(table: &'a mut Value, name: &str) -> Option<&'a mut Value> {
    name.split('.').try_fold(table, |value, part| match part.parse::<usize>() {
        Ok(place) if place.to_string() == part => value.get_mut(place),
        _ => value.get_mut(part),
    })
}

/// Reads a value as a number. A list counts as its first element, and a switch as 0 or 1.
fn toml_value_as_number(value: &Value) -> Option<i64> {
    match value {
        Value::Boolean(is_on) => Some((*is_on).into()),
        Value::Array(values) => values.first()?.as_integer(),
        _ => value.as_integer(),
    }
}

fn set_toml_number(slot: &mut Value, value: i64) {
    match slot {
        Value::Array(values) => values.fill(value.into()),
        Value::Boolean(is_on) if (0..=1).contains(&value) => *is_on = value == 1,
        _ => *slot = value.into(),
    }
}

/// Leaves out the line number, since the user never sees the text that was parsed.
fn message_without_line_number(error: &RulesError) -> String {
    if let RulesError::AtLine { problem, .. } = error { problem.to_string() } else { error.to_string() }
}
