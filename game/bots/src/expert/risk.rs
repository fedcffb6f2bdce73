//! What its aim makes of the standings: whose gain hurts it, and whether it needs to gamble.

use faracre_rules::{Money, PerSeat, Seat};

use super::forecast::ColonyModel;
use crate::Aim;

/// Until its hopes bend more than this, it doesn't gamble.
const MIN_CONVEXITY_TO_GAMBLE: i64 = 130;
/// The leader's forecast as a percentage of its own, where it starts to play boldly under any aim, and where it is boldest.
const BOLD_LEAD_PERCENTS: [i64; 2] = [140, 180];
/// Chances, and gaps in units of the doubt about them, are out of this.
const FIXED_ONE: i64 = 1 << 16;
/// A gap of more doubts than this counts as this many, so that a hopeless bot still has a direction.
const MAX_GAP: i64 = 5 * FIXED_ONE;

#[derive(Default)]
pub struct RiskAttitude {
    /// The percentage of each rival's gain that is as bad as a loss of its own.
    pub rivalry: PerSeat<i64>,
    /// Up to 100 as the leader pulls out of sight, which pays on average. Up to 100 more as only a stroke of luck
    /// would serve its aim, which doesn't.
    pub boldness: i64,
}

impl RiskAttitude {
    pub fn new(colony: &ColonyModel) -> Self {
        let me = colony.profile.seat;
        // A good neighbour begrudges nobody anything, unless it is told to win.
        if colony.profile.is_kind() && matches!(colony.profile.aim, Aim::Place | Aim::Colony) {
            return Self::default();
        }
        // A lead of this much makes finishing ahead twice as likely as not.
        let uncertainty =
            colony.usual_price(colony.main_mineral()) * (colony.rounds_left() * 3 / 2) + Money(1);
        let finals = PerSeat::from_fn(|seat| colony.projected_score(seat));
        let gaps = PerSeat::from_fn(|seat| {
            ((finals[me] - finals[seat]).0 * FIXED_ONE / uncertainty.0).clamp(-MAX_GAP, MAX_GAP)
        });
        let value_with = |shift: &dyn Fn(Seat) -> i64| {
            expected_aim_value(
                colony,
                &PerSeat::from_fn(|seat| gaps[seat] + shift(seat) * FIXED_ONE / 2),
                FIXED_ONE / uncertainty.0,
            )
        };
        let (down, level, up) = (value_with(&|_| -1), value_with(&|_| 0), value_with(&|_| 1));
        let slope = (up - down).max(1);
        let against = |rival| {
            value_with(&|seat| i64::from(seat == rival)) - value_with(&|seat| -i64::from(seat == rival))
        };
        // Scaled so that chasing one rival bends its hopes by 100 at most. More means that it needs several upsets at once.
        let convexity = (577 * (up - 2 * level + down) / slope) as i64;
        let lead = 100 * finals.0.into_iter().max().unwrap_or_default().0 / finals[me].0.max(1);
        let lag = 100 * (lead - BOLD_LEAD_PERCENTS[0]) / (BOLD_LEAD_PERCENTS[1] - BOLD_LEAD_PERCENTS[0]);
        Self {
            rivalry: PerSeat::from_fn(|rival| (100 * against(rival) / slope) as i64),
            boldness: lag.clamp(0, 100) + (2 * (convexity - MIN_CONVEXITY_TO_GAMBLE)).clamp(0, 100),
        }
    }
}

/// The aim's mean worth over every way of finishing behind, level with or ahead of each rival.
fn expected_aim_value(colony: &ColonyModel, gaps: &PerSeat<i64>, dollar: i64) -> i128 {
    let me = colony.profile.seat;
    let chances = PerSeat::from_fn(|seat| {
        let (ahead, not_behind) =
            (chance_of_leading(gaps[seat] - dollar / 2), chance_of_leading(gaps[seat] + dollar / 2));
        [ahead, not_behind - ahead, FIXED_ONE - not_behind]
    });
    let ending = |mut number: usize| {
        let (mut scores, mut likelihood) = (PerSeat([Money(1); 4]), 1);
        for rival in colony.rivals() {
            scores[rival] = Money(number as i64 % 3);
            likelihood *= chances[rival][number % 3];
            number /= 3;
        }
        i128::from(likelihood) * i128::from(colony.profile.aim.value_of(&scores, me))
    };
    (0..27).map(ending).sum()
}

/// 1 ÷ (1 + 2^−gap).
fn chance_of_leading(gap: i64) -> i64 {
    let (whole, part) = (gap.abs() / FIXED_ONE, gap.abs() % FIXED_ONE);
    // A parabola through 2^−x at 0, ½ and 1.
    let odds = (FIXED_ONE - part * (44_012 - 11_244 * part / FIXED_ONE) / FIXED_ONE) >> whole;
    let leaders = FIXED_ONE * FIXED_ONE / (FIXED_ONE + odds);
    if gap < 0 { FIXED_ONE - leaders } else { leaders }
}
