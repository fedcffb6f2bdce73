//! Checks the scores against values that are worked out from the formulas in `docs/playing/community.md`.

use super::*;

const SECONDS_PER_DAY: i64 = 86_400;

fn players_in_finishing_order(standings: impl IntoIterator<Item = Standing>) -> Vec<RatedPlayer> {
    let player =
        |(place, before)| RatedPlayer { account: i64::from(place), before, place, ..RatedPlayer::default() };
    (1..).zip(standings).map(player).collect()
}

/// Returns the standings after a game between people who haven't met lately.
fn standings_after_game(table: &[RatedPlayer], is_duel: bool, ended_at: i64) -> Vec<Standing> {
    standings_after(table, &RecentMeetings::default(), is_duel, ended_at)
        .into_iter()
        .map(|(after, _)| after)
        .collect()
}

fn ratings_without_drift(table: &[RatedPlayer]) -> Vec<(f64, f64)> {
    let after = |(index, own)| {
        rating::new_mu_and_sigma(own, &rivals_of(table, index, &RecentMeetings::default()), 0.0)
    };
    table.iter().enumerate().map(after).collect()
}

fn career_change(table: &[RatedPlayer], index: usize) -> f64 {
    career::career_score_change(table, &table[index], &rivals_of(table, index, &RecentMeetings::default()))
}

fn veteran_standing((career, games): (f64, u32)) -> Standing {
    Standing { career, games, ..Standing::default() }
}

/// Returns a game in which a veteran beats a stronger one.
fn game_won_by_weaker_player() -> Vec<RatedPlayer> {
    players_in_finishing_order([(28.0, 1.0), (32.0, 2.0)].map(|(mu, sigma)| Standing {
        mu,
        sigma,
        ..Standing::default()
    }))
}

fn duellist_standing((duel_rank, duel_index): (i32, i32)) -> Standing {
    Standing { duel_rank, duel_index, duelled_at: Some(0), ..Standing::default() }
}

fn ranks_and_indexes_after_duel(winner: (i32, i32), loser: (i32, i32), day: i64) -> Vec<(i32, i32)> {
    let after = standings_after_game(
        &players_in_finishing_order([winner, loser].map(duellist_standing)),
        true,
        day * SECONDS_PER_DAY,
    );
    after.iter().map(|after| (after.duel_rank, after.duel_index)).collect()
}

#[track_caller]
fn assert_near(found: impl IntoIterator<Item = f64>, wanted: &[f64]) {
    let found: Vec<_> = found.into_iter().collect();
    let is_near =
        found.len() == wanted.len() && found.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 0.000_06);
    assert!(is_near, "{found:?} isn't {wanted:?}");
}

#[test]
fn four_newcomers_get_the_worked_ratings_without_drift() {
    let after = ratings_without_drift(&players_in_finishing_order([Standing::default(); 4]));
    assert_near(after.iter().map(|after| after.0), &[32.9057, 27.6352, 22.3648, 17.0943]);
    assert_near(after.iter().map(|after| after.1), &[7.5012; 4]);
}

#[test]
fn the_drift_is_added_to_the_variance_before_a_game() {
    // The expected values come from Weng and Lin's Bradley-Terry equations, with β = 25/6 and σ² raised by (25/300)².
    let newcomers = standings_after_game(&players_in_finishing_order([Standing::default(); 4]), false, 0);
    assert_near([newcomers[0].mu, newcomers[0].sigma, newcomers[0].rating()], &[32.90617, 7.50157, 10.40146]);
    // Without the drift, the winner's σ would fall to 0.99955.
    let after = standings_after_game(&game_won_by_weaker_player(), false, 0);
    assert_near(
        [after[0].mu, after[0].sigma, after[1].mu, after[1].sigma],
        &[28.10439, 1.00301, 31.58459, 1.99447],
    );
}

#[test]
fn a_second_meeting_scales_the_drift_and_the_rating_change_by_seven_tenths() {
    let mut meetings = RecentMeetings::default();
    meetings.record(1, 2, 0);
    let [(winner, weight), (loser, _)] =
        standings_after(&game_won_by_weaker_player(), &meetings, false, 0)[..]
    else {
        panic!()
    };
    assert_near(
        [weight, winner.mu, winner.sigma, loser.mu, loser.sigma],
        &[0.7, 28.07293, 1.00211, 31.70934, 1.99613],
    );
}

#[test]
fn a_rating_is_provisional_for_ten_games() {
    assert_eq!([9, 10].map(|games| veteran_standing((10.0, games)).is_provisional()), [true, false]);
}

#[test]
fn a_pairs_career_stakes_are_the_worked_ones() {
    for (winner, loser, allies, wanted) in [
        ((10.0, 0), (20.0, 0), (0, 0), [20.0, 20.0]),
        ((20.0, 5), (80.0, 5), (0, 0), [40.0, 25.0]),
        ((10.0, 0), (100.0, 48), (0, 0), [25.0, 5.0]),
        ((60.0, 4), (60.0, 18), (0, 0), [5.0, 3.0]),
        ((37.0, 7), (83.0, 12), (1, 2), [19.2278, 19.2278]),
    ] {
        let (gain, loss) = career::winner_gain_and_loser_loss(
            (&veteran_standing(winner), allies.0),
            (&veteran_standing(loser), allies.1),
        );
        assert_near([gain, loss], &wanted);
    }
    // The first pair's loss is cut to 10, because a career score can't fall below 10.
    let table = players_in_finishing_order([(10.0, 0), (20.0, 0)].map(veteran_standing));
    assert_near([0, 1].map(|index| 3.0 * career_change(&table, index)), &[20.0, -10.0]);
}

#[test]
fn a_tables_career_changes_are_the_worked_ones() {
    let table =
        players_in_finishing_order([(20.0, 3), (80.0, 20), (40.0, 10), (10.0, 0)].map(veteran_standing));
    let after = standings_after_game(&table, false, 0);
    assert_near(
        (0..4).map(|index| after[index].career - table[index].before.career),
        &[11.6667, 0.1894, -3.6111, 0.0],
    );
}

#[test]
fn team_mates_at_the_table_are_allies() {
    let mut table = players_in_finishing_order([(50.0, 5); 3].map(veteran_standing));
    (table[0].team, table[1].team) = (Some("Reds".into()), Some("reds".into()));
    // The winner gains 10 from their ally, and 10 × 2 ÷ 3 from the rival who has no ally.
    assert_near([career_change(&table, 0)], &[(10.0 + 20.0 / 3.0) / 3.0]);
}

#[test]
fn leaving_counts_as_last_and_costs_the_most_that_one_rival_could_take() {
    let mut table = players_in_finishing_order([(80.0, 5), (20.0, 5), (80.0, 5)].map(veteran_standing));
    table[0].has_abandoned = true;
    let after = standings_after_game(&table, false, 0);
    assert_near([after[0].career, after[0].points, after[1].points], &[80.0 - 25.0, -2.0, 2.0]);
    assert!(after[0].mu < after[2].mu && after[2].mu < after[1].mu);
}

#[test]
fn points_count_wins_shared_wins_and_rivals() {
    let mut table = players_in_finishing_order([Standing::default(); 4]);
    assert_near(
        standings_after_game(&table, false, 0).iter().map(|after| after.points),
        &[2.5, 0.5, -0.5, -1.5],
    );
    table[1].place = 1;
    assert_near(
        standings_after_game(&table, false, 0).iter().map(|after| after.points),
        &[1.25, 1.25, -0.5, -1.5],
    );
}

#[test]
fn duels_give_the_worked_ranks_and_indexes() {
    assert_eq!(ranks_and_indexes_after_duel((500, 500), (500, 100), 0), [(550, 450), (500, 100)]);
    assert_eq!(ranks_and_indexes_after_duel((550, 300), (500, 200), 0), [(561, 289), (495, 195)]);
    assert_eq!(ranks_and_indexes_after_duel((100, 500), (101, 500), 0), [(110, 490), (100, 490)]);
}

#[test]
fn a_duels_stake_falls_with_the_winners_lead() {
    let stakes = [(-50, 10), (0, 10), (1, 9), (10, 9), (20, 8), (30, 7), (40, 6), (41, 5), (60, 5), (80, 4)];
    for (lead, stake) in stakes.into_iter().chain([(100, 3), (140, 2), (200, 1), (201, 0)]) {
        // With both indexes at 500, the change is the stake.
        assert_eq!(
            ranks_and_indexes_after_duel((500 + lead, 500), (500, 500), 0)[0].0,
            500 + lead + stake,
            "a lead of {lead}"
        );
    }
}

#[test]
fn idle_days_raise_a_duellists_index() {
    for (day, index) in [(89, 100), (90, 200), (120, 300), (150, 400), (180, 500)] {
        assert_eq!(ranks_and_indexes_after_duel((900, 100), (500, 100), day), [(900, index), (500, index)]);
    }
}

#[test]
fn only_a_game_of_exactly_two_people_moves_the_ladder() {
    let after = standings_after_game(&players_in_finishing_order([Standing::default(); 2]), false, 0);
    assert_eq!((after[0].duel_rank, after[0].duelled_at), (500, None));
}

#[test]
fn when_both_abandon_nobody_gains_on_any_list() {
    let strong = Standing { mu: 35.0, sigma: 3.0, career: 90.0, games: 30, ..Standing::default() };
    let mut table = players_in_finishing_order([Standing::default(), strong]);
    table.iter_mut().for_each(|player| player.has_abandoned = true);
    for (player, after) in table.iter().zip(standings_after_game(&table, true, 0)) {
        let before = player.before;
        assert!(after.rating() < before.rating() && after.points < before.points, "{before:?} to {after:?}");
        assert!(
            after.career <= before.career && after.duel_rank <= before.duel_rank,
            "{before:?} to {after:?}"
        );
    }
}

#[test]
fn each_further_meeting_is_worth_seven_tenths_of_the_last_for_thirty_days() {
    let mut meetings = RecentMeetings::default();
    meetings.record(1, 2, 0);
    meetings.record(2, 1, SECONDS_PER_DAY);
    assert_near([meetings.next_meeting_weight(1, 2), meetings.next_meeting_weight(1, 3)], &[0.49, 1.0]);
    meetings.forget_old_meetings(30 * SECONDS_PER_DAY - 1);
    assert_near([meetings.next_meeting_weight(2, 1)], &[0.49]);
    meetings.forget_old_meetings(30 * SECONDS_PER_DAY);
    assert_near([meetings.next_meeting_weight(2, 1)], &[0.7]);
}

#[test]
fn a_pair_that_plays_only_each_other_stops_climbing_on_every_list() {
    let (mut table, mut meetings) =
        (players_in_finishing_order([Standing::default(); 2]), RecentMeetings::default());
    let mut figures = Vec::new();
    for game in 0..50 {
        let after = standings_after(&table, &meetings, true, game);
        (table[0].before, table[1].before) = (after[0].0, after[1].0);
        meetings.record(1, 2, game);
        let winner = table[0].before;
        figures.push([winner.rating(), winner.career, winner.points, f64::from(winner.duel_rank)]);
    }
    // A win is worth 1.5 points, and the weights add up to 1 ÷ (1 − 0.7).
    assert_near([figures[49][2]], &[5.0]);
    assert!(figures[49][0] < 10.0, "{figures:?}");
    assert!(figures[49].iter().zip(figures[20]).all(|(last, earlier)| last - earlier < 0.05), "{figures:?}");
}

#[test]
fn each_rated_game_is_counted_once() {
    let after = standings_after_game(
        &players_in_finishing_order([(10.0, 0), (10.0, 9)].map(veteran_standing)),
        false,
        0,
    );
    assert_eq!([after[0].games, after[1].games], [1, 10]);
}

#[test]
fn a_second_meeting_scales_a_shared_win_and_a_duel_by_seven_tenths() {
    let mut meetings = RecentMeetings::default();
    meetings.record(1, 2, 0);
    let mut table = players_in_finishing_order([(550, 300), (500, 200)].map(duellist_standing));
    // At full weight the changes are 11 and 5. Seven tenths of those round down to 7 and 3.
    let after = standings_after(&table, &meetings, true, 0);
    let ladder: Vec<_> = after.iter().map(|(after, _)| (after.duel_rank, after.duel_index)).collect();
    assert_eq!(ladder, [(557, 293), (497, 197)]);
    table[1].place = 1;
    assert_near([standings_after(&table, &meetings, true, 0)[0].0.points], &[0.175]);
}

#[test]
fn idle_days_are_counted_from_the_last_duel() {
    let recent =
        |rank| Standing { duelled_at: Some(1000 * SECONDS_PER_DAY), ..duellist_standing((rank, 100)) };
    let index_on = |day| {
        standings_after_game(&players_in_finishing_order([900, 500].map(recent)), true, day * SECONDS_PER_DAY)
            [0]
        .duel_index
    };
    assert_eq!([1089, 1090].map(index_on), [100, 200]);
}
