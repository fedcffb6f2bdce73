//! The fields that a search may vary, and the rules that a choice of their values makes.

use std::fmt;
use std::str::FromStr;

use faracre_rules::{RuleFile, Rules, RulesError};
use toml::{Table, Value};

const MOST_GENES: usize = 64;
/// Wider than any key's limits.
const LARGEST: i64 = 1_000_000_000;

/// A `--vary` argument.
#[derive(Clone)]
pub struct Field {
    name: String,
    low: i64,
    high: i64,
    step: i64,
}

impl Field {
    pub fn steps(&self) -> i32 {
        ((self.high - self.low) / self.step) as i32
    }

    fn value(&self, steps: i32) -> i64 {
        self.low + i64::from(steps) * self.step
    }
}

impl FromStr for Field {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let (name, range) = text.split_once('=')?;
            let (range, step) = range.split_once('/').unwrap_or((range, "1"));
            let (low, high) = range.split_once("..")?;
            let number =
                |text: &str| text.trim().parse().ok().filter(|number| (-LARGEST..=LARGEST).contains(number));
            Some(Self {
                name: name.trim().to_lowercase(),
                low: number(low)?,
                high: number(high)?,
                step: number(step)?,
            })
        };
        match parse() {
            None => Err("write KEY=LOW..HIGH or KEY=LOW..HIGH/STEP, as in start.cash.2=500..2000/50".into()),
            Some(field) if field.step < 1 => Err("the step must be at least 1".into()),
            Some(field) if field.steps() < 1 => Err("the range must rise by at least one step".into()),
            Some(field) => Ok(field),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}={}..{}/{}", self.name, self.low, self.high, self.step)
    }
}

/// For each gene, how many steps it stands above its field's lowest value.
pub type Genome = Vec<i32>;

pub struct Space {
    base: Rules,
    table: Table,
    /// The fields, with one for each place of a list whose name ends in `.each`.
    pub genes: Vec<Field>,
}

impl Space {
    pub fn new(base: &Rules, fields: &[Field]) -> Result<Self, String> {
        let mut space = Self { base: base.clone(), table: table_of(base), genes: Vec::new() };
        for field in fields {
            let names = match field.name.strip_suffix(".each") {
                None => vec![field.name.clone()],
                Some(list) => {
                    let places = space.find(list)?.as_array().ok_or(format!("{list} is no list"))?.len();
                    (0..places).map(|place| format!("{list}.{place}")).collect()
                }
            };
            for name in names {
                space.add(Field { name, ..*field }).map_err(|why| format!("can't vary {field}: {why}"))?;
            }
        }
        Ok(space)
    }

    fn add(&mut self, gene: Field) -> Result<(), String> {
        let name = &gene.name;
        number(&self.find(name)?).ok_or(format!("{name} holds no number"))?;
        let holds = |one: &str, other: &str| format!("{other}.").starts_with(&format!("{one}."));
        if self.genes.iter().any(|known| holds(&known.name, name) || holds(name, &known.name)) {
            return Err(format!("{name} is varied twice"));
        }
        if self.genes.len() == MOST_GENES {
            return Err(format!("a search varies at most {MOST_GENES} numbers"));
        }
        [gene.low, gene.high].into_iter().try_for_each(|end| self.with([(&gene, end)]).map(drop))?;
        self.genes.push(gene);
        Ok(())
    }

    fn find(&self, name: &str) -> Result<Value, String> {
        if let Some(value) = slot(&mut Value::Table(self.table.clone()), name) {
            return Ok(value.clone());
        }
        // A rule file's own complaint names the nearest key.
        let key = name.trim_end_matches(|last: char| last.is_ascii_digit()).trim_end_matches('.');
        let complaint = Rules::from_toml(&format!("{key} = 1")).err().map(without_line);
        Err(complaint.filter(|why| why.contains("nearest")).unwrap_or(format!("there is no key {name:?}")))
    }

    fn with<'a>(&self, values: impl IntoIterator<Item = (&'a Field, i64)>) -> Result<Rules, String> {
        let mut table = Value::Table(self.table.clone());
        for (gene, value) in values {
            set(slot(&mut table, &gene.name).expect("a gene's key was found when it was added"), value);
        }
        let text = changes(table.as_table().expect("it was made a table"), &self.table).to_string();
        RuleFile::parse(&text).and_then(|file| file.over(Some(&self.base))).map_err(without_line)
    }

    /// The nearest to the rules that the search starts from.
    pub fn start(&self) -> Genome {
        let steps = |gene: &Field| {
            let value = self.find(&gene.name).ok().as_ref().and_then(number).unwrap_or(gene.low);
            ((value - gene.low + gene.step / 2) / gene.step).clamp(0, gene.steps().into()) as i32
        };
        self.genes.iter().map(steps).collect()
    }

    pub fn holds(&self, genome: &Genome) -> bool {
        genome.len() == self.genes.len()
            && self.genes.iter().zip(genome).all(|(gene, steps)| (0..=gene.steps()).contains(steps))
    }

    pub fn values(&self, genome: &Genome) -> Vec<(&str, i64)> {
        self.genes.iter().zip(genome).map(|(gene, &steps)| (gene.name.as_str(), gene.value(steps))).collect()
    }

    /// The error says why nobody could play them.
    pub fn rules(&self, genome: &Genome) -> Result<Rules, String> {
        let rules =
            self.with(self.genes.iter().zip(genome).map(|(gene, &steps)| (gene, gene.value(steps))))?;
        rules.check_playable().map_err(|why| why.to_string())?;
        Ok(rules)
    }
}

/// A file that stands alone: what differs from the preset of its level.
pub fn rule_file(rules: &Rules) -> String {
    let own = table_of(rules);
    let level = own["level"].as_str().expect("a level is a name");
    let usual = table_of(&Rules::preset(level).expect("each level has a preset"));
    format!("extends = {level:?}\n{}", changes(&own, &usual))
}

fn table_of(rules: &Rules) -> Table {
    Table::try_from(rules).expect("rules are plain tables")
}

fn changes(own: &Table, usual: &Table) -> Table {
    let changed = |(key, value): (&String, &Value)| match (value, usual.get(key)) {
        (_, Some(usual)) if usual == value => None,
        (Value::Table(own), Some(Value::Table(usual))) => Some((key.clone(), changes(own, usual).into())),
        _ => Some((key.clone(), value.clone())),
    };
    own.iter().filter_map(changed).collect()
}

fn slot<'a>(table: &'a mut Value, name: &str) -> Option<&'a mut Value> {
    name.split('.').try_fold(table, |value, part| match part.parse::<usize>() {
        Ok(place) if place.to_string() == part => value.get_mut(place),
        _ => value.get_mut(part),
    })
}

/// A list counts as its first number, and a switch as 0 or 1.
fn number(value: &Value) -> Option<i64> {
    match value {
        Value::Boolean(is_on) => Some((*is_on).into()),
        Value::Array(values) => values.first()?.as_integer(),
        _ => value.as_integer(),
    }
}

fn set(slot: &mut Value, value: i64) {
    match slot {
        Value::Array(values) => values.fill(value.into()),
        Value::Boolean(is_on) if (0..=1).contains(&value) => *is_on = value == 1,
        _ => *slot = value.into(),
    }
}

fn without_line(error: RulesError) -> String {
    if let RulesError::AtLine { problem, .. } = error { problem } else { error.to_string() }
}
