//! Tests the fairness estimate, on made-up tallies whose truth is known and on real games.

use faracre_bots::Bot;
use faracre_bots::odds::{FairnessMeter, FairnessVerdict, Playout, ThousandthsEstimate, WinTally};
use faracre_record::{Frame, Game, Host};
use faracre_rules::{Dice, End, Event, Money, Outcome, PerSeat, Rules, SeatCount, Setup, View};

use super::{run_meter_for_tally, short_game_rules};

const TRIAL_COUNT: u64 = 1_000;

/// Makes tallies of games whose winner is drawn with these weights.
fn random_tallies(weights: [i32; 4], games: u32) -> impl Iterator<Item = WinTally> {
    (0..TRIAL_COUNT).map(move |trial| {
        let (mut dice, mut wins) = (Dice::keyed(&[trial, games.into()]), [0; 4]);
        (0..games).for_each(|_| wins[dice.weighted(&weights) as usize] += 1);
        WinTally { games, wins: PerSeat::from(wins) }
    })
}

#[test]
fn perfectly_fair_seats_measure_068_after_100_games_and_091_after_1600() {
    for (games, expected) in [(100, 680), (1_600, 910)] {
        let mean = random_tallies([1; 4], games).map(|tally| tally.fairness().value).sum::<i32>()
            / TRIAL_COUNT as i32;
        assert!((mean - expected).abs() <= 15, "{mean} after {games}");
    }
}

#[test]
fn the_interval_holds_the_true_fairness_in_95_of_100_trials() {
    for (weights, truth) in [([1; 4], 1000), ([10, 8, 9, 9], 800), ([2, 2, 1, 1], 500), ([10, 1, 1, 1], 100)]
    {
        for games in [10, 100, 1_600] {
            let holds = |fairness: &ThousandthsEstimate| (fairness.low..=fairness.high).contains(&truth);
            let held = random_tallies(weights, games).map(|tally| tally.fairness()).filter(holds).count();
            assert!(held >= 940, "{held} for {weights:?} after {games}");
        }
    }
}

#[test]
fn a_player_who_watches_the_meter_hardly_ever_sees_a_wrong_verdict() {
    let ever = |weights: [i32; 4], is_wrong: fn(FairnessVerdict) -> bool| {
        let is_misled = |&trial: &u64| {
            let (mut dice, mut tally) = (Dice::keyed(&[trial]), WinTally::new(SeatCount::STANDARD));
            (0..FairnessMeter::GAMES_TO_PLAY).any(|_| {
                tally.games += 1;
                tally.wins.as_mut_slice()[dice.weighted(&weights) as usize] += 1;
                is_wrong(tally.verdict())
            })
        };
        (0..200).filter(is_misled).count()
    };
    assert!(
        ever([1; 4], |verdict| !matches!(verdict, FairnessVerdict::Unsure | FairnessVerdict::Even)) <= 10
    );
    assert!(ever([2, 2, 2, 1], |verdict| verdict == FairnessVerdict::Even) <= 10);
    assert!(
        random_tallies([1; 4], FairnessMeter::GAMES_TO_PLAY)
            .filter(|tally| tally.verdict() == FairnessVerdict::Even)
            .count()
            >= 950
    );
}

#[test]
fn a_share_has_wilsons_interval() {
    assert_eq!(
        ThousandthsEstimate::from_count(25, 100),
        ThousandthsEstimate { value: 250, low: 175, high: 343 }
    );
    assert_eq!(ThousandthsEstimate::from_count(0, 10), ThousandthsEstimate { value: 0, low: 0, high: 278 });
}

#[test]
fn any_tally_that_a_server_might_send_gives_an_answer() {
    assert_eq!(
        WinTally::new(SeatCount::STANDARD).fairness(),
        ThousandthsEstimate { value: 0, low: 0, high: 1000 }
    );
    assert_eq!(WinTally::new(SeatCount::STANDARD).verdict(), FairnessVerdict::Unsure);
    let two_seats = WinTally { games: 2, wins: PerSeat::from([1, 1]) };
    assert_eq!(two_seats.chance(SeatCount::STANDARD.as_slice()[3]).value, 0);
    for games in [0, 1, u32::MAX] {
        for wins in [[0; 4], [u32::MAX; 4], [0, 1, 2, u32::MAX]] {
            let tally = WinTally { games, wins: PerSeat::from(wins) };
            for ThousandthsEstimate { value, low, high } in
                [tally.fairness(), tally.share_with_winner(), tally.chance(SeatCount::STANDARD.as_slice()[3])]
            {
                assert!([0, low, value, high, 1000].is_sorted(), "{tally:?}");
            }
        }
    }
}

#[test]
fn neither_a_tie_nor_first_place_in_a_dead_colony_is_a_win() {
    let mut tally = WinTally::new(SeatCount::STANDARD);
    for (end, places) in [(End::Ship, [2, 1, 3, 4]), (End::Ship, [1, 1, 3, 4]), (End::NoFood, [1, 2, 3, 4])] {
        let places = PerSeat::from(places);
        tally.count_game(Some(Outcome { end, total: Money(9_000), rating: 0, places, has_founder: false }));
    }
    assert_eq!(tally, WinTally { games: 3, wins: PerSeat::from([0, 1, 0, 0]) });
    assert_eq!(WinTally { games: 100, ..tally }.verdict(), FairnessVerdict::Unwinnable);
}

#[test]
fn a_reused_playout_plays_the_games_that_a_host_would() {
    let rules = Rules::from_toml("extends = \"tournament\"\nrounds = 4\nstart.plots = 1").unwrap();
    let bots = PerSeat::from([Bot::Classic, Bot::EXPERT, Bot::Classic, Bot::Gentle]);
    let mut playout = Playout::new(rules.clone(), &Setup::bots_for(&rules));
    for seed in 0..3 {
        let game = Game::seeded(rules.clone(), Setup::bots_for(&rules), seed);
        let (bot_seed, mut host) = (game.secret.bot_seed(), Host::new(game));
        rules.seats().for_each(|seat| host.set_pilot(seat, Some(bots[seat].pilot(bot_seed))));
        host.play_until(Frame::LAST_TICK, &mut |_: View, _: &[Event]| {});
        let outcome = host.view().history().outcome.unwrap();
        assert_eq!(playout.play_whole_game(seed, |seat, seed| bots[seat].pilot(seed)), Some(outcome));
    }
}

#[test]
fn the_meter_names_the_seat_that_a_handicap_favours() {
    let verdict =
        run_meter_for_tally(short_game_rules("start.cash = [1000, 1000, 4000, 1000]"), 20).verdict();
    assert!(
        matches!(verdict, FairnessVerdict::Uneven { favoured, .. } if favoured.index() == 2),
        "{verdict:?}"
    );
}

#[test]
fn a_meter_that_goes_on_from_a_tally_ends_where_an_unbroken_one_does() {
    let mut meter =
        FairnessMeter::new(short_game_rules(""), &Setup::bots_for(&short_game_rules("")), Bot::Classic)
            .resume_from(run_meter_for_tally(short_game_rules(""), 4));
    while meter.tally().games < 10 {
        meter.advance();
    }
    assert_eq!(meter.tally(), run_meter_for_tally(short_game_rules(""), 10));
}
