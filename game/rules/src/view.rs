//! The game as a player at the table sees it. Nothing hidden can be reached from here.

use bevy_ecs::prelude::*;

use crate::economy::Land;
use crate::entities::{Roster, Stalls};
use crate::planet::Zone;
use crate::{
    Calendar, Claim, ColonyHistory, Development, Features, Floor, Grant, Grid, LandSales, Line, Market, Mule,
    MuleLocation, PerSeat, Phase, Player, Plot, PlotId, Prediction, Rules, Seat, SeatIter, Snapshot, Store,
    Ticks, Turn,
};

/// Queries made once for a world. Bots read it all the time, and a look-up by type costs twice as much.
pub(crate) struct Finder {
    pub roster: Roster,
    players: QueryState<&'static Player>,
    lines: QueryState<&'static Line>,
    plots: QueryState<&'static Plot>,
}

impl Finder {
    /// The entities must have all their components by now.
    pub fn new(world: &mut World, roster: Roster) -> Self {
        Self { roster, players: world.query(), lines: world.query(), plots: world.query() }
    }
}

const KEPT: &str = "an entity keeps the components that it was spawned with";

#[derive(Clone, Copy)]
pub struct View<'a> {
    world: &'a World,
    finder: &'a Finder,
    rules: &'a Rules,
    calendar: &'a Calendar,
    quiet_until: Ticks,
    foresight: Option<&'a Prediction>,
    /// The seat whose eyes it is for, if it is for one.
    viewer: Option<Seat>,
}

impl<'a> View<'a> {
    pub(crate) fn new(
        world: &'a World,
        finder: &'a Finder,
        rules: &'a Rules,
        calendar: &'a Calendar,
        quiet_until: Ticks,
    ) -> Self {
        Self { world, finder, rules, calendar, quiet_until, foresight: None, viewer: None }
    }

    /// The same game, with a guest's own settlers, lines and clock as that guest predicts them.
    pub fn with_prediction(self, foresight: &'a Prediction) -> Self {
        Self { foresight: Some(foresight), ..self }
    }

    /// The same game without the rivals' claims that are yet to be settled. A bot is given this.
    pub fn seen_by(self, seat: Seat) -> Self {
        Self { viewer: Some(seat), ..self }
    }

    /// Whether this player has pressed something that the host has yet to answer.
    pub fn has_unconfirmed_input(self, seat: Seat) -> bool {
        self.foresight.is_some_and(|foresight| foresight.unanswered[seat])
    }

    /// Without any prediction.
    pub fn snapshot(self) -> Snapshot {
        Snapshot::of(Self { foresight: None, ..self })
    }

    fn of<C: Component>(self, entity: Entity) -> &'a C {
        self.world.get(entity).expect(KEPT)
    }

    pub fn rules(self) -> &'a Rules {
        self.rules
    }

    pub fn seats(self) -> SeatIter {
        self.rules.seats()
    }

    pub fn per_seat<T>(self, value: impl FnMut(Seat) -> T) -> PerSeat<T> {
        self.rules.per_seat(value)
    }

    pub fn grid(self) -> Grid {
        self.rules.grid()
    }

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
        self.foresight.map_or(self.calendar.tick, |foresight| foresight.tick)
    }

    /// With no inputs, the game is sure to reach this tick without an event or a reveal. It may be the
    /// present, if the last step didn't look ahead.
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
        self.of(self.finder.roster.store)
    }

    pub fn player(self, seat: Seat) -> &'a Player {
        self.finder.players.get_manual(self.world, self.finder.roster.players[seat]).expect(KEPT)
    }

    pub fn plot(self, plot: PlotId) -> &'a Plot {
        self.finder.plots.get_manual(self.world, self.finder.roster.plots[plot.index()]).expect(KEPT)
    }

    pub fn mule(self, post: MuleLocation) -> Option<&'a Mule> {
        self.world.resource::<Stalls>().get(post).map(|mule| self.of(mule))
    }

    /// A copy of the whole map, for the formulas.
    pub fn land(self) -> Land {
        let stalls = self.world.resource::<Stalls>();
        Land::new(self.rules, |plot| {
            (self.plot(plot), stalls.get(MuleLocation::Working(plot)).map(|mule| self.of(mule)))
        })
    }

    pub fn features(self) -> &'a Features {
        self.world.resource()
    }

    /// The plot whose tunnel this settler could go into now.
    pub fn tunnel_mouth_at(self, seat: Seat) -> Option<PlotId> {
        self.features().passage_at(self.turn(seat).place).map(|(from, _)| from)
    }

    pub fn grant(self) -> &'a Grant {
        self.world.resource()
    }

    pub fn claim(self, seat: Seat) -> Claim {
        match *self.of(self.finder.roster.players[seat]) {
            Claim::Made(_) if self.viewer.is_some_and(|viewer| viewer != seat) => Claim::None,
            claim => claim,
        }
    }

    /// Unlike ranks, which settle ties, equal scores share a place.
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
        self.foresight
            .and_then(|foresight| foresight.turns[seat].as_ref())
            .unwrap_or_else(|| self.of(self.finder.roster.players[seat]))
    }

    pub fn market(self) -> &'a Market {
        self.world.resource()
    }

    pub fn floor(self) -> &'a Floor {
        self.world.resource()
    }

    pub fn line(self, seat: Seat) -> &'a Line {
        self.foresight.and_then(|foresight| foresight.lines[seat].as_ref()).unwrap_or_else(|| {
            self.finder.lines.get_manual(self.world, self.finder.roster.players[seat]).expect(KEPT)
        })
    }

    /// Whether this player still has something to do in this phase.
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
