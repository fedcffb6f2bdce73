//! Tests a first round, played by mouse and by keyboard.

use faracre_rules::planet::{Place, Shop, Spot, Zone};
use faracre_rules::{
    Claim, Good, Grid, Money, Mule, MuleLocation, Phase, PlotId, Role, Snapshot, Species, Stage,
};

use super::desktop::{GameWindow, PLAYER_SEAT, phase_accepts_presses};

fn mule_at(game: &Snapshot, location: MuleLocation) -> Option<Mule> {
    game.mules.iter().find(|(at, _)| *at == location).map(|&(_, mule)| mule)
}

fn mule_outfit_at(game: &Snapshot, location: MuleLocation) -> Option<Good> {
    mule_at(game, location)?.outfit
}

/// Presses Space through every screen and market before this good's, and enters that one as a seller.
fn skip_to_selling(desktop: &mut GameWindow, good: Good) -> Snapshot {
    loop {
        let wants_a_press =
            |game: &Snapshot| phase_accepts_presses(game) && !game.players[PLAYER_SEAT].is_ready;
        let game = desktop.wait_for_game_state(&format!("the way to {good:?}"), wants_a_press);
        if game.calendar.phase == Phase::Trading(good) {
            return game;
        }
        // Up enters a market by hand as a seller.
        let is_before_trading = matches!(game.calendar.phase, Phase::Status(_) | Phase::Declaration(_));
        desktop.tap_key(if is_before_trading { "Up" } else { "space" });
        desktop.wait_frames(4);
    }
}

/// Plays from the title to the first turn. Returns `None` if that turn's personal event took the new plot away again.
fn play_to_first_turn() -> Option<(GameWindow, PlotId, Snapshot)> {
    let mut desktop = GameWindow::open(&[]);
    desktop.wait_for_screen("Title");
    desktop.tap_key("Return");
    assert_eq!(desktop.game_setup().settlers[PLAYER_SEAT].species, Species::Pipwing);
    assert_eq!(desktop.wait_for_phase(Phase::Landing).players[PLAYER_SEAT].cash, Money(1600));
    desktop.click("Ready(Landing)");

    // The planet is random. No classic bot wants a plain plot in the far corners, and peaks cover at most one of these
    // two.
    let game = desktop.wait_for_phase(Phase::RoundStart);
    let plot = [36, 37]
        .map(|number| Grid::STANDARD.plot(number).unwrap())
        .into_iter()
        .find(|&plot| game.plots[plot].peaks == 0)
        .unwrap();
    desktop.click(&format!("Plot({plot:?})"));
    let game =
        desktop.wait_for_game_state("the turn", |game| game.turns[PLAYER_SEAT].stage == Stage::Briefing);
    assert_eq!(game.claims[PLAYER_SEAT], Claim::Granted(plot));
    let is_lost = game.turns[PLAYER_SEAT].fortune.is_some_and(|fortune| fortune.plot == Some(plot));
    (!is_lost).then_some((desktop, plot, game))
}

#[test]
fn from_the_title_a_newcomer_takes_a_plot_installs_a_mule_and_trades_a_unit() {
    let (mut desktop, plot, game) =
        (0..6).find_map(|_| play_to_first_turn()).expect("one game in twenty loses the plot");
    assert_eq!(game.plots[plot].owner, Some(PLAYER_SEAT));

    let cash = game.players[PLAYER_SEAT].cash;
    desktop.tap_key("space");
    desktop.wait_for_game_state("the clock", |game| game.turns[PLAYER_SEAT].stage == Stage::Walking);
    desktop.click("Shop(Corral)");
    let game = desktop
        .wait_for_game_state("a mule", |game| mule_at(game, MuleLocation::LedBy(PLAYER_SEAT)).is_some());
    assert_eq!((game.players[PLAYER_SEAT].cash, game.store.mules), (cash - Money(100), 24));
    desktop.click("Shop(Outfitter(Energy))");
    let game = desktop.wait_for_game_state("an outfit", |game| {
        mule_outfit_at(game, MuleLocation::LedBy(PLAYER_SEAT)) == Some(Good::Energy)
    });
    assert_eq!(game.players[PLAYER_SEAT].cash, cash - Money(150));
    desktop.click(&format!("Plot({plot:?})"));
    let game = desktop.wait_for_game_state("the mule at work", |game| {
        mule_outfit_at(game, MuleLocation::Working(plot)) == Some(Good::Energy)
    });
    assert_eq!(mule_at(&game, MuleLocation::LedBy(PLAYER_SEAT)), None);
    desktop.click("Shop(Pub)");

    let game = desktop.wait_for_phase(Phase::Production);
    assert_eq!(mule_at(&game, MuleLocation::Working(plot)).unwrap().harvest.unwrap().output, 3);

    // Selling to the store needs nothing of the bots or the colony event: 4 Energy less spoilage leaves some to spare.
    let before = skip_to_selling(&mut desktop, Good::Energy);
    assert_eq!(before.lines[PLAYER_SEAT].role, Role::Seller);
    let scale = before.floor.scale;
    desktop.click("Units(1)");
    let price = |above_store| format!("Price({:?})", scale.low + Money(above_store));
    desktop.drag(&price(30), &price(3));
    // A bot may buy on the way down; if none does, the store will.
    let game = desktop.wait_for_game_state("the walk down", |game| {
        game.lines[PLAYER_SEAT].traded > 0
            || (game.lines[PLAYER_SEAT].price == scale.low + Money(3) && game.market.run.is_none())
    });
    if game.lines[PLAYER_SEAT].traded == 0 {
        desktop.click(&price(0));
    }
    let after = desktop.wait_for_game_state("a sale", |game| {
        game.lines[PLAYER_SEAT].traded > 0 && game.lines[PLAYER_SEAT].target.is_none()
    });
    let paid = after.players[PLAYER_SEAT].cash - before.players[PLAYER_SEAT].cash;
    assert_eq!(after.players[PLAYER_SEAT].stock.energy, before.players[PLAYER_SEAT].stock.energy - 1);
    assert!(scale.contains(paid) && paid == after.lines[PLAYER_SEAT].turnover, "{paid:?}");
}

#[test]
fn the_keyboard_alone_claims_a_plot_and_puts_a_mule_to_work() {
    let mut desktop = GameWindow::open(&["play", "--rules", "beginner", "--seed", "3", "--speed", "0.4"]);
    let plot = Grid::STANDARD.plot(20).unwrap();
    desktop.tap_key("Return");
    desktop.wait_for_phase(Phase::RoundStart);
    for key in ["Left", "a", "Down", "space"] {
        desktop.tap_key(key);
    }
    desktop.wait_for_game_state("the plot", |game| game.plots[plot].owner == Some(PLAYER_SEAT));
    let cash = desktop
        .wait_for_game_state("the turn", |game| game.turns[PLAYER_SEAT].stage == Stage::Briefing)
        .players[PLAYER_SEAT]
        .cash;
    desktop.tap_key("space");

    walk_to(&mut desktop, Shop::Corral.position(), Zone::Door(Shop::Corral));
    desktop.tap_key("space");
    desktop.wait_for_game_state("a mule", |game| {
        mule_at(game, MuleLocation::LedBy(PLAYER_SEAT)).is_some() && game.turns[PLAYER_SEAT].can_act()
    });
    walk_to(&mut desktop, Shop::Outfitter(Good::Food).position(), Zone::Door(Shop::Outfitter(Good::Food)));
    desktop.tap_key("Up");
    desktop.hold_key_until("Left", "the map", |game| !game.turns[PLAYER_SEAT].place.is_in_town());
    walk_to(&mut desktop, Spot::centre_of(plot).x, Zone::Middle(plot));
    desktop.tap_key("space");
    let game = desktop.wait_for_game_state("the mule at work", |game| {
        mule_outfit_at(game, MuleLocation::Working(plot)) == Some(Good::Food)
    });
    assert_eq!(game.players[PLAYER_SEAT].cash, cash - Money(125));
}

/// Walks east or west to `x`, and back again if a slow frame let the settler overshoot.
fn walk_to(desktop: &mut GameWindow, x: i32, zone: Zone) {
    let here = |game: &Snapshot| match game.turns[PLAYER_SEAT].place {
        Place::Street(position) => position,
        Place::Map(spot) => spot.x,
    };
    let is_there = |game: &Snapshot| Grid::STANDARD.zone_at(game.turns[PLAYER_SEAT].place) == Some(zone);
    let mut game = desktop.wait_for_game_state("the turn", |game| game.turns[PLAYER_SEAT].can_act());
    while !is_there(&game) {
        let is_west = x < here(&game);
        let key = if is_west { "Left" } else { "Right" };
        game = desktop
            .hold_key_until(key, &format!("{zone:?}"), |game| is_there(game) || (x < here(game)) != is_west);
    }
}

#[test]
fn the_keyboard_bids_for_land_a_step_at_a_time() {
    let folder = tempfile::TempDir::new().unwrap();
    let rules = folder.path().join("auction.toml");
    // Penniless bots leave the bidding to the person, and a slow clock leaves time for it.
    let text = "auction_pace = 4\n[start]\ncash = [1000, 0, 0, 0]\n[land]\noffered_spread = 0\n[personal]\nchance = 0\n";
    std::fs::write(&rules, text).unwrap();
    let mut desktop = GameWindow::open(&["play", "--rules", rules.to_str().unwrap(), "--seed", "1"]);
    desktop.tap_key("space");
    desktop.wait_for_phase(Phase::RoundStart);
    desktop.tap_key("space");
    let lot = desktop.wait_for_phase(Phase::LandOffer).land_sales.lot.unwrap();
    desktop.tap_key("Up");
    desktop.wait_for_phase(Phase::Bidding);
    for (key, price) in [("Up", 160), ("Up", 164), ("Up", 168), ("Down", 164)] {
        desktop.tap_key(key);
        desktop.wait_for_game_state("the step", |game| game.lines[PLAYER_SEAT].price == Money(price));
    }
    let bid = desktop
        .hold_key_until("Up", "a climb", |game| game.lines[PLAYER_SEAT].price >= Money(200))
        .lines[PLAYER_SEAT]
        .target
        .unwrap();
    desktop.tap_key("space");
    let game = desktop.wait_for_phase(Phase::Development);
    assert_eq!(
        (game.plots[lot.plot].owner, game.players[PLAYER_SEAT].cash),
        (Some(PLAYER_SEAT), Money(1000) - bid)
    );
}
