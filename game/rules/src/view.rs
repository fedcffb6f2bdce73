//! A read-only view of the game as a player at the table sees it. Nothing hidden can be reached from here.

use bevy_ecs::prelude::*;

use crate::economy::{Land, is_corral_shared, mules_for_sale, place, side_score};
use crate::entities::{PrivateGrades, StateQueries};
use crate::grid::{Grid, PerPlot, PlotId};
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::seat::{Seat, SeatIter};
use crate::state::{
    Calendar, Claim, ColonyHistory, Conduct, Development, Features, Floor, Grant, LandSales, Line, Market,
    Mule, MuleLocation, Phase, Player, PredictedState, Snapshot, Store, Turn,
};
use crate::talent::Talents;
use crate::terrain::{KnownGrade, Plot, Zone};
use crate::units::{Money, Ticks};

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
    /// The view shows the private assays of the seats whose bits are set here.
    assayers: u8,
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
            assayers: 0,
        }
    }

    /// Returns the same game with the private assays of this seat's side, and without the other seats' claims that are
    /// yet to be settled. Bots are given this view.
    #[inline]
    pub fn seen_by(self, seat: Seat) -> Self {
        Self { viewer: Some(seat), ..self.with_assays_of(&[seat]) }
    }

    /// Returns the same game with the private assays of these seats and their teammates, and no others.
    #[inline]
    pub fn with_assays_of(self, seats: &[Seat]) -> Self {
        if !self.rules.private_assays {
            return self;
        }
        let sides = seats.iter().flat_map(|&seat| self.rules.seats_on_side_of(seat));
        Self { assayers: sides.fold(0, |bits, seat| bits | 1 << seat.index()), ..self }
    }

    /// Returns a plot's Crystite grade if it is public, or if this view shows a private assay of it.
    #[inline]
    pub fn known_grade(self, plot: PlotId) -> Option<KnownGrade> {
        self.plot(plot).known.or_else(|| if self.assayers == 0 { None } else { self.private_grade(plot) })
    }

    /// Returns every plot for which [`Self::known_grade`] has an answer, together with that answer.
    pub fn known_grades(self) -> impl Iterator<Item = (PlotId, KnownGrade)> {
        let plots = self.plots().zip(self.all_plots());
        plots.filter_map(move |(id, plot)| {
            Some((id, if self.assayers == 0 { plot.known? } else { self.known_grade(id)? }))
        })
    }

    fn private_grade(self, plot: PlotId) -> Option<KnownGrade> {
        let assays = &self.history().private_assays;
        let by = self
            .seats()
            .find(|seat| self.assayers >> seat.index() & 1 == 1 && assays[seat.index()].contains(plot))?;
        let grade = self.world.resource::<PrivateGrades>().get(plot)?;
        Some(KnownGrade { grade, since: Ticks::ZERO, assayed_by: Some(by) })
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

    pub fn conduct(self, seat: Seat) -> &'a Conduct {
        &self.history().conduct[seat.index()]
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
        let mut land = Land::new(self.rules, *self.talents(), |plot| (&plots[plot], mules[plot].0.as_ref()));
        if self.assayers != 0 {
            self.known_grades().for_each(|(plot, known)| land[plot].grade = Some(known.grade));
        }
        land
    }

    #[inline]
    pub fn talents(self) -> &'a Talents {
        &self.queries.talents.get(self.world)[0]
    }

    /// Returns how many mules the corral would sell to this seat now. Some may be kept for worse-ranked players.
    #[inline]
    pub fn mules_for_sale(self, buyer: Seat) -> i32 {
        if !is_corral_shared(self.rules, self.store) {
            return self.store.mules;
        }
        let leads_mule = |seat| self.mule(MuleLocation::LedBy(seat)).is_some();
        mules_for_sale(self.rules, self.store, self.players, self.turns, &self.land(), leads_mule, buyer)
    }

    pub fn is_last_round(self) -> bool {
        self.history().is_last_round(self.rules, self.round())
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

    /// Returns the place of the player's side, where 1 is the best. Equal scores share a place, but never a rank.
    pub fn place(self, seat: Seat) -> u8 {
        place(self.rules, &self.scores(), seat)
    }

    /// Returns the mean score of the player's team, or their own score if they have none.
    pub fn side_score(self, seat: Seat) -> Money {
        side_score(self.rules, &self.scores(), seat)
    }

    fn scores(self) -> PerSeat<Money> {
        self.per_seat(|seat| self.player(seat).score.total())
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
