//! Moves the Wampus, and pays a settler who catches it.
//!
//! The oracle is asked whether it hides, moves or wakes only when each choice is due, with a chance that makes every
//! duration equally likely. That way no reveal tells a player what it will do next.

use bevy_ecs::prelude::*;

use crate::entities::{Mules, Players, Plots, Turns};
use crate::event::{Event, EventQueue};
use crate::luck::Purpose;
use crate::oracle::Oracle;
use crate::phases::schedules::StepControl;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Calendar, Stage, Turn, Wampus, WampusMood};
use crate::terrain::{Place, Surface};
use crate::units::Ticks;

impl Wampus {
    pub(super) fn at_start_of_turn(rules: &Rules, turn: &Turn, waited: Ticks) -> Self {
        let table = &rules.wampus;
        let reading = if turn.fortune.is_some() { table.reading_beats } else { 0 };
        let beats = ((waited / rules.time.beat).min(table.most_wait_beats) - reading).max(0);
        Self {
            mood: WampusMood::Coming,
            timer: turn.unit * (beats / table.wait_beats_a_unit),
            ..Self::default()
        }
    }

    fn hold_mood_until(&mut self, mood: WampusMood, until_units: i32, unit: Ticks) {
        let since =
            if matches!(mood, WampusMood::Hiding) || (mood == WampusMood::Showing && self.mood != mood) {
                0
            } else {
                self.units
            };
        (self.mood, self.timer, self.units) = (mood, unit * (until_units - since), until_units);
    }

    fn hide(&mut self, rules: &Rules, unit: Ticks) {
        self.hold_mood_until(WampusMood::Hiding, rules.wampus.moves_units, unit);
    }

    /// Makes the decision that is due, and returns whether the Wampus now comes out.
    fn decide_to_appear(&mut self, rules: &Rules, oracle: &mut Oracle, seat: Seat, unit: Ticks) -> bool {
        let (table, count, units) = (&rules.wampus, self.decisions, self.units);
        let mut ends_by = |purpose: Purpose, [_, most]: [i32; 2]| {
            oracle.below(purpose.for_subject(seat).nth(count), most - units + 1) == 0
        };
        match self.mood {
            WampusMood::Gone => {}
            WampusMood::Coming => return true,
            WampusMood::Showing if ends_by(Purpose::WampusHides, table.shows_units) => self.hide(rules, unit),
            WampusMood::Resting if ends_by(Purpose::WampusWakes, table.hides_units) => return true,
            WampusMood::Showing | WampusMood::Resting => self.hold_mood_until(self.mood, units + 1, unit),
            WampusMood::Hiding if oracle.toss_coin(Purpose::WampusMoves.for_subject(seat).nth(count)) => {
                self.peak = None;
                return true;
            }
            WampusMood::Hiding => self.hold_mood_until(WampusMood::Resting, table.hides_units[0], unit),
        }
        false
    }
}

pub fn limit_step_to_next_wampus_event(turns: Turns, mut step: ResMut<StepControl>) {
    for seat in turns.seats() {
        let Turn { wampus, place, .. } = turns[seat];
        if wampus.mood != WampusMood::Gone {
            step.limit_to(if wampus.is_within_reach(place) { Ticks::ONE } else { wampus.timer });
        }
    }
}

pub fn move_or_catch_wampus(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    step: Res<StepControl>,
    plots: Plots,
    mules: Mules,
    mut players: Players,
    mut turns: Turns,
    mut oracle: ResMut<Oracle>,
    mut events: ResMut<EventQueue>,
) {
    for seat in turns.seats() {
        let turn = &mut turns[seat];
        if turn.stage != Stage::Walking || turn.wampus.mood == WampusMood::Gone {
            continue;
        }
        let (wampus, leads_mule) = (&mut turn.wampus, mules.led_by(seat).is_some());
        wampus.timer.count_down(step.elapsed);
        if wampus.mood == WampusMood::Showing && leads_mule {
            wampus.hide(&rules, turn.unit);
        } else if wampus.timer == Ticks::ZERO {
            wampus.decisions += 1;
            if wampus.decide_to_appear(&rules, &mut oracle, seat, turn.unit) {
                let surface = |spot| rules.grid().surface_at(spot, |plot| plots[plot]);
                let on_peak = matches!(turn.place, Place::Map(spot) if surface(spot) == Surface::Peak);
                let question = Purpose::WampusPeak.for_subject(seat).nth(wampus.decisions);
                let lair =
                    || wampus.peak.or_else(|| oracle.pick(question, &plots.peaks().collect::<Vec<_>>()));
                if let Some(peak) = (!leads_mule && !on_peak).then(lair).flatten() {
                    wampus.peak = Some(peak);
                    wampus.hold_mood_until(WampusMood::Showing, rules.wampus.shows_units[0], turn.unit);
                    events.emit(Event::WampusShowed(seat));
                } else {
                    wampus.hide(&rules, turn.unit);
                }
            }
        }
        if wampus.is_within_reach(turn.place) {
            let pay = rules.wampus.era_pay * rules.era(calendar.round);
            players[seat].cash += pay;
            wampus.mood = WampusMood::Gone;
            events.emit(Event::WampusCaught { seat, pay });
            turn.cancel_land_sale_errand(seat, &mut events);
        }
    }
}
