//! The messages that carry a game in progress: inputs go to the host, and frames come back.

use std::time::Duration;

use faracre_record::{Frame, Hash, codec};
use faracre_rules::{Input, PerSeat, Seat, Secret, Setup, Snapshot, Ticks};
use serde::{Deserialize, Serialize};

/// The hash of a game's secret, which the host publishes at the start. It also identifies the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment(pub [u8; 32]);

impl Commitment {
    pub fn from_secret(secret: &Secret) -> Self {
        Self(blake3::derive_key("faracre commitment", &codec::encode(secret)))
    }
}

/// The whole state of a game. The host sends it at the start, when a guest joins, and after a desync.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSync {
    /// Counts the syncs on this connection. Both ends ignore game data that names another epoch.
    pub epoch: u8,
    pub rules: String,
    pub setup: Setup,
    pub commitment: Commitment,
    /// The receiving guest plays these seats.
    pub seats: Vec<Seat>,
    pub snapshot: Snapshot,
    /// The host has played or dropped this many inputs from each seat.
    pub inputs_taken: PerSeat<u32>,
    /// After a desync, this is the host's state at the tick that differed, if the host still has it.
    pub state_at_desync: Option<Snapshot>,
}

/// The host sends one of these to each guest several times a second, on the unreliable channel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostHeartbeat {
    /// Returns the guest's latest timestamp, plus the milliseconds that the host held it, to measure the round trip.
    pub echoed_timestamp: Option<u16>,
    /// Carries the game's frames, if the guest is following a game.
    pub stream: Option<FrameBatch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClockMode {
    Stopped,
    Normal,
    FastForward,
}

/// Says how often a host sends a guest its frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HeartbeatRate {
    Full,
    /// A player who is waiting for the others has nothing to decide, so they may see the game a little later.
    Reduced,
}

impl HeartbeatRate {
    pub const fn interval(self) -> Duration {
        Duration::from_millis(match self {
            Self::Full => 50,
            Self::Reduced => 200,
        })
    }
}

/// All the frames in a range of ticks. The range starts at the first tick that the guest hasn't acknowledged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FrameBatch {
    pub epoch: u8,
    pub clock_mode: ClockMode,
    pub rate: HeartbeatRate,
    /// The ticks in `frames` and `check` count from this one, which keeps their encoding short.
    pub from: Ticks,
    pub length: Ticks,
    pub frames: Vec<Frame>,
    /// The guest's state must have this hash at this tick.
    pub check: Option<(Ticks, Hash)>,
    /// Counts the inputs taken from each of the guest's seats. It is empty if the range stops short of the present.
    pub inputs_taken: Vec<u32>,
}

/// A guest sends one of these to the host several times a second, on the unreliable channel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuestHeartbeat {
    /// The guest's clock reads this many milliseconds, wrapped to 16 bits.
    pub timestamp: u16,
    pub ping: u16,
    pub epoch: u8,
    /// The guest has every frame before this tick.
    pub received_until: Ticks,
    pub batches: Vec<InputBatch>,
}

impl GuestHeartbeat {
    /// With this many inputs in all its batches, a heartbeat still fits in one message.
    pub const MAX_INPUTS: usize = 40;
}

/// One seat's inputs that the host hasn't taken yet. They are numbered, so that the host takes each only once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InputBatch {
    pub seat: Seat,
    pub first_number: u32,
    pub inputs: Vec<StampedInput>,
}

impl InputBatch {
    pub const MAX_INPUTS: usize = 10;
}

/// An input with the ticks that tell the host when to play it, and whether it is stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StampedInput {
    pub input: Input,
    /// The player's screen showed this confirmed tick when they pressed.
    pub seen: Ticks,
    /// The guest predicted the input for this tick, so the host doesn't play it sooner.
    pub due: Ticks,
}
