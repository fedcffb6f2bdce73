//! The command line.

use std::error::Error;
use std::net::SocketAddr;
use std::path::PathBuf;

use bevy::prelude::World;
#[cfg(not(target_family = "wasm"))]
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Parser, Subcommand};
use faracre_bots::Bot;
use faracre_core::{Screen, Settings};
use faracre_files::command_line::ProgramResult;
use faracre_record::ReplayIndex;
use faracre_rules::{Settler, Species};
use faracre_session::online::{TableDestination, connect_to_table};
use faracre_session::{
    GamePlan, SharedLink, name_field, resume_or_replay_tagged_game, start_local_game, watch_replay,
};
use faracre_transport::Invitation;
#[cfg(not(target_family = "wasm"))]
use faracre_transport::{EnvironmentError, HostingOptions, PageAddress, RelayChoice};
use faracre_ui::Fields;

/// Far Acre: claim land, work it with robot mules, trade in live auctions
#[derive(Parser)]
#[command(name = "faracre", version)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// A save, a replay, a rule file or an exported archive, to open as if it were dropped on the title screen
    #[cfg(not(target_family = "wasm"))]
    #[arg(value_parser = PathBufValueParser::new().try_map(existing_file))]
    file: Option<PathBuf>,
    /// The relay for tables that you host, or "off" [default: FARACRE_RELAY, or the public ones of iroh's makers]
    #[cfg(not(target_family = "wasm"))]
    #[arg(long, global = true, value_name = "URL")]
    relay: Option<RelayChoice>,
    /// Where the browser game is published, so that your links open it [default: FARACRE_PAGE]
    #[cfg(not(target_family = "wasm"))]
    #[arg(long, global = true, value_name = "URL")]
    page: Option<PageAddress>,
}

#[derive(Subcommand)]
enum Command {
    /// Skip the title screen and start a game against bots
    Play {
        /// A preset (such as beginner, standard, tournament or living) or a rule file
        #[arg(long, default_value = "standard", value_name = "NAME|FILE")]
        rules: String,
        /// The same seed gives the same planet and luck [default: a secret one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// A bot for each rival, or one name for all of them; a mission has its own
        #[arg(long, default_value = "classic", value_delimiter = ',', value_name = "A,B,C")]
        bots: Vec<Bot>,
        /// Let a bot play your seat too
        #[arg(long)]
        autoplay: bool,
        /// The clock's speed: 0.5 is half as fast, 10 ten times
        #[arg(long, default_value_t = 1.0, value_name = "K", value_parser = parse_speed)]
        speed: f64,
    },
    /// Open a table on this computer, and show its link
    Host {
        /// [default: port 7983 on every address, or any free port]
        #[arg(long, value_name = "ADDR")]
        listen: Option<SocketAddr>,
        /// Take no seat, and show the game to people who play on their phones
        #[arg(long)]
        big_screen: bool,
        #[command(flatten)]
        player: PlayerArguments,
    },
    /// Join a table, or take your seat there back
    Join {
        /// Its link, key or short code
        link: Invitation,
        #[command(flatten)]
        player: PlayerArguments,
    },
    /// Open a friend's link to a daily challenge or a planet
    Open { link: SharedLink },
    /// Watch a replay
    Watch { file: PathBuf },
    /// Go on with the latest local game
    Continue {
        /// Part of another autosave's name
        #[arg(default_value = "", hide = true)]
        tag: String,
    },
    #[cfg(all(not(target_family = "wasm"), any(test, feature = "dev-tools")))]
    #[command(hide = true, subcommand)]
    Dev(crate::dev_tools::DevCommand),
}

#[derive(clap::Args)]
pub struct PlayerArguments {
    /// [default: the name that you last used]
    #[arg(long, value_name = "TEXT", value_parser = |name: &str| Settler::check_name(name).map(|()| name.to_owned()))]
    name: Option<String>,
    /// Let a bot get ready and play your seat
    #[arg(long)]
    autoplay: bool,
}

/// What the window opens on.
pub enum LaunchTarget {
    Title,
    Local(Box<GamePlan>),
    Online(TableDestination, PlayerArguments),
    Replay(Box<ReplayIndex>),
    Shared(SharedLink),
    #[cfg(not(target_family = "wasm"))]
    File(PathBuf),
    /// Goes on with the latest autosave whose name holds this text.
    Continue(String),
    #[cfg(all(not(target_family = "wasm"), any(test, feature = "dev-tools")))]
    DevTool(crate::dev_tools::DevCommand),
}

/// A word that names no file is more likely a mistyped command.
#[cfg(not(target_family = "wasm"))]
fn existing_file(path: PathBuf) -> Result<PathBuf, &'static str> {
    path.exists().then_some(path).ok_or("there is no such command or file")
}

fn parse_speed(text: &str) -> Result<f64, &'static str> {
    let speed = text.parse().ok().filter(|speed| (0.01..=1000.0).contains(speed));
    speed.ok_or("it must be a number from 0.01 to 1000")
}

impl Arguments {
    #[cfg(not(target_family = "wasm"))]
    pub fn hosting_options(&self) -> Result<HostingOptions, EnvironmentError> {
        HostingOptions::with_defaults(self.relay.clone(), self.page.clone())
    }

    pub fn launch_target(self) -> Result<LaunchTarget, Box<dyn Error + Send + Sync>> {
        #[cfg(not(target_family = "wasm"))]
        if let Some(file) = self.file {
            return if self.command.is_none() {
                Ok(LaunchTarget::File(file))
            } else {
                Err("give a file or a command, but not both".into())
            };
        }
        Ok(match self.command {
            None => LaunchTarget::Title,
            Some(Command::Open { link }) => LaunchTarget::Shared(link),
            Some(Command::Continue { tag }) => LaunchTarget::Continue(tag),
            #[cfg(all(not(target_family = "wasm"), any(test, feature = "dev-tools")))]
            Some(Command::Dev(command)) => LaunchTarget::DevTool(command),
            Some(Command::Watch { file }) => {
                let game = faracre_files::read_game(&file)?;

                let index = ReplayIndex::new(game);
                LaunchTarget::Replay(Box::new(
                    index.map_err(|cause| faracre_files::Error::for_path(&file, "replay", cause))?,
                ))
            }
            Some(Command::Host { listen, big_screen: true, player }) => {
                LaunchTarget::Online(TableDestination::BigScreen(listen), player)
            }
            Some(Command::Host { listen, player, .. }) => {
                LaunchTarget::Online(TableDestination::Host(listen), player)
            }
            Some(Command::Join { link, player }) => {
                LaunchTarget::Online(TableDestination::Join(link), player)
            }
            Some(Command::Play { rules, seed, bots, autoplay, speed }) => {
                let rules = faracre_files::load_rules(&rules)?;

                let bots = match bots[..] {
                    [bot] => rules.per_seat(|_| bot),
                    // The first seat is the player's, and its bot is used only if they change seats.
                    _ if bots.len() + 1 == rules.seats.get() => {
                        rules.per_seat(|seat| bots[seat.index().saturating_sub(1)])
                    }
                    _ => {
                        let rivals = rules.seats.get() - 1;
                        return Err(format!("--bots takes one name or {rivals}, not {}", bots.len()).into());
                    }
                };
                let usual = GamePlan::new(rules, Species::Tinker);
                LaunchTarget::Local(Box::new(
                    GamePlan { seed, bots, autoplay, speed, ..usual }.with_mission_cast()?,
                ))
            }
        })
    }
}

impl LaunchTarget {
    /// Puts the game in the state that was asked for.
    pub fn set_up_world(self, world: &mut World) -> ProgramResult {
        match self {
            LaunchTarget::Title if world.resource::<Settings>().was_welcomed => {}
            LaunchTarget::Title => Screen::Welcome.switch_to(world),
            LaunchTarget::Replay(index) => watch_replay(world, *index),
            LaunchTarget::Shared(link) => drop(world.write_message(link)),
            #[cfg(not(target_family = "wasm"))]
            LaunchTarget::File(path) => {
                world.write_message(faracre_platform::OfferedFile::from_path(path));
            }
            LaunchTarget::Continue(tag) => resume_or_replay_tagged_game(world, &tag),

            #[cfg(all(not(target_family = "wasm"), any(test, feature = "dev-tools")))]
            LaunchTarget::DevTool(_) => {}
            LaunchTarget::Local(plan) => start_local_game(world, *plan),
            LaunchTarget::Online(destination, PlayerArguments { name, autoplay }) => {
                name.into_iter()
                    .for_each(|name| world.resource_mut::<Fields>().set_text(name_field(0), &name));
                connect_to_table(world, destination, autoplay)?;
            }
        }
        Ok(())
    }
}
