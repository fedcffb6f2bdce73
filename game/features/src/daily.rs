//! Offers the daily challenge, records its results, and words them for sharing.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{Backend, Clipboard, Platform};
use faracre_rules::{DailyChallenge, End, Money, Phase};
use faracre_session::online::HostingSettings;
use faracre_session::progress::{DailyRecord, Progress, keep_progress};
use faracre_session::{Session, SharedLink, end_session, words};
use faracre_ui::{Action, Actions, Toast};

use crate::campaign::{OfferedMission, start_mission};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open_shared_links, handle_actions, follow_the_day).chain().in_set(FrameSet::HandleActions),
    );
    app.add_systems(Update, record_result.in_set(FrameSet::ReactToEvents));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyAction {
    OpenToday,
    /// Shows the challenge whose game is on screen.
    OpenPlayed,
    Play,
    /// Leaves for the page where a community server runs the challenge.
    OpenServersList,
    Share,
}

impl Action for DailyAction {}

/// Holds the challenge that the daily screen shows.
#[derive(Resource)]
pub struct OfferedDaily {
    pub challenge: DailyChallenge,
    pub mission: OfferedMission,
    /// Holds the score of the friend whose link led here.
    pub score_to_beat: Option<Money>,
    /// Is true if the screen should move on to the next challenge at midnight.
    follows_the_day: bool,
}

pub fn todays_challenge() -> DailyChallenge {
    DailyChallenge::on_day(Platform::days_since_epoch())
}

impl OfferedDaily {
    fn new(challenge: DailyChallenge) -> Self {
        Self {
            challenge,
            mission: OfferedMission::new(challenge.rules()),
            score_to_beat: None,
            follows_the_day: false,
        }
    }

    fn today() -> Self {
        Self { follows_the_day: true, ..Self::new(todays_challenge()) }
    }

    fn show(self, world: &mut World) {
        end_session(world);
        world.insert_resource(self);
        Screen::Daily.switch_to(world);
    }

    /// Says whether the player has beaten the friend whose link led here.
    pub fn friends_score_text(&self, progress: &Progress) -> Option<String> {
        let (target, best) = (self.score_to_beat?, progress.daily(self.challenge).map(|record| record.score));
        let key = if best > Some(target) { "daily-friend-beaten" } else { "daily-friend" };
        Some(t!(key, score = words::format_money(target)))
    }

    /// Returns a line about the player's best try, with a link to the same game.
    pub fn text_to_share(&self, progress: &Progress, hosting: &HostingSettings) -> String {
        let record = progress.daily(self.challenge);
        let link = SharedLink::Daily(self.challenge, record.map(|record| record.score))
            .on_page(hosting.0.page.as_ref());
        let twist = self
            .mission
            .rules
            .mission
            .as_ref()
            .map_or("", |mission| words::in_current_language(&mission.name));
        let DailyRecord { score, place, tries, .. } = record.unwrap_or_default();
        t!(
            if record.is_some() { "daily-result-line" } else { "daily-invitation-line" },
            number = self.challenge.number,
            twist = twist,
            place = t!("rank", rank = place),
            score = words::format_money(score),
            tries = tries,
            link = link
        )
    }
}

fn open_shared_links(mut links: MessageReader<SharedLink>, mut commands: Commands, mut toast: ResMut<Toast>) {
    for link in links.read() {
        let &SharedLink::Daily(challenge, score_to_beat) = link else { continue };
        let offered = if challenge > todays_challenge() {
            toast.show_warning(t!("daily-not-yet", number = challenge.number));
            OfferedDaily::today()
        } else {
            OfferedDaily { score_to_beat, ..OfferedDaily::new(challenge) }
        };
        commands.queue(|world: &mut World| offered.show(world));
    }
}

fn handle_actions(
    mut actions: Actions<DailyAction>,
    mut commands: Commands,
    mut clipboard: NonSendMut<Clipboard>,
    mut toast: ResMut<Toast>,
    offered: Option<Res<OfferedDaily>>,
    progress: Res<Progress>,
    hosting: Res<HostingSettings>,
    session: Session,
) {
    for action in actions.read() {
        match (action, offered.as_deref()) {
            (DailyAction::OpenToday, _) => {
                commands.queue(|world: &mut World| OfferedDaily::today().show(world))
            }
            (DailyAction::OpenPlayed, _) => {
                let played = session
                    .view()
                    .and_then(|view| DailyChallenge::of_rules(view.rules()))
                    .unwrap_or_else(todays_challenge);
                let score_to_beat = offered
                    .as_ref()
                    .filter(|offered| offered.challenge == played)
                    .and_then(|offered| offered.score_to_beat);
                commands.queue(move |world: &mut World| {
                    OfferedDaily { score_to_beat, ..OfferedDaily::new(played) }.show(world)
                });
            }
            (DailyAction::OpenServersList, _) => Platform::leave_for_server_page("daily"),
            (DailyAction::Play, Some(offered)) => {
                let rules = offered.mission.rules.clone();
                commands.queue(|world: &mut World| start_mission(world, rules));
            }
            (DailyAction::Share, Some(offered)) => {
                match clipboard.copy(offered.text_to_share(&progress, &hosting)) {
                    true => toast.show_info(t!("copied")),
                    false => toast.show_warning(t!("not-copied")),
                }
            }
            (DailyAction::Play | DailyAction::Share, None) => {}
        }
    }
}

fn follow_the_day(mut offered: If<ResMut<OfferedDaily>>, screen: Res<State<Screen>>) {
    if *screen == Screen::Daily && offered.follows_the_day && offered.challenge != todays_challenge() {
        **offered = OfferedDaily::today();
    }
}

fn record_result(
    mut commands: Commands,
    session: Session,
    progress: Res<Progress>,
    mut was_over: Local<bool>,
) {
    let view = session.view().filter(|view| view.phase() == Phase::Ended);
    let has_just_ended = !std::mem::replace(&mut *was_over, view.is_some());
    let Some(view) = view.filter(|view| has_just_ended && !view.history().is_ship_called) else { return };
    let (Some(seat), Some(challenge), Some(outcome)) =
        (session.seat_for_records(), DailyChallenge::of_rules(view.rules()), view.history().outcome)
    else {
        return;
    };
    let record = DailyRecord {
        score: if outcome.end == End::Ship { view.player(seat).score.total() } else { Money::ZERO },
        place: outcome.places[seat],
        tries: progress.daily(challenge).map_or(0, |record| record.tries).saturating_add(1),
        on_time: todays_challenge().number <= challenge.number.saturating_add(1),
    };
    commands.queue(move |world: &mut World| keep_progress(world, Progress::of_daily(challenge, record)));
}
