//! The game file: a save, a replay and the host's journal alike. `docs/game-file.md` gives the format.

use faracre_rules::{NameError, PerSeat, Rules, RulesError, Secret, Settler, Setup, Ticks};
use serde::{Deserialize, Serialize};

use crate::frame::digest;
use crate::{Frame, Hash, SaveInfo, codec};

const MAGIC: &[u8; 8] = b"FARACRE\n";
const FORMAT_VERSION: u16 = 1;
/// Goes up with any change to what the same frames do.
const RULES_VERSION: u16 = 1;
/// Few enough that a torn tail loses little.
const FRAMES_A_RECORD: usize = 64;

/// All that a game follows from, but for the players' inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub rules: Rules,
    pub setup: Setup,
    pub secret: Secret,
    /// The typed seed that the secret came from, if it did.
    pub seed: Option<u64>,
}

impl Game {
    pub fn seeded(rules: Rules, setup: Setup, seed: u64) -> Self {
        Self { rules, setup, secret: Secret::from_seed(seed), seed: Some(seed) }
    }
}

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seal {
    pub ticks: Ticks,
    pub hash: Hash,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile {
    pub game: Game,
    pub frames: Vec<Frame>,
    /// None while the game is unfinished.
    pub seal: Option<Seal>,
}

/// New kinds go at the end, so that old files keep their meaning.
#[derive(Serialize, Deserialize)]
pub enum Record {
    Table {
        setup: Setup,
        secret: Secret,
        seed: Option<u64>,
    },
    /// Each frame's tick counts from the one before it in the record.
    Frames(Vec<Frame>),
    Seal(Seal),
    /// In a journal only, after each batch of frames.
    Progress(Progress),
    /// In a save only, at its end.
    SaveInfo(SaveInfo),
}

/// How far a live game had come.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Progress {
    pub tick: Ticks,
    /// How many of each seat's numbered inputs the frames so far account for.
    pub taken: PerSeat<u32>,
}

impl Record {
    pub fn put(&self, bytes: &mut Vec<u8>) {
        put_record(bytes, &codec::encode(self));
    }

    pub fn put_frames(bytes: &mut Vec<u8>, frames: &[Frame]) {
        frames.chunks(FRAMES_A_RECORD).for_each(|frames| Record::Frames(packed(frames)).put(bytes));
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("it is not a Far Acre game file")]
    NotAGameFile,
    #[error("it is larger than any game file can be ({} MB)", GameFile::LONGEST >> 20)]
    TooLong,
    #[error("it was made by a newer Far Acre ({kind} version {found}; this one knows up to {known})")]
    Newer { kind: &'static str, found: u16, known: u16 },
    #[error("it is truncated: the record at byte {0} is cut short")]
    Truncated(usize),
    #[error("it is corrupt: the record at byte {0} fails its check")]
    Corrupt(usize),
    #[error("its rules are invalid: {0}")]
    Rules(#[from] RulesError),
    #[error("a player's name is invalid: {0}")]
    Name(#[from] NameError),
}

impl GameFile {
    /// A whole game takes about 100 kB.
    pub const LONGEST: usize = 32 << 20;

    pub fn to_bytes(&self) -> Vec<u8> {
        let Game { rules, setup, secret, seed } = self.game.clone();
        let mut bytes = [&MAGIC[..], &FORMAT_VERSION.to_le_bytes(), &RULES_VERSION.to_le_bytes()].concat();
        put_record(&mut bytes, rules.to_toml().as_bytes());
        Record::Table { setup, secret, seed }.put(&mut bytes);
        Record::put_frames(&mut bytes, &self.frames);
        self.seal.into_iter().for_each(|seal| Record::Seal(seal).put(&mut bytes));
        bytes
    }

    /// Reads a file that must be whole.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (file, damage) = Self::salvage(bytes)?;
        damage.map_or(Ok(file), Err)
    }

    /// Reads as far as the records are sound, and says what stopped it.
    pub fn salvage(bytes: &[u8]) -> Result<(Self, Option<FileError>), FileError> {
        Self::read(bytes, |_| {})
    }

    /// A journal as of its last whole batch.
    pub fn read_journal(bytes: &[u8]) -> Result<(Self, Progress), FileError> {
        let mut progress = Progress::default();
        let (mut file, _) = Self::read(bytes, |note| {
            if let Record::Progress(reached) = note {
                progress = reached;
            }
        })?;
        if file.seal.is_none() {
            file.frames.retain(|frame| frame.tick < progress.tick);
        }
        Ok((file, progress))
    }

    /// `note` is given the records that are no part of the game itself.
    pub fn read(bytes: &[u8], mut note: impl FnMut(Record)) -> Result<(Self, Option<FileError>), FileError> {
        let mut reader = Reader::open(bytes)?;
        let start = reader.at;
        let rules =
            Rules::from_toml(str::from_utf8(reader.payload()?).map_err(|_| FileError::Corrupt(start))?)?;
        let start = reader.at;
        let Record::Table { setup, secret, seed } = reader.record()? else {
            return Err(FileError::Corrupt(start));
        };
        setup.settlers.0.iter().try_for_each(|settler| Settler::check_name(&settler.name))?;

        let mut file = Self { game: Game { rules, setup, secret, seed }, frames: Vec::new(), seal: None };
        while reader.at < bytes.len() {
            let start = reader.at;
            match reader.record() {
                Ok(Record::Frames(frames)) if file.seal.is_none() => file.frames.extend(unpacked(frames)),
                Ok(Record::Seal(seal)) if file.seal.is_none() => file.seal = Some(seal),
                Ok(record @ (Record::Progress(_) | Record::SaveInfo(_))) => note(record),
                Ok(_) => return Ok((file, Some(FileError::Corrupt(start)))),
                Err(damage) => return Ok((file, Some(damage))),
            }
        }
        Ok((file, None))
    }
}

fn packed(frames: &[Frame]) -> Vec<Frame> {
    let mut last = Ticks::ZERO;
    let pack = |frame: &Frame| Frame {
        tick: Ticks(frame.tick.0.wrapping_sub(std::mem::replace(&mut last, frame.tick).0)),
        ..frame.clone()
    };
    frames.iter().map(pack).collect()
}

fn unpacked(frames: Vec<Frame>) -> impl Iterator<Item = Frame> {
    frames.into_iter().scan(0_i64, |tick, frame| {
        *tick = tick.wrapping_add(frame.tick.0);
        Some(Frame { tick: Ticks(*tick), ..frame })
    })
}

fn put_record(bytes: &mut Vec<u8>, payload: &[u8]) {
    bytes.extend((payload.len() as u32).to_le_bytes());
    bytes.extend(payload);
    bytes.extend(digest::<4>(payload));
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    fn open(bytes: &'a [u8]) -> Result<Self, FileError> {
        if bytes.is_empty() || !bytes.iter().zip(MAGIC).all(|(byte, magic)| byte == magic) {
            return Err(FileError::NotAGameFile);
        }
        if bytes.len() > GameFile::LONGEST {
            return Err(FileError::TooLong);
        }
        let mut reader = Self { bytes, at: MAGIC.len() };
        for (kind, known) in [("format", FORMAT_VERSION), ("rules", RULES_VERSION)] {
            match u16::from_le_bytes(reader.array().ok_or(FileError::Truncated(0))?) {
                0 => return Err(FileError::Corrupt(0)),
                found if found > known => return Err(FileError::Newer { kind, found, known }),
                _ => {}
            }
        }
        Ok(reader)
    }

    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        let taken = self.bytes.get(self.at..self.at + length)?;
        self.at += length;
        Some(taken)
    }

    fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    fn payload(&mut self) -> Result<&'a [u8], FileError> {
        let (cut, corrupt) = (FileError::Truncated(self.at), FileError::Corrupt(self.at));
        let length = u32::from_le_bytes(self.array().ok_or(cut.clone())?) as usize;
        if length > codec::LONGEST {
            return Err(corrupt);
        }
        let (payload, checksum) = self.take(length).zip(self.array::<4>()).ok_or(cut)?;
        if checksum == digest(payload) { Ok(payload) } else { Err(corrupt) }
    }

    fn record(&mut self) -> Result<Record, FileError> {
        let start = self.at;
        codec::decode(self.payload()?).map_err(|_| FileError::Corrupt(start))
    }
}
