//! The land offer phase, which finds the next plot to auction and shows it.

use crate::entities::Colony;
use crate::entities::Plots;
use crate::grid::PlotId;
use crate::luck::Purpose;
use crate::oracle::Oracle;
use crate::phases::step::Step;
use crate::phases::systems::PhaseSystems;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{LandSales, Lot};

pub fn systems() -> PhaseSystems {
    PhaseSystems::display_only().on_enter(offer_next_plot)
}

fn offer_next_plot(mut step: Step, plots: Plots, mut sales: Colony<LandSales>) {
    let rules = step.rules;
    let next = next_listed_plot(&mut sales, &plots)
        .or_else(|| next_colony_plot(&mut sales, &plots, step.oracle, rules));
    sales.lot = next.map(|(seller, plot)| Lot { plot, seller, opening: sales.next_opening(rules) });
    if next.is_none() {
        sales.record_mean_price();
        sales.colony_left = None;
    }
    step.finish_phase_if(next.is_none());
}

fn next_listed_plot(sales: &mut LandSales, plots: &Plots) -> Option<(Option<Seat>, PlotId)> {
    sales.listed.retain(|&(seller, plot)| plots[plot].owner == Some(seller));
    let (seller, plot) = (!sales.listed.is_empty()).then(|| sales.listed.remove(0))?;
    Some((Some(seller), plot))
}

fn next_colony_plot(
    sales: &mut LandSales,
    plots: &Plots,
    oracle: &mut Oracle,
    rules: &Rules,
) -> Option<(Option<Seat>, PlotId)> {
    let free: Vec<_> = plots.free(rules.grid()).collect();
    if !rules.land.auctions || free.is_empty() {
        return None;
    }
    let left = sales.colony_left.unwrap_or_else(|| {
        sales.record_mean_price();
        rules.land.offered
            + oracle.draw_spread(Purpose::PlotsOffered.once(), rules, rules.land.offered_spread)
    });
    if left <= 0 {
        return None;
    }
    sales.colony_left = Some(left - 1);
    Some((None, oracle.pick(Purpose::PlotOffered.once().nth(left), &free)?))
}
