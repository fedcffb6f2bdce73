//! Answers a form that comes twice, as a double click sends it, with what it got the first time.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use crate::community::lock;

const REMEMBERED_FOR: Duration = Duration::from_secs(10);
/// The oldest gives way.
const MOST: usize = 1024;

/// One sending of a form. Its body holds a number that differs each time that its page is shown.
#[derive(Clone, Copy)]
pub struct Submission {
    browser: blake3::Hash,
    form: blake3::Hash,
}

impl Submission {
    /// It goes by the form's own proof, since the first answer may have changed the browser's cookies.
    pub fn new(proof: &str, path: &str, body: &[u8]) -> Self {
        let form = blake3::Hasher::new().update(path.as_bytes()).update(b"?").update(body).finalize();
        Self { browser: blake3::hash(proof.as_bytes()), form }
    }
}

/// The latest redirect that each browser's forms have had, the newest first.
#[derive(Default)]
pub struct Repeats(Mutex<VecDeque<(Submission, Instant, HeaderMap)>>);

impl Repeats {
    pub fn answer(&self, submission: Submission) -> Option<Response> {
        let all = lock(&self.0);
        let mut recent = all.iter().take_while(|(_, sent_at, _)| sent_at.elapsed() < REMEMBERED_FOR);
        let (_, _, headers) = recent.find(|(first, ..)| first.form == submission.form)?;
        Some((StatusCode::SEE_OTHER, headers.clone()).into_response())
    }

    /// A form that was refused changed nothing, so only those that were carried out are remembered.
    pub fn note(&self, submission: Submission, response: &Response) {
        let mut all = lock(&self.0);
        all.retain(|(first, sent_at, _)| {
            first.browser != submission.browser && sent_at.elapsed() < REMEMBERED_FOR
        });
        if response.status() == StatusCode::SEE_OTHER {
            all.push_front((submission, Instant::now(), response.headers().clone()));
            all.truncate(MOST);
        }
    }
}
