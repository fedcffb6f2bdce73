//! The expert in the land grant.

use std::cmp::Reverse;

use faracre_rules::{Claim, Money, PlotId, Seat, View};

use super::Mind;
use super::farm::Farm;
use super::forecast::Colony;
use super::plots::Plots;
use super::prospect::Prospect;
use super::temper::Trick;

/// The chance, in hundredths, that any one rival claims the plot that this bot likes best.
const CLASH: i32 = 25;
/// What following its script is worth to a sparring partner.
const SCRIPT_BONUS: Money = Money(1_000_000);

/// The free plots with their appeal, best first.
pub fn shortlist(view: View, mind: Mind, prospect: &Prospect) -> Vec<(PlotId, Money)> {
    let colony = Colony::new(view, mind);
    let farm = Farm::new(&colony, prospect);
    let worths: Vec<_> = colony.land.free().map(|plot| (plot, farm.plot_worth(plot))).collect();
    let mean = worths.iter().map(|&(_, worth)| worth).sum::<Money>() / (worths.len() as i32).max(1);
    let appeal = |&(plot, worth): &(PlotId, Money)| {
        // A rich free plot next door is a cluster in the making.
        let beside = Plots::only(plot).beside(colony.rules.planet.wrap);
        let next =
            worths.iter().filter(|&&(other, _)| beside.has(other)).map(|&(_, worth)| worth - mean).max();
        let walk = colony.mine_income[mind.seat] / 10 * steps_from_town(view, plot);
        let is_scripted = mind.temper.trick == Some(Trick::CornerFood) && plot.is_river();
        let bonus = if is_scripted { SCRIPT_BONUS } else { Money::ZERO };
        (plot, bonus + worth + next.unwrap_or(-mean / 10) / 10 - walk)
    };
    let mut plots: Vec<_> = worths.iter().map(appeal).collect();
    plots.sort_by_key(|&(plot, appeal)| (Reverse(appeal), plot));
    plots
}

/// Overland, or through a tunnel.
fn steps_from_town(view: View, plot: PlotId) -> i32 {
    let steps = |from, to| view.rules().planet.steps(from, to);
    let tunnels =
        view.features().passages().map(|(from, to)| steps(PlotId::TOWN, from) + 1 + steps(to, plot));
    tunnels.fold(steps(PlotId::TOWN, plot), i32::min)
}

/// The best claim among the plots that the cursor has yet to leave. Rivals' claims are hidden, and one who loses a
/// tie can have only a later plot, so a plot is worth less if nothing good comes after it.
pub fn best(view: View, seat: Seat, shortlist: &[(PlotId, Money)]) -> Option<PlotId> {
    let is_landless = |seat: Seat| !matches!(view.claim(seat), Claim::Granted(_));
    let is_open =
        |&(plot, _): &(PlotId, Money)| view.plot(plot).owner.is_none() && view.grant().is_ahead(plot);
    let open = || shortlist.iter().copied().filter(is_open);
    let wins_ties = |&other: &Seat| is_landless(other) && view.player(other).rank > view.player(seat).rank;
    let rivals = Seat::ALL.into_iter().filter(wins_ties).count() as i32;
    let expected = |(place, (plot, appeal)): (i32, (PlotId, Money))| {
        let fallback = open().find(|&(later, _)| later > plot).map_or(Money::ZERO, |(_, appeal)| appeal);
        let loss = (appeal - fallback).max(Money::ZERO) * (CLASH * rivals) / (100 * place);
        (Reverse(appeal - loss), place, plot)
    };
    (1..=4).zip(open()).map(expected).min().map(|(.., plot)| plot).filter(|_| is_landless(seat))
}
