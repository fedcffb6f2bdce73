//! Estimates walking times cheaply, since the search tries too many plans to route each one.

use std::cell::OnceCell;

use faracre_rules::planet::{Gait, PLOT_SIDE, PerPlot, Place, STREET_END, Shop, Spot};
use faracre_rules::{PlotId, Rules, Ticks, View};

/// Remembers the walks between the town and each plot, which nearly every plan includes.
pub struct WalkTimes<'a> {
    view: View<'a>,
    street_speed: i32,
    trips: PerPlot<OnceCell<TownTrip>>,
}

#[derive(Clone, Copy)]
struct TownTrip {
    from_west_exit: Ticks,
    from_east_exit: Ticks,
    back: Ticks,
}

impl<'a> WalkTimes<'a> {
    pub fn new(view: View<'a>) -> Self {
        Self {
            view,
            street_speed: Gait::street_speed(view.rules()),
            trips: PerPlot::filled(view.grid(), OnceCell::new()),
        }
    }

    fn trip_to(&self, plot: PlotId) -> &TownTrip {
        let (view, centre) = (&self.view, Spot::centre_of(plot));
        let from = |exit| map_walk_time(view, view.grid().outside_exit(exit), centre, PLOT_SIDE / 5);
        self.trips[plot].get_or_init(|| TownTrip {
            from_west_exit: from(-STREET_END),
            from_east_exit: from(STREET_END),
            back: self.to_town_from(centre),
        })
    }

    fn to_town_from(&self, spot: Spot) -> Ticks {
        map_walk_time(&self.view, spot, Spot::centre_of(self.view.grid().town()), PLOT_SIDE / 2)
    }

    fn along_street(&self, from: i32, to: i32) -> Ticks {
        Ticks(((from - to).abs() / self.street_speed).into())
    }
}

#[derive(Clone, Copy)]
pub struct EstimatedWalk {
    place: Place,
    /// The settler stands at the centre of this plot.
    plot: Option<PlotId>,
    pub time_left: Ticks,
}

impl EstimatedWalk {
    pub fn new(place: Place, time_left: Ticks) -> Self {
        Self { place, plot: None, time_left }
    }

    #[inline]
    pub fn after_visiting_shop(self, times: &WalkTimes, shop: Shop) -> Self {
        let (from, to_town) = match (self.place, self.plot) {
            (Place::Street(position), _) => (position, Ticks::ZERO),
            (_, Some(plot)) => (0, times.trip_to(plot).back),
            (Place::Map(spot), None) => (0, times.to_town_from(spot)),
        };
        let door = shop.doorstep(from);
        let taken = to_town + times.along_street(from, door) + shop.visit_length(times.view.rules());
        Self::new(Place::Street(door), self.time_left - taken)
    }

    /// Walks to a plot and presses. The press takes no time; [`Self::after_installing_mule`] adds that of installing a mule.
    #[inline]
    pub fn after_reaching_plot(self, times: &WalkTimes, plot: PlotId) -> Self {
        let centre = Spot::centre_of(plot);
        let taken = match self.place {
            Place::Map(spot) => map_walk_time(&times.view, spot, centre, PLOT_SIDE / 5),
            Place::Street(from) => {
                let trip = times.trip_to(plot);
                (times.along_street(from, -STREET_END) + trip.from_west_exit)
                    .min(times.along_street(from, STREET_END) + trip.from_east_exit)
            }
        };
        Self { place: Place::Map(centre), plot: Some(plot), time_left: self.time_left - taken }
    }

    pub fn after_installing_mule(self, rules: &Rules) -> Self {
        Self { time_left: self.time_left - rules.walking.install_service, ..self }
    }
}

/// Estimates a walk overland or through one tunnel, across the edge if that is shorter. A tenth is added for water and
/// peaks.
fn map_walk_time(view: &View, from: Spot, to: Spot, short_by: i32) -> Ticks {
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
    if planet.tunnels == 0 && planet.map.landmarks().mouths.is_empty() {
        overland
    } else {
        view.features().passages().map(through).fold(overland, Ticks::min)
    }
}
