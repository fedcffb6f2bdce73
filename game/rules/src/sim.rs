//! The simulation, which keeps a private ECS world and steps it by running the current phase's schedules.

use std::cmp::Reverse;
use std::mem::{Discriminant, discriminant};

use bevy_ecs::prelude::*;

use crate::entities::{EntityIndex, MuleIndex};
use crate::event::{Event, EventQueue};
use crate::input::Input;
use crate::oracle::{Oracle, RevealError};
use crate::phases::order;
use crate::phases::schedules::{Hook, PhaseSchedules, StepControl, TickInputs};
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::setup::Setup;
use crate::state::{Calendar, Phase, Player, Snapshot};
use crate::units::Ticks;
use crate::view::{View, ViewQueries};

/// A step that looks ahead looks at least this far, so that the next few steps needn't look again.
const MIN_FORESEE_HORIZON: Ticks = Ticks(30);

/// One game in progress. It changes only through [`Sim::step`] and [`Sim::step_up_to`], and is read through a [`View`].
pub struct Sim {
    world: World,
    /// This field and the next three duplicate what is in the world. A host reads them many times a tick, and each
    /// look-up in the world is a chain of cache misses.
    queries: ViewQueries,
    rules: Rules,
    calendar: Calendar,
    events: Vec<Event>,
    /// The last look ahead found that nothing happens until this tick. It isn't part of the hashed state.
    quiet_until: Ticks,
    /// A phase's schedules are built when it first comes. The four markets share theirs.
    schedules: Vec<(Discriminant<Phase>, PhaseSchedules)>,
}

impl Sim {
    /// A seat that `setup` lacks gets a bot's settler, and settlers beyond the last seat are left out.
    /// [`Setup::check`] refuses such a setup.
    pub fn new(rules: Rules, setup: &Setup) -> Self {
        let mut world = World::new();
        let mut spawn = || world.spawn_empty().id();
        let entities = EntityIndex {
            store: spawn(),
            players: rules.per_seat(|_| spawn()),
            plots: rules.grid().plots().map(|_| spawn()).collect(),
        };
        world.insert_resource(entities.clone());
        world.insert_resource(MuleIndex::new(&rules));
        world.init_resource::<TickInputs>();
        world.init_resource::<StepControl>();
        world.init_resource::<EventQueue>();
        world.init_resource::<Oracle>();
        Snapshot::opening(&rules, setup).write_to_world(&mut world);
        world.insert_resource(rules.clone());
        let calendar = *world.resource();
        Self {
            queries: ViewQueries::new(&mut world, entities),
            world,
            rules,
            calendar,
            events: Vec::new(),
            quiet_until: Ticks::ZERO,
            schedules: Vec::new(),
        }
    }

    pub fn view(&self) -> View<'_> {
        View::new(&self.world, &self.queries, &self.rules, &self.calendar, self.quiet_until)
    }

    /// Returns the events of the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn snapshot(&self) -> Snapshot {
        self.view().snapshot()
    }

    /// The snapshot must be one of a game with these rules. Check one from elsewhere with [`Snapshot::check`].
    pub fn restore(&mut self, snapshot: &Snapshot) {
        snapshot.write_to_world(&mut self.world);
        (self.calendar, self.quiet_until) = (snapshot.calendar, Ticks::ZERO);
        self.events.clear();
    }

    /// Plays one tick. An error means that the reveals didn't fit, and that the state no longer matches the host's.
    pub fn step(&mut self, inputs: &[(Seat, Input)], oracle: &mut Oracle) -> Result<(), RevealError> {
        self.step_up_to(Ticks::ONE, inputs, oracle).map(|_| ())
    }

    /// Plays from one tick up to `most`, and returns how many it played. The inputs fall on the first tick, and the
    /// step stops after the first tick with an event or a reveal. The result is the same as that of single steps.
    pub fn step_up_to(
        &mut self,
        most: Ticks,
        inputs: &[(Seat, Input)],
        oracle: &mut Oracle,
    ) -> Result<Ticks, RevealError> {
        oracle.begin_step(self.calendar.round);
        std::mem::swap(oracle, &mut self.world.resource_mut::<Oracle>());
        let mut step =
            StepControl { elapsed: most.clamp(MIN_FORESEE_HORIZON, Ticks::NEVER), is_finished: false };
        *self.step_control() = step;

        if !inputs.is_empty() {
            self.quiet_until = Ticks::ZERO;
            self.apply_inputs(inputs);
            step = *self.step_control();
            if step.is_finished
                || !self.world.resource::<EventQueue>().0.is_empty()
                || self.world.resource::<Oracle>().has_answered_this_step()
            {
                step.limit_to(Ticks::ONE);
            }
        }
        let is_foreseen = most <= Ticks::ONE || most <= self.quiet_until - self.calendar.tick;
        if !is_foreseen && step.elapsed > Ticks::ONE {
            self.run_hook(Hook::Foresee);
            step = *self.step_control();
            self.quiet_until = self.calendar.tick + step.elapsed - Ticks::ONE;
        }
        step.limit_to(most);
        *self.step_control() = step;
        self.change_calendar(|calendar| calendar.tick += step.elapsed);
        if !step.is_finished {
            self.run_hook(Hook::Tick);
        }
        self.change_phase_if_finished();

        self.events.clear();
        self.events.append(&mut self.world.resource_mut::<EventQueue>().0);
        std::mem::swap(oracle, &mut self.world.resource_mut::<Oracle>());
        oracle.end_step().map(|()| step.elapsed)
    }

    fn apply_inputs(&mut self, inputs: &[(Seat, Input)]) {
        let view = self.view();
        let is_contested = inputs.iter().any(|(seat, _)| *seat != inputs[0].0);
        let ranks = is_contested.then(|| view.per_seat(|seat| view.player(seat).rank));
        let accepted = &mut self.world.resource_mut::<TickInputs>().into_inner().0;
        accepted.clear();
        accepted.extend(inputs.iter().filter(|(seat, input)| input.fits_game(*seat, &self.rules)));
        if let Some(ranks) = ranks {
            accepted.sort_by_key(|&(seat, _)| Reverse(ranks[seat]));
        }
        let (schedules, world) = self.current_schedules();
        schedules.run_input_handlers(inputs, world);
    }

    /// Moves on if the phase has finished, and passes straight through any phases that have nothing to do.
    fn change_phase_if_finished(&mut self) {
        if !self.step_control().is_finished {
            return;
        }
        while std::mem::take(&mut self.step_control().is_finished) {
            self.run_hook(Hook::Exit);
            let next = (order::entry(self.calendar.phase).next)(self.view());
            self.change_calendar(|calendar| (calendar.phase, calendar.phase_began) = (next, calendar.tick));
            for entity in self.queries.entities.players {
                self.world.get_mut::<Player>(entity).expect("every seat has a player").is_ready = false;
            }
            self.run_hook(Hook::Enter);
            // Entering a phase may have started a new round, so the copy of the calendar is refreshed.
            self.calendar = *self.world.resource();
        }
        self.world.resource_mut::<EventQueue>().emit(Event::Began(self.calendar.phase));
    }

    fn run_hook(&mut self, hook: Hook) {
        let (schedules, world) = self.current_schedules();
        schedules.run_hook(hook, world);
    }

    fn current_schedules(&mut self) -> (&mut PhaseSchedules, &mut World) {
        let phase = self.calendar.phase;
        let built = self.schedules.iter().position(|(kind, _)| *kind == discriminant(&phase));
        let index = built.unwrap_or_else(|| {
            self.schedules.push((discriminant(&phase), (order::entry(phase).schedules)()));
            self.schedules.len() - 1
        });
        (&mut self.schedules[index].1, &mut self.world)
    }

    fn step_control(&mut self) -> &mut StepControl {
        self.world.resource_mut::<StepControl>().into_inner()
    }

    fn change_calendar(&mut self, change: impl FnOnce(&mut Calendar)) {
        change(&mut self.calendar);
        *self.world.resource_mut() = self.calendar;
    }
}
