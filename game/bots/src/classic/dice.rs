//! Gives the classic bot its random choices.

use faracre_rules::{Dice, DiceKey, Seat};

/// Says what a roll decides. The numbers seed the dice, so changing one changes the bot's games.
#[derive(Clone, Copy)]
pub enum RollPurpose {
    FirstRoundGood = 0,
    PlotTieBreak = 1,
    Assay = 2,
    LandValue = 3,
    Holdback = 4,
    Advance = 5,
    StopLifting = 6,
}

/// Makes one bot's dice for one round. The same question always gets the same roll, so the bot can plan again at any
/// time.
#[derive(Clone, Copy)]
pub struct RoundDice {
    pub seed: u64,
    pub seat: Seat,
    pub round: i32,
}

impl RoundDice {
    pub fn dice_for(self, purpose: RollPurpose, subject: usize, count: i32) -> Dice {
        self.key_for(purpose, subject).then(count as u64).dice()
    }

    /// Returns the part of a roll's key that comes before its count, for a question that is asked again and again.
    pub fn key_for(self, purpose: RollPurpose, subject: usize) -> DiceKey {
        [self.seed, self.seat.index() as u64, self.round as u64, purpose as u64, subject as u64]
            .into_iter()
            .fold(DiceKey::default(), DiceKey::then)
    }
}
