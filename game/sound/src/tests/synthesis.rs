//! Notes have the same pitch, time and loudness at every sample rate, and come from where the score says.

use super::meters::{
    StereoImage, channel, max_second_difference, measured_hertz, peak_amplitude, rms_decibels,
};
use crate::{Music, Score, ScoreError};

const RATES: [u32; 5] = [8_000, 22_050, 44_100, 48_000, 192_000];

/// Plays voices in steps of 100 ms, and returns the samples between two times in milliseconds.
fn play(voices: &str, rate: u32, [from, to]: [usize; 2]) -> Vec<f32> {
    let score = format!("step 100\ngain -20\n{voices}").parse().unwrap();
    let index = |ms| 2 * (ms * rate as usize / 1000);
    Music::new(score, rate, 0).take(index(to)).skip(index(from)).collect()
}

#[test]
fn notes_are_in_tune() {
    for rate in RATES {
        for (note, expected) in [("A4", 440.0), ("C4", 261.63), ("Bb2", 116.54), ("F#6", 1479.98)] {
            let measured =
                measured_hertz(&play(&format!("voice marimba 1\n{note}:10"), rate, [250, 1000]), rate);
            assert!((measured / expected - 1.0).abs() < 0.0005, "{note} at {rate}: {measured} Hz");
        }
    }
}

#[test]
fn a_slide_lands_on_its_note() {
    for rate in RATES {
        let measured = measured_hertz(&play("voice bell 1\nA3>A4:5 .:5", rate, [500, 875]), rate);
        assert!((measured - 440.0).abs() < 0.3, "at {rate}: {measured} Hz");
    }
}

#[test]
fn the_beat_does_not_drift() {
    for rate in [22_050, 44_100, 48_000] {
        let samples = play("voice wood 1\nA5 .:9", rate, [19_500, 20_500]);
        let onset_ms = samples.iter().position(|&sample| sample != 0.0).unwrap() as f32 * 500.0 / rate as f32;
        assert!((onset_ms - 500.0).abs() < 1.5, "at {rate}: {onset_ms} ms");
    }
}

#[test]
fn loudness_hardly_depends_on_the_rate() {
    for voice in ["voice cello 1\nA3:20", "voice wind 1\nA4:20", "voice wind 1\nD7:20"] {
        let levels = RATES
            .map(|rate| play(voice, rate, [0, 2000]))
            .map(|samples| rms_decibels(&samples, samples.len()));
        assert!(levels.iter().all(|level| (level - levels[3]).abs() < 2.0), "{voice}: {levels:?}");
    }
}

#[test]
fn a_note_rings_on_into_the_next_passage_without_a_click() {
    let samples = play("voice bell 1\n.:9 A4", 48_000, [990, 1010]);
    assert!(peak_amplitude(&samples[960..]) > 0.8 * peak_amplitude(&samples[..960]));
    assert!(max_second_difference(&samples) < 0.002);
}

#[test]
fn a_voice_pans_and_its_echoes_change_sides() {
    let moving = |times| play("voice wood 1\npan -1 1\nA4 A4", 48_000, times);
    assert_eq!(peak_amplitude(&channel(&moving([0, 100]), 1)), 0.0);
    assert_eq!(peak_amplitude(&channel(&moving([150, 200]), 0)), 0.0);
    let is_left = |from| {
        let samples = play("voice wood 1\npan -0.5\necho 2 0.5\nA4 .:9", 48_000, [from, from + 100]);
        StereoImage::of(&samples).left_over_right > 0.0
    };
    assert_eq!([0, 200, 400].map(is_left), [true, false, true]);
}

#[test]
fn a_wild_score_at_a_wild_rate_stays_in_range() {
    let text = format!("step 1\ngain -6\nvoice crash 4 horn 4\necho 1 0.6\n{}B7>C1", "C1>B7+".repeat(500));
    for (rate, seed) in [(0, 0), (8_000, 1), (8_000, 2), (u32::MAX, 3)] {
        assert!(Music::new(text.parse().unwrap(), rate, seed).take(20_000).all(|sample| sample.abs() <= 1.0));
    }
}

#[test]
fn the_public_types_can_go_to_the_audio_thread() {
    fn shareable<T: Send + Sync + 'static>() {}
    shareable::<(Score, ScoreError, Music)>();
}
