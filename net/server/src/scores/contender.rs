//! Describes the people in a rated game, and how each did against the others.

use std::cmp::Ordering;

use super::meetings::Meetings;
use super::standing::Standing;

/// A signed-in person in a rated game.
#[derive(Clone, Debug, Default)]
pub struct Contender {
    pub account: i64,
    pub before: Standing,
    pub place: u8,
    pub has_abandoned: bool,
    pub team: Option<String>,
}

impl Contender {
    /// `Greater` means a win. A player who abandoned loses to everybody, even to another who abandoned.
    fn outcome_against(&self, rival: &Self) -> Ordering {
        match () {
            _ if self.has_abandoned => Ordering::Less,
            _ if rival.has_abandoned => Ordering::Greater,
            _ => rival.place.cmp(&self.place),
        }
    }
}

/// An opponent, as seen by one contender.
#[derive(Clone, Copy)]
pub struct Rival<'a> {
    pub contender: &'a Contender,
    /// `Greater` means that this rival was beaten.
    pub outcome: Ordering,
    /// The pair's meeting counts for this fraction of a whole game.
    pub weight: f64,
}

pub fn rivals<'a>(contenders: &'a [Contender], index: usize, meetings: &Meetings) -> Vec<Rival<'a>> {
    let own = &contenders[index];
    let others = contenders.iter().enumerate().filter(|&(other, _)| other != index);
    let rival = |contender: &'a Contender| Rival {
        contender,
        outcome: own.outcome_against(contender),
        weight: meetings.weight(own.account, contender.account),
    };
    others.map(|(_, contender)| rival(contender)).collect()
}

pub fn mean_weight(rivals: &[Rival]) -> f64 {
    rivals.iter().map(|rival| rival.weight).sum::<f64>() / rivals.len().max(1) as f64
}
