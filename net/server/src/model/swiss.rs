//! Seats a Swiss round, so that players of like standing sit together and few pairs meet twice.

use std::collections::BTreeMap;

use faracre_rules::SeatCount;

/// Maps a pair of accounts, with the lower number first, to how many times they have met.
pub type MeetingCounts = BTreeMap<(i64, i64), u32>;

const TABLE_SIZE: usize = SeatCount::STANDARD.get();
const MAX_SWAP_PASSES: usize = 8;

/// `order` lists the players from best to worst. The tables are as few and as even as possible, and bots fill the other
/// seats.
pub fn assign_tables(mut order: Vec<i64>, meetings: &MeetingCounts) -> Vec<Vec<i64>> {
    let (count, tables) = (order.len(), order.len().div_ceil(TABLE_SIZE));
    let table_of = |place: usize| place * tables / count;
    let places = |table: usize| (table * count).div_ceil(tables)..((table + 1) * count).div_ceil(tables);
    let repeats = |order: &[i64], place: usize| -> u32 {
        let met =
            |other: usize| meetings.get(&(order[place].min(order[other]), order[place].max(order[other])));
        places(table_of(place)).filter_map(met).sum()
    };
    for _ in 0..MAX_SWAP_PASSES {
        let unswapped = order.clone();
        // Swaps between near neighbours are tried first, because they disturb the order least.
        for (a, b) in (1..count).flat_map(|apart| (apart..count).map(move |b| (b - apart, b))) {
            let before = repeats(&order, a) + repeats(&order, b);
            if before > 0 && table_of(a) != table_of(b) {
                order.swap(a, b);
                if repeats(&order, a) + repeats(&order, b) >= before {
                    order.swap(a, b);
                }
            }
        }
        if order == unswapped {
            break;
        }
    }
    (0..tables).map(|table| order[places(table)].to_vec()).collect()
}

/// The four places earn 3, 2, 1 and 0 points. Players who tie share the points of the places that they cover.
pub fn points_for_place(place: u8, tied: u8) -> f64 {
    f64::from((TABLE_SIZE as u8).saturating_sub(place)) - f64::from(tied.saturating_sub(1)) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the meetings at these tables, and returns how many of the pairs had met before.
    fn record_meetings_and_count_repeats(tables: &[Vec<i64>], meetings: &mut MeetingCounts) -> usize {
        let pairs =
            tables.iter().flat_map(|table| table.iter().flat_map(|&a| table.iter().map(move |&b| (a, b))));
        let count = |pair| {
            *meetings.entry(pair).or_default() += 1;
            meetings[&pair]
        };
        pairs.filter(|(a, b)| a < b).map(count).filter(|&times| times > 1).count()
    }

    #[test]
    fn strangers_sit_in_order_at_even_tables() {
        let sizes = |count| {
            assign_tables((0..count).collect(), &MeetingCounts::new())
                .iter()
                .map(Vec::len)
                .collect::<Vec<_>>()
        };
        assert_eq!(
            [2, 5, 8, 9, 11].map(sizes),
            [vec![2], vec![3, 2], vec![4, 4], vec![3, 3, 3], vec![4, 4, 3]]
        );
        assert_eq!(assign_tables((1..=8).collect(), &MeetingCounts::new()), [[1, 2, 3, 4], [5, 6, 7, 8]]);
    }

    #[test]
    fn a_second_round_repeats_no_more_meetings_than_it_must() {
        // With eight players, each table must repeat at least two pairs.
        for (count, least) in [(8, 4), (16, 0), (64, 0)] {
            let mut meetings = MeetingCounts::new();
            record_meetings_and_count_repeats(&assign_tables((0..count).collect(), &meetings), &mut meetings);
            let second = assign_tables((0..count).collect(), &meetings);
            assert_eq!(record_meetings_and_count_repeats(&second, &mut meetings), least, "{second:?}");
        }
    }

    #[test]
    fn places_give_three_to_none_and_ties_share() {
        assert_eq!([1, 2, 3, 4].map(|place| points_for_place(place, 1)), [3.0, 2.0, 1.0, 0.0]);
        assert_eq!([points_for_place(1, 2), points_for_place(2, 3), points_for_place(1, 4)], [2.5, 1.0, 1.5]);
    }
}
