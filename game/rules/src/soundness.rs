//! Whether a snapshot from elsewhere is one that the systems can run on without a panic or an endless loop.

use crate::planet::{Area, Peak, Place, STREET_END};
use crate::{
    AuctionClock, Claim, Features, Floor, Good, Line, Money, Phase, PlotId, Post, Rules, Seat, Snapshot,
    Stage, Ticks, Turn,
};

/// Far beyond any game, and far short of where sums and products overflow.
const RICHEST: i64 = 1 << 40;
const LONGEST: i64 = 1 << 31;
const MOST: i32 = 1 << 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the snapshot's {0} is impossible")]
pub struct InvalidSnapshot(&'static str);

fn sums(amounts: impl IntoIterator<Item = Money>) -> bool {
    amounts.into_iter().all(|amount| (-RICHEST..=RICHEST).contains(&amount.0))
}

fn times(times: impl IntoIterator<Item = Ticks>) -> bool {
    times.into_iter().all(|time| (0..=LONGEST).contains(&time.0))
}

fn counts(counts: impl IntoIterator<Item = i32>) -> bool {
    counts.into_iter().all(|count| (0..=MOST).contains(&count))
}

fn changes(changes: impl IntoIterator<Item = i32>) -> bool {
    changes.into_iter().all(|change| (-MOST..=MOST).contains(&change))
}

fn is_a_shuffle(seats: [u8; 4]) -> bool {
    (0..4).all(|seat| seats.contains(&seat))
}

impl Snapshot {
    pub fn check(&self, rules: &Rules) -> Result<(), InvalidSnapshot> {
        let Self { calendar, store, grant, .. } = self;
        let is_on_floor = calendar.phase == Phase::Bidding || calendar.phase.market().is_some();
        let parts = [
            (
                "calendar",
                (0..=rules.rounds).contains(&calendar.round)
                    && times([calendar.tick, calendar.round_began, calendar.phase_began]),
            ),
            ("chronicle", self.has_sound_chronicle(rules)),
            (
                "store",
                counts(Good::ALL.map(|good| store.stock[good]))
                    && counts([store.mules])
                    && sums([store.mule_price]),
            ),
            ("prices", Good::ALL.iter().all(|&good| (1..=1 << 30).contains(&store.prices[good].0))),
            ("map", self.has_sound_map()),
            ("features", self.has_sound_features()),
            ("players", self.has_sound_players()),
            (
                "turns",
                self.turns.0.iter().all(|turn| is_sound_turn(turn, rules))
                    && is_a_shuffle(self.development.order.map(u8::from)),
            ),
            ("land grant", times(grant.left_at.values().iter().flatten().copied().chain([grant.timer]))),
            ("claims", !self.claims.0.contains(&Claim::Made(PlotId::TOWN))),
            ("land sales", self.has_sound_sales()),
            ("market", self.has_sound_market()),
            ("floor", is_sound_floor(&self.floor, is_on_floor) && self.lines.0.iter().all(is_sound_line)),
        ];
        parts
            .into_iter()
            .find(|(_, is_sound)| !is_sound)
            .map_or(Ok(()), |(part, _)| Err(InvalidSnapshot(part)))
    }

    fn has_sound_chronicle(&self, rules: &Rules) -> bool {
        let chronicle = &self.chronicle;
        let row = chronicle.happening.and_then(|happening| happening.row);
        let is_over = self.calendar.phase == Phase::Report && self.calendar.round == rules.rounds;
        counts(chronicle.cards_left.into_iter().chain(row))
            && sums(Good::ALL.map(|good| chronicle.old_prices[good]))
            && chronicle.outcome.map_or(!is_over, |outcome| outcome.rating <= 6 && sums([outcome.total]))
    }

    fn has_sound_map(&self) -> bool {
        let is_sound_mule = |(post, mule): &(Post, crate::Mule)| {
            let is_placed = !matches!(*post, Post::Working(plot) if self.plots[plot].owner.is_none() || mule.outfit.is_none());
            is_placed
                && mule.harvest.is_none_or(|made| {
                    counts([
                        made.output,
                        made.before_event,
                        made.shortfall,
                        made.expected.base,
                        made.expected.learning,
                        made.expected.neighbour,
                    ]) && changes([made.luck, made.storm])
                })
        };
        self.plots.values().iter().all(|plot| plot.peaks <= Peak::MOST_A_PLOT)
            && self.mules.len() <= Post::all().count()
            && self.mules.iter().all(is_sound_mule)
            && times(self.plots.values().iter().filter_map(|plot| Some(plot.known?.since)))
    }

    fn has_sound_features(&self) -> bool {
        let Features { tunnels, storms, herds, fliers } = &self.features;
        [tunnels.len(), storms.len(), herds.len(), fliers.len()]
            .iter()
            .all(|&count| count <= Features::MOST_OF_A_KIND)
    }

    fn has_sound_players(&self) -> bool {
        is_a_shuffle(self.players.0.map(|player| player.rank.wrapping_sub(1)))
            && self.players.0.iter().all(|player| {
                sums([player.cash, player.score.money, player.score.land, player.score.goods])
                    && Good::ALL.iter().all(|&good| (0..=255).contains(&player.stock[good]))
            })
    }

    fn has_sound_sales(&self) -> bool {
        let sales = &self.land_sales;
        sales.listed.len().max(sales.results.len()) <= 2 * PlotId::all().count()
            && counts(sales.colony_left)
            && sums(
                sales.results.iter().copied().chain(sales.last_mean).chain(sales.lot.map(|lot| lot.opening)),
            )
    }

    fn has_sound_market(&self) -> bool {
        let market = &self.market;
        let statuses = market.statuses.0.iter().flat_map(|status| {
            [status.before, status.used, status.spoiled, status.made, status.after, status.need]
        });
        counts(statuses.chain([market.units_traded]).chain(market.run.map(|run| run.units)))
            && sums([market.turnover].into_iter().chain(market.run.map(|run| run.price)))
            && market.run.is_none_or(|run| (0..=1 << 12).contains(&run.timer.0))
            && market.private.is_none_or(|[one, other]: [Seat; 2]| one != other)
            && is_sound_floor(&market.suspended, market.private.is_some())
    }
}

fn is_sound_turn(turn: &Turn, rules: &Rules) -> bool {
    let is_somewhere = match turn.place {
        Place::Street(position) => (-STREET_END..=STREET_END).contains(&position),
        Place::Map(spot) => Area::MAP.contains(spot),
    };
    let is_sound_fortune = |fortune: crate::Fortune| {
        (1..=22).contains(&fortune.number)
            && sums([fortune.cash])
            && changes(Good::ALL.map(|good| fortune.goods[good]))
    };
    is_somewhere
        && times(
            [turn.opened_at, turn.busy]
                .into_iter()
                .chain(turn.zones_left.iter().flatten().map(|&(_, at)| at)),
        )
        && [turn.unit, turn.length, turn.standstill_left].iter().all(|time| (0..=1 << 23).contains(&time.0))
        && (-rules.time.grace - Ticks::ONE..=turn.length).contains(&turn.clock)
        && (turn.stage != Stage::Walking || turn.unit > Ticks::ZERO && turn.length / turn.unit <= MOST)
        && turn.fortune.is_none_or(is_sound_fortune)
        && turn.wampus.is_sound(|peak: Peak| peak.index < peak.of && peak.of <= 3)
}

fn is_sound_floor(floor: &Floor, is_in_use: bool) -> bool {
    let (scale, AuctionClock { units, units_left, unit, into_unit, still, grace_left, age, .. }) =
        (floor.scale, floor.clock);
    let least = i32::from(is_in_use);
    sums([scale.low])
        && (i64::from(least)..=100).contains(&scale.step.0)
        && [scale.steps, scale.buyers_below].iter().all(|steps| (least..=100).contains(steps))
        && (0..=1 << 24).contains(&floor.lifts)
        && counts([units, units_left])
        && [unit, grace_left].iter().all(|time| (0..=1 << 12).contains(&time.0))
        && times([into_unit, still, age])
}

fn is_sound_line(line: &Line) -> bool {
    sums([line.price, line.turnover]) && counts([line.most_units, line.traded]) && times([line.stride])
}
