//! Reads the notation of `docs/modding/sound.md`.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::error::{Problem, ScoreError};
use crate::instrument::Instrument;
use crate::note::Chord;
use crate::phrase::Phrase;
use crate::score::{Echo, Score, Section, Voice};

/// A riff can double the one before, so without this limit a few lines could fill the memory.
const MAX_NOTES_AND_STEPS: usize = 200_000;
const MAX_VOICES: usize = 16;
const MAX_LINES: usize = 512;
const MAX_RIFFS: usize = 512;
const EVERY_SECTION: &str = "*";

impl FromStr for Score {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<Self, ScoreError> {
        // Some editors start a file with a byte order mark.
        parse_rows("gain", 1, &mut (1..).zip(text.trim_start_matches('\u{feff}').lines()))
    }
}

/// Parses the text between `[name]` and the next such heading.
pub(crate) fn parse_effect(text: &str, name: &str) -> Result<Score, ScoreError> {
    let heading = format!("[{name}]");
    let mut rows = (1..).zip(text.lines());
    let Some((first, _)) = rows.find(|(_, row)| row.starts_with(&heading)) else {
        return Err(Problem::Missing(heading).at(text.lines().count()));
    };
    parse_rows("level", first, &mut rows.take_while(|(_, row)| !row.starts_with('[')))
}

/// A row is a line of the text. In this file, a line is only ever what a voice plays in a section.
fn parse_rows(
    loudness_keyword: &'static str,
    first_row: usize,
    rows: &mut dyn Iterator<Item = (usize, &str)>,
) -> Result<Score, ScoreError> {
    let mut parser = Parser { loudness_keyword, ..Parser::default() };
    for (row, text) in rows {
        // A `#` inside a word is a sharp.
        let words: Vec<_> = text.split_whitespace().take_while(|word| !word.starts_with('#')).collect();
        parser.read_row(row, &words).map_err(|problem| problem.at(row))?;
    }
    parser.finish(first_row)
}

#[derive(Default)]
struct Parser<'a> {
    loudness_keyword: &'static str,
    score: Score,
    bar: Option<usize>,
    first_section: Option<(&'a str, usize)>,
    riffs: Vec<(&'a str, Phrase)>,
    voice_rows: Vec<usize>,
    lines: Vec<Line<'a>>,
    budget: Budget,
}

struct Line<'a> {
    row: usize,
    voice: usize,
    section: &'a str,
    phrase: Phrase,
}

/// Counts the notes and steps that have been written out.
#[derive(Default)]
struct Budget(usize);

impl Budget {
    fn append(&mut self, phrase: &mut Phrase, added: &Phrase) -> Result<(), Problem> {
        self.0 += added.notes.len() + added.steps;
        if self.0 > MAX_NOTES_AND_STEPS {
            return Err(Problem::TooMany("notes"));
        }
        phrase.append(added);
        Ok(())
    }
}

impl<'a> Parser<'a> {
    fn read_row(&mut self, row: usize, words: &[&'a str]) -> Result<(), Problem> {
        match *words {
            [] => {}
            ["step", ms] => self.score.step_ms = parse_number_in_range(ms, 1..=2000)?,
            [keyword @ ("gain" | "level"), db] => {
                if keyword != self.loudness_keyword {
                    return Err(Problem::WrongLoudness);
                }
                self.score.decibels = parse_number_in_range(db, -60.0..=-6.0)?;
            }
            ["bar", steps] => {
                if self.bar.is_some() || !self.riffs.is_empty() || !self.score.voices.is_empty() {
                    return Err(Problem::MisplacedBarLength);
                }
                self.bar = Some(parse_number_in_range(steps, 1..=64)?);
            }
            ["first", section] => self.first_section = Some((section, row)),
            ["voice", ref pairs @ ..] if !pairs.is_empty() && pairs.len() % 2 == 0 => {
                let mut voice = Voice::default();
                for &[name, gain] in pairs.as_chunks().0 {
                    let instrument =
                        Instrument::named(name).ok_or_else(|| Problem::UnknownInstrument(name.into()))?;
                    voice.instruments.push((instrument, parse_number_in_range(gain, 0.01..=4.0)?));
                }
                self.voice_rows.push(row);
                push_within(&mut self.score.voices, voice, MAX_VOICES, "voices")?;
            }
            ["optional"] => self.current_voice()?.optional = true,
            ["pan", from @ to] | ["pan", from, to] => {
                self.current_voice()?.pan =
                    [parse_number_in_range(from, -1.0..=1.0)?, parse_number_in_range(to, -1.0..=1.0)?];
            }
            ["echo", steps, gain] => {
                self.current_voice()?.echo = Some(Echo {
                    steps: parse_number_in_range(steps, 1..=64)?,
                    gain: parse_number_in_range(gain, 0.01..=0.6)?,
                });
            }
            ["riff", name, "=", ref notes @ ..] => {
                if self.riffs.iter().any(|(known, _)| *known == name) {
                    return Err(Problem::DuplicateRiff(name.into()));
                }
                let riff = (name, self.parse_phrase(notes)?);
                push_within(&mut self.riffs, riff, MAX_RIFFS, "riffs")?;
            }
            [
                keyword @ ("step" | "gain" | "level" | "bar" | "first" | "voice" | "optional" | "pan"
                | "echo" | "riff"),
                ..,
            ] => {
                return Err(Problem::WrongArguments(keyword.into()));
            }
            [first, ..] => {
                let label = first.strip_suffix(':');
                let phrase = self.parse_phrase(&words[usize::from(label.is_some())..])?;
                let voice = self.score.voices.len().checked_sub(1).ok_or(Problem::NoVoice)?;
                match self.lines.last_mut() {
                    Some(line) if label.is_none() && line.voice == voice => line.phrase.append(&phrase),
                    _ => {
                        let line = Line { row, voice, section: label.unwrap_or(""), phrase };
                        push_within(&mut self.lines, line, MAX_LINES, "lines")?;
                    }
                }
            }
        }
        Ok(())
    }

    fn current_voice(&mut self) -> Result<&mut Voice, Problem> {
        self.score.voices.last_mut().ok_or(Problem::NoVoice)
    }

    fn parse_phrase(&mut self, words: &[&str]) -> Result<Phrase, Problem> {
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
                let riff = self.riffs.iter().find(|(known, _)| *known == name);
                self.budget.append(&mut phrase, &riff.ok_or_else(|| Problem::UnknownRiff(name.into()))?.1)?;
            } else {
                let chord = Phrase::from(Chord::parse(word).ok_or_else(|| Problem::BadNote(word.into()))?);
                steps_in_bar += chord.steps;
                self.budget.append(&mut phrase, &chord)?;
            }
        }
        if self.bar.is_some() && steps_in_bar != 0 {
            return Err(Problem::UnclosedBar);
        }
        Ok(phrase)
    }

    fn finish(mut self, first_row: usize) -> Result<Score, ScoreError> {
        let voices = self.score.voices.len();
        if self.score.step_ms == 0 || self.score.decibels == 0.0 || voices == 0 {
            return Err(Problem::Incomplete(self.loudness_keyword).at(first_row));
        }
        for (voice, &row) in self.voice_rows.iter().enumerate() {
            if self.lines.iter().all(|line| line.voice != voice || line.phrase.notes.is_empty()) {
                return Err(Problem::Empty("voice").at(row));
            }
        }
        // The first voice names the sections, so that a slip in a later label is an error and not a new section.
        let mut names = Vec::new();
        for line in &self.lines {
            if line.phrase.steps == 0 {
                return Err(Problem::Empty("line").at(line.row));
            } else if line.voice == 0 && !names.contains(&line.section) {
                names.push(line.section);
                self.score
                    .sections
                    .push(Section { steps: line.phrase.steps, lines_by_voice: vec![Vec::new(); voices] });
            } else if line.section != EVERY_SECTION && !names.contains(&line.section) {
                return Err(Problem::UnknownSection(line.section.into()).at(line.row));
            }
        }
        for line in &self.lines {
            for (&name, section) in names.iter().zip(&mut self.score.sections) {
                if line.section == name || line.section == EVERY_SECTION {
                    line.add_to(section, self.bar, &mut self.budget)
                        .map_err(|problem| problem.at(line.row))?;
                }
            }
        }
        if let Some((first, row)) = self.first_section {
            let section = names.iter().position(|&name| name == first);
            self.score.first_section =
                Some(section.ok_or_else(|| Problem::UnknownSection(first.into()).at(row))?);
        }
        Ok(self.score)
    }
}

impl Line<'_> {
    fn add_to(&self, section: &mut Section, bar: Option<usize>, budget: &mut Budget) -> Result<(), Problem> {
        let mut phrase = Phrase::default();
        let repeats = if self.section == EVERY_SECTION { section.steps / self.phrase.steps } else { 1 };
        for _ in 0..repeats.max(1) {
            budget.append(&mut phrase, &self.phrase)?;
        }
        if let Some(bar) = bar.filter(|_| phrase.steps != section.steps) {
            return Err(Problem::WrongLineLength {
                found: self.phrase.steps / bar,
                wanted: section.steps / bar,
            });
        }
        section.steps = section.steps.max(phrase.steps);
        section.lines_by_voice[self.voice].push(phrase);
        Ok(())
    }
}

fn push_within<T>(list: &mut Vec<T>, item: T, max: usize, what: &'static str) -> Result<(), Problem> {
    list.push(item);
    if list.len() > max { Err(Problem::TooMany(what)) } else { Ok(()) }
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
