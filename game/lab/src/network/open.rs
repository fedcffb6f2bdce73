//! Runs `faracre-lab open`, which opens a table on a server.

use faracre_files::command_line::ProgramResult;

use faracre_transport::ServerAddress;
use faracre_transport::native::{open_table, resolve_origin};

use super::table_options::TableOptions;
use crate::output::print_line;

#[derive(clap::Args)]
pub struct Arguments {
    /// The server, such as http://127.0.0.1:7983
    url: ServerAddress,
    #[command(flatten)]
    table: TableOptions,
}

pub fn run(arguments: &Arguments) -> ProgramResult {
    let (rules, people) = arguments.table.rules_and_people()?;
    print_line(
        &open_table(&resolve_origin(&arguments.url), &rules, people, arguments.table.speed)?.to_string(),
    )?;
    Ok(())
}
