//! Tests that games of other sizes than four seats on 9×5 open and play to their end, however they arrive.

use faracre_core::Screen;
use faracre_platform::{FileSource, OfferedFile};
use faracre_record::{Game, Host};
use faracre_rules::{Rules, Setup, Species};
use faracre_session::{GamePlan, StartGame, start_local_game};

use super::player::{DESKTOP_WINDOW_SIZE, TempFolder, TestPlayer, UPRIGHT_PHONE_SIZE};

const SIZES: [(&str, usize, usize); 3] =
    [("seats = 2", 2, 5 * 5), ("seats = 8", 8, 13 * 7), ("planet.columns = 15", 4, 15 * 5)];

#[test]
fn a_save_of_any_size_opens() {
    for (text, seats, plots) in SIZES {
        let rules = Rules::from_toml(text).unwrap();
        let save = Host::new(Game::seeded(rules.clone(), Setup::bots_for(&rules), 1)).file().to_bytes();
        let folder = TempFolder::new();
        let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
        player
            .app
            .world_mut()
            .write_message(OfferedFile { name: "x.faracre".into(), source: FileSource::Bytes(save) });
        player.run_frames(3);
        let game = player.game_snapshot();
        assert_eq!(
            (player.screen(), game.players.len(), game.plots.values().len()),
            (Screen::Paused, seats, plots)
        );
    }
}

#[test]
fn every_number_of_seats_plays_to_the_results_on_an_upright_phone() {
    for seats in 2..=8 {
        let folder = TempFolder::new();
        let mut player = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
        let rules =
            Rules::from_toml(&format!("extends = \"tournament\"\nrounds = 2\nseats = {seats}")).unwrap();
        start_local_game(
            player.app.world_mut(),
            GamePlan { seed: Some(1), autoplay: true, speed: 60.0, ..GamePlan::new(rules, Species::Tinker) },
        );
        while !player.offers_action(StartGame::PlayAgain) {
            player.run_frames(1);
            let faults = player.layout_faults();
            assert!(
                player.frames < 5000 && !faults.iter().any(|fault| fault.starts_with("cut")),
                "{seats} seats: {faults:?}"
            );
        }
        player.tap(Screen::Results);
        assert!(player.screen_reader_finds("Scores, round by round"));
    }
}
