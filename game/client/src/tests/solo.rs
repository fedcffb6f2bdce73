//! Tests the campaign, the daily challenge, the review and the planet editor, as a player reaches them.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use faracre_core::Screen;
use faracre_features::campaign::CampaignAction;
use faracre_features::daily::{DailyAction, OfferedDaily, todays_challenge};
use faracre_features::game_review::{GameReview, ReviewAction};
use faracre_features::planet_editor::{Brush, PaintPlot, PlanetEditor, PlanetEditorAction};
use faracre_platform::Storage;
use faracre_rules::{DailyChallenge, Money, Phase};
use faracre_screens::SetupAction;
use faracre_session::progress::Progress;
use faracre_session::saves::archive;
use faracre_session::{LocalGame, SharedLink};

use super::library::drop_file_on_game;
use super::player::{
    DESKTOP_WINDOW_SIZE, PLAYER_SEAT, TempFolder, TestPlayer, UPRIGHT_PHONE_SIZE, plot_by_number,
};
use crate::dev_tools::tour::play_to;

fn play_to_the_ending(player: &mut TestPlayer) {
    play_to(player.app.world_mut(), |_| false);
    player.run_frames(4 * TestPlayer::FRAMES_PER_SECOND);
}

fn progress_of(player: &TestPlayer) -> Progress {
    player.app.world().resource::<Progress>().clone()
}

fn open_link(player: &mut TestPlayer, message: &str) {
    player.app.world_mut().write_message(message.parse::<SharedLink>().unwrap());
    player.run_frames(3);
}

#[test]
fn a_star_opens_the_next_planets_and_goes_with_the_export() {
    let [folder, other_folder] = [TempFolder::new(), TempFolder::new()];
    let mut player = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    player.tap(CampaignAction::OpenStarMap);
    assert!(!player.offers_action(CampaignAction::OpenPlanet(1)));
    player.tap(CampaignAction::OpenPlanet(0));
    player.tap(CampaignAction::Land);
    assert!(player.screen_reader_finds("Gus"));
    play_to_the_ending(&mut player);
    assert!(progress_of(&player).planet("01-first-furrow").stars() > 0);
    player.tap(CampaignAction::OpenStarMap);
    assert_eq!(
        [1, 2, 3].map(|planet| player.offers_action(CampaignAction::OpenPlanet(planet))),
        [true, true, false]
    );
    assert_eq!(progress_of(&TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE)), progress_of(&player));

    archive::export(player.app.world().resource::<Storage>()).unwrap();
    let exported = folder
        .0
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .find(|path| path.extension() == Some("zip".as_ref()))
        .unwrap();
    let mut elsewhere = TestPlayer::new(&other_folder, DESKTOP_WINDOW_SIZE);
    drop_file_on_game(&mut elsewhere, "everything.zip", std::fs::read(exported).unwrap());
    assert_eq!(progress_of(&elsewhere), progress_of(&player));
}

#[test]
fn a_daily_result_starts_a_streak_and_its_link_gives_a_friend_the_same_game() {
    let [folder, other_folder] = [TempFolder::new(), TempFolder::new()];
    let [mut player, mut friend] =
        [&folder, &other_folder].map(|folder| TestPlayer::new(folder, DESKTOP_WINDOW_SIZE));
    player.click(DailyAction::OpenToday);
    player.click(DailyAction::Play);
    let game = player.app.world().resource::<LocalGame>().host.file().game.clone();
    play_to_the_ending(&mut player);
    assert!(player.screen_reader_finds("Your streak is 1."));
    player.click(DailyAction::OpenPlayed);
    let (world, challenge) = (player.app.world(), DailyChallenge::of_rules(&game.rules).unwrap());
    assert_eq!(progress_of(&player).streak(challenge), 1);

    open_link(
        &mut friend,
        &world.resource::<OfferedDaily>().text_to_share(world.resource(), world.resource()),
    );
    assert_eq!(
        friend.app.world().resource::<OfferedDaily>().score_to_beat,
        progress_of(&player).best_daily_score()
    );
    friend.click(DailyAction::Play);
    assert!(friend.app.world().resource::<LocalGame>().host.file().game == game);

    open_link(&mut friend, &format!("#daily={}", todays_challenge().number + 2));
    assert!(
        friend.app.world().resource::<OfferedDaily>().challenge <= todays_challenge()
            && !friend.toast_text().is_empty()
    );
}

#[test]
fn trying_again_from_a_mistake_starts_at_its_moment_and_sets_no_record() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    open_link(&mut player, "#daily=1");
    player.click(DailyAction::Play);
    play_to_the_ending(&mut player);
    let recorded = progress_of(&player);
    player.click(Screen::Review);
    player.wait_in_real_time_for("the review", |player| player.offers_action(ReviewAction::Retry));
    let then = player.app.world().resource::<GameReview>().shown_moment().unwrap().position.clone();
    player.click(ReviewAction::Retry);
    let now = player.game_snapshot();
    assert_eq!(
        (player.screen(), now.calendar.round, now.players[PLAYER_SEAT].cash),
        (Screen::Paused, then.calendar.round, then.players[PLAYER_SEAT].cash)
    );
    player.press_key(KeyCode::Escape);
    play_to_the_ending(&mut player);
    assert_eq!((player.game_snapshot().calendar.phase, progress_of(&player)), (Phase::Ended, recorded));
    assert!(!player.offers_action(DailyAction::OpenPlayed));
}

#[test]
fn a_planet_that_is_painted_with_a_finger_is_played_by_whoever_opens_its_link() {
    let [folder, other_folder] = [TempFolder::new(), TempFolder::new()];
    let mut painter = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    painter.tap(Screen::PlanetEditor);
    painter.tap(PlanetEditorAction::Brush(Brush::Peaks(3)));
    let [from, to] = [0, 1].map(|plot| painter.hotspot(PaintPlot(plot_by_number(plot))).area.center());
    painter.drag(from, to - from);
    painter.tap(PlanetEditorAction::Brush(Brush::Estate(PLAYER_SEAT)));
    [10, 11].into_iter().for_each(|plot| painter.tap(PaintPlot(plot_by_number(plot))));
    painter.tap(PlanetEditorAction::Undo);

    let (world, mut friend) = (painter.app.world(), TestPlayer::new(&other_folder, UPRIGHT_PHONE_SIZE));
    open_link(
        &mut friend,
        &format!("Try this: {}!", world.resource::<PlanetEditor>().link(world.resource())),
    );
    friend.tap(PlanetEditorAction::Play);
    friend.tap(SetupAction::Start);
    let land = friend.app.world().resource::<LocalGame>().view().land();
    assert_eq!([0, 1, 2].map(|plot| land[plot_by_number(plot)].peaks), [3, 3, 0]);
    assert_eq!(Vec::from_iter(land.owned_by(PLAYER_SEAT)), [plot_by_number(10)]);
    assert!(friend.app.world().resource::<faracre_core::Settings>().usual_game.is_none());
}

#[test]
fn a_quick_stroke_paints_a_line_that_outlasts_a_smaller_map_and_is_undone_whole() {
    let folder = TempFolder::new();
    let mut painter = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    painter.tap(Screen::PlanetEditor);
    let scale = painter.scale();
    let [from, to] =
        [0, 8].map(|plot| painter.hotspot(PaintPlot(plot_by_number(plot))).area.center() * scale);
    for (phase, position) in [
        (TouchPhase::Started, from),
        (TouchPhase::Moved, from + Vec2::X * 20.0),
        (TouchPhase::Moved, to),
        (TouchPhase::Ended, to),
    ] {
        painter.send_touch(1, phase, position);
        painter.run_frames(2);
    }
    let top_row = |painter: &TestPlayer| {
        let cells = painter.app.world().resource::<PlanetEditor>().design.cells.values();
        cells.iter().take(9).map(|cell| cell.peaks()).collect::<Vec<_>>()
    };
    assert_eq!(top_row(&painter), [2, 2, 2, 2, 0, 2, 2, 2, 2]);
    painter.click(faracre_screens::PlanetEditorTab::Game);
    for seats in [2, 4] {
        painter.click(PlanetEditorAction::Seats(faracre_rules::SeatCount::new(seats).unwrap()));
    }
    assert_eq!(top_row(&painter), [2, 2, 2, 2, 0, 2, 2, 2, 2]);
    painter.click(faracre_screens::PlanetEditorTab::Paint);
    for _ in 0..3 {
        painter.run_frames(40);
        painter.click(PlanetEditorAction::Undo);
    }
    assert_eq!(top_row(&painter), [0; 9]);
}

#[test]
fn a_painted_planet_goes_with_the_export_of_everything() {
    let [folder, other_folder] = [TempFolder::new(), TempFolder::new()];
    let [mut painter, mut elsewhere] =
        [&folder, &other_folder].map(|folder| TestPlayer::new(folder, DESKTOP_WINDOW_SIZE));
    painter.click(Screen::PlanetEditor);
    painter.click(PaintPlot(plot_by_number(0)));
    painter.run_frames(TestPlayer::FRAMES_PER_SECOND);
    archive::export(painter.app.world().resource::<Storage>()).unwrap();
    let mut paths = std::fs::read_dir(&folder.0).unwrap().map(|file| file.unwrap().path());
    let zip = std::fs::read(paths.find(|path| path.extension() == Some("zip".as_ref())).unwrap()).unwrap();
    drop_file_on_game(&mut elsewhere, "everything.zip", zip);
    if elsewhere.screen() != Screen::Title {
        elsewhere.press_key(KeyCode::Escape);
    }
    elsewhere.click(Screen::PlanetEditor);
    assert_eq!(elsewhere.app.world().resource::<PlanetEditor>().design.cells[plot_by_number(0)].peaks(), 2);
}

#[test]
fn a_damaged_progress_file_is_set_aside_with_a_message() {
    let folder = TempFolder::new();
    std::fs::write(folder.0.join("progress.toml"), "campaign = [").unwrap();
    let player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    assert!(player.toast_text().contains("progress.broken.toml"));
    assert_eq!(std::fs::read_to_string(folder.0.join("progress.broken.toml")).unwrap(), "campaign = [");
    assert_eq!(progress_of(&player).best_daily_score(), None::<Money>);
}
