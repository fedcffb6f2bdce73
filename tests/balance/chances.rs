//! Tests the win-chance graph.

use faracre_bots::Bot;
use faracre_bots::odds::WinChances;
use faracre_record::{Frame, Game, Host};
use faracre_rules::{Event, Money, Oracle, PerSeat, Phase, Rules, Secret, Setup, Sim, Snapshot, View};

use super::short_game_rules;

/// Plays a game, and returns its snapshots at the landing and after each round.
fn snapshots_after_each_round(rules: &Rules, seed: u64) -> Vec<Snapshot> {
    let (mut host, mut positions) =
        (Host::new(Game::seeded(rules.clone(), Setup::bots_for(rules), seed)), Vec::new());
    rules.seats().for_each(|seat| host.set_pilot(seat, Some(Bot::Classic.pilot(seed))));
    host.play_until(Frame::LAST_TICK, &mut |view: View, events: &[Event]| {
        if events.iter().any(|event| matches!(event, Event::Began(Phase::Landing | Phase::Report))) {
            positions.push(view.snapshot());
        }
    });
    positions
}

fn classic_win_chances(rules: &Rules, seed: u64, positions: Vec<Snapshot>) -> WinChances {
    WinChances::new(rules, &Setup::bots_for(rules), Secret::from_seed(seed), positions, Bot::Classic)
}

#[test]
fn the_curve_is_whole_at_once_and_ends_with_the_real_result() {
    let (rules, positions) = (short_game_rules(""), snapshots_after_each_round(&short_game_rules(""), 1));
    let places = positions[2].history.outcome.unwrap().places;
    let mut chances = classic_win_chances(&rules, 1, positions);
    let result = places.map(|place| if place == 1 { 1000 } else { 0 });
    let first = chances.curve();
    assert_eq!(
        (first.len(), first[0], first[2], chances.games_played_per_position()),
        (3, PerSeat::from([250; 4]), result, 0)
    );

    while !chances.is_done() {
        chances.advance();
    }
    let last = chances.curve();
    assert_eq!((last[2], chances.games_played_per_position()), (result, WinChances::GAMES_PER_POSITION));
    assert!(
        last[0].iter().all(|chance| (80..=500).contains(chance)),
        "with fresh dice anybody may win: {last:?}"
    );
    assert!(last.iter().all(|point| (990..=1000).contains(&point.iter().sum::<i32>())), "{last:?}");
}

#[test]
fn playing_on_finds_a_lead_that_the_scores_do_not_show() {
    let mut position = snapshots_after_each_round(&short_game_rules(""), 2).remove(1);
    let last = position.players.seats().max_by_key(|&seat| position.players[seat].rank).unwrap();
    position.players[last].cash += Money(20_000);
    let mut chances = classic_win_chances(&short_game_rules(""), 2, vec![position]);
    assert!(chances.curve()[0][last] <= 250);
    while !chances.is_done() {
        chances.advance();
    }
    assert!(chances.curve()[0][last] >= 900, "{:?}", chances.curve());
}

#[test]
fn a_game_without_positions_has_nothing_to_work_out() {
    let mut chances = classic_win_chances(&short_game_rules(""), 0, Vec::new());
    chances.advance();
    assert!(chances.is_done() && chances.curve().is_empty());
}

#[test]
fn fresh_dice_leave_the_planet_as_it_was() {
    let rules = Rules::preset("fair").unwrap();
    let landing = |dice| {
        let mut oracle = Oracle::new(Secret::from_seed(3), &rules);
        let mut sim = Sim::new(rules.clone(), &Setup::bots_for(&rules));
        oracle.replace_secret(Secret::from_seed(dice));
        sim.step(&[], &mut oracle).unwrap();
        (sim.snapshot().plots, sim.snapshot().players.map(|player| player.rank))
    };
    assert!((4..8).all(|dice| landing(dice).0 == landing(3).0));
    assert!((4..8).any(|dice| landing(dice).1 != landing(3).1));
}

#[test]
fn a_long_game_is_played_on_from_a_few_positions_and_still_has_a_point_for_each_round() {
    let rules = Rules::from_toml("extends = 'beginner'\nrounds = 26").unwrap();
    let positions = snapshots_after_each_round(&rules, 1);
    let places = positions[26].history.outcome.unwrap().places;
    let curve = classic_win_chances(&rules, 1, positions).curve();
    assert_eq!((curve.len(), curve[26]), (27, places.map(|place| if place == 1 { 1000 } else { 0 })));
    // Every third round is sampled, and so is the last.
    for seat in rules.seats() {
        assert_eq!(curve[4][seat], curve[3][seat] + (curve[6][seat] - curve[3][seat]) / 3);
        assert_eq!(curve[25][seat], curve[24][seat] + (curve[26][seat] - curve[24][seat]) / 2);
    }
}
