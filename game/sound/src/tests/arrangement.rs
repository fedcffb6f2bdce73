//! The tunes stay varied for half an hour.

use std::collections::{HashMap, HashSet};

use super::scores::{NamedScore, SCORES, passages};
use crate::arranger::Passage;
use crate::{Score, Tune};

const SEEDS: std::ops::Range<u64> = 0..100;

fn half_hour(score: &Score, seed: u64) -> Vec<(f32, Passage)> {
    passages(score, seed).take_while(|(start, _)| *start < 1800.0).collect()
}

/// Returns the least number of seconds after which anything came back.
fn soonest_return<T: std::hash::Hash + Eq>(heard: impl Iterator<Item = (f32, T)>) -> f32 {
    let mut last_heard = HashMap::new();
    heard
        .filter_map(|(start, thing)| Some(start - last_heard.insert(thing, start)?))
        .fold(f32::INFINITY, f32::min)
}

/// Adds up the first voice's lines, and counts one that is written twice only once.
fn melody_seconds(score: &Score) -> f32 {
    let mut seen = HashSet::new();
    let lines = score.sections.iter().flat_map(|section| &section.lines_by_voice[0]);
    let different =
        lines.filter(|line| seen.insert(line.notes.iter().map(|placed| placed.note).collect::<Vec<_>>()));
    score.seconds(different.map(|line| line.steps).sum())
}

/// With `--nocapture`, this prints the manual's figures for variety.
#[test]
fn no_passage_comes_back_within_half_an_hour() {
    for NamedScore { name, score, .. } in &*SCORES {
        let (mut fewest, mut soonest_section) = (usize::MAX, f32::INFINITY);
        for seed in SEEDS {
            let heard = half_hour(score, seed);
            let soonest = soonest_return(heard.iter().map(|(start, passage)| (*start, passage)));
            assert_eq!(soonest, f32::INFINITY, "{name}, seed {seed}");
            fewest = fewest.min(heard.len());
            let sections = heard.iter().map(|(start, passage)| (*start, passage.section));
            soonest_section = soonest_section.min(soonest_return(sections));
        }
        assert!(soonest_section > 45.0, "{name}: {soonest_section} s");
        let melody = melody_seconds(score);
        println!(
            "{name}: {melody:.0} s of melody, {fewest} different passages, no section again for {soonest_section:.0} s"
        );
    }
}

#[test]
fn every_round_has_every_section_and_changes_its_melody_or_its_instrument() {
    for NamedScore { name, score, .. } in &*SCORES {
        for seed in SEEDS {
            let mut last_melody = HashMap::new();
            for round in half_hour(score, seed).chunks_exact(score.sections.len()) {
                let sections: HashSet<_> = round.iter().map(|(_, passage)| passage.section).collect();
                assert_eq!(sections.len(), round.len(), "{name}, seed {seed}");
                for (_, Passage { section, parts }) in round {
                    assert_eq!(parts[0].voice, 0, "{name}, seed {seed}");
                    assert_ne!(last_melody.insert(*section, parts[0]), Some(parts[0]), "{name}, seed {seed}");
                }
            }
        }
    }
}

#[test]
fn a_map_tune_has_150_seconds_of_melody_and_the_others_90() {
    for NamedScore { name, tune, score } in &*SCORES {
        let least = if *tune == Tune::Map { 150.0 } else { 90.0 };
        assert!(melody_seconds(score) >= least, "{name}: {} s", melody_seconds(score));
    }
}

#[test]
fn the_title_and_the_ending_open_with_their_theme_and_the_others_anywhere() {
    for NamedScore { name, tune, score } in &*SCORES {
        let openings: HashSet<_> =
            SEEDS.map(|seed| passages(score, seed).next().unwrap().1.section).collect();
        let choices = if matches!(tune, Tune::Title | Tune::Ending) { 1 } else { score.sections.len() };
        assert_eq!(openings, (0..choices).collect(), "{name}");
    }
}

#[test]
fn the_seed_decides_the_arrangement() {
    let score = &SCORES[0].score;
    assert_eq!(half_hour(score, u64::MAX), half_hour(score, u64::MAX));
    assert_ne!(half_hour(score, 1), half_hour(score, 2));
}

#[test]
fn two_sections_take_turns_and_an_optional_voice_comes_and_goes() {
    let score = "step 99\ngain -20\nfirst b\nvoice bell 1\na: C4\nb: D4\nvoice wood 1\noptional\n*: A4"
        .parse()
        .unwrap();
    let heard: Vec<_> =
        passages(&score, 7).take(4).map(|(_, passage)| (passage.section, passage.parts.len())).collect();
    assert!(heard.iter().map(|(section, _)| *section).eq([1, 0, 1, 0]));
    assert_eq!([heard[0].1 + heard[2].1, heard[1].1 + heard[3].1], [3, 3]);
}
