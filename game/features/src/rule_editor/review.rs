//! Works out how the rules on screen differ from a preset, whether they can be played, and how fair they are.

use std::time::Duration;

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_bots::odds::{FairnessMeter, WinTally};
use faracre_core::{FrameSet, IsMenuIdle, Screen};
use faracre_platform::{Backend, BackgroundTask, IS_BROWSER, PendingResponse, Platform, SlicedTask};
use faracre_rules::planet::{CheckResult, PlanetLayout};
use faracre_rules::{Differences, Money, PerSeat, Rules, Seat, Secret, Setup, Species};
use faracre_session::online::OnlineTable;
use faracre_session::{NextGameChoices, TableOption, preset_rules};
use faracre_transport::DialError;
use faracre_transport::fairness::{FairnessEstimate, FairnessRequest};

use super::draft::{RulesDraft, next_game_rules, seat_species_and_is_bot};
use super::wording::{RulesProblem, describe_changes};
use crate::planet_editor::PlanetEditor;

const ESTIMATE_REQUEST_INTERVAL: Duration = Duration::from_millis(1500);
/// A browser rolls a fair planet within one frame, so its fairness meter settles for the best of this many tries.
const MAX_PLANET_TRIES_IN_BROWSER: i32 = 100;

pub fn plugin(app: &mut App) {
    let shows_rules = |screen: Res<State<Screen>>| {
        matches!(**screen, Screen::Setup | Screen::HouseRules | Screen::Lobby | Screen::PlanetEditor)
    };
    app.insert_resource(RulesReview::start(preset_rules("standard"), Vec::new(), Duration::ZERO));
    app.add_systems(
        Update,
        (update_review_when_rules_change, measure_fairness)
            .chain()
            .in_set(FrameSet::ReactToEvents)
            .run_if(shows_rules),
    );
}

#[derive(Resource)]
pub struct RulesReview {
    pub rules: Rules,
    /// These seats have no bot, and so don't get a bot's extra cash.
    people: Vec<Seat>,
    pub differences: Differences,
    /// Says why the rules can't be played, if they can't.
    pub problem: Option<RulesProblem>,
    /// Holds the planet for the preview. It is the one that the rules' code or map gives, or else an example.
    pub planet: PlanetLayout,
    /// Holds how that planet does in each of the fair-planet checks.
    pub checks: Vec<CheckResult>,
    /// Finds out in the background whether any planet passes the fairness checks, which can take thousands of tries.
    planet_check: Option<BackgroundTask<Option<RulesProblem>>>,
    /// Counts each seat's wins in the games that bots have played by these rules, here or on the table's server.
    pub tally: WinTally,
    meter: Option<SlicedTask<FairnessMeter>>,
    server_estimate: ServerEstimateRequest,
    /// Is true while the server has played more games than this machine and is still going. The local meter waits
    /// meanwhile.
    is_server_ahead: bool,
}

/// Tracks the request for the server's fairness estimate. The server may have the answer already, and it plays faster
/// than a browser.
enum ServerEstimateRequest {
    DueAt(Duration),
    Pending(PendingResponse<Result<FairnessEstimate, DialError>>),
    Done,
    Unavailable,
}

impl RulesReview {
    /// Checks the rules, starts the planet check in the background, and schedules the request for the server's estimate.
    fn start(rules: Rules, people: Vec<Seat>, now: Duration) -> Self {
        let (checked, mut unchecked) = (rules.clone(), rules.clone());
        unchecked.planet.fair = false;
        // A browser has no spare thread for this check, and makes it only when the player keeps the rules.
        let checks_planet = rules.planet.fair && !IS_BROWSER;
        let planet = PlanetLayout::roll(&Secret::from_seed(0), &unchecked);
        Self {
            differences: rules.differences(),
            problem: RulesProblem::find_in(&unchecked),
            checks: planet.fairness_results(&rules),
            planet,
            planet_check: checks_planet
                .then(|| BackgroundTask::start(move || RulesProblem::find_in(&checked))),
            tally: WinTally::new(rules.seats),
            rules,
            people,
            meter: None,
            is_server_ahead: false,
            // The first request waits, so that the server isn't asked at every step of an option.
            server_estimate: ServerEstimateRequest::DueAt(now + ESTIMATE_REQUEST_INTERVAL),
        }
    }

    /// Returns whether the rules differ from their preset in more than the options that go with any level.
    pub fn differs_from_preset(&self) -> bool {
        self.differences.changes.iter().any(|change| !TableOption::RULE_KEYS.contains(&change.key.as_str()))
    }

    pub fn summary_text(&self) -> String {
        let (level, changes) =
            (self.differences.preset, describe_changes(&self.rules, &self.differences, usize::MAX));
        match self.differs_from_preset() {
            true => t!("rules-summary", level = t!(format!("level-{level}")), count = changes.len()),
            false => {
                format!("{} {}", t!(format!("level-{level}-blurb")), changes.join(" · ")).trim_end().into()
            }
        }
    }

    /// Bots play every seat for the meter, so a bot's extra cash is written into the seats that will really have one.
    fn metered_rules(&self) -> Rules {
        let mut rules = self.rules.clone();
        rules.start.cash =
            rules.per_seat(|seat| rules.starting_cash(seat, Species::Tinker, !self.people.contains(&seat)));
        rules.start.bot_bonus = Money::ZERO;
        rules
    }

    fn keep_larger_tally(&mut self, tally: WinTally) {
        self.tally = std::cmp::max_by_key(self.tally, tally, |tally| tally.games);
    }
}

fn update_review_when_rules_change(
    mut review: ResMut<RulesReview>,
    draft: Res<RulesDraft>,
    editor: Res<PlanetEditor>,
    next_game: Res<NextGameChoices>,
    online: Option<Res<OnlineTable>>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let rules = match (**screen, &editor.rules) {
        (Screen::HouseRules, _) => draft.rules.clone(),
        (Screen::PlanetEditor, Some(rules)) => rules.clone(),
        _ => next_game_rules(&next_game, online.as_deref()),
    };
    let is_person = |&seat: &Seat| {
        rules.start.bot_bonus != Money::ZERO
            && !seat_species_and_is_bot(&next_game, online.as_deref(), seat).1
    };
    let people: Vec<_> = rules.seats().filter(is_person).collect();
    if rules != review.rules || people != review.people {
        *review = RulesReview::start(rules, people, time.elapsed());
    }
    if let Some(problem) = review.planet_check.as_mut().and_then(BackgroundTask::poll) {
        review.problem = problem;
    }
}

fn measure_fairness(
    mut review: ResMut<RulesReview>,
    online: Option<Res<OnlineTable>>,
    idle: Res<IsMenuIdle>,
    time: Res<Time<Real>>,
) {
    let (review, now) = (&mut *review, time.elapsed());
    if !review.differs_from_preset() || review.problem.is_some() {
        return;
    }
    match (&mut review.server_estimate, online.as_ref().and_then(|online| online.server())) {
        (ServerEstimateRequest::Done, _) => return,
        (ServerEstimateRequest::DueAt(at), Some(server)) if now >= *at => {
            let request = FairnessRequest { rules: review.metered_rules().to_toml() };
            review.server_estimate =
                ServerEstimateRequest::Pending(Platform::post_json(server, "/fairness", request));
        }
        (ServerEstimateRequest::Pending(response), _) => match response.poll() {
            Some(Ok(FairnessEstimate { games, wins, is_final, .. }))
                if is_plausible_tally(games, wins, &review.rules) =>
            {
                review.is_server_ahead = games > review.tally.games || review.is_server_ahead;
                review.keep_larger_tally(WinTally { games, wins });
                review.is_server_ahead &= !is_final;
                review.server_estimate = match is_final {
                    false => ServerEstimateRequest::DueAt(now + ESTIMATE_REQUEST_INTERVAL),
                    true if games == FairnessMeter::GAMES_TO_PLAY => ServerEstimateRequest::Done,
                    true => ServerEstimateRequest::Unavailable,
                };
            }
            Some(_) => {
                (review.server_estimate, review.is_server_ahead) = (ServerEstimateRequest::Unavailable, false)
            }
            None => {}
        },
        _ => {}
    }
    if review.is_server_ahead && online.is_some() {
        return;
    }
    if review.meter.is_none() {
        let mut rules = review.metered_rules();
        if IS_BROWSER {
            rules.checks.tries = rules.checks.tries.min(MAX_PLANET_TRIES_IN_BROWSER);
        }
        review.meter =
            Some(SlicedTask::new(FairnessMeter::new(rules, &Setup::bots_for(&review.rules), Bot::Classic)));
    }
    let step = |meter: &mut FairnessMeter| {
        meter.advance();
        !meter.is_done()
    };
    if let Some(tally) =
        review.meter.as_mut().and_then(|meter| meter.run_next_slice(&time, &idle, step, FairnessMeter::tally))
    {
        review.keep_larger_tally(tally);
    }
}

fn is_plausible_tally(games: u32, wins: PerSeat<u32>, rules: &Rules) -> bool {
    wins.seat_count() == rules.seats
        && games <= FairnessMeter::GAMES_TO_PLAY
        && wins.into_iter().map(u64::from).sum::<u64>() <= games.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_meter_gives_a_bots_extra_cash_only_to_bots() {
        let rules = Rules::from_toml("[start]\ncash = 1000\nbot_bonus = 200").unwrap();
        let metered = RulesReview::start(rules, vec![Seat::FIRST], Duration::ZERO).metered_rules();
        let cash = metered.seats().map(|seat| metered.starting_cash(seat, Species::Tinker, true).0);
        assert_eq!(Vec::from_iter(cash), [1000, 1200, 1200, 1200]);
    }
}
