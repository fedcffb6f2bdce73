//! Finds the next plot to auction, and shows it.

use bevy_ecs::prelude::*;

use super::{LandSales, Lot};
use crate::entities::Plots;
use crate::phases::script::{Flow, Moment, Script};
use crate::{Oracle, PlotId, Purpose, Rules, Seat};

pub fn script() -> Script {
    Script::screen().on(Moment::Enter, put_up_next)
}

fn put_up_next(
    rules: Res<Rules>,
    plots: Plots,
    mut sales: ResMut<LandSales>,
    mut oracle: ResMut<Oracle>,
    mut flow: ResMut<Flow>,
) {
    let next =
        next_listed(&mut sales, &plots).or_else(|| next_of_colony(&mut sales, &plots, &mut oracle, &rules));
    sales.lot = next.map(|(seller, plot)| Lot { plot, seller, opening: sales.next_opening(&rules) });
    if next.is_none() {
        sales.close_series();
        sales.colony_left = None;
    }
    flow.finish_if(next.is_none());
}

fn next_listed(sales: &mut LandSales, plots: &Plots) -> Option<(Option<Seat>, PlotId)> {
    sales.listed.retain(|&(seller, plot)| plots[plot].owner == Some(seller));
    let (seller, plot) = (!sales.listed.is_empty()).then(|| sales.listed.remove(0))?;
    Some((Some(seller), plot))
}

fn next_of_colony(
    sales: &mut LandSales,
    plots: &Plots,
    oracle: &mut Oracle,
    rules: &Rules,
) -> Option<(Option<Seat>, PlotId)> {
    let free = plots.free();
    if !rules.land.auctions || free.is_empty() {
        return None;
    }
    let left = sales.colony_left.unwrap_or_else(|| {
        sales.close_series();
        rules.land.offered + oracle.spread(Purpose::PlotsOffered.once(), rules, rules.land.offered_spread)
    });
    if left <= 0 {
        return None;
    }
    sales.colony_left = Some(left - 1);
    Some((None, oracle.pick(Purpose::PlotOffered.once().nth(left), &free)?))
}
