//! Mixes an effect's score whole, and sets its loudness.

use crate::arranger::Part;
use crate::mixer::Mixer;
use crate::score::Score;

const LOUDNESS_WINDOW_BLOCKS: usize = 50;

/// Plays the score once, until its last note has faded. The score's level applies to its loudest 50 ms.
pub(crate) fn mix_once(score: &Score, sample_rate: u32) -> Vec<f32> {
    let mut mixer = Mixer::new(sample_rate, 1.0);
    for (voice, lines) in score.sections[0].lines_by_voice.iter().enumerate() {
        for placed in &lines[0].notes {
            mixer.start_note(score, Part { voice, line: 0, instrument: 0 }, &lines[0], placed, placed.step);
        }
    }
    let (mut samples, mut energies) = (Vec::new(), Vec::new());
    let mut loudest = 0.0_f32;
    while !mixer.is_silent() {
        mixer.mix_next_block();
        samples.extend(mixer.block());
        energies.push(mixer.block().iter().map(|sample| sample * sample).sum::<f32>());
        loudest = loudest.max(energies.iter().rev().take(LOUDNESS_WINDOW_BLOCKS).sum());
    }
    // A sound shorter than the window counts as padded with silence, because the ear also hears it as quieter.
    let gain = score.amplitude() / (loudest / (LOUDNESS_WINDOW_BLOCKS * mixer.block().len()) as f32).sqrt();
    samples.iter_mut().for_each(|sample| *sample *= gain);
    samples
}
