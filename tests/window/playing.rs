//! Tests a first round, played by mouse and by keyboard.

use faracre_rules::planet::{Place, Shop, Spot, Zone};
use faracre_rules::{
    Claim, Good, Grid, Money, Mule, MuleLocation, Phase, PlotId, Role, Snapshot, Species, Stage,
};

use super::desktop::{Desktop, ME, has_settled};

fn mule(game: &Snapshot, location: MuleLocation) -> Option<Mule> {
    game.mules.iter().find(|(at, _)| *at == location).map(|&(_, mule)| mule)
}

fn outfit(game: &Snapshot, location: MuleLocation) -> Option<Good> {
    mule(game, location)?.outfit
}

/// Presses Space through every screen and auction before a phase.
fn skip_to(desktop: &mut Desktop, goal: Phase) -> Snapshot {
    loop {
        let wants_a_press = |game: &Snapshot| {
            has_settled(game)
                && !game.players[ME].is_ready
                && !matches!(game.calendar.phase, Phase::Status(_) | Phase::Development)
        };
        let game = desktop.until(&format!("the way to {goal:?}"), wants_a_press);
        if game.calendar.phase == goal {
            return game;
        }
        desktop.tap("space");
        desktop
            .until("the press", |now| now.calendar.phase != game.calendar.phase || now.players[ME].is_ready);
    }
}

/// Plays from the title to the first turn. Returns `None` if that turn's personal event took the new plot away again.
fn take_a_plot() -> Option<(Desktop, PlotId, Snapshot)> {
    let mut desktop = Desktop::open(&[]);
    desktop.wait_for_screen("Title");
    desktop.tap("Return");
    assert_eq!(desktop.setup().settlers[ME].species, Species::Pipwing);
    assert_eq!(desktop.wait_for_phase(Phase::Landing).players[ME].cash, Money(1600));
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
    let game = desktop.until("the turn", |game| game.turns[ME].stage == Stage::Briefing);
    assert_eq!(game.claims[ME], Claim::Granted(plot));
    let is_lost = game.turns[ME].fortune.is_some_and(|fortune| fortune.plot == Some(plot));
    (!is_lost).then_some((desktop, plot, game))
}

#[test]
fn from_the_title_a_newcomer_takes_a_plot_installs_a_mule_and_trades_a_unit() {
    let (mut desktop, plot, game) =
        (0..6).find_map(|_| take_a_plot()).expect("one game in twenty loses the plot");
    assert_eq!(game.plots[plot].owner, Some(ME));

    let cash = game.players[ME].cash;
    desktop.tap("space");
    desktop.until("the clock", |game| game.turns[ME].stage == Stage::Walking);
    desktop.click("Shop(Corral)");
    let game = desktop.until("a mule", |game| mule(game, MuleLocation::LedBy(ME)).is_some());
    assert_eq!((game.players[ME].cash, game.store.mules), (cash - Money(100), 24));
    desktop.click("Shop(Outfitter(Energy))");
    let game = desktop.until("an outfit", |game| outfit(game, MuleLocation::LedBy(ME)) == Some(Good::Energy));
    assert_eq!(game.players[ME].cash, cash - Money(150));
    desktop.click(&format!("Plot({plot:?})"));
    let game = desktop
        .until("the mule at work", |game| outfit(game, MuleLocation::Working(plot)) == Some(Good::Energy));
    assert_eq!(mule(&game, MuleLocation::LedBy(ME)), None);
    desktop.click("Shop(Pub)");

    let game = desktop.wait_for_phase(Phase::Production);
    assert_eq!(mule(&game, MuleLocation::Working(plot)).unwrap().harvest.unwrap().output, 3);

    // Selling to the store needs nothing of the bots or the colony event: 4 Energy less spoilage leaves some to spare.
    let before = skip_to(&mut desktop, Phase::Trading(Good::Energy));
    assert_eq!(before.lines[ME].role, Role::Seller);
    let scale = before.floor.scale;
    desktop.click("Units(1)");
    let price = |above_store| format!("Price({:?})", scale.low + Money(above_store));
    desktop.drag(&price(30), &price(3));
    // A bot may buy on the way down; if none does, the store will.
    let game = desktop.until("the walk down", |game| {
        game.lines[ME].traded > 0
            || (game.lines[ME].price == scale.low + Money(3) && game.market.run.is_none())
    });
    if game.lines[ME].traded == 0 {
        desktop.click(&price(0));
    }
    let after = desktop.until("a sale", |game| game.lines[ME].traded > 0 && game.lines[ME].target.is_none());
    let paid = after.players[ME].cash - before.players[ME].cash;
    assert_eq!(after.players[ME].stock.energy, before.players[ME].stock.energy - 1);
    assert!(scale.holds(paid) && paid == after.lines[ME].turnover, "{paid:?}");
}

#[test]
fn the_keyboard_alone_claims_a_plot_and_puts_a_mule_to_work() {
    let mut desktop = Desktop::open(&["play", "--rules", "beginner", "--seed", "3", "--speed", "0.4"]);
    let plot = Grid::STANDARD.plot(20).unwrap();
    desktop.tap("Return");
    desktop.wait_for_phase(Phase::RoundStart);
    for key in ["Left", "a", "Down", "space"] {
        desktop.tap(key);
    }
    desktop.until("the plot", |game| game.plots[plot].owner == Some(ME));
    let cash = desktop.until("the turn", |game| game.turns[ME].stage == Stage::Briefing).players[ME].cash;
    desktop.tap("space");

    walk_to(&mut desktop, Shop::Corral.position(), Zone::Door(Shop::Corral));
    desktop.tap("space");
    desktop.until("a mule", |game| mule(game, MuleLocation::LedBy(ME)).is_some() && game.turns[ME].can_act());
    walk_to(&mut desktop, Shop::Outfitter(Good::Food).position(), Zone::Door(Shop::Outfitter(Good::Food)));
    desktop.tap("Up");
    desktop.hold("Left", "the map", |game| !game.turns[ME].place.is_in_town());
    walk_to(&mut desktop, Spot::centre_of(plot).x, Zone::Middle(plot));
    desktop.tap("space");
    let game = desktop
        .until("the mule at work", |game| outfit(game, MuleLocation::Working(plot)) == Some(Good::Food));
    assert_eq!(game.players[ME].cash, cash - Money(125));
}

/// Walks east or west to `x`, and back again if a slow frame let the settler overshoot.
fn walk_to(desktop: &mut Desktop, x: i32, zone: Zone) {
    let here = |game: &Snapshot| match game.turns[ME].place {
        Place::Street(position) => position,
        Place::Map(spot) => spot.x,
    };
    let is_there = |game: &Snapshot| Grid::STANDARD.zone_at(game.turns[ME].place) == Some(zone);
    let mut game = desktop.until("the turn", |game| game.turns[ME].can_act());
    while !is_there(&game) {
        let is_west = x < here(&game);
        let key = if is_west { "Left" } else { "Right" };
        game = desktop.hold(key, &format!("{zone:?}"), |game| is_there(game) || (x < here(game)) != is_west);
    }
}

#[test]
fn the_keyboard_bids_for_land_a_step_at_a_time() {
    let folder = tempfile::TempDir::new().unwrap();
    let rules = folder.path().join("auction.toml");
    // Penniless bots leave the bidding to the person, and a slow clock leaves time for it.
    let text = "auction_pace = 4\n[start]\ncash = [1000, 0, 0, 0]\n[land]\noffered_spread = 0\n[personal]\nchance = 0\n";
    std::fs::write(&rules, text).unwrap();
    let mut desktop = Desktop::open(&["play", "--rules", rules.to_str().unwrap(), "--seed", "1"]);
    desktop.tap("space");
    desktop.wait_for_phase(Phase::RoundStart);
    desktop.tap("space");
    let lot = desktop.wait_for_phase(Phase::LandOffer).land_sales.lot.unwrap();
    desktop.tap("space");
    desktop.wait_for_phase(Phase::Bidding);
    for (key, price) in [("Up", 160), ("Up", 164), ("Up", 168), ("Down", 164)] {
        desktop.tap(key);
        desktop.until("the step", |game| game.lines[ME].price == Money(price));
    }
    let bid =
        desktop.hold("Up", "a climb", |game| game.lines[ME].price >= Money(200)).lines[ME].target.unwrap();
    desktop.tap("space");
    let game = desktop.wait_for_phase(Phase::Development);
    assert_eq!((game.plots[lot.plot].owner, game.players[ME].cash), (Some(ME), Money(1000) - bid));
}
