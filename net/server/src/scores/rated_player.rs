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
    /// This is the player's team in a tournament.
    pub team: Option<String>,
    /// Teammates in the game itself share this number, and aren't rated against each other.
    pub side: Option<u8>,
}

impl RatedPlayer {
    pub(super) fn is_teammate_of(&self, other: &Self) -> bool {
        self.side.is_some() && self.side == other.side
    }

    /// A team is expected to play as its rated members do on average.
    fn mean_mu_of_side(&self, rated_players: &[Self]) -> f64 {
        let side: Vec<f64> = rated_players
            .iter()
            .filter(|other| self.is_teammate_of(other))
            .map(|mate| mate.before.mu)
            .collect();
        if side.is_empty() { self.before.mu } else { side.iter().sum::<f64>() / side.len() as f64 }
    }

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
    /// These are the mean μ of the contender's side and of the rival's. With no teams they are the players' own.
    pub side_mus: [f64; 2],
}

pub fn rivals_of<'a>(
    rated_players: &'a [RatedPlayer],
    index: usize,
    meetings: &RecentMeetings,
) -> Vec<Rival<'a>> {
    let own = &rated_players[index];
    let others = rated_players
        .iter()
        .enumerate()
        .filter(|&(other, player)| other != index && !own.is_teammate_of(player));
    let rival = |player: &'a RatedPlayer| Rival {
        player,
        outcome: own.outcome_against(player),
        weight: meetings.next_meeting_weight(own.account, player.account),
        side_mus: [own, player].map(|member| member.mean_mu_of_side(rated_players)),
    };
    others.map(|(_, player)| rival(player)).collect()
}

pub fn mean_weight(rivals: &[Rival]) -> f64 {
    rivals.iter().map(|rival| rival.weight).sum::<f64>() / rivals.len().max(1) as f64
}
