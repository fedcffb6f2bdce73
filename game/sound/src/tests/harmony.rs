//! No arrangement of any tune holds a harsh interval.

use super::scores::SCORES;
use crate::Score;
use crate::instrument::{Instrument, Source};
use crate::phrase::{Phrase, PlacedNote};

fn is_pitched(instrument: &Instrument) -> bool {
    matches!(instrument.source, Source::Tone { .. }) && instrument.decay > 0.1
}

/// A clash that lasts only one step is a passing note, which is allowed.
fn holds_semitone(low: &PlacedNote, high: &PlacedNote) -> bool {
    let end = |placed: &PlacedNote| placed.step + usize::from(placed.note.steps);
    let held = end(low).min(end(high)) > low.step.max(high.step) + 1;
    held && high.note.to.0.saturating_sub(low.note.to.0) % 12 == 1
}

/// A clash takes two notes, so trying every pair of lines that can meet covers every arrangement.
fn find_clashes(score: &Score) -> Vec<String> {
    let mut clashes = Vec::new();
    for (number, section) in (1..).zip(&score.sections) {
        let lines: Vec<(usize, &Phrase)> = (0..score.voices.len())
            .filter(|&voice| {
                score.voices[voice].instruments.iter().any(|(instrument, _)| is_pitched(instrument))
            })
            .flat_map(|voice| section.lines_by_voice[voice].iter().map(move |line| (voice, line)))
            .collect();
        for &(voice, line) in &lines {
            let can_meet = lines.iter().filter(|other| other.0 != voice || std::ptr::eq(other.1, line));
            for high in can_meet.flat_map(|(_, other)| &other.notes) {
                for low in line.notes.iter().filter(|low| holds_semitone(low, high)) {
                    clashes.push(format!(
                        "section {number}, step {}: {:?} on {:?}",
                        high.step, high.note.to, low.note.to
                    ));
                }
            }
        }
    }
    clashes
}

#[test]
fn no_arrangement_holds_a_semitone_clash() {
    for source in &*SCORES {
        assert_eq!(find_clashes(&source.score), [""; 0], "{}", source.name);
    }
}

#[test]
fn a_clash_is_found_only_between_lines_that_can_meet() {
    let count = |rest| {
        find_clashes(&format!("step 99\ngain -20\nvoice bell 1\na: C4:2\na: E4:2\n{rest}").parse().unwrap())
            .len()
    };
    assert_eq!(count("a: F4:2"), 0);
    assert_eq!(count("a: E4+F4:2"), 1);
    assert_eq!(count("voice pad 1\na: G4:2\na: F5:2"), 1);
}
