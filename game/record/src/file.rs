//! The game file, which serves as save, replay and journal. `docs/developing/game-file.md` describes the format.

use faracre_rules::{Input, PerSeat, Rules, Secret, Settler, Setup, Ticks};

use crate::format1;
use crate::frame::Frame;
use crate::framing::{self, FileError, PayloadReader};
use crate::record::{Ending, Progress, Record, SaveInfo};

/// Everything that decides how a game goes, except for the players' inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub rules: Rules,
    pub setup: Setup,
    pub secret: Secret,
    /// The seed that the secret was derived from, if a person typed one.
    pub seed: Option<u64>,
}

impl Game {
    pub fn seeded(rules: Rules, setup: Setup, seed: u64) -> Self {
        Self { rules, setup, secret: Secret::from_seed(seed), seed: Some(seed) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile {
    pub game: Game,
    pub frames: Vec<Frame>,
    /// An unfinished game has no ending.
    pub ending: Option<Ending>,
}

/// Everything that could be read from a file before its end or its first damaged record.
struct ReadableContents {
    file: GameFile,
    progress: Progress,
    save_info: SaveInfo,
    damage: Option<FileError>,
}

impl GameFile {
    pub const MAX_BYTES: usize = framing::MAX_FILE_BYTES;

    /// Returns the seed of the luck since the game was last tried again, or `None` if it never was.
    pub fn retry_luck(&self) -> Option<u64> {
        let mut inputs = self.frames.iter().flat_map(|frame| &frame.inputs).rev();
        inputs.find_map(|&(_, input)| if let Input::NewLuck(seed) = input { Some(seed) } else { None })
    }

    /// Writes the oldest format that can hold the game, so that as many releases as possible can open it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Game { rules, setup, secret, seed } = self.game.clone();
        let mut bytes =
            framing::header(if format1::can_hold_game(&rules) { 1 } else { framing::LATEST_FORMAT_VERSION });
        framing::append_payload(&mut bytes, rules.to_toml().as_bytes());
        Record::Players { setup: Box::new(setup), secret, seed }.append_to(&mut bytes);
        Record::append_frames(&mut bytes, &self.frames);
        self.ending.into_iter().for_each(|ending| Record::Ending(ending).append_to(&mut bytes));
        bytes
    }

    /// Reads a file, and refuses it if any record is damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileError> {
        let (file, damage) = Self::salvage(bytes)?;
        damage.map_or(Ok(file), Err)
    }

    /// Reads a file up to its first damaged record, and also returns that damage.
    pub fn salvage(bytes: &[u8]) -> Result<(Self, Option<FileError>), FileError> {
        ReadableContents::read(bytes).map(|contents| (contents.file, contents.damage))
    }

    /// Reads a journal up to the end of its last whole batch of frames.
    pub fn read_journal(bytes: &[u8]) -> Result<(Self, Progress), FileError> {
        let ReadableContents { mut file, progress, .. } = ReadableContents::read(bytes)?;
        if file.ending.is_none() {
            file.frames.retain(|frame| frame.tick < progress.tick);
        }
        Ok((file, progress))
    }
}

impl SaveInfo {
    pub fn to_save_bytes(&self, file: &GameFile) -> Vec<u8> {
        let mut bytes = file.to_bytes();
        Record::SaveInfo(self.clone()).append_to(&mut bytes);
        bytes
    }

    /// Reads any game file as a save. A damaged file is read up to the damage, which is returned too.
    pub fn read(bytes: &[u8]) -> Result<(GameFile, Self, Option<FileError>), FileError> {
        let ReadableContents { file, mut save_info, damage, .. } = ReadableContents::read(bytes)?;
        let printable = save_info.title.chars().filter(|&character| faracre_rules::is_printable(character));
        save_info.title = printable.take(Self::MAX_TITLE_CHARS).collect();
        Ok((file, save_info, damage))
    }
}

impl ReadableContents {
    fn read(bytes: &[u8]) -> Result<Self, FileError> {
        let mut reader = PayloadReader::open(bytes)?;
        let rules = Rules::from_toml(reader.read(|payload| str::from_utf8(payload).ok())?)?;
        let game = reader.read(|payload| match Record::decode(payload)? {
            Record::Players { setup, secret, seed } if setup.settlers.seat_count() == rules.seats => {
                Some(Game { rules, setup: *setup, secret, seed })
            }
            _ => None,
        })?;
        game.setup.settlers.iter().try_for_each(|settler| Settler::check_name(&settler.name))?;

        let mut contents = Self {
            progress: Progress { tick: Ticks::ZERO, taken: PerSeat::filled(game.rules.seats, 0) },
            save_info: SaveInfo::new(game.rules.seats),
            file: GameFile { game, frames: Vec::new(), ending: None },
            damage: None,
        };
        while !reader.is_at_end() && contents.damage.is_none() {
            contents.damage = reader.read(|payload| contents.add_record(Record::decode(payload)?)).err();
        }
        Ok(contents)
    }

    /// Returns `None` if the record is out of place, or is for another number of seats.
    fn add_record(&mut self, record: Record) -> Option<()> {
        let (seats, has_ended) = (self.file.game.rules.seats, self.file.ending.is_some());
        match record {
            Record::Frames(frames) if !has_ended => self.file.frames.extend(frames),
            Record::Ending(ending) if !has_ended => self.file.ending = Some(ending),
            Record::Progress(progress) if progress.taken.seat_count() == seats => self.progress = progress,
            Record::SaveInfo(info) if info.bots.seat_count() == seats => self.save_info = info,
            _ => return None,
        }
        Some(())
    }
}
