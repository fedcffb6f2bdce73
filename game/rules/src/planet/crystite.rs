//! Places the Crystite deposits, and works out each plot's grade.

use crate::grid::{Grid, PerPlot, PlotId};
use crate::hand_made::MAX_GRADE;
use crate::luck::Purpose;
use crate::ruleset::{Planet, Rules};
use crate::secret::{Dice, Secret};

/// Deposits that must keep their distance can leave no room for the rest, so placing may have to start again.
const MAX_PLACING_ATTEMPTS: usize = 16;

/// Returns the deposits' centres and each plot's grade. There are fewer centres than asked for if no more fit.
pub(super) fn roll_deposits_and_grades(
    secret: &Secret,
    rules: &Rules,
    lakes: &[PlotId],
) -> (Vec<PlotId>, PerPlot<u8>) {
    let (planet, grid) = (&rules.planet, rules.grid());
    let mut dice = Purpose::Deposit.once().dice(secret, 0);
    let mut centres = place_deposits(planet, grid, &mut dice);
    for _ in 1..MAX_PLACING_ATTEMPTS {
        if centres.len() as i32 >= planet.deposits {
            break;
        }
        centres = std::cmp::max_by_key(centres, place_deposits(planet, grid, &mut dice), Vec::len);
    }
    let rich = centres.first().copied().filter(|_| dice.below(100) < planet.rich_chance);
    let is_rich =
        |centre: PlotId| rich == Some(centre) || (planet.mirrored && rich == Some(centre.mirror_image()));
    let grades = PerPlot::new(grid, |plot| {
        let from = |&centre: &PlotId| {
            let grade = if is_rich(centre) { planet.rich_grade } else { planet.deposit_grade };
            grade.saturating_sub(planet.steps(centre, plot) as u8)
        };
        centres.iter().map(from).max().unwrap_or(0)
    });
    (
        centres,
        if planet.crystite_total > 0 { scale_to_total(&grades, planet, lakes, &mut dice) } else { grades },
    )
}

fn place_deposits(planet: &Planet, grid: Grid, dice: &mut Dice) -> Vec<PlotId> {
    let (mut weights, mut centres) = (planet.deposit_mask.weights(grid), Vec::new());
    if planet.mirrored {
        let crowds_its_twin =
            |plot: PlotId| (1..planet.deposit_spacing).contains(&planet.steps(plot, plot.mirror_image()));
        grid.plots()
            .filter(|&plot| plot.is_east_of_river() || crowds_its_twin(plot))
            .for_each(|plot| weights[plot] = 0);
    }
    while (centres.len() as i32) < planet.deposits && weights.values().iter().any(|&weight| weight > 0) {
        let centre = grid.plot(dice.weighted(weights.values()) as usize).expect("a weight for each plot");
        centres.push(centre);
        centres.extend((planet.mirrored && !centre.is_river()).then(|| centre.mirror_image()));
        for plot in grid.plots().filter(|&plot| planet.steps(plot, centre) < planet.deposit_spacing) {
            weights[plot] = 0;
        }
    }
    centres
}

/// Shares `planet.crystite_total` among the plots in proportion to their grades, one unit at a time, by the
/// Sainte-Laguë method.
fn scale_to_total(grades: &PerPlot<u8>, planet: &Planet, lakes: &[PlotId], dice: &mut Dice) -> PerPlot<u8> {
    let is_sharing = |&plot: &PlotId| {
        grades[plot] > 0 && !lakes.contains(&plot) && !(planet.mirrored && plot.is_east_of_river())
    };
    let (grid, mut claims) = (grades.grid(), Vec::new());
    for plot in grid.plots_off_river().filter(is_sharing) {
        let luck = dice.below(1 << 16);
        // The divisors 1, 3, … 15 all divide 45,045, so the quotients are exact.
        let claim = |unit: i32| (-i32::from(grades[plot]) * 45_045 / (2 * unit + 1), luck, plot);
        claims.extend((0..MAX_GRADE.into()).map(claim));
    }
    claims.sort_unstable();
    let (banks, mut shares) = (if planet.mirrored { 2 } else { 1 }, PerPlot::filled(grid, 0_u8));
    for (.., plot) in claims.into_iter().take(planet.crystite_total as usize / banks) {
        shares[plot] += 1;
    }
    if planet.mirrored { shares.with_west_bank_mirrored() } else { shares }
}
