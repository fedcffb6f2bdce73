//! Works out from the expert's aim and the standings whose gains hurt it, and whether it needs to gamble.

use faracre_rules::{Money, PerSeat, Seat, SeatCount};

use super::forecast::ColonyModel;
use crate::Aim;

/// The bot gambles only when its aim's value, as a function of its score, is more convex than this.
const MIN_CONVEXITY_TO_GAMBLE: i64 = 130;
/// The bot starts to play boldly when the leader's projected score is the first percentage of its own, and is boldest
/// at the second.
const LEADER_SCORE_PERCENTS_FOR_BOLDNESS: [i64; 2] = [140, 180];
/// This stands for 1 in the fixed-point chances and score gaps below.
const FIXED_POINT_ONE: i64 = 1 << 16;
/// A score gap counts as at most five times its uncertainty, so that a bot far behind still knows whom to chase.
const MAX_SCORE_GAP: i64 = 5 * FIXED_POINT_ONE;

/// The product of this many fixed-point chances is kept exactly. Further factors are rounded, so that it fits an `i128`.
const MAX_UNROUNDED_CHANCE_FACTORS: usize = 5;

pub struct RiskAttitude {
    /// A dollar gained by a rival is as bad for the bot as losing this many cents itself.
    pub rivalry: PerSeat<i64>,
    /// This runs from 0 to 200. Up to 100 comes from trailing the leader, and pays on average. Up to 100 more comes
    /// when only luck could achieve the aim, and doesn't.
    pub boldness: i64,
}

impl RiskAttitude {
    pub fn new(colony: &ColonyModel) -> Self {
        let me = colony.profile.seat;
        // A kind bot has no rivalries and takes no risks, unless its aim is to win.
        if colony.profile.is_kind() && matches!(colony.profile.aim, Aim::Place | Aim::Colony) {
            return Self { rivalry: colony.view.per_seat(|_| 0), boldness: 0 };
        }
        if colony.rules.has_teams() {
            return Self::in_team(colony);
        }
        // A lead of this much makes finishing ahead twice as likely as not.
        let uncertainty = colony.price_without_shortage(colony.best_paying_mineral())
            * (colony.rounds_left() * 3 / 2)
            + Money(1);
        let finals = colony.view.per_seat(|seat| colony.projected_final_score(seat));
        let gaps = colony.view.per_seat(|seat| {
            ((finals[me] - finals[seat]).0 * FIXED_POINT_ONE / uncertainty.0)
                .clamp(-MAX_SCORE_GAP, MAX_SCORE_GAP)
        });
        let values = aim_values(colony);
        let value_with = |shift: &dyn Fn(Seat) -> i64| {
            expected_aim_value(
                colony,
                &values,
                &colony.view.per_seat(|seat| gaps[seat] + shift(seat) * FIXED_POINT_ONE / 2),
                FIXED_POINT_ONE / uncertainty.0,
            )
        };
        let (down, level, up) = (value_with(&|_| -1), value_with(&|_| 0), value_with(&|_| 1));
        let slope = (up - down).max(1);
        let against = |rival| {
            value_with(&|seat| i64::from(seat == rival)) - value_with(&|seat| -i64::from(seat == rival))
        };
        // The scale makes the convexity at most 100 when chasing one rival. A higher value means that the bot needs
        // several upsets at once.
        let convexity = (577 * (up - 2 * level + down) / slope) as i64;
        let lead = 100 * finals.iter().copied().max().unwrap_or_default().0 / finals[me].0.max(1);
        let lag = 100 * (lead - LEADER_SCORE_PERCENTS_FOR_BOLDNESS[0])
            / (LEADER_SCORE_PERCENTS_FOR_BOLDNESS[1] - LEADER_SCORE_PERCENTS_FOR_BOLDNESS[0]);
        Self {
            rivalry: colony.view.per_seat(|seat| match () {
                _ if seat == me => 0,
                _ if colony.profile.colludes_with(colony.view, seat) => -colony.profile.style.partner_share,
                _ => (100 * against(seat) / slope) as i64,
            }),
            boldness: lag.clamp(0, 100) + (2 * (convexity - MIN_CONVEXITY_TO_GAMBLE)).clamp(0, 100),
        }
    }

    /// A teammate's dollar is worth as much as the bot's own. The other sides' dollars share out the same weight.
    fn in_team(colony: &ColonyModel) -> Self {
        let (rules, me) = (colony.rules, colony.profile.seat);
        let allies = rules.seats_on_side_of(me).count() as i64;
        let against = (100 * allies / (rules.seats.get() as i64 - allies).max(1)).min(100);
        let rivalry = colony
            .view
            .per_seat(|seat| if rules.side_of(seat) == rules.side_of(me) { -100 } else { against });
        Self { rivalry, boldness: 0 }
    }
}

/// Returns the aim's expected value over every way of finishing behind, level with or ahead of each rival.
fn expected_aim_value(colony: &ColonyModel, values: &[i64], gaps: &PerSeat<i64>, dollar: i64) -> i128 {
    const SEATS: usize = SeatCount::MAX.get();
    // `chances[ahead][tied]` is the chance that so many of the rivals counted so far finish ahead, and so many tied.
    let mut chances = [[0_i128; SEATS]; SEATS];
    chances[0][0] = 1;
    let mut counted = 0;
    for rival in colony.rivals() {
        let leads = chance_of_leading(gaps[rival] - dollar / 2);
        let leads_or_ties = chance_of_leading(gaps[rival] + dollar / 2);
        let [leads, ties, trails] =
            [leads, leads_or_ties - leads, FIXED_POINT_ONE - leads_or_ties].map(i128::from);
        counted += 1;
        // Going downwards leaves the entries that are still to be read unchanged.
        for (ahead, tied) in ahead_and_tied_counts(counted).rev() {
            let chance = chances[ahead][tied] * leads
                + tied.checked_sub(1).map_or(0, |fewer| chances[ahead][fewer] * ties)
                + ahead.checked_sub(1).map_or(0, |fewer| chances[fewer][tied] * trails);
            chances[ahead][tied] = if counted > MAX_UNROUNDED_CHANCE_FACTORS {
                chance / i128::from(FIXED_POINT_ONE)
            } else {
                chance
            };
        }
    }
    ahead_and_tied_counts(counted)
        .zip(values)
        .map(|((ahead, tied), &value)| chances[ahead][tied] * i128::from(value))
        .sum()
}

/// Returns the aim's value for each standing, in the order of [`ahead_and_tied_counts`].
fn aim_values(colony: &ColonyModel) -> Vec<i64> {
    let value = |(ahead, tied): (usize, usize)| {
        // Any scores that give this standing will do. The bot takes the seat after the rivals who are ahead.
        let scores = colony.view.per_seat(|seat| {
            Money(i64::from(seat.index() < ahead) + i64::from(seat.index() <= ahead + tied))
        });
        let seat = colony.rules.seats.seat(ahead).expect("fewer rivals are ahead than there are seats");
        colony.profile.aim.value_of_final_scores(&scores, seat)
    };
    ahead_and_tied_counts(colony.rivals().count()).map(value).collect()
}

/// Lists every possible pair of how many of these rivals finish ahead, and how many tied.
fn ahead_and_tied_counts(rivals: usize) -> impl DoubleEndedIterator<Item = (usize, usize)> {
    (0..=rivals).flat_map(move |ahead| (0..=rivals - ahead).map(move |tied| (ahead, tied)))
}

/// Computes the logistic curve 1 ÷ (1 + 2^−gap) in fixed point.
fn chance_of_leading(gap: i64) -> i64 {
    let (whole, part) = (gap.abs() / FIXED_POINT_ONE, gap.abs() % FIXED_POINT_ONE);
    // A parabola through x = 0, ½ and 1 approximates 2^−x.
    let odds =
        (FIXED_POINT_ONE - part * (44_012 - 11_244 * part / FIXED_POINT_ONE) / FIXED_POINT_ONE) >> whole;
    let leaders = FIXED_POINT_ONE * FIXED_POINT_ONE / (FIXED_POINT_ONE + odds);
    if gap < 0 { FIXED_POINT_ONE - leaders } else { leaders }
}
