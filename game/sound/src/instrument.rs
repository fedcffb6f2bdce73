//! The instruments that a score can name. Times are in seconds.

pub(crate) struct Instrument {
    pub name: &'static str,
    pub source: Source,
    pub attack: f32,
    /// The sound's amplitude falls to 1/e in this time.
    pub decay: f32,
    /// The sound fades out for this long after the note's written end.
    pub release: f32,
}

pub(crate) enum Source {
    /// Both lists give the amplitudes of harmonics, fundamental first. `transient` dies away, and leaves `sustained`.
    Tone { sustained: &'static [f32], transient: &'static [f32], transient_decay: f32, vibrato: Vibrato },
    /// Makes a band of noise around the note's pitch. The band narrows as `q` rises.
    Noise { q: f32 },
}

#[derive(Clone, Copy)]
pub(crate) struct Vibrato {
    pub hertz: f32,
    /// The pitch swings by this fraction of the note's frequency.
    pub depth: f32,
}

const NO_VIBRATO: Vibrato = Vibrato { hertz: 0.0, depth: 0.0 };
const SINGING_VIBRATO: Vibrato = Vibrato { hertz: 5.4, depth: 0.007 };
const BREATHING_VIBRATO: Vibrato = Vibrato { hertz: 4.6, depth: 0.003 };
const WOBBLING_VIBRATO: Vibrato = Vibrato { hertz: 11.0, depth: 0.05 };

impl Instrument {
    pub fn named(name: &str) -> Option<&'static Self> {
        INSTRUMENTS.iter().find(|instrument| instrument.name == name)
    }

    const fn new(name: &'static str, [attack, decay, release]: [f32; 3], source: Source) -> Self {
        Self { name, source, attack, decay, release }
    }
}

const fn blown_source(sustained: &'static [f32], vibrato: Vibrato) -> Source {
    Source::Tone { sustained, transient: &[], transient_decay: 1.0, vibrato }
}

const fn struck_source(sustained: &'static [f32], transient: &'static [f32], transient_decay: f32) -> Source {
    Source::Tone { sustained, transient, transient_decay, vibrato: NO_VIBRATO }
}

static INSTRUMENTS: &[Instrument] = &[
    Instrument::new("whistle", [0.025, 2.5, 0.09], blown_source(&[1.0, 0.12, 0.06, 0.015], SINGING_VIBRATO)),
    Instrument::new(
        "reed",
        [0.03, 3.0, 0.09],
        blown_source(&[0.8, 0.25, 0.4, 0.1, 0.14, 0.04, 0.04], BREATHING_VIBRATO),
    ),
    Instrument::new(
        "horn",
        [0.02, 1.6, 0.1],
        blown_source(&[0.75, 0.5, 0.3, 0.17, 0.09, 0.04], BREATHING_VIBRATO),
    ),
    Instrument::new(
        "flute",
        [0.05, 2.0, 0.12],
        blown_source(&[1.0, 0.04, 0.2, 0.01, 0.04], BREATHING_VIBRATO),
    ),
    Instrument::new("glass", [0.07, 1.8, 0.4], blown_source(&[1.0, 0.02, 0.0, 0.06], NO_VIBRATO)),
    Instrument::new(
        "cello",
        [0.07, 4.0, 0.16],
        blown_source(&[0.7, 0.5, 0.25, 0.22, 0.12, 0.08, 0.04, 0.03], SINGING_VIBRATO),
    ),
    Instrument::new("pad", [0.3, 6.0, 0.35], blown_source(&[1.0, 0.3, 0.1, 0.04], BREATHING_VIBRATO)),
    Instrument::new("wobble", [0.02, 2.0, 0.08], blown_source(&[1.0, 0.1, 0.2], WOBBLING_VIBRATO)),
    Instrument::new(
        "guitar",
        [0.004, 0.55, 0.12],
        struck_source(&[0.8, 0.35, 0.12, 0.04], &[0.0, 0.25, 0.35, 0.25, 0.1, 0.12, 0.07, 0.04], 0.12),
    ),
    // The bass has strong overtones, so that it can be heard on a phone's speaker.
    Instrument::new(
        "bass",
        [0.008, 0.7, 0.07],
        struck_source(&[0.9, 0.45, 0.2, 0.08], &[0.0, 0.2, 0.25, 0.2, 0.1], 0.12),
    ),
    Instrument::new(
        "harp",
        [0.005, 0.8, 0.3],
        struck_source(&[1.0, 0.18, 0.04], &[0.0, 0.3, 0.18, 0.08], 0.18),
    ),
    Instrument::new(
        "kalimba",
        [0.003, 0.4, 0.18],
        struck_source(&[1.0, 0.03], &[0.0, 0.0, 0.12, 0.0, 0.0, 0.22], 0.03),
    ),
    Instrument::new(
        "steel",
        [0.008, 0.35, 0.14],
        struck_source(&[0.8, 0.55, 0.1], &[0.0, 0.0, 0.25, 0.15], 0.1),
    ),
    Instrument::new("marimba", [0.003, 0.22, 0.12], struck_source(&[1.0], &[0.0, 0.05, 0.0, 0.35], 0.035)),
    Instrument::new(
        "bell",
        [0.003, 0.45, 0.45],
        struck_source(&[1.0, 0.15], &[0.0, 0.25, 0.18, 0.0, 0.1], 0.14),
    ),
    Instrument::new("blip", [0.004, 0.12, 0.025], struck_source(&[1.0, 0.0, 0.08], &[0.0, 0.2], 0.03)),
    Instrument::new("wood", [0.003, 0.022, 0.03], struck_source(&[1.0], &[0.0, 0.3, 0.4], 0.008)),
    Instrument::new("drum", [0.004, 0.08, 0.05], struck_source(&[1.0, 0.2], &[0.0, 0.3, 0.25, 0.1], 0.02)),
    Instrument::new("brush", [0.005, 0.045, 0.04], Source::Noise { q: 1.0 }),
    Instrument::new("crash", [0.006, 0.35, 0.3], Source::Noise { q: 0.7 }),
    Instrument::new("wind", [0.18, 4.0, 0.3], Source::Noise { q: 1.4 }),
];
