//! Tests that the bots play on any rules, take over at any moment, and each have their own style.

use faracre_bots::{Bot, Veteran};
use faracre_rules::{Dice, Event, Good, Phase, Rules, Seat, Ticks, Trader, View};
use rayon::prelude::*;

use super::audit::BookkeepingAudit;
use super::extreme_rules::{with_keys_at_limits, with_some_keys_at_limits};
use super::support::{
    every_bot, host_with_bots, host_with_random_players, no_observer, play_to_end, preset, seat_at,
};

const BOT_SEAT: Seat = Seat::FIRST;

fn random_bots(seed: u64) -> [Bot; 4] {
    let (bots, mut dice) = (Vec::from_iter(every_bot()), Dice::keyed(&[seed]));
    [(); 4].map(|()| bots[dice.below(bots.len() as i32) as usize])
}

/// Sums `count` over every event of twenty games against three experts.
fn count_over_games(bot: Bot, level: &str, count: impl Fn(View, Event) -> i32 + Sync) -> i32 {
    let game = |seed| {
        let (host, mut sum) =
            (host_with_bots(&preset(level), seed, [bot, Bot::EXPERT, Bot::EXPERT, Bot::EXPERT]), 0);
        play_to_end(host, &mut |view: View, events: &[Event]| {
            sum += events.iter().map(|&event| count(view, event)).sum::<i32>()
        });
        sum
    };
    (0..20).into_par_iter().map(game).sum()
}

#[test]
fn every_bot_finishes_a_game_whatever_the_rule_file_says() {
    (0..32).into_par_iter().for_each(|seed| {
        let mut rules = with_some_keys_at_limits(
            &preset(Rules::PRESETS[seed as usize % 4]),
            seed,
            [3, 10, 30][seed as usize % 3],
        );
        rules.rounds = 4;
        play_to_end(host_with_bots(&rules, seed, random_bots(seed)), &mut BookkeepingAudit::default());
    });
    for end in [0, 1] {
        let mut rules = with_keys_at_limits(&preset("tournament"), |_| Some(end));
        rules.rounds = rules.rounds.min(3);
        play_to_end(
            host_with_bots(
                &rules,
                1,
                [Bot::EXPERT, Bot::Gentle, Bot::Veteran(Veteran::Cornerer), Bot::TRADER],
            ),
            &mut BookkeepingAudit::default(),
        );
    }
}

#[test]
fn a_bot_takes_over_from_any_moment_of_anyones_game() {
    (0..24).into_par_iter().for_each(|seed| {
        let (mut host, mut dice) =
            (host_with_random_players(&preset("tournament"), seed, 0b1111), Dice::keyed(&[seed]));
        for handover in 0..40 {
            host.play_until(host.view().tick() + Ticks(dice.below(4_000).into()), &mut no_observer);
            host.set_pilot(
                seat_at(dice.below(4) as usize),
                Some(random_bots(seed + handover)[0].pilot(seed)),
            );
        }
        play_to_end(host, &mut BookkeepingAudit::default());
    });
}

#[test]
fn the_expert_catches_the_wampus_and_keeps_its_mules() {
    let mine = |wanted: fn(Event) -> bool| {
        count_over_games(Bot::EXPERT, "standard", |_, event| wanted(event).into())
    };
    assert!(mine(|event| matches!(event, Event::WampusCaught { seat: BOT_SEAT, .. })) >= 30);
    assert!(mine(|event| matches!(event, Event::MuleBolted { seat: BOT_SEAT, .. })) <= 1);
}

#[test]
fn the_miner_mines_more_than_the_neighbour() {
    let mines = |view: View, event| {
        let mules = view.land().estate(BOT_SEAT).mules;
        if event == Event::Began(Phase::Report) { mules.smithore + mules.crystite } else { 0 }
    };
    let [miner, neighbour] =
        [Bot::MINER, Bot::NEIGHBOUR].map(|bot| count_over_games(bot, "tournament", mines));
    assert!(miner * 4 > neighbour * 5, "{miner} and {neighbour}");
}

#[test]
fn the_trader_charges_more_than_the_neighbour() {
    let mean_price = |bot| {
        let sale = |view: View, event| match event {
            Event::Traded(run) if run.seller == Trader::Player(BOT_SEAT) && run.buyer != Trader::Store => {
                (!view.market().good.is_mineral()).then_some(run.price.0 as i32)
            }
            _ => None,
        };
        let takings = count_over_games(bot, "tournament", |view, event| sale(view, event).unwrap_or(0));
        takings / count_over_games(bot, "tournament", |view, event| sale(view, event).is_some().into())
    };
    let [trader, neighbour] = [Bot::TRADER, Bot::NEIGHBOUR].map(mean_price);
    assert!(trader * 4 > neighbour * 5, "{trader} and {neighbour}");
}

#[test]
fn each_veteran_plays_its_trick() {
    let stalls = |view: View, event| {
        i32::from(view.conduct(BOT_SEAT).runs_abandoned) * i32::from(event == Event::Began(Phase::Ended))
    };
    let stock_in_round_nine = |bot, good: Good| {
        count_over_games(bot, "standard", |view, event| {
            view.player(BOT_SEAT).stock[good]
                * i32::from(event == Event::Began(Phase::Report) && view.round() == 9)
        })
    };
    for (veteran, good) in [(Veteran::Hoarder, Good::Energy), (Veteran::Glutton, Good::Food)] {
        assert!(
            stock_in_round_nine(Bot::Veteran(veteran), good)
                >= stock_in_round_nine(Bot::EXPERT, good) + 20 * 2,
            "{veteran:?}"
        );
    }
    assert!(count_over_games(Bot::Veteran(Veteran::Staller), "standard", stalls) >= 20 * 10);

    let frees = |_: View, event| matches!(event, Event::MuleBolted { seat: BOT_SEAT, .. }).into();
    assert!(count_over_games(Bot::Veteran(Veteran::Cornerer), "standard", frees) >= 5);

    let river_plots = |view: View, event| match event {
        Event::Began(Phase::Ended) => {
            view.plots().filter(|&plot| plot.is_river() && view.plot(plot).owner == Some(BOT_SEAT)).count()
                as i32
        }
        _ => 0,
    };
    assert!(
        count_over_games(Bot::Veteran(Veteran::Monopolist), "standard", river_plots) >= 30,
        "its even share is 20"
    );

    let walks_away = |view: View, event| {
        let has_left = view.phase() == Phase::Bidding && view.line(BOT_SEAT).target.is_none();
        (matches!(event, Event::Leading(_))
            && has_left
            && view.floor().scale.contains(view.line(BOT_SEAT).price))
        .into()
    };
    assert!(count_over_games(Bot::Veteran(Veteran::Bluffer), "standard", walks_away) >= 10);
}
