//! Fetches what an online game did to its players' ratings.

use std::time::Duration;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_platform::{Backend, PendingResponse, Platform};
use faracre_session::Session;
use faracre_transport::community::Scorecard;
use faracre_transport::{DialError, Origin};

/// The server records a game a moment after it ends, so it is asked up to this many times, a second apart.
const MAX_FETCH_ATTEMPTS: u32 = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<FetchedRatings>().add_systems(OnEnter(Screen::Results), start_fetching);
    app.add_systems(Update, poll_request.in_set(FrameSet::HandleActions));
}

#[derive(Resource, Default)]
pub struct FetchedRatings {
    /// The scorecard stays `None` after a game at a friend's own table, which keeps no results.
    pub card: Option<Scorecard>,
    /// Is true while the results screen shows the ratings in place of the awards.
    pub are_shown: bool,
}

impl FetchedRatings {
    pub fn from_card(card: Scorecard) -> Self {
        Self { are_shown: card.unrated.is_none(), card: Some(card) }
    }
}

#[derive(Resource)]
struct RatingsRequest {
    origin: Origin,
    path: String,
    attempts: u32,
    next_attempt_at: Duration,
    response: Option<PendingResponse<Result<Scorecard, DialError>>>,
}

fn start_fetching(mut commands: Commands, session: Session) {
    commands.insert_resource(FetchedRatings::default());
    commands.remove_resource::<RatingsRequest>();
    let server =
        session.online.as_ref().filter(|online| online.hosting.is_none()).and_then(|online| online.server());
    let (Some(server), Some(ending)) = (server, session.game_file().and_then(|file| file.ending)) else {
        return;
    };
    let (origin, path) = (server.clone(), format!("/api/results/{}", ending.hash));
    commands.insert_resource(RatingsRequest {
        origin,
        path,
        attempts: 0,
        next_attempt_at: Duration::ZERO,
        response: None,
    });
}

fn poll_request(
    If(mut request): If<ResMut<RatingsRequest>>,
    mut ratings: ResMut<FetchedRatings>,
    time: Res<Time<Real>>,
) {
    match request.response.as_mut().map(PendingResponse::poll) {
        None if request.attempts < MAX_FETCH_ATTEMPTS && time.elapsed() >= request.next_attempt_at => {
            request.attempts += 1;
            request.response = Some(Platform::get_json(&request.origin, request.path.clone()));
        }
        Some(Some(Ok(card))) => {
            (*ratings, request.response, request.attempts) =
                (FetchedRatings::from_card(card), None, MAX_FETCH_ATTEMPTS)
        }
        Some(Some(Err(_))) => {
            (request.response, request.next_attempt_at) = (None, time.elapsed() + Duration::from_secs(1))
        }
        _ => {}
    }
}
