//! Moves the Wampus, and pays a settler who catches it.
//!
//! The oracle is asked whether it hides, moves or wakes only when each choice is due, with a chance that makes every
//! duration equally likely. That way no reveal tells a player what it will do next.

use super::walk::Walk;
use crate::entities::{Players, Plots, Turns};
use crate::event::Event;
use crate::input::Input;
use crate::luck::Purpose;
use crate::oracle::Oracle;
use crate::phases::step::Step;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::{Turn, Wampus, WampusMood};
use crate::talent::Talent;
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

pub fn send_away(Step { inputs, .. }: Step, mut turns: Turns) {
    for &(seat, _) in inputs.iter().filter(|&&(_, input)| input == Input::IgnoreWampus) {
        turns[seat].wampus = Wampus::default();
    }
}

/// Returns the time until the Wampus next decides something, or could be caught.
pub fn next_due(turn: &Turn, walk: &Walk) -> Ticks {
    let Turn { wampus, place, .. } = turn;
    let is_close = match (wampus.visible_peak(), *place) {
        (Some(_), _) if walk.leads_mule => true,
        // The reach around a peak lies wholly inside its plot, and a leg ends on entering a plot.
        (Some(peak), Place::Map(spot)) if walk.leg.is_some() => peak.plot.grid().plot_at(spot) == peak.plot,
        _ => wampus.is_within_reach(*place),
    };
    match () {
        _ if !wampus.is_at_large() => Ticks::NEVER,
        _ if is_close => Ticks::ONE,
        _ => wampus.timer,
    }
}

pub fn move_or_catch(
    step: &mut Step,
    walk: &Walk,
    turn: &mut Turn,
    elapsed: Ticks,
    plots: &Plots,
    players: &mut Players,
) {
    let (rules, wampus, &Walk { seat, leads_mule, .. }) = (step.rules, &mut turn.wampus, walk);
    if !wampus.is_at_large() {
        return;
    }
    wampus.timer.count_down(elapsed);
    if wampus.mood == WampusMood::Showing && leads_mule {
        wampus.hide(rules, turn.unit);
    } else if wampus.timer == Ticks::ZERO {
        wampus.decisions += 1;
        if wampus.decide_to_appear(rules, step.oracle, seat, turn.unit) {
            let surface = |spot| rules.grid().surface_at(spot, plots.all());
            let on_peak = matches!(turn.place, Place::Map(spot) if surface(spot) == Surface::Peak);
            let question = Purpose::WampusPeak.for_subject(seat).nth(wampus.decisions);
            let peaks = || plots.peaks(rules.grid()).collect::<Vec<_>>();
            let lair = || wampus.peak.or_else(|| step.oracle.pick(question, &peaks()));
            if let Some(peak) = (!leads_mule && !on_peak).then(lair).flatten() {
                wampus.peak = Some(peak);
                wampus.hold_mood_until(WampusMood::Showing, rules.wampus.shows_units[0], turn.unit);
                step.events.emit(Event::WampusShowed(seat));
            } else {
                wampus.hide(rules, turn.unit);
            }
        }
    }
    if wampus.is_within_reach(turn.place) {
        let pay = rules.wampus.era_pay * rules.era(step.calendar.round);
        players[seat].cash += pay;
        wampus.mood = WampusMood::Gone;
        step.events.emit(Event::WampusCaught { seat, pay });
        players[seat].receive_talent_bonus(
            seat,
            plots.talents().cash_bonus(seat, Talent::Luck, pay),
            step.events,
        );
        turn.cancel_land_sale_errand(seat, step.events);
    }
}
