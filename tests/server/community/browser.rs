//! Imitates a browser with no JavaScript, which keeps cookies and sends forms.

use std::collections::BTreeMap;

use super::{TestAccount, TestCommunity};
use crate::server::http::{self, HttpResponse};

#[derive(Clone)]
pub struct Browser<'a> {
    community: &'a TestCommunity,
    cookies: BTreeMap<String, String>,
}

impl<'a> Browser<'a> {
    pub fn new(community: &'a TestCommunity, member: &TestAccount) -> Self {
        Self { community, cookies: [("faracre-profiles".into(), member.token.clone())].into() }
    }

    pub fn send(&mut self, line: &str, headers: &str, body: &str) -> HttpResponse {
        let cookies: Vec<_> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let answer = http::send(
            &self.community.server,
            line,
            &format!("Cookie: {}\n{headers}", cookies.join("; ")),
            body,
        );
        for cookie in answer.cookies() {
            let (name, value) = cookie.split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.insert(name.into(), value.into());
        }
        answer
    }

    #[track_caller]
    pub fn get_page_html(&mut self, path: &str) -> String {
        let answer = self.send(&format!("GET {path}"), "", "");
        assert_eq!(answer.status, 200, "{path}");
        answer.text()
    }

    pub fn csrf_token(&mut self) -> String {
        self.get_page_html("/sign-in").split_once(r#"name="proof" value=""#).unwrap().1[..64].into()
    }

    /// `fields` must already be URL-encoded.
    pub fn submit_form(&mut self, path: &str, fields: &str) -> HttpResponse {
        let body = format!("proof={}&{fields}", self.csrf_token());
        self.send(&format!("POST {path}"), "Sec-Fetch-Site: same-origin", &body)
    }
}
