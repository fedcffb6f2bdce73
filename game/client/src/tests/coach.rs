//! Tests that the coach warns once, and then lets the player have their way.

use bevy::prelude::*;
use faracre_rules::planet::Shop;
use faracre_rules::{Good, Input, MuleLocation, Phase, Role, Snapshot, Stage};
use faracre_session::{LocalSeats, PlayerIntent, RequestHint};

use super::player::{DESKTOP, ME, TempFolder, TestPlayer, plot_number};

const UNEVENTFUL_RULES: &str = "[personal]\nchance = 0\n[land]\nauctions = false\n";

/// Starts a Standard game, claims a far corner, and starts the turn.
fn start_first_turn(player: &mut TestPlayer, rules: &str) {
    player.start(rules);
    player.press(KeyCode::Space);
    player.wait_for_phase(Phase::RoundStart);
    player.click(PlayerIntent::Plot(plot_number(36)));
    player.until("the turn", |game| game.turns[ME].stage == Stage::Briefing);
    player.press(KeyCode::Space);
}

pub fn reach_the_street(player: &mut TestPlayer) {
    start_first_turn(player, UNEVENTFUL_RULES);
}

fn leads_mule(game: &Snapshot) -> bool {
    game.mules.iter().any(|(location, _)| *location == MuleLocation::LedBy(ME))
}

fn pass_the_turn(player: &mut TestPlayer) {
    for _ in 0..2 {
        player.click(PlayerIntent::Shop(Shop::Pub));
        player.wait(90);
    }
}

fn reach_market(player: &mut TestPlayer, good: Good) -> Snapshot {
    while player.game().calendar.phase != Phase::Trading(good) {
        let game = player.game();
        if game.calendar.phase != Phase::Development && !game.players[ME].is_ready {
            player.press(KeyCode::Space);
        }
        player.wait(15);
    }
    player.wait_for_phase(Phase::Trading(good))
}

#[test]
fn a_press_that_would_free_the_mule_is_held_back_once() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    reach_the_street(&mut player);
    let elsewhere = plot_number(20);
    player.click(PlayerIntent::Shop(Shop::Corral));
    player.click(PlayerIntent::Shop(Shop::Outfitter(Good::Food)));
    player.until("an outfit", |game| {
        game.mules
            .iter()
            .any(|(location, mule)| *location == MuleLocation::LedBy(ME) && mule.outfit.is_some())
    });
    player.click(PlayerIntent::Plot(elsewhere));
    player.until("the map", |game| !game.turns[ME].place.is_in_town());
    player.press(KeyCode::Space);
    assert!(leads_mule(&player.game()) && player.notices().contains("The mule would run off"));
    player.press(KeyCode::Space);
    assert!(!leads_mule(&player.game()));
}

#[test]
fn a_mule_that_there_is_no_time_for_is_not_bought_at_the_first_try() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    start_first_turn(&mut player, &format!("{UNEVENTFUL_RULES}[start]\nfood = 0\n"));
    player.click(PlayerIntent::Shop(Shop::Corral));
    player.wait(90);
    assert!(
        !leads_mule(&player.game()) && player.notices().contains("too little time"),
        "{}",
        player.notices()
    );
}

#[test]
fn leaving_the_food_market_hungry_takes_a_second_press() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    reach_the_street(&mut player);
    pass_the_turn(&mut player);
    // The player has 4 Food and eats 3, which leaves less than the 3 that round 2 needs.
    assert_eq!(reach_market(&mut player, Good::Food).lines[ME].role, Role::Buyer);
    player.click(PlayerIntent::Send(Input::Ready(Phase::Trading(Good::Food))));
    assert!(!player.game().players[ME].is_ready && player.notices().contains("Without more Food"));
    player.click(PlayerIntent::Send(Input::Ready(Phase::Trading(Good::Food))));
    let game = player.game();
    assert!(game.players[ME].is_ready || game.calendar.phase != Phase::Trading(Good::Food));
}

#[test]
fn selling_what_is_needed_takes_a_second_offer() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    start_first_turn(&mut player, &format!("{UNEVENTFUL_RULES}[start]\nfood = [13, 4, 4, 4]\n"));
    pass_the_turn(&mut player);
    let low = reach_market(&mut player, Good::Food).floor.scale.low;
    player.click(PlayerIntent::Price(low));
    player
        .until("the spare sold", |game| game.players[ME].stock.food == 3 && game.lines[ME].target.is_none());
    player.click(PlayerIntent::Price(low));
    assert!(
        player.game().lines[ME].target.is_none()
            && player.notices().contains("You need all that you have left")
    );
    player.click(PlayerIntent::Price(low));
    player.until("the need sold", |game| game.players[ME].stock.food < 3);
}

#[test]
fn a_hint_marks_a_free_plot_to_claim() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    player.start(UNEVENTFUL_RULES);
    player.press(KeyCode::Space);
    let game = player.wait_for_phase(Phase::RoundStart);
    player.click(RequestHint);
    let plot = player.app.world().resource::<LocalSeats>().presentation.hinted.unwrap();
    assert!(
        !plot.is_town()
            && game.plots[plot].owner.is_none()
            && player.notices().contains("claim the marked plot")
    );
}

#[test]
fn a_card_explains_itself_only_to_a_mouse_that_was_moved_there() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    start_first_turn(&mut player, &format!("{UNEVENTFUL_RULES}[start]\nfood = 13\nenergy = 13\n"));
    pass_the_turn(&mut player);
    reach_market(&mut player, Good::Energy);
    player.click(PlayerIntent::Send(Input::Ready(Phase::Trading(Good::Energy))));
    player.wait_for_phase(Phase::Report);
    player.click(PlayerIntent::Send(Input::Ready(Phase::Report)));
    player.wait_for_phase(Phase::RoundStart);
    assert!(!player.announces("Without trading"));
    player.move_mouse(vec2(20.0, 0.0));
    assert!(player.announces("Without trading"));
}
