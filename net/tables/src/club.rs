//! What a community server adds to the tables: pages of its own, and a say in who opens or joins one.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, HeaderValue};
use faracre_lockstep::{Introduction, Summary, Terms};
use faracre_transport::Code;

/// Its errors are sentences for the caller to read.
pub trait Club: Send + Sync + 'static {
    /// Each request has its [`crate::Client`] as an extension.
    fn routes(self: Arc<Self>) -> Router;
    /// Those whose `X-Forwarded-For` is believed.
    fn proxies(&self) -> &[IpAddr];
    /// The page that an address with nothing at it offers, from the server's root.
    fn home_page(&self) -> &'static str;
    /// For a table that anybody opens with `POST /tables`.
    fn private_terms(&self, caller: IpAddr) -> Result<Terms, String>;
    /// The page that a table's link leads to, if not straight to the game.
    fn landing(&self, code: Code, table: &Summary) -> Option<String>;
    /// May block.
    fn receive(&self, request: &HeaderMap, code: Code, table: &Summary) -> Result<Reception, String>;
}

#[derive(Default)]
pub struct Reception {
    pub introduction: Introduction,
    /// Why they are turned away, unless the table knows them already.
    pub objection: Option<String>,
    pub cookie: Option<HeaderValue>,
}
