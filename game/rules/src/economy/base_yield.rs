//! What a plot's terrain and Crystite grade yield, before bonuses and luck.

use super::land::Land;
use crate::good::Good;
use crate::grid::PlotId;
use crate::ruleset::Rules;

/// Returns `None` where the good can't be made. A hidden grade counts as 0.
#[inline]
pub fn base_yield(rules: &Rules, land: &Land, plot: PlotId, good: Good) -> Option<i32> {
    let (site, table) = (&land[plot], &rules.production);
    if plot.is_town() || site.is_lake || (plot.is_river() && good.is_mineral()) {
        return None;
    }
    let terrain = match site.peaks {
        _ if plot.is_river() => table.river,
        0 => table.plain,
        _ => table.mountain,
    };
    let beneath = match good {
        Good::Smithore => i32::from(site.peaks) * table.smithore_a_peak,
        Good::Crystite => site.grade.unwrap_or(0).into(),
        Good::Food | Good::Energy => 0,
    };
    Some(terrain[good] + beneath)
}
