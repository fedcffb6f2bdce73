//! The mistakes that a score can have.

/// A mistake in a score, and the line that it is on.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ScoreError {
    line: usize,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Problem {
    #[error("there is no `{0}`")]
    Missing(String),
    #[error("a score needs a `step`, a `{0}` and a `voice`")]
    Incomplete(&'static str),
    #[error("the score has too many {0}")]
    TooMany(&'static str),
    #[error("`{0}` has the wrong arguments")]
    WrongArguments(String),
    #[error("a tune has a `gain`, and an effect has a `level`")]
    WrongLoudness,
    #[error("`{word}` is not a number from {min} to {max}")]
    BadNumber { word: String, min: String, max: String },
    #[error("`{0}` is no instrument")]
    UnknownInstrument(String),
    #[error("`{0}` is no note")]
    BadNote(String),
    #[error("`{0}` is no riff")]
    UnknownRiff(String),
    #[error("there is already a riff `{0}`")]
    DuplicateRiff(String),
    #[error("`{0}` starts inside a bar")]
    RiffInsideBar(String),
    #[error("`bar` comes once, before any riff or voice")]
    MisplacedBarLength,
    #[error("a bar line needs a `bar`")]
    NoBarLength,
    #[error("a bar has {found} steps, not {wanted}")]
    WrongBarLength { found: usize, wanted: usize },
    #[error("the last bar has no `|`")]
    UnclosedBar,
    #[error("a `voice` must come first")]
    NoVoice,
    #[error("this {0} has no notes")]
    Empty(&'static str),
    #[error("the first voice has no section `{0}`")]
    UnknownSection(String),
    #[error("this line has {found} of its section's {wanted} bars")]
    WrongLineLength { found: usize, wanted: usize },
}

impl Problem {
    pub fn at(self, line: usize) -> ScoreError {
        ScoreError { line, problem: self }
    }
}
