//! The Wampus. Whether it hides, moves or wakes is asked only as each moment comes, with the chance that makes
//! every length equally likely, so that no reveal tells what it will do next.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Stage, Turn, Turns};
use crate::entities::{Herd, Players, Plots};
use crate::event::News;
use crate::phases::Calendar;
use crate::phases::script::Flow;
use crate::planet::{PLOT, Peak, Place, Surface};
use crate::{Event, Oracle, Purpose, Rules, Seat, Ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
enum Mood {
    /// Caught, or not yet roused.
    #[default]
    Gone,
    Coming,
    Showing,
    /// Just hidden; it may yet turn out to be moving.
    Hiding,
    Resting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wampus {
    mood: Mood,
    /// Where it last showed, unless it has moved since.
    peak: Option<Peak>,
    /// Until its next decision...
    timer: Ticks,
    /// ...by when it will have been showing, or hidden, for this many turn units.
    units: i32,
    decisions: i32,
}

impl Wampus {
    /// Where it can be seen now.
    pub fn showing(&self) -> Option<Peak> {
        self.peak.filter(|_| self.mood == Mood::Showing)
    }

    /// False once it has been caught, and outside a turn.
    pub fn is_at_large(&self) -> bool {
        self.mood != Mood::Gone
    }

    pub(crate) fn plot(&self) -> Option<crate::PlotId> {
        self.peak.map(|peak| peak.plot)
    }

    pub(crate) fn is_sound(&self, is_a_peak: impl Fn(Peak) -> bool) -> bool {
        let is_in_time = (0..1 << 31).contains(&self.timer.0)
            && (0..1 << 12).contains(&self.units)
            && (0..1 << 24).contains(&self.decisions);
        is_in_time && self.peak.is_none_or(is_a_peak)
    }

    pub(super) fn roused(rules: &Rules, turn: &Turn, waited: Ticks) -> Self {
        let table = &rules.wampus;
        let reading = if turn.fortune.is_some() { table.reading_beats } else { 0 };
        let beats = ((waited / rules.time.beat).min(table.most_wait_beats) - reading).max(0);
        Self { mood: Mood::Coming, timer: turn.unit * (beats / table.wait_beats_a_unit), ..Self::default() }
    }

    pub(super) fn is_within_reach(&self, place: Place) -> bool {
        matches!((self.showing(), place), (Some(peak), Place::Map(spot)) if spot.distance(peak.spot()) <= PLOT / 4)
    }

    fn wait(&mut self, mood: Mood, until_units: i32, unit: Ticks) {
        let since = if matches!(mood, Mood::Hiding) || (mood == Mood::Showing && self.mood != mood) {
            0
        } else {
            self.units
        };
        (self.mood, self.timer, self.units) = (mood, unit * (until_units - since), until_units);
    }

    fn hide(&mut self, rules: &Rules, unit: Ticks) {
        self.wait(Mood::Hiding, rules.wampus.moves_units, unit);
    }

    /// Makes the decision that is due, and says whether it now comes out.
    fn stirs(&mut self, rules: &Rules, oracle: &mut Oracle, seat: Seat, unit: Ticks) -> bool {
        let (table, count, units) = (&rules.wampus, self.decisions, self.units);
        let mut ends_by = |purpose: Purpose, [_, most]: [i32; 2]| {
            oracle.below(purpose.of(seat).nth(count), most - units + 1) == 0
        };
        match self.mood {
            Mood::Gone => {}
            Mood::Coming => return true,
            Mood::Showing if ends_by(Purpose::WampusHides, table.shows_units) => self.hide(rules, unit),
            Mood::Resting if ends_by(Purpose::WampusWakes, table.hides_units) => return true,
            Mood::Showing | Mood::Resting => self.wait(self.mood, units + 1, unit),
            Mood::Hiding if oracle.toss(Purpose::WampusMoves.of(seat).nth(count)) => {
                self.peak = None;
                return true;
            }
            Mood::Hiding => self.wait(Mood::Resting, table.hides_units[0], unit),
        }
        false
    }
}

pub fn foresee(turns: Turns, mut flow: ResMut<Flow>) {
    for seat in turns.seats() {
        let Turn { wampus, place, .. } = turns[seat];
        if wampus.mood != Mood::Gone {
            flow.due_in(if wampus.is_within_reach(place) { Ticks::ONE } else { wampus.timer });
        }
    }
}

pub fn haunt(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    flow: Res<Flow>,
    plots: Plots,
    herd: Herd,
    mut players: Players,
    mut turns: Turns,
    mut oracle: ResMut<Oracle>,
    mut news: ResMut<News>,
) {
    for seat in turns.seats() {
        let turn = &mut turns[seat];
        if turn.stage != Stage::Walking || turn.wampus.mood == Mood::Gone {
            continue;
        }
        let (wampus, leads_mule) = (&mut turn.wampus, herd.led_by(seat).is_some());
        wampus.timer.count_down(flow.elapsed);
        if wampus.mood == Mood::Showing && leads_mule {
            wampus.hide(&rules, turn.unit);
        } else if wampus.timer == Ticks::ZERO {
            wampus.decisions += 1;
            if wampus.stirs(&rules, &mut oracle, seat, turn.unit) {
                let surface = |spot| rules.grid().surface_at(spot, |plot| plots[plot]);
                let on_peak = matches!(turn.place, Place::Map(spot) if surface(spot) == Surface::Peak);
                let question = Purpose::WampusPeak.of(seat).nth(wampus.decisions);
                let lair =
                    || wampus.peak.or_else(|| oracle.pick(question, &plots.peaks().collect::<Vec<_>>()));
                if let Some(peak) = (!leads_mule && !on_peak).then(lair).flatten() {
                    wampus.peak = Some(peak);
                    wampus.wait(Mood::Showing, rules.wampus.shows_units[0], turn.unit);
                    news.tell(Event::WampusShowed(seat));
                } else {
                    wampus.hide(&rules, turn.unit);
                }
            }
        }
        if wampus.is_within_reach(turn.place) {
            let pay = rules.wampus.era_pay * rules.era(calendar.round);
            players[seat].cash += pay;
            wampus.mood = Mood::Gone;
            news.tell(Event::WampusCaught { seat, pay });
            turn.cancel_sale(seat, &mut news);
        }
    }
}
