//! The JSON of `POST /fairness`, the server's meter for custom rules.

use faracre_rules::PerSeat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FairnessRequest {
    /// A rule file's text.
    pub rules: String,
}

/// Games among classic bots so far. The server plays more only while somebody keeps asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FairnessEstimate {
    pub games: u32,
    /// Each seat's sole wins in a colony that survived.
    pub wins: PerSeat<u32>,
    /// The lowest seat's wins over the highest's, in thousandths.
    pub fairness: i32,
    /// Its 95% interval.
    pub interval: [i32; 2],
    /// Whether asking again would bring nothing more.
    pub is_final: bool,
}

// TRANSITIONAL
pub use {FairnessEstimate as Reading, FairnessRequest as Ask};
