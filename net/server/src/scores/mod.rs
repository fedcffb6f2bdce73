//! What a rated game does to its players' figures. `docs/community.md` gives the formulas.

mod career;
mod duel;
mod rating;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use faracre_transport::community::Changes;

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

    pub fn changes_to(&self, after: &Self, is_duel: bool) -> Changes {
        Changes {
            rating: [self.rating(), after.rating()],
            career: [self.career, after.career],
            points: [self.points, after.points],
            duel: is_duel.then_some([self.duel_rank, after.duel_rank]),
        }
    }
}

/// A signed-in person in a rated game.
#[derive(Clone, Debug, Default)]
pub struct Contender {
    pub before: Standing,
    pub place: u8,
    pub has_abandoned: bool,
    pub team: Option<String>,
}

impl Contender {
    /// Less is better. Those who left come after everybody.
    fn rank(&self) -> u8 {
        if self.has_abandoned { 5 } else { self.place }
    }
}

/// Each contender's standing after a game. A duel has no other person at the table, not even a guest.
pub fn settle(contenders: &[Contender], is_duel: bool, ended_at: i64) -> Vec<Standing> {
    let ratings = rating::after(contenders, rating::DRIFT);
    let after = |(index, own): (usize, &Contender)| {
        let mut after = Standing {
            games: own.before.games + 1,
            career: (own.before.career + career::change(contenders, index)).max(career::LEAST),
            points: own.before.points + points(contenders, own),
            ..own.before
        };
        (after.mu, after.sigma) = ratings[index];
        if let ([_, _], true) = (contenders, is_duel) {
            (after.duel_rank, after.duel_index) = duel::after(own, &contenders[1 - index], ended_at);
            after.duelled_at = Some(ended_at);
        }
        after
    };
    contenders.iter().enumerate().map(after).collect()
}

fn points(contenders: &[Contender], own: &Contender) -> f64 {
    let count =
        |order| contenders.iter().filter(|other| own.rank().cmp(&other.rank()) == order).count() as f64;
    let (beaten, level, lost_to) = (count(Ordering::Less), count(Ordering::Equal), count(Ordering::Greater));
    let ending = match () {
        _ if own.has_abandoned => -1.0,
        _ if lost_to > 0.0 => 0.0,
        _ if level > 1.0 => 0.25,
        _ => 1.0,
    };
    ending + (beaten - lost_to) / 2.0
}
