//! Checks that every number in a snapshot lies in a range that the systems can handle.

use crate::good::Good;
use crate::hand_made::MAX_PEAKS_PER_PLOT;
use crate::per_seat::PerSeat;
use crate::ruleset::{MAX_FEATURES_OF_A_KIND, Rules};
use crate::seat::Seat;
use crate::state::{
    AuctionClock, Claim, Features, Floor, Fortune, Line, Mule, MuleLocation, Phase, Snapshot, Stage, Turn,
    Wampus,
};
use crate::terrain::{Place, STREET_END};
use crate::units::{Money, Ticks};

/// These limits are far beyond any real game, and far below the point where sums and products overflow.
const MAX_MONEY: i64 = 1 << 40;
const MAX_TICKS: i64 = 1 << 31;
const MAX_COUNT: i32 = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the snapshot's {0} is impossible")]
pub struct InvalidSnapshot(&'static str);

fn are_valid_amounts(amounts: impl IntoIterator<Item = Money>) -> bool {
    amounts.into_iter().all(|amount| (-MAX_MONEY..=MAX_MONEY).contains(&amount.0))
}

fn are_valid_times(times: impl IntoIterator<Item = Ticks>) -> bool {
    times.into_iter().all(|time| (0..=MAX_TICKS).contains(&time.0))
}

fn are_valid_counts(counts: impl IntoIterator<Item = i32>) -> bool {
    counts.into_iter().all(|count| (0..=MAX_COUNT).contains(&count))
}

fn are_valid_changes(changes: impl IntoIterator<Item = i32>) -> bool {
    changes.into_iter().all(|change| (-MAX_COUNT..=MAX_COUNT).contains(&change))
}

fn is_a_permutation(seats: PerSeat<u8>) -> bool {
    (0..seats.len() as u8).all(|seat| seats.contains(&seat))
}

impl Snapshot {
    pub fn check(&self, rules: &Rules) -> Result<(), InvalidSnapshot> {
        // The other checks index by seat and by plot, so this one must come first.
        if !self.matches_seats_and_grid_of(rules) {
            return Err(InvalidSnapshot("size"));
        }
        let Self { calendar, store, grant, .. } = self;
        let is_on_floor = calendar.phase == Phase::Bidding || calendar.phase.market().is_some();
        let parts = [
            (
                "calendar",
                (0..=rules.rounds).contains(&calendar.round)
                    && are_valid_times([calendar.tick, calendar.round_began, calendar.phase_began]),
            ),
            ("chronicle", self.has_valid_history(rules)),
            (
                "store",
                are_valid_counts(Good::ALL.map(|good| store.stock[good]))
                    && are_valid_counts([store.mules])
                    && are_valid_amounts([store.mule_price]),
            ),
            ("prices", Good::ALL.iter().all(|&good| (1..=1 << 30).contains(&store.prices[good].0))),
            ("map", self.has_valid_map()),
            ("features", self.has_valid_features()),
            ("players", self.has_valid_players()),
            (
                "turns",
                self.turns.iter().all(|turn| is_valid_turn(turn, rules))
                    && is_a_permutation(self.development.order.map(u8::from)),
            ),
            (
                "land grant",
                are_valid_times(grant.left_at.values().iter().flatten().copied().chain([grant.timer])),
            ),
            ("claims", !self.claims.contains(&Claim::Made(rules.grid().town()))),
            ("land sales", self.has_valid_sales()),
            ("market", self.has_valid_market()),
            ("floor", is_valid_floor(&self.floor, is_on_floor) && self.lines.iter().all(is_valid_line)),
        ];
        parts
            .into_iter()
            .find(|(_, is_valid)| !is_valid)
            .map_or(Ok(()), |(part, _)| Err(InvalidSnapshot(part)))
    }

    fn has_valid_history(&self, rules: &Rules) -> bool {
        let history = &self.history;
        let row = history.happening.and_then(|happening| happening.row);
        let is_over = self.calendar.phase == Phase::Report && self.calendar.round == rules.rounds;
        are_valid_counts(history.cards_left.into_iter().chain(row))
            && are_valid_amounts(Good::ALL.map(|good| history.old_prices[good]))
            && history
                .outcome
                .map_or(!is_over, |outcome| outcome.rating <= 6 && are_valid_amounts([outcome.total]))
    }

    fn has_valid_map(&self) -> bool {
        let is_valid_mule = |(location, mule): &(MuleLocation, Mule)| {
            let is_placed = !matches!(*location, MuleLocation::Working(plot) if self.plots[plot].owner.is_none() || mule.outfit.is_none());
            is_placed
                && mule.harvest.is_none_or(|made| {
                    are_valid_counts([
                        made.output,
                        made.before_event,
                        made.shortfall,
                        made.expected.base,
                        made.expected.learning,
                        made.expected.neighbour,
                    ]) && are_valid_changes([made.luck, made.storm])
                })
        };
        self.plots.values().iter().all(|plot| plot.peaks <= MAX_PEAKS_PER_PLOT)
            && self.mules.len() <= self.plots.grid().plot_count() + self.players.len()
            && self.mules.iter().all(is_valid_mule)
            && are_valid_times(self.plots.values().iter().filter_map(|plot| Some(plot.known?.since)))
    }

    fn has_valid_features(&self) -> bool {
        let Features { tunnels, storms, herds, fliers } = &self.features;
        [tunnels.len(), storms.len(), herds.len(), fliers.len()]
            .iter()
            .all(|&count| count <= MAX_FEATURES_OF_A_KIND)
    }

    fn has_valid_players(&self) -> bool {
        is_a_permutation(self.players.map(|player| player.rank.wrapping_sub(1)))
            && self.players.iter().all(|player| {
                are_valid_amounts([player.cash, player.score.money, player.score.land, player.score.goods])
                    && Good::ALL.iter().all(|&good| (0..=255).contains(&player.stock[good]))
            })
    }

    fn has_valid_sales(&self) -> bool {
        let sales = &self.land_sales;
        sales.listed.len().max(sales.results.len()) <= 2 * self.plots.grid().plots().count()
            && are_valid_counts(sales.colony_left)
            && are_valid_amounts(
                sales.results.iter().copied().chain(sales.last_mean).chain(sales.lot.map(|lot| lot.opening)),
            )
    }

    fn has_valid_market(&self) -> bool {
        let market = &self.market;
        let statuses = market.statuses.iter().flat_map(|status| {
            [status.before, status.used, status.spoiled, status.made, status.after, status.need]
        });
        are_valid_counts(statuses.chain([market.units_traded]).chain(market.run.map(|run| run.units)))
            && are_valid_amounts([market.turnover].into_iter().chain(market.run.map(|run| run.price)))
            && market.run.is_none_or(|run| (0..=1 << 12).contains(&run.timer.0))
            && market.private.is_none_or(|[one, other]: [Seat; 2]| one != other)
            && is_valid_floor(&market.suspended, market.private.is_some())
    }
}

fn is_valid_turn(turn: &Turn, rules: &Rules) -> bool {
    let is_somewhere = match turn.place {
        Place::Street(position) => (-STREET_END..=STREET_END).contains(&position),
        Place::Map(spot) => rules.grid().area().contains(spot),
    };
    let is_valid_fortune = |fortune: Fortune| {
        (1..=22).contains(&fortune.number)
            && are_valid_amounts([fortune.cash])
            && are_valid_changes(Good::ALL.map(|good| fortune.goods[good]))
    };
    is_somewhere
        && are_valid_times(
            [turn.opened_at, turn.busy]
                .into_iter()
                .chain(turn.zones_left.iter().flatten().map(|&(_, at)| at)),
        )
        && [turn.unit, turn.length, turn.standstill_left].iter().all(|time| (0..=1 << 23).contains(&time.0))
        && (-rules.time.grace - Ticks::ONE..=turn.length).contains(&turn.clock)
        && (turn.stage != Stage::Walking || turn.unit > Ticks::ZERO && turn.length / turn.unit <= MAX_COUNT)
        && turn.fortune.is_none_or(is_valid_fortune)
        && is_valid_wampus(&turn.wampus)
}

fn is_valid_floor(floor: &Floor, is_in_use: bool) -> bool {
    let (scale, AuctionClock { units, units_left, unit, into_unit, still_for, grace_left, age, .. }) =
        (floor.scale, floor.clock);
    let least = i32::from(is_in_use);
    are_valid_amounts([scale.low])
        && (i64::from(least)..=100).contains(&scale.step.0)
        && [scale.steps, scale.buyers_below].iter().all(|steps| (least..=100).contains(steps))
        && (0..=1 << 24).contains(&floor.lifts)
        && are_valid_counts([units, units_left])
        && [unit, grace_left].iter().all(|time| (0..=1 << 12).contains(&time.0))
        && are_valid_times([into_unit, still_for, age])
}

fn is_valid_line(line: &Line) -> bool {
    are_valid_amounts([line.price, line.turnover])
        && are_valid_counts([line.most_units, line.traded])
        && are_valid_times([line.stride])
}

fn is_valid_wampus(wampus: &Wampus) -> bool {
    (0..1 << 31).contains(&wampus.timer.0)
        && (0..1 << 12).contains(&wampus.units)
        && (0..1 << 24).contains(&wampus.decisions)
        && wampus.peak.is_none_or(|peak| peak.index < peak.of && peak.of <= MAX_PEAKS_PER_PLOT)
}
