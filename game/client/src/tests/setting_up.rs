//! Tests how few presses start a game, and that the answers are remembered.

use faracre_bots::{Bot, Difficulty};
use faracre_core::Screen;
use faracre_rules::{Clocks, Rules, Species};
use faracre_screens::{LobbyAction, LobbyTab, SetupAction};
use faracre_session::online::{OnlineTable, TableAction, TableDestination, connect_to_table};
use faracre_session::{LocalGame, LocalSeats, StartGame, name_field};
use faracre_ui::TextAction;

use super::player::{PLAYER_SEAT, TempFolder, TestPlayer, UPRIGHT_PHONE_SIZE};
use crate::arguments::LaunchTarget;

fn launch(folder: &TempFolder) -> TestPlayer {
    let mut player = TestPlayer::new(folder, UPRIGHT_PHONE_SIZE);
    LaunchTarget::Title.set_up_world(player.app.world_mut()).unwrap();
    player.run_frames(2);
    player
}

fn rivals(player: &TestPlayer) -> Vec<Bot> {
    player.app.world().resource::<LocalSeats>().presentation.bots.into_iter().flatten().collect()
}

#[test]
fn any_first_game_takes_four_presses_and_no_scrolling() {
    let expected = [
        [Bot::Gentle; 3],
        [Bot::Classic; 3],
        [Bot::Amateur; 3],
        [Bot::EXPERT, Bot::TRADER, Bot::MINER],
        [Bot::MASTER; 3],
    ];
    for (level, (difficulty, bots)) in
        Rules::ALL_PRESETS.into_iter().zip(Difficulty::ALL.into_iter().zip(expected).cycle())
    {
        let folder = TempFolder::new();
        let mut player = launch(&folder);
        for action in actions![
            Screen::Setup,
            SetupAction::Difficulty(difficulty),
            SetupAction::Level(level),
            SetupAction::Start
        ] {
            let spot = player.hotspot(action.clone());
            assert_eq!(spot.visible_area(), spot.area, "{action:?}");
            player.tap(action);
        }
        assert_eq!(*player.app.world().resource::<LocalGame>().view().rules(), Rules::preset(level).unwrap());
        assert_eq!(rivals(&player), bots);
    }
}

#[test]
fn a_returning_player_starts_their_usual_game_with_one_press() {
    let folder = TempFolder::new();
    let mut player = launch(&folder);
    actions![Screen::Setup, TextAction::Field(name_field(0))]
        .into_iter()
        .for_each(|action| player.tap(action));
    player.type_text("Zoë");
    for action in [
        SetupAction::Level("tournament"),
        SetupAction::Difficulty(Difficulty::Ruthless),
        SetupAction::ToggleSpecies,
        SetupAction::Species(Species::Drift),
        SetupAction::ToggleMore,
        SetupAction::Clocks(Clocks::Relaxed),
        SetupAction::Start,
    ] {
        player.tap(action);
    }

    let mut next = launch(&folder);
    assert!(next.screen_reader_finds("Tournament · ruthless rivals"));
    next.tap(StartGame::QuickPlay);
    let game = &next.app.world().resource::<LocalGame>().host.file().game;
    assert_eq!(game.rules, Rules::preset("tournament").unwrap().with_clocks(Clocks::Relaxed));
    assert_eq!(
        (game.setup.settlers[PLAYER_SEAT].name.as_str(), game.setup.settlers[PLAYER_SEAT].species),
        ("Zoë", Species::Drift)
    );
    assert_eq!(rivals(&next), [Bot::MASTER; 3]);
}

#[test]
fn a_phone_fills_its_table_with_strong_bots() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    connect_to_table(
        player.app.world_mut(),
        TableDestination::Host(Some((std::net::Ipv4Addr::LOCALHOST, 0).into())),
        false,
    )
    .unwrap();
    player.wait_in_real_time_for("the table", |player| player.offers_action(TableAction::FillWithBots));
    for action in actions![
        LobbyAction::OpenTab(LobbyTab::Game),
        TableAction::Difficulty(Difficulty::Ruthless),
        TableAction::FillWithBots
    ] {
        player.tap(action);
    }
    player.wait_in_real_time_for("the bots", |player| !player.offers_action(TableAction::FillWithBots));
    player.tap(TableAction::ToggleReady);
    player.wait_in_real_time_for("the game", |player| player.screen() == Screen::Game);
    assert!(player.app.world().contains_resource::<OnlineTable>() && rivals(&player) == [Bot::MASTER; 3]);
}

#[test]
fn a_win_suggests_the_next_level_up_and_a_last_place_the_next_one_down() {
    for (cash, suggested) in
        [("90000, 9, 9, 9", Difficulty::Keen), ("9, 90000, 90000, 90000", Difficulty::Kind)]
    {
        let folder = TempFolder::new();
        let mut player = launch(&folder);
        player.start_local_game(&format!("extends = 'beginner'\nrounds = 1\nstart.cash = [{cash}]"));
        player.press_through_until(|game| game.calendar.phase == faracre_rules::Phase::Ended);
        player.run_frames(4 * TestPlayer::FRAMES_PER_SECOND);
        player.tap(StartGame::PlayAgainAt(suggested));
        player.run_frames(2);
        assert_eq!(rivals(&player), [suggested.bot_for(PLAYER_SEAT); 3]);

        let mut next = launch(&folder);
        next.tap(StartGame::QuickPlay);
        assert_eq!(rivals(&next), [suggested.bot_for(PLAYER_SEAT); 3]);
    }
}
