//! Tests the end of a round and of the game.

use super::scenario::*;

fn outcome(t: &mut Scenario) -> Option<Outcome> {
    t.enter_phase(Phase::Report).view().history().outcome
}

/// Sets a scene in which each player's score is just their cash.
fn scene_with_scores(level: &str, scores: [i64; 4]) -> Scenario {
    let mut t = scene_from_preset(level);
    t.with_stocks(Food, [0; 4]).with_stocks(Energy, [0; 4]);
    for seat in SEATS {
        t.with_cash(seat, scores[seat.index()]);
    }
    t
}

#[test]
fn the_store_builds_mules_up_to_14_from_two_smithore_each() {
    for (before, after) in [((10, 20), (14, 12)), ((3, 7), (6, 1)), ((14, 8), (14, 8)), ((20, 8), (20, 8))] {
        let mut t = standard_scene();
        t.with_corral_mules(before.0).with_store_stock(Smithore, before.1).enter_phase(Phase::Report);
        assert_eq!((t.corral_mules(), t.store(Smithore)), after);
    }
}

#[test]
fn a_mule_costs_twice_smithores_price_rounded_down_to_ten() {
    for (smithore, mule) in [(22, 40), (50, 100), (54, 100), (55, 110), (250, 500)] {
        assert_eq!(
            standard_scene()
                .with_price(Smithore, smithore)
                .enter_phase(Phase::Report)
                .view()
                .store()
                .mule_price
                .0,
            mule
        );
    }
}

#[test]
fn a_score_is_money_land_and_goods() {
    let mut t = scene_from_preset("tournament");
    t.with_plots(ANN, [0]).with_mules(ANN, Food, [1]).with_mules(ANN, Crystite, [2]).with_price(Food, 31);
    let score = t
        .with_stock(ANN, Smithore, 3)
        .with_stock(ANN, Crystite, 1)
        .enter_phase(Phase::Report)
        .view()
        .player(ANN)
        .score;
    assert_eq!(
        [score.money.0, score.land.0, score.goods.0],
        [1000, 1500 + 25 + 100, 70 + 124 + 50 + 150 + 100]
    );
    assert_eq!(score.total(), Money(3119));
}

#[test]
fn ranks_follow_scores() {
    assert_eq!(
        scene_with_scores("standard", [5, 900, 4, 901]).enter_phase(Phase::Report).ranks(),
        [3, 2, 4, 1]
    );
}

#[test]
fn equal_final_scores_share_a_place_but_not_a_rank() {
    let mut t = scene_with_scores("standard", [7, 9, 9, 1]);
    let places = outcome(t.in_round(12).rig_draw(Purpose::RankTie, 1)).unwrap().places;
    assert_eq!((places, t.ranks()), ([3, 1, 1, 4].into(), [3, 2, 1, 4]));
}

#[test]
fn the_colony_fails_with_none_of_a_vital_good_and_no_mule_to_make_it() {
    for (good, end) in [(Food, End::NoFood), (Energy, End::NoEnergy)] {
        let without = || {
            let mut t = scene_with_scores("standard", [50_000; 4]);
            t.in_round(11).with_store_stock(good, 0);
            t
        };
        let mut t = without();
        let failed = outcome(&mut t).unwrap();
        assert_eq!((failed.end, failed.rating, failed.has_founder), (end, 0, false));
        assert_eq!(t.all_press_ready().phase(), Phase::Ended);
        assert_eq!(outcome(without().with_store_stock(good, 1)), None);
        assert_eq!(outcome(without().with_stock(CY, good, 1)), None);
        assert_eq!(outcome(without().with_mules(DI, good, [0])), None);
        assert_eq!(outcome(without().in_round(12)).unwrap().end, End::Ship);
    }
}

#[test]
fn each_shortage_is_announced_when_the_colony_is_one_short() {
    // Round 5 takes 16 Food, two mules need Energy, and five mules are wanted.
    let cases = [
        ([15, 1, 5], [false; 3]),
        ([14, 1, 5], [true, false, false]),
        ([15, 0, 5], [false, true, false]),
        ([15, 1, 4], [false, false, true]),
    ];
    for ([food, energy, mules], warnings) in cases {
        let mut t = scene_with_scores("standard", [0; 4]);
        t.in_round(4).with_mules(ANN, Food, 0..2).with_mules(ANN, Energy, [2]).with_plots(BO, [3]);
        t.with_stock(DI, Food, 1)
            .with_stock(DI, Energy, 1)
            .with_store_stock(Food, food)
            .with_store_stock(Energy, energy);
        let short = t
            .with_store_stock(Smithore, 0)
            .with_corral_mules(mules)
            .enter_phase(Phase::Report)
            .view()
            .history()
            .shortages;
        assert_eq!([short.food, short.energy, short.mules], warnings);
    }
}

#[test]
fn the_seven_ratings_go_by_bands_and_decide_whether_there_is_a_first_founder() {
    for (level, rounds, band) in
        [("beginner", 6, 6000), ("standard", 12, 20_000), ("tournament", 12, 20_000), ("quick", 8, 13_333)]
    {
        let edges = (0..=6).flat_map(|rating| [(rating * band, rating), ((rating + 1) * band - 1, rating)]);
        for (total, rating) in edges.chain([(50 * band, 6)]) {
            let end =
                outcome(scene_with_scores(level, [total / 2, 0, 0, total - total / 2]).in_round(rounds))
                    .unwrap();
            let expected = (rating, rating >= 3 || level == "beginner");
            assert_eq!((i64::from(end.rating), end.has_founder), expected, "{level}, {total}");
        }
    }
}

#[test]
fn a_shorter_beginner_game_has_a_smaller_target() {
    let rules = faracre_rules::Rules::from_toml("extends = \"beginner\"\nrounds = 2").unwrap();
    assert_eq!(faracre_rules::economy::rating_band(&rules).0, 6000 * 2 / 6);
}
