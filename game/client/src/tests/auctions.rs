//! Tests trading and bidding in one press.

use bevy::prelude::*;
use faracre_rules::{Good, Money, Phase, Role, Snapshot, Ticks};
use faracre_session::PlayerIntent;

use super::player::{DESKTOP_WINDOW_SIZE, PLAYER_SEAT, TempFolder, TestPlayer};

const UNEVENTFUL_RULES: &str = "personal.chance = 0\nland.auctions = false\n";

fn play_to_market(player: &mut TestPlayer, rules: &str, good: Good) -> Snapshot {
    player.start_local_game(&format!("{UNEVENTFUL_RULES}{rules}"));
    player.press_through_until(|game| game.calendar.phase == Phase::Status(good));
    player.wait_for_phase(Phase::Status(good))
}

fn wait_for_end_of_market(player: &mut TestPlayer, good: Good) -> Snapshot {
    player.run_until("the market's end", |game| game.calendar.phase.market() != Some(good))
}

#[test]
fn one_press_buys_exactly_what_is_needed_within_the_limit() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let before = play_to_market(&mut player, "start.food = [3, 9, 9, 9]", Good::Food);
    // The three units were eaten in the first round, and the second needs three again.
    assert!(player.screen_reader_finds("Buy what I need (3)"));
    player.click(PlayerIntent::Automatic);
    let after = wait_for_end_of_market(&mut player, Good::Food);
    let paid = before.players[PLAYER_SEAT].cash - after.players[PLAYER_SEAT].cash;
    assert_eq!(after.players[PLAYER_SEAT].stock.food, 3);
    assert!(paid <= before.floor.scale.top() * 3);
    assert!(player.notices_text().contains(&format!("You bought 3 Food for ${}.", paid.0)));
}

#[test]
fn a_limit_that_nobody_meets_trades_nothing_and_says_so() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let before = play_to_market(&mut player, "start.food = 3", Good::Food);
    player.click(PlayerIntent::Limit(-1));
    assert!(player.screen_reader_finds(&format!("at up to ${}", before.floor.scale.top().0 - 5)));
    (0..10).for_each(|_| player.press_key(KeyCode::ArrowLeft));
    player.press_key(KeyCode::Space);
    assert_eq!(wait_for_end_of_market(&mut player, Good::Food).players[PLAYER_SEAT].stock.food, 0);
    assert!(player.notices_text().contains("You bought no Food."));
}

#[test]
fn one_press_sells_the_spare_and_keeps_what_is_needed() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    // Of 23 units, 3 are eaten and 10 spoil.
    play_to_market(&mut player, "start.food = [23, 4, 4, 4]", Good::Food);
    assert!(player.screen_reader_finds("Sell my spare (7)"));
    player.press_key(KeyCode::Space);
    assert_eq!(wait_for_end_of_market(&mut player, Good::Food).players[PLAYER_SEAT].stock.food, 3);
}

#[test]
fn a_market_with_nothing_to_do_passes_by_unless_the_player_steps_in() {
    for steps_in in [false, true] {
        let folder = TempFolder::new();
        let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
        play_to_market(&mut player, "store.stock.smithore = 8", Good::Smithore);
        if steps_in {
            player.click(PlayerIntent::ByHand(Role::Buyer));
        }
        player.run_frames(5 * TestPlayer::FRAMES_PER_SECOND);
        assert_eq!(player.game_snapshot().calendar.phase.market() == Some(Good::Smithore), steps_in);
    }
}

#[test]
fn the_coach_knows_a_poor_price_for_crystite() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let is_poor = |player: &mut TestPlayer| player.game_snapshot().store.prices.crystite < Money(83);
    play_to_market(
        &mut player,
        "extends = \"tournament\"\nstart.crystite = 5\ncolony.pirates_take = \"smithore\"",
        Good::Crystite,
    );
    while !is_poor(&mut player) {
        assert!(!player.screen_reader_finds("poor price"));
        player.click(PlayerIntent::Pass);
        wait_for_end_of_market(&mut player, Good::Crystite);
        player.press_through_until(|game| game.calendar.phase == Phase::Status(Good::Crystite));
        player.wait_for_phase(Phase::Status(Good::Crystite));
    }
    assert!(player.screen_reader_finds("is a poor price"));
    player.press_key(KeyCode::Space);
    assert_eq!(wait_for_end_of_market(&mut player, Good::Crystite).players[PLAYER_SEAT].stock.crystite, 5);
}

/// Returns the game after an auction against rivals with this much cash, in which the player bids up to $500.
fn bid_up_to_the_usual_limit(player: &mut TestPlayer, rivals_cash: i32) -> (Snapshot, Snapshot) {
    player.start_local_game(&format!("personal.chance = 0\nland.offered_spread = 0\nstart.cash = [1000, {rivals_cash}, {rivals_cash}, {rivals_cash}]"));
    player.press_through_until(|game| game.calendar.phase == Phase::LandOffer);
    let offer = player.wait_for_phase(Phase::LandOffer);
    assert!(player.screen_reader_finds("Bid up to $500"));
    player.click(PlayerIntent::Automatic);
    // Nobody moves during the count-in.
    player.run_frames(TestPlayer::FRAMES_PER_SECOND * 3 / 2);
    let counting = player.game_snapshot();
    assert_eq!((counting.calendar.phase, counting.floor.clock.age), (Phase::Bidding, Ticks::ZERO));
    assert!(player.shows_label_or_picture("1"));
    (offer, player.run_until("the gavel", |game| game.calendar.phase != Phase::Bidding))
}

#[test]
fn bidding_up_to_a_limit_pays_no_more_than_a_step_above_the_best_rival() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let (offer, after) = bid_up_to_the_usual_limit(&mut player, 300);
    assert_eq!(after.plots[offer.land_sales.lot.unwrap().plot].owner, Some(PLAYER_SEAT));
    assert!((Money(160)..=Money(304)).contains(&(Money(1000) - after.players[PLAYER_SEAT].cash)));
    assert!(player.shows_text("Sold!"));
}

#[test]
fn bidding_never_goes_beyond_its_limit() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let (offer, after) = bid_up_to_the_usual_limit(&mut player, 9000);
    let is_own = after.plots[offer.land_sales.lot.unwrap().plot].owner == Some(PLAYER_SEAT);
    let paid = Money(1000) - after.players[PLAYER_SEAT].cash;
    assert!(paid <= Money(500) && is_own == (paid > Money::ZERO), "{paid:?}");
}
