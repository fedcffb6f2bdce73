//! Plays the master: the expert with tuned values, which also plays the game forward each round to choose its tactics.

mod rival_model;
mod search;
mod tactic;
mod valuation;

use faracre_rules::{Decision, Phase, Pilot, Seat, Ticks, View};

use super::Expert;
use crate::Aim;
use crate::expert::style_files::{master_style, style_named};
pub use rival_model::style_of_rival;
use search::TacticSearch;
pub use valuation::value_of_position;

pub struct Master {
    expert: Expert,
    has_chosen_style: bool,
    search: Option<TacticSearch>,
}

impl Master {
    pub fn new(seed: u64, aim: Aim) -> Self {
        Self { expert: Expert::new(seed, style_named("master"), aim), has_chosen_style: false, search: None }
    }
}

impl Pilot for Master {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let (phase, profile) = (view.phase(), &mut self.expert.profile);
        profile.sit_at(view.rules(), seat);
        // Everything that the markets depend on but the new prices is known once the colony event has been seen.
        let is_search_due = phase == Phase::ColonyEvent
            && self.search.as_ref().is_none_or(|search| search.round() != view.round());
        if !std::mem::replace(&mut self.has_chosen_style, true) || is_search_due {
            profile.style = master_style(view, profile.aim);
        }
        if is_search_due {
            self.search = Some(TacticSearch::new(view, *profile, self.search.take()));
        }
        let Some(search) = self.search.as_mut().filter(|search| !search.is_done()) else {
            return self.expert.decide(view, seat);
        };
        search.advance();
        search.drop_tactics_out_of_time(view);
        profile.style = search.best_style();
        match phase {
            Phase::Declaration(good) if search.is_undecided_about(good) => Decision::wait(Ticks::ONE),
            _ => self.expert.decide(view, seat).then_wait(Ticks::ONE),
        }
    }

    fn is_thinking(&self) -> bool {
        self.search.as_ref().is_some_and(|search| !search.is_done())
    }
}
