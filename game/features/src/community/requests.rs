//! Sends requests to a community server, each on a thread of its own. `docs/hosting/api.md` has the routes.

use faracre_core::text::to_printable_line;
use faracre_lockstep::protocol::JoinRefusal;
use faracre_platform::BackgroundTask;
use faracre_rules::Rules;
use faracre_session::online::profiles::Profile;
use faracre_transport::api::TableCodeResponse;
use faracre_transport::community::{
    Credentials, EnterTableRequest, Scorecard, SignInRequest, SignInResponse, TermsResponse,
};
use faracre_transport::native::{get, get_with_credentials, post_with_credentials};
use faracre_transport::{DialError, Link, Origin};
use faracre_ui::Fields;
use serde::Deserialize;
use serde_json::{Value, json};

use super::action::{ACCOUNT_FIELD, CommunityAction, LobbyList, PASSWORD_FIELD};
use super::client::{CommunityClient, LobbyResponse, ServerReply};

const MAX_TERMS_CHARS: usize = 20_000;

type RequestTask = BackgroundTask<Result<ServerReply, DialError>>;

#[derive(Deserialize)]
struct FinishedGamesResponse {
    as_a_guest: Vec<Scorecard>,
}

fn split_into_paragraphs(text: &str) -> Vec<String> {
    let text: String = text.trim().chars().filter(|&letter| letter != '\r').take(MAX_TERMS_CHARS).collect();
    text.split("\n\n")
        .map(|part| to_printable_line(part.trim(), MAX_TERMS_CHARS))
        .filter(|part| !part.is_empty())
        .collect()
}

pub fn sign_out(origin: Origin, profile: &Profile) -> RequestTask {
    let credentials = Credentials { sign_in: Some(profile.token), ..Credentials::default() };
    BackgroundTask::start(move || {
        post_with_credentials::<Value>(credentials, &origin, "/api/sign-out", &json!({}))
            .map(|_| ServerReply::SignedOut)
            // This sign-in has ended anyway, and the one that is chosen now must not be taken for it.
            .or_else(|cause| {
                if cause == DialError::Refused(JoinRefusal::SignedOut) {
                    Ok(ServerReply::SignedOut)
                } else {
                    Err(cause)
                }
            })
    })
}

impl CommunityClient {
    pub(super) fn fetch_lobby(&self) -> RequestTask {
        let (origin, credentials) = (self.origin.clone(), self.credentials());
        let is_first = self.lobby.is_none();
        let wants_history = credentials.sign_in.is_none() && (is_first || self.listing == LobbyList::Mine);
        BackgroundTask::start(move || {
            let mut lobby: Box<LobbyResponse> = get_with_credentials(credentials, &origin, "/api/lobby")?;
            if wants_history {
                // Nothing comes before game 0, so the public games are left out.
                let games: FinishedGamesResponse =
                    get_with_credentials(credentials, &origin, "/api/games?before=0")?;
                lobby.guest_history = games.as_a_guest;
            }
            let terms = is_first.then(|| get::<TermsResponse>(&origin, "/api/terms")).transpose()?;
            Ok(ServerReply::Lobby(lobby, terms.map(|response| split_into_paragraphs(&response.terms))))
        })
    }

    /// Sends the request for an action, and empties the password field. Only one request runs at a time, so that a
    /// double click opens one table.
    pub(super) fn send_request(&mut self, action: CommunityAction, fields: &mut Fields, own_rules: &Rules) {
        if self.has_pending_request() {
            return;
        }
        let (origin, credentials) = (self.origin.clone(), self.credentials());
        let password = fields.take_text(PASSWORD_FIELD);
        let (path, body) = match (action, self.locked) {
            (CommunityAction::SignIn | CommunityAction::SignUp, _) => {
                let form = SignInRequest {
                    name: fields.text(ACCOUNT_FIELD).trim().into(),
                    password,
                    accepts_terms: self.accepts_terms,
                };
                let (path, reply): (&str, fn(Profile) -> ServerReply) = match action {
                    CommunityAction::SignIn => ("/api/sign-in", ServerReply::SignedIn),
                    _ => ("/api/sign-up", ServerReply::SignedUp),
                };
                let as_guest = Credentials { sign_in: None, ..credentials };
                self.request = Some(BackgroundTask::start(move || {
                    let SignInResponse { token, name } =
                        post_with_credentials(as_guest, &origin, path, &form)?;
                    Ok(reply(Profile::new(&origin, &name, token)))
                }));
                return;
            }
            (CommunityAction::Enter(code), _) => {
                self.request =
                    Some(BackgroundTask::start(move || Ok(ServerReply::Table(Link { origin, code }))));
                return;
            }
            (CommunityAction::Unlock, Some(code)) => {
                (format!("/api/tables/{code}"), json!(EnterTableRequest { password }))
            }
            (CommunityAction::ReplaceBot(code), _) => {
                (format!("/api/tables/{code}"), json!({ "replaces_a_bot": true }))
            }
            (CommunityAction::NewTable(class), _) => {
                let (rules, is_private) =
                    (class.is_none().then(|| own_rules.to_toml()), self.new_table_is_private());
                let new_table =
                    json!({ "class": class, "rules": rules, "is_private": is_private, "password": password });
                ("/api/tables".into(), new_table)
            }
            (CommunityAction::QuickMatch, _) => ("/api/quick".into(), json!({})),
            (CommunityAction::Daily, _) => ("/api/daily".into(), json!({})),
            _ => return,
        };
        self.request = Some(BackgroundTask::start(move || {
            post_with_credentials::<TableCodeResponse>(credentials, &origin, &path, &body)?
                .link(&origin)
                .map(ServerReply::Table)
        }));
    }
}
