//! Whether a snapshot from elsewhere is one that the systems can run on without a panic or an endless loop.

use crate::planet::{Peak, Place, STREET_END, Zone};
use crate::{
    AuctionClock, Claim, Deal, Errand, Features, Floor, Good, Line, Money, MuleLocation, PerSeat, Phase,
    PlotId, Rules, Seat, Snapshot, Stage, Ticks, Turn,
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

fn is_a_shuffle(seats: PerSeat<u8>) -> bool {
    (0..seats.len() as u8).all(|seat| seats.contains(&seat))
}

impl Snapshot {
    pub fn check(&self, rules: &Rules) -> Result<(), InvalidSnapshot> {
        // The other checks index by seat and by plot, so this one must come first.
        if !self.has_the_size_of(rules) {
            return Err(InvalidSnapshot("size"));
        }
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
                self.turns.iter().all(|turn| is_sound_turn(turn, rules))
                    && is_a_shuffle(self.development.order.map(u8::from)),
            ),
            ("land grant", times(grant.left_at.values().iter().flatten().copied().chain([grant.timer]))),
            ("claims", !self.claims.contains(&Claim::Made(rules.grid().town()))),
            ("land sales", self.has_sound_sales()),
            ("market", self.has_sound_market()),
            ("floor", is_sound_floor(&self.floor, is_on_floor) && self.lines.iter().all(is_sound_line)),
        ];
        parts
            .into_iter()
            .find(|(_, is_sound)| !is_sound)
            .map_or(Ok(()), |(part, _)| Err(InvalidSnapshot(part)))
    }

    /// Returns whether every list has this game's length, and every seat and plot that is named exists in it.
    fn has_the_size_of(&self, rules: &Rules) -> bool {
        let Self { market, .. } = self;
        let places = self.history.outcome.map_or(rules.seats.get(), |outcome| outcome.places.len());
        let lengths = [
            self.players.len(),
            self.claims.len(),
            self.turns.len(),
            self.lines.len(),
            self.development.order.len(),
            market.statuses.len(),
            market.deals.len(),
            places,
        ];
        lengths.iter().all(|&length| length == rules.seats.get())
            && [self.plots.grid(), self.grant.left_at.grid()] == [rules.grid(); 2]
            && self.named_seats().into_iter().all(|seat| rules.seats.contains(seat))
            && self.named_plots().into_iter().all(|plot| rules.grid().contains(plot))
    }

    fn named_seats(&self) -> Vec<Seat> {
        let Self { land_sales: sales, market, .. } = self;
        let mut seats = self.development.order.to_vec();
        for plot in self.plots.values() {
            seats.extend(plot.owner.into_iter().chain(plot.known.and_then(|known| known.assayed_by)));
        }
        for &(location, _) in &self.mules {
            if let MuleLocation::LedBy(seat) = location {
                seats.push(seat);
            }
        }
        for deal in market.deals {
            if let Deal::Proposed(seat) | Deal::Agreed(seat) = deal {
                seats.push(seat);
            }
        }
        seats.extend(sales.listed.iter().map(|&(seller, _)| seller));
        seats.extend(sales.leader.into_iter().chain(sales.lot.and_then(|lot| lot.seller)));
        seats.extend(
            market.run.iter().flat_map(|run| run.seats()).chain(market.private.into_iter().flatten()),
        );
        seats
    }

    fn named_plots(&self) -> Vec<PlotId> {
        let Self { land_sales: sales, features, grant, .. } = self;
        let mut plots = [&features.storms[..], &features.herds, &features.fliers].concat();
        plots.extend(features.tunnels.iter().flat_map(|tunnel| [tunnel.from, tunnel.to]));
        plots.extend(self.history.happening.iter().flat_map(|event| [event.plot, event.moved_to]).flatten());
        plots.extend(grant.front.into_iter().chain(grant.paused_on));
        plots.extend(sales.listed.iter().map(|&(_, plot)| plot).chain(sales.lot.map(|lot| lot.plot)));
        for &(location, _) in &self.mules {
            if let MuleLocation::Working(plot) = location {
                plots.push(plot);
            }
        }
        for claim in self.claims {
            if let Claim::Made(plot) | Claim::Granted(plot) = claim {
                plots.push(plot);
            }
        }
        for turn in &self.turns {
            plots.extend(turn.fortune.and_then(|fortune| fortune.plot).into_iter().chain(turn.wampus.plot()));
            for errand in [turn.assay, turn.sale] {
                if let Errand::Marked(plot) = errand {
                    plots.push(plot);
                }
            }
            for zone in turn.zones_left.iter().flatten().map(|&(zone, _)| zone).chain(turn.busy_at) {
                if let Zone::Middle(plot) | Zone::Mouth(plot) = zone {
                    plots.push(plot);
                }
            }
        }
        plots
    }

    fn has_sound_chronicle(&self, rules: &Rules) -> bool {
        let history = &self.history;
        let row = history.happening.and_then(|happening| happening.row);
        let is_over = self.calendar.phase == Phase::Report && self.calendar.round == rules.rounds;
        counts(history.cards_left.into_iter().chain(row))
            && sums(Good::ALL.map(|good| history.old_prices[good]))
            && history.outcome.map_or(!is_over, |outcome| outcome.rating <= 6 && sums([outcome.total]))
    }

    fn has_sound_map(&self) -> bool {
        let is_sound_mule = |(post, mule): &(MuleLocation, crate::Mule)| {
            let is_placed = !matches!(*post, MuleLocation::Working(plot) if self.plots[plot].owner.is_none() || mule.outfit.is_none());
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
            && self.mules.len() <= self.plots.grid().plot_count() + self.players.len()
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
        is_a_shuffle(self.players.map(|player| player.rank.wrapping_sub(1)))
            && self.players.iter().all(|player| {
                sums([player.cash, player.score.money, player.score.land, player.score.goods])
                    && Good::ALL.iter().all(|&good| (0..=255).contains(&player.stock[good]))
            })
    }

    fn has_sound_sales(&self) -> bool {
        let sales = &self.land_sales;
        sales.listed.len().max(sales.results.len()) <= 2 * self.plots.grid().plots().count()
            && counts(sales.colony_left)
            && sums(
                sales.results.iter().copied().chain(sales.last_mean).chain(sales.lot.map(|lot| lot.opening)),
            )
    }

    fn has_sound_market(&self) -> bool {
        let market = &self.market;
        let statuses = market.statuses.iter().flat_map(|status| {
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
        Place::Map(spot) => rules.grid().area().contains(spot),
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
