//! The systems that make up a phase, and those that several phases share.

use bevy_ecs::prelude::*;
use bevy_ecs::system::BoxedSystem;

use super::step::Step;
use crate::entities::Players;
use crate::input::Input;
use crate::ruleset::Rules;
use crate::state::{Phase, Player};
use crate::units::Ticks;

type PhaseSystem = BoxedSystem<Step<'static>>;

/// Systems of one kind run in the order in which they were added.
#[derive(Default)]
pub(crate) struct PhaseSystems {
    on_enter: Vec<PhaseSystem>,
    on_input: Vec<(fn(Input) -> bool, PhaseSystem)>,
    clock: Option<PhaseSystem>,
    on_exit: Vec<PhaseSystem>,
}

fn boxed<M>(system: impl IntoSystem<Step<'static>, (), M>) -> PhaseSystem {
    Box::new(IntoSystem::into_system(system))
}

fn run(system: &mut PhaseSystem, step: &mut Step, world: &mut World) {
    system
        .run_without_applying_deferred(step.reborrow(), world)
        .expect("the world has all that a system takes");
}

impl PhaseSystems {
    /// Starts a phase that only shows a screen, and finishes when every player has pressed.
    pub fn display_only() -> Self {
        Self::default().on_input(finish_when_all_have_pressed)
    }

    pub fn on_enter<M>(mut self, system: impl IntoSystem<Step<'static>, (), M>) -> Self {
        self.on_enter.push(boxed(system));
        self
    }

    /// Adds a system that applies a tick's inputs before the tick passes.
    pub fn on_input<M>(self, system: impl IntoSystem<Step<'static>, (), M>) -> Self {
        self.on_matching_input(|_| true, system)
    }

    /// Like [`Self::on_input`], but the system runs only in a tick with an input that `takes` accepts.
    pub fn on_matching_input<M>(
        mut self,
        takes: fn(Input) -> bool,
        system: impl IntoSystem<Step<'static>, (), M>,
    ) -> Self {
        self.on_input.push((takes, boxed(system)));
        self
    }

    /// Sets the system that holds the phase's timed rules. It must call [`Step::pass_time`] for as long as
    /// [`Step::goes_on`].
    pub fn with_clock<M>(self, system: impl IntoSystem<Step<'static>, (), M>) -> Self {
        Self { clock: Some(boxed(system)), ..self }
    }

    pub fn on_exit<M>(mut self, system: impl IntoSystem<Step<'static>, (), M>) -> Self {
        self.on_exit.push(boxed(system));
        self
    }

    pub fn initialized(mut self, world: &mut World) -> Self {
        let on_input = self.on_input.iter_mut().map(|(_, system)| system);
        for system in self.on_enter.iter_mut().chain(on_input).chain(&mut self.clock).chain(&mut self.on_exit)
        {
            system.initialize(world);
        }
        self
    }

    pub fn enter(&mut self, step: &mut Step, world: &mut World) {
        self.on_enter.iter_mut().for_each(|system| run(system, step, world));
    }

    /// Applies the step's inputs, and then lets its time pass.
    pub fn play(&mut self, step: &mut Step, world: &mut World) {
        for (takes, system) in &mut self.on_input {
            if step.inputs.iter().any(|&(_, input)| takes(input)) {
                run(system, step, world);
            }
        }
        match self.clock.as_mut().filter(|_| !step.progress.is_phase_finished) {
            Some(clock) => run(clock, step, world),
            None => _ = step.pass_time(Ticks::NEVER),
        }
    }

    pub fn exit(&mut self, step: &mut Step, world: &mut World) {
        self.on_exit.iter_mut().for_each(|system| run(system, step, world));
    }
}

impl Player {
    pub(crate) fn record_ready_press(&mut self, input: Input, phase: Phase) {
        match input {
            Input::Ready(named) if named == phase => self.is_ready = true,
            // A player who makes a new offer in an auction is no longer done with it.
            Input::Offer { .. } if !phase.is_display_only() => self.is_ready = false,
            _ => {}
        }
    }

    pub(crate) fn record_hide_stock_press(&mut self, input: Input, rules: &Rules) {
        if let Input::HideStock(hides) = input {
            self.hides_stock = hides && rules.market.hiding;
        }
    }
}

pub(super) fn record_hidden_stocks(Step { rules, inputs, .. }: Step, mut players: Players) {
    inputs.iter().for_each(|&(seat, input)| players[seat].record_hide_stock_press(input, rules));
}

pub(super) fn finish_when_all_have_pressed(mut step: Step, mut players: Players) {
    let players = players.all_mut();
    step.inputs
        .iter()
        .for_each(|&(seat, input)| players[seat].record_ready_press(input, step.calendar.phase));
    step.finish_phase_if(players.iter().all(|player| player.is_ready));
}
