//! Starts a game again from one of its moments, with new luck.

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_core::{Screen, Settings};
use faracre_record::{GameFile, Host};
use faracre_rules::{Seat, Ticks};
use faracre_ui::Toast;

use crate::local_game::{LocalGame, enter_local_game};
use crate::plan::GamePlan;
use crate::saves::Autosave;
use crate::usual_game::usual_plan;

/// The person plays `seat`. A file doesn't say which bots played, so a replay's rivals are the player's usual ones.
pub fn retry_game(world: &mut World, file: &GameFile, seat: Seat, tick: Ticks) {
    let Ok(host) = Host::retry_from(file, tick, u64::from_le_bytes(faracre_transport::random_bytes())) else {
        return;
    };
    let usual = GamePlan { rules: file.game.rules.clone(), ..usual_plan(world.resource::<Settings>()) };
    let rivals = match world.get_resource::<LocalGame>() {
        Some(game) => game.plan.bots,
        None => usual.clone().with_mission_cast().unwrap_or(usual).bots,
    };
    let bots = file
        .game
        .rules
        .per_seat(|other| (other != seat).then(|| rivals.get(other).copied().unwrap_or(Bot::Classic)));
    enter_local_game(
        world,
        GamePlan::of_game(&file.game, bots),
        host,
        bots,
        Some(Autosave::for_game(&file.game)),
    );
    world.resource_mut::<Toast>().show_info(t!("review-retry-note"));
    // A market's clock would otherwise run before the player has found their feet.
    Screen::Paused.switch_to(world);
}
