//! The JSON of `POST /fairness`, which estimates how evenly a set of rules treats the seats.

use faracre_rules::PerSeat;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FairnessRequest {
    /// Holds the text of a rule file.
    pub rules: String,
}

/// The results so far of games among classic bots. The server plays more only while somebody keeps asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FairnessEstimate {
    pub games: u32,
    /// Counts the games that each seat won outright, in a colony that survived.
    pub wins: PerSeat<u32>,
    /// Divides the fewest wins of any seat by the most, in thousandths.
    pub fairness: i32,
    /// Gives the 95% confidence interval of `fairness`.
    pub interval: [i32; 2],
    /// The server will play no more games for these rules.
    pub is_final: bool,
}
