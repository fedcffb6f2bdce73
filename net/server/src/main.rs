//! `faracre-server` hosts many tables on one port, with a community round them, and needs no set-up.
//!
//! Each layer imports only the layers below it.
//!
//! | Modules | Job |
//! |---|---|
//! | `serve`, `console` | Run the server, or one command |
//! | `https` | Get and renew a certificate |
//! | `routes`, `table_policy` | Connect the community to `faracre-tables` |
//! | `pages` | Handle each route, as a page and as JSON |
//! | `web` | Take a request past its guards, and turn the handler's reply into a response |
//! | `tasks` | Record results, back up and tidy, on threads of their own |
//! | `hosting` | Open live tables, and keep them in step with the database |
//! | `state` | Hold what the threads share |
//! | `model` | Read and write the database's rows |
//! | The rest | Provide the database, the score formulas, the config file, errors, text and its translations |

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use faracre_files::command_line::{self, ProgramResult};

use config::{Config, Domain};

// A macro is visible only to the modules that are declared after its own.
#[macro_use]
mod i18n;

#[macro_use]
mod database;
#[macro_use]
mod web;

mod clock;
mod config;
mod console;
mod display;
mod error;
mod hosting;
mod https;
#[cfg(test)]
mod i18n_tests;
mod limits;
mod metrics;
mod model;
mod pages;
mod palette;
mod routes;
mod scores;
mod serve;
mod state;
mod table_policy;
mod tasks;
mod text;

/// Hosts tables of Far Acre, with accounts, a lobby, ratings and tournaments
#[derive(Parser)]
#[command(name = "faracre-server", version)]
struct Arguments {
    /// Serve https under this name, with a certificate from Let's Encrypt, whose terms you thereby accept
    #[arg(long, value_name = "NAME")]
    domain: Option<Domain>,
    /// The address and port, for both TCP and UDP [default: 0.0.0.0:7983, or 0.0.0.0:443 with --domain]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    /// Where the database, its backups and the tables are kept [default: faracre-data]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
    /// The browser game's folder [default: $FARACRE_WEB, or web beside this program, or web/dist]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,
    /// Settings in TOML, which these options override
    #[arg(long, value_name = "FILE", global = true)]
    config: Option<PathBuf>,
    /// The fastest clock that a table may ask for [default: 1]
    #[arg(long, value_name = "K", value_parser = parse_max_speed)]
    max_speed: Option<f64>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Makes an account the server's owner. A new one gets a random password, which is printed
    Owner { name: String },
    /// Gives an account a random password, prints it, and signs it out everywhere
    Password { name: String },
}

#[derive(Debug, thiserror::Error)]
#[error("it must be a number from 1 to 100")]
struct InvalidSpeed;

fn parse_max_speed(text: &str) -> Result<f64, InvalidSpeed> {
    text.parse().ok().filter(|speed| Config::SPEEDS.contains(speed)).ok_or(InvalidSpeed)
}

fn main() -> ExitCode {
    command_line::parse_and_run(run_command)
}

fn run_command(arguments: Arguments) -> ProgramResult {
    let file = arguments.config.as_deref().map(Config::read).transpose()?.unwrap_or_default();
    let config = Config {
        listen: arguments.listen.or(file.listen),
        domain: arguments.domain.or(file.domain),
        data: arguments.data.unwrap_or(file.data),
        web: arguments.web.or(file.web),
        max_speed: arguments.max_speed.unwrap_or(file.max_speed),
        ..file
    };
    match arguments.command {
        None => serve::run_until_stopped(config),
        Some(Command::Owner { name }) => console::make_owner(&config.data, &name),
        Some(Command::Password { name }) => console::reset_password(&config.data, &name),
    }
}
