//! The effects are even in loudness, balanced and free of clicks.

use std::sync::LazyLock;

use super::meters::{StereoImage, peak_amplitude, rms_decibels};
use crate::Effect::{self, *};

/// Each entry has an effect, a sample rate and the samples.
static RECORDINGS: LazyLock<Vec<(Effect, u32, Vec<f32>)>> = LazyLock::new(|| {
    let at = |rate| Effect::ALL.map(|effect| (effect, rate, effect.samples(rate)));
    [8_000, 44_100, 48_000].into_iter().flat_map(at).collect()
});

#[test]
fn no_effect_clips() {
    for (effect, rate, samples) in &*RECORDINGS {
        assert!(
            samples.iter().all(|sample| sample.abs() < 0.7),
            "{effect:?} at {rate}: {}",
            peak_amplitude(samples)
        );
    }
}

#[test]
fn effects_are_evenly_loud_and_frequent_ones_quieter() {
    for (effect, rate, samples) in &*RECORDINGS {
        let band = match effect {
            Move | CursorTick | BidStep | Footstep | ScoreTick => -30.5..-24.5,
            LowTime | Produce | Trade => -23.5..-20.5,
            _ => -19.5..-14.5,
        };
        let window = *rate as usize / 10;
        let bursts =
            (0..samples.len()).step_by(window / 10).map(|i| &samples[i..samples.len().min(i + window)]);
        let loudest = bursts.map(|burst| rms_decibels(burst, window)).fold(f32::MIN, f32::max);
        assert!(band.contains(&loudest), "{effect:?} at {rate}: {loudest} dB");
    }
}

#[test]
fn effects_start_and_end_in_silence() {
    for (effect, rate, samples) in &*RECORDINGS {
        // The ends are the first two frames at the usual rates, and the last quarter of a millisecond.
        let (head, tail) = (2 * (*rate as usize / 22_050).max(1), 2 * (*rate as usize / 4000));
        let ends = [&samples[..head], &samples[samples.len() - tail..]].concat();
        assert!(samples.len() % 2 == 0 && peak_amplitude(&ends) < 0.001, "{effect:?} at {rate}: {ends:?}");
    }
}

#[test]
fn effects_are_balanced_and_scenes_wide() {
    for (effect, rate, samples) in &*RECORDINGS {
        let image = StereoImage::of(samples);
        let is_scene =
            matches!(effect, Pests | Pirates | Rain | Quake | Sunspots | Meteorite | Radiation | Fire | Ship);
        assert!(image.left_over_right.abs() < 2.0 && image.mono > -1.0, "{effect:?} at {rate}: {image:?}");
        assert!(!is_scene || image.width > -22.0, "{effect:?} at {rate}: {image:?}");
    }
}
