//! Tests choosing seats, teams and talents, handing goods to a teammate, and leaving a local game early.

use bevy::prelude::*;
use faracre_core::Screen;
use faracre_rules::{End, Good, Input, Phase, SeatCount};
use faracre_screens::SetupAction;
use faracre_session::{LeaveEarly, LocalGame, Navigation, PlayerIntent, StartGame, TableOption};
use faracre_ui::{AnyAction, Arm};

use super::player::{DESKTOP_WINDOW_SIZE, PLAYER_SEAT, TempFolder, TestPlayer, UPRIGHT_PHONE_SIZE};
use super::saving::play_for_seconds;

fn choose_in_pause_menu(player: &mut TestPlayer, guard: u32, choice: LeaveEarly) {
    player.click(Navigation::Pause);
    assert!(player.offers_action(Arm(guard)));
    player.press_and_confirm(guard, choice);
}

#[test]
fn seats_teams_and_talents_are_chosen_on_a_phone_and_outlast_a_change_of_level() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    player.app.world_mut().write_message(AnyAction::from(Screen::Setup));
    player.run_frames(3);
    player.tap(SetupAction::ToggleMore);
    for option in
        [TableOption::Seats(SeatCount::new(6).unwrap()), TableOption::Teams(3), TableOption::Talents(true)]
    {
        player.tap(SetupAction::Option(option));
    }
    player.tap(SetupAction::Level("tournament"));
    player.tap(SetupAction::Start);
    let rules = player.app.world().resource::<LocalGame>().view().rules().clone();
    assert_eq!((&rules.teams[..], rules.talents.as_slice()), (&[0, 0, 1, 1, 2, 2][..], &[true; 6][..]));
    assert!(rules.simultaneous && rules.planet.crystite);
}

#[test]
fn a_pad_hands_a_teammate_food_at_the_report() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game("teams = [0, 0, 1, 1]\nstart.food = 20");
    player.press_through_until(|game| game.calendar.phase == Phase::Report);
    let (before, pad) = (player.wait_for_phase(Phase::Report), player.plug_in_pad());
    let mate = SeatCount::STANDARD.as_slice()[1];
    let gift = AnyAction::from(PlayerIntent::Send(Input::Give { to: mate, good: Good::Food, units: 1 }));
    for _ in 0..player.focus().hotspots.len() {
        if player.focus().tab_stop.as_ref() != Some(&gift) {
            player.press_on_pad(pad, GamepadButton::LeftTrigger2);
        }
    }
    player.press_on_pad(pad, GamepadButton::South);
    let after = player.game_snapshot();
    let change =
        [PLAYER_SEAT, mate].map(|seat| after.players[seat].stock.food - before.players[seat].stock.food);
    assert_eq!(change, [-1, 1]);
}

#[test]
fn a_conceded_game_stays_conceded_when_it_is_continued_and_says_so_at_its_end() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game("rounds = 2");
    choose_in_pause_menu(&mut player, u32::MAX - 1, LeaveEarly::Concede(PLAYER_SEAT));
    play_for_seconds(&mut player, 6);
    let mut next = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    next.click(StartGame::Continue);
    next.press_key(KeyCode::Escape);
    next.run_until("the end", |game| game.calendar.phase == Phase::Ended);
    next.run_frames(5 * TestPlayer::FRAMES_PER_SECOND);
    assert!(next.shows_text("Conceded"));
}

#[test]
fn a_game_that_is_ended_early_stops_at_the_next_report() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.start_local_game("");
    player.press_through_until(|game| game.calendar.phase == Phase::Development);
    choose_in_pause_menu(&mut player, u32::MAX - 2, LeaveEarly::EndAfterRound(true));
    player.press_through_until(|game| game.history.outcome.is_some());
    let game = player.game_snapshot();
    assert_eq!((game.calendar.round, game.history.outcome.unwrap().end), (1, End::Ship));
}

#[test]
fn fewer_seats_never_leave_everybody_in_a_team_of_one() {
    let eight = faracre_rules::Rules::from_toml("seats = 8\nteams = [0, 0, 1, 1, 2, 2, 3, 3]").unwrap();
    assert_eq!(faracre_session::level_with_same_options("heirs", &eight).teams, [0, 0, 1, 1]);
    let five = TableOption::Seats(SeatCount::new(5).unwrap()).apply_to(&eight).unwrap();
    assert_eq!(five.teams, [0, 0, 0, 1, 1]);
}
