//! The schedules that make up a phase, and the resources and systems that all phases share.

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};
use bevy_ecs::system::ScheduleSystem;

use crate::entities::Players;
use crate::input::Input;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Calendar, Phase, Player};
use crate::units::Ticks;

/// A point in the life of a phase at which it can run systems.
#[derive(Clone, Copy)]
pub(crate) enum Hook {
    Enter,
    /// These systems call [`StepControl::limit_to`] to say how many ticks can pass before anything happens.
    Foresee,
    /// These systems let [`StepControl::elapsed`] ticks pass. Nothing happens in any of them but the last.
    Tick,
    Exit,
}

#[derive(Default)]
pub(crate) struct PhaseSchedules {
    hooks: [Option<Schedule>; 4],
    input_handlers: Vec<(fn(Input) -> bool, Schedule)>,
}

/// Builds a schedule whose systems run in the order given.
fn chained_schedule<M>(systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Schedule {
    let settings = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() };
    let mut schedule = Schedule::default();
    schedule
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(settings)
        .add_systems(systems.chain());
    schedule
}

impl PhaseSchedules {
    pub fn on<M>(mut self, hook: Hook, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Self {
        self.hooks[hook as usize] = Some(chained_schedule(systems));
        self
    }

    /// Adds systems that apply the [`TickInputs`] before the tick passes.
    pub fn on_inputs<M>(self, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Self {
        self.on_matching_input(|_| true, systems)
    }

    /// Like [`Self::on_inputs`], but the systems run only in a tick with an input that `takes` accepts. Fetching a
    /// system's parameters costs more than running most rules.
    pub fn on_matching_input<M>(
        mut self,
        takes: fn(Input) -> bool,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> Self {
        self.input_handlers.push((takes, chained_schedule(systems)));
        self
    }

    /// Starts a phase that only shows a screen, and finishes when every player has pressed.
    pub fn display_only() -> Self {
        Self::default().on_inputs((record_ready_presses, finish_when_all_ready))
    }

    pub fn run_input_handlers(&mut self, inputs: &[(Seat, Input)], world: &mut World) {
        for (takes, schedule) in &mut self.input_handlers {
            if inputs.iter().any(|&(_, input)| takes(input)) {
                schedule.run(world);
            }
        }
    }

    pub fn run_hook(&mut self, hook: Hook, world: &mut World) {
        if let Some(schedule) = &mut self.hooks[hook as usize] {
            schedule.run(world);
        }
    }
}

/// The inputs of the current tick, with those of the worst-ranked player first.
#[derive(Resource, Default)]
pub(crate) struct TickInputs(pub Vec<(Seat, Input)>);

/// Through this the step tells the systems how many ticks pass, and they tell it when the phase is finished.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct StepControl {
    pub elapsed: Ticks,
    pub is_finished: bool,
}

impl StepControl {
    /// Shortens the step to at most this many ticks, because something may happen then.
    pub fn limit_to(&mut self, ticks: Ticks) {
        self.elapsed = self.elapsed.min(ticks.max(Ticks::ONE));
    }

    pub fn finish_phase_if(&mut self, is_finished: bool) {
        self.is_finished |= is_finished;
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

pub(super) fn record_hidden_stocks(rules: Res<Rules>, inputs: Res<TickInputs>, mut players: Players) {
    inputs.0.iter().for_each(|&(seat, input)| players[seat].record_hide_stock_press(input, &rules));
}

pub(super) fn record_ready_presses(inputs: Res<TickInputs>, calendar: Res<Calendar>, mut players: Players) {
    inputs.0.iter().for_each(|&(seat, input)| players[seat].record_ready_press(input, calendar.phase));
}

pub(super) fn finish_when_all_ready(players: Players, mut step: ResMut<StepControl>) {
    step.finish_phase_if(players.all_ready());
}

pub(super) fn finish_phase_at_once(mut step: ResMut<StepControl>) {
    step.finish_phase_if(true);
}
