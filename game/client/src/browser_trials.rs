//! Games among four like bots, for the browser's tests and benchmark.

use bevy::platform::time::Instant;
use faracre_bots::Bot;
use faracre_record::{Game, Host};
use faracre_rules::{Event, Rules, Setup, Ticks, View};
use wasm_bindgen::prelude::wasm_bindgen;

/// What a frame plays while only bots act.
const A_FRAME: Ticks = Ticks(6);

fn table(preset: &str, seed: u32, bot: &str) -> Option<Host> {
    let rules = Rules::preset(preset).ok()?;
    let mut host = Host::new(Game::seeded(rules.clone(), Setup::bots_for(&rules), seed.into()));
    let (bot, bot_seed) = (bot.parse::<Bot>().ok()?, host.file().game.secret.bot_seed());
    rules.seats().for_each(|seat| host.set_pilot(seat, Some(bot.pilot(bot_seed))));
    Some(host)
}

/// To hold this build's rules and bots against the native ones.
#[wasm_bindgen(js_name = botGameHash)]
pub fn bot_game_hash(preset: &str, seed: u32, bot: &str) -> Option<String> {
    let mut host = table(preset, seed, bot)?;
    host.play_until(Ticks::NEVER, &mut |_: View, _: &[Event]| {});
    Some(host.file().ending?.hash.to_string())
}

/// The milliseconds that the rules and the bots take of each frame.
#[wasm_bindgen(js_name = botFrameTimes)]
pub fn bot_frame_times(preset: &str, seed: u32, bot: &str) -> Option<Vec<f32>> {
    let (mut host, mut times) = (table(preset, seed, bot)?, Vec::new());
    while !host.is_over() {
        let began = Instant::now();
        host.play_until(host.view().tick() + A_FRAME, &mut |_: View, _: &[Event]| {});
        times.push(began.elapsed().as_secs_f32() * 1000.0);
    }
    Some(times)
}
