//! Chooses which section comes next, and who plays what in it.

use crate::score::Score;

/// A section's arrangements are numbered, with a digit for each voice, and each round moves on by this much.
/// As it is a large prime, all of them come before any comes back, and the first voice's choice always changes.
const ARRANGEMENT_STRIDE: u64 = 2_654_435_761;

/// One arrangement of a section.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Passage {
    pub section: usize,
    pub parts: Vec<Part>,
}

/// What one voice plays in a passage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Part {
    pub voice: usize,
    pub line: usize,
    pub instrument: usize,
}

/// Plays in rounds, each of which has every section once.
pub(crate) struct Arranger {
    seed: u64,
    passages_played: u64,
    /// The section that has waited longest is at the front.
    queue: Vec<usize>,
}

impl Arranger {
    pub fn new(score: &Score, seed: u64) -> Self {
        let seed = scramble(seed);
        let mut queue: Vec<_> = (0..score.sections.len()).collect();
        queue.rotate_left(score.first_section.unwrap_or((seed % score.sections.len() as u64) as usize));
        Self { seed, passages_played: 0, queue }
    }

    pub fn next_passage(&mut self, score: &Score) -> Passage {
        let (played, sections) = (self.passages_played, self.queue.len() as u64);
        self.passages_played += 1;
        // The back half of the queue was heard too recently, even if that was in the round before.
        let candidates =
            if played == 0 { 1 } else { (sections - played % sections).min(sections.div_ceil(2)) };
        let section = self.queue.remove((scramble(self.seed ^ played) % candidates) as usize);
        self.queue.push(section);

        let first_number = scramble(!self.seed ^ section as u64) >> 1;
        let mut number = first_number.wrapping_add((played / sections).wrapping_mul(ARRANGEMENT_STRIDE));
        let mut parts = Vec::new();
        for (index, (voice, lines)) in
            score.voices.iter().zip(&score.sections[section].lines_by_voice).enumerate()
        {
            let ways = lines.len() * voice.instruments.len();
            let choices = (ways + usize::from(voice.optional)).max(1) as u64;
            let choice = (number % choices) as usize;
            number /= choices;
            if choice < ways {
                parts.push(Part {
                    voice: index,
                    line: choice % lines.len(),
                    instrument: choice / lines.len(),
                });
            }
        }
        Passage { section, parts }
    }
}

/// This is SplitMix64, which turns neighbouring numbers into unrelated ones.
fn scramble(number: u64) -> u64 {
    let x = number.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let x = (x ^ (x >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let x = (x ^ (x >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    x ^ (x >> 31)
}
