//! The simulation: a private world, and the step that runs its phases' schedules.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;

use crate::entities::{Roster, Stalls};
use crate::event::News;
use crate::phases::order;
use crate::phases::script::{Flow, Inbox, Moment, Script};
use crate::view::Finder;
use crate::{Calendar, Event, Input, Oracle, Player, RevealError, Rules, Seat, Setup, Snapshot, Ticks, View};

/// A step that looks ahead at all looks this far, for the steps that follow it.
const LOOKS_AHEAD: Ticks = Ticks(30);

pub struct Sim {
    world: World,
    /// Copies of what every view needs, and the last step's news. A host reads these many times a tick, and
    /// each look-up in the world is a chain of cache misses.
    finder: Finder,
    rules: Rules,
    calendar: Calendar,
    events: Vec<Event>,
    /// What the last foresight found. No part of the state.
    quiet_until: Ticks,
    /// Each is built when its phase first comes. Boxed, since together they would fill a thread's stack in a few moves.
    scripts: [Option<Box<Script>>; order::SCRIPTS],
}

impl Sim {
    /// A seat that `setup` lacks gets a bot's settler, and settlers beyond the last seat are left out.
    /// [`Setup::check`] refuses such a setup.
    pub fn new(rules: Rules, setup: &Setup) -> Self {
        let mut world = World::new();
        let mut spawn = || world.spawn_empty().id();
        let roster = Roster {
            store: spawn(),
            players: rules.per_seat(|_| spawn()),
            plots: rules.grid().plots().map(|_| spawn()).collect(),
        };
        world.insert_resource(roster.clone());
        world.insert_resource(Stalls::new(&rules));
        world.init_resource::<Inbox>();
        world.init_resource::<Flow>();
        world.init_resource::<News>();
        world.init_resource::<Oracle>();
        Snapshot::opening(&rules, setup).write_to(&mut world);
        world.insert_resource(rules.clone());
        let calendar = *world.resource();
        Self {
            finder: Finder::new(&mut world, roster),
            world,
            rules,
            calendar,
            events: Vec::new(),
            quiet_until: Ticks::ZERO,
            scripts: Default::default(),
        }
    }

    pub fn view(&self) -> View<'_> {
        View::new(&self.world, &self.finder, &self.rules, &self.calendar, self.quiet_until)
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn snapshot(&self) -> Snapshot {
        self.view().snapshot()
    }

    /// The snapshot must be one of a game with these rules. Check one from elsewhere with [`Snapshot::check`].
    pub fn restore(&mut self, snapshot: &Snapshot) {
        snapshot.write_to(&mut self.world);
        (self.calendar, self.quiet_until) = (snapshot.calendar, Ticks::ZERO);
        self.events.clear();
    }

    /// Plays one tick. After an error the state is no longer the host's.
    pub fn step(&mut self, inputs: &[(Seat, Input)], oracle: &mut Oracle) -> Result<(), RevealError> {
        self.step_up_to(Ticks::ONE, inputs, oracle).map(|_| ())
    }

    /// Plays at least one tick and at most `most`, and says how many. The inputs fall on the first, and the
    /// step stops at the first with an event or a reveal. The result is that of as many single steps.
    pub fn step_up_to(
        &mut self,
        most: Ticks,
        inputs: &[(Seat, Input)],
        oracle: &mut Oracle,
    ) -> Result<Ticks, RevealError> {
        oracle.begin_step(self.calendar.round);
        std::mem::swap(oracle, &mut self.world.resource_mut::<Oracle>());
        let mut flow = Flow { elapsed: most.clamp(LOOKS_AHEAD, Ticks::NEVER), is_finished: false };
        *self.flow() = flow;

        if !inputs.is_empty() {
            self.quiet_until = Ticks::ZERO;
            self.act(inputs);
            flow = *self.flow();
            if flow.is_finished
                || !self.world.resource::<News>().0.is_empty()
                || self.world.resource::<Oracle>().was_asked()
            {
                flow.due_in(Ticks::ONE);
            }
        }
        let is_foreseen = most <= Ticks::ONE || most <= self.quiet_until - self.calendar.tick;
        if !is_foreseen && flow.elapsed > Ticks::ONE {
            self.run(Moment::Foresee);
            flow = *self.flow();
            self.quiet_until = self.calendar.tick + flow.elapsed - Ticks::ONE;
        }
        flow.due_in(most);
        *self.flow() = flow;
        self.change_calendar(|calendar| calendar.tick += flow.elapsed);
        if !flow.is_finished {
            self.run(Moment::Tick);
        }
        self.change_phase();

        self.events.clear();
        self.events.append(&mut self.world.resource_mut::<News>().0);
        std::mem::swap(oracle, &mut self.world.resource_mut::<Oracle>());
        oracle.end_step().map(|()| flow.elapsed)
    }

    fn act(&mut self, inputs: &[(Seat, Input)]) {
        let view = self.view();
        let is_contested = inputs.iter().any(|(seat, _)| *seat != inputs[0].0);
        let ranks = is_contested.then(|| view.per_seat(|seat| view.player(seat).rank));
        let inbox = &mut self.world.resource_mut::<Inbox>().into_inner().0;
        inbox.clear();
        inbox.extend(inputs.iter().filter(|(seat, input)| input.is_within(*seat, &self.rules)));
        if let Some(ranks) = ranks {
            inbox.sort_by_key(|&(seat, _)| Reverse(ranks[seat]));
        }
        let (script, world) = self.script();
        script.act(inputs, world);
    }

    /// Passes through any phases that have nothing to do.
    fn change_phase(&mut self) {
        if !self.flow().is_finished {
            return;
        }
        while std::mem::take(&mut self.flow().is_finished) {
            self.run(Moment::Exit);
            let next = order::next(self.view());
            self.change_calendar(|calendar| (calendar.phase, calendar.phase_began) = (next, calendar.tick));
            for entity in self.finder.roster.players {
                self.world.get_mut::<Player>(entity).expect("every seat has a player").is_ready = false;
            }
            self.run(Moment::Enter);
            // A round's first system counts it.
            self.calendar = *self.world.resource();
        }
        self.world.resource_mut::<News>().tell(Event::Began(self.calendar.phase));
    }

    fn run(&mut self, moment: Moment) {
        let (script, world) = self.script();
        script.run(moment, world);
    }

    fn script(&mut self) -> (&mut Script, &mut World) {
        let (index, write) = order::script(self.calendar.phase);
        (self.scripts[index].get_or_insert_with(|| Box::new(write())), &mut self.world)
    }

    fn flow(&mut self) -> &mut Flow {
        self.world.resource_mut::<Flow>().into_inner()
    }

    fn change_calendar(&mut self, change: impl FnOnce(&mut Calendar)) {
        change(&mut self.calendar);
        *self.world.resource_mut() = self.calendar;
    }
}
