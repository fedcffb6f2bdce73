//! Defines what a community server adds to the tables: its own pages, and a say in who opens or joins a table.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, HeaderValue};
use faracre_lockstep::{MemberProfile, TableSummary, TableTerms};
use faracre_transport::Code;
use tokio_rustls::rustls::ServerConfig;

use crate::language::Language;

pub struct CommunityExtension {
    /// Each request to these routes has a [`crate::ClientInfo`] among its extensions.
    pub routes: Router,
    /// Only these addresses' `X-Forwarded-For` headers are believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// With this the TCP port speaks only https.
    pub tls: Option<Arc<ServerConfig>>,
    /// The "not found" page links to this path, which is relative to the server's root.
    pub home_page: &'static str,
    pub policy: Arc<dyn TablePolicy>,
}

/// Decides who may open and join tables. Its methods run on worker threads, so they may block.
pub trait TablePolicy: Send + Sync {
    /// Returns the terms of a table that `caller` opens with `POST /tables`. A refusal is in `language`.
    fn terms_for_private_table(
        &self,
        caller: IpAddr,
        language: Language,
    ) -> Result<TableTerms, PolicyRefusal>;
    /// Returns the page that a table's link leads to, or `None` if the link leads straight to the game.
    fn link_landing_page(&self, code: Code, table: &TableSummary) -> Option<String>;
    /// Finds out who is asking for a ticket, and whether they meet the table's conditions.
    fn admit(&self, request: &TicketRequest) -> Result<Admission, PolicyRefusal>;
}

/// The reason why a [`TablePolicy`] said no, as a sentence for the caller to read.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct PolicyRefusal(pub String);

pub struct TicketRequest<'a> {
    pub headers: &'a HeaderMap,
    pub code: Code,
    pub table: &'a TableSummary,
}

#[derive(Default)]
pub struct Admission {
    pub profile: MemberProfile,
    /// A newcomer is refused for this reason. Somebody who is already a member of the table gets in all the same.
    pub objection: Option<String>,
    /// This is true if the objection is only that no password has been given, so that the game can ask for one.
    pub needs_password: bool,
    pub set_cookie: Option<HeaderValue>,
}
