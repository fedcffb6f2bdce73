//! Holds one request as its handler and its template see it.

use std::borrow::Borrow;
use std::cell::RefCell;
use std::net::IpAddr;
use std::sync::Arc;

use axum::http::StatusCode;
use faracre_tables::{ClientInfo, Language};
use rusqlite::Connection;

use super::caller::Caller;
use super::fields::FormFields;
use crate::error::{AppError, Result};
use crate::i18n::Text;
use crate::model::accounts::Account;
use crate::model::role::AccountRole;
use crate::state::AppState;

/// Work outside the database that follows a handler. It is told whether the request's changes were committed.
type DeferredAction = Box<dyn FnOnce(&RequestContext, bool) -> Result<()>>;

pub struct RequestContext<'a> {
    pub state: &'a Arc<AppState>,
    pub db: &'a Connection,
    pub client: ClientInfo,
    pub caller: Caller,
    pub fields: FormFields,
    /// The path has no leading slash.
    pub path: &'a str,
    pub query: &'a str,
    /// The caller reads this language. In the API only errors use it.
    pub language: Language,
    pub is_api: bool,
    pub is_post: bool,
    /// If a form is being shown again, this is why it was refused.
    pub error: Option<AppError>,
    pub(super) follow_ups: RefCell<Vec<DeferredAction>>,
}

impl RequestContext<'_> {
    /// Defers an action that can't be rolled back. A full disk shows only at the commit, so the action must wait for
    /// that.
    pub fn after_commit(&self, action: impl FnOnce(&RequestContext) -> Result<()> + 'static) {
        let follow_up = move |context: &RequestContext, is_committed| {
            if is_committed { action(context) } else { Ok(()) }
        };
        self.follow_ups.borrow_mut().push(Box::new(follow_up));
    }

    /// Undoes an action that couldn't wait for the commit, if the commit fails.
    pub fn after_rollback(&self, undo: impl FnOnce(&RequestContext) + 'static) {
        self.follow_ups.borrow_mut().push(Box::new(move |context, is_committed| {
            if !is_committed {
                undo(context);
            }
            Ok(())
        }));
    }

    pub fn require_account(&self) -> Result<&Account> {
        self.caller
            .account
            .as_ref()
            .ok_or_else(|| AppError::new(StatusCode::UNAUTHORIZED, text!("error-sign-in-first")))
    }

    pub fn account_id(&self) -> Option<i64> {
        self.caller.account.as_ref().map(|account| account.id)
    }

    pub fn is_signed_in(&self) -> bool {
        self.caller.account.is_some()
    }

    pub fn has_role(&self, least: AccountRole) -> bool {
        self.caller.account.as_ref().is_some_and(|account| account.effective_role() >= least)
    }

    pub fn rate_limit_key(&self) -> Option<IpAddr> {
        faracre_tables::rate_limit_key(self.client.address)
    }

    /// Returns a message if the caller mustn't send a password, because others on the internet could read it.
    pub fn reason_passwords_are_refused(&self) -> Option<Text> {
        (!self.client.may_send_password).then(|| text!("error-unencrypted"))
    }

    /// The API's values are always in English, because a program may compare them.
    pub fn language_of_values(&self) -> Language {
        if self.is_api { Language::En } else { self.language }
    }

    /// Returns a link that shows this page in another language. A form's address is no page, so it isn't used.
    pub fn link_in_language(&self, tag: &str) -> String {
        let page = if self.is_post { self.page_to_return_to() } else { self.path.into() };
        let kept = self.query.split('&').filter(|field| !field.is_empty() && !field.starts_with("language="));
        format!("{page}?{}language={tag}", kept.map(|field| format!("{field}&")).collect::<String>())
    }

    /// Returns the page to go back to after signing in. It is always a page of this server.
    pub fn page_to_return_to(&self) -> String {
        let parts: Vec<&str> = self.path.split('/').collect();
        let page = match parts[..] {
            ["sign-in" | "sign-up" | "switch" | "sign-out" | "banned", ..] => self.fields.text("next").into(),
            [section @ ("tables" | "tournaments" | "players"), name, ..] => format!("{section}/{name}"),
            _ if self.is_post => String::new(),
            _ => self.path.into(),
        };
        let is_plain = |part: &str| {
            !part.is_empty() && part.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-')
        };
        if page.len() <= 100 && page.split('/').all(is_plain) { page } else { "lobby".into() }
    }

    /// Returns a link to the sign-in or sign-up page that leads back to the current page afterwards.
    pub fn link_returning_here(&self, page: &str) -> String {
        match self.page_to_return_to().as_str() {
            "lobby" => page.into(),
            here => format!("{page}?next={here}"),
        }
    }

    /// Every form holds this random number, so that a double click can be told from a second sending on a later page.
    pub fn form_nonce(&self) -> u64 {
        u64::from_le_bytes(faracre_transport::random_bytes())
    }

    /// Lists are paged by the `before` field, a row number, so that every page costs the same to read.
    pub fn page_cursor(&self) -> Result<i64> {
        Ok(self.fields.number("before", 0..=i64::MAX)?.unwrap_or(i64::MAX))
    }

    /// Returns a relative link to the server's root, because a proxy may have put the server at any path.
    pub fn root_url(&self) -> String {
        format!("./{}", "../".repeat(self.path.matches('/').count()))
    }

    /// Returns whether the current page belongs under the same tab as `page`.
    pub fn is_in_section(&self, page: &str) -> bool {
        let section = match self.path.split('/').next() {
            Some("tables" | "quick" | "chat") => Some("lobby"),
            Some("results") => Some("games"),
            Some("records") => Some("top"),
            section => section,
        };
        section == page.split('/').next()
    }

    /// Returns what a field held when its form was refused, or otherwise its usual value.
    pub fn submitted_field_or(&self, name: &str, usual: impl ToString) -> String {
        self.fields.get(name).filter(|_| self.error.is_some()).map_or_else(|| usual.to_string(), String::from)
    }

    pub fn is_option_selected(&self, name: &str, value: impl ToString, usual: impl ToString) -> bool {
        self.submitted_field_or(name, usual) == value.to_string()
    }

    pub fn is_ticked_or(&self, name: &str, usual: impl Borrow<bool>) -> bool {
        if self.error.is_some() { self.fields.is_ticked(name) } else { *usual.borrow() }
    }
}
