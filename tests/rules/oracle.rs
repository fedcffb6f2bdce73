//! Tests what the oracle reveals to a guest, and what a guest does with wrong reveals.

use super::scenario::*;

fn landing_reveals() -> Vec<Reveal> {
    Scenario::in_orbit(preset("standard"), &setup_of_four_bots()).wait(1).reveals().to_vec()
}

fn land_as_guest(reveals: &[Reveal]) -> Result<(), RevealError> {
    Sim::new(preset("standard"), &setup_of_four_bots()).step(&[], &mut Oracle::from_reveals(reveals))
}

#[test]
fn a_guest_follows_a_whole_game_from_the_reveals_alone() {
    let rules = preset("tournament");
    let mut oracle = Oracle::new(Secret::from_seed(3), &rules);
    let [mut host, mut guest] = [(); 2].map(|()| Sim::new(rules.clone(), &setup_of_four_bots()));
    while host.view().phase() != Phase::Ended {
        let presses = SEATS.map(|seat| (seat, Input::Ready(host.view().phase())));
        let ticks = host.step_up_to(Ticks(100), &presses, &mut oracle).unwrap();
        assert_eq!(guest.step_up_to(ticks, &presses, &mut Oracle::from_reveals(oracle.reveals())), Ok(ticks));
    }
    assert_eq!(guest.snapshot(), host.snapshot());
}

#[test]
fn a_missing_reveal_is_an_error() {
    assert_eq!(land_as_guest(&[]), Err(RevealError::Missing(Purpose::MountainPlot)));
    assert_eq!(land_as_guest(&landing_reveals()[..32]), Err(RevealError::Missing(Purpose::RankTie)));
}

#[test]
fn a_spare_reveal_is_an_error() {
    assert_eq!(land_as_guest(&landing_reveals()), Ok(()));
    assert_eq!(land_as_guest(&[landing_reveals(), vec![Reveal(0)]].concat()), Err(RevealError::Spare));
}

#[test]
fn an_impossible_reveal_is_an_error() {
    use Purpose::*;
    for (at, value, purpose) in
        [(0, 4, MountainPlot), (1, -1, MountainPlot), (2, 2, MountainSide), (32, i32::MAX, RankTie)]
    {
        let mut reveals = landing_reveals();
        reveals[at] = Reveal(value);
        assert_eq!(land_as_guest(&reveals), Err(RevealError::Impossible(purpose, value)));
    }
}

#[test]
fn the_landing_reveals_only_mountains_and_ranks() {
    assert_eq!(landing_reveals().len(), 5 * (2 + 4) + 3);
}

#[test]
fn a_grade_is_revealed_only_on_the_return_to_the_assay_office() {
    let mut t = scene_from_preset("tournament");
    t.start_turn(ANN).visit(ANN, Shop::Assay);
    assert_eq!(t.press_in_middle_of(ANN, 0).reveals(), []);
    t.with_settler_at(ANN, Place::Street(Shop::Assay.position())).rig_draw(Purpose::Grade, 2);
    assert_eq!(t.send(ANN, Input::Visit(Shop::Assay)).reveals(), [Reveal(2)]);
}

#[test]
fn a_colony_event_reveals_its_own_card_and_no_later_one() {
    assert_eq!(
        standard_scene().rig_draw(Purpose::ColonyCard, 4).enter_phase(Phase::ColonyEvent).reveals(),
        [Reveal(4)]
    );
}

#[test]
fn the_wampuss_next_peak_is_revealed_only_as_it_shows_there() {
    let mut t = standard_scene();
    t.with_peaks(0, 3)
        .rig_draw(Purpose::WampusHides, 0)
        .rig_draw(Purpose::WampusMoves, 1)
        .rig_draw(Purpose::WampusPeak, 2);
    assert_eq!(t.start_turn(ANN).reveals(), [Reveal(2)]);
    let told: Vec<_> =
        (1..=84).map(|tick| (tick, t.wait(1).reveals().len())).filter(|told| told.1 > 0).collect();
    assert_eq!(told, [(28, 1), (84, 2)]);
}
