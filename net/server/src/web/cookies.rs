//! Reads and sets the cookies. No script can read them, and no other site's form can send them.

use std::time::Duration;

use axum::http::header::COOKIE;
use axum::http::{HeaderMap, HeaderValue};
use axum_extra::extract::CookieJar;
use axum_extra::extract::cookie::{Cookie, SameSite};

/// This cookie holds a random token, which ties a visitor to their games and a form to its browser.
pub const VISITOR_COOKIE: &str = "faracre-visitor";
/// This cookie holds the device's sign-in tokens, with the current one first.
pub const PROFILES_COOKIE: &str = "faracre-profiles";
/// This cookie holds a sentence about what the last form did, for the next page to show.
pub const NOTICE_COOKIE: &str = "faracre-notice";

pub const ONE_YEAR: Duration = Duration::from_secs(365 * 86_400);

#[derive(Clone)]
pub struct Cookies {
    all: CookieJar,
    is_https: bool,
}

impl Cookies {
    pub fn from_headers(headers: &HeaderMap) -> Self {
        // `CookieJar` skips a whole header that isn't ASCII, and another program on this host may set such a cookie.
        let ascii_only = |line: &HeaderValue| {
            let masked: Vec<u8> =
                line.as_bytes().iter().map(|&byte| if byte.is_ascii() { byte } else { b'?' }).collect();
            HeaderValue::from_bytes(&masked).ok()
        };
        let lines = headers.get_all(COOKIE).iter().filter_map(ascii_only);
        // Whoever forges this header only makes their own cookies stricter.
        let is_https = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        Self { all: CookieJar::from_headers(&lines.map(|line| (COOKIE, line)).collect()), is_https }
    }

    /// Over https the prefix keeps a neighbouring subdomain from planting a cookie.
    fn prefixed_cookie_name(&self, name: &str) -> String {
        if self.is_https { format!("__Host-{name}") } else { name.into() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.all.get(&self.prefixed_cookie_name(name)).map(Cookie::value)
    }

    /// An empty value removes the cookie.
    pub fn set(&mut self, name: &str, value: &str, lifetime: Duration) {
        let cookie = Cookie::build((self.prefixed_cookie_name(name), value.to_owned()))
            .path("/")
            .max_age(lifetime.try_into().ok().filter(|_| !value.is_empty()).unwrap_or_default())
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.is_https);
        self.all = std::mem::take(&mut self.all).add(cookie);
    }

    /// As part of a response, the jar sends the cookies that have been set.
    pub fn changes(&self) -> CookieJar {
        self.all.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notice_keeps_its_apostrophe_beside_a_cookie_that_is_not_ascii() {
        let line =
            HeaderValue::from_bytes("other=é; faracre-notice=C'est%20publi%C3%A9.".as_bytes()).unwrap();
        let cookies = Cookies::from_headers(&HeaderMap::from_iter([(COOKIE, line)]));
        assert_eq!(cookies.get(NOTICE_COOKIE), Some("C'est publié."));
    }
}
