//! Tests the living planet and the generator's features with each kind of device.

use bevy::prelude::*;
use faracre_rules::planet::{Place, Shop, Spot};
use faracre_rules::{Good, Input, MiningRig, Money, Mule, MuleLocation, Phase, Snapshot, Stage};
use faracre_session::PlayerIntent;
use faracre_ui::AnyAction;

use super::player::{
    DESKTOP_WINDOW_SIZE, PHONE_WINDOW_SIZE, PLAYER_SEAT, TempFolder, TestPlayer, plot_by_number,
};

const UNEVENTFUL_RULES: &str = "extends = \"living\"\n[personal]\nchance = 0\n[land]\nauctions = false\n";

fn play_until_briefing(player: &mut TestPlayer, round: i32, claim: usize) -> Snapshot {
    while player.game_snapshot().calendar.round < round
        || player.game_snapshot().calendar.phase != Phase::RoundStart
    {
        let game = player.game_snapshot();
        if game.calendar.phase != Phase::Development && !game.players[PLAYER_SEAT].is_ready {
            player.press_key(KeyCode::Space);
        }
        player.run_frames(10);
    }
    player.wait_for_phase(Phase::RoundStart);
    player.click(PlayerIntent::Plot(plot_by_number(claim)));
    player.run_until("the turn", |game| {
        game.turns[PLAYER_SEAT].stage == Stage::Briefing && game.calendar.phase == Phase::Development
    })
}

fn mule_at(game: &Snapshot, location: MuleLocation) -> Option<Mule> {
    game.mules.iter().find(|(at, _)| *at == location).map(|&(_, mule)| mule)
}

fn can_act_with_mule(game: &Snapshot, condition: impl Fn(Mule) -> bool) -> bool {
    game.turns[PLAYER_SEAT].can_act()
        && mule_at(game, MuleLocation::LedBy(PLAYER_SEAT)).is_some_and(condition)
}

#[test]
fn a_mines_outfitter_sells_a_deep_rig_and_then_a_long_one() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game(UNEVENTFUL_RULES);
    play_until_briefing(&mut player, 1, 36);
    player.press_key(KeyCode::Space);
    let smithore_shop = PlayerIntent::Shop(Shop::Outfitter(Good::Smithore));
    [PlayerIntent::Shop(Shop::Corral), smithore_shop].into_iter().for_each(|intent| player.click(intent));
    let cash = player
        .run_until("an outfit", |game| can_act_with_mule(game, |mule| mule.outfit.is_some()))
        .players[PLAYER_SEAT]
        .cash;
    player.wait_until_announced("this shop again for a deep rig ($300)");
    player.click(smithore_shop);
    let game = player
        .run_until("a deep rig", |game| can_act_with_mule(game, |mule| mule.rig == Some(MiningRig::Deep)));
    assert!(
        game.players[PLAYER_SEAT].cash == cash - Money(300) && player.notices_text().contains("Deep rig")
    );
    player.press_key(KeyCode::Space);
    player.run_until("a long rig", |game| can_act_with_mule(game, |mule| mule.rig == Some(MiningRig::Long)));
}

#[test]
fn each_device_rests_a_farm_and_a_worn_one_is_reseeded() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, PHONE_WINDOW_SIZE);
    player.start_local_game(&format!(
        "{UNEVENTFUL_RULES}[living]\nregrowth = 10\nseed_every = 100\nreseed = 70\nherds = 0\nfliers = 0\n[planet]\npeaks_a_row = 0\n"
    ));
    let farm = plot_by_number(36);
    let is_light = |player: &mut TestPlayer| {
        mule_at(&player.game_snapshot(), MuleLocation::Working(farm)).unwrap().is_light
    };
    play_until_briefing(&mut player, 1, 36);
    player.press_key(KeyCode::Space);
    for intent in [
        PlayerIntent::Shop(Shop::Corral),
        PlayerIntent::Shop(Shop::Outfitter(Good::Food)),
        PlayerIntent::Plot(farm),
    ] {
        player.tap(intent);
    }
    player.run_until("a farm", |game| mule_at(game, MuleLocation::Working(farm)).is_some());

    // The player tends the farm by standing in it while the clock runs.
    let pad = player.plug_in_pad();
    player.tap(PlayerIntent::Send(Input::HarvestLightly(farm, true)));
    assert!(is_light(&mut player) && !player.offers_action(PlayerIntent::Send(Input::Reseed(farm))));
    player.press_key(KeyCode::KeyX);
    assert!(!is_light(&mut player));
    player.press_on_pad(pad, GamepadButton::West);
    assert!(is_light(&mut player));
    player.click(PlayerIntent::Send(Input::HarvestLightly(farm, false)));
    assert!(!is_light(&mut player));
    player.click(PlayerIntent::Shop(Shop::Pub));

    // The player selects the farm with the arrow keys, before the next turn's clock starts.
    let worn = play_until_briefing(&mut player, 2, 44);
    [KeyCode::ArrowDown; 2].into_iter().chain([KeyCode::ArrowLeft; 4]).for_each(|key| player.press_key(key));
    assert!(
        player.offers_action(AnyAction::from(PlayerIntent::Send(Input::Reseed(farm))))
            && player.screen_reader_finds("Coming harvests: ")
    );
    player.press_key(KeyCode::KeyH);
    assert_eq!(player.game_snapshot().players[PLAYER_SEAT].cash, worn.players[PLAYER_SEAT].cash - Money(70));
    assert!(
        !player.offers_action(PlayerIntent::Send(Input::Reseed(farm)))
            && player.game_snapshot().turns[PLAYER_SEAT].stage == Stage::Briefing
    );
}

#[test]
fn a_press_in_a_tunnels_mouth_goes_through_it() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game(&format!("{UNEVENTFUL_RULES}[planet]\ntunnels = 1\n"));
    let tunnel = play_until_briefing(&mut player, 1, 36).features.tunnels[0];
    player.press_key(KeyCode::Space);
    // The intent is sent directly: keys would have to walk there, and a click beyond a tunnel takes it without a
    // press.
    player.app.world_mut().write_message(AnyAction::from(PlayerIntent::Spot(Spot::mouth_of(tunnel.from))));
    player.run_until("the mouth", |game| {
        matches!(game.turns[PLAYER_SEAT].place, Place::Map(spot) if spot.distance(Spot::mouth_of(tunnel.from)) < 300)
    });
    player.run_frames(30);
    player.press_key(KeyCode::Space);
    assert_eq!(player.game_snapshot().turns[PLAYER_SEAT].place, Place::Map(Spot::mouth_of(tunnel.to)));
}

#[test]
fn a_planet_that_failed_its_checks_says_so_without_the_figure() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game("extends = \"fair\"\n[checks]\ntries = 2\nspacing = 12\n");
    assert!(
        player.screen_reader_finds("No fair planet was found")
            && !player.screen_reader_finds("failed a check")
    );
    player.start_local_game("extends = \"fair\"");
    assert!(player.screen_reader_finds("passed the checks"));
}
