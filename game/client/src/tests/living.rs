//! Tests the living planet and the generator's features with each kind of device.

use bevy::prelude::*;
use faracre_rules::planet::{Place, Shop, Spot};
use faracre_rules::{Good, Input, MiningRig, Money, Mule, MuleLocation, Phase, Snapshot, Stage};
use faracre_session::PlayerIntent;
use faracre_ui::AnyAction;

use super::player::{DESKTOP, ME, PHONE, TempFolder, TestPlayer, plot_number};

const UNEVENTFUL_RULES: &str = "extends = \"living\"\n[personal]\nchance = 0\n[land]\nauctions = false\n";

fn reach_the_briefing(player: &mut TestPlayer, round: i32, claim: usize) -> Snapshot {
    while player.game().calendar.round < round || player.game().calendar.phase != Phase::RoundStart {
        let game = player.game();
        if game.calendar.phase != Phase::Development && !game.players[ME].is_ready {
            player.press(KeyCode::Space);
        }
        player.wait(10);
    }
    player.wait_for_phase(Phase::RoundStart);
    player.click(PlayerIntent::Plot(plot_number(claim)));
    player.until("the turn", |game| {
        game.turns[ME].stage == Stage::Briefing && game.calendar.phase == Phase::Development
    })
}

fn mule(game: &Snapshot, location: MuleLocation) -> Option<Mule> {
    game.mules.iter().find(|(at, _)| *at == location).map(|&(_, mule)| mule)
}

fn is_free_with_mule(game: &Snapshot, condition: impl Fn(Mule) -> bool) -> bool {
    game.turns[ME].can_act() && mule(game, MuleLocation::LedBy(ME)).is_some_and(condition)
}

#[test]
fn a_mines_outfitter_sells_a_deep_rig_and_then_a_long_one() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    player.start(UNEVENTFUL_RULES);
    reach_the_briefing(&mut player, 1, 36);
    player.press(KeyCode::Space);
    let smithore_shop = PlayerIntent::Shop(Shop::Outfitter(Good::Smithore));
    [PlayerIntent::Shop(Shop::Corral), smithore_shop].into_iter().for_each(|intent| player.click(intent));
    let cash =
        player.until("an outfit", |game| is_free_with_mule(game, |mule| mule.outfit.is_some())).players[ME]
            .cash;
    player.until_announced("this shop again for a deep rig ($300)");
    player.click(smithore_shop);
    let game =
        player.until("a deep rig", |game| is_free_with_mule(game, |mule| mule.rig == Some(MiningRig::Deep)));
    assert!(game.players[ME].cash == cash - Money(300) && player.notices().contains("Deep rig"));
    player.press(KeyCode::Space);
    player.until("a long rig", |game| is_free_with_mule(game, |mule| mule.rig == Some(MiningRig::Long)));
}

#[test]
fn each_device_rests_a_farm_and_a_worn_one_is_reseeded() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, PHONE);
    player.start(&format!(
        "{UNEVENTFUL_RULES}[living]\nregrowth = 10\nseed_every = 100\nreseed = 70\nherds = 0\nfliers = 0\n[planet]\npeaks_a_row = 0\n"
    ));
    let farm = plot_number(36);
    let is_light =
        |player: &mut TestPlayer| mule(&player.game(), MuleLocation::Working(farm)).unwrap().is_light;
    reach_the_briefing(&mut player, 1, 36);
    player.press(KeyCode::Space);
    for intent in [
        PlayerIntent::Shop(Shop::Corral),
        PlayerIntent::Shop(Shop::Outfitter(Good::Food)),
        PlayerIntent::Plot(farm),
    ] {
        player.tap(intent);
    }
    player.until("a farm", |game| mule(game, MuleLocation::Working(farm)).is_some());

    // The player tends the farm by standing in it while the clock runs.
    let pad = player.plug_in();
    player.tap(PlayerIntent::Send(Input::HarvestLightly(farm, true)));
    assert!(is_light(&mut player) && !player.offers(PlayerIntent::Send(Input::Reseed(farm))));
    player.press(KeyCode::KeyX);
    assert!(!is_light(&mut player));
    player.press_on_pad(pad, GamepadButton::West);
    assert!(is_light(&mut player));
    player.click(PlayerIntent::Send(Input::HarvestLightly(farm, false)));
    assert!(!is_light(&mut player));
    player.click(PlayerIntent::Shop(Shop::Pub));

    // The player selects the farm with the arrow keys, before the next turn's clock starts.
    let worn = reach_the_briefing(&mut player, 2, 44);
    [KeyCode::ArrowDown; 2].into_iter().chain([KeyCode::ArrowLeft; 4]).for_each(|key| player.press(key));
    assert!(
        player.offers(AnyAction::from(PlayerIntent::Send(Input::Reseed(farm))))
            && player.announces("Coming harvests: ")
    );
    player.press(KeyCode::KeyH);
    assert_eq!(player.game().players[ME].cash, worn.players[ME].cash - Money(70));
    assert!(
        !player.offers(PlayerIntent::Send(Input::Reseed(farm)))
            && player.game().turns[ME].stage == Stage::Briefing
    );
}

#[test]
fn a_press_in_a_tunnels_mouth_goes_through_it() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    player.start(&format!("{UNEVENTFUL_RULES}[planet]\ntunnels = 1\n"));
    let tunnel = reach_the_briefing(&mut player, 1, 36).features.tunnels[0];
    player.press(KeyCode::Space);
    // The intent is sent directly: keys would have to walk there, and a click beyond a tunnel takes it without a
    // press.
    player.app.world_mut().write_message(AnyAction::from(PlayerIntent::Spot(Spot::mouth_of(tunnel.from))));
    player.until("the mouth", |game| {
        matches!(game.turns[ME].place, Place::Map(spot) if spot.distance(Spot::mouth_of(tunnel.from)) < 300)
    });
    player.wait(30);
    player.press(KeyCode::Space);
    assert_eq!(player.game().turns[ME].place, Place::Map(Spot::mouth_of(tunnel.to)));
}

#[test]
fn a_planet_that_failed_its_checks_says_so_without_the_figure() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP);
    player.start("extends = \"fair\"\n[checks]\ntries = 2\nspacing = 12\n");
    assert!(player.announces("No fair planet was found") && !player.announces("failed a check"));
    player.start("extends = \"fair\"");
    assert!(player.announces("passed the checks"));
}
