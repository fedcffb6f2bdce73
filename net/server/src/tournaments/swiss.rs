//! Seating a round: players of like standing together, with few repeat meetings.

use std::collections::BTreeMap;

/// How many times each pair has met, the lower account first.
pub type Meetings = BTreeMap<(i64, i64), u32>;

const MOST_PASSES: usize = 8;

/// From the standings, the best first. The tables are as few and as even as can be; bots take what is left.
pub fn seat(mut order: Vec<i64>, meetings: &Meetings) -> Vec<Vec<i64>> {
    let (count, tables) = (order.len(), order.len().div_ceil(4));
    let table_of = |place: usize| place * tables / count;
    let places = |table: usize| (table * count).div_ceil(tables)..((table + 1) * count).div_ceil(tables);
    let repeats = |order: &[i64], place: usize| -> u32 {
        let met =
            |other: usize| meetings.get(&(order[place].min(order[other]), order[place].max(order[other])));
        places(table_of(place)).filter_map(met).sum()
    };
    for _ in 0..MOST_PASSES {
        let unswapped = order.clone();
        // The nearest swaps first, since they upset the standings least.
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

/// 3, 2, 1 and 0 by place. Those who tie share the points of the places that they cover.
pub fn points(place: u8, tied: u8) -> f64 {
    f64::from(4 - place) - f64::from(tied.saturating_sub(1)) / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives how many of the pairs had met before.
    fn meet(tables: &[Vec<i64>], meetings: &mut Meetings) -> usize {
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
        let sizes =
            |count| seat((0..count).collect(), &Meetings::new()).iter().map(Vec::len).collect::<Vec<_>>();
        assert_eq!(
            [2, 5, 8, 9, 11].map(sizes),
            [vec![2], vec![3, 2], vec![4, 4], vec![3, 3, 3], vec![4, 4, 3]]
        );
        assert_eq!(seat((1..=8).collect(), &Meetings::new()), [[1, 2, 3, 4], [5, 6, 7, 8]]);
    }

    #[test]
    fn a_second_round_repeats_no_more_meetings_than_it_must() {
        // Eight players can do no better than two pairs at each table.
        for (count, least) in [(8, 4), (16, 0), (64, 0)] {
            let mut meetings = Meetings::new();
            meet(&seat((0..count).collect(), &meetings), &mut meetings);
            let second = seat((0..count).collect(), &meetings);
            assert_eq!(meet(&second, &mut meetings), least, "{second:?}");
        }
    }

    #[test]
    fn places_give_three_to_none_and_ties_share() {
        assert_eq!([1, 2, 3, 4].map(|place| points(place, 1)), [3.0, 2.0, 1.0, 0.0]);
        assert_eq!([points(1, 2), points(2, 3), points(1, 4)], [2.5, 1.0, 1.5]);
    }
}
