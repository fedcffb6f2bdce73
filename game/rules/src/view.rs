//! A read-only view of the game as a player at the table sees it. Nothing hidden can be reached from here.

use bevy_ecs::prelude::*;

use crate::economy::Land;
use crate::entities::{EntityIndex, MuleIndex};
use crate::grid::{Grid, PerPlot, PlotId};
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::seat::{Seat, SeatIter};
use crate::state::{
    Calendar, Claim, ColonyHistory, Development, Features, Floor, Grant, LandSales, Line, Market, Mule,
    MuleLocation, Phase, Player, PredictedState, Snapshot, Store, Turn,
};
use crate::terrain::{Plot, Zone};
use crate::units::Ticks;

/// Queries that are built once for a world. Bots read the view constantly, and a look-up without one costs double.
pub(crate) struct ViewQueries {
    pub entities: EntityIndex,
    players: QueryState<&'static Player>,
    lines: QueryState<&'static Line>,
    plots: QueryState<&'static Plot>,
}

impl ViewQueries {
    /// The entities must already have all their components.
    pub fn new(world: &mut World, entities: EntityIndex) -> Self {
        Self { entities, players: world.query(), lines: world.query(), plots: world.query() }
    }
}

const EXPECT_COMPONENTS_KEPT: &str = "an entity keeps the components that it was spawned with";

/// A cheap, copyable handle for reading a [`Sim`](crate::Sim)'s public state.
#[derive(Clone, Copy)]
pub struct View<'a> {
    world: &'a World,
    queries: &'a ViewQueries,
    rules: &'a Rules,
    calendar: &'a Calendar,
    quiet_until: Ticks,
    pub(crate) predicted: Option<&'a PredictedState>,
    /// If this is set, the view hides what only the other seats may know.
    viewer: Option<Seat>,
}

impl<'a> View<'a> {
    pub(crate) fn new(
        world: &'a World,
        queries: &'a ViewQueries,
        rules: &'a Rules,
        calendar: &'a Calendar,
        quiet_until: Ticks,
    ) -> Self {
        Self { world, queries, rules, calendar, quiet_until, predicted: None, viewer: None }
    }

    /// Returns the same game without the other seats' claims that are yet to be settled. Bots are given this view.
    pub fn seen_by(self, seat: Seat) -> Self {
        Self { viewer: Some(seat), ..self }
    }

    /// Returns whether this player has pressed something that the host has yet to confirm.
    pub fn has_unconfirmed_input(self, seat: Seat) -> bool {
        self.predicted.is_some_and(|predicted| predicted.unanswered[seat])
    }

    /// Returns the confirmed state, leaving out any prediction.
    pub fn snapshot(self) -> Snapshot {
        let view = Self { predicted: None, ..self };
        Snapshot {
            calendar: *view.calendar(),
            history: *view.history(),
            store: *view.store(),
            plots: PerPlot::new(view.grid(), |plot| *view.plot(plot)),
            features: view.features().clone(),
            mules: MuleLocation::all(view.grid(), view.rules().seats)
                .filter_map(|location| Some((location, *view.mule(location)?)))
                .collect(),
            players: view.per_seat(|seat| *view.player(seat)),
            claims: view.per_seat(|seat| view.claim(seat)),
            turns: view.per_seat(|seat| *view.turn(seat)),
            lines: view.per_seat(|seat| *view.line(seat)),
            grant: *view.grant(),
            land_sales: view.land_sales().clone(),
            development: *view.development(),
            market: *view.market(),
            floor: *view.floor(),
        }
    }

    fn component_of<C: Component>(self, entity: Entity) -> &'a C {
        self.world.get(entity).expect(EXPECT_COMPONENTS_KEPT)
    }

    pub fn rules(self) -> &'a Rules {
        self.rules
    }

    #[inline]
    pub fn seats(self) -> SeatIter {
        self.rules.seats()
    }

    pub fn per_seat<T>(self, value: impl FnMut(Seat) -> T) -> PerSeat<T> {
        self.rules.per_seat(value)
    }

    #[inline]
    pub fn grid(self) -> Grid {
        self.rules.grid()
    }

    #[inline]
    pub fn plots(self) -> impl DoubleEndedIterator<Item = PlotId> + ExactSizeIterator + Clone + use<> {
        self.grid().plots()
    }

    /// Returns the shop door or the plot's middle where this settler stands.
    pub fn zone(self, seat: Seat) -> Option<Zone> {
        self.grid().zone_at(self.turn(seat).place)
    }

    pub fn calendar(self) -> &'a Calendar {
        self.calendar
    }

    pub fn tick(self) -> Ticks {
        self.predicted.map_or(self.calendar.tick, |predicted| predicted.tick)
    }

    /// Returns a tick that the game is sure to reach without an event or a reveal, if no input comes. It is the
    /// current tick if the last step didn't look ahead.
    pub fn quiet_until(self) -> Ticks {
        self.quiet_until.max(self.calendar.tick)
    }

    pub fn round(self) -> i32 {
        self.calendar.round
    }

    pub fn phase(self) -> Phase {
        self.calendar.phase
    }

    pub fn history(self) -> &'a ColonyHistory {
        self.world.resource()
    }

    pub fn store(self) -> &'a Store {
        self.component_of(self.queries.entities.store)
    }

    pub fn player(self, seat: Seat) -> &'a Player {
        self.queries
            .players
            .get_manual(self.world, self.queries.entities.players[seat])
            .expect(EXPECT_COMPONENTS_KEPT)
    }

    pub fn plot(self, plot: PlotId) -> &'a Plot {
        self.queries
            .plots
            .get_manual(self.world, self.queries.entities.plots[plot.index()])
            .expect(EXPECT_COMPONENTS_KEPT)
    }

    pub fn mule(self, location: MuleLocation) -> Option<&'a Mule> {
        self.world.resource::<MuleIndex>().get(location).map(|mule| self.component_of(mule))
    }

    /// Returns a copy of the whole map, for the economy's formulas.
    pub fn land(self) -> Land {
        let mule_index = self.world.resource::<MuleIndex>();
        Land::new(self.rules, |plot| {
            (self.plot(plot), mule_index.get(MuleLocation::Working(plot)).map(|mule| self.component_of(mule)))
        })
    }

    pub fn features(self) -> &'a Features {
        self.world.resource()
    }

    /// Returns the plot whose tunnel this settler could enter now.
    pub fn tunnel_mouth_at(self, seat: Seat) -> Option<PlotId> {
        self.features().passage_at(self.turn(seat).place).map(|(from, _)| from)
    }

    pub fn grant(self) -> &'a Grant {
        self.world.resource()
    }

    pub fn claim(self, seat: Seat) -> Claim {
        match *self.component_of(self.queries.entities.players[seat]) {
            Claim::Made(_) if self.viewer.is_some_and(|viewer| viewer != seat) => Claim::None,
            claim => claim,
        }
    }

    /// Returns the player's place, where 1 is the best. Equal scores share a place, though they never share a rank.
    pub fn place(self, seat: Seat) -> u8 {
        crate::economy::place(&self.per_seat(|seat| self.player(seat).score.total()), seat)
    }

    pub fn land_sales(self) -> &'a LandSales {
        self.world.resource()
    }

    pub fn development(self) -> &'a Development {
        self.world.resource()
    }

    pub fn turn(self, seat: Seat) -> &'a Turn {
        self.predicted
            .and_then(|predicted| predicted.turns[seat].as_ref())
            .unwrap_or_else(|| self.component_of(self.queries.entities.players[seat]))
    }

    pub fn market(self) -> &'a Market {
        self.world.resource()
    }

    pub fn floor(self) -> &'a Floor {
        self.world.resource()
    }

    pub fn line(self, seat: Seat) -> &'a Line {
        self.predicted.and_then(|predicted| predicted.lines[seat].as_ref()).unwrap_or_else(|| {
            self.queries
                .lines
                .get_manual(self.world, self.queries.entities.players[seat])
                .expect(EXPECT_COMPONENTS_KEPT)
        })
    }

    /// Returns whether this player still has something to do in the current phase.
    pub fn awaits(self, seat: Seat) -> bool {
        match self.phase() {
            Phase::Orbit | Phase::NewPrices | Phase::Ended => false,
            Phase::LandGrant => !matches!(self.claim(seat), Claim::Granted(_)),
            Phase::Development => self.turn(seat).is_open(),
            Phase::Trading(_) if !self.market().traders().contains(&seat) => false,
            _ => !self.player(seat).is_ready,
        }
    }
}
