//! Estimates who is likely to win by letting bots play: the fairness of a rule set, and the chances from a position.
//!
//! Nothing here has a thread or a clock. Call `advance` for as long as there is time, and read the answer so far.
//! `docs/modding/balance.md` explains the figures.

mod chances;
mod meter;
mod tally;

pub use crate::playout::Playout;
pub use chances::WinChances;
pub use meter::FairnessMeter;
pub use tally::{FairnessVerdict, PER_MILLE, ThousandthsEstimate, WinTally, winners};
