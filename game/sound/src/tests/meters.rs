//! Measures interleaved stereo samples.

pub fn channel(samples: &[f32], side: usize) -> Vec<f32> {
    samples.iter().skip(side).step_by(2).copied().collect()
}

pub fn peak_amplitude(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Samples that are missing from `len` count as silence.
pub fn rms_decibels(samples: &[f32], len: usize) -> f32 {
    decibels(samples.iter().map(|&sample| f64::from(sample * sample)).sum::<f64>() / len as f64)
}

fn decibels(power_ratio: f64) -> f32 {
    10.0 * power_ratio.log10() as f32
}

/// Each of these is in dB.
#[derive(Debug)]
pub struct StereoImage {
    pub left_over_right: f32,
    /// This compares the channels' mean with the whole. It is 0 if they are the same, and -3 if they are unrelated.
    pub mono: f32,
    /// This compares half of the channels' difference with the whole.
    pub width: f32,
}

impl StereoImage {
    pub fn of(samples: &[f32]) -> Self {
        let (mut left, mut right, mut product) = (0.0, 0.0, 0.0);
        for &[l, r] in samples.as_chunks().0 {
            (left, right, product) =
                (left + f64::from(l * l), right + f64::from(r * r), product + f64::from(l * r));
        }
        let shared = product / (left + right);
        Self {
            left_over_right: decibels(left / right),
            mono: decibels(0.5 + shared),
            width: decibels(0.5 - shared),
        }
    }
}

/// This is small for a smooth wave, and as big as the jump at a click.
pub fn max_second_difference(samples: &[f32]) -> f32 {
    samples.windows(5).map(|s| (s[0] - 2.0 * s[2] + s[4]).abs()).fold(0.0, f32::max)
}

/// Counts the left channel's zero crossings.
pub fn measured_hertz(samples: &[f32], rate: u32) -> f32 {
    let left = channel(samples, 0);
    let rises = left.windows(2).enumerate().filter(|(_, s)| s[0] < 0.0 && s[1] >= 0.0);
    let rises: Vec<_> = rises.map(|(i, s)| i as f32 + s[0] / (s[0] - s[1])).collect();
    (rises.len() - 1) as f32 * rate as f32 / (rises[rises.len() - 1] - rises[0])
}
