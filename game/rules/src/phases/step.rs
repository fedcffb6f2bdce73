//! What every system is given about the step that is being played, and how a phase lets time pass.

use bevy_ecs::system::SystemInput;

use crate::event::EventQueue;
use crate::input::Input;
use crate::oracle::Oracle;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::Calendar;
use crate::units::Ticks;

/// Every system takes this as its first parameter. It is passed in rather than kept in resources, because looking up
/// six resources costs more than running most rules.
pub(crate) struct Step<'a> {
    pub rules: &'a Rules,
    /// These fall on the step's first tick. Those of the worst-ranked player come first.
    pub inputs: &'a [(Seat, Input)],
    pub calendar: &'a mut Calendar,
    pub oracle: &'a mut Oracle,
    pub events: &'a mut EventQueue,
    pub progress: &'a mut StepProgress,
}

impl SystemInput for Step<'_> {
    type Param<'i> = Step<'i>;
    type Inner<'i> = Step<'i>;

    fn wrap(this: Self::Inner<'_>) -> Self::Param<'_> {
        this
    }
}

#[derive(Default)]
pub(crate) struct StepProgress {
    pub began_at: Ticks,
    /// The step ends on this tick, unless something happens sooner.
    pub ends_by: Ticks,
    /// Without an input, nothing can happen up to and including this tick.
    pub quiet_until: Ticks,
    pub is_phase_finished: bool,
}

impl Step<'_> {
    pub fn reborrow(&mut self) -> Step<'_> {
        let Self { rules, inputs, calendar, oracle, events, progress } = self;
        Step { rules, inputs, calendar, oracle, events, progress }
    }

    pub fn finish_phase_if(&mut self, is_finished: bool) {
        self.progress.is_phase_finished |= is_finished;
    }

    pub fn is_at_start(&self) -> bool {
        self.calendar.tick == self.progress.began_at
    }

    /// A step plays at least one tick, and ends after the first tick on which something happens.
    pub fn goes_on(&self) -> bool {
        self.is_at_start() || (self.calendar.tick < self.progress.ends_by && !self.has_something_happened())
    }

    /// Moves the calendar on to the moment when the phase next has something to do, or to the step's end if that
    /// comes first. Returns the time that passed, which is at least one tick.
    pub fn pass_time(&mut self, next_due: Ticks) -> Ticks {
        let now = self.calendar.tick;
        let wait = if self.has_something_happened() { Ticks::ONE } else { next_due.max(Ticks::ONE) };
        self.progress.quiet_until = now + wait - Ticks::ONE;
        self.calendar.tick = self.progress.ends_by.min(now + wait);
        self.calendar.tick - now
    }

    fn has_something_happened(&self) -> bool {
        self.progress.is_phase_finished || !self.events.0.is_empty() || self.oracle.has_answered_this_step()
    }
}
