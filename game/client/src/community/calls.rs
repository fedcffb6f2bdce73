//! What the game asks of a community server, each on a thread of its own. `docs/api.md` has the routes.

use faracre_transport::community::{Entered, Entering, HostsTerms, Lobby, NewTable, SignIn, SignedIn};
use faracre_transport::native::{get_as, post_as};
use faracre_transport::{DialError, Link, Origin};
use serde_json::{Value, json};

use super::{Club, Profile, plain};
use crate::controls::{Errand, Fields};
use crate::platform::Chore;

const LONGEST_TERMS: usize = 20_000;

pub enum Answer {
    /// With the terms, the first time.
    Lobby(Lobby, Option<String>),
    SignedIn(Profile),
    SignedOut,
    Table(Link),
}

type Call = Chore<Result<Answer, DialError>>;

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
            Ok(Answer::Lobby(lobby, terms.map(|said| plain(said.terms.trim(), LONGEST_TERMS))))
        })
    }

    /// One at a time, so that a double click opens one table. The password leaves its field here.
    pub(super) fn run(&mut self, errand: Errand, fields: &mut Fields) {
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
            (Errand::NewTable(class), _) => ("/api/tables".into(), json!(NewTable { class })),
            (Errand::QuickMatch, _) => ("/api/quick".into(), json!({})),
            _ => return,
        };
        self.errand = Some(Chore::start(move || {
            post_as::<Entered>(who, &origin, &path, &body)?.link(&origin).map(Answer::Table)
        }));
    }
}
