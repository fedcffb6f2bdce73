//! Single cycles of the instruments' waveforms.

use std::f32::consts::TAU;

use crate::instrument::Instrument;

const LEN: usize = 512;

/// Each entry has the sustained wave and the transient one, and then how much each changes by the next entry.
pub(crate) struct Wavetable([[f32; 4]; LEN]);

impl Wavetable {
    /// Returns the sustained wave and the transient one. A whole cycle of `phase` is 2^32.
    pub fn sample_at(&self, phase: u32) -> [f32; 2] {
        const PHASE_PER_ENTRY: u32 = 1 << (32 - LEN.ilog2());
        let [sustained, transient, sustained_change, transient_change] =
            self.0[(phase / PHASE_PER_ENTRY) as usize];
        let fraction = (phase % PHASE_PER_ENTRY) as f32 / PHASE_PER_ENTRY as f32;
        [sustained + sustained_change * fraction, transient + transient_change * fraction]
    }
}

/// Makes each table when a note first needs it. There is at most one for each instrument and count of harmonics.
pub(crate) struct Wavetables {
    sine: Vec<f32>,
    tables: Vec<((&'static str, usize), Box<Wavetable>)>,
}

impl Wavetables {
    pub fn new() -> Self {
        Self { sine: (0..LEN).map(|i| (TAU * i as f32 / LEN as f32).sin()).collect(), tables: Vec::new() }
    }

    pub fn get(&self, index: usize) -> &Wavetable {
        &self.tables[index].1
    }

    /// Returns the index of the table that has no more than the first `max_harmonics` of both waves.
    pub fn find_or_make(
        &mut self,
        instrument: &Instrument,
        waves: [&[f32]; 2],
        max_harmonics: usize,
    ) -> usize {
        let key = (instrument.name, max_harmonics.min(waves[0].len().max(waves[1].len())));
        self.tables.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            let mut table = Box::new(Wavetable([[0.0; 4]; LEN]));
            for (wave, amplitudes) in waves.into_iter().enumerate() {
                for (harmonic, amplitude) in (1..=key.1).zip(amplitudes) {
                    for (i, entry) in table.0.iter_mut().enumerate() {
                        let (here, next) =
                            (self.sine[i * harmonic % LEN], self.sine[(i + 1) * harmonic % LEN]);
                        entry[wave] += amplitude * here;
                        entry[wave + 2] += amplitude * (next - here);
                    }
                }
            }
            self.tables.push((key, table));
            self.tables.len() - 1
        })
    }
}
