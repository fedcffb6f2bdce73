//! Tests what the classic bot does with a turn.

use faracre_rules::Good::{Energy, Food, Smithore};
use faracre_rules::{Event, Good, Money, Oracle, Phase, Pilot, Secret, Stage, Ticks};

use super::{BOT_SEAT, Classic, Scenario, assert_percent_matching, plot};

/// Sets up a turn in round 1, which has no urgency. Smithore's quality is 6, and a glut makes that of Food and Energy
/// 1.
fn turn_scenario(preset: &str, units: i32) -> Scenario {
    let mut scenario = Scenario::new(preset, 1, Phase::Development);
    let turn = &mut scenario.state.turns[BOT_SEAT];
    (turn.stage, turn.unit, turn.clock) = (Stage::Walking, Ticks(28), Ticks(28) * units);
    (scenario.state.store.stock.food, scenario.state.store.stock.energy) = (200, 200);
    scenario
}

fn play_turn(scenario: &mut Scenario, seed: u64) -> Vec<Event> {
    let mut oracle = Oracle::new(Secret::from_seed(0), scenario.view().rules());
    let (mut bot, mut events, sim) = (Classic::new(seed), Vec::new(), &mut scenario.sim);
    while sim.view().turn(BOT_SEAT).stage == Stage::Walking {
        let decision = bot.decide(sim.view(), BOT_SEAT);
        sim.step_up_to(decision.wait, decision.input.map(|input| (BOT_SEAT, input)).as_slice(), &mut oracle)
            .unwrap();
        events.extend(sim.events());
    }
    events
}

fn mules_installed_in_turn(scenario: &mut Scenario) -> Vec<(u8, Good)> {
    let install = |event| match event {
        Event::Installed { plot, good, .. } => Some((plot.into(), good)),
        Event::MuleBolted { .. } | Event::Refused { .. } => panic!("{event:?}"),
        _ => None,
    };
    play_turn(scenario, 0).into_iter().filter_map(install).collect()
}

fn plots_assayed_over_seeds(scenario: &mut Scenario) -> Vec<Vec<u8>> {
    let assay = |event| if let Event::Assayed { plot, .. } = event { Some(plot.into()) } else { None };
    (0..1_000).map(|seed| play_turn(scenario, seed).into_iter().filter_map(assay).collect()).collect()
}

#[test]
fn the_largest_gain_comes_first_and_the_highest_number_wins_a_tie() {
    let mut scenario = turn_scenario("standard", 101);
    scenario
        .give_plot(BOT_SEAT, 12, None)
        .give_plot(BOT_SEAT, 21, None)
        .give_plot(BOT_SEAT, 23, None)
        .state
        .plots[plot(12)]
    .peaks = 3;
    // Plot 12 gains 24. Then 21, next to it, gains 12 and 23 only 6.
    assert_eq!(mules_installed_in_turn(&mut scenario), [(12, Smithore), (21, Smithore), (23, Smithore)]);
    let mut scenario = self::turn_scenario("standard", 101);
    assert_eq!(
        mules_installed_in_turn(scenario.give_plot(BOT_SEAT, 21, None).give_plot(BOT_SEAT, 23, None)),
        [(23, Smithore), (21, Smithore)]
    );
}

#[test]
fn it_starts_a_job_with_35_units_by_its_own_reckoning() {
    // The bot counts 29 turn units for a task next to the town.
    for (units, tasks) in [(34, 0), (35, 1), (63, 1), (64, 2)] {
        assert_eq!(
            mules_installed_in_turn(
                turn_scenario("standard", units).give_plot(BOT_SEAT, 21, None).give_plot(BOT_SEAT, 23, None)
            )
            .len(),
            tasks
        );
    }
}

#[test]
fn it_skips_a_job_that_the_real_clock_does_not_allow() {
    let mut scenario = turn_scenario("standard", 40);
    (scenario.state.turns[BOT_SEAT].unit, scenario.state.turns[BOT_SEAT].clock) = (Ticks(10), Ticks(400));
    assert_eq!(mules_installed_in_turn(scenario.give_plot(BOT_SEAT, 21, None)), []);
}

#[test]
fn an_empty_plot_needs_a_mule_in_the_corral_and_cash_for_mule_and_outfit() {
    for (mules, cash, tasks) in [(14, 175, 1), (14, 174, 0), (0, 9_000, 0)] {
        let mut scenario = turn_scenario("standard", 101);
        (scenario.state.store.mules, scenario.state.players[BOT_SEAT].cash) = (mules, Money(cash));
        assert_eq!(mules_installed_in_turn(scenario.give_plot(BOT_SEAT, 21, None)).len(), tasks);
    }
}

#[test]
fn it_refits_the_plots_own_mule_for_a_gain_of_three() {
    // Smithore on a plain rates 6, against Energy's 3; on the river Food rates 4, against Energy's 2.
    for (number, cash, refits) in [(21, 75, &[(21, Smithore)][..]), (21, 74, &[]), (13, 75, &[])] {
        let mut scenario = turn_scenario("standard", 101);
        scenario.state.players[BOT_SEAT].cash = Money(cash);
        assert_eq!(mules_installed_in_turn(scenario.give_plot(BOT_SEAT, number, Some(Energy))), refits);
    }
}

#[test]
fn it_does_not_undo_its_own_work() {
    let mut scenario = turn_scenario("standard", 101);
    scenario.state.calendar.round = 2;
    scenario.state.players[BOT_SEAT].stock.food = 30;
    // The bot rates the plot as if empty, and so as if it had no Food mule: Food rates 12 x 4 against Energy's 12 x 2.
    assert_eq!(mules_installed_in_turn(scenario.give_plot(BOT_SEAT, 13, Some(Food))), []);
}

#[test]
fn it_goes_to_the_pub_with_three_units_by_its_own_reckoning() {
    // The bot counts 37 turn units for a task three columns from the town.
    for (units, goes) in [(40, true), (39, false)] {
        let mut scenario = turn_scenario("standard", units);
        (scenario.state.turns[BOT_SEAT].unit, scenario.state.turns[BOT_SEAT].clock) =
            (Ticks(56), Ticks(56) * units);
        let events = play_turn(scenario.give_plot(BOT_SEAT, 19, None), 0);
        assert_eq!(events.iter().any(|event| matches!(event, Event::PubPaid { .. })), goes);
    }
}

#[test]
fn it_assays_one_unknown_plot_in_eight_its_own_first() {
    let mut scenario = turn_scenario("tournament", 101);
    scenario
        .give_plot(BOT_SEAT, 9, Some(Smithore))
        .reveal_grade(0, 2, 0, None)
        .give_plot(BOT_SEAT, 18, Some(Smithore))
        .give_rival_all_plots_except(&[0, 1, 13, 26]);
    let assays = plots_assayed_over_seeds(&mut scenario);
    for number in [18, 26] {
        assert_percent_matching(&assays, 12, |plots| plots.contains(&number));
    }
    assert!(assays.iter().all(|plots| matches!(plots[..], [] | [18] | [26] | [18, 26])));
}

#[test]
fn it_stops_assaying_under_22_units_or_once_three_deposits_are_known() {
    for (units, deposits, assays_any) in [(22, 2, true), (21, 2, false), (101, 3, false)] {
        let mut scenario = turn_scenario("tournament", units);
        (0..deposits).for_each(|number| _ = scenario.reveal_grade(number, 3, 0, None));
        scenario.give_rival_all_plots_except(&[23]);
        assert_eq!(plots_assayed_over_seeds(&mut scenario).iter().any(|plots| !plots.is_empty()), assays_any);
    }
}
