//! What it does with a turn.

use faracre_rules::Good::{Energy, Food, Smithore};
use faracre_rules::{Event, Good, Money, Oracle, Phase, Pilot, Secret, Stage, Ticks};

use super::{Classic, ME, Scene, assert_share, plot};

/// In round 1 there is no urgency. Smithore's quality is 6, and with a glut of the others theirs is 1.
fn scene(preset: &str, units: i32) -> Scene {
    let mut scene = Scene::new(preset, 1, Phase::Development);
    let turn = &mut scene.state.turns[ME];
    (turn.stage, turn.unit, turn.clock) = (Stage::Walking, Ticks(28), Ticks(28) * units);
    (scene.state.store.stock.food, scene.state.store.stock.energy) = (200, 200);
    scene
}

fn play(scene: &mut Scene, seed: u64) -> Vec<Event> {
    let mut oracle = Oracle::new(Secret::from_seed(0), scene.view().rules());
    let (mut bot, mut events, sim) = (Classic::new(seed), Vec::new(), &mut scene.sim);
    while sim.view().turn(ME).stage == Stage::Walking {
        let decision = bot.decide(sim.view(), ME);
        sim.step_up_to(decision.wait, decision.input.map(|input| (ME, input)).as_slice(), &mut oracle)
            .unwrap();
        events.extend(sim.events());
    }
    events
}

fn installs(scene: &mut Scene) -> Vec<(u8, Good)> {
    let install = |event| match event {
        Event::Installed { plot, good, .. } => Some((plot.into(), good)),
        Event::MuleBolted { .. } | Event::Refused { .. } => panic!("{event:?}"),
        _ => None,
    };
    play(scene, 0).into_iter().filter_map(install).collect()
}

fn assays(scene: &mut Scene) -> Vec<Vec<u8>> {
    let assay = |event| if let Event::Assayed { plot, .. } = event { Some(plot.into()) } else { None };
    (0..1_000).map(|seed| play(scene, seed).into_iter().filter_map(assay).collect()).collect()
}

#[test]
fn the_largest_gain_comes_first_and_the_highest_number_wins_a_tie() {
    let mut scene = scene("standard", 101);
    scene.own(ME, 12, None).own(ME, 21, None).own(ME, 23, None).state.plots[plot(12)].peaks = 3;
    // Plot 12 gains 24. Then 21, next to it, gains 12 and 23 only 6.
    assert_eq!(installs(&mut scene), [(12, Smithore), (21, Smithore), (23, Smithore)]);
    let mut scene = self::scene("standard", 101);
    assert_eq!(installs(scene.own(ME, 21, None).own(ME, 23, None)), [(23, Smithore), (21, Smithore)]);
}

#[test]
fn it_starts_a_job_with_35_units_by_its_own_reckoning() {
    // A job next to town counts 29.
    for (units, jobs) in [(34, 0), (35, 1), (63, 1), (64, 2)] {
        assert_eq!(installs(scene("standard", units).own(ME, 21, None).own(ME, 23, None)).len(), jobs);
    }
}

#[test]
fn it_skips_a_job_that_the_real_clock_does_not_allow() {
    let mut scene = scene("standard", 40);
    (scene.state.turns[ME].unit, scene.state.turns[ME].clock) = (Ticks(10), Ticks(400));
    assert_eq!(installs(scene.own(ME, 21, None)), []);
}

#[test]
fn an_empty_plot_needs_a_mule_in_the_corral_and_cash_for_mule_and_outfit() {
    for (mules, cash, jobs) in [(14, 175, 1), (14, 174, 0), (0, 9_000, 0)] {
        let mut scene = scene("standard", 101);
        (scene.state.store.mules, scene.state.players[ME].cash) = (mules, Money(cash));
        assert_eq!(installs(scene.own(ME, 21, None)).len(), jobs);
    }
}

#[test]
fn it_refits_the_plots_own_mule_for_a_gain_of_three() {
    // Smithore on a plain rates 6, against Energy's 3; on the river Food rates 4, against Energy's 2.
    for (number, cash, refits) in [(21, 75, &[(21, Smithore)][..]), (21, 74, &[]), (13, 75, &[])] {
        let mut scene = scene("standard", 101);
        scene.state.players[ME].cash = Money(cash);
        assert_eq!(installs(scene.own(ME, number, Some(Energy))), refits);
    }
}

#[test]
fn it_does_not_undo_its_own_work() {
    let mut scene = scene("standard", 101);
    scene.state.calendar.round = 2;
    scene.state.players[ME].stock.food = 30;
    // As if the plot were empty, it has no Food mule, so Food rates 12 x 4 against Energy's 12 x 2.
    assert_eq!(installs(scene.own(ME, 13, Some(Food))), []);
}

#[test]
fn it_goes_to_the_pub_with_three_units_by_its_own_reckoning() {
    // A job three columns out counts 37.
    for (units, goes) in [(40, true), (39, false)] {
        let mut scene = scene("standard", units);
        (scene.state.turns[ME].unit, scene.state.turns[ME].clock) = (Ticks(56), Ticks(56) * units);
        let events = play(scene.own(ME, 19, None), 0);
        assert_eq!(events.iter().any(|event| matches!(event, Event::PubPaid { .. })), goes);
    }
}

#[test]
fn it_assays_one_unknown_plot_in_eight_its_own_first() {
    let mut scene = scene("tournament", 101);
    scene
        .own(ME, 9, Some(Smithore))
        .grade(0, 2, 0, None)
        .own(ME, 18, Some(Smithore))
        .leave_free(&[0, 1, 13, 26]);
    let assays = assays(&mut scene);
    for number in [18, 26] {
        assert_share(&assays, 12, |plots| plots.contains(&number));
    }
    assert!(assays.iter().all(|plots| matches!(plots[..], [] | [18] | [26] | [18, 26])));
}

#[test]
fn it_stops_assaying_under_22_units_or_once_three_deposits_are_known() {
    for (units, deposits, assays_any) in [(22, 2, true), (21, 2, false), (101, 3, false)] {
        let mut scene = scene("tournament", units);
        (0..deposits).for_each(|number| _ = scene.grade(number, 3, 0, None));
        scene.leave_free(&[23]);
        assert_eq!(assays(&mut scene).iter().any(|plots| !plots.is_empty()), assays_any);
    }
}
