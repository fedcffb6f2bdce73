//! The living planet and the generator's features, by each device.

use bevy::prelude::*;
use faracre_rules::planet::{Place, Shop, Spot};
use faracre_rules::{Good, Input, Money, Mule, Phase, PlotId, Post, Rig, Snapshot, Stage};

use super::player::{DESKTOP, Folder, ME, PHONE, Player};
use crate::controls::{Command, Wish};

const QUIET: &str = "extends = \"living\"\n[personal]\nchance = 0\n[land]\nauctions = false\n";

fn reach_the_briefing(player: &mut Player, round: i32, claim: u8) -> Snapshot {
    while player.game().calendar.round < round || player.game().calendar.phase != Phase::RoundStart {
        let game = player.game();
        if game.calendar.phase != Phase::Development && !game.players[ME].is_ready {
            player.press(KeyCode::Space);
        }
        player.wait(10);
    }
    player.phase(Phase::RoundStart);
    player.click(Wish::Plot(PlotId::try_from(claim).unwrap()));
    player.until("the turn", |game| {
        game.turns[ME].stage == Stage::Briefing && game.calendar.phase == Phase::Development
    })
}

fn mule(game: &Snapshot, post: Post) -> Option<Mule> {
    game.mules.iter().find(|(at, _)| *at == post).map(|&(_, mule)| mule)
}

fn is_served(game: &Snapshot, holds: impl Fn(Mule) -> bool) -> bool {
    game.turns[ME].can_act() && mule(game, Post::LedBy(ME)).is_some_and(holds)
}

#[test]
fn a_mines_outfitter_sells_a_deep_rig_and_then_a_long_one() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, DESKTOP);
    player.start(QUIET);
    reach_the_briefing(&mut player, 1, 36);
    player.press(KeyCode::Space);
    let smithy = Wish::Shop(Shop::Outfitter(Good::Smithore));
    [Wish::Shop(Shop::Corral), smithy].into_iter().for_each(|wish| player.click(wish));
    let cash =
        player.until("an outfit", |game| is_served(game, |mule| mule.outfit.is_some())).players[ME].cash;
    player.until_told("this shop again for a deep rig ($300)");
    player.click(smithy);
    let game = player.until("a deep rig", |game| is_served(game, |mule| mule.rig == Some(Rig::Deep)));
    assert!(game.players[ME].cash == cash - Money(300) && player.notices().contains("Deep rig"));
    player.press(KeyCode::Space);
    player.until("a long rig", |game| is_served(game, |mule| mule.rig == Some(Rig::Long)));
}

#[test]
fn each_device_rests_a_farm_and_a_worn_one_is_reseeded() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, PHONE);
    player.start(&format!(
        "{QUIET}[living]\nregrowth = 10\nseed_every = 100\nreseed = 70\nherds = 0\nfliers = 0\n[planet]\npeaks_a_row = 0\n"
    ));
    let farm = PlotId::try_from(36).unwrap();
    let is_light = |player: &mut Player| mule(&player.game(), Post::Working(farm)).unwrap().is_light;
    reach_the_briefing(&mut player, 1, 36);
    player.press(KeyCode::Space);
    for wish in [Wish::Shop(Shop::Corral), Wish::Shop(Shop::Outfitter(Good::Food)), Wish::Plot(farm)] {
        player.tap(wish);
    }
    player.until("a farm", |game| mule(game, Post::Working(farm)).is_some());

    // Standing in it, while the clock runs.
    let pad = player.plug_in();
    player.tap(Input::HarvestLightly(farm, true));
    assert!(is_light(&mut player) && !player.offers(Input::Reseed(farm)));
    player.press(KeyCode::KeyX);
    assert!(!is_light(&mut player));
    player.push(pad, GamepadButton::West);
    assert!(is_light(&mut player));
    player.click(Input::HarvestLightly(farm, false));
    assert!(!is_light(&mut player));
    player.click(Wish::Shop(Shop::Pub));

    // Picked out with the arrows, before the next turn's clock starts.
    let worn = reach_the_briefing(&mut player, 2, 44);
    [KeyCode::ArrowDown; 2].into_iter().chain([KeyCode::ArrowLeft; 4]).for_each(|key| player.press(key));
    assert!(player.offers(Command::from(Input::Reseed(farm))) && player.is_told("Coming harvests: "));
    player.press(KeyCode::KeyH);
    assert_eq!(player.game().players[ME].cash, worn.players[ME].cash - Money(70));
    assert!(!player.offers(Input::Reseed(farm)) && player.game().turns[ME].stage == Stage::Briefing);
}

#[test]
fn a_press_in_a_tunnels_mouth_goes_through_it() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, DESKTOP);
    player.start(&format!("{QUIET}[planet]\ntunnels = 1\n"));
    let tunnel = reach_the_briefing(&mut player, 1, 36).features.tunnels[0];
    player.press(KeyCode::Space);
    // Keys would walk there, and pointing past a tunnel takes it without a press.
    player.app.world_mut().write_message(Command::from(Wish::Spot(Spot::mouth_of(tunnel.from))));
    player.until("the mouth", |game| {
        matches!(game.turns[ME].place, Place::Map(spot) if spot.distance(Spot::mouth_of(tunnel.from)) < 300)
    });
    player.wait(30);
    player.press(KeyCode::Space);
    assert_eq!(player.game().turns[ME].place, Place::Map(Spot::mouth_of(tunnel.to)));
}

#[test]
fn a_planet_that_failed_its_checks_says_so_without_the_figure() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, DESKTOP);
    player.start("extends = \"fair\"\n[checks]\ntries = 2\nspacing = 12\n");
    assert!(player.is_told("No fair planet was found") && !player.is_told("failed a check"));
    player.start("extends = \"fair\"");
    assert!(player.is_told("passed the checks"));
}
