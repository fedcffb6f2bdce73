//! Tests how strong the bots are, on few enough games to run every time. `docs/modding/bots.md` has the figures for a thousand.

use faracre_bots::{Aim, Bot};
use faracre_rules::{End, Money, Outcome, PerSeat, Rules, Seat};
use rayon::prelude::*;

use super::support::{host_with_bots, no_observer, play_to_end, preset};

const BOT_SEAT: Seat = Seat::FIRST;

fn outcomes_against_rivals(rules: &Rules, games: u64, bot: Bot, rivals: Bot) -> Vec<Outcome> {
    let play =
        |seed| play_to_end(host_with_bots(rules, seed, [bot, rivals, rivals, rivals]), &mut no_observer);
    (0..games).into_par_iter().map(|seed| play(seed).view().history().outcome.unwrap()).collect()
}

fn wins_in_100_games(level: &str, bot: Bot, rivals: Bot) -> usize {
    outcomes_against_rivals(&preset(level), 100, bot, rivals)
        .iter()
        .filter(|outcome| outcome.places[BOT_SEAT] == 1)
        .count()
}

#[test]
fn one_expert_beats_three_classics() {
    for (level, least) in [("standard", 90), ("tournament", 80)] {
        let wins = wins_in_100_games(level, Bot::EXPERT, Bot::Classic);
        assert!(wins >= least, "{level}: {wins}");
    }
}

#[test]
fn the_master_beats_three_experts_far_more_often_than_its_share() {
    let outcomes = outcomes_against_rivals(&preset("tournament"), 40, Bot::MASTER, Bot::EXPERT);
    let wins = outcomes.iter().filter(|outcome| outcome.places[BOT_SEAT] == 1).count();
    assert!(wins >= 16, "{wins}");
}

#[test]
fn the_expert_is_at_home_on_the_other_presets() {
    for level in ["beginner", "quick"] {
        let wins = wins_in_100_games(level, Bot::EXPERT, Bot::Classic);
        assert!(wins > 50, "{level}: {wins}");
    }
}

#[test]
fn gentle_loses_to_classic() {
    for level in ["standard", "tournament"] {
        let wins = wins_in_100_games(level, Bot::Gentle, Bot::Classic);
        assert!(wins < 10, "{level}: {wins}");
    }
}

#[test]
fn four_experts_build_a_rich_colony() {
    let outcomes = outcomes_against_rivals(&preset("tournament"), 100, Bot::EXPERT, Bot::EXPERT);
    let mean = outcomes.iter().map(|outcome| outcome.total).sum::<Money>() / 100;
    assert!(mean >= Money(110_000), "{mean:?}");
    assert!(outcomes.iter().filter(|outcome| outcome.end != End::Ship).count() <= 1);
}

#[test]
fn the_aim_changes_how_each_personality_plays() {
    for bot in [Bot::EXPERT, Bot::MINER, Bot::TRADER, Bot::NEIGHBOUR] {
        let endings =
            |aim| outcomes_against_rivals(&preset("tournament"), 2, bot.with_aim(aim).unwrap(), Bot::EXPERT);
        assert_ne!(endings(Aim::Place), endings(Aim::Win), "{bot}");
    }
}

#[test]
fn a_living_colony_is_a_little_poorer_than_a_classic_one() {
    let wealth = |level| {
        outcomes_against_rivals(&preset(level), 60, Bot::Classic, Bot::Classic)
            .iter()
            .map(|outcome| outcome.total.0)
            .sum::<i64>()
    };
    let percent = 100 * wealth("living") / wealth("tournament");
    assert!((85..95).contains(&percent), "{percent}");
}

#[test]
fn each_aim_values_the_endings_in_its_own_way() {
    let value_of =
        |aim: Aim, scores: [i64; 4]| aim.value_of_final_scores(&PerSeat::from(scores.map(Money)), BOT_SEAT);
    let endings = [[9, 1, 2, 3], [9, 9, 2, 3], [5, 9, 2, 3], [5, 9, 5, 5], [1, 9, 2, 3]];
    let values = |aim| endings.map(|scores| value_of(aim, scores));
    assert_eq!(values(Aim::Place), [12, 11, 8, 6, 0]);
    assert_eq!(values(Aim::Win), [2, 0, 0, 0, 0]);
    assert_eq!(values(Aim::WinOrTie), [2, 1, 0, 0, 0]);
    assert_eq!(values(Aim::Colony), [15, 23, 19, 24, 15]);
}
