//! Estimates walking times cheaply, since the search tries too many plans to route each one.

use faracre_rules::planet::{Gait, PLOT_SIDE, Place, STREET_END, Shop, Spot};
use faracre_rules::{PlotId, Rules, Ticks, View};

#[derive(Clone, Copy)]
pub struct EstimatedWalk {
    pub place: Place,
    pub time_left: Ticks,
}

impl EstimatedWalk {
    pub fn after_visiting_shop(self, view: View, shop: Shop) -> Self {
        let rules = view.rules();
        let (from, walking_time) = match self.place {
            Place::Street(position) => (position, Ticks::ZERO),
            Place::Map(spot) => {
                (0, map_walk_time(view, spot, Spot::centre_of(view.grid().town()), PLOT_SIDE / 2))
            }
        };
        let door = shop.doorstep(from);
        Self {
            place: Place::Street(door),
            time_left: self.time_left
                - walking_time
                - street_walk_time(rules, from, door)
                - shop.visit_length(rules),
        }
    }

    /// Walks to a plot and presses. The press takes no time; [`Self::after_installing_mule`] adds that of installing a mule.
    pub fn after_reaching_plot(self, view: View, plot: PlotId) -> Self {
        let centre = Spot::centre_of(plot);
        let walking_time = match self.place {
            Place::Map(spot) => map_walk_time(view, spot, centre, PLOT_SIDE / 5),
            Place::Street(from) => {
                let by = |exit| {
                    street_walk_time(view.rules(), from, exit)
                        + map_walk_time(view, view.grid().outside_exit(exit), centre, PLOT_SIDE / 5)
                };
                by(-STREET_END).min(by(STREET_END))
            }
        };
        Self { place: Place::Map(centre), time_left: self.time_left - walking_time }
    }

    pub fn after_installing_mule(self, rules: &Rules) -> Self {
        Self { time_left: self.time_left - rules.walking.install_service, ..self }
    }
}

fn street_walk_time(rules: &Rules, from: i32, to: i32) -> Ticks {
    Ticks(((from - to).abs() / Gait::street_speed(rules)).into())
}

/// Estimates a walk overland or through one tunnel, across the edge if that is shorter. A tenth is added for water and
/// peaks.
fn map_walk_time(view: View, from: Spot, to: Spot, short_by: i32) -> Ticks {
    let (planet, walking) = (&view.rules().planet, &view.rules().walking);
    let apart = |from: Spot, to: Spot| {
        let behind = || to.moved(view.grid().columns() * PLOT_SIDE * (from.x - to.x).signum(), 0);
        if planet.wrap { from.distance(to).min(from.distance(behind())) } else { from.distance(to) }
    };
    let time =
        |length: i32| Ticks(((length - short_by).max(0) * walking.plot_ticks / PLOT_SIDE * 11 / 10).into());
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
