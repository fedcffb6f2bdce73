//! The simulation, which keeps a private ECS world and steps it by running the current phase's systems.

use std::cmp::Reverse;
use std::mem::{Discriminant, discriminant};

use bevy_ecs::prelude::*;

use crate::entities::{self, PrivateGrades, StateQueries};
use crate::event::{Event, EventQueue};
use crate::grid::PlotId;
use crate::input::Input;
use crate::oracle::{Oracle, RevealError};
use crate::phases::order;
use crate::phases::step::{Step, StepProgress};
use crate::phases::systems::PhaseSystems;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::secret::Secret;
use crate::setup::Setup;
use crate::state::{Calendar, ColonyHistory, Phase, Snapshot};
use crate::units::Ticks;
use crate::view::View;

/// One game in progress. It changes only through [`Sim::step`] and [`Sim::step_up_to`], and is read through a [`View`].
pub struct Sim {
    world: World,
    queries: StateQueries,
    rules: Rules,
    calendar: Calendar,
    inputs: Vec<(Seat, Input)>,
    events: EventQueue,
    progress: StepProgress,
    /// A phase's systems are built when it first comes, and the current phase's are first in the list. The four
    /// markets share theirs.
    systems: Vec<(Discriminant<Phase>, PhaseSystems)>,
}

impl Sim {
    /// A seat that `setup` lacks gets a bot's settler, and settlers beyond the last seat are left out.
    /// [`Setup::check`] refuses such a setup.
    pub fn new(rules: Rules, setup: &Setup) -> Self {
        let (mut world, opening) = (World::new(), Snapshot::opening(&rules, setup));
        world.init_resource::<PrivateGrades>();
        entities::spawn(&mut world, &rules, &opening);
        Self {
            queries: StateQueries::new(&mut world),
            world,
            rules,
            calendar: opening.calendar,
            inputs: Vec::new(),
            events: EventQueue::default(),
            progress: StepProgress::default(),
            systems: Vec::new(),
        }
    }

    /// Starts another game by the same rules. This is cheaper than a new simulation, whose systems must be built.
    pub fn restart(&mut self, setup: &Setup) {
        self.restore(&Snapshot::opening(&self.rules, setup));
    }

    #[inline]
    pub fn view(&self) -> View<'_> {
        View::new(&self.world, &self.queries, &self.rules, &self.calendar)
    }

    /// Returns the tick, the round and the phase, for less than it costs to make a view.
    #[inline]
    pub fn calendar(&self) -> &Calendar {
        &self.calendar
    }

    /// Returns a tick that the game is sure to reach without an event or a reveal, if no input comes.
    pub fn quiet_until(&self) -> Ticks {
        self.progress.quiet_until.max(self.calendar.tick)
    }

    /// Returns the events of the last step.
    #[inline]
    pub fn events(&self) -> &[Event] {
        &self.events.0
    }

    pub fn snapshot(&self) -> Snapshot {
        self.view().snapshot()
    }

    /// The snapshot must be one of a game with these rules. Check one from elsewhere with [`Snapshot::check`].
    pub fn restore(&mut self, snapshot: &Snapshot) {
        entities::restore(&mut self.world, &self.rules, snapshot);
        (self.calendar, self.progress) = (snapshot.calendar, StepProgress::default());
        self.events.0.clear();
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
        let began_at = self.calendar.tick;
        let ends_by = began_at + most.clamp(Ticks::ONE, Ticks::NEVER);
        self.progress = StepProgress { began_at, ends_by, ..StepProgress::default() };
        self.events.0.clear();
        self.accept_inputs(inputs, oracle);
        oracle.begin_step(self.calendar.round);
        self.run_systems(oracle, PhaseSystems::play);
        if self.rules.private_assays {
            self.learn_grades_of_new_assays(oracle);
        }
        if self.progress.is_phase_finished {
            self.change_phase(oracle);
        }
        oracle.end_step().map(|()| self.calendar.tick - began_at)
    }

    /// Tells a guest's simulation the result of a private assay. Views show it once the assay has been played.
    pub fn learn_private_grade(&mut self, plot: PlotId, grade: u8) {
        self.world.resource_mut::<PrivateGrades>().insert(plot, grade);
    }

    fn learn_grades_of_new_assays(&mut self, oracle: &Oracle) {
        for &event in &self.events.0 {
            if let Event::AssayedPrivately { plot, .. } = event
                && let Some(grade) = oracle.private_grade(plot)
            {
                self.world.resource_mut::<PrivateGrades>().insert(plot, grade);
            }
        }
    }

    /// The ship can be called in any phase, so no phase has a system for it.
    fn call_ship(&mut self) {
        let mut colony = self.world.query::<&mut ColonyHistory>();
        let mut history = colony.single_mut(&mut self.world).expect("there is a colony");
        if history.outcome.is_none() && !std::mem::replace(&mut history.is_ship_called, true) {
            self.events.emit(Event::ShipCalled);
        }
    }

    fn accept_inputs(&mut self, inputs: &[(Seat, Input)], oracle: &mut Oracle) {
        self.inputs.clear();
        for &(seat, input) in inputs {
            match input {
                Input::CallShip => self.call_ship(),
                Input::NewLuck(seed) => oracle.replace_secret(Secret::from_seed(seed)),
                _ if input.fits_game(seat, &self.rules) => self.inputs.push((seat, input)),
                _ => {}
            }
        }
        if self.inputs.len() > 1 {
            let players = self.queries.players(&self.world).0;
            self.inputs.sort_by_key(|&(seat, _)| Reverse(players[seat].rank));
        }
    }

    /// Moves on from a phase that has finished, and passes straight through any phases that have nothing to do.
    fn change_phase(&mut self, oracle: &mut Oracle) {
        while std::mem::take(&mut self.progress.is_phase_finished) {
            self.run_systems(oracle, PhaseSystems::exit);
            self.calendar.phase = (order::entry(self.calendar.phase).next)(self.view());
            self.calendar.phase_began = self.calendar.tick;
            self.queries.players_mut(&mut self.world).for_each(|mut player| player.is_ready = false);
            self.run_systems(oracle, PhaseSystems::enter);
        }
        self.progress.quiet_until = Ticks::ZERO;
        self.events.emit(Event::Began(self.calendar.phase));
    }

    fn run_systems(
        &mut self,
        oracle: &mut Oracle,
        run: impl FnOnce(&mut PhaseSystems, &mut Step, &mut World),
    ) {
        let Self { world, rules, calendar, inputs, events, progress, systems, .. } = self;
        let kind = discriminant(&calendar.phase);
        if systems.first().is_none_or(|(first, _)| *first != kind) {
            let index = systems.iter().position(|(built, _)| *built == kind).unwrap_or_else(|| {
                systems.push((kind, (order::entry(calendar.phase).systems)().initialized(world)));
                systems.len() - 1
            });
            systems.swap(0, index);
        }
        run(&mut systems[0].1, &mut Step { rules, inputs, calendar, oracle, events, progress }, world);
    }
}
