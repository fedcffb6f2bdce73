//! Choosing a plot in the land grant.

use faracre_rules::{Input, Phase, PlotId, Seat, View};

use crate::controls::{Key, Wish};

#[derive(Default)]
pub struct Claiming {
    marker: Option<PlotId>,
    tapped: Option<PlotId>,
}

impl Claiming {
    /// The marker starts on a free plot near the town, beside the player's own if it can.
    pub fn new(view: View, seat: Seat) -> Self {
        let land = view.land();
        let remoteness = |&plot: &PlotId| {
            let adjoins = land.neighbours(plot).any(|next| land[next].owner == Some(seat));
            (!adjoins, plot.steps_to(PlotId::TOWN))
        };
        Self { marker: land.free().min_by_key(remoteness), tapped: None }
    }

    /// The plot that a press would claim. Once the cursor has passed the marker, it carries it along.
    pub fn marked(&self, view: View) -> Option<PlotId> {
        self.marker
            .filter(|&plot| view.grant().cursor().is_some_and(|cursor| cursor <= plot))
            .or(view.grant().cursor())
    }

    pub fn take(&mut self, view: View, wish: Wish) -> Vec<Input> {
        let plot = match wish {
            Wish::Plot(plot) => Some(plot),
            // A second tap claims it.
            Wish::Mark(plot)
                if view.phase() == Phase::LandGrant || self.tapped.replace(plot) == Some(plot) =>
            {
                Some(plot)
            }
            Wish::Mark(plot) => {
                self.marker = Some(plot);
                None
            }
            Wish::Press(Key::Act) => self.marked(view),
            Wish::Press(key) => {
                let moved =
                    key.direction().zip(self.marked(view)).and_then(|(way, plot)| plot.shifted(way.y, way.x));
                self.marker = moved.or(self.marker);
                None
            }
            _ => None,
        };
        let Some(plot) = plot else { return vec![] };
        self.marker = Some(plot);
        let starts_grant = view.phase() == Phase::RoundStart && view.land().free().any(|free| free == plot);
        [Input::Claim(plot)]
            .into_iter()
            .chain(starts_grant.then_some(Input::Ready(Phase::RoundStart)))
            .collect()
    }
}
