//! The classic bot's turn: planned on its own reckoning of time, then walked.

use faracre_rules::planet::{Heading, Shop};
use faracre_rules::{Decision, Good, Input, Mule, Phase, PlotId, Post, Seat, Stage, Ticks, View};

use super::crystite::{RICHEST_DEPOSIT, known_land};
use super::rating::{Colony, Rater, distance, qualities, tastes};
use super::{Whim, Whims};
use crate::autopilot::{Goal, steer, travel_time};
use crate::habits::{assay_goals, errand_takes_the_press};

#[derive(Clone, Copy)]
enum Job {
    Develop(PlotId, Good),
    Assay(PlotId),
    ReturnMule,
    Pub,
    Wait,
}

#[derive(Default)]
pub struct Plan {
    round: i32,
    /// The turn units that it believes are left.
    reckoned: i32,
    /// A bit for each plot whose job it had no time for.
    skipped: u64,
    /// A bit for each plot that it has thought of assaying; once it has, it develops no more.
    scanned: u64,
    job: Option<Job>,
}

fn bit(plot: PlotId) -> u64 {
    1 << plot.index()
}

impl Plan {
    pub fn develop(&mut self, view: View, whims: Whims) -> Decision {
        let (seat, turn) = (whims.seat, view.turn(whims.seat));
        match turn.stage {
            Stage::Queued | Stage::Done => return Decision::REST,
            Stage::Briefing => return Decision::send(Input::Ready(Phase::Development)),
            Stage::Walking if turn.busy > Ticks::ZERO => return Decision::wait(turn.busy),
            Stage::Walking => {}
        }
        if self.round != view.round() {
            *self = Self { round: view.round(), reckoned: turn.units_left(), ..Self::default() };
        }
        loop {
            let job = match self.job {
                Some(job) => job,
                None => self.choose(view, whims),
            };
            self.job = Some(job);
            match (job, job.goals(view, seat).first()) {
                (_, Some(&goal)) => return steer(view, seat, goal),
                (Job::Wait, None) if turn.heading == Heading::STILL => return Decision::REST,
                (Job::Wait, None) => return Decision::send(Input::Walk(Heading::STILL)),
                (_, None) => self.job = None,
            }
        }
    }

    fn choose(&mut self, view: View, whims: Whims) -> Job {
        let (seat, turn) = (whims.seat, view.turn(whims.seat));
        if let Some(mule) = view.mule(Post::LedBy(seat)) {
            return find_a_home(view, seat, mule);
        }
        let has_time =
            |job: Job| travel_time(view, turn.place, &job.goals(view, seat)) + Ticks::SECOND / 4 < turn.clock;
        while self.reckoned >= 35 && self.scanned == 0 {
            let Some((plot, good)) = self.best_gain(view, seat) else { break };
            self.reckoned -= 25 + 4 * distance(plot);
            if has_time(Job::Develop(plot, good)) {
                return Job::Develop(plot, good);
            }
            self.skipped |= bit(plot);
        }
        while self.reckoned >= 22 {
            let Some(plot) = self.next_assay(view, whims) else { break };
            self.reckoned -= 10 + 4 * distance(plot);
            if has_time(Job::Assay(plot)) {
                return Job::Assay(plot);
            }
        }
        if self.reckoned >= 3 { Job::Pub } else { Job::Wait }
    }

    fn best_gain(&self, view: View, seat: Seat) -> Option<(PlotId, Good)> {
        let (rules, store, cash, land) =
            (view.rules(), view.store(), view.player(seat).cash, known_land(view));
        let (mut best, mut best_gain) = (None, 2);
        for plot in land.owned_by(seat).rev().filter(|&plot| self.skipped & bit(plot) == 0) {
            // Rated as if it were empty; otherwise the bot undoes its own work.
            let mut bare = land;
            let present = bare[plot].mule.take();
            let colony = Colony::new(view, &bare);
            let rater =
                Rater::new(rules, &bare, seat, tastes(view, &colony, seat, qualities(view, &colony, 2)));
            let (rating, good) = rater.best(plot);
            let gain = rating - present.and_then(|present| rater.rate(plot, present)).unwrap_or(0);
            let outfit = rules.store.outfits[good];
            let can_pay = if present.is_some() {
                cash >= outfit && !errand_takes_the_press(view, seat, plot)
            } else {
                store.mules > 0 && cash >= store.mule_price + outfit
            };
            if gain > best_gain && present != Some(good) && can_pay {
                (best, best_gain) = (Some((plot, good)), gain);
            }
        }
        best
    }

    fn next_assay(&mut self, view: View, whims: Whims) -> Option<PlotId> {
        let land = known_land(view);
        let deposits_found = PlotId::all().filter(|&plot| land[plot].grade == Some(RICHEST_DEPOSIT)).count();
        if !Shop::Assay.is_open(view.rules()) || deposits_found > 2 {
            return None;
        }
        land.owned_by(whims.seat).rev().chain(land.free().rev()).find(|&plot| {
            let is_new = self.scanned & bit(plot) == 0 && !plot.is_river() && land[plot].grade.is_none();
            self.scanned |= bit(plot);
            is_new && whims.dice(Whim::Assay, plot.index(), 0).below(8) == 0
        })
    }
}

/// For a mule that it finds itself leading, on taking over a seat or when a job falls through.
fn find_a_home(view: View, seat: Seat, mule: &Mule) -> Job {
    let land = view.land();
    let home = |good: Good| {
        let suits = |&plot: &PlotId| land[plot].mule.is_none() && !(good.is_mineral() && plot.is_river());
        Some(Job::Develop(land.owned_by(seat).filter(suits).min_by_key(|&plot| distance(plot))?, good))
    };
    mule.outfit.and_then(home).unwrap_or(Job::ReturnMule)
}

impl Job {
    /// What is left of it; nothing if it is done, or can no longer be.
    fn goals(self, view: View, seat: Seat) -> Vec<Goal> {
        let (led, store, cash) = (view.mule(Post::LedBy(seat)), view.store(), view.player(seat).cash);
        match self {
            Job::Develop(plot, good) => {
                let (outfit, install) = (Goal::Visit(Shop::Outfitter(good)), Goal::Use(plot));
                let price = view.rules().store.outfits[good];
                match (led, view.mule(Post::Working(plot))) {
                    (Some(led), _) if led.outfit == Some(good) => vec![install],
                    (Some(_), _) if cash >= price => vec![outfit, install],
                    (None, Some(working)) if working.outfit != Some(good) && cash >= price => {
                        vec![install, outfit, install]
                    }
                    (None, None) if store.mules > 0 && cash >= store.mule_price + price => {
                        vec![Goal::Visit(Shop::Corral), outfit, install]
                    }
                    _ => vec![],
                }
            }
            Job::Assay(plot) => assay_goals(view, seat, plot),
            Job::ReturnMule => led.map(|_| Goal::Visit(Shop::Corral)).into_iter().collect(),
            Job::Pub => vec![Goal::Visit(Shop::Pub)],
            Job::Wait => vec![],
        }
    }
}
