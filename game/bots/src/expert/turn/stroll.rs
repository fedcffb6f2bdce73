//! A quick guess at how long a walk takes, for plans too many to route one by one.

use faracre_rules::planet::{Gait, PLOT, Place, STREET_END, Shop, Spot};
use faracre_rules::{PlotId, Rules, Ticks};

#[derive(Clone, Copy)]
pub struct Stroll {
    pub place: Place,
    pub time: Ticks,
}

impl Stroll {
    pub fn visit(self, rules: &Rules, shop: Shop) -> Self {
        let (from, walk) = match self.place {
            Place::Street(position) => (position, Ticks::ZERO),
            Place::Map(spot) => (0, across(rules, spot, Spot::centre_of(PlotId::TOWN), PLOT / 2)),
        };
        let door = shop.doorstep(from);
        Self {
            place: Place::Street(door),
            time: self.time - walk - along(rules, from, door) - shop.service(rules),
        }
    }

    /// Walks to a plot and presses, which takes no time until [`Self::install`].
    pub fn reach(self, rules: &Rules, plot: PlotId) -> Self {
        let centre = Spot::centre_of(plot);
        let walk = match self.place {
            Place::Map(spot) => across(rules, spot, centre, PLOT / 5),
            Place::Street(from) => {
                let by = |exit| {
                    along(rules, from, exit) + across(rules, Place::outside_exit(exit), centre, PLOT / 5)
                };
                by(-STREET_END).min(by(STREET_END))
            }
        };
        Self { place: Place::Map(centre), time: self.time - walk }
    }

    pub fn install(self, rules: &Rules) -> Self {
        Self { time: self.time - rules.walking.install_service, ..self }
    }
}

fn along(rules: &Rules, from: i32, to: i32) -> Ticks {
    Ticks(((from - to).abs() / Gait::street_speed(rules)).into())
}

/// A tenth is added for water and peaks.
fn across(rules: &Rules, from: Spot, to: Spot, short_by: i32) -> Ticks {
    Ticks(((from.distance(to) - short_by).max(0) * rules.walking.plot_ticks / PLOT * 11 / 10).into())
}
