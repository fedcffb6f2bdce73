//! Catching the Wampus, with a person's reaction time. It waits beside the peak where it last showed.

use faracre_rules::planet::{Heading, PLOT, Peak, Place, Shop, Spot, Surface};
use faracre_rules::{Decision, Input, PlotId, Seat, Ticks, View};

use crate::autopilot::{Goal, steer, travel_time};

/// A third of a second.
const REACTION: Ticks = Ticks(20);
/// It turns for the pub with this much in hand, since it looks at the clock only so often.
const MARGIN: Ticks = Ticks(90);
/// It lets a sighting go that is more than this far off.
const FURTHEST: i32 = PLOT * 21 / 4;
const SHORTEST: Ticks = Ticks(6 * 60);
/// However long the rules make a turn, it keeps the table waiting no longer than this.
const LONGEST: Ticks = Ticks(90 * 60);

#[derive(Default)]
pub struct Hunt {
    /// The last sighting, and when it will have reacted to it.
    seen: Option<(Peak, Ticks)>,
    lair: Option<Peak>,
    is_over: bool,
}

pub fn has_time(view: View, seat: Seat, time: Ticks) -> bool {
    let turn = view.turn(seat);
    let is_there = turn.wampus.is_at_large() && PlotId::all().any(|plot| view.plot(plot).peaks > 0);
    is_there && time > way_home(view, seat) + SHORTEST
}

fn way_home(view: View, seat: Seat) -> Ticks {
    travel_time(view, view.turn(seat).place, &[Goal::Visit(Shop::Pub)])
}

impl Hunt {
    /// None once the Wampus is caught or it is time for the pub.
    pub fn stalk(&mut self, view: View, seat: Seat) -> Option<Decision> {
        let (turn, now) = (view.turn(seat), view.tick());
        self.is_over = self.is_over
            || turn.length - turn.clock > LONGEST
            || !turn.wampus.is_at_large()
            || turn.clock < way_home(view, seat) + MARGIN;
        if self.is_over {
            return None;
        }
        let here = if let Place::Map(spot) = turn.place { spot } else { Spot::centre_of(PlotId::TOWN) };
        if let Some(peak) =
            turn.wampus.showing().filter(|&peak| self.seen.is_none_or(|(seen, _)| seen != peak))
        {
            self.seen = Some((peak, now + REACTION));
        }
        let mut wait = MARGIN / 3;
        match self.seen {
            Some((_, reacts_at)) if now < reacts_at => wait = reacts_at - now,
            Some((peak, _)) if self.lair.is_none() || here.distance(peak.spot()) <= FURTHEST => {
                self.lair = Some(peak)
            }
            _ => {}
        }
        let goal = Goal::Stand(foot(view, self.lair.or_else(|| nearest_peak(view, here))?, here));
        let decision = match goal.is_reached(turn.place) {
            true => Decision {
                input: (turn.heading != Heading::STILL).then_some(Input::Walk(Heading::STILL)),
                wait,
            },
            false => steer(view, seat, goal),
        };
        Some(decision.then_wait(decision.wait.min(wait)))
    }
}

fn nearest_peak(view: View, here: Spot) -> Option<Peak> {
    let peaks = PlotId::all().flat_map(|plot| Peak::on(plot, view.plot(plot).peaks));
    peaks.min_by_key(|peak| here.distance(peak.spot()))
}

/// A spot within reach of a peak but on none, where the Wampus wouldn't come out.
fn foot(view: View, peak: Peak, here: Spot) -> Spot {
    let is_clear = |spot: Spot| spot.surface(|plot| *view.plot(plot)) != Surface::Peak;
    let sides = [-1, 1].map(|side| peak.spot().moved(0, side * PLOT * 5 / 24));
    std::cmp::min_by_key(sides[0], sides[1], |&spot| (!is_clear(spot), here.distance(spot)))
}
