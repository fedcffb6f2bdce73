//! Hunts the Wampus with a person's reaction time, by waiting beside the peak where it last appeared.

use faracre_rules::planet::{Heading, PLOT_SIDE, Peak, Place, Shop, Spot, Surface};
use faracre_rules::{Decision, Input, Seat, Ticks, View};

use crate::autopilot::{Goal, JourneyCache, steer_with_cache, travel_time_with_cache};
use crate::expert::profile::BotProfile;

/// The bot reacts to a sighting after a third of a second.
const REACTION_TIME: Ticks = Ticks(20);
/// The bot leaves for the pub with this much time to spare, since it checks the clock only now and then.
const PUB_TIME_MARGIN: Ticks = Ticks(90);

const MIN_HUNT_TIME: Ticks = Ticks(6 * 60);
/// The bot stops hunting this long into its turn, however long the rules make a turn, so that others don't have to
/// wait.
const MAX_TURN_TIME_WHILE_HUNTING: Ticks = Ticks(90 * 60);

#[derive(Default)]
pub struct WampusHunt {
    /// This holds the peak where the Wampus last appeared, and the tick at which the bot reacts to that.
    sighting: Option<(Peak, Ticks)>,
    watched_peak: Option<Peak>,
    is_over: bool,
}

pub fn has_time_to_hunt(view: View, seat: Seat, time: Ticks, journeys: &mut JourneyCache) -> bool {
    let turn = view.turn(seat);
    let is_there = turn.wampus.is_at_large() && view.all_plots().iter().any(|plot| plot.peaks > 0);
    is_there && time > time_to_pub(view, seat, journeys) + MIN_HUNT_TIME
}

fn time_to_pub(view: View, seat: Seat, journeys: &mut JourneyCache) -> Ticks {
    travel_time_with_cache(view, view.turn(seat).place, &[Goal::Visit(Shop::Pub)], journeys)
}

impl WampusHunt {
    /// Returns `None` once the Wampus is caught or it is time to go to the pub.
    pub fn next_move(
        &mut self,
        view: View,
        profile: &BotProfile,
        journeys: &mut JourneyCache,
    ) -> Option<Decision> {
        let (seat, max_chase) = (profile.seat, PLOT_SIDE * profile.style.max_chase as i32 / 4);
        let (turn, now) = (view.turn(seat), view.tick());
        self.is_over = self.is_over
            || turn.length - turn.clock > MAX_TURN_TIME_WHILE_HUNTING
            || !turn.wampus.is_at_large()
            || turn.clock < time_to_pub(view, seat, journeys) + PUB_TIME_MARGIN;
        if self.is_over {
            return None;
        }
        let here = if let Place::Map(spot) = turn.place { spot } else { Spot::centre_of(view.grid().town()) };
        if let Some(peak) = turn
            .wampus
            .visible_peak()
            .filter(|&peak| self.sighting.is_none_or(|(sighting, _)| sighting != peak))
        {
            self.sighting = Some((peak, now + REACTION_TIME));
        }
        let mut wait = PUB_TIME_MARGIN / 3;
        match self.sighting {
            Some((_, reacts_at)) if now < reacts_at => wait = reacts_at - now,
            Some((peak, _)) if self.watched_peak.is_none() || here.distance(peak.spot()) <= max_chase => {
                self.watched_peak = Some(peak)
            }
            _ => {}
        }
        let goal = Goal::Stand(waiting_spot_beside_peak(
            view,
            self.watched_peak.or_else(|| nearest_peak(view, here))?,
            here,
        ));
        let decision = match goal.is_reached_at(view.grid(), turn.place) {
            true => Decision {
                input: (turn.heading != Heading::STILL).then_some(Input::Walk(Heading::STILL)),
                wait,
            },
            false => steer_with_cache(view, seat, goal, journeys),
        };
        Some(decision.then_wait(decision.wait.min(wait)))
    }
}

fn nearest_peak(view: View, here: Spot) -> Option<Peak> {
    let peaks = view.plots().zip(view.all_plots()).flat_map(|(id, plot)| Peak::all_on_plot(id, plot.peaks));
    peaks.min_by_key(|peak| here.distance(peak.spot()))
}

/// Returns a spot within reach of a peak but not on any, since the Wampus won't come out under a settler.
fn waiting_spot_beside_peak(view: View, peak: Peak, here: Spot) -> Spot {
    let is_clear = |spot: Spot| view.grid().surface_at(spot, view.all_plots()) != Surface::Peak;
    let sides = [-1, 1].map(|side| peak.spot().moved(0, side * PLOT_SIDE * 5 / 24));
    std::cmp::min_by_key(sides[0], sides[1], |&spot| (!is_clear(spot), here.distance(spot)))
}
