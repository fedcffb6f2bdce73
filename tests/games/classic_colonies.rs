//! Tests the results of a thousand games among classic bots on each level.

use faracre_rules::{End, Event, Outcome, View};
use rayon::prelude::*;

use super::support::{classic_host, play_to_end, preset};

const GAMES_PER_LEVEL: u64 = 1_000;

struct GameSummary {
    outcome: Outcome,
    mules_bought: u32,
    mules_lost: u32,
}

fn play_and_summarise_games(level: &str) -> Vec<GameSummary> {
    let rules = preset(level);
    let play = |seed| {
        let (mut mules_bought, mut mules_lost) = (0, 0);
        let mut count = |_: View, events: &[Event]| {
            for event in events {
                mules_bought += u32::from(matches!(event, Event::MuleBought { .. }));
                mules_lost += u32::from(matches!(event, Event::MuleBolted { .. }));
            }
        };
        let outcome = play_to_end(classic_host(&rules, seed), &mut count).view().history().outcome.unwrap();
        GameSummary { outcome, mules_bought, mules_lost }
    };
    (0..GAMES_PER_LEVEL).into_par_iter().map(play).collect()
}

#[test]
fn bot_colonies_thrive_and_no_seat_is_favoured() {
    for (level, modelled) in [("beginner", 22_000.0), ("standard", 60_000.0), ("tournament", 90_000.0)] {
        let summaries = play_and_summarise_games(level);
        let mean =
            |of: &dyn Fn(&GameSummary) -> f64| summaries.iter().map(of).sum::<f64>() / GAMES_PER_LEVEL as f64;

        let failed = mean(&|game| (game.outcome.end != End::Ship).into());
        assert!(failed < 0.02, "{level}: {failed} of the colonies failed");

        let lost = mean(&|game| game.mules_lost.into()) / mean(&|game| game.mules_bought.into());
        assert!(lost < 0.01, "{level}: {lost} of the mules ran off");

        let colony = mean(&|game| game.outcome.total.0 as f64);
        assert!((0.75..=1.25).contains(&(colony / modelled)), "{level}: the mean colony is ${colony}");

        for seat in 0..4 {
            let won = mean(&|game| (game.outcome.places.as_slice()[seat] == 1).into());
            assert!((0.2..=0.3).contains(&won), "{level}: seat {seat} won {won} of the games");
        }
    }
}
