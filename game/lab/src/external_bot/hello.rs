//! Greets a program at the start of a game, and learns which of the protocol's optional features it wants.

use serde_json::{Value, json};

use super::fault::ProtocolFault;
use super::limits::TimeLimits;
use super::process::BotProcess;

const PROTOCOL_VERSION: u32 = 1;
const FEATURE_NAMES: [&str; 4] = ["end", "many_games", "events_only", "changes_only"];

/// Each feature is off unless the program asks for it, because an older program would misread its messages.
#[derive(Clone, Copy, Default)]
pub struct Features {
    pub end: bool,
    pub many_games: bool,
    pub events_only: bool,
    pub changes_only: bool,
}

pub fn exchange_hello(
    process: &mut BotProcess,
    seed: u64,
    limits: TimeLimits,
) -> Result<Features, ProtocolFault> {
    // Many languages read JSON numbers as doubles, so the seed is cut to 32 bits.
    let hello = json!({
        "type": "hello",
        "protocol": PROTOCOL_VERSION,
        "seed": seed as u32,
        "features": FEATURE_NAMES,
        "answer_seconds": limits.answer.as_secs_f64(),
        "game_seconds": limits.game.as_secs_f64(),
    });
    let answer = process.send_and_await_answer(hello.to_string(), limits.hello())?;
    let agreed = serde_json::from_str::<Value>(&answer)
        .ok()
        .filter(|answer| answer["protocol"].as_f64() == Some(PROTOCOL_VERSION.into()));
    let agreed = agreed.ok_or(ProtocolFault::WrongHello { answer, protocol: PROTOCOL_VERSION })?;
    let is_wanted =
        |name: &str| agreed["features"].as_array().is_some_and(|wanted| wanted.contains(&name.into()));
    let [end, many_games, events_only, changes_only] = FEATURE_NAMES.map(is_wanted);
    Ok(Features { end: end || many_games, many_games, events_only, changes_only })
}
