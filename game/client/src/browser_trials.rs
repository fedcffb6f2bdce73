//! Plays games among copies of one bot, for the browser's tests and benchmark.

use bevy::platform::time::Instant;
use faracre_bots::Bot;
use faracre_record::{Game, Host};
use faracre_rules::{Event, Rules, Setup, Ticks, View};
use wasm_bindgen::prelude::wasm_bindgen;

/// Each timed batch plays this many ticks, as a fast-forwarded frame of the game would.
const TICKS_PER_FRAME: Ticks = Ticks(6);

fn new_all_bot_host(preset: &str, seed: u32, bot: &str) -> Option<Host> {
    let rules = Rules::preset(preset).ok()?;
    let mut host = Host::new(Game::seeded(rules.clone(), Setup::bots_for(&rules), seed.into()));
    let (bot, bot_seed) = (bot.parse::<Bot>().ok()?, host.file().game.secret.bot_seed());
    rules.seats().for_each(|seat| host.set_pilot(seat, Some(bot.pilot(bot_seed))));
    Some(host)
}

/// Gives a game's final hash, which a test compares with the native build's.
#[wasm_bindgen(js_name = botGameHash)]
pub fn bot_game_hash(preset: &str, seed: u32, bot: &str) -> Option<String> {
    let mut host = new_all_bot_host(preset, seed, bot)?;
    host.play_until(Ticks::NEVER, &mut |_: View, _: &[Event]| {});
    Some(host.file().ending?.hash.to_string())
}

/// Gives the milliseconds that the rules and the bots take of each frame of a game.
#[wasm_bindgen(js_name = botFrameTimes)]
pub fn bot_frame_times(preset: &str, seed: u32, bot: &str) -> Option<Vec<f32>> {
    let (mut host, mut times) = (new_all_bot_host(preset, seed, bot)?, Vec::new());
    while !host.is_over() {
        let began = Instant::now();
        host.play_until(host.view().tick() + TICKS_PER_FRAME, &mut |_: View, _: &[Event]| {});
        times.push(began.elapsed().as_secs_f32() * 1000.0);
    }
    Some(times)
}
