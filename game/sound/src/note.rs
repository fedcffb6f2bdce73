//! Pitches and notes, and how they are spelled.

/// A MIDI note number, in which 69 is A4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pitch(pub u8);

impl Pitch {
    pub fn hertz(self) -> f32 {
        440.0 * ((f32::from(self.0) - 69.0) / 12.0).exp2()
    }

    fn parse(word: &str) -> Option<Self> {
        let semitone = match word.chars().next()? {
            'C' => 0,
            'D' => 2,
            'E' => 4,
            'F' => 5,
            'G' => 7,
            'A' => 9,
            'B' => 11,
            _ => return None,
        };
        let (accidental, octave) = match &word.as_bytes()[1..] {
            [b'#', octave] => (1, octave),
            [b'b', octave] => (-1, octave),
            [octave] => (0, octave),
            _ => return None,
        };
        let octave = char::from(*octave).to_digit(10).filter(|octave| (1..=7).contains(octave))?;
        Some(Self((12 * (octave as u8 + 1) + semitone).saturating_add_signed(accidental)))
    }
}

/// A sound that slides between two pitches, which are usually the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Note {
    pub from: Pitch,
    pub to: Pitch,
    pub steps: u8,
}

/// Notes that start together. A rest has none.
pub(crate) struct Chord {
    pub notes: Vec<Note>,
    pub steps: u8,
    pub soft: bool,
}

impl Chord {
    /// Reads a word such as `C4`, `C4+E4:3`, `C4>G4:2?` or `.:6`.
    pub fn parse(word: &str) -> Option<Self> {
        let (word, soft) = word.strip_suffix('?').map_or((word, false), |word| (word, true));
        let (pitches, steps) = word.split_once(':').unwrap_or((word, "1"));
        let steps = steps.parse().ok().filter(|&steps| steps > 0)?;
        let note = |word: &str| {
            let (from, to) = word.split_once('>').unwrap_or((word, word));
            Some(Note { from: Pitch::parse(from)?, to: Pitch::parse(to)?, steps })
        };
        let notes = match pitches {
            "." => Vec::new(),
            _ => pitches.split('+').map(note).collect::<Option<_>>()?,
        };
        Some(Self { notes, steps, soft })
    }
}
