//! The expert's turn: the jobs that pay best, then an assay or the Wampus, then the pub.

mod assay;
mod hunt;
mod job;
mod plan;
mod stroll;
mod tend;

use faracre_rules::economy::turn_units;
use faracre_rules::planet::Shop;
use faracre_rules::{Decision, Errand, Input, Phase, Post, Stage, Ticks, View};

use super::farm::Farm;
use super::forecast::Colony;
use super::layout::Kit;
use super::plots::Plots;
use super::prospect::Prospect;
use super::temper::Trick;
use super::{Mind, recall};
use crate::Hint;
use crate::autopilot::{Goal, steer};
use crate::habits::Memo;
use hunt::Hunt;
use job::Job;
use tend::Chore;

#[derive(Default)]
pub struct Day {
    round: i32,
    job: Option<Job>,
    hunt: Hunt,
}

impl Day {
    pub(super) fn work(&mut self, view: View, mind: Mind, prospect: &mut Memo<Plots, Prospect>) -> Decision {
        let (seat, turn) = (mind.seat, view.turn(mind.seat));
        match turn.stage {
            Stage::Queued | Stage::Done => return Decision::REST,
            Stage::Briefing => return Decision::send(Input::Ready(Phase::Development)),
            Stage::Walking if turn.busy > Ticks::ZERO => {
                // It sees to its farms after its jobs, and so during the last one if that will use up the turn.
                let is_last_chance =
                    view.rules().living.enabled && turn.clock <= turn.busy + Ticks::SECOND / 4;
                let chore =
                    || Chore::next(&Farm::new(&Colony::new(view, mind), recall(prospect, view, mind)));
                let order = is_last_chance.then(chore).flatten().map(Chore::input);
                return order.map_or(Decision::wait(turn.busy), Decision::send);
            }
            Stage::Walking => {}
        }
        if self.round != view.round() {
            *self = Self { round: view.round(), ..Self::default() };
        }
        let unfinished = self.job.filter(|job| !job.goals(view, seat).is_empty());
        let job = unfinished.unwrap_or_else(|| choose(view, mind, recall(prospect, view, mind)));
        self.job = Some(job);
        let hunting = (job == Job::Hunt).then(|| self.hunt.stalk(view, seat)).flatten();
        match (hunting, job, job.goals(view, seat).first()) {
            (Some(decision), ..) => decision,
            (_, Job::Tend(chore), _) => Decision::send(chore.input()),
            (_, Job::FreeMule, Some(Goal::Stand(_))) if !turn.place.is_in_town() => {
                self.job = None;
                Decision::send(Input::Use(faracre_rules::PlotId::TOWN))
            }
            (.., goal) => steer(view, seat, goal.copied().unwrap_or(Goal::Visit(Shop::Pub))),
        }
    }
}

pub(super) fn advise(view: View, mind: Mind, prospect: &Prospect) -> Option<Hint> {
    let (led, working) = (view.mule(Post::LedBy(mind.seat)), |plot| view.mule(Post::Working(plot)));
    Some(match view.turn(mind.seat).is_open().then(|| choose(view, mind, prospect))? {
        Job::Develop { plot, kit, then } => {
            let fetched = working(plot).filter(|_| then.is_none());
            let held = fetched.or(led).and_then(Kit::of);
            match kit.rig {
                Some(rig) if held.is_some_and(|held| held.good == kit.good && !held.covers(kit)) => {
                    Hint::Rig { plot, rig }
                }
                _ if fetched.is_some() => Hint::Refit { plot, good: kit.good },
                _ => Hint::Install { plot, good: kit.good },
            }
        }
        Job::Move { from, .. } => Hint::Move(from),
        Job::Tend(chore) => chore.hint(),
        Job::Assay(plot) => Hint::Assay(plot),
        Job::ReturnMule | Job::FreeMule => Hint::ReturnMule,
        Job::Hunt => Hint::HuntWampus,
        Job::Pub => Hint::Pub,
    })
}

fn choose(view: View, mind: Mind, prospect: &Prospect) -> Job {
    let (seat, turn, colony) = (mind.seat, view.turn(mind.seat), Colony::new(view, mind));
    let (is_leading, time) = (view.mule(Post::LedBy(seat)).is_some(), time_left(view, mind));
    let fits = |job: &Job| job.fits(view, seat, time);
    let errand = match turn.assay {
        Errand::Marked(plot) if !is_leading => Some(Job::Assay(plot)),
        Errand::Sent if !is_leading => assay::best(&colony, prospect).map(|(plot, _)| Job::Assay(plot)),
        _ => None,
    };
    let frees_mules = mind.temper.trick == Some(Trick::CornerSmithore) && job::corner_is_on(&colony);
    let farm = Farm::new(&colony, prospect);
    errand
        .filter(fits)
        .or_else(|| plan::first_jobs(&farm, time).into_iter().find(fits))
        .or(is_leading.then_some(Job::ReturnMule))
        .or_else(|| Chore::next(&farm).map(Job::Tend))
        .or_else(|| frees_mules.then_some(Job::FreeMule).filter(fits))
        .or_else(|| assay::worthwhile(&colony, prospect).map(Job::Assay).filter(fits))
        .or_else(|| (mind.temper.hunts && hunt::has_time(view, seat, time)).then_some(Job::Hunt))
        .unwrap_or(Job::Pub)
}

/// Before the turn starts, its whole length.
fn time_left(view: View, mind: Mind) -> Ticks {
    let (rules, turn, player) = (view.rules(), view.turn(mind.seat), view.player(mind.seat));
    match turn.stage {
        Stage::Walking => turn.clock,
        _ => rules.turn_unit(mind.seat, player.species) * turn_units(rules, view.round(), player.stock.food),
    }
}
