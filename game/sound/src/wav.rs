//! Writes samples in the WAV format.

use crate::sample_rate::SAMPLE_RATE;

/// Encodes samples as a mono 16-bit PCM file, and clamps each to -1..=1.
pub fn encode_wav(samples: &[f32]) -> Vec<u8> {
    const PCM_FORMAT_TAG: u16 = 1;
    const CHANNELS: u16 = 1;
    const SAMPLE_BYTES: u16 = 2;

    let data_bytes = samples.len() as u32 * u32::from(SAMPLE_BYTES);
    let mut file = Vec::with_capacity(44 + data_bytes as usize);
    file.extend(b"RIFF");
    file.extend((36 + data_bytes).to_le_bytes());
    file.extend(b"WAVEfmt ");
    file.extend(16_u32.to_le_bytes());
    file.extend(PCM_FORMAT_TAG.to_le_bytes());
    file.extend(CHANNELS.to_le_bytes());
    file.extend(SAMPLE_RATE.to_le_bytes());
    file.extend((SAMPLE_RATE * u32::from(SAMPLE_BYTES)).to_le_bytes());
    file.extend(SAMPLE_BYTES.to_le_bytes());
    file.extend((8 * SAMPLE_BYTES).to_le_bytes());
    file.extend(b"data");
    file.extend(data_bytes.to_le_bytes());
    let header_bytes = file.len();
    file.resize(header_bytes + data_bytes as usize, 0);
    for (bytes, sample) in file[header_bytes..].as_chunks_mut().0.iter_mut().zip(samples) {
        *bytes = ((sample.clamp(-1.0, 1.0) * f32::from(i16::MAX)) as i16).to_le_bytes();
    }
    file
}
