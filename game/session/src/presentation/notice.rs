//! A line of text that shows over the game for a few seconds.

use faracre_rules::Seat;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    News,
    Warning,
    Chat,
    Coach,
}

#[derive(Clone, PartialEq, Eq)]
pub struct Notice {
    /// Whom it is about.
    pub seat: Option<Seat>,
    pub text: String,
    pub tone: Tone,
}

impl Notice {
    /// Long enough to read, in seconds.
    pub fn lifetime(&self) -> f32 {
        2.5 + self.text.chars().count() as f32 / 25.0
    }
}
