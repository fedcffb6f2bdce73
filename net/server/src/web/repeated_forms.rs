//! Answers a form that arrives twice, as after a double click, with the response that it got the first time.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;
use serde_json::json;

use super::fields::FormFields;

const REPEAT_WINDOW: Duration = Duration::from_secs(10);
/// Beyond this many, the oldest submission is forgotten.
const MAX_REMEMBERED_FORMS: usize = 1024;

/// Identifies one sending of a form. The form's nonce makes it differ each time that its page is shown.
#[derive(Clone, Copy)]
pub struct FormSubmission {
    browser: blake3::Hash,
    form: blake3::Hash,
}

impl FormSubmission {
    /// The browser is identified by the form's proof, because the first response may have changed its cookies.
    pub fn new(path: &str, fields: &FormFields) -> Self {
        let form = blake3::hash(json!([path, fields]).to_string().as_bytes());
        Self { browser: blake3::hash(fields.text("proof").as_bytes()), form }
    }
}

/// Holds the headers of each browser's latest redirect after a form, with the newest first.
#[derive(Default)]
pub struct RepeatedForms(Mutex<VecDeque<(FormSubmission, Instant, HeaderMap)>>);

impl RepeatedForms {
    pub fn earlier_response(&self, submission: FormSubmission) -> Option<Response> {
        let all = self.0.lock();
        let mut recent = all.iter().take_while(|(_, sent_at, _)| sent_at.elapsed() < REPEAT_WINDOW);
        let (_, _, headers) = recent.find(|(first, ..)| first.form == submission.form)?;
        Some((StatusCode::SEE_OTHER, headers.clone()).into_response())
    }

    /// A form that was refused changed nothing, so only forms that were carried out are remembered.
    pub fn remember(&self, submission: FormSubmission, response: &Response) {
        let mut all = self.0.lock();
        all.retain(|(first, sent_at, _)| {
            first.browser != submission.browser && sent_at.elapsed() < REPEAT_WINDOW
        });
        if response.status() == StatusCode::SEE_OTHER {
            all.push_front((submission, Instant::now(), response.headers().clone()));
            all.truncate(MAX_REMEMBERED_FORMS);
        }
    }
}
