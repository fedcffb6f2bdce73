//! The parser reads scores as they are written, and names their mistakes.

use crate::parser::parse_effect;
use crate::{Effect, Score, ScoreError, effect};

const SCORE_HEADER: &str = "step 100\ngain -20\nbar 4\nvoice bell 1\n";

fn parse(text: &str) -> Result<Score, ScoreError> {
    text.parse()
}

#[test]
fn every_effect_has_one_score_and_every_score_an_effect() {
    let headings: Vec<_> = effect::EFFECT_SCORES_TEXT
        .lines()
        .filter_map(|line| line.strip_prefix('[')?.split(']').next())
        .collect();
    assert_eq!(headings, Effect::ALL.map(|effect| format!("{effect:?}")));
}

#[test]
fn notes_chords_slides_rests_and_riffs_fall_in_place() {
    let score = parse(&format!("{SCORE_HEADER}riff up = .:3 C4>Bb4? |\nC#4+A4:4 | $up # a comment")).unwrap();
    let notes = score.sections[0].lines_by_voice[0][0].notes.iter();
    let read: Vec<_> = notes.map(|s| (s.step, s.note.from.0, s.note.to.0, s.note.steps, s.soft)).collect();
    assert_eq!(read, [(0, 61, 61, 4, false), (0, 69, 69, 4, false), (7, 60, 70, 1, true)]);
}

#[test]
fn a_bad_score_names_its_line() {
    for (body, expected) in [
        ("C4:4 |\nC4:3 |", "line 6: a bar has 3 steps, not 4"),
        ("C4:5 | C4:3 |", "line 5: a bar has 5 steps, not 4"),
        ("C4:4", "line 5: the last bar has no `|`"),
        ("H4:4 |", "line 5: `H4:4` is no note"),
        ("C9:4 |", "line 5: `C9:4` is no note"),
        ("Cé:4 |", "line 5: `Cé:4` is no note"),
        ("C4:0 |", "line 5: `C4:0` is no note"),
        ("$lost", "line 5: `lost` is no riff"),
        ("riff a = C4:4 |\nC4 $a", "line 6: `$a` starts inside a bar"),
        ("riff a = C4:4 |\nriff a = D4:4 |", "line 6: there is already a riff `a`"),
        ("voice kazoo 1", "line 5: `kazoo` is no instrument"),
        ("voice bell", "line 5: `voice` has the wrong arguments"),
        ("gain NaN", "line 5: `NaN` is not a number from -60 to -6"),
        ("bar 3", "line 5: `bar` comes once, before any riff or voice"),
        (".:4 |", "line 4: this voice has no notes"),
        ("C4:4 | C4:4 |\nvoice bass 1\nC2:4 |", "line 7: this line has 1 of its section's 2 bars"),
        ("a: C4:4 |\nvoice bass 1\n*: C2:4 | C2:4 |", "line 7: this line has 2 of its section's 1 bars"),
        ("a: C4:4 |\nvoice bass 1\nb: C2:4 |", "line 7: the first voice has no section `b`"),
        ("a: C4:4 |\nfirst b", "line 6: the first voice has no section `b`"),
        ("a: C4:4 |\nb:", "line 6: this line has no notes"),
        ("pan 2", "line 5: `2` is not a number from -1 to 1"),
        ("pan 0 0 0", "line 5: `pan` has the wrong arguments"),
        ("level -20", "line 5: a tune has a `gain`, and an effect has a `level`"),
    ] {
        assert_eq!(parse(&format!("{SCORE_HEADER}{body}")).err().unwrap().to_string(), expected);
    }
}

#[test]
fn an_effect_counts_lines_from_the_top_of_its_file() {
    let error = |name| parse_effect("[A]\nstep 10\n[B]\nC4", name).err().unwrap().to_string();
    assert_eq!(error("A"), "line 1: a score needs a `step`, a `level` and a `voice`");
    assert_eq!(error("B"), "line 4: a `voice` must come first");
    assert_eq!(error("C"), "line 4: there is no `[C]`");
}

#[test]
fn labels_gather_lines_into_sections() {
    let body = "a: C4:4 |\nD4:4 |\nb: E4:4 |\nb: F4:4 |\nvoice bass 1\nb: C2:4 |\nvoice wood 1\n*: A4:4 |";
    let score = parse(&format!("{SCORE_HEADER}{body}")).unwrap();
    let note_counts = |section: usize| -> Vec<Vec<_>> {
        let voices = score.sections[section].lines_by_voice.iter();
        voices.map(|lines| lines.iter().map(|line| line.notes.len()).collect()).collect()
    };
    assert_eq!(note_counts(0), [vec![2], vec![], vec![2]]);
    assert_eq!(note_counts(1), [vec![1, 1], vec![1], vec![1]]);
}

#[test]
fn a_score_saved_on_windows_is_read() {
    assert!(parse(&format!("\u{feff}{SCORE_HEADER}C4:4 |\n").replace('\n', "\r\n")).is_ok());
}

#[test]
fn a_score_cannot_grow_without_bound() {
    let doubling: String = (0..64).map(|i| format!("riff r{} = $r{i} $r{i}\n", i + 1)).collect();
    for (body, what) in [
        (format!("riff r0 = .:4 |\n{doubling}"), "notes"),
        ("voice bell 1\n".repeat(16), "voices"),
        ("a: C4:4 |\n".repeat(513), "lines"),
        ((0..513).map(|i| format!("riff r{i} = C4:4 |\n")).collect(), "riffs"),
    ] {
        let error = parse(&format!("{SCORE_HEADER}{body}")).err().unwrap().to_string();
        assert!(error.ends_with(&format!("the score has too many {what}")), "{error}");
    }
}
