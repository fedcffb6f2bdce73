//! Lets the herds and fliers of a wild planet multiply where they find Food, and dwindle where they don't.

use super::step::Step;
use crate::economy::{Land, reserve_level};
use crate::entities::{Colony, Mules, Plots};
use crate::event::{Event, Migrant, WildlifeChange};
use crate::good::Good;
use crate::grid::PlotId;
use crate::luck::Purpose;
use crate::ruleset::{MAX_FEATURES_OF_A_KIND, Rules};
use crate::state::Features;

/// Mines and solar panels drive creatures off, and a farm feeds them only while much of its Food stands.
fn can_feed_on(rules: &Rules, land: &Land, plot: PlotId) -> bool {
    let food = reserve_level(rules, land, plot, Good::Food);
    land[plot].mule.is_none_or(|good| good == Good::Food)
        && food.is_some_and(|food| 100 * food.left >= rules.living.feeds_above * food.full)
}

pub(super) fn breed_or_starve(
    Step { rules, oracle, events, .. }: Step,
    plots: Plots,
    mules: Mules,
    mut features: Colony<Features>,
) {
    let table = &rules.living;
    if !(table.enabled && table.breeding) {
        return;
    }
    let (land, Features { herds, fliers, .. }) = (plots.land(rules, &mules), &mut **features);
    for (who, creatures) in [(Migrant::Herd, herds), (Migrant::Flier, fliers)] {
        let parents = std::mem::take(creatures);
        let mut room = MAX_FEATURES_OF_A_KIND.saturating_sub(parents.len());
        for (nth, plot) in (0_u8..).zip(parents) {
            let has_fed = can_feed_on(rules, &land, plot);
            let chance = if has_fed { table.breed_chance } else { table.starve_chance };
            let question = Purpose::Breeding.for_subject(nth).nth(who as i32);
            let happens = oracle.weighted(question, &[100 - chance, chance]) == Some(1);
            match (happens, has_fed) {
                (true, false) => {
                    events.emit(Event::WildlifeChanged { who, plot, change: WildlifeChange::Died })
                }
                (true, true) if room > 0 => {
                    room -= 1;
                    creatures.extend([plot; 2]);
                    events.emit(Event::WildlifeChanged { who, plot, change: WildlifeChange::Born });
                }
                _ => creatures.push(plot),
            }
        }
    }
}

/// A reseeded plot draws one creature of a kind that has fewer left than at the landing. Herds come only to plains.
pub(super) fn attract_to_reseeded_plot(
    rules: &Rules,
    features: &mut Features,
    plot: PlotId,
    peaks: u8,
) -> Option<Event> {
    let table = &rules.living;
    let (who, creatures) = match () {
        _ if !table.breeding => return None,
        _ if features.herds.len() < table.herds.into() && peaks == 0 && !plot.is_river() => {
            (Migrant::Herd, &mut features.herds)
        }
        _ if features.fliers.len() < table.fliers.into() => (Migrant::Flier, &mut features.fliers),
        _ => return None,
    };
    creatures.push(plot);
    Some(Event::WildlifeChanged { who, plot, change: WildlifeChange::Returned })
}
