//! Makes sure that the tutorial's land grant always leaves the pupil with a plot.

use faracre_bots::Bot;
use faracre_rules::{Claim, Decision, Input, Phase, Pilot, PlotId, Seat, View};

use super::lessons::PUPIL_SEAT;

/// Plays as a gentle bot, but keeps away from every plot that a lesson suggests. The pupil leads, and so would lose any
/// tie.
pub struct TutorialRival(Box<dyn Pilot>);

impl TutorialRival {
    pub fn new(seed: u64) -> Self {
        Self(Bot::Gentle.pilot(seed))
    }
}

impl Pilot for TutorialRival {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let decision = self.0.decide(view, seat);
        if !matches!(decision.input, Some(Input::Claim(_))) {
            return decision;
        }
        // The rivals' plots come early in the cursor's path, so a pupil who loses one still has time for another.
        let is_spare = |&plot: &PlotId| {
            plot < view.grid().town()
                && plot.steps_to(plot.grid().town()) > 2
                && !plot.is_river()
                && view.grant().is_ahead(plot)
        };
        let mut spare: Vec<_> = view.land().free().filter(is_spare).collect();
        spare.sort_by_key(|&plot| (view.plot(plot).peaks == 0, plot.steps_to(plot.grid().town())));
        spare
            .get(seat.index() - 1)
            .map_or(Decision::WAIT_FOR_EVENT, |&plot| Decision::send(Input::Claim(plot)))
    }
}

/// Returns the plot under the cursor, if it is the last of those that the lesson suggested and the pupil has claimed
/// none.
pub fn cursor_plot_if_last_suggested(view: View) -> Option<PlotId> {
    let is_suggested = |&plot: &PlotId| {
        plot > view.grid().town() && view.plot(plot).peaks == 0 && plot.is_river() == (view.round() == 1)
    };
    let is_landless = view.phase() == Phase::LandGrant && view.claim(PUPIL_SEAT) == Claim::None;
    view.grant().cursor().filter(|plot| is_landless && is_suggested(plot))
}
