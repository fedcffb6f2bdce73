//! Tests the land grant. On Standard the cursor moves every 16 ticks and pauses for 64.

use super::scenario::*;

fn scene_in_land_grant() -> Scenario {
    let mut t = standard_scene();
    t.enter_phase(Phase::LandGrant);
    t
}

fn cursor_plot_number(t: &Scenario) -> Option<u8> {
    t.view().grant().cursor().map(u8::from)
}

#[test]
fn the_cursor_passes_once_over_the_free_plots_in_reading_order() {
    let mut t = standard_scene();
    t.with_plots(BO, 1..21).enter_phase(Phase::LandGrant);
    for number in [0, 21].into_iter().chain(23..45) {
        assert_eq!(cursor_plot_number(t.wait(15)), Some(number));
        t.wait(1);
    }
    assert_eq!(cursor_plot_number(&t), None);
}

#[test]
fn there_is_no_grant_when_no_plot_is_free() {
    assert_eq!(
        standard_scene().with_plots(ANN, ownable_plot_numbers()).enter_phase(Phase::RoundStart).phase(),
        Phase::Development
    );
}

#[test]
fn a_plot_claimed_ahead_is_granted_free_after_the_cursor_pauses_on_it() {
    let mut t = scene_in_land_grant();
    let waited =
        1 + t.claim(BO, 5).ticks_until_event(|&event| event == Event::Granted { seat: BO, plot: plot(5) });
    assert_eq!(
        (waited, t.owner(5), t.cash(BO), cursor_plot_number(&t)),
        (5 * 16 + 64, Some(BO), 1000, Some(6))
    );
}

#[test]
fn a_claim_is_taken_on_the_rounds_opening_screen() {
    let mut t = standard_scene();
    t.enter_phase(Phase::RoundStart).claim(CY, 0).all_press_ready();
    assert_eq!([t.wait(63).owner(0), t.wait(1).owner(0)], [None, Some(CY)]);
}

#[test]
fn the_worst_ranked_claimant_wins_even_by_joining_in_the_pause() {
    let mut t = scene_in_land_grant();
    t.with_ranks([2, 4, 1, 3]).claim(ANN, 0).claim(DI, 0).wait(50).claim(BO, 0).wait(20);
    assert_eq!(t.owner(0), Some(BO));
    assert!(t.events.contains(&Event::ClaimLost { seat: ANN, plot: plot(0), to: BO }));
}

#[test]
fn a_loser_may_claim_again_but_a_winner_may_not() {
    let mut t = scene_in_land_grant();
    t.claim(ANN, 0).claim(BO, 0).wait(64);
    assert_eq!(t.claim(BO, 4).last_refusal(), Some(Refusal::HasPlot));
    t.claim(ANN, 3).run_out_auction();
    assert_eq!([0, 3, 4].map(|number| t.owner(number)), [Some(BO), Some(ANN), None]);
}

#[test]
fn a_claim_can_be_changed_until_the_cursor_pauses_on_it() {
    let mut t = scene_in_land_grant();
    t.claim(ANN, 1).claim(ANN, 2).wait(40);
    assert_eq!(t.claim(ANN, 3).last_refusal(), Some(Refusal::ClaimHeld));
    t.run_out_auction();
    assert_eq!([1, 2, 3].map(|number| t.owner(number)), [None, Some(ANN), None]);
}

#[test]
fn a_claim_within_the_grace_brings_the_cursor_back() {
    let mut t = scene_in_land_grant();
    assert_eq!(cursor_plot_number(t.wait(36)), Some(2));
    assert_eq!(cursor_plot_number(t.claim(ANN, 0)), Some(0));
    assert_eq!((cursor_plot_number(t.wait(63)), t.owner(0)), (Some(2), Some(ANN)));
}

#[test]
fn a_claim_that_is_late_or_on_a_taken_plot_is_refused_aloud() {
    let mut t = scene_in_land_grant();
    t.with_plots(BO, [30]).wait(100);
    for (number, why) in [(0, Refusal::CursorPassed), (22, Refusal::PlotTaken), (30, Refusal::PlotTaken)] {
        assert_eq!(t.claim(ANN, number).last_refusal(), Some(why), "plot {number}");
    }
}

#[test]
fn the_grant_ends_when_all_have_a_plot() {
    let mut t = standard_scene();
    t.enter_phase(Phase::RoundStart).claim(ANN, 0).claim(BO, 1).claim(CY, 2).claim(DI, 3).all_press_ready();
    assert_eq!(t.ticks_until_next_phase(), 4 * 64);
}
