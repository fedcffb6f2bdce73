//! Who a request is from: a browser says so by its cookies, and a program by a bearer token.

use axum::http::header::{AUTHORIZATION, HOST, ORIGIN, USER_AGENT};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use faracre_lockstep::Patron;
use faracre_lockstep::protocol::Token;
use faracre_transport::community::Credentials;
use faracre_transport::random;
use rusqlite::Connection;

use super::cookies::{Jar, PROFILES, VISITOR, YEAR};
use crate::accounts::{Account, sign_ins};
use crate::problem::{Problem, Result};

const MOST_PROFILES: usize = 6;

pub struct Caller {
    pub account: Option<Account>,
    /// The number of the sign-in that the account goes by.
    pub sign_in: Option<i64>,
    /// What came after `Authorization: Bearer`, or nothing.
    pub bearer: String,
    /// This device's sign-ins, the account's first.
    pub profiles: Vec<Token>,
    /// In a word, for the list of sign-ins.
    pub device: &'static str,
    /// Only a browser has one.
    visitor: Option<Token>,
    is_program: bool,
    pub(super) jar: Jar,
}

/// Whether it wasn't sent on another site's behalf. Browsers say where every form and script is from.
pub fn is_same_site(request: &HeaderMap) -> bool {
    let text = |name: &str| request.get(name).map(|value| value.to_str().unwrap_or_default());
    match (text("sec-fetch-site"), text(ORIGIN.as_str())) {
        (Some(site), _) => site == "same-origin" || site == "none",
        (None, Some(origin)) => {
            origin.split_once("://").is_some_and(|(_, host)| Some(host) == text(HOST.as_str()))
        }
        (None, None) => true,
    }
}

impl Caller {
    fn nobody(request: &HeaderMap) -> Self {
        let agent = request.get(USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
        let device = ["Firefox", "Edg", "Chrome", "Safari"].into_iter().find(|name| agent.contains(name));
        let bearer =
            request.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        Self {
            account: None,
            sign_in: None,
            bearer: bearer.unwrap_or_default().into(),
            profiles: Vec::new(),
            device: device.map_or("The game or a program", |name| if name == "Edg" { "Edge" } else { name }),
            visitor: None,
            is_program: request.contains_key(Credentials::PROGRAM_HEADER),
            jar: Jar::new(request),
        }
    }

    /// Its cookies are ignored, so no other site can make a browser call the API as its user.
    pub fn of_program(db: &Connection, request: &HeaderMap) -> Result<Self> {
        let caller = Self::nobody(request);
        if caller.bearer.is_empty() {
            return Ok(caller);
        }
        let lapsed = || Problem::new(StatusCode::UNAUTHORIZED, "Sign in again: that sign-in has ended.");
        let token = caller.bearer.parse().map_err(|_| lapsed())?;
        let (sign_in, account) = sign_ins::holder(db, token)?.ok_or_else(lapsed)?;
        Ok(Self { account: Some(account), sign_in: Some(sign_in), profiles: vec![token], ..caller })
    }

    pub fn of_browser(db: &Connection, request: &HeaderMap) -> Result<Self> {
        let mut caller = Self::nobody(request);
        caller.visitor = caller.jar.get(VISITOR).and_then(|token| token.parse().ok());
        if caller.visitor.is_none() {
            caller.become_a_stranger();
        }
        let held = caller.jar.get(PROFILES).unwrap_or_default().split('.').take(MOST_PROFILES);
        caller.profiles = held.filter_map(|token| token.parse().ok()).collect();
        // If the first has ended, it isn't for the server to pick another person's.
        (caller.sign_in, caller.account) =
            caller.profiles.first().map(|&token| sign_ins::holder(db, token)).transpose()?.flatten().unzip();
        Ok(caller)
    }

    /// For a ticket, which the native game, our own page or another site's copy of the game may ask for.
    pub fn of_game(db: &Connection, request: &HeaderMap) -> Result<Self> {
        let is_our_page = request.contains_key(ORIGIN) && is_same_site(request);
        if is_our_page { Self::of_browser(db, request) } else { Self::of_program(db, request) }
    }

    pub fn guest(&self) -> Option<[u8; 16]> {
        blake3::derive_key("faracre guest", &self.visitor?.0).first_chunk().copied()
    }

    pub fn patron(&self) -> Option<Patron> {
        match &self.account {
            Some(account) if self.is_program => Some(Patron::Program(account.id)),
            Some(account) => Some(Patron::Account(account.id)),
            None => self.guest().map(Patron::Guest),
        }
    }

    /// All that they may be seated as, since they may have sat down before they signed in.
    pub fn patrons(&self) -> impl Iterator<Item = Patron> {
        self.patron().into_iter().chain(self.guest().map(Patron::Guest))
    }

    /// The next guest at this browser has a history of their own.
    pub fn become_a_stranger(&mut self) {
        let token = *self.visitor.insert(Token(random()));
        self.jar.set(VISITOR, &String::from(token), YEAR);
    }

    pub fn new_cookie(&self) -> Option<HeaderValue> {
        self.jar.changes.first().cloned()
    }

    pub fn keep_profiles(&mut self, tokens: impl IntoIterator<Item = Token>) {
        let tokens: Vec<String> = tokens.into_iter().take(MOST_PROFILES).map(String::from).collect();
        self.jar.set(PROFILES, &tokens.join("."), YEAR);
    }

    /// Goes in every form. It takes the cookies to work it out, and it changes with the profile.
    pub fn proof(&self) -> blake3::Hash {
        let secrets: Vec<u8> =
            self.visitor.iter().chain(self.profiles.first()).flat_map(|token| token.0).collect();
        blake3::derive_key("faracre form", &secrets).into()
    }

    pub fn is_own_proof(&self, text: &str) -> bool {
        blake3::Hash::from_hex(text).is_ok_and(|proof| proof == self.proof())
    }
}
