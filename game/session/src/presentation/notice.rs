//! Defines a notice, which is a line of text that shows over the game for a few seconds.

use faracre_rules::Seat;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoticeTone {
    News,
    Warning,
    Chat,
    Coach,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Notice {
    /// Names the seat that the notice is about.
    pub seat: Option<Seat>,
    pub text: String,
    pub tone: NoticeTone,
}

impl Notice {
    /// Returns how many seconds the notice stays up, which is long enough to read it.
    pub fn display_seconds(&self) -> f32 {
        2.5 + self.text.chars().count() as f32 / 25.0
    }
}
