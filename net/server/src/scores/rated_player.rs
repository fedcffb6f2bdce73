//! Describes the people in a rated game, and how each did against the others.

use std::cmp::Ordering;

use super::meetings::RecentMeetings;
use super::standing::Standing;

/// A signed-in person in a rated game.
#[derive(Clone, Debug, Default)]
pub struct RatedPlayer {
    pub account: i64,
    pub before: Standing,
    pub place: u8,
    pub has_abandoned: bool,
    pub team: Option<String>,
}

impl RatedPlayer {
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
    pub player: &'a RatedPlayer,
    /// `Greater` means that this rival was beaten.
    pub outcome: Ordering,
    /// The pair's meeting counts for this fraction of a whole game.
    pub weight: f64,
}

pub fn rivals_of<'a>(
    rated_players: &'a [RatedPlayer],
    index: usize,
    meetings: &RecentMeetings,
) -> Vec<Rival<'a>> {
    let own = &rated_players[index];
    let others = rated_players.iter().enumerate().filter(|&(other, _)| other != index);
    let rival = |player: &'a RatedPlayer| Rival {
        player,
        outcome: own.outcome_against(player),
        weight: meetings.next_meeting_weight(own.account, player.account),
    };
    others.map(|(_, player)| rival(player)).collect()
}

pub fn mean_weight(rivals: &[Rival]) -> f64 {
    rivals.iter().map(|rival| rival.weight).sum::<f64>() / rivals.len().max(1) as f64
}
