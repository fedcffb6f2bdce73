//! Holds one account's four scores.

use faracre_transport::community::RatingChanges;

sql_row! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Standing {
        pub mu: f64,
        pub sigma: f64,
        /// Only rated games are counted.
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
            career: Self::MIN_CAREER_SCORE,
            points: 0.0,
            duel_rank: 500,
            duel_index: 500,
            duelled_at: None,
        }
    }
}

impl Standing {
    pub const GAMES_WHILE_PROVISIONAL: u32 = 10;
    pub const MIN_CAREER_SCORE: f64 = 10.0;

    pub fn rating(&self) -> f64 {
        self.mu - 3.0 * self.sigma
    }

    pub fn is_provisional(&self) -> bool {
        self.games < Self::GAMES_WHILE_PROVISIONAL
    }

    pub fn changes_to(&self, after: &Self, is_duel: bool, weight: f64) -> RatingChanges {
        RatingChanges {
            rating: [self.rating(), after.rating()],
            career: [self.career, after.career],
            points: [self.points, after.points],
            duel: is_duel.then_some([self.duel_rank, after.duel_rank]),
            weight,
        }
    }
}
