//! What the game asks of a community server, each on a thread of its own. `docs/api.md` has the routes.

use faracre_rules::Rules;
use faracre_transport::community::{Entered, Entering, HostsTerms, Lobby, SignIn, SignedIn};
use faracre_transport::native::{get_as, post_as};
use faracre_transport::{DialError, Link, Origin};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Club, Profile, plain};
use crate::controls::{Errand, Fields};
use crate::platform::Chore;

const LONGEST_TERMS: usize = 20_000;

#[derive(Deserialize)]
pub struct Lists {
    #[serde(flatten)]
    pub lobby: Lobby,
    #[serde(default)]
    pub take_latecomers: Vec<String>,
}

pub enum Answer {
    /// With the terms, the first time.
    Lobby(Box<Lists>, Option<Vec<String>>),
    SignedIn(Profile),
    SignedOut,
    Table(Link),
}

type Call = Chore<Result<Answer, DialError>>;

fn paragraphs(text: &str) -> Vec<String> {
    let text: String = text.trim().chars().filter(|&letter| letter != '\r').take(LONGEST_TERMS).collect();
    text.split("\n\n").map(|part| plain(part.trim(), LONGEST_TERMS)).filter(|part| !part.is_empty()).collect()
}

pub fn sign_out(origin: Origin, profile: &Profile) -> Call {
    let who = Some(profile.credentials(false));
    Chore::start(move || {
        post_as::<Value>(who, &origin, "/api/sign-out", &json!({})).map(|_| Answer::SignedOut)
    })
}

impl Club {
    pub(super) fn ask_for_lobby(&self) -> Call {
        let (origin, who) = (self.origin.clone(), self.profile().map(|profile| profile.credentials(false)));
        let is_first = self.lobby.is_none();
        Chore::start(move || {
            let lobby = get_as(who, &origin, "/api/lobby")?;
            let terms = is_first.then(|| get_as::<HostsTerms>(None, &origin, "/api/terms")).transpose()?;
            Ok(Answer::Lobby(lobby, terms.map(|said| paragraphs(&said.terms))))
        })
    }

    /// One at a time, so that a double click opens one table. The password leaves its field here.
    pub(super) fn run(&mut self, errand: Errand, fields: &mut Fields, own_rules: &Rules) {
        if self.is_busy() {
            return;
        }
        let (origin, who) = (self.origin.clone(), self.profile().map(|profile| profile.credentials(false)));
        let password = std::mem::take(&mut fields.password);
        let (path, body) = match (errand, self.locked) {
            (Errand::SignIn | Errand::SignUp, _) => {
                let form = SignIn {
                    name: fields.account.trim().into(),
                    password,
                    accepts_terms: self.accepts_terms,
                };
                let path = if errand == Errand::SignIn { "/api/sign-in" } else { "/api/sign-up" };
                self.errand = Some(Chore::start(move || {
                    let SignedIn { token, name } = post_as(None, &origin, path, &form)?;
                    Ok(Answer::SignedIn(Profile::new(&origin, &name, token)))
                }));
                return;
            }
            (Errand::Enter(code), _) => {
                self.errand = Some(Chore::start(move || Ok(Answer::Table(Link { origin, code }))));
                return;
            }
            (Errand::Unlock, Some(code)) => (format!("/api/tables/{code}"), json!(Entering { password })),
            (Errand::Relieve(code), _) => (format!("/api/tables/{code}"), json!({ "replaces_a_bot": true })),
            (Errand::NewTable(class), _) => {
                let (rules, is_private) =
                    (class.is_none().then(|| own_rules.to_toml()), self.opens_privately());
                let order =
                    json!({ "class": class, "rules": rules, "is_private": is_private, "password": password });
                ("/api/tables".into(), order)
            }
            (Errand::QuickMatch, _) => ("/api/quick".into(), json!({})),
            _ => return,
        };
        self.errand = Some(Chore::start(move || {
            post_as::<Entered>(who, &origin, &path, &body)?.link(&origin).map(Answer::Table)
        }));
    }
}
