//! Lets a person choose a plot in the land grant.

use faracre_core::Key;
use faracre_rules::{Input, Phase, PlotId, Seat, View};

use crate::intent::PlayerIntent;

#[derive(Default)]
pub struct ClaimController {
    marker: Option<PlotId>,
    tapped: Option<PlotId>,
}

impl ClaimController {
    /// The marker starts on a free plot near the town, beside the player's own if it can.
    pub fn new(view: View, seat: Seat) -> Self {
        let land = view.land();
        let distance_rank = |&plot: &PlotId| {
            let adjoins = land.neighbours(plot).any(|next| land[next].owner == Some(seat));
            (!adjoins, plot.steps_to(plot.grid().town()))
        };
        Self { marker: land.free().min_by_key(distance_rank), tapped: None }
    }

    /// Returns the plot that a press would claim. Once the grant's cursor has passed the marker, that is the plot under
    /// the cursor.
    pub fn marked_plot(&self, view: View) -> Option<PlotId> {
        self.marker
            .filter(|&plot| {
                view.grant().cursor().is_some_and(|cursor| cursor <= plot) && view.rules().land.claims_ahead
            })
            .or(view.grant().cursor())
    }

    pub fn handle_intent(&mut self, view: View, intent: PlayerIntent) -> Vec<Input> {
        let plot = match intent {
            PlayerIntent::Plot(plot) => Some(plot),
            // A tap claims the plot at once during the grant. Before the grant, it takes a second tap.
            PlayerIntent::Mark(plot)
                if view.phase() == Phase::LandGrant || self.tapped.replace(plot) == Some(plot) =>
            {
                Some(plot)
            }
            PlayerIntent::Mark(plot) => {
                self.marker = Some(plot);
                None
            }
            PlayerIntent::Press(Key::Act) => self.marked_plot(view),
            PlayerIntent::Press(key) => {
                let moved = key
                    .direction_vector()
                    .zip(self.marked_plot(view))
                    .and_then(|(direction, plot)| plot.shifted(direction.y, direction.x));
                self.marker = moved.or(self.marker);
                None
            }
            _ => None,
        };
        let Some(plot) = plot else { return vec![] };
        if view.phase() == Phase::RoundStart && !view.rules().land.claims_ahead {
            return vec![Input::Ready(Phase::RoundStart)];
        }
        self.marker = Some(plot);
        let starts_grant = view.phase() == Phase::RoundStart && view.land().free().any(|free| free == plot);
        [Input::Claim(plot)]
            .into_iter()
            .chain(starts_grant.then_some(Input::Ready(Phase::RoundStart)))
            .collect()
    }
}
