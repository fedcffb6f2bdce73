//! A quick guess at how long a walk takes, for plans too many to route one by one.

use faracre_rules::planet::{COLUMNS, Gait, PLOT, Place, STREET_END, Shop, Spot};
use faracre_rules::{PlotId, Rules, Ticks, View};

#[derive(Clone, Copy)]
pub struct Stroll {
    pub place: Place,
    pub time: Ticks,
}

impl Stroll {
    pub fn visit(self, view: View, shop: Shop) -> Self {
        let rules = view.rules();
        let (from, walk) = match self.place {
            Place::Street(position) => (position, Ticks::ZERO),
            Place::Map(spot) => (0, across(view, spot, Spot::centre_of(PlotId::TOWN), PLOT / 2)),
        };
        let door = shop.doorstep(from);
        Self {
            place: Place::Street(door),
            time: self.time - walk - along(rules, from, door) - shop.service(rules),
        }
    }

    /// Walks to a plot and presses, which takes no time until [`Self::install`].
    pub fn reach(self, view: View, plot: PlotId) -> Self {
        let centre = Spot::centre_of(plot);
        let walk = match self.place {
            Place::Map(spot) => across(view, spot, centre, PLOT / 5),
            Place::Street(from) => {
                let by = |exit| {
                    along(view.rules(), from, exit)
                        + across(view, Place::outside_exit(exit), centre, PLOT / 5)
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

/// Overland or by one tunnel, the short way round. A tenth is added for water and peaks.
fn across(view: View, from: Spot, to: Spot, short_by: i32) -> Ticks {
    let (planet, walking) = (&view.rules().planet, &view.rules().walking);
    let apart = |from: Spot, to: Spot| {
        let behind = || to.moved(COLUMNS * PLOT * (from.x - to.x).signum(), 0);
        if planet.wrap { from.distance(to).min(from.distance(behind())) } else { from.distance(to) }
    };
    let time = |length: i32| Ticks(((length - short_by).max(0) * walking.plot_ticks / PLOT * 11 / 10).into());
    let through = |(mouth, exit)| {
        time(apart(from, Spot::mouth_of(mouth)) + apart(Spot::mouth_of(exit), to)) + walking.tunnel_ticks
    };
    let overland = time(apart(from, to));
    if planet.tunnels == 0 {
        overland
    } else {
        view.features().passages().map(through).fold(overland, Ticks::min)
    }
}
