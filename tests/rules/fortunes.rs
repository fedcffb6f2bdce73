//! Tests the 22 personal events on Bo, who has rank 2 and so can get any of them.

use super::scenario::*;

/// Bo has two Food mules, three Energy mules and two mines.
fn scene_with_bos_mules() -> Scenario {
    let mut t = scene_from_preset("tournament");
    t.with_mules(BO, Food, [0, 1]).with_mules(BO, Energy, [2, 3, 5]);
    t.with_mules(BO, Smithore, [6]).with_mules(BO, Crystite, [30]);
    t
}

fn can_befall(t: &mut Scenario, seat: Seat, number: u8) -> bool {
    t.draw_fortune_among(seat, &[number]).map(|fortune| fortune.number) == Some(number)
}

#[test]
fn each_money_event_pays_or_costs_its_sum_times_the_era() {
    let gains =
        [(3, 50), (4, 100), (5, 100), (6, 100), (7, 200), (8, 50), (9, 75), (10, 150), (11, 100), (12, 50)];
    let fines = [(15, -75), (16, -100), (17, -75), (18, -150), (19, -100), (20, -100), (21, -100)];
    let mut t = scene_with_bos_mules();
    for (round, era) in [(1, 1), (3, 1), (4, 2), (7, 2), (8, 3), (11, 3), (12, 4)] {
        for (number, sum) in gains.into_iter().chain(fines) {
            assert!(can_befall(t.in_round(round).with_cash(BO, 1000), BO, number));
            assert_eq!(t.cash(BO), 1000 + sum * era, "no. {number} in round {round}");
            assert_eq!(Good::ALL.map(|good| t.stock(BO, good)), [4, 2, 0, 0], "no. {number}");
        }
    }
}

#[test]
fn three_events_change_the_stock() {
    for (number, stock) in [(1, [10, 4, 0, 0]), (2, [7, 2, 2, 0]), (14, [3, 2, 0, 0])] {
        let mut t = standard_scene();
        t.with_stock(BO, Food, 7).draw_fortune_among(BO, &[number]);
        assert_eq!((Good::ALL.map(|good| t.stock(BO, good)), t.cash(BO)), (stock, 1000), "no. {number}");
    }
}

#[test]
fn event_13_gives_a_free_plot() {
    let mut t = standard_scene();
    t.with_plots(ANN, ownable_plot_numbers().filter(|&number| number != 17)).draw_fortune_among(BO, &[13]);
    assert_eq!(t.owner(17), Some(BO));
}

#[test]
fn event_22_takes_the_highest_numbered_plot_with_its_mule() {
    let mut t = scene_with_bos_mules();
    t.with_plots(ANN, [44]).draw_fortune_among(BO, &[22]);
    assert_eq!((t.owner(30), t.mule(30), t.owner(6), t.owner(44)), (None, None, Some(BO), Some(ANN)));
}

fn possible_event_numbers(t: &mut Scenario, seat: Seat) -> Vec<u8> {
    let scene = t.view();
    let (player, mut numbers) = (*scene.player(seat), Vec::new());
    for number in 1..=22 {
        if can_befall(t.edit_state(|scene| scene.players[seat] = player), seat, number) {
            numbers.push(number);
        }
    }
    numbers
}

#[test]
fn an_event_needs_what_its_story_is_about() {
    let always = [1, 2, 6, 7, 8, 9, 10, 11, 12, 14, 18, 19, 20, 21];
    let cases = [
        (None, vec![22]),
        (Some(Food), vec![3, 4, 5, 15, 22]),
        (Some(Energy), vec![3, 4, 15, 17, 22]),
        (Some(Smithore), vec![3, 4, 15, 16, 22]),
        (Some(Crystite), vec![3, 4, 15, 16, 22]),
    ];
    for (mule, also) in cases {
        let mut t = standard_scene();
        t.with_plots(ANN, ownable_plot_numbers()).with_mules(ANN, Food, [1]);
        assert_eq!(possible_event_numbers(&mut t, BO), always, "with nothing, and no plot free");
        t.with_plots(BO, [0]).with_mules(BO, mule.unwrap_or(Food), mule.map(|_| 0));
        let mut numbers = possible_event_numbers(&mut t, BO);
        numbers.retain(|number| !always.contains(number));
        assert_eq!(numbers, also, "{mule:?}");
    }
}

#[test]
fn the_leader_gets_no_good_event_and_the_last_two_no_bad_one() {
    let cases =
        [([2, 1, 3, 4], 14..=22), ([1, 2, 3, 4], 1..=22), ([1, 3, 2, 4], 1..=13), ([1, 4, 2, 3], 1..=13)];
    for (ranks, numbers) in cases {
        assert_eq!(
            possible_event_numbers(scene_with_bos_mules().with_ranks(ranks), BO),
            Vec::from_iter(numbers),
            "{ranks:?}"
        );
    }
}

#[test]
fn a_fine_needs_the_cash_to_pay_it() {
    for (number, fine) in [(15, 75), (16, 100), (17, 75), (18, 150), (19, 100)] {
        let befalls_with = |cash| can_befall(scene_with_bos_mules().with_cash(BO, cash), BO, number);
        assert_eq!([befalls_with(fine - 1), befalls_with(fine)], [false, true], "no. {number}");
    }
}

#[test]
fn an_event_happens_at_most_once_a_game() {
    let mut t = standard_scene();
    t.draw_fortune_among(BO, &[7]);
    assert_eq!(t.in_round(2).open_turn(CY).view().turn(CY).fortune, None);
    assert_eq!([t.cash(BO), t.cash(CY)], [1200, 1000]);
}

#[test]
fn a_starving_player_gets_event_1_even_again_and_the_drawn_one_stays_unused() {
    let mut t = standard_scene();
    assert_eq!(t.with_stock(DI, Food, 0).draw_fortune_among(DI, &[7]).unwrap().number, 1);
    assert_eq!((t.stock(DI, Food), t.stock(DI, Energy), t.cash(DI)), (3, 4, 1000));
    assert_eq!(t.open_turn(CY).cash(CY), 1200);
}

#[test]
fn there_is_no_relief_for_the_leader_nor_when_no_event_is_drawn() {
    let mut t = standard_scene();
    assert_eq!(t.with_stocks(Food, [0; 4]).open_turn(DI).stock(DI, Food), 0);
    assert_eq!(t.draw_fortune_among(DI, &[18]), None);
    assert!(can_befall(&mut t, ANN, 18));
}

#[test]
fn food_from_an_event_counts_for_the_turn_that_it_opens() {
    let mut t = standard_scene();
    t.with_stock(DI, Food, 0).draw_fortune_among(DI, &[1]);
    assert_eq!(t.all_press_ready().view().turn(DI).length, Ticks(2828));
}
