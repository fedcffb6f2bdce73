//! Hands the synthesiser's samples to Bevy's audio, in stereo at the output device's own rate.

use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;
use cpal::traits::{DeviceTrait, HostTrait};
use faracre_sound::{Music, Score};

const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
const RATE_WITHOUT_DEVICE: SampleRate = SampleRate::new(48_000).unwrap();

/// Holds the rate at which Bevy opens the device. Sound that is made at this rate needs no resampling.
#[derive(Resource, Clone, Copy)]
pub struct OutputRate(pub SampleRate);

impl Default for OutputRate {
    fn default() -> Self {
        let config = cpal::default_host()
            .default_output_device()
            .and_then(|device| device.default_output_config().ok());
        Self(config.and_then(|config| SampleRate::new(config.sample_rate())).unwrap_or(RATE_WITHOUT_DEVICE))
    }
}

#[derive(Asset, TypePath)]
pub enum Sound {
    Effect(Arc<[f32]>, OutputRate),
    /// The number seeds the arrangement, which is synthesised as it plays.
    Music(Score, u64, OutputRate),
}

pub struct SampleStream {
    samples: Box<dyn Iterator<Item = f32> + Send>,
    rate: SampleRate,
}

impl Decodable for Sound {
    type Decoder = SampleStream;

    fn decoder(&self) -> SampleStream {
        match self {
            Self::Effect(samples, OutputRate(rate)) => {
                let samples = samples.clone();
                SampleStream {
                    samples: Box::new((0..samples.len()).map(move |index| samples[index])),
                    rate: *rate,
                }
            }
            Self::Music(score, seed, OutputRate(rate)) => {
                SampleStream { samples: Box::new(Music::new(score.clone(), rate.get(), *seed)), rate: *rate }
            }
        }
    }
}

impl Iterator for SampleStream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next()
    }
}

impl Source for SampleStream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
