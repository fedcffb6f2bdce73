//! The game itself on the wire: inputs up, frames down.

use faracre_rules::{Input, PerSeat, Seat, Secret, Setup, Snapshot, Ticks};
use serde::{Deserialize, Serialize};

use faracre_record::{Frame, Hash, codec};

/// The hash of a game's secret, published at its start. It also names the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Commitment(pub [u8; 32]);

impl Commitment {
    pub fn to(secret: &Secret) -> Self {
        Self(blake3::derive_key("faracre commitment", &codec::encode(secret)))
    }
}

/// Puts a guest where the game is now: at the start, on joining, and after a desync.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSync {
    /// Counts this connection's syncs. A stream or pulse from another epoch is ignored.
    pub epoch: u8,
    pub rules: String,
    pub setup: Setup,
    pub commitment: Commitment,
    /// The guest's.
    pub seats: Vec<Seat>,
    pub snapshot: Snapshot,
    /// How many of each seat's inputs have been taken.
    pub taken: PerSeat<u32>,
    /// The host's state at the tick that the guest disputed, if it still has it.
    pub disputed: Option<Snapshot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostHeartbeat {
    /// The latest pulse's stamp, plus the milliseconds that the host has held it.
    pub echo: Option<u16>,
    pub stream: Option<FrameBatch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClockMode {
    Stopped,
    Normal,
    FastForward,
}

/// Every frame of the ticks that the guest hasn't acknowledged, or as many as fit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FrameBatch {
    pub epoch: u8,
    pub clock_mode: ClockMode,
    pub from: Ticks,
    /// The ticks below count from `from`.
    pub length: Ticks,
    pub frames: Vec<Frame>,
    pub check: Option<(Ticks, Hash)>,
    /// For each of the guest's seats, if the stream reaches the present.
    pub taken: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuestHeartbeat {
    /// The guest's clock, in milliseconds.
    pub stamp: u16,
    pub ping: u16,
    pub epoch: u8,
    /// It has every frame before this tick.
    pub sealed: Ticks,
    pub batches: Vec<InputBatch>,
}

/// A seat's inputs that the host hasn't taken. They are numbered, so each is taken once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InputBatch {
    pub seat: Seat,
    pub first: u32,
    pub inputs: Vec<StampedInput>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StampedInput {
    pub input: Input,
    /// The confirmed tick on the player's screen.
    pub seen: Ticks,
    /// The tick that the guest predicted it for; the host doesn't play it sooner.
    pub due: Ticks,
}

impl InputBatch {
    /// With four seats, a pulse still fits one message.
    pub const MAX_INPUTS: usize = 10;
}
