//! Plays the expert's turn: the tasks that pay best, then an assay or the Wampus, then the pub.

mod assay;
mod farm_order;
mod hunt;
mod search;
mod task;
mod walk_estimate;

use faracre_rules::economy::turn_length;
use faracre_rules::planet::{Heading, Shop};
use faracre_rules::{Decision, Errand, Input, MuleLocation, Phase, Stage, Ticks, View};

use super::crystite::{CrystiteEstimate, CrystiteEstimateCache};
use super::forecast::ColonyModel;
use super::income::IncomeModel;
use super::layout::MuleEquipment;
use super::profile::{BotProfile, Choice};
use super::tactics;
use crate::Hint;
use crate::autopilot::{Goal, JourneyCache, steer_with_cache};
use farm_order::FarmOrder;
use hunt::WampusHunt;
use task::TurnTask;

#[derive(Default)]
pub struct TurnInProgress {
    round: i32,
    task: Option<TurnTask>,
    dithers_until: Option<Ticks>,
    hunt: WampusHunt,
    journeys: JourneyCache,
}

impl TurnInProgress {
    pub(super) fn decide(
        &mut self,
        view: View,
        profile: &BotProfile,
        crystite_estimate: &mut CrystiteEstimateCache,
    ) -> Decision {
        let (seat, turn) = (profile.seat, view.turn(profile.seat));
        match turn.stage {
            Stage::Queued | Stage::Done => return Decision::WAIT_FOR_EVENT,
            Stage::Briefing => return Decision::send(Input::Ready(Phase::Development)),
            Stage::Walking if turn.busy > Ticks::ZERO => {
                // Farm orders normally follow the other tasks. If the current task will use up the turn, they must be
                // given now.
                let is_last_chance =
                    view.rules().living.enabled && turn.clock <= turn.busy + Ticks::SECOND / 4;
                let farm_order = || {
                    FarmOrder::next_needed(&IncomeModel::new(
                        &ColonyModel::new(view, profile),
                        crystite_estimate.get_or_compute(view, profile.seed),
                    ))
                };
                let order = is_last_chance.then(farm_order).flatten().map(FarmOrder::to_input);
                return order.map_or(Decision::wait(turn.busy), Decision::send);
            }
            Stage::Walking => {}
        }
        if self.round != view.round() {
            *self = Self { round: view.round(), ..Self::default() };
        }
        let unfinished = self.task.filter(|task| !task.remaining_goals(view, seat).is_empty());
        if unfinished.is_none()
            && let Some(decision) = self.dither(view, profile)
        {
            return decision;
        }
        let task = unfinished.unwrap_or_else(|| {
            choose_task(
                view,
                profile,
                crystite_estimate.get_or_compute(view, profile.seed),
                &mut self.journeys,
            )
        });
        (self.task, self.dithers_until) = (Some(task), None);
        let hunting = (task == TurnTask::Hunt)
            .then(|| self.hunt.next_move(view, profile, &mut self.journeys))
            .flatten();
        match (hunting, task, task.remaining_goals(view, seat).first()) {
            (Some(decision), ..) => decision,
            (_, TurnTask::OrderFarm(farm_order), _) => Decision::send(farm_order.to_input()),
            (_, TurnTask::FreeMule, Some(Goal::Stand(_))) if !turn.place.is_in_town() => {
                self.task = None;
                Decision::send(Input::Use(view.grid().town()))
            }
            (.., goal) => steer_with_cache(
                view,
                seat,
                goal.copied().unwrap_or(Goal::Visit(Shop::Pub)),
                &mut self.journeys,
            ),
        }
    }

    /// Returns a decision to stand still, while a bot that dithers is making up its mind about its next task.
    fn dither(&mut self, view: View, profile: &BotProfile) -> Option<Decision> {
        let (now, most) = (view.tick(), Some(profile.style.dithering as i32).filter(|&most| most > 0)?);
        let until = *self
            .dithers_until
            .get_or_insert_with(|| now + Ticks(profile.dice(Choice::Dithering, now.0).below(most).into()));
        let stop = (view.turn(profile.seat).heading != Heading::STILL).then_some(Input::Walk(Heading::STILL));
        (now < until).then_some(Decision { input: stop, wait: until - now })
    }
}

pub(super) fn turn_hint(
    view: View,
    profile: &BotProfile,
    crystite_estimate: &CrystiteEstimate,
) -> Option<Hint> {
    let (led, working) =
        (view.mule(MuleLocation::LedBy(profile.seat)), |plot| view.mule(MuleLocation::Working(plot)));
    let choose = || choose_task(view, profile, crystite_estimate, &mut JourneyCache::default());
    Some(match view.turn(profile.seat).is_open().then(choose)? {
        TurnTask::Develop { plot, equipment, displaced_to } => {
            let fetched = working(plot).filter(|_| displaced_to.is_none());
            let held = fetched.or(led).and_then(MuleEquipment::from_mule);
            match equipment.rig {
                Some(rig)
                    if held.is_some_and(|held| {
                        held.good == equipment.good && !held.can_do_work_of(equipment)
                    }) =>
                {
                    Hint::Rig { plot, rig }
                }
                _ if fetched.is_some() => Hint::Refit { plot, good: equipment.good },
                _ => Hint::Install { plot, good: equipment.good },
            }
        }
        TurnTask::Move { from, .. } => Hint::Move(from),
        TurnTask::OrderFarm(farm_order) => farm_order.to_hint(),
        TurnTask::Assay(plot) => Hint::Assay(plot),
        TurnTask::ReturnMule | TurnTask::FreeMule => Hint::ReturnMule,
        TurnTask::Hunt => Hint::HuntWampus,
        TurnTask::Pub => Hint::Pub,
    })
}

fn choose_task(
    view: View,
    profile: &BotProfile,
    crystite_estimate: &CrystiteEstimate,
    journeys: &mut JourneyCache,
) -> TurnTask {
    let (seat, turn, colony) = (profile.seat, view.turn(profile.seat), ColonyModel::new(view, profile));
    let (leads_mule, time) = (view.mule(MuleLocation::LedBy(seat)).is_some(), turn_time_left(view, profile));
    let mut fits = |task: &TurnTask| task.fits_in_time(view, seat, time, journeys);
    let errand = match turn.assay {
        Errand::Marked(plot) if !leads_mule => Some(TurnTask::Assay(plot)),
        Errand::Sent if !leads_mule => {
            assay::most_informative_plot(&colony, crystite_estimate).map(|(plot, _)| TurnTask::Assay(plot))
        }
        _ => None,
    };
    let frees_mules = tactics::should_free_mules(&colony);
    let model = IncomeModel::new(&colony, crystite_estimate);
    errand
        .filter(&mut fits)
        .or_else(|| search::best_first_tasks(&model, time).into_iter().find(&mut fits))
        .or(leads_mule.then_some(TurnTask::ReturnMule))
        .or_else(|| FarmOrder::next_needed(&model).map(TurnTask::OrderFarm))
        .or_else(|| frees_mules.then_some(TurnTask::FreeMule).filter(&mut fits))
        .or_else(|| {
            assay::plot_worth_assaying(&colony, crystite_estimate).map(TurnTask::Assay).filter(&mut fits)
        })
        .or_else(|| {
            (profile.style.hunts_wampus && hunt::has_time_to_hunt(view, seat, time, journeys))
                .then_some(TurnTask::Hunt)
        })
        .unwrap_or(TurnTask::Pub)
}

/// Returns the time left in the turn, or its whole length if it hasn't started.
fn turn_time_left(view: View, profile: &BotProfile) -> Ticks {
    let (rules, turn, player) = (view.rules(), view.turn(profile.seat), view.player(profile.seat));
    match turn.stage {
        Stage::Walking => turn.clock,
        _ => turn_length(rules, profile.seat, player.species, view.round(), player.stock.food),
    }
}
