//! The command line.

use std::error::Error;
use std::net::SocketAddr;
use std::path::PathBuf;

use bevy::prelude::World;
use clap::{Parser, Subcommand};
use faracre_bots::Bot;
use faracre_files::command_line::Outcome;
use faracre_record::ReplayIndex;
use faracre_rules::{PerSeat, Settler, Species};
use faracre_transport::Invitation;

use crate::controls::Fields;
use crate::online::{self, Destination};
use crate::screens::Screen;
use crate::settings::Settings;
use crate::table::{self, Plan};

/// Far Acre: claim land, work it with robot mules, trade in live auctions
#[derive(Parser)]
#[command(name = "faracre", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Skip the title screen and start a game against three bots
    Play {
        /// A preset (such as beginner, standard, tournament or living) or a rule file
        #[arg(long, default_value = "standard", value_name = "NAME|FILE")]
        rules: String,
        /// The same seed gives the same planet and luck [default: a secret one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// The three rivals, or one name for all of them
        #[arg(long, default_value = "classic", value_delimiter = ',', value_name = "A,B,C")]
        bots: Vec<Bot>,
        /// Let a bot play your seat too
        #[arg(long)]
        autoplay: bool,
        /// The clock's speed: 0.5 is half as fast, 10 ten times
        #[arg(long, default_value_t = 1.0, value_name = "K", value_parser = speed)]
        speed: f64,
    },
    /// Open a table on this computer, and show its link
    Host {
        /// [default: port 7983 on every address, or any free port]
        #[arg(long, value_name = "ADDR")]
        listen: Option<SocketAddr>,
        #[command(flatten)]
        who: Who,
    },
    /// Join a table, or take your seat there back
    Join {
        /// Its link or short code
        link: Invitation,
        #[command(flatten)]
        who: Who,
    },
    /// Watch a replay
    Watch { file: PathBuf },
    /// Go on with the latest local game
    Continue {
        /// Part of another autosave's name
        #[arg(default_value = "", hide = true)]
        tag: String,
    },
    #[cfg(not(target_family = "wasm"))]
    #[command(hide = true, subcommand)]
    Workshop(crate::workshop::Job),
}

#[derive(clap::Args)]
pub struct Who {
    /// [default: the name that you last used]
    #[arg(long, value_name = "TEXT", value_parser = |name: &str| Settler::check_name(name).map(|()| name.to_owned()))]
    name: Option<String>,
    /// Let a bot get ready and play your seat
    #[arg(long)]
    autoplay: bool,
}

/// What the window opens on.
pub enum Opening {
    Title,
    Local(Box<Plan>),
    Online(Destination, Who),
    Replay(Box<ReplayIndex>),
    Latest(String),
    /// The title screen, with why it isn't what was asked for.
    #[cfg(target_family = "wasm")]
    Excuse(String),
    #[cfg(not(target_family = "wasm"))]
    Workshop(crate::workshop::Job),
}

fn speed(text: &str) -> Result<f64, String> {
    let speed = text.parse().ok().filter(|speed| (0.01..=1000.0).contains(speed));
    speed.ok_or_else(|| "it must be a number from 0.01 to 1000".into())
}

impl Arguments {
    pub fn opening(self) -> Result<Opening, Box<dyn Error + Send + Sync>> {
        Ok(match self.command {
            None => Opening::Title,
            Some(Command::Continue { tag }) => Opening::Latest(tag),
            #[cfg(not(target_family = "wasm"))]
            Some(Command::Workshop(job)) => Opening::Workshop(job),
            Some(Command::Watch { file }) => {
                let reel = ReplayIndex::new(faracre_files::game(&file)?);
                Opening::Replay(Box::new(
                    reel.map_err(|cause| faracre_files::Error::about(&file, "replay", cause))?,
                ))
            }
            Some(Command::Host { listen, who }) => Opening::Online(Destination::Host(listen), who),
            Some(Command::Join { link, who }) => Opening::Online(Destination::Join(link), who),
            Some(Command::Play { rules, seed, bots, autoplay, speed }) => {
                let bots = match bots[..] {
                    [bot] => PerSeat([bot; 4]),
                    [a, b, c] => PerSeat([a, a, b, c]),
                    _ => return Err(format!("--bots takes one name or three, not {}", bots.len()).into()),
                };
                let usual = Plan::new(faracre_files::rules(&rules)?, Species::Tinker);
                Opening::Local(Box::new(Plan { seed, bots, autoplay, speed, ..usual }))
            }
        })
    }
}

impl Opening {
    pub fn install(self, world: &mut World) -> Outcome {
        match self {
            Opening::Title if world.resource::<Settings>().was_welcomed => {}
            Opening::Title => Screen::Welcome.show(world),
            Opening::Replay(reel) => table::watch(world, *reel),
            Opening::Latest(tag) => table::saves::resume_latest(world, &tag),
            #[cfg(target_family = "wasm")]
            Opening::Excuse(cause) => {
                world.resource_mut::<crate::bulletin::Bulletin>().warn(t!("bad-address", cause = cause))
            }
            #[cfg(not(target_family = "wasm"))]
            Opening::Workshop(_) => {}
            Opening::Local(plan) => table::start_local(world, *plan),
            Opening::Online(destination, Who { name, autoplay }) => {
                name.into_iter().for_each(|name| world.resource_mut::<Fields>().names[0] = name);
                online::set_out(world, destination, autoplay)?;
            }
        }
        Ok(())
    }
}
