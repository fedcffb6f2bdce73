//! What its aim makes of the standings: whose gain hurts it, and whether it needs to gamble.

use faracre_rules::{Money, PerSeat, Seat};

use super::forecast::Colony;
use crate::Aim;

/// Until its hopes bend more than this, it doesn't gamble.
const CALM: i64 = 130;
/// The leader's forecast as a percentage of its own, where it starts to play boldly under any aim, and where it is boldest.
const OUT_OF_SIGHT: [i64; 2] = [140, 180];
/// Chances, and gaps in units of the doubt about them, are out of this.
const ONE: i64 = 1 << 16;
/// A gap of more doubts than this counts as this many, so that a hopeless bot still has a direction.
const WIDEST: i64 = 5 * ONE;

#[derive(Default)]
pub struct Stakes {
    /// The percentage of each rival's gain that is as bad as a loss of its own.
    pub rivalry: PerSeat<i64>,
    /// Up to 100 as the leader pulls out of sight, which pays on average. Up to 100 more as only a stroke of luck
    /// would serve its aim, which doesn't.
    pub daring: i64,
}

impl Stakes {
    pub fn new(colony: &Colony) -> Self {
        let me = colony.mind.seat;
        // A good neighbour begrudges nobody anything, unless it is told to win.
        if colony.mind.is_kind() && matches!(colony.mind.aim, Aim::Place | Aim::Colony) {
            return Self::default();
        }
        // A lead of this much makes finishing ahead twice as likely as not.
        let doubt = colony.usual(colony.main_crop()) * (colony.rounds_left() * 3 / 2) + Money(1);
        let finals = PerSeat::from_fn(|seat| colony.final_score(seat));
        let gaps =
            PerSeat::from_fn(|seat| ((finals[me] - finals[seat]).0 * ONE / doubt.0).clamp(-WIDEST, WIDEST));
        let hope = |shift: &dyn Fn(Seat) -> i64| {
            expected(colony, &PerSeat::from_fn(|seat| gaps[seat] + shift(seat) * ONE / 2), ONE / doubt.0)
        };
        let (down, level, up) = (hope(&|_| -1), hope(&|_| 0), hope(&|_| 1));
        let slope = (up - down).max(1);
        let against =
            |rival| hope(&|seat| i64::from(seat == rival)) - hope(&|seat| -i64::from(seat == rival));
        // Scaled so that chasing one rival bends its hopes by 100 at most. More means that it needs several upsets at once.
        let bend = (577 * (up - 2 * level + down) / slope) as i64;
        let lead = 100 * finals.0.into_iter().max().unwrap_or_default().0 / finals[me].0.max(1);
        let lag = 100 * (lead - OUT_OF_SIGHT[0]) / (OUT_OF_SIGHT[1] - OUT_OF_SIGHT[0]);
        Self {
            rivalry: PerSeat::from_fn(|rival| (100 * against(rival) / slope) as i64),
            daring: lag.clamp(0, 100) + (2 * (bend - CALM)).clamp(0, 100),
        }
    }
}

/// The aim's mean worth over every way of finishing behind, level with or ahead of each rival.
fn expected(colony: &Colony, gaps: &PerSeat<i64>, dollar: i64) -> i128 {
    let me = colony.mind.seat;
    let chances = PerSeat::from_fn(|seat| {
        let (ahead, not_behind) = (chance(gaps[seat] - dollar / 2), chance(gaps[seat] + dollar / 2));
        [ahead, not_behind - ahead, ONE - not_behind]
    });
    let ending = |mut number: usize| {
        let (mut scores, mut likelihood) = (PerSeat([Money(1); 4]), 1);
        for rival in colony.rivals() {
            scores[rival] = Money(number as i64 % 3);
            likelihood *= chances[rival][number % 3];
            number /= 3;
        }
        i128::from(likelihood) * i128::from(colony.mind.aim.worth(&scores, me))
    };
    (0..27).map(ending).sum()
}

/// 1 ÷ (1 + 2^−gap).
fn chance(gap: i64) -> i64 {
    let (whole, part) = (gap.abs() / ONE, gap.abs() % ONE);
    // A parabola through 2^−x at 0, ½ and 1.
    let odds = (ONE - part * (44_012 - 11_244 * part / ONE) / ONE) >> whole;
    let leaders = ONE * ONE / (ONE + odds);
    if gap < 0 { ONE - leaders } else { leaders }
}
