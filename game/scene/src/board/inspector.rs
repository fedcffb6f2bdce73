//! Shows what a plot would yield of each good, bonuses included.

use faracre_rules::economy::{Land, expected_yield, reserve_level};
use faracre_rules::{Good, Phase, PlotId, economy};
use faracre_session::{advice, words};
use faracre_ui::layout::{Element, row};

use super::{life, strip};
use crate::context::Scene;

pub fn terrain_name(land: &Land, plot: PlotId) -> String {
    match land[plot].peaks {
        _ if plot.is_town() => t!("town"),
        _ if land[plot].is_lake => t!("terrain-lake"),
        _ if plot.is_river() => t!("terrain-river"),
        0 => t!("terrain-plain"),
        peaks => t!("terrain-peaks", peaks = peaks),
    }
}

pub fn ownership_text(scene: Scene, land: &Land, plot: PlotId) -> String {
    match land[plot].owner {
        _ if plot.is_town() => t!("tenure-town"),
        _ if land[plot].is_lake => t!("tenure-lake"),
        None if !matches!(scene.view.phase(), Phase::RoundStart | Phase::LandGrant) => t!("tenure-nobody"),
        None => t!("tenure-free"),
        Some(owner) if scene.people.len() == 1 && owner == scene.me => t!("tenure-yours"),
        Some(owner) => t!("tenure-owned", name = scene.player_name(owner)),
    }
}

/// Returns the plot's expected output of a good as text, and a caption that explains it.
pub fn output_forecast_texts(scene: Scene, land: &Land, plot: PlotId, good: Good) -> (String, String) {
    let seat = land[plot].owner.unwrap_or(scene.me);
    match expected_yield(scene.rules, land, plot, seat, good) {
        None => ("–".into(), t!("yield-not-here")),
        Some(_) if good == Good::Crystite && land[plot].grade.is_none() => ("?".into(), t!("yield-unknown")),
        Some(expected) => {
            let (output, base) = (expected.output(scene.rules, 0), expected.base);
            let why = match reserve_level(scene.rules, land, plot, good) {
                Some(reserve) => t!("stock-left", left = reserve.left, full = reserve.full),
                None if output > base => t!("yield-with-bonus", base = base, bonus = output - base),
                None => String::new(),
            };
            (economy::forecast_output(scene.rules, land, plot, seat, good).unwrap_or(output).to_string(), why)
        }
    }
}

/// Says in dollars what a mule of this good would earn on the plot in a round.
pub fn earnings_text(scene: Scene, land: &Land, plot: PlotId, good: Good) -> String {
    match economy::forecast_output(scene.rules, land, plot, land[plot].owner.unwrap_or(scene.me), good) {
        None => "–".into(),
        Some(_) if good == Good::Crystite && land[plot].grade.is_none() => "?".into(),
        Some(units) => words::format_money(advice::earnings_per_round(scene.view, good, units)),
    }
}

/// Shows a tile for each good, with what the plot would make of it.
pub fn yield_tiles<'a>(scene: Scene, plot: PlotId) -> Element<'a> {
    let land = scene.view.land();
    let tile = |&good: &Good| {
        let (figure, why) = output_forecast_texts(scene, &land, plot, good);
        let earnings = figure.parse::<i32>().is_ok().then(|| earnings_text(scene, &land, plot, good));
        strip::good_tile(
            good,
            figure,
            earnings,
            Some(why).filter(|why| !why.is_empty()),
            reserve_level(scene.rules, &land, plot, good).map(life::reserve_fraction_left),
        )
    };
    row().gap(3.0).stretch_children().children(scene.rules.goods_in_play().iter().map(tile))
}

/// Says where a plot is, what it is and whose, and what it makes or would make, for a screen reader.
pub fn describe_plot(scene: Scene, land: &Land, plot: PlotId) -> String {
    let place = words::plot_place(plot);
    let mule =
        land[plot].mule.map(|good| t!("plot-mule", good = words::good_name(good), units = land[plot].output));
    let yields = scene.rules.goods_in_play().iter().filter(|_| !plot.is_town());
    let yields = yields.map(|&good| {
        format!(
            "{} {}, {}",
            words::good_name(good),
            output_forecast_texts(scene, land, plot, good).0,
            earnings_text(scene, land, plot, good)
        )
    });
    let parts =
        [terrain_name(land, plot), ownership_text(scene, land, plot)].into_iter().chain(mule).chain(yields);
    parts.chain([place]).collect::<Vec<_>>().join(". ")
}
