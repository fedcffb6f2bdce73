//! Times Tournament games of a given number of rounds: `cargo xtask bench growth` compares 12 with 120.

use std::error::Error;
use std::time::{Duration, Instant};

use faracre_bots::Bot;
use faracre_files::machine::resident_memory_kb;
use faracre_record::{Frame, Game, GameFile, Host, ReplayIndex};
use faracre_rules::{Event, Rules, Setup, View};

const GAMES_TO_TIME: u32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let rounds = std::env::args().nth(1).ok_or("give a number of rounds")?;
    let rules = Rules::from_toml(&format!("extends = \"tournament\"\nrounds = {rounds}"))?;
    let (at_rest, [mut playing, mut opening]) = (resident_memory_kb(), [Duration::ZERO; 2]);
    let (mut played, mut bytes, mut memory) = (0, 0, None);
    for seed in 0..GAMES_TO_TIME {
        let (began, game) =
            (Instant::now(), Game::seeded(rules.clone(), Setup::bots_for(&rules), seed.into()));
        let (bot_seed, mut host) = (game.secret.bot_seed(), Host::new(game));
        for seat in rules.seats() {
            host.set_pilot(seat, Some(Bot::Classic.pilot(bot_seed)));
        }
        host.play_until(Frame::LAST_TICK, &mut |_: View, _: &[Event]| {});
        playing += began.elapsed();
        played += host.view().round() as u32;

        let (file, began) = (host.file().to_bytes(), Instant::now());
        let _replay = ReplayIndex::new(GameFile::from_bytes(&file)?)?;
        opening += began.elapsed();
        bytes += file.len() as u32;
        memory = memory.max(resident_memory_kb());
    }
    let memory = memory.zip(at_rest).map_or("?".into(), |(most, at_rest)| (most - at_rest).to_string());
    println!(
        "{} rounds a game: {:.1?} to play, a file of {} kB, {:.1?} to open it as a replay, {memory} kB of memory for both",
        played / GAMES_TO_TIME,
        playing / GAMES_TO_TIME,
        bytes / GAMES_TO_TIME / 1000,
        opening / GAMES_TO_TIME
    );
    Ok(())
}
