//! What the rules on show amount to: how they differ from a preset, whether they can be played, and how fair they are.

use std::time::Duration;

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_bots::odds::{FairnessMeter, WinTally};
use faracre_core::{FrameSet, Idle, Screen};
use faracre_platform::{Backend, IS_BROWSER, Platform, Response, SlicedTask, Task};
use faracre_rules::planet::Layout;
use faracre_rules::{Differences, PerSeat, Rules, Secret, Setup};
use faracre_session::online::OnlineTable;
use faracre_session::{NextGame, preset};
use faracre_transport::DialError;
use faracre_transport::fairness::{FairnessEstimate, FairnessRequest};

use super::draft::{RulesDraft, next_game_rules};
use super::wording::{RulesProblem, describe_changes};

const ASKS_EVERY: Duration = Duration::from_millis(1500);
/// A page rolls a fair planet within one frame, so its meter settles for the best of so many.
const TRIES_IN_A_PAGE: i32 = 100;

pub fn plugin(app: &mut App) {
    let is_due =
        |screen: Res<State<Screen>>| matches!(**screen, Screen::Setup | Screen::HouseRules | Screen::Lobby);
    app.insert_resource(RulesReview::of(preset("standard"), Duration::ZERO));
    app.add_systems(Update, (follow, measure).chain().in_set(FrameSet::Play).run_if(is_due));
}

#[derive(Resource)]
pub struct RulesReview {
    pub rules: Rules,
    pub differences: Differences,
    /// Why they can't be played.
    pub problem: Option<RulesProblem>,
    /// What can be seen of it is the planet that their code or map gives, or else an example.
    pub planet: Layout,
    /// Whether any planet passes the checks for fairness, which can take thousands of tries to find out.
    trial: Option<Task<Option<RulesProblem>>>,
    /// Of the games that bots have played by these rules, here or on the table's server.
    pub tally: WinTally,
    meter: Option<SlicedTask<FairnessMeter>>,
    server: Server,
    is_server_ahead: bool,
}

/// It may have the answer already, and has faster games than a page.
enum Server {
    AsksAt(Duration),
    Asked(Response<Result<FairnessEstimate, DialError>>),
    Done,
    Unable,
}

impl RulesReview {
    fn of(rules: Rules, now: Duration) -> Self {
        let (checked, mut unchecked) = (rules.clone(), rules.clone());
        unchecked.planet.fair = false;
        // A page has no thread for it, and asks when the rules are kept.
        let has_trial = rules.planet.fair && !IS_BROWSER;
        Self {
            differences: rules.differences(),
            problem: RulesProblem::of(&unchecked),
            planet: Layout::roll(&Secret::from_seed(0), &unchecked),
            trial: has_trial.then(|| Task::start(move || RulesProblem::of(&checked))),
            tally: WinTally::new(rules.seats),
            rules,
            meter: None,
            is_server_ahead: false,
            // Not for every step of a dial.
            server: Server::AsksAt(now + ASKS_EVERY),
        }
    }

    pub fn is_custom(&self) -> bool {
        !self.differences.changes.is_empty()
    }

    pub fn summary(&self) -> String {
        let (level, count) =
            (self.differences.preset, describe_changes(&self.rules, &self.differences, usize::MAX).len());
        match self.is_custom() {
            true => t!("rules-summary", level = t!(format!("level-{level}")), count = count),
            false => t!(format!("level-{level}-blurb")),
        }
    }

    fn take(&mut self, tally: WinTally) {
        self.tally = std::cmp::max_by_key(self.tally, tally, |tally| tally.games);
    }
}

fn follow(
    mut review: ResMut<RulesReview>,
    draft: Res<RulesDraft>,
    next_game: Res<NextGame>,
    online: Option<Res<OnlineTable>>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let rules = if *screen == Screen::HouseRules {
        draft.rules.clone()
    } else {
        next_game_rules(&next_game, online.as_deref())
    };
    if rules != review.rules {
        *review = RulesReview::of(rules, time.elapsed());
    }
    if let Some(problem) = review.trial.as_mut().and_then(Task::poll) {
        review.problem = problem;
    }
}

fn measure(
    mut review: ResMut<RulesReview>,
    online: Option<Res<OnlineTable>>,
    idle: Res<Idle>,
    time: Res<Time<Real>>,
) {
    let (review, now) = (&mut *review, time.elapsed());
    if !review.is_custom() || review.problem.is_some() {
        return;
    }
    match (&mut review.server, &online) {
        (Server::Done, _) => return,
        (Server::AsksAt(at), Some(online)) if now >= *at => {
            let ask = FairnessRequest { rules: review.rules.to_toml() };
            review.server = Server::Asked(Platform::post(&online.link.origin, "/fairness", ask));
        }
        (Server::Asked(response), _) => match response.poll() {
            Some(Ok(FairnessEstimate { games, wins, is_final, .. }))
                if is_sound(games, wins, &review.rules) =>
            {
                review.is_server_ahead = games > review.tally.games || review.is_server_ahead;
                review.take(WinTally { games, wins });
                review.is_server_ahead &= !is_final;
                review.server = match is_final {
                    false => Server::AsksAt(now + ASKS_EVERY),
                    true if games == FairnessMeter::GAMES => Server::Done,
                    true => Server::Unable,
                };
            }
            Some(_) => (review.server, review.is_server_ahead) = (Server::Unable, false),
            None => {}
        },
        _ => {}
    }
    if review.is_server_ahead && online.is_some() {
        return;
    }
    let new = || {
        let mut rules = review.rules.clone();
        if IS_BROWSER {
            rules.checks.tries = rules.checks.tries.min(TRIES_IN_A_PAGE);
        }
        SlicedTask::new(FairnessMeter::new(rules, &Setup::bots_for(&review.rules), Bot::Classic))
    };
    let step = |meter: &mut FairnessMeter| {
        meter.advance();
        !meter.is_done()
    };
    if let Some(tally) =
        review.meter.get_or_insert_with(new).advance(&time, &idle, step, FairnessMeter::tally)
    {
        review.take(tally);
    }
}

fn is_sound(games: u32, wins: PerSeat<u32>, rules: &Rules) -> bool {
    wins.seat_count() == rules.seats
        && games <= FairnessMeter::GAMES
        && wins.into_iter().map(u64::from).sum::<u64>() <= games.into()
}
