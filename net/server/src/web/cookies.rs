//! The three cookies. No script can read them, and no other site's form can send them.

use axum::http::header::COOKIE;
use axum::http::{HeaderMap, HeaderValue};

/// Random. It ties a guest to their games, and a form to its browser.
pub const VISITOR: &str = "faracre-visitor";
/// This device's sign-ins, the current one first.
pub const PROFILES: &str = "faracre-profiles";
/// What the last form did, for the next page to say.
pub const NOTICE: &str = "faracre-notice";

pub const YEAR: u32 = 365 * 86_400;

pub struct Jar {
    sent: String,
    is_secure: bool,
    pub changes: Vec<HeaderValue>,
}

impl Jar {
    pub fn new(request: &HeaderMap) -> Self {
        let lines: Vec<_> =
            request.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes())).collect();
        // Whoever forges this header only makes their own cookies stricter.
        let is_secure = request.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        Self { sent: lines.join(";"), is_secure, changes: Vec::new() }
    }

    /// Over https the prefix keeps a neighbouring subdomain from planting one.
    fn name(&self, name: &str) -> String {
        if self.is_secure { format!("__Host-{name}") } else { name.into() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let name = self.name(name);
        self.sent.split(';').find_map(|cookie| cookie.trim().strip_prefix(&name)?.strip_prefix('='))
    }

    /// An empty value removes it.
    pub fn cookie(&self, name: &str, value: &str, seconds: u32) -> Option<HeaderValue> {
        let (age, secure) =
            (if value.is_empty() { 0 } else { seconds }, if self.is_secure { "; Secure" } else { "" });
        format!("{}={value}; Path=/; Max-Age={age}; HttpOnly; SameSite=Lax{secure}", self.name(name))
            .parse()
            .ok()
    }

    pub fn set(&mut self, name: &str, value: &str, seconds: u32) {
        self.changes.extend(self.cookie(name, value, seconds));
    }
}
