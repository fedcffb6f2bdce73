//! Tests how the bots behave on the auction floor, in scenes that are set by hand.

use std::collections::BTreeSet;

use faracre_bots::Bot;

use super::scenario::*;

const STRONG_BOTS: [Bot; 2] = [Bot::EXPERT, Bot::MASTER];

/// Everybody has land to work, so Food is worth having. The need is 3, and the store sells at $70.
fn food_market_scene(stocks: [i32; 4], store: i32) -> Scenario {
    let mut t = scene_from_preset("tournament");
    SEATS.into_iter().for_each(|seat| _ = t.with_plots(seat, [9, 36].map(|plot| plot + u8::from(seat))));
    t.start_food_trading(stocks, store);
    t
}

/// Lets bots play these seats to the end of the phase, while the other seats do nothing.
fn play_out_phase(t: &mut Scenario, seed: u64, bots: &[(Seat, Bot)]) {
    let (phase, mut pilots) =
        (t.phase(), Vec::from_iter(bots.iter().map(|&(seat, bot)| (seat, bot.pilot(seed)))));
    while t.phase() == phase {
        let input = |(seat, pilot): &mut (Seat, Box<dyn Pilot>)| {
            Some((*seat, pilot.decide(t.view().seen_by(*seat), *seat).input?))
        };
        let inputs = Vec::from_iter(pilots.iter_mut().filter_map(input));
        t.send_all(&inputs);
    }
}

#[test]
fn a_staller_cannot_keep_a_hungry_bot_from_the_store() {
    for (bot, seed) in STRONG_BOTS.into_iter().flat_map(|bot| (0..4).map(move |seed| (bot, seed))) {
        let mut t = food_market_scene([4, 0, 3, 3], 8);
        t.edit_state(|scene| scene.players[ANN].cash = Money(0));
        let mut pilot = bot.pilot(seed);
        while t.phase() == Phase::Trading(Food) {
            let stall = match t.view().market().run {
                Some(run) if run.seller == Trader::Player(ANN) && run.timer <= Ticks(2) => Input::StepOff,
                _ => Input::Offer { price: Money(36), units: 1 },
            };
            let input = pilot.decide(t.view().seen_by(BO), BO).input;
            t.send_all(&Vec::from_iter(input.map(|input| (BO, input)).into_iter().chain([(ANN, stall)])));
        }
        assert!(t.view().conduct(ANN).runs_abandoned >= 3 && t.stock(BO, Food) >= 3, "{bot} on seed {seed}");
    }
}

#[test]
fn a_bot_takes_a_private_deal_from_one_who_helped_it_and_refuses_one_who_starved_it() {
    let answer = |bot: Bot, stocks, helped, starved| {
        let mut t = food_market_scene(stocks, 0);
        t.edit_state(|scene| {
            let conduct = &mut scene.history.conduct[BO.index()];
            (conduct.helped[ANN.index()], conduct.starved[ANN.index()]) = (helped, starved);
        });
        t.send(BO, Input::ProposeDeal(ANN));
        match bot.pilot(0).decide(t.view().seen_by(ANN), ANN).input {
            Some(Input::AnswerDeal { from: BO, accept }) => accept,
            other => panic!("{other:?}"),
        }
    };
    let (only_buyer, one_of_two) = ([20, 0, 3, 3], [20, 0, 0, 3]);
    for bot in STRONG_BOTS {
        assert_eq!([answer(bot, only_buyer, 0, 0), answer(bot, only_buyer, 0, 2)], [true, false], "{bot}");
        assert_eq!([answer(bot, one_of_two, 0, 0), answer(bot, one_of_two, 2, 0)], [false, true], "{bot}");
    }
}

#[test]
fn a_bot_moves_alike_wherever_a_rival_is_heading() {
    let first_moves = |bot: Bot, target: Option<i64>| {
        let mut food = food_market_scene([20, 0, 0, 3], 2);
        let mut land = land_auction_scene();
        [&mut food, &mut land].map(|t| {
            t.edit_state(|scene| {
                let price = scene.floor.scale.low + scene.floor.scale.step * 3;
                let line = &mut scene.lines[CY];
                (line.price, line.target, line.most_units) = (price, target.map(Money), 1);
            });
            [ANN, BO].map(|seat| bot.pilot(0).decide(t.view().seen_by(seat), seat))
        })
    };
    for bot in STRONG_BOTS {
        assert_eq!(first_moves(bot, Some(900)), first_moves(bot, None), "{bot}");
    }
}

fn land_auction_scene() -> Scenario {
    let mut t = scene_from_preset("tournament");
    t.rig_draw(Purpose::PlotsOffered, 0)
        .edit_state(|scene| scene.players.iter_mut().for_each(|player| player.is_bot = true));
    t.enter_phase(Phase::Bidding);
    t
}

#[test]
fn equal_bots_stop_at_different_prices_for_land() {
    let mut prices = BTreeSet::new();
    for seed in 0..6 {
        let mut t = land_auction_scene();
        play_out_phase(&mut t, seed, &SEATS.map(|seat| (seat, Bot::EXPERT)));
        prices.extend(SEATS.map(|seat| t.cash(seat)).into_iter().min());
    }
    assert!(prices.len() >= 4, "{prices:?}");
}

#[test]
fn a_hungry_bot_and_one_with_plenty_meet_between_the_stores_prices() {
    let mut paid = BTreeSet::new();
    for seed in 0..6 {
        let mut t = food_market_scene([20, 0, 3, 3], 8);
        play_out_phase(&mut t, seed, &[(ANN, Bot::EXPERT), (BO, Bot::EXPERT)]);
        assert_eq!(t.view().conduct(ANN).helped[BO.index()], 3, "seed {seed}");
        paid.insert(t.cash(BO));
    }
    assert!(paid.len() >= 3, "they haggled alike every time: {paid:?}");
}

#[test]
fn in_a_private_deal_a_bot_sells_for_no_more_than_a_stocked_store_would() {
    for bot in STRONG_BOTS {
        let mut t = food_market_scene([20, 0, 3, 3], 8);
        t.send(BO, Input::ProposeDeal(ANN)).send(ANN, Input::AnswerDeal { from: BO, accept: true }).wait(2);
        t.offer_units(BO, 60, 3);
        let mut pilot = bot.pilot(0);
        while t.view().market().private.is_some() {
            let input = pilot.decide(t.view().seen_by(ANN), ANN).input;
            t.send_all(&Vec::from_iter(input.map(|input| (ANN, input))));
        }
        assert_eq!(t.stock(BO, Food), 3, "{bot}");
    }
}
