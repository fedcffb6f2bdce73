//! The parser reads scores as they are written, and the game's own scores have no mistakes.

use crate::instrument::Source;
use crate::score::{PlacedNote, parse, parse_section};
use crate::{Effect, Tune, effect};

const SCORE_HEADER: &str = "step 100\nlevel -20\nbar 4\nvoice bell 1\n";

#[test]
fn every_effect_has_one_section_and_every_section_an_effect() {
    let headings: Vec<_> = effect::EFFECT_SCORES_TEXT
        .lines()
        .filter_map(|line| line.strip_prefix('[')?.split(']').next())
        .collect();
    assert_eq!(headings, Effect::ALL.map(|effect| format!("{effect:?}")));
}

#[test]
fn every_voice_fills_its_tune() {
    for (tune, steps) in Tune::ALL.into_iter().zip([26 * 12, 24 * 6, 24 * 8, 16 * 12]) {
        assert!(tune.score().voices.iter().all(|voice| voice.phrase.steps == steps), "{tune:?}");
    }
}

#[test]
fn no_tune_holds_a_semitone_clash() {
    for tune in Tune::ALL {
        let score = tune.score();
        let pitched = score.voices.iter().filter(|voice| {
            matches!(voice.instrument.source, Source::Tone { .. }) && voice.instrument.decay > 0.1
        });
        let notes: Vec<_> = pitched.flat_map(|voice| &voice.phrase.notes).collect();
        let end = |placed: &PlacedNote| placed.step + placed.note.steps;
        for low in &notes {
            for high in notes.iter().filter(|high| high.note.to.0 > low.note.to.0) {
                let start = low.step.max(high.step);
                // A clash that lasts only one step is a passing note, which is allowed.
                let held = end(low).min(end(high)) > start + 1;
                let clash = (high.note.to.0 - low.note.to.0) % 12 == 1;
                assert!(!(held && clash), "{tune:?}, step {start}: {:?} on {:?}", high.note, low.note);
            }
        }
    }
}

#[test]
fn notes_chords_slides_rests_and_riffs_fall_in_place() {
    let score = parse(&format!("{SCORE_HEADER}riff up = .:3 C4>Bb4? |\nC#4+A4:4 | $up # a comment")).unwrap();
    let notes = score.voices[0].phrase.notes.iter();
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
        ("level NaN", "line 5: `NaN` is not a number from -60 to -6"),
        ("bar 3", "line 5: `bar` comes once, before any riff or voice"),
        (".:4 |", "line 4: this voice has no notes"),
        ("C4:4 | C4:4 |\nvoice bass 1\nC2:4 |", "line 6: this voice has 1 of 2 bars"),
    ] {
        assert_eq!(parse(&format!("{SCORE_HEADER}{body}")).err().unwrap().to_string(), expected);
    }
}

#[test]
fn a_section_counts_lines_from_the_top_of_its_file() {
    let error = |name| parse_section("[A]\nstep 10\n[B]\nC4", name).err().unwrap().to_string();
    assert_eq!(error("A"), "line 1: a score needs a `step`, a `level` and a `voice`");
    assert_eq!(error("B"), "line 4: a `voice` must come first");
    assert_eq!(error("C"), "line 4: there is no [C]");
}
