//! Runs `faracre-lab open`, which opens a table on a server.

use faracre_files::command_line::ProgramResult;
use faracre_rules::SeatCount;
use faracre_transport::ServerAddress;
use faracre_transport::native::{open_table, resolve_origin};

use crate::output::print_line;

#[derive(clap::Args)]
pub struct Arguments {
    /// The server, such as http://127.0.0.1:7983
    url: ServerAddress,
    /// A preset (such as standard, tournament, fair or living) or a rule file
    #[arg(long, default_value = "standard", value_name = "NAME|FILE")]
    rules: String,
    /// The game starts when this many are ready; bots take the other seats [default: one for each seat]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=SeatCount::MAX.get() as i64))]
    people: Option<u8>,
    /// The clock's speed, up to the server's --max-speed
    #[arg(long, default_value_t = 1.0, value_name = "K", value_parser = parse_speed)]
    speed: f64,
}

fn parse_speed(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|speed: &f64| speed.is_finite()).ok_or("it must be a number")
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let rules = faracre_files::load_rules(&arguments.rules)?;
    let seats = rules.seats.get() as u8;
    let people = arguments.people.unwrap_or(seats);
    if people > seats {
        return Err(format!("--people is {people}, but these rules have only {seats} seats").into());
    }
    print_line(&open_table(&resolve_origin(&arguments.url), &rules, people, arguments.speed)?.to_string())?;
    Ok(())
}
