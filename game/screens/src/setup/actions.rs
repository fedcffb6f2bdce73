//! Carries out the choices on the set-up screen.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_bots::{Bot, Difficulty};
use faracre_core::{FrameSet, Screen};
use faracre_features::rule_editor::RulesProblem;

use faracre_rules::{Clocks, Seat, Species};
use faracre_session::{NextGameChoices, TableOption, level_with_same_options, start_local_game};
use faracre_ui::{Action, Actions, Toast};

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenedChoices>().add_systems(Update, handle_actions.in_set(FrameSet::HandleActions));
    app.add_systems(OnEnter(Screen::Title), |mut opened: ResMut<OpenedChoices>| *opened = default());
}

/// These are the choices on the set-up screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetupAction {
    Level(&'static str),
    Option(TableOption),
    Difficulty(Difficulty),
    Species(Species),
    Rival(Seat, Bot),
    /// Moves somebody who plays alone to this colour.
    Seat(Seat),
    Clocks(Clocks),
    Simultaneous(bool),
    ToggleSpecies,
    ToggleMore,
    ToggleRival(Seat),
    Start,
}

impl Action for SetupAction {}

/// Says which of the folded choices are open.
#[derive(Resource, Default)]
pub struct OpenedChoices {
    pub species: bool,
    pub more: bool,
    pub rival: Option<Seat>,
}

fn handle_actions(
    mut actions: Actions<SetupAction>,
    mut commands: Commands,
    mut next_game: ResMut<NextGameChoices>,
    mut opened: ResMut<OpenedChoices>,
    mut toast: ResMut<Toast>,
) {
    let plan = &mut next_game.plan;
    for action in actions.read() {
        match action {
            // Choosing the level again would wipe the house rules.
            SetupAction::Level(name) if name == plan.rules.differences().preset => {}
            SetupAction::Level(name) => {
                (plan.rules, plan.simultaneous) = (level_with_same_options(name, &plan.rules), None)
            }
            SetupAction::Option(option) => match option.apply_to(&plan.rules) {
                Ok(rules) => plan.rules = rules,
                Err(_) => toast.show_warning(t!("seats-fixed")),
            },
            SetupAction::Difficulty(difficulty) => plan.bots = difficulty.bots(),
            SetupAction::Species(species) => plan.people[0].species = species,
            SetupAction::Rival(seat, bot) => plan.bots[seat] = bot,
            SetupAction::Seat(seat) => plan.move_to_seat(seat),
            SetupAction::Clocks(clocks) => plan.clocks = clocks,
            SetupAction::Simultaneous(is_on) => plan.simultaneous = Some(is_on),

            SetupAction::ToggleSpecies => opened.species ^= true,
            SetupAction::ToggleMore => opened.more ^= true,
            SetupAction::ToggleRival(seat) => {
                opened.rival = Some(seat).filter(|&seat| opened.rival != Some(seat))
            }
            SetupAction::Start => {
                match (RulesProblem::find_in(&plan.rules_with_table_options()), plan.clone()) {
                    (Some(problem), _) => toast.show_warning(problem.explanation()),
                    (None, plan) => commands.queue(|world: &mut World| start_local_game(world, plan)),
                }
            }
        }
    }
}
