//! Remembers the game that a player last set up, for the set-up screen and for the title's Play.

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_core::{Screen, Settings, UsualGame};
use faracre_rules::{Rules, Seat, Settler, Species};

use crate::plan::{GamePlan, NextGameChoices, preset_rules};

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    if let Some(plan) = world.resource::<Settings>().usual_game.as_ref().and_then(plan_from_answers) {
        world.resource_mut::<NextGameChoices>().plan = plan;
    }
    app.add_systems(OnExit(Screen::Setup), remember_answers);
}

/// Returns the game that Play starts. Until the player has set one up, that is the easiest.
pub fn usual_plan(settings: &Settings) -> GamePlan {
    let usual = settings.usual_game.as_ref().and_then(plan_from_answers);
    let mut plan = usual.unwrap_or_else(|| GamePlan::new(preset_rules("beginner"), Species::Pipwing));
    plan.people[0].name = printable_name(&settings.name);
    plan
}

fn printable_name(name: &str) -> String {
    faracre_core::text::to_printable_line(name, Settler::MAX_NAME_CHARS)
}

/// Returns `None` if the rules can't be read, as after the file was edited by hand.
fn plan_from_answers(usual: &UsualGame) -> Option<GamePlan> {
    let mut plan = GamePlan::new(Rules::from_toml(&usual.rules).ok()?, usual.species);
    for (bot, name) in plan.bots.as_mut_slice().iter_mut().zip(&usual.bots) {
        *bot = name.parse().unwrap_or_default();
    }
    let seat = plan.rules.seats.seat(usual.seat).unwrap_or(Seat::FIRST);
    Some(GamePlan { seat, clocks: usual.clocks, simultaneous: usual.simultaneous, ..plan })
}

fn remember_answers(next_game: Res<NextGameChoices>, mut settings: ResMut<Settings>) {
    // Play says nothing of a map, so a painted planet must not stay behind it.
    if next_game.plan.rules.planet.map == default() {
        settings.usual_game = Some(answers_in_plan(&next_game.plan));
    }
}

pub(crate) fn answers_in_plan(plan: &GamePlan) -> UsualGame {
    UsualGame {
        rules: plan.rules.to_toml(),
        species: plan.people[0].species,
        seat: plan.seat.index(),
        bots: plan.bots.iter().map(Bot::to_string).collect(),
        clocks: plan.clocks,
        // What several people chose says nothing of a game alone.
        simultaneous: plan.simultaneous.filter(|_| plan.people.len() == 1),
    }
}
