//! Reads the notation of `docs/modding/sound.md`.

use std::collections::HashMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::instrument::Instrument;
use crate::note::{Chord, Note};

#[derive(Default)]
pub(crate) struct Score {
    pub step_ms: usize,
    /// The mix is scaled to this loudness, in dB below full scale.
    pub level: f32,
    pub voices: Vec<Voice>,
}

impl Score {
    pub fn steps(&self) -> usize {
        self.voices.iter().map(|voice| voice.phrase.steps).max().unwrap_or(0)
    }
}

pub(crate) struct Voice {
    pub instrument: &'static Instrument,
    pub gain: f32,
    pub echo: Option<Echo>,
    pub phrase: Phrase,
    line: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Echo {
    pub steps: usize,
    pub gain: f32,
}

#[derive(Default)]
pub(crate) struct Phrase {
    pub notes: Vec<PlacedNote>,
    pub steps: usize,
}

/// A note at its place in a phrase.
#[derive(Clone, Copy)]
pub(crate) struct PlacedNote {
    pub step: usize,
    pub note: Note,
    pub soft: bool,
}

impl Phrase {
    fn push(&mut self, chord: Chord) {
        let (step, soft) = (self.steps, chord.soft);
        self.notes.extend(chord.notes.into_iter().map(|note| PlacedNote { step, note, soft }));
        self.steps += chord.steps;
    }

    fn append(&mut self, other: &Self) {
        let shifted = |placed: &PlacedNote| PlacedNote { step: self.steps + placed.step, ..*placed };
        self.notes.extend(other.notes.iter().map(shifted));
        self.steps += other.steps;
    }
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {problem}")]
pub(crate) struct ScoreError {
    line: usize,
    problem: Problem,
}

#[derive(Debug, thiserror::Error)]
enum Problem {
    #[error("there is no {0}")]
    NoSection(String),
    #[error("a score needs a `step`, a `level` and a `voice`")]
    Incomplete,
    #[error("`{0}` has the wrong arguments")]
    WrongArguments(String),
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
    #[error("this voice has no notes")]
    EmptyVoice,
    #[error("this voice has {found} of {wanted} bars")]
    ShortVoice { found: usize, wanted: usize },
}

pub(crate) fn parse(text: &str) -> Result<Score, ScoreError> {
    parse_lines(1, (1..).zip(text.lines()))
}

/// Parses the lines between `[name]` and the next such heading.
pub(crate) fn parse_section(text: &str, name: &str) -> Result<Score, ScoreError> {
    let heading = format!("[{name}]");
    let mut lines = (1..).zip(text.lines());
    let Some((first, _)) = lines.find(|(_, line)| line.starts_with(&heading)) else {
        return Err(ScoreError { line: text.lines().count(), problem: Problem::NoSection(heading) });
    };
    parse_lines(first, lines.take_while(|(_, line)| !line.starts_with('[')))
}

fn parse_lines<'a>(first: usize, lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Score, ScoreError> {
    let mut parser = Parser::default();
    for (line, text) in lines {
        // A `#` inside a word is a sharp.
        let words: Vec<_> = text.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        parser.read_line(line, &words).map_err(|problem| ScoreError { line, problem })?;
    }
    parser.finish(first)
}

#[derive(Default)]
struct Parser<'a> {
    score: Score,
    bar: Option<usize>,
    riffs: HashMap<&'a str, Phrase>,
}

impl<'a> Parser<'a> {
    fn read_line(&mut self, line: usize, words: &[&'a str]) -> Result<(), Problem> {
        match *words {
            [] => {}
            ["step", ms] => self.score.step_ms = parse_number_in_range(ms, 1..=2000)?,
            ["level", db] => self.score.level = parse_number_in_range(db, -60.0..=-6.0)?,
            ["bar", steps] => {
                if self.bar.is_some() || !self.riffs.is_empty() || !self.score.voices.is_empty() {
                    return Err(Problem::MisplacedBarLength);
                }
                self.bar = Some(parse_number_in_range(steps, 1..=64)?);
            }
            ["voice", name, gain] => self.score.voices.push(Voice {
                instrument: Instrument::named(name).ok_or_else(|| Problem::UnknownInstrument(name.into()))?,
                gain: parse_number_in_range(gain, 0.01..=4.0)?,
                echo: None,
                phrase: Phrase::default(),
                line,
            }),
            ["echo", steps, gain] => {
                self.current_voice()?.echo = Some(Echo {
                    steps: parse_number_in_range(steps, 1..=64)?,
                    gain: parse_number_in_range(gain, 0.01..=0.6)?,
                });
            }
            ["riff", name, "=", ref notes @ ..] => {
                if self.riffs.insert(name, self.parse_phrase(notes)?).is_some() {
                    return Err(Problem::DuplicateRiff(name.into()));
                }
            }
            [keyword @ ("step" | "level" | "bar" | "voice" | "echo" | "riff"), ..] => {
                return Err(Problem::WrongArguments(keyword.into()));
            }
            _ => {
                let phrase = self.parse_phrase(words)?;
                self.current_voice()?.phrase.append(&phrase);
            }
        }
        Ok(())
    }

    fn current_voice(&mut self) -> Result<&mut Voice, Problem> {
        self.score.voices.last_mut().ok_or(Problem::NoVoice)
    }

    fn parse_phrase(&self, words: &[&str]) -> Result<Phrase, Problem> {
        let mut phrase = Phrase::default();
        let mut steps_in_bar = 0;
        for &word in words {
            if word == "|" {
                let bar = self.bar.ok_or(Problem::NoBarLength)?;
                if steps_in_bar != bar {
                    return Err(Problem::WrongBarLength { found: steps_in_bar, wanted: bar });
                }
                steps_in_bar = 0;
            } else if let Some(name) = word.strip_prefix('$') {
                if self.bar.is_some() && steps_in_bar != 0 {
                    return Err(Problem::RiffInsideBar(word.into()));
                }
                phrase.append(self.riffs.get(name).ok_or_else(|| Problem::UnknownRiff(name.into()))?);
            } else {
                let chord = Chord::parse(word).ok_or_else(|| Problem::BadNote(word.into()))?;
                steps_in_bar += chord.steps;
                phrase.push(chord);
            }
        }
        if self.bar.is_some() && steps_in_bar != 0 {
            return Err(Problem::UnclosedBar);
        }
        Ok(phrase)
    }

    fn finish(self, first_line: usize) -> Result<Score, ScoreError> {
        let score = self.score;
        if score.step_ms == 0 || score.level == 0.0 || score.voices.is_empty() {
            return Err(ScoreError { line: first_line, problem: Problem::Incomplete });
        }
        for voice in &score.voices {
            let problem = match self.bar {
                _ if voice.phrase.notes.is_empty() => Problem::EmptyVoice,
                Some(bar) if voice.phrase.steps != score.steps() => {
                    Problem::ShortVoice { found: voice.phrase.steps / bar, wanted: score.steps() / bar }
                }
                _ => continue,
            };
            return Err(ScoreError { line: voice.line, problem });
        }
        Ok(score)
    }
}

fn parse_number_in_range<T: FromStr + PartialOrd + Display>(
    word: &str,
    range: RangeInclusive<T>,
) -> Result<T, Problem> {
    let value = word.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| Problem::BadNumber {
        word: word.into(),
        min: range.start().to_string(),
        max: range.end().to_string(),
    })
}
