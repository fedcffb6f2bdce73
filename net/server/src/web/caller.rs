//! Finds out who a request is from. A browser says so by its cookies, and a program by a bearer token.

use axum::http::header::{HOST, ORIGIN, SET_COOKIE};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::IntoResponse;
use axum_extra::headers::authorization::Bearer;
use axum_extra::headers::{Authorization, HeaderMapExt, UserAgent};
use faracre_lockstep::PlayerIdentity;
use faracre_lockstep::protocol::Token;
use faracre_transport::community::Credentials;
use faracre_transport::random_bytes;
use rusqlite::Connection;

use super::cookies::{Cookies, ONE_YEAR, PROFILES_COOKIE, VISITOR_COOKIE};
use crate::error::{AppError, Result};
use crate::model::accounts::Account;
use crate::model::sign_ins;

const MAX_SIGN_INS_PER_DEVICE: usize = 6;

pub struct Caller {
    pub account: Option<Account>,
    /// This is the row number of the sign-in that the request used.
    pub sign_in: Option<i64>,
    /// This is the token from `Authorization: Bearer`, or is empty.
    pub bearer: String,
    /// These are the device's sign-in tokens, starting with the current account's.
    pub profiles: Vec<Token>,
    /// The list of sign-ins shows this name for the browser or program.
    pub device: &'static str,
    /// A browser sends this as a cookie, and the installed game as a header.
    visitor: Option<Token>,
    is_program: bool,
    pub(super) cookies: Cookies,
}

/// Returns false if another site made the browser send the request. Browsers name the origin of every form and script.
pub fn is_same_site(headers: &HeaderMap) -> bool {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    match (text("sec-fetch-site"), text(ORIGIN.as_str())) {
        (Some(site), _) => site == "same-origin" || site == "none",
        (None, Some(origin)) => {
            origin.split_once("://").is_some_and(|(_, host)| Some(host) == text(HOST.as_str()))
        }
        (None, None) => true,
    }
}

impl Caller {
    fn anonymous(headers: &HeaderMap) -> Self {
        let agent = headers.typed_get::<UserAgent>();
        let is_named = |name: &&str| agent.as_ref().is_some_and(|agent| agent.as_str().contains(name));
        let device = ["Firefox", "Edg", "Chrome", "Safari"].into_iter().find(is_named);
        let bearer = headers.typed_get::<Authorization<Bearer>>();
        Self {
            account: None,
            sign_in: None,
            bearer: bearer.map(|bearer| bearer.token().into()).unwrap_or_default(),
            profiles: Vec::new(),
            device: device.map_or("The game or a program", |name| if name == "Edg" { "Edge" } else { name }),
            visitor: None,
            is_program: headers.contains_key(Credentials::PROGRAM_HEADER),
            cookies: Cookies::from_headers(headers),
        }
    }

    /// Cookies are ignored, so that no other site can make a browser call the API as its user.
    pub fn from_api_request(db: &Connection, headers: &HeaderMap) -> Result<Self> {
        let visitor =
            headers.get(Credentials::GUEST_HEADER).and_then(|token| token.to_str().ok()?.parse().ok());
        let caller = Self { visitor, ..Self::anonymous(headers) };
        if caller.bearer.is_empty() {
            return Ok(caller);
        }
        let ended = || AppError::new(StatusCode::UNAUTHORIZED, text!("error-sign-in-ended"));
        let token = caller.bearer.parse().map_err(|_| ended())?;
        let (sign_in, account) = sign_ins::authenticate(db, token)?.ok_or_else(ended)?;
        Ok(Self { account: Some(account), sign_in: Some(sign_in), profiles: vec![token], ..caller })
    }

    pub fn from_browser_request(db: &Connection, headers: &HeaderMap) -> Result<Self> {
        let mut caller = Self::anonymous(headers);
        caller.visitor = caller.cookies.get(VISITOR_COOKIE).and_then(|token| token.parse().ok());
        if caller.visitor.is_none() {
            caller.renew_visitor_cookie();
        }
        let held =
            caller.cookies.get(PROFILES_COOKIE).unwrap_or_default().split('.').take(MAX_SIGN_INS_PER_DEVICE);
        caller.profiles = held.filter_map(|token| token.parse().ok()).collect();
        // If the first sign-in has ended the caller is a visitor, because the next one may be another person's.
        (caller.sign_in, caller.account) = caller
            .profiles
            .first()
            .map(|&token| sign_ins::authenticate(db, token))
            .transpose()?
            .flatten()
            .unzip();
        Ok(caller)
    }

    /// Only our own page's cookies count. The native game, or another site's copy of the game, needs a bearer token.
    pub fn from_ticket_request(db: &Connection, headers: &HeaderMap) -> Result<Self> {
        let is_our_page = headers.contains_key(ORIGIN) && is_same_site(headers);
        if is_our_page {
            Self::from_browser_request(db, headers)
        } else {
            Self::from_api_request(db, headers)
        }
    }

    pub fn visitor_id(&self) -> Option<[u8; 16]> {
        blake3::derive_key("faracre guest", &self.visitor?.0).first_chunk().copied()
    }

    pub fn identity(&self) -> Option<PlayerIdentity> {
        match &self.account {
            Some(account) if self.is_program => Some(PlayerIdentity::Program(account.id)),
            Some(account) => Some(PlayerIdentity::Account(account.id)),
            None => self.visitor_id().map(PlayerIdentity::Visitor),
        }
    }

    /// Includes the visitor identity, because the caller may have sat down before they signed in.
    pub fn identities(&self) -> impl Iterator<Item = PlayerIdentity> {
        self.identity().into_iter().chain(self.visitor_id().map(PlayerIdentity::Visitor))
    }

    /// Gives the browser a new visitor identity, so that its next visitor has a history of their own.
    pub fn renew_visitor_cookie(&mut self) {
        let token = *self.visitor.insert(Token(random_bytes()));
        self.cookies.set(VISITOR_COOKIE, &String::from(token), ONE_YEAR);
    }

    pub fn new_cookie(&self) -> Option<HeaderValue> {
        self.cookies.changes().into_response().headers_mut().remove(SET_COOKIE)
    }

    pub fn store_sign_ins_in_cookie(&mut self, tokens: impl IntoIterator<Item = Token>) {
        let tokens: Vec<String> =
            tokens.into_iter().take(MAX_SIGN_INS_PER_DEVICE).map(String::from).collect();
        self.cookies.set(PROFILES_COOKIE, &tokens.join("."), ONE_YEAR);
    }

    /// Returns the CSRF token that goes in every form. It is derived from the cookies, so it changes with the profile.
    pub fn csrf_token(&self) -> blake3::Hash {
        let secrets: Vec<u8> =
            self.visitor.iter().chain(self.profiles.first()).flat_map(|token| token.0).collect();
        blake3::derive_key("faracre form", &secrets).into()
    }

    pub fn is_valid_csrf_token(&self, text: &str) -> bool {
        blake3::Hash::from_hex(text).is_ok_and(|proof| proof == self.csrf_token())
    }
}
