//! Tests each table of chances statistically, over fixed seeds.
//!
//! Every outcome's count must be within 4.5 standard deviations of its expected count, which a fair table misses
//! about once in 150,000 counts. An outcome outside the table must never happen.

use std::collections::BTreeMap;
use std::fmt::Debug;

use super::scenario::*;

const WIDTH_1_SPREAD_CHANCES: [(i32, i32); 5] = [(-2, 105), (-1, 16_063), (0, 67_664), (1, 16_063), (2, 105)];
const WIDTH_2_SPREAD_CHANCES: [(i32, i32); 9] =
    [(-4, 13), (-3, 562), (-2, 6248), (-1, 24_303), (0, 37_748), (1, 24_303), (2, 6248), (3, 562), (4, 13)];

#[track_caller]
fn assert_chances<T: Ord + Debug>(
    draws: impl IntoIterator<Item = T>,
    weights: impl IntoIterator<Item = (T, i32)>,
) {
    let mut counts = BTreeMap::<T, f64>::new();
    draws.into_iter().for_each(|draw| *counts.entry(draw).or_default() += 1.0);
    let weights: Vec<_> = weights.into_iter().collect();
    let (draws, whole) = (counts.values().sum::<f64>(), weights.iter().map(|weight| weight.1).sum::<i32>());
    assert!(draws >= 1000.0, "{draws} draws are too few");
    for (outcome, weight) in weights {
        let (count, chance) = (counts.remove(&outcome).unwrap_or(0.0), f64::from(weight) / f64::from(whole));
        let (mean, deviation) = (draws * chance, (draws * chance * (1.0 - chance)).sqrt());
        assert!((count - mean).abs() <= 4.5 * deviation, "{outcome:?} came {count} times, not {mean}");
    }
    assert!(counts.is_empty(), "these should never happen: {counts:?}");
}

#[track_caller]
fn assert_equally_likely<T: Ord + Debug>(
    draws: impl IntoIterator<Item = T>,
    outcomes: impl IntoIterator<Item = T>,
) {
    assert_chances(draws, outcomes.into_iter().map(|outcome| (outcome, 1)));
}

#[test]
fn output_follows_the_levels_spread() {
    for (level, spread) in [
        ("beginner", &[(0, 1)][..]),
        ("standard", &WIDTH_1_SPREAD_CHANCES),
        ("tournament", &WIDTH_2_SPREAD_CHANCES),
    ] {
        // Each scene has eight lone mules that yield 4, so that no luck is cut off at 0 or 8.
        let (mut t, mines) = (scene_from_preset(level), [0, 2, 6, 8, 36, 38, 42, 44]);
        for (number, seat) in mines.into_iter().zip(SEATS.into_iter().cycle()) {
            t.with_peaks(number, 3).with_mules(seat, Smithore, [number]);
        }
        let luck = t.unrig_draw(Purpose::OutputSpread).play_for_each_seed(30_000, |t| {
            t.enter_phase(Phase::Production);
            mines.map(|number| t.output(number) - 4)
        });
        assert_chances(luck.concat(), spread.iter().copied());
    }
}

#[test]
fn mountains_stand_evenly_on_each_bank_and_are_split_by_coin_tosses() {
    let maps = Scenario::in_orbit(preset("standard"), &setup_of_four_bots()).play_for_each_seed(3000, |t| {
        t.wait(1);
        (0..45).map(|number| (number, t.peaks(number))).filter(|group| group.1 > 0).collect::<Vec<_>>()
    });
    let groups = maps.concat();
    assert_equally_likely(
        groups.iter().map(|group| group.0),
        ownable_plot_numbers().filter(|number| number % 9 != 4),
    );
    assert_chances(
        groups.iter().filter(|group| group.0 % 9 < 4).map(|group| group.1),
        [(1, 5), (2, 6), (3, 5)],
    );
}

#[test]
fn deposits_are_centred_evenly_on_all_45_plots() {
    let rules = preset("tournament");
    let centres = (0..10_000).flat_map(|seed| {
        let grades = planet::starting_crystite_grades(&Secret::from_seed(seed), &rules);
        (0..45).filter(move |&number| grades[plot(number)] == 3)
    });
    assert_equally_likely(centres, 0..45);
}

#[test]
fn the_colony_offers_one_plot_plus_the_levels_spread_chosen_evenly() {
    let standard = [(0, 16_168), (1, 67_664), (2, 16_063), (3, 105)];
    let tournament = [(0, 31_126), (1, 37_748), (2, 24_303), (3, 6248), (4, 562), (5, 13)];
    for (level, weights) in [("standard", &standard[..]), ("tournament", &tournament)] {
        let offers = scene_from_preset(level)
            .with_plots(ANN, 0..10)
            .unrig_draw(Purpose::PlotsOffered)
            .play_for_each_seed(20_000, |t| {
                let sales = t.enter_phase(Phase::LandOffer).view().land_sales();
                (sales.colony_left.map_or(0, |more| more + 1), sales.lot.map(|lot| u8::from(lot.plot)))
            });
        assert_chances(offers.iter().map(|offer| offer.0), weights.iter().copied());
        assert_equally_likely(offers.iter().filter_map(|offer| offer.1), ownable_plot_numbers().skip(10));
    }
}

#[test]
fn a_personal_event_comes_to_275_turns_in_1000_evenly_among_those_allowed() {
    let mut t = standard_scene();
    t.with_mules(BO, Food, [0]).with_mules(BO, Energy, [1]).with_mules(BO, Smithore, [2]);
    let fortunes = t
        .unrig_draw(Purpose::PersonalChance)
        .play_for_each_seed(50_000, |t| t.open_turn(BO).view().turn(BO).fortune);
    assert_chances(fortunes.iter().map(Option::is_some), [(true, 275), (false, 725)]);
    assert_equally_likely(fortunes.iter().flatten().map(|fortune| fortune.number), 1..=22);
}

#[test]
fn a_gift_of_land_is_any_free_plot() {
    let gifts = standard_scene()
        .with_plots(ANN, 0..10)
        .play_for_each_seed(5000, |t| t.draw_fortune_among(BO, &[13]).unwrap().plot.unwrap());
    assert_equally_likely(gifts, ownable_plot_numbers().skip(10).map(plot));
}

#[test]
fn the_pub_adds_an_even_draw_below_twice_the_turn_units_left_rounded_up() {
    for (ticks_left, most) in [(280, 69), (281, 71), (1, 51), (0, 50)] {
        let pay = standard_scene()
            .start_turn(ANN)
            .wait(2827 - ticks_left)
            .play_for_each_seed(3000, |t| t.visit(ANN, Shop::Pub).cash(ANN));
        assert_equally_likely(pay, 1050..=1000 + most);
    }
}

#[test]
fn the_wampus_shows_and_hides_for_even_times_and_moves_half_the_time() {
    let sightings = standard_scene().with_peaks(0, 3).with_peaks(44, 1).play_for_each_seed(3000, |t| {
        let peak =
            |t: &Scenario| t.view().turn(ANN).wampus.visible_peak().map(|peak| (peak.plot, peak.index));
        let first = peak(t.start_turn(ANN)).unwrap();
        let shown = (1..9).find(|_| peak(t.wait(28)).is_none()).unwrap();
        let hidden = t.ticks_until_event(|event| matches!(event, Event::WampusShowed(_)));
        (first, shown, hidden, peak(t).unwrap())
    });
    let peaks = [(plot(0), 0), (plot(0), 1), (plot(0), 2), (plot(44), 0)];
    assert_equally_likely(sightings.iter().map(|seen| seen.0), peaks);
    assert_equally_likely(sightings.iter().map(|seen| seen.1), 1..=4);
    assert_chances(sightings.iter().map(|seen| seen.2), [(56, 4), (112, 1), (140, 1), (168, 1), (196, 1)]);
    assert_equally_likely(sightings.iter().filter(|seen| seen.2 == 56).map(|seen| seen.3), peaks);
    assert!(sightings.iter().all(|seen| seen.2 == 56 || seen.0 == seen.3), "it moved while resting");
}

#[test]
fn any_mule_is_as_likely_to_be_idle_as_another() {
    let idle = standard_scene().with_mules(ANN, Food, 0..4).play_for_each_seed(6000, |t| {
        t.enter_phase(Phase::Production);
        (0..4).filter(|&number| t.output(number) == 0).collect::<Vec<_>>()
    });
    assert_equally_likely(idle, [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]].map(Vec::from));
}

#[test]
fn the_deck_of_twenty_is_drawn_without_replacement_and_reshuffled_when_empty() {
    let deck = [
        ("pests", 3),
        ("pirates", 2),
        ("acid_rain", 3),
        ("planetquake", 3),
        ("sunspots", 3),
        ("meteorite", 2),
        ("radiation", 2),
        ("store_fire", 2),
    ];
    let games = scene_from_rule_file("rounds = 30").play_for_each_seed(3000, |t| {
        let draw =
            |round| t.in_round(round).enter_phase(Phase::ColonyEvent).view().history().happening.unwrap();
        (1..=21).map(draw).map(|happening| happening.event.key()).collect::<Vec<_>>()
    });
    for drawn in &games {
        assert_eq!(
            deck.map(|(name, _)| (name, drawn[..20].iter().filter(|&&card| card == name).count() as i32)),
            deck
        );
    }
    for place in [0, 10, 19, 20] {
        assert_chances(games.iter().map(|drawn| drawn[place]), deck);
    }
}

#[test]
fn pests_radiation_and_rain_pick_evenly_among_their_targets() {
    let mut t = standard_scene();
    t.with_output(ANN, Food, 0, 1).with_output(ANN, Food, 1, 0).with_output(ANN, Energy, 2, 3);
    t.with_output(BO, Food, 3, 8).with_output(BO, Food, 4, 2).with_output(CY, Food, 5, 2);
    assert_equally_likely(
        t.play_for_each_seed(3000, |t| t.play_colony_event(ColonyEvent::Pests).plot.unwrap()),
        [0, 3, 4].map(plot),
    );
    assert_equally_likely(
        t.play_for_each_seed(3000, |t| t.play_colony_event(ColonyEvent::Radiation).plot.unwrap()),
        (0..5).map(plot),
    );
    assert_equally_likely(
        t.play_for_each_seed(3000, |t| t.play_colony_event(ColonyEvent::AcidRain).row.unwrap()),
        0..5,
    );
}

#[test]
fn half_of_all_quakes_move_an_inland_peak_either_way() {
    let mut t = standard_scene();
    for (number, peaks) in [(1, 1), (11, 2), (24, 3), (34, 1), (0, 1), (3, 1), (5, 1), (8, 1)] {
        t.with_peaks(number, peaks);
    }
    let quakes = t.play_for_each_seed(8000, |t| t.play_colony_event(ColonyEvent::Planetquake));
    let moves =
        [(1, 0, 1), (1, 2, 1), (11, 10, 2), (11, 12, 2), (24, 23, 3), (24, 25, 3), (34, 33, 1), (34, 35, 1)];
    let moves = moves.map(|(from, to, weight)| (Some((plot(from), plot(to))), weight));
    assert_chances(
        quakes.iter().map(|quake| quake.plot.zip(quake.moved_to)),
        moves.into_iter().chain([(None, 14)]),
    );
}

#[test]
fn a_meteorite_falls_evenly_on_dry_land_of_grade_0_to_2() {
    let (mut t, mut seeds) = (scene_from_preset("tournament"), 0..);
    let crater = KnownGrade { grade: 4, since: Ticks::ZERO, assayed_by: None };
    let hits =
        t.edit_state(|scene| scene.plots[plot(0)].known = Some(crater)).play_for_each_seed(10_000, |t| {
            let grades =
                planet::starting_crystite_grades(&Secret::from_seed(seeds.next().unwrap()), t.view().rules());
            let hit = t.play_colony_event(ColonyEvent::Meteorite).plot.unwrap();
            assert!(grades[hit] <= 2);
            hit
        });
    assert_equally_likely(hits, (1..45).filter(|number| number % 9 != 4).map(plot));
}

#[test]
fn smithores_noise_is_seven_times_spread_2_except_on_beginner() {
    for (level, spread) in [
        ("beginner", &[(0, 1)][..]),
        ("standard", &WIDTH_2_SPREAD_CHANCES),
        ("tournament", &WIDTH_2_SPREAD_CHANCES),
    ] {
        let mut t = scene_from_preset(level);
        let prices = t
            .unrig_draw(Purpose::SmithoreNoise)
            .play_for_each_seed(20_000, |t| t.enter_phase(Phase::NewPrices).price(Smithore));
        assert_chances(prices, spread.iter().map(|&(noise, weight)| (50 + 7 * i64::from(noise), weight)));
    }
}

#[test]
fn crystites_price_is_even_from_50_to_149() {
    assert_equally_likely(
        scene_from_preset("tournament")
            .play_for_each_seed(20_000, |t| t.enter_phase(Phase::NewPrices).price(Crystite)),
        50..=149,
    );
}

#[test]
fn a_draw_settles_tied_ranks_evenly() {
    let mut t = standard_scene();
    let ranks =
        t.unrig_draw(Purpose::RankTie).play_for_each_seed(10_000, |t| t.enter_phase(Phase::Report).ranks());
    let rankings = (0..256u32).map(|code| [0, 2, 4, 6].map(|shift| (code >> shift) as u8 % 4 + 1));
    assert_equally_likely(ranks, rankings.filter(|ranks| (1..=4).all(|rank| ranks.contains(&rank))));
    let ranks = t
        .with_cash(ANN, 0)
        .with_cash(CY, 2000)
        .play_for_each_seed(2000, |t| t.enter_phase(Phase::Report).ranks());
    assert_equally_likely(ranks, [[4, 2, 1, 3], [4, 3, 1, 2]]);
}
