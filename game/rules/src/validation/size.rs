//! Checks that a snapshot has a game's number of seats and its map.

use crate::grid::PlotId;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Claim, Deal, Errand, MuleLocation, Snapshot};
use crate::terrain::Zone;

impl Snapshot {
    /// Returns whether every list has this game's length, and every seat and plot that is named exists in it.
    pub(super) fn matches_seats_and_grid_of(&self, rules: &Rules) -> bool {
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
            plots.extend(
                turn.fortune
                    .and_then(|fortune| fortune.plot)
                    .into_iter()
                    .chain(turn.wampus.peak.map(|peak| peak.plot)),
            );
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
}
