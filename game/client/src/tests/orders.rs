//! Tests planning a turn as a queue of orders.

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_core::Key;
use faracre_record::{Game, Host};
use faracre_rules::planet::{Shop, Spot};
use faracre_rules::{
    Dice, Event, Good, Input, Money, MuleLocation, Phase, PlotId, Rules, Setup, Snapshot, Stage, Ticks, View,
};
use faracre_session::PlayerIntent;
use faracre_session::controller::SeatController;
use faracre_session::explanations::describe_cancelled_orders;
use faracre_session::orders::Order;

use super::player::{
    DESKTOP_WINDOW_SIZE, PLAYER_SEAT, TempFolder, TestPlayer, UPRIGHT_PHONE_SIZE, plot_by_number,
};

/// Plays to the briefing of the second round, with two empty plots beside the town's row.
fn play_to_second_briefing(player: &mut TestPlayer, rules: &str) -> [PlotId; 2] {
    player.start_local_game(&format!("personal.chance = 0\nland.auctions = false\nstart.food = 12\n{rules}"));
    player.set_coach(false);
    let plots = [20, 24].map(plot_by_number);
    for (round, plot) in (1..).zip(plots) {
        player.press_through_until(|game| {
            game.calendar.round == round && game.calendar.phase == Phase::RoundStart
        });
        player.wait_for_phase(Phase::RoundStart);
        player.click(PlayerIntent::Plot(plot));
        player.run_until("the turn", |game| {
            game.calendar.phase == Phase::Development && game.turns[PLAYER_SEAT].stage == Stage::Briefing
        });
    }
    assert_eq!(plots.map(|plot| player.game_snapshot().plots[plot].owner), [Some(PLAYER_SEAT); 2]);
    plots
}

fn working_good(game: &Snapshot, plot: PlotId) -> Option<Good> {
    game.mules.iter().find(|(location, _)| *location == MuleLocation::Working(plot))?.1.outfit
}

#[test]
fn six_clicks_half_a_second_apart_install_two_mules() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let [first, second] = play_to_second_briefing(&mut player, "");
    player.press_key(KeyCode::Space);
    for (good, plot) in [(Good::Food, first), (Good::Energy, second)] {
        for intent in [
            PlayerIntent::Shop(Shop::Corral),
            PlayerIntent::Shop(Shop::Outfitter(good)),
            PlayerIntent::Plot(plot),
        ] {
            player.click(intent);
            player.run_frames(12);
        }
    }
    let game = player.run_until("both mules", |game| working_good(game, second).is_some());
    assert_eq!([first, second].map(|plot| working_good(&game, plot)), [Some(Good::Food), Some(Good::Energy)]);
}

#[test]
fn a_finger_orders_a_mule_in_two_taps_before_the_clock_starts_and_can_undo_one() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    let [first, second] = play_to_second_briefing(&mut player, "");
    let before = player.game_snapshot();
    for (plot, good) in [(first, Good::Energy), (second, Good::Food)] {
        player.tap(PlayerIntent::Plot(plot));
        player.tap(PlayerIntent::Order(Order::Install { plot, good }));
    }
    // The outfits cost $50 and $25.
    let cost = before.store.mule_price * 2 + Money(75);
    assert!(player.screen_reader_finds(&format!("2 orders: ${}", cost.0)));
    player.tap(PlayerIntent::Undo);
    player.tap(PlayerIntent::Send(Input::Ready(Phase::Development)));
    player.run_frames(25 * TestPlayer::FRAMES_PER_SECOND);
    let game = player.game_snapshot();
    assert_eq!([first, second].map(|plot| working_good(&game, plot)), [Some(Good::Energy), None]);
    assert_eq!(
        before.players[PLAYER_SEAT].cash - game.players[PLAYER_SEAT].cash,
        before.store.mule_price + Money(50)
    );

    // A plot that has a mule gets that one refitted.
    player.tap(PlayerIntent::Plot(first));
    player.tap(PlayerIntent::Order(Order::Install { plot: first, good: Good::Food }));
    let refitted = player.run_until("the refit", |game| working_good(game, first) == Some(Good::Food));
    assert_eq!(game.players[PLAYER_SEAT].cash - refitted.players[PLAYER_SEAT].cash, Money(25));
}

#[test]
fn keys_alone_give_an_order_and_steering_cancels_it_with_a_message() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    play_to_second_briefing(&mut player, "");
    use KeyCode::*;
    [ArrowLeft, ArrowLeft, Space, ArrowRight, Space].into_iter().for_each(|key| player.press_key(key));
    assert!(player.screen_reader_finds("1 order: "));
    [Space, ArrowLeft].into_iter().for_each(|key| player.press_key(key));
    assert_eq!(player.notices_text(), "Cancelled: Energy mule (Row 3, column 3). You are steering yourself.");
}

#[test]
fn an_order_that_the_cash_does_not_cover_is_marked_and_then_cancelled_before_anything_is_bought() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let [plot, _] =
        play_to_second_briefing(&mut player, "start.cash = [0, 1000, 1000, 1000]\nturn.pub_most = 0");
    player.click(PlayerIntent::Plot(plot));
    player.click(PlayerIntent::Order(Order::Install { plot, good: Good::Smithore }));
    assert!(player.screen_reader_finds("Not possible: Smithore mule"));
    let cash = player.game_snapshot().players[PLAYER_SEAT].cash;
    player.press_key(KeyCode::Space);
    assert!(player.notices_text().ends_with("You don't have the cash for that."));
    assert_eq!(player.game_snapshot().players[PLAYER_SEAT].cash, cash);
}

#[test]
fn a_stray_click_or_a_walk_with_a_bare_mule_does_not_hold_an_order_up() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let [first, second] = play_to_second_briefing(&mut player, "");
    let (stray, leads_mule) = (plot_by_number(0), |game: &Snapshot| {
        game.mules.iter().any(|(at, _)| *at == MuleLocation::LedBy(PLAYER_SEAT))
    });
    player.press_key(KeyCode::Space);
    player.click(PlayerIntent::Shop(Shop::Corral));
    player.run_until("a mule", leads_mule);
    // With no order, the settler gets as far as the gate.
    player.click(PlayerIntent::Plot(stray));
    player.run_frames(2 * TestPlayer::FRAMES_PER_SECOND);
    for (plot, good) in [(first, Good::Food), (second, Good::Energy)] {
        player.click(PlayerIntent::Plot(plot));
        player.click(PlayerIntent::Order(Order::Install { plot, good }));
        player.run_until("a mule", leads_mule);
        player
            .app
            .world_mut()
            .write_message(faracre_ui::AnyAction::from(PlayerIntent::Spot(Spot::centre_of(stray))));
        player.click(PlayerIntent::Plot(stray));
        player.run_until("the mule at work", |game| working_good(game, plot) == Some(good));
    }
}

fn random_intent(dice: &mut Dice, view: View) -> PlayerIntent {
    let own: Vec<_> =
        view.land().owned_by(PLAYER_SEAT).chain([plot_by_number(dice.below(45) as usize)]).collect();
    let (plot, good) = (own[dice.below(own.len() as i32) as usize], Good::ALL[dice.below(4) as usize]);
    match dice.below(20) {
        0..6 => PlayerIntent::Order(Order::Install { plot, good }),
        6..10 => PlayerIntent::Plot(plot),
        10..13 => PlayerIntent::Shop(Shop::Outfitter(good)),
        13..15 => PlayerIntent::Shop(Shop::Corral),
        15 => PlayerIntent::Shop(Shop::ALL[dice.below(8) as usize]),
        16 => PlayerIntent::Order(Order::Use(plot)),
        17 => PlayerIntent::Undo,
        18 => PlayerIntent::Press(Key::Act),
        _ => PlayerIntent::Press(Key::REBINDABLE[dice.below(6) as usize]),
    }
}

/// Returns the orders that have left the queue since `before` without a message, and how many had one.
fn left_without_message(person: &mut SeatController, mut before: Vec<Order>) -> (Vec<Order>, usize) {
    let cancelled = person.walking.orders.take_cancelled();
    assert!(
        describe_cancelled_orders(&cancelled)
            .iter()
            .all(|text| text.starts_with("Cancelled: ") && !text.contains("cancelled-"))
    );
    for order in
        person.walking.orders.orders().iter().chain(cancelled.iter().map(|cancelled| &cancelled.order))
    {
        before.iter().position(|earlier| earlier == order).map(|index| before.remove(index));
    }
    (before, cancelled.len())
}

#[test]
fn every_order_is_carried_out_undone_or_cancelled_with_a_message() {
    let (mut installed, mut cancelled) = (0, 0);
    for seed in 0..12 {
        let rules = Rules::preset(["tournament", "quick", "living"][seed as usize % 3]).unwrap();
        let (mut host, mut dice) =
            (Host::new(Game::seeded(rules.clone(), Setup::bots_for(&rules), seed)), Dice::keyed(&[seed]));
        let mut person = SeatController::new(PLAYER_SEAT, None);
        person.coach.is_on = seed % 2 == 0;
        rules.seats().for_each(|seat| host.set_pilot(seat, Some(Bot::Classic.pilot(seed))));
        while !host.is_over() {
            let was_developing = host.view().phase() == Phase::Development;
            if was_developing && dice.below(100) == 0 {
                let (before, intent) =
                    (person.walking.orders.orders().to_vec(), random_intent(&mut dice, host.view()));
                let steps_of_new = |after: &[Order], left: Order| {
                    after.iter().any(|order| matches!(order, Order::Install { good, .. } if [Shop::Corral, Shop::Outfitter(*good)].map(Order::Visit).contains(&left)))
                };
                person.handle_intent(host.view(), intent);
                let (left, told) = left_without_message(&mut person, before);
                let is_undo =
                    left.len() == 1 && matches!(intent, PlayerIntent::Undo | PlayerIntent::Press(Key::Other));
                assert!(
                    is_undo || left.iter().all(|&order| steps_of_new(person.walking.orders.orders(), order)),
                    "seed {seed}: {intent:?} lost {left:?}"
                );
                cancelled += told;
            }
            let (before, mut events) = (person.walking.orders.orders().to_vec(), Vec::new());
            let inputs = if was_developing { person.take_inputs(host.view()) } else { Vec::new() };
            inputs.iter().for_each(|&input| host.submit(PLAYER_SEAT, input));
            if was_developing && host.view().tick().0 % 400 == 0 {
                host.submit(PLAYER_SEAT, Input::Ready(Phase::Development));
            }
            host.step_up_to(
                if was_developing { Ticks::ONE } else { Ticks::NEVER },
                &mut |view: View, new: &[Event]| {
                    person.on_step(view, new);
                    events.extend_from_slice(new);
                },
            );
            let is_carried_out = |&order: &Order| match order {
                Order::Install { plot, good } => {
                    events.contains(&Event::Installed { seat: PLAYER_SEAT, plot, good })
                }
                Order::Visit(shop) => inputs.contains(&Input::Visit(shop)),
                Order::Use(plot) => inputs.contains(&Input::UseIfInMiddle(plot)),
            };
            let (left, told) = left_without_message(&mut person, before);
            let was_coached = person.coach.speech.take().is_some();
            assert!(
                left.iter().all(is_carried_out) || (was_coached && left.len() == 1),
                "seed {seed}: lost {left:?}"
            );
            (installed, cancelled) = (
                installed + left.iter().filter(|order| matches!(order, Order::Install { .. })).count(),
                cancelled + told,
            );
            let is_developing = host.view().phase() == Phase::Development;
            assert!(
                is_developing || person.walking.orders.is_empty(),
                "seed {seed}: orders outlasted their turn"
            );
            if is_developing != was_developing {
                host.set_pilot(PLAYER_SEAT, (!is_developing).then(|| Bot::Classic.pilot(seed)));
            }
        }
    }
    assert!(installed > 30 && cancelled > 300, "{installed} installed and {cancelled} cancelled");
}
