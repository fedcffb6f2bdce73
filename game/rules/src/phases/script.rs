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
    /// Applies the [`Inbox`], before the tick passes.
    Act,
    /// Says, through [`Flow::due_in`], how many ticks can pass before anything happens.
    Foresee,
    /// Lets [`Flow::elapsed`] ticks pass, all but the last of them uneventful.
    Tick,
    Exit,
}

#[derive(Default)]
pub(crate) struct Script([Option<Schedule>; 5]);

impl Script {
    /// The systems run in the order given.
    pub fn on<M>(mut self, moment: Moment, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) -> Self {
        let mut schedule = Schedule::default();
        schedule
            .set_executor(SingleThreadedExecutor::new())
            .set_build_settings(ScheduleBuildSettings {
                ambiguity_detection: LogLevel::Error,
                ..Default::default()
            })
            .add_systems(systems.chain());
        self.0[moment as usize] = Some(schedule);
        self
    }

    /// A screen that goes on when everybody has pressed.
    pub fn screen() -> Self {
        Self::default().on(Moment::Act, (note_presses, go_on_when_ready))
    }

    pub fn run(&mut self, moment: Moment, world: &mut World) {
        if let Some(schedule) = &mut self.0[moment as usize] {
            schedule.run(world);
        }
    }
}

/// This tick's inputs, worst rank first.
#[derive(Resource, Default)]
pub(crate) struct Inbox(pub Vec<(Seat, Input)>);

/// How the systems and the step talk about time.
#[derive(Resource, Default)]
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
    for &(seat, input) in &inbox.0 {
        match input {
            Input::Ready(phase) if phase == calendar.phase => players[seat].is_ready = true,
            // Whoever moves in an auction is no longer done with it.
            Input::Offer { .. } if !calendar.phase.is_screen() => players[seat].is_ready = false,
            _ => {}
        }
    }
}

pub(super) fn go_on_when_ready(players: Players, mut flow: ResMut<Flow>) {
    flow.finish_if(players.all_ready());
}

pub(super) fn go_on(mut flow: ResMut<Flow>) {
    flow.finish_if(true);
}
