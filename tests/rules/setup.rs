//! Tests how a game starts on each level, and the order of a round's phases.

use super::scenario::*;

fn landed_scene(level: &str, setup: &Setup) -> Scenario {
    let mut t = Scenario::in_orbit(preset(level), setup);
    t.wait(1);
    t
}

#[test]
fn each_level_starts_with_its_own_stocks() {
    for (level, own, store) in [("beginner", [8, 4], 16), ("standard", [4, 2], 8), ("tournament", [4, 2], 8)]
    {
        let t = landed_scene(level, &setup_of_four_bots());
        for seat in SEATS {
            assert_eq!(Good::ALL.map(|good| t.stock(seat, good)), [own[0], own[1], 0, 0], "{level}");
        }
        assert_eq!(Good::ALL.map(|good| t.store(good)), [store, store, 8, 0], "{level}");
        assert_eq!(Good::ALL.map(|good| t.price(good)), [25, 25, 50, 100], "{level}");
        assert_eq!((t.corral_mules(), t.view().store().mule_price), (14, Money(100)), "{level}");
    }
}

#[test]
fn a_persons_cash_follows_their_species_on_every_level() {
    for level in Rules::PRESETS {
        let cash = Species::ALL.map(|species| landed_scene(level, &setup_of_people([species; 4])).cash(CY));
        assert_eq!(cash, [600, 1600, 1000, 1000, 1000, 1000, 1000, 1000], "{level}");
    }
}

#[test]
fn bots_are_of_plain_species_and_richer_on_tournament() {
    for (level, cash) in [("beginner", 1000), ("standard", 1000), ("tournament", 1200)] {
        let t = landed_scene(level, &setup_of_four_bots());
        assert_eq!(SEATS.map(|seat| t.cash(seat)), [cash; 4], "{level}");
    }
}

#[test]
fn the_opening_scores_set_the_first_ranks() {
    let t = landed_scene(
        "standard",
        &setup_of_people([Species::Human, Species::Cairn, Species::Pipwing, Species::Drift]),
    );
    assert_eq!(SEATS.map(|seat| t.view().player(seat).score.total().0), [750, 1150, 1750, 1150]);
    assert_eq!((t.phase(), t.ranks()), (Phase::Landing, [4, 2, 1, 3]));
}

#[test]
fn the_map_is_five_rows_of_nine_with_the_town_on_the_river() {
    let river: Vec<u8> = Grid::STANDARD.plots().filter(|plot| plot.is_river()).map(u8::from).collect();
    assert_eq!(river, [4, 13, 22, 31, 40]);
    assert_eq!(
        (Grid::STANDARD.town(), Grid::STANDARD.at(4, 8), Grid::STANDARD.at(1, 0)),
        (plot(22), Some(plot(44)), Some(plot(9)))
    );
    assert!(Grid::STANDARD.plot(45).is_none());
}

#[test]
fn every_row_has_four_peaks_in_a_group_on_each_bank() {
    Scenario::in_orbit(preset("standard"), &setup_of_four_bots()).play_for_each_seed(200, |t| {
        t.wait(1);
        for row in 0..5 {
            let groups = (0..9).map(|column| (column, t.peaks(row * 9 + column))).filter(|group| group.1 > 0);
            let groups: Vec<_> = groups.collect();
            assert!(matches!(groups[..], [(0..=3, a @ 1..=3), (5..=8, b)] if a + b == 4), "{groups:?}");
        }
    });
}

#[test]
fn a_peak_goes_to_the_other_bank_when_its_own_has_three() {
    let mut t = Scenario::in_orbit(preset("standard"), &setup_of_four_bots());
    t.rig_draw(Purpose::MountainPlot, 1).rig_draw(Purpose::MountainSide, 0).wait(1);
    assert_eq!((t.peaks(1), t.peaks(6)), (3, 1));
}

#[test]
fn crystite_falls_off_from_four_centres_on_every_level() {
    for (level, seed) in Rules::PRESETS.into_iter().cycle().zip(0..200) {
        let grades = planet::starting_crystite_grades(&Secret::from_seed(seed), &preset(level));
        let centres: Vec<u8> = (0..45).filter(|&number| grades[plot(number)] == 3).collect();
        assert_eq!(centres.len(), 4);
        for number in 0..45u8 {
            let steps = |centre: &u8| (centre / 9).abs_diff(number / 9) + (centre % 9).abs_diff(number % 9);
            assert_eq!(grades[plot(number)], 3u8.saturating_sub(centres.iter().map(steps).min().unwrap()));
        }
    }
}

#[test]
fn the_wampus_grows_fainter_with_the_level() {
    let [bright, dimmer, faint] =
        ["beginner", "standard", "tournament"].map(|level| preset(level).wampus.brightness);
    assert!(bright > dimmer && dimmer > faint && faint > 0);
}

#[test]
fn only_beginner_restocks_the_corral_as_a_round_starts() {
    for (level, expected) in [("beginner", (25, 0)), ("standard", (3, 8)), ("tournament", (3, 8))] {
        let mut t = scene_from_preset(level);
        t.in_round(2).with_corral_mules(3).enter_phase(Phase::RoundStart);
        assert_eq!((t.corral_mules(), t.store(Smithore)), expected, "{level}");
    }
}

#[test]
fn a_round_goes_through_its_phases_in_order() {
    use Phase::*;
    let mut t = scene_from_preset("tournament");
    t.rig_draw(Purpose::PlotsOffered, 0)
        .rig_draw(Purpose::ColonyCard, 4)
        .with_stock(ANN, Crystite, 1)
        .enter_phase(RoundStart);
    let mut phases = vec![];
    while t.view().round() == 1 {
        phases.push(t.phase());
        t.all_press_ready().wait(10);
    }
    phases.dedup();
    let markets =
        [Smithore, Crystite, Food, Energy].map(|good| [Status(good), Declaration(good), Trading(good)]);
    let before = [RoundStart, LandGrant, LandOffer, Bidding, Development, Production, ColonyEvent];
    assert_eq!(phases, [&before, markets.as_flattened(), &[Report]].concat());
}

#[test]
fn a_screen_waits_for_everybodys_press() {
    for phase in [Phase::RoundStart, Phase::LandOffer, Phase::Production, Phase::ColonyEvent, Phase::Report] {
        let mut t = standard_scene();
        t.rig_draw(Purpose::PlotsOffered, 0).enter_phase(phase);
        t.send_all(&[ANN, BO, CY].map(|seat| (seat, Input::Ready(phase)))).wait(5000);
        assert_eq!(t.send(DI, Input::Ready(Phase::Landing)).phase(), phase, "a press for another screen");
        assert_ne!(t.send(DI, Input::Ready(phase)).phase(), phase);
    }
}

#[test]
fn the_ship_returns_in_the_levels_last_round() {
    for (level, last) in [("beginner", 6), ("standard", 12), ("tournament", 12), ("quick", 8)] {
        let event =
            |round| scene_from_preset(level).in_round(round).play_colony_event(ColonyEvent::Sunspots).event;
        assert_eq!([event(last - 1), event(last)], [ColonyEvent::Sunspots, ColonyEvent::Ship], "{level}");
        let after = |round| {
            scene_from_preset(level).in_round(round).enter_phase(Phase::Report).all_press_ready().phase()
        };
        assert_eq!([after(last - 1), after(last)], [Phase::RoundStart, Phase::Ended], "{level}");
    }
}

#[test]
fn a_planet_with_nothing_to_check_is_not_said_to_have_passed() {
    let verdict = |text| scene_from_rule_file(text).view().history().verdict;
    assert_eq!(verdict("planet.fair = true"), Some(Verdict::Passed));
    assert_eq!(verdict("planet = { fair = true, seed = 1 }"), None);
}
