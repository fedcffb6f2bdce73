//! Tests that the coach warns once, and then lets the player have their way.

use bevy::prelude::*;
use faracre_rules::planet::Shop;
use faracre_rules::{Good, Input, MuleLocation, Phase, Role, Snapshot, Stage};
use faracre_session::{LocalSeats, PlayerIntent, RequestHint};

use super::player::{DESKTOP_WINDOW_SIZE, PLAYER_SEAT, TempFolder, TestPlayer, plot_by_number};

const UNEVENTFUL_RULES: &str = "[personal]\nchance = 0\n[land]\nauctions = false\n";

/// Starts a Standard game, claims a far corner, and starts the turn.
fn start_first_turn(player: &mut TestPlayer, rules: &str) {
    player.start_local_game(rules);
    player.press_key(KeyCode::Space);
    player.wait_for_phase(Phase::RoundStart);
    player.click(PlayerIntent::Plot(plot_by_number(36)));
    player.run_until("the turn", |game| game.turns[PLAYER_SEAT].stage == Stage::Briefing);
    player.press_key(KeyCode::Space);
}

pub fn play_until_in_street(player: &mut TestPlayer) {
    start_first_turn(player, UNEVENTFUL_RULES);
}

fn leads_mule(game: &Snapshot) -> bool {
    game.mules.iter().any(|(location, _)| *location == MuleLocation::LedBy(PLAYER_SEAT))
}

fn end_turn_at_pub(player: &mut TestPlayer) {
    for _ in 0..2 {
        player.click(PlayerIntent::Shop(Shop::Pub));
        player.run_frames(90);
    }
}

fn play_until_market(player: &mut TestPlayer, good: Good) -> Snapshot {
    player.press_through_until(|game| game.calendar.phase == Phase::Status(good));
    let role = player.wait_for_phase(Phase::Status(good)).lines[PLAYER_SEAT].role;
    player.click(PlayerIntent::ByHand(role));
    player.wait_for_phase(Phase::Trading(good))
}

#[test]
fn a_press_that_would_free_the_mule_is_held_back_once() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    play_until_in_street(&mut player);
    let elsewhere = plot_by_number(20);
    player.click(PlayerIntent::Shop(Shop::Corral));
    player.click(PlayerIntent::Shop(Shop::Outfitter(Good::Food)));
    player.run_until("an outfit", |game| {
        game.mules
            .iter()
            .any(|(location, mule)| *location == MuleLocation::LedBy(PLAYER_SEAT) && mule.outfit.is_some())
    });
    player.click(PlayerIntent::Plot(elsewhere));
    player.run_until("the map", |game| !game.turns[PLAYER_SEAT].place.is_in_town());
    player.press_key(KeyCode::Space);
    assert!(leads_mule(&player.game_snapshot()) && player.notices_text().contains("The mule would run off"));
    player.press_key(KeyCode::Space);
    assert!(!leads_mule(&player.game_snapshot()));
}

#[test]
fn a_mule_that_there_is_no_time_for_is_not_bought_at_the_first_try() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    start_first_turn(&mut player, &format!("{UNEVENTFUL_RULES}[start]\nfood = 0\n"));
    player.click(PlayerIntent::Shop(Shop::Corral));
    player.run_frames(90);
    assert!(
        !leads_mule(&player.game_snapshot()) && player.notices_text().contains("too little time"),
        "{}",
        player.notices_text()
    );
}

#[test]
fn leaving_the_food_market_hungry_takes_a_second_press() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    play_until_in_street(&mut player);
    end_turn_at_pub(&mut player);
    // The player has 4 Food and eats 3, which leaves less than the 3 that round 2 needs.
    assert_eq!(play_until_market(&mut player, Good::Food).lines[PLAYER_SEAT].role, Role::Buyer);
    player.click(PlayerIntent::Send(Input::Ready(Phase::Trading(Good::Food))));
    assert!(
        !player.game_snapshot().players[PLAYER_SEAT].is_ready
            && player.notices_text().contains("Without more Food")
    );
    player.click(PlayerIntent::Send(Input::Ready(Phase::Trading(Good::Food))));
    let game = player.game_snapshot();
    assert!(game.players[PLAYER_SEAT].is_ready || game.calendar.phase != Phase::Trading(Good::Food));
}

#[test]
fn selling_what_is_needed_takes_a_second_offer() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    start_first_turn(&mut player, &format!("{UNEVENTFUL_RULES}[start]\nfood = [13, 4, 4, 4]\n"));
    end_turn_at_pub(&mut player);
    let low = play_until_market(&mut player, Good::Food).floor.scale.low;
    player.click(PlayerIntent::Price(low));
    player.run_until("the spare sold", |game| {
        game.players[PLAYER_SEAT].stock.food == 3 && game.lines[PLAYER_SEAT].target.is_none()
    });
    player.click(PlayerIntent::Price(low));
    assert!(
        player.game_snapshot().lines[PLAYER_SEAT].target.is_none()
            && player.notices_text().contains("You need all that you have left")
    );
    player.click(PlayerIntent::Price(low));
    player.run_until("the need sold", |game| game.players[PLAYER_SEAT].stock.food < 3);
}

#[test]
fn a_hint_marks_a_free_plot_to_claim() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game(UNEVENTFUL_RULES);
    player.press_key(KeyCode::Space);
    let game = player.wait_for_phase(Phase::RoundStart);
    player.click(RequestHint);
    let plot = player.app.world().resource::<LocalSeats>().presentation.hinted.unwrap();
    assert!(
        !plot.is_town()
            && game.plots[plot].owner.is_none()
            && player.notices_text().contains("claim the marked plot")
    );
}

#[test]
fn a_card_explains_itself_only_to_a_mouse_that_was_moved_there() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game(UNEVENTFUL_RULES);
    let food =
        player.draw_list().descriptions.iter().find(|tile| tile.text.starts_with("4 Food")).unwrap().area;
    let position = (food.center() - vec2(10.0, 0.0)) * player.scale();
    // The mouse is left where the card is, as it is after a click on the last screen's button.
    player.click_at(position);
    player.app.world_mut().write_message(faracre_ui::AnyAction::from(faracre_session::Navigation::Resume));
    player.run_frames(3);
    assert!(!player.screen_reader_finds("Without trading"));
    player.move_mouse(vec2(20.0, 0.0));
    assert!(player.screen_reader_finds("Without trading"));
}

#[test]
fn passing_the_food_market_hungry_is_held_back_and_leaves_the_player_on_the_floor() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game(UNEVENTFUL_RULES);
    player.press_through_until(|game| game.calendar.phase == Phase::Status(Good::Food));
    player.wait_for_phase(Phase::Status(Good::Food));
    player.click(PlayerIntent::Pass);
    assert!(!player.wait_for_phase(Phase::Trading(Good::Food)).players[PLAYER_SEAT].is_ready);
    assert!(player.notices_text().contains("Without more Food"));
}
