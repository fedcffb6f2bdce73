//! Measures how far a mission's player has come towards each of its goals.

use crate::economy::food_need;
use crate::event::Event;
use crate::good::PerGood;
use crate::ruleset::Goal;
use crate::seat::Seat;
use crate::state::{End, MuleLocation, Phase, Run, Trader};
use crate::units::Money;
use crate::view::View;

/// A mission's player always has this seat.
const PLAYER: Seat = Seat::FIRST;

/// Counts what the goals ask about and the game's state doesn't keep. Give it every step of a game.
#[derive(Clone, Debug, Default)]
pub struct GoalTally {
    wampuses: i32,
    hungry_turns: i32,
    idle_mules: i32,
    made: PerGood<i32>,
    supplied: PerGood<i32>,
    earned: PerGood<Money>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalProgress {
    pub goal: Goal,
    /// This is the player's figure so far, in the goal's own unit.
    pub figure: i64,
    /// This is true if the goal is met as things stand. A game that is cut short meets none.
    pub is_met: bool,
}

impl GoalTally {
    pub fn record_step(&mut self, view: View, events: &[Event]) {
        if view.rules().mission.is_some() {
            events.iter().for_each(|&event| self.record_event(view, event));
        }
    }

    fn record_event(&mut self, view: View, event: Event) {
        match event {
            Event::WampusCaught { seat: PLAYER, .. } => self.wampuses += 1,
            // The Food is counted before a fortune can spoil it, since a goal shouldn't be lost to luck.
            Event::Began(Phase::RoundStart) => {
                self.hungry_turns +=
                    i32::from(view.player(PLAYER).stock.food < food_need(view.rules(), view.round()))
            }
            Event::Began(Phase::ColonyEvent) => {
                for plot in view.land().owned_by(PLAYER) {
                    let mule = view.mule(MuleLocation::Working(plot));
                    if let Some((good, harvest)) = mule.and_then(|mule| mule.outfit.zip(mule.harvest)) {
                        self.made[good] += harvest.output;
                        self.idle_mules += i32::from(harvest.was_idle);
                    }
                }
            }
            Event::Traded(Run { seller: Trader::Player(PLAYER), buyer, price, .. }) => {
                self.earned[view.market().good] += price;
                self.supplied[view.market().good] += i32::from(buyer != Trader::Store);
            }
            _ => {}
        }
    }

    /// Returns an entry for each of the mission's goals, or none if the game has no mission.
    pub fn progress(&self, view: View) -> Vec<GoalProgress> {
        let history = view.history();
        let is_cut_short =
            history.is_ship_called || history.outcome.is_some_and(|outcome| outcome.end != End::Ship);
        let measure = |&goal: &Goal| {
            let figure = self.figure_for(goal, view);
            GoalProgress { goal, figure, is_met: goal.is_met_by(figure) && !is_cut_short }
        };
        view.rules().mission.iter().flat_map(|mission| &mission.goals).map(measure).collect()
    }

    fn figure_for(&self, goal: Goal, view: View) -> i64 {
        let (scores, estate) =
            (view.per_seat(|seat| view.player(seat).score.total()), view.land().estate(PLAYER));
        let rules = view.rules();
        match goal {
            Goal::Place(_) => {
                view.history().outcome.map_or(view.place(PLAYER), |outcome| outcome.places[PLAYER]).into()
            }
            Goal::Lead(_) => {
                let rivals = rules.seats().filter(|&seat| rules.side_of(seat) != rules.side_of(PLAYER));
                (view.side_score(PLAYER) - rivals.map(|seat| view.side_score(seat)).max().unwrap_or_default())
                    .0
            }
            Goal::Score(_) => scores[PLAYER].0,
            Goal::Colony(_) => scores.into_iter().sum::<Money>().0,
            Goal::Plots(_) => estate.plots.into(),
            Goal::Mules(_) => estate.mules.total().into(),
            Goal::Wampuses(_) => self.wampuses.into(),
            Goal::HungryTurns(_) => self.hungry_turns.into(),
            Goal::IdleMules(_) => self.idle_mules.into(),
            Goal::Make { good, .. } => self.made[good].into(),
            Goal::Supply { good, .. } => self.supplied[good].into(),
            Goal::Earn { good, .. } => self.earned[good].0,
        }
    }
}
