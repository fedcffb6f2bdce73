//! A read-only view of the game as a player at the table sees it. Nothing hidden can be reached from here.

use bevy_ecs::prelude::*;

use crate::economy::Land;
use crate::entities::StateQueries;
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

/// A copyable handle for reading a [`Sim`](crate::Sim)'s public state.
#[derive(Clone, Copy)]
pub struct View<'a> {
    world: &'a World,
    queries: &'a StateQueries,
    rules: &'a Rules,
    calendar: &'a Calendar,
    grid: Grid,
    players: &'a [Player],
    turns: &'a [Turn],
    lines: &'a [Line],
    store: &'a Store,
    market: &'a Market,
    floor: &'a Floor,
    pub(crate) predicted: Option<&'a PredictedState>,
    /// If this is set, the view hides what only the other seats may know.
    viewer: Option<Seat>,
}

impl<'a> View<'a> {
    #[inline]
    pub(crate) fn new(
        world: &'a World,
        queries: &'a StateQueries,
        rules: &'a Rules,
        calendar: &'a Calendar,
    ) -> Self {
        let ((players, turns, lines), (store, market, floor)) =
            (queries.players(world), queries.auction(world));
        let (grid, predicted, viewer) = (rules.grid(), None, None);
        Self {
            world,
            queries,
            rules,
            calendar,
            grid,
            players,
            turns,
            lines,
            store,
            market,
            floor,
            predicted,
            viewer,
        }
    }

    /// Returns the same game without the other seats' claims that are yet to be settled. Bots are given this view.
    #[inline]
    pub fn seen_by(self, seat: Seat) -> Self {
        Self { viewer: Some(seat), ..self }
    }

    /// Returns whether this player has pressed something that the host has yet to confirm.
    pub fn has_unconfirmed_input(self, seat: Seat) -> bool {
        self.predicted.is_some_and(|predicted| predicted.unanswered[seat])
    }

    /// Returns the confirmed state, leaving out any prediction.
    pub fn snapshot(self) -> Snapshot {
        let (view, plots) = (Self { predicted: None, ..self }, self.all_plots());
        Snapshot {
            calendar: *view.calendar(),
            history: *view.history(),
            store: *view.store(),
            plots: PerPlot::new(view.grid(), |plot| plots[plot]),
            features: view.features().clone(),
            mules: MuleLocation::all(view.grid(), view.rules().seats)
                .filter_map(|location| Some((location, *view.mule(location)?)))
                .collect(),
            players: view.per_seat(|seat| *view.player(seat)),
            claims: view.per_seat(|seat| view.claim(seat)),
            turns: view.per_seat(|seat| *view.turn(seat)),
            lines: view.per_seat(|seat| *view.line(seat)),
            grant: view.grant().clone(),
            land_sales: view.land_sales().clone(),
            development: *view.development(),
            market: *view.market(),
            floor: *view.floor(),
        }
    }

    #[inline]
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
        self.grid
    }

    #[inline]
    pub fn plots(self) -> impl DoubleEndedIterator<Item = PlotId> + ExactSizeIterator + Clone + use<> {
        self.grid().plots()
    }

    /// Returns the shop door or the plot's middle where this settler stands.
    pub fn zone(self, seat: Seat) -> Option<Zone> {
        self.grid().zone_at(self.turn(seat).place)
    }

    #[inline]
    pub fn calendar(self) -> &'a Calendar {
        self.calendar
    }

    #[inline]
    pub fn tick(self) -> Ticks {
        self.predicted.map_or(self.calendar.tick, |predicted| predicted.tick)
    }

    #[inline]
    pub fn round(self) -> i32 {
        self.calendar.round
    }

    #[inline]
    pub fn phase(self) -> Phase {
        self.calendar.phase
    }

    pub fn history(self) -> &'a ColonyHistory {
        &self.queries.history.get(self.world)[0]
    }

    #[inline]
    pub fn store(self) -> &'a Store {
        self.store
    }

    #[inline]
    pub fn player(self, seat: Seat) -> &'a Player {
        &self.players[seat]
    }

    #[inline]
    pub fn plot(self, plot: PlotId) -> &'a Plot {
        &self.all_plots()[plot]
    }

    /// Returns every plot in reading order. The slice can be indexed with a [`PlotId`].
    #[inline]
    pub fn all_plots(self) -> &'a [Plot] {
        self.queries.plots.get(self.world)
    }

    #[inline]
    pub fn mule(self, location: MuleLocation) -> Option<&'a Mule> {
        match location {
            MuleLocation::Working(plot) => self.queries.working_mules.get(self.world)[plot].0.as_ref(),
            MuleLocation::LedBy(seat) => self.queries.led_mules.get(self.world)[seat].0.as_ref(),
        }
    }

    /// Returns a copy of the whole map, for the economy's formulas.
    pub fn land(self) -> Land {
        let (plots, mules) = (self.all_plots(), self.queries.working_mules.get(self.world));
        Land::new(self.rules, |plot| (&plots[plot], mules[plot].0.as_ref()))
    }

    pub fn features(self) -> &'a Features {
        &self.queries.features.get(self.world)[0]
    }

    /// Returns the plot whose tunnel this settler could enter now.
    pub fn tunnel_mouth_at(self, seat: Seat) -> Option<PlotId> {
        self.features().passage_at(self.turn(seat).place).map(|(from, _)| from)
    }

    pub fn grant(self) -> &'a Grant {
        &self.queries.grant.get(self.world)[0]
    }

    pub fn claim(self, seat: Seat) -> Claim {
        match self.queries.claims.get(self.world)[seat] {
            Claim::Made(_) if self.viewer.is_some_and(|viewer| viewer != seat) => Claim::None,
            claim => claim,
        }
    }

    /// Returns the player's place, where 1 is the best. Equal scores share a place, though they never share a rank.
    pub fn place(self, seat: Seat) -> u8 {
        crate::economy::place(&self.per_seat(|seat| self.player(seat).score.total()), seat)
    }

    pub fn land_sales(self) -> &'a LandSales {
        &self.queries.land_sales.get(self.world)[0]
    }

    pub fn development(self) -> &'a Development {
        &self.queries.development.get(self.world)[0]
    }

    #[inline]
    pub fn turn(self, seat: Seat) -> &'a Turn {
        self.predicted.and_then(|predicted| predicted.turns[seat].as_ref()).unwrap_or(&self.turns[seat])
    }

    #[inline]
    pub fn market(self) -> &'a Market {
        self.market
    }

    #[inline]
    pub fn floor(self) -> &'a Floor {
        self.floor
    }

    #[inline]
    pub fn line(self, seat: Seat) -> &'a Line {
        self.predicted.and_then(|predicted| predicted.lines[seat].as_ref()).unwrap_or(&self.lines[seat])
    }

    /// Returns every seat's line as the host has confirmed it. The slice can be indexed with a [`Seat`].
    #[inline]
    pub fn lines(self) -> &'a [Line] {
        self.lines
    }

    /// Returns whether this player's line is heading for a price, or standing at one, in an auction that is open.
    pub fn has_offer_out(self, seat: Seat) -> bool {
        matches!(self.phase(), Phase::Bidding | Phase::Trading(_)) && self.line(seat).target.is_some()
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
