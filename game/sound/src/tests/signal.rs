//! The samples are in tune, even in loudness and free of clicks.

use std::sync::LazyLock;

use crate::sample_rate::SAMPLE_RATE_F32;
use crate::score::parse;
use crate::{Effect, Tune, encode_wav, mix};

static EFFECT_SAMPLES: LazyLock<[(Effect, Vec<f32>); Effect::ALL.len()]> =
    LazyLock::new(|| Effect::ALL.map(|effect| (effect, effect.samples())));
static TUNE_SAMPLES: LazyLock<[(Tune, Vec<f32>); Tune::ALL.len()]> =
    LazyLock::new(|| Tune::ALL.map(|tune| (tune, tune.samples())));

fn peak_amplitude(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn rms_decibels(samples: &[f32], len: usize) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / len as f32).log10()
}

/// This is small for a smooth wave, and as big as the jump at a click.
fn max_second_difference(samples: &[f32]) -> f32 {
    samples.windows(3).map(|s| (s[0] - 2.0 * s[1] + s[2]).abs()).fold(0.0, f32::max)
}

fn measured_hertz(samples: &[f32]) -> f32 {
    let rises = samples.windows(2).enumerate().filter(|(_, s)| s[0] < 0.0 && s[1] >= 0.0);
    let rises: Vec<_> = rises.map(|(i, _)| i).collect();
    (rises.len() - 1) as f32 * SAMPLE_RATE_F32 / (rises[rises.len() - 1] - rises[0]) as f32
}

#[test]
fn nothing_clips() {
    let sound = |samples: &[f32]| samples.iter().all(|sample| sample.abs() < 0.7);
    for (effect, samples) in &*EFFECT_SAMPLES {
        assert!(sound(samples), "{effect:?}: {}", peak_amplitude(samples));
    }
    for (tune, samples) in &*TUNE_SAMPLES {
        assert!(sound(samples), "{tune:?}: {}", peak_amplitude(samples));
    }
}

#[test]
fn effects_are_evenly_loud_and_frequent_ones_quieter() {
    use Effect::*;
    for (effect, samples) in &*EFFECT_SAMPLES {
        let band = match effect {
            Move | CursorTick | BidStep | Footstep | ScoreTick => -30.5..-24.5,
            LowTime | Produce | Trade => -23.5..-20.5,
            _ => -19.5..-14.5,
        };
        let bursts = (0..samples.len()).step_by(160).map(|i| &samples[i..samples.len().min(i + 1600)]);
        let loudest = bursts.map(|burst| rms_decibels(burst, 1600)).fold(f32::MIN, f32::max);
        assert!(band.contains(&loudest), "{effect:?}: {loudest} dB");
    }
}

#[test]
fn tunes_are_evenly_loud_and_the_title_loudest() {
    for (tune, samples) in &*TUNE_SAMPLES {
        let band = if *tune == Tune::Title { -21.5..-20.5 } else { -27.5..-23.5 };
        let whole = rms_decibels(samples, samples.len());
        assert!(band.contains(&whole), "{tune:?}: {whole} dB");
        for (i, stretch) in samples.chunks_exact(3 * SAMPLE_RATE_F32 as usize).enumerate() {
            let change = rms_decibels(stretch, stretch.len()) - whole;
            assert!(change.abs() < 5.0, "{tune:?} at {} s: {change} dB", 3 * i);
        }
    }
}

#[test]
fn tunes_last_30_to_60_seconds() {
    for (tune, samples) in &*TUNE_SAMPLES {
        assert!((30.0..=60.0).contains(&(samples.len() as f32 / SAMPLE_RATE_F32)), "{tune:?}");
    }
}

#[test]
fn effects_start_and_end_in_silence() {
    for (effect, samples) in &*EFFECT_SAMPLES {
        let ends = [&samples[..2], &samples[samples.len() - 8..]].concat();
        assert!(peak_amplitude(&ends) < 0.001, "{effect:?}: {ends:?}");
    }
}

#[test]
fn loops_have_no_seam() {
    for (tune, samples) in &*TUNE_SAMPLES {
        let (head, tail) = (&samples[..320], &samples[samples.len() - 320..]);
        let seam = max_second_difference(&[&tail[318..], &head[..2]].concat());
        assert!(seam < 0.002 && seam <= 2.0 * max_second_difference(tail), "{tune:?}: {seam}");
    }
}

#[test]
fn a_tail_wraps_round_to_the_start() {
    let score = parse("step 100\nlevel -20\nvoice bell 1\n.:9 A4").unwrap();
    let samples = mix::mix_loop(&score, mix::Mixer::new(&score));
    assert_eq!(samples.len(), 32_000);
    assert!(peak_amplitude(&samples[..320]) > 0.8 * peak_amplitude(&samples[31_680..]));
}

#[test]
fn notes_are_in_tune() {
    for (note, expected) in [("A4", 440.0), ("C4", 261.63), ("Bb2", 116.54), ("F#6", 1479.98)] {
        let score = parse(&format!("step 1000\nlevel -20\nvoice marimba 1\n{note}")).unwrap();
        let measured = measured_hertz(&mix::mix_once(&score)[8000..32_000]);
        assert!((measured / expected - 1.0).abs() < 0.0005, "{note}: {measured} Hz");
    }
}

#[test]
fn a_slide_lands_on_its_note() {
    let score = parse("step 500\nlevel -20\nvoice bell 1\nA3>A4").unwrap();
    assert!((measured_hertz(&mix::mix_once(&score)[16_000..28_000]) - 440.0).abs() < 0.3);
}

#[test]
fn a_wav_has_its_header_and_holds_loud_samples() {
    let file = encode_wav(&[0.0, 2.0, -1.0]);
    assert_eq!(file[..20], *b"RIFF\x2a\0\0\0WAVEfmt \x10\0\0\0");
    assert_eq!(file[20..36], *b"\x01\0\x01\0\0\x7d\0\0\0\xfa\0\0\x02\0\x10\0");
    assert_eq!(file[36..], *b"data\x06\0\0\0\0\0\xff\x7f\x01\x80");
}
