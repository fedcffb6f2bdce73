//! A browser with no JavaScript: it keeps cookies, and sends forms.

use std::collections::BTreeMap;

use super::{Club, Member};
use crate::server::http::{self, Answer};

#[derive(Clone)]
pub struct Browser<'a> {
    club: &'a Club,
    cookies: BTreeMap<String, String>,
}

impl<'a> Browser<'a> {
    pub fn of(club: &'a Club, member: &Member) -> Self {
        Self { club, cookies: [("faracre-profiles".into(), member.token.clone())].into() }
    }

    pub fn send(&mut self, line: &str, headers: &str, body: &str) -> Answer {
        let cookies: Vec<_> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let answer =
            http::send(&self.club.server, line, &format!("Cookie: {}\n{headers}", cookies.join("; ")), body);
        for cookie in answer.cookies() {
            let (name, value) = cookie.split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(name.into(), value.into());
        }
        answer
    }

    #[track_caller]
    pub fn page(&mut self, path: &str) -> String {
        let answer = self.send(&format!("GET {path}"), "", "");
        assert_eq!(answer.status, 200, "{path}");
        answer.text()
    }

    pub fn proof(&mut self) -> String {
        self.page("/sign-in").split_once(r#"name="proof" value=""#).unwrap().1[..64].into()
    }

    /// `fields` are already encoded.
    pub fn submit(&mut self, path: &str, fields: &str) -> Answer {
        let body = format!("proof={}&{fields}", self.proof());
        self.send(&format!("POST {path}"), "Sec-Fetch-Site: same-origin", &body)
    }
}
