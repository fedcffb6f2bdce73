//! Reads the notation of `docs/sound.md`.

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::instrument::Instrument;
use crate::note::{Chord, Note};

#[derive(Default)]
pub(crate) struct Score {
    pub step_ms: usize,
    /// The loudness to mix to, in dB below full scale.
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
    pub strikes: Vec<Strike>,
    pub steps: usize,
}

/// A note at its place in a phrase.
#[derive(Clone, Copy)]
pub(crate) struct Strike {
    pub step: usize,
    pub note: Note,
    pub soft: bool,
}

impl Phrase {
    fn push(&mut self, chord: Chord) {
        let (step, soft) = (self.steps, chord.soft);
        self.strikes.extend(chord.notes.into_iter().map(|note| Strike { step, note, soft }));
        self.steps += chord.steps;
    }

    fn append(&mut self, other: &Self) {
        let shifted = |strike: &Strike| Strike { step: self.steps + strike.step, ..*strike };
        self.strikes.extend(other.strikes.iter().map(shifted));
        self.steps += other.steps;
    }
}

#[derive(Debug)]
pub(crate) struct Error {
    line: usize,
    problem: String,
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.problem)
    }
}

pub(crate) fn parse(text: &str) -> Result<Score, Error> {
    parse_lines(1, (1..).zip(text.lines()))
}

/// Parses the lines between `[name]` and the next such heading.
pub(crate) fn parse_section(text: &str, name: &str) -> Result<Score, Error> {
    let heading = format!("[{name}]");
    let mut lines = (1..).zip(text.lines());
    let Some((first, _)) = lines.find(|(_, line)| line.starts_with(&heading)) else {
        return Err(Error { line: text.lines().count(), problem: format!("there is no {heading}") });
    };
    parse_lines(first, lines.take_while(|(_, line)| !line.starts_with('[')))
}

fn parse_lines<'a>(first: usize, lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Score, Error> {
    let mut parser = Parser::default();
    for (line, text) in lines {
        // A `#` inside a word is a sharp.
        let words: Vec<_> = text.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        parser.read(line, &words).map_err(|problem| Error { line, problem })?;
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
    fn read(&mut self, line: usize, words: &[&'a str]) -> Result<(), String> {
        match *words {
            [] => {}
            ["step", ms] => self.score.step_ms = number(ms, 1..=2000)?,
            ["level", db] => self.score.level = number(db, -60.0..=-6.0)?,
            ["bar", steps] => {
                if self.bar.is_some() || !self.riffs.is_empty() || !self.score.voices.is_empty() {
                    return Err("`bar` comes once, before any riff or voice".into());
                }
                self.bar = Some(number(steps, 1..=64)?);
            }
            ["voice", name, gain] => self.score.voices.push(Voice {
                instrument: Instrument::named(name).ok_or_else(|| format!("`{name}` is no instrument"))?,
                gain: number(gain, 0.01..=4.0)?,
                echo: None,
                phrase: Phrase::default(),
                line,
            }),
            ["echo", steps, gain] => {
                self.voice()?.echo =
                    Some(Echo { steps: number(steps, 1..=64)?, gain: number(gain, 0.01..=0.6)? });
            }
            ["riff", name, "=", ref notes @ ..] => {
                if self.riffs.insert(name, self.phrase(notes)?).is_some() {
                    return Err(format!("there is already a riff `{name}`"));
                }
            }
            [keyword @ ("step" | "level" | "bar" | "voice" | "echo" | "riff"), ..] => {
                return Err(format!("`{keyword}` has the wrong arguments"));
            }
            _ => {
                let phrase = self.phrase(words)?;
                self.voice()?.phrase.append(&phrase);
            }
        }
        Ok(())
    }

    fn voice(&mut self) -> Result<&mut Voice, String> {
        self.score.voices.last_mut().ok_or_else(|| "a `voice` must come first".into())
    }

    fn phrase(&self, words: &[&str]) -> Result<Phrase, String> {
        let mut phrase = Phrase::default();
        let mut steps_in_bar = 0;
        for &word in words {
            if word == "|" {
                let bar = self.bar.ok_or("a bar line needs a `bar`")?;
                if steps_in_bar != bar {
                    return Err(format!("a bar has {steps_in_bar} steps, not {bar}"));
                }
                steps_in_bar = 0;
            } else if let Some(name) = word.strip_prefix('$') {
                if self.bar.is_some() && steps_in_bar != 0 {
                    return Err(format!("`{word}` starts inside a bar"));
                }
                phrase.append(self.riffs.get(name).ok_or_else(|| format!("`{name}` is no riff"))?);
            } else {
                let chord = Chord::parse(word).ok_or_else(|| format!("`{word}` is no note"))?;
                steps_in_bar += chord.steps;
                phrase.push(chord);
            }
        }
        if self.bar.is_some() && steps_in_bar != 0 {
            return Err("the last bar has no `|`".into());
        }
        Ok(phrase)
    }

    fn finish(self, first_line: usize) -> Result<Score, Error> {
        let score = self.score;
        if score.step_ms == 0 || score.level == 0.0 || score.voices.is_empty() {
            let problem = "a score needs a `step`, a `level` and a `voice`".into();
            return Err(Error { line: first_line, problem });
        }
        for voice in &score.voices {
            let problem = match self.bar {
                _ if voice.phrase.strikes.is_empty() => "this voice has no notes".into(),
                Some(bar) if voice.phrase.steps != score.steps() => {
                    format!("this voice has {} of {} bars", voice.phrase.steps / bar, score.steps() / bar)
                }
                _ => continue,
            };
            return Err(Error { line: voice.line, problem });
        }
        Ok(score)
    }
}

fn number<T: FromStr + PartialOrd + Display>(word: &str, range: RangeInclusive<T>) -> Result<T, String> {
    let value = word.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| format!("`{word}` is not a number from {} to {}", range.start(), range.end()))
}
