//! The kinds of record that follow the rules in a game file, and how each is encoded.

use faracre_rules::{PerSeat, SeatCount, Secret, Setup, Ticks};
use serde::{Deserialize, Serialize};

use crate::format1::{self, seat_array};
use crate::frame::Frame;
use crate::hash::Hash;
use crate::{codec, framing};

/// Records are kept this short so that a file whose end is torn off loses little.
const FRAMES_PER_RECORD: usize = 64;

pub enum Record {
    Players {
        setup: Box<Setup>,
        secret: Secret,
        seed: Option<u64>,
    },
    Frames(Vec<Frame>),
    Ending(Ending),
    /// Only a journal has these, one after each batch of frames.
    Progress(Progress),
    /// Only a save has this, at its end.
    SaveInfo(SaveInfo),
}

/// The length of a finished game, and the hash of its final state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub ticks: Ticks,
    pub hash: Hash,
}

/// How far a live game had come when its journal was last written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub tick: Ticks,
    /// How many of each seat's numbered inputs the frames so far account for.
    pub taken: PerSeat<u32>,
}

/// What a saved local game needs besides its frames in order to go on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SaveInfo {
    /// The tick that the game had reached, which may be later than its last frame.
    pub tick: Ticks,
    /// The round is stored so that a list of saves needn't replay each one.
    pub round: i32,
    /// An autosave has an empty title.
    pub title: String,
    /// The name of the bot in each seat that has one.
    pub bots: PerSeat<Option<String>>,
}

impl SaveInfo {
    pub const MAX_TITLE_CHARS: usize = 40;

    pub fn new(seats: SeatCount) -> Self {
        Self { tick: Ticks::ZERO, round: 0, title: String::new(), bots: PerSeat::filled(seats, None) }
    }
}

/// A record as it is stored. A variant's position is its kind in the file, so new ones go at the end.
#[derive(Serialize, Deserialize)]
enum StoredRecord {
    FourPlayers(Box<format1::Players>),
    /// Each frame's tick is counted from the frame before it in the record.
    Frames(Vec<Frame>),
    Ending(Ending),
    FourSeatProgress(format1::Progress),
    FourSeatSaveInfo(format1::SaveInfo),
    Players {
        setup: Box<Setup>,
        secret: Secret,
        seed: Option<u64>,
    },
    Progress(Progress),
    SaveInfo(SaveInfo),
}

impl Record {
    /// A record about four seats gets format 1's layout, so it can be appended to a file of either format.
    pub fn append_to(self, bytes: &mut Vec<u8>) {
        let stored = match self {
            Self::Players { setup, secret, seed } => match seat_array(&setup.settlers) {
                Some(settlers) => {
                    StoredRecord::FourPlayers(Box::new(format1::Players { settlers, secret, seed }))
                }
                None => StoredRecord::Players { setup, secret, seed },
            },
            Self::Frames(frames) => StoredRecord::Frames(with_relative_ticks(frames)),
            Self::Ending(ending) => StoredRecord::Ending(ending),
            Self::Progress(progress @ Progress { tick, taken }) => match seat_array(&taken) {
                Some(taken) => StoredRecord::FourSeatProgress(format1::Progress { tick, taken }),
                None => StoredRecord::Progress(progress),
            },
            Self::SaveInfo(info) => match seat_array(&info.bots) {
                Some(bots) => {
                    let SaveInfo { tick, round, title, .. } = info;
                    StoredRecord::FourSeatSaveInfo(format1::SaveInfo { tick, round, title, bots })
                }
                None => StoredRecord::SaveInfo(info),
            },
        };
        framing::append_payload(bytes, &codec::encode(&stored));
    }

    pub fn append_frames(bytes: &mut Vec<u8>, frames: &[Frame]) {
        frames.chunks(FRAMES_PER_RECORD).for_each(|frames| Self::Frames(frames.to_vec()).append_to(bytes));
    }

    pub(crate) fn decode(payload: &[u8]) -> Option<Self> {
        Some(match codec::decode(payload).ok()? {
            StoredRecord::FourPlayers(players) => {
                let format1::Players { settlers, secret, seed } = *players;
                Self::Players { setup: Box::new(Setup { settlers: settlers.into() }), secret, seed }
            }
            StoredRecord::Frames(frames) => Self::Frames(with_absolute_ticks(frames)),
            StoredRecord::Ending(ending) => Self::Ending(ending),
            StoredRecord::FourSeatProgress(format1::Progress { tick, taken }) => {
                Self::Progress(Progress { tick, taken: taken.into() })
            }
            StoredRecord::FourSeatSaveInfo(format1::SaveInfo { tick, round, title, bots }) => {
                Self::SaveInfo(SaveInfo { tick, round, title, bots: bots.into() })
            }
            StoredRecord::Players { setup, secret, seed } => Self::Players { setup, secret, seed },
            StoredRecord::Progress(progress) => Self::Progress(progress),
            StoredRecord::SaveInfo(info) => Self::SaveInfo(info),
        })
    }
}

fn with_relative_ticks(mut frames: Vec<Frame>) -> Vec<Frame> {
    let mut previous = 0;
    for Frame { tick, .. } in &mut frames {
        tick.0 = tick.0.wrapping_sub(std::mem::replace(&mut previous, tick.0));
    }
    frames
}

fn with_absolute_ticks(mut frames: Vec<Frame>) -> Vec<Frame> {
    let mut previous = 0;
    for Frame { tick, .. } in &mut frames {
        tick.0 = tick.0.wrapping_add(previous);
        previous = tick.0;
    }
    frames
}
