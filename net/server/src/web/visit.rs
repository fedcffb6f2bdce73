//! One request, as its handler and its page see it.

use std::borrow::Borrow;
use std::cell::RefCell;
use std::net::IpAddr;
use std::sync::Arc;

use axum::http::StatusCode;
use faracre_tables::Client;
use rusqlite::Connection;

use super::Caller;
use super::fields::Fields;
use crate::accounts::{Account, Role};
use crate::community::Community;
use crate::problem::{Problem, Result};

/// Something to do outside the database, given whether the request's changes were written.
type Sequel = Box<dyn FnOnce(&Visit, bool) -> Result<()>>;

pub struct Visit<'a> {
    pub community: &'a Arc<Community>,
    pub db: &'a Connection,
    pub client: Client,
    pub caller: Caller,
    pub fields: Fields,
    /// Without its first slash.
    pub path: &'a str,
    pub is_api: bool,
    /// It is a POST, so its path needn't be a page's.
    pub is_form: bool,
    /// What was wrong with the form that is being shown again.
    pub problem: Option<Problem>,
    pub(super) sequels: RefCell<Vec<Sequel>>,
}

impl Visit<'_> {
    /// A full disk shows only at the commit, and what can't be rolled back must wait for that.
    pub fn once_written(&self, deed: impl FnOnce(&Visit) -> Result<()> + 'static) {
        let sequel = move |visit: &Visit, is_written| if is_written { deed(visit) } else { Ok(()) };
        self.sequels.borrow_mut().push(Box::new(sequel));
    }

    /// Undoes what couldn't wait for the commit.
    pub fn unless_written(&self, undo: impl FnOnce(&Visit) + 'static) {
        self.sequels.borrow_mut().push(Box::new(move |visit, is_written| {
            if !is_written {
                undo(visit);
            }
            Ok(())
        }));
    }

    pub fn you(&self) -> Result<&Account> {
        self.caller.account.as_ref().ok_or_else(|| Problem::new(StatusCode::UNAUTHORIZED, "Sign in first."))
    }

    pub fn your_id(&self) -> Option<i64> {
        self.caller.account.as_ref().map(|account| account.id)
    }

    pub fn is_signed_in(&self) -> bool {
        self.caller.account.is_some()
    }

    pub fn ranks(&self, least: Role) -> bool {
        self.caller.account.as_ref().is_some_and(|account| account.title() >= least)
    }

    /// The address that its limits go by.
    pub fn subscriber(&self) -> Option<IpAddr> {
        faracre_tables::subscriber(self.client.address)
    }

    /// Why this caller mustn't send a password, if anybody on the internet's path could read it.
    pub fn password_refusal(&self) -> Option<&'static str> {
        let why = "This connection isn’t encrypted, so the server takes no password over it. Use its https:// address, \
                   or ask its host to set one up, as the manual’s Hosting page says. You can still play as a guest.";
        (!self.client.may_send_password).then_some(why)
    }

    /// Where signing in should lead: back to the page that it was begun from, which is always one of ours.
    pub fn page_to_return_to(&self) -> String {
        let parts: Vec<&str> = self.path.split('/').collect();
        let page = match parts[..] {
            ["sign-in" | "sign-up" | "switch" | "sign-out" | "banned", ..] => self.fields.text("next").into(),
            [section @ ("tables" | "tournaments" | "players"), name, ..] => format!("{section}/{name}"),
            _ if self.is_form => String::new(),
            _ => self.path.into(),
        };
        let is_plain = |part: &str| {
            !part.is_empty() && part.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
        };
        if page.len() <= 100 && page.split('/').all(is_plain) { page } else { "lobby".into() }
    }

    /// The address of the page for signing in or up, from which the visitor comes back here.
    pub fn and_back(&self, page: &str) -> String {
        match self.page_to_return_to().as_str() {
            "lobby" => page.into(),
            here => format!("{page}?next={here}"),
        }
    }

    /// Goes in every form, so that sending it twice can be told from sending it again from a later page.
    pub fn nonce(&self) -> u64 {
        u64::from_le_bytes(faracre_transport::random())
    }

    /// The way up to the server's root, which a proxy may have put at any path.
    pub fn root(&self) -> String {
        format!("./{}", "../".repeat(self.path.matches('/').count()))
    }

    /// Whether it is in the same section as that page.
    pub fn is_within(&self, page: &str) -> bool {
        let section = match self.path.split('/').next() {
            Some("tables" | "quick" | "chat") => Some("lobby"),
            Some("results") => Some("games"),
            Some("records") => Some("top"),
            section => section,
        };
        section == page.split('/').next()
    }

    /// What a field held when its form was refused, or else its usual value.
    pub fn was(&self, name: &str, usual: impl ToString) -> String {
        self.fields
            .given(name)
            .filter(|_| self.problem.is_some())
            .map_or_else(|| usual.to_string(), String::from)
    }

    pub fn was_chosen(&self, name: &str, value: impl ToString, usual: impl ToString) -> bool {
        self.was(name, usual) == value.to_string()
    }

    pub fn was_ticked(&self, name: &str, usual: impl Borrow<bool>) -> bool {
        if self.problem.is_some() { self.fields.is_set(name) } else { *usual.borrow() }
    }
}
