//! What a rated game does to its players' figures. `docs/community.md` gives the formulas.

mod career;
mod duel;
pub mod meetings;
mod rating;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use faracre_transport::community::Changes;

use meetings::Meetings;

row! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Standing {
        pub mu: f64,
        pub sigma: f64,
        /// Rated ones.
        pub games: u32,
        pub career: f64,
        pub points: f64,
        pub duel_rank: i32,
        pub duel_index: i32,
        pub duelled_at: Option<i64>,
    }
}

impl Default for Standing {
    fn default() -> Self {
        Self {
            mu: 25.0,
            sigma: 25.0 / 3.0,
            games: 0,
            career: career::LEAST,
            points: 0.0,
            duel_rank: 500,
            duel_index: 500,
            duelled_at: None,
        }
    }
}

impl Standing {
    pub const PROVISIONAL_GAMES: u32 = 10;

    pub fn rating(&self) -> f64 {
        self.mu - 3.0 * self.sigma
    }

    pub fn is_provisional(&self) -> bool {
        self.games < Self::PROVISIONAL_GAMES
    }

    pub fn changes_to(&self, after: &Self, is_duel: bool, weight: f64) -> Changes {
        Changes {
            rating: [self.rating(), after.rating()],
            career: [self.career, after.career],
            points: [self.points, after.points],
            duel: is_duel.then_some([self.duel_rank, after.duel_rank]),
            weight,
        }
    }
}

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
    /// `Greater` is a win. One who abandoned loses to everybody, even to another who did.
    fn outcome_against(&self, rival: &Self) -> Ordering {
        match () {
            _ if self.has_abandoned => Ordering::Less,
            _ if rival.has_abandoned => Ordering::Greater,
            _ => rival.place.cmp(&self.place),
        }
    }
}

/// Another contender as one of them sees them.
#[derive(Clone, Copy)]
struct Rival<'a> {
    contender: &'a Contender,
    outcome: Ordering,
    /// How much of a whole game this pair's meeting counts for.
    weight: f64,
}

fn rivals<'a>(contenders: &'a [Contender], index: usize, meetings: &Meetings) -> Vec<Rival<'a>> {
    let own = &contenders[index];
    let others = contenders.iter().enumerate().filter(|&(other, _)| other != index);
    let rival = |contender: &'a Contender| Rival {
        contender,
        outcome: own.outcome_against(contender),
        weight: meetings.weight(own.account, contender.account),
    };
    others.map(|(_, contender)| rival(contender)).collect()
}

fn mean_weight(rivals: &[Rival]) -> f64 {
    rivals.iter().map(|rival| rival.weight).sum::<f64>() / rivals.len().max(1) as f64
}

/// Each contender's standing after a game, and what the game weighed for them. A duel has no other player at the
/// table but bots of the server's.
pub fn settle(
    contenders: &[Contender],
    meetings: &Meetings,
    is_duel: bool,
    ended_at: i64,
) -> Vec<(Standing, f64)> {
    let after = |(index, own): (usize, &Contender)| {
        let rivals = rivals(contenders, index, meetings);
        let mut after = Standing {
            games: own.before.games + 1,
            career: (own.before.career + career::change(contenders, own, &rivals)).max(career::LEAST),
            points: own.before.points + points(own, &rivals),
            ..own.before
        };
        (after.mu, after.sigma) = rating::after(own, &rivals, rating::DRIFT);
        if let ([rival], true) = (&rivals[..], is_duel) {
            (after.duel_rank, after.duel_index) = duel::after(own, rival, ended_at);
            after.duelled_at = Some(ended_at);
        }
        (after, mean_weight(&rivals))
    };
    contenders.iter().enumerate().map(after).collect()
}

fn points(own: &Contender, rivals: &[Rival]) -> f64 {
    let ending = match rivals.iter().map(|rival| rival.outcome).min() {
        // Abandoning costs the same however often one has met those who were left at the table.
        _ if own.has_abandoned => -1.0,
        Some(Ordering::Less) => 0.0,
        Some(Ordering::Equal) => 0.25 * mean_weight(rivals),
        _ => mean_weight(rivals),
    };
    ending + rivals.iter().map(|rival| rival.weight * f64::from(rival.outcome as i8) / 2.0).sum::<f64>()
}
