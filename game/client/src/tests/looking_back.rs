//! Tests skipping and its recap, the log, and what follows a game's end.

use bevy::prelude::*;
use faracre_core::{Screen, Settings};
use faracre_rules::{Money, Phase, Stage};
use faracre_screens::{GameSummary, PointAt, ResultsAction};
use faracre_session::WatchBots;
use faracre_session::game_log::{LogFilter, OpenLog};
use faracre_session::{LocalGame, LocalSeats, Navigation, PlayerIntent, ReplayControl, StartGame};

use super::player::{DESKTOP_WINDOW_SIZE, PLAYER_SEAT, TempFolder, TestPlayer};
use crate::dev_tools::scripted_player::{PressKind, ScriptedPlayer};

fn log_text(player: &TestPlayer) -> Vec<String> {
    let (world, filter) = (player.app.world(), LogFilter::Everything);
    world
        .resource::<LocalSeats>()
        .presentation
        .log
        .entries(world.resource::<LocalGame>().view(), filter)
        .map(|entry| entry.text.clone())
        .collect()
}

#[test]
fn skipping_the_bots_turns_ends_in_a_recap_and_lasts_until_it_is_stopped() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    // The poorest player goes last.
    player
        .start_local_game("personal.chance = 0\nland.auctions = false\nstart.cash = [500, 1000, 1000, 1000]");
    player.press_through_until(|game| game.calendar.phase == Phase::Development);
    player.click(PlayerIntent::Skip);
    player.run_frames(TestPlayer::FRAMES_PER_SECOND);
    assert_eq!(player.game_snapshot().turns[PLAYER_SEAT].stage, Stage::Briefing);
    assert!(player.shows_text("While the bots played") && player.screen_reader_finds(" mule, "));
    assert!(player.app.world().resource::<LocalSeats>().skips_bots);
    player.click(WatchBots);
    assert!(
        !player.app.world().resource::<LocalSeats>().skips_bots
            && !player.shows_text("While the bots played")
    );
}

#[test]
fn a_game_that_is_continued_has_its_log_and_a_recap() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game("");
    player.press_through_until(|game| game.calendar.round == 2 && game.calendar.phase == Phase::Production);
    player.click(OpenLog(LogFilter::Everything));
    let log = log_text(&player);
    for part in [
        "The leader goes first: ",
        " is granted a plot. (Row ",
        "Food is at $",
        " from the store at $",
        " is 1st with $",
    ] {
        assert!(log.iter().any(|entry| entry.contains(part)), "{part} is not in {log:?}");
    }
    assert!(player.shows_text(&log[0]));
    for action in actions![
        Navigation::Resume,
        Navigation::Pause,
        Navigation::Title,
        StartGame::Continue,
        Navigation::Resume
    ] {
        player.click(action);
    }
    assert_eq!(log_text(&player), log);
    assert!(player.shows_text("This round so far"));
}

#[test]
fn a_whole_game_takes_few_idle_presses_keeps_its_winner_a_secret_and_accounts_for_every_dollar() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game("extends = \"quick\"");
    let (mut script, start) = (ScriptedPlayer::default(), player.game_snapshot());
    player.set_frames_per_second(5);
    while player.game_snapshot().calendar.phase != Phase::Ended {
        assert!(player.game_snapshot().history.outcome.is_none() || !player.screen_reader_finds("1st"));
        script.play_frame(player.app.world_mut(), 0.2);
        player.run_frames(1);
    }
    let (tally, end) = (script.tally, player.game_snapshot());
    assert!(tally.count(PressKind::Continue) <= 4 * 8 && tally.seconds_unskippable <= 8.0 * 8.0, "{tally:?}");
    assert!(
        tally.mules_ordered >= 6 && tally.count(PressKind::OrderMule) == 2 * tally.mules_ordered as usize,
        "{tally:?}"
    );

    let summary = GameSummary::from_game_file(player.app.world().resource::<LocalGame>().host.file());
    for seat in end.players.seats() {
        let balance: Money = summary.accounts.0[seat].iter().map(|&(_, amount)| amount).sum();
        assert_eq!(start.players[seat].cash + balance, end.players[seat].cash);
    }

    player.set_frames_per_second(TestPlayer::FRAMES_PER_SECOND);
    player.run_frames(2 * TestPlayer::FRAMES_PER_SECOND);
    player.click(Screen::Results);
    assert_eq!(
        player.app.world().resource::<Settings>().bests["quick"].score,
        end.players[PLAYER_SEAT].score.total()
    );
    assert!(player.screen_reader_finds("Your best score at Quick"));
    player.tap(PointAt { chart: 2, round: 0 });
    assert!(player.shows_text("At the landing: Smithore $50"));

    player.click(ResultsAction::WatchReplay);
    player.click(ReplayControl::To(100));
    player.run_frames(2 * TestPlayer::FRAMES_PER_SECOND);
    player.click(ReplayControl::Round(-1));
    assert_eq!(player.game_snapshot().calendar.phase, Phase::RoundStart);
}
