//! The screens draw four seats on the 9×5 map, and say so for any other game, however it arrives.

use bevy::prelude::*;
use faracre_core::Screen;
use faracre_features::rule_editor::{EditorTab, PLANET_FIELD, RuleEditorAction};
use faracre_lockstep::TableConfig;
use faracre_platform::{FileSource, OfferedFile};
use faracre_record::{Game, Host};
use faracre_rules::planet::PlanetCode;
use faracre_rules::{Rules, Setup};
use faracre_screens::SetupAction;
use faracre_session::online::{TableDestination, connect_to_table};
use faracre_tables::{TableServer, TableServerConfig};
use faracre_transport::{Link, Origin};
use faracre_ui::{DismissToast, TextAction};

use super::player::{DESKTOP_WINDOW_SIZE, TempFolder, TestPlayer};

const UNSUPPORTED_SIZES: [(&str, &str); 3] = [
    ("seats = 2", "2 seats on a 7×5 map"),
    ("seats = 8", "8 seats on a 13×7 map"),
    ("planet.columns = 15", "4 seats on a 15×5 map"),
];

#[test]
fn a_save_or_a_rule_file_of_another_size_is_refused_by_its_size() {
    for (text, said) in UNSUPPORTED_SIZES {
        let rules = Rules::from_toml(text).unwrap();
        let save = Host::new(Game::seeded(rules.clone(), Setup::bots_for(&rules), 1)).file().to_bytes();
        for (name, bytes) in [("x.faracre", save), ("x.toml", text.into())] {
            let folder = TempFolder::new();
            let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
            player
                .app
                .world_mut()
                .write_message(OfferedFile { name: name.into(), source: FileSource::Bytes(bytes) });
            player.run_frames(3);
            assert!(
                player.screen() == Screen::Title && player.toast_text().contains(said),
                "{name}: {}",
                player.toast_text()
            );
        }
    }
}

#[test]
fn a_table_of_another_size_is_left_with_its_size_named() {
    let folder = TempFolder::new();
    let listen = (std::net::Ipv4Addr::LOCALHOST, 0).into();
    let config = TableServerConfig {
        listen,
        data: folder.0.join("server"),
        max_speed: 1.0,
        web: None,
        is_private: false,
    };
    let server = TableServer::start(&config).unwrap();
    for (text, said) in UNSUPPORTED_SIZES {
        let code = server.open(TableConfig::new(Rules::from_toml(text).unwrap(), 1, 1.0)).unwrap();
        let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
        let link = Link { origin: Origin::plain(server.address()), code };
        connect_to_table(player.app.world_mut(), TableDestination::Join(link.into()), false).unwrap();
        player.wait_in_real_time_for(said, |player| {
            player.toast_text().contains(said) && player.screen() == Screen::Title
        });
    }
}

#[test]
fn a_planet_code_of_another_size_never_reaches_a_game() {
    let mut large = Rules::from_toml("planet = { rows = 9, columns = 15 }").unwrap();
    PlanetCode::new(&large, 7).unwrap().apply(&mut large);
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let to_the_field = actions![
        Screen::Setup,
        Screen::HouseRules,
        RuleEditorAction::OpenTab(EditorTab::Map),
        TextAction::Field(PLANET_FIELD)
    ];
    to_the_field.into_iter().for_each(|action| player.click(action));
    player.type_text(&PlanetCode::from_rules(&large).unwrap().to_string());
    player.click(RuleEditorAction::KeepRules);
    assert!(player.screen() == Screen::HouseRules && player.screen_reader_finds("4 seats on a 15×9 map"));

    player.press_key(KeyCode::Escape);
    actions![DismissToast, SetupAction::Start].into_iter().for_each(|action| player.click(action));
    assert_eq!(player.game_snapshot().plots.values().len(), 45);
}
