//! The tunes are even in loudness, balanced and free of clicks.

use std::sync::LazyLock;

use super::meters::{StereoImage, max_second_difference, peak_amplitude, rms_decibels};
use super::scores::{NamedScore, SCORES, passages};
use crate::{Music, Tune};

/// This is the lowest common rate that has every harmonic, and so the quickest to test.
const RATE: u32 = 16_000;
const SAMPLES_PER_MS: usize = 2 * RATE as usize / 1000;
const SEED: u64 = 1;

struct Recording {
    source: &'static NamedScore,
    samples: Vec<f32>,
    /// These are the samples at which one passage ends and the next starts.
    joins: Vec<usize>,
}

/// Each has every section of its tune twice.
static RECORDINGS: LazyLock<Vec<Recording>> = LazyLock::new(|| {
    let record = |source: &'static NamedScore| {
        let starts = passages(&source.score, SEED).skip(1).take(2 * source.score.sections.len());
        let mut joins: Vec<_> =
            starts.map(|(start, _)| (start * 1000.0).round() as usize * SAMPLES_PER_MS).collect();
        let samples = Music::new(source.score.clone(), RATE, SEED).take(joins.pop().unwrap()).collect();
        Recording { source, samples, joins }
    };
    SCORES.iter().map(record).collect()
});

#[test]
fn no_tune_clips() {
    for Recording { source, samples, .. } in &*RECORDINGS {
        assert!(
            samples.iter().all(|sample| sample.abs() < 0.7),
            "{}: {}",
            source.name,
            peak_amplitude(samples)
        );
    }
}

#[test]
fn tunes_are_evenly_loud_and_the_title_loudest() {
    for Recording { source, samples, .. } in &*RECORDINGS {
        let level = match source.tune {
            Tune::Title => -21.0,
            Tune::Ending => -24.0,
            Tune::Map | Tune::Market => -27.0,
        };
        let whole = rms_decibels(samples, samples.len());
        assert!((whole - level).abs() < 0.5, "{}: {whole} dB, not {level}", source.name);
        for (i, stretch) in samples.chunks_exact(3000 * SAMPLES_PER_MS).enumerate() {
            let change = rms_decibels(stretch, stretch.len()) - whole;
            assert!(change.abs() < 5.0, "{} at {} s: {change} dB", source.name, 3 * i);
        }
    }
}

#[test]
fn passages_join_without_a_click() {
    for Recording { source, samples, joins } in &*RECORDINGS {
        for &join in joins {
            let seam = max_second_difference(&samples[join - 4..join + 4]);
            let before = max_second_difference(&samples[join - 10 * SAMPLES_PER_MS..join]);
            // Notes start at a join, so after a quiet moment the wave may bend a little more than it did.
            assert!(
                seam < 0.02 && seam <= (2.0 * before).max(0.004),
                "{} at sample {join}: {seam} after {before}",
                source.name
            );
        }
    }
}

#[test]
fn tunes_are_wide_and_balanced_and_survive_one_speaker() {
    for Recording { source, samples, joins } in &*RECORDINGS {
        let edges = [&[0], &joins[..], &[samples.len()]].concat();
        for (i, edge) in edges.windows(2).enumerate() {
            let image = StereoImage::of(&samples[edge[0]..edge[1]]);
            let is_sound = image.left_over_right.abs() < 2.0 && image.width > -22.0 && image.mono > -1.0;
            assert!(is_sound, "{}, passage {i}: {image:?}", source.name);
        }
    }
}
