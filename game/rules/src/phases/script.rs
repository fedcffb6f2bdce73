//! What a phase is made of: a schedule for each moment of its life.

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};
use bevy_ecs::system::ScheduleSystem;

use super::Calendar;
use crate::entities::Players;
use crate::{Input, Seat, Ticks};

#[derive(Clone, Copy)]
pub(crate) enum Moment {
    Enter,
    /// Says, through [`Flow::due_in`], how many ticks can pass before anything happens.
    Foresee,
    /// Lets [`Flow::elapsed`] ticks pass, all but the last of them uneventful.
    Tick,
    Exit,
}

#[derive(Default)]
pub(crate) struct Script {
    moments: [Option<Schedule>; 4],
    acts: Vec<(fn(Input) -> bool, Schedule)>,
}

/// The systems run in the order given.
fn schedule<M>(systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Schedule {
    let settings = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() };
    let mut schedule = Schedule::default();
    schedule
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(settings)
        .add_systems(systems.chain());
    schedule
}

impl Script {
    pub fn on<M>(mut self, moment: Moment, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Self {
        self.moments[moment as usize] = Some(schedule(systems));
        self
    }

    /// These apply the [`Inbox`], before the tick passes.
    pub fn on_inputs<M>(self, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Self {
        self.on_input(|_| true, systems)
    }

    /// The same, but only if it holds an input that they take: fetching a system's parameters costs more than most rules.
    pub fn on_input<M>(
        mut self,
        takes: fn(Input) -> bool,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> Self {
        self.acts.push((takes, schedule(systems)));
        self
    }

    /// A screen that goes on when everybody has pressed.
    pub fn screen() -> Self {
        Self::default().on_inputs((note_presses, go_on_when_ready))
    }

    pub fn act(&mut self, inputs: &[(Seat, Input)], world: &mut World) {
        for (takes, schedule) in &mut self.acts {
            if inputs.iter().any(|&(_, input)| takes(input)) {
                schedule.run(world);
            }
        }
    }

    pub fn run(&mut self, moment: Moment, world: &mut World) {
        if let Some(schedule) = &mut self.moments[moment as usize] {
            schedule.run(world);
        }
    }
}

/// This tick's inputs, worst rank first.
#[derive(Resource, Default)]
pub(crate) struct Inbox(pub Vec<(Seat, Input)>);

/// How the systems and the step talk about time.
#[derive(Resource, Clone, Copy, Default)]
pub(crate) struct Flow {
    pub elapsed: Ticks,
    pub is_finished: bool,
}

impl Flow {
    /// Something may happen in this many ticks, so no more may pass at once.
    pub fn due_in(&mut self, ticks: Ticks) {
        self.elapsed = self.elapsed.min(ticks.max(Ticks::ONE));
    }

    pub fn finish_if(&mut self, is_finished: bool) {
        self.is_finished |= is_finished;
    }
}

pub(super) fn note_presses(inbox: Res<Inbox>, calendar: Res<Calendar>, mut players: Players) {
    inbox.0.iter().for_each(|&(seat, input)| players[seat].note_press(input, calendar.phase));
}

pub(super) fn go_on_when_ready(players: Players, mut flow: ResMut<Flow>) {
    flow.finish_if(players.all_ready());
}

pub(super) fn go_on(mut flow: ResMut<Flow>) {
    flow.finish_if(true);
}
