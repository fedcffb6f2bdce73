//! Holds the options that describe a new table, which `open` and `host` share.

use std::error::Error;

use faracre_rules::{Rules, SeatCount};

#[derive(clap::Args)]
pub struct TableOptions {
    /// A preset (such as standard, tournament, fair or living) or a rule file
    #[arg(long, default_value = "standard", value_name = "NAME|FILE")]
    rules: String,
    /// The game starts when this many are ready; bots take the other seats [default: one for each seat]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=SeatCount::MAX.get() as i64))]
    people: Option<u8>,
    /// The clock's speed; a server allows up to its --max-speed
    #[arg(long, default_value_t = 1.0, value_name = "K", value_parser = parse_speed)]
    pub speed: f64,
}

fn parse_speed(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|speed: &f64| speed.is_finite()).ok_or("it must be a number")
}

impl TableOptions {
    pub fn rules_and_people(&self) -> Result<(Rules, u8), Box<dyn Error + Send + Sync>> {
        let rules = faracre_files::load_rules(&self.rules)?;
        let seats = rules.seats.get() as u8;
        let people = self.people.unwrap_or(seats);
        if people > seats {
            return Err(format!("--people is {people}, but these rules have only {seats} seats").into());
        }
        Ok((rules, people))
    }
}
