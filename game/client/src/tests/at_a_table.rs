//! Tests typing and pressing at a real online table on loopback.

use super::player::UPRIGHT_PHONE_SIZE;
use super::tutorial::action_that_follows_lesson;
use bevy::prelude::*;
use bevy_renet::RenetClient;
use faracre_core::Screen;
use faracre_core::Settings;
use faracre_lockstep::TableConfig;
use faracre_lockstep::protocol::{Chair, Roster};
use faracre_rules::{Input, MuleLocation, Phase, Rules};
use faracre_rules::{Seat, SeatCount};
use faracre_screens::LobbyAction;
use faracre_session::Navigation;
use faracre_session::PlayerIntent;
use faracre_session::game_log::{LogFilter, OpenLog};
use faracre_session::online::PlayerAlert;
use faracre_session::online::{ConnectAction, OnlineTable, TableAction, TableDestination, connect_to_table};
use faracre_session::{CHAT_FIELD, LINK_FIELD, name_field};
use faracre_tables::{TableServer, TableServerConfig};
use faracre_transport::{Link, Origin};
use faracre_ui::layout::Viewport;
use faracre_ui::{Arm, Fields, TextAction};
use std::time::{Duration, Instant};

use super::player::{DESKTOP_WINDOW_SIZE, TempFolder, TestPlayer};

fn online_table(player: &TestPlayer) -> &OnlineTable {
    player.app.world().resource()
}

fn roster(player: &TestPlayer) -> &Roster {
    online_table(player).client.guest.roster().unwrap()
}

fn chat_field_text(player: &TestPlayer) -> &str {
    player.app.world().resource::<Fields>().text(CHAT_FIELD)
}

fn host_a_table(folder: &TempFolder) -> TestPlayer {
    let mut player = TestPlayer::new(folder, DESKTOP_WINDOW_SIZE);
    let loopback = (std::net::Ipv4Addr::LOCALHOST, 0).into();
    connect_to_table(player.app.world_mut(), TableDestination::Host(Some(loopback)), false).unwrap();
    player.wait_in_real_time_for("the table", |player| player.offers_action(TableAction::FillWithBots));
    player
}

fn fill_with_bots(player: &mut TestPlayer) {
    player.click(TableAction::FillWithBots);
    player.wait_in_real_time_for("the bots", |player| !player.offers_action(TableAction::FillWithBots));
}

#[test]
fn a_name_typed_just_before_ready_is_played_under_and_a_paused_table_lets_one_chat() {
    let folder = TempFolder::new();
    let mut player = host_a_table(&folder);
    fill_with_bots(&mut player);
    player.click(TextAction::Field(name_field(0)));
    player.type_text("Zoë");
    player.click(TableAction::ToggleReady);
    player.wait_in_real_time_for("the game", |player| player.screen() == Screen::Game);
    assert_eq!(online_table(&player).client.guest.setup().unwrap().settlers[Seat::FIRST].name, "Zoë");

    player.press_key(KeyCode::Escape);
    player.click(TableAction::CallPause);
    player.wait_in_real_time_for("the pause", |player| player.offers_action(TableAction::VoteToResume));
    player.press_key(KeyCode::KeyT);
    player.type_text("ok");
    player.press_key(KeyCode::Enter);
    player.wait_in_real_time_for("the line", |player| !online_table(player).client.guest.chat().is_empty());
    assert!(online_table(&player).client.guest.chat()[0].text == "ok" && roster(&player).pause.is_some());

    player.press_key(KeyCode::KeyT);
    player.type_text("/w Nobody psst");
    player.press_key(KeyCode::Enter);
    player.wait_in_real_time_for("the refused line", |player| {
        chat_field_text(player) == "/w Nobody psst" && player.offers_action(TableAction::CloseChat)
    });
    player.press_key(KeyCode::Escape);
    assert_eq!(chat_field_text(&player), "");
}

#[test]
fn a_line_goes_on_being_typed_as_the_game_begins() {
    let folder = TempFolder::new();
    let mut player = host_a_table(&folder);
    player.click(TableAction::ToggleReady);
    player.click(TextAction::Field(CHAT_FIELD));
    player.type_text("good");
    for seat in &SeatCount::STANDARD.as_slice()[1..] {
        let request = faracre_lockstep::protocol::Request::SetBot(*seat, true);
        player.app.world_mut().resource_mut::<OnlineTable>().client.guest.request(request);
    }
    player.wait_in_real_time_for("the game", |player| player.screen() == Screen::Game);
    player.type_text(" luck");
    player.press_key(KeyCode::Enter);
    player.wait_in_real_time_for("the line", |player| !online_table(player).client.guest.chat().is_empty());
    assert_eq!(online_table(&player).client.guest.chat()[0].text, "good luck");
}

#[test]
fn a_field_that_a_question_covers_keeps_its_letters_and_its_enter() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    player.click(Screen::Online);
    player.type_text("ab");
    Screen::Welcome.switch_to(player.app.world_mut());
    player.run_frames(2);
    player.type_text("cd");
    player.press_key(KeyCode::Enter);
    assert_eq!(
        (player.screen(), player.app.world().resource::<Fields>().text(LINK_FIELD)),
        (Screen::Welcome, "abcd")
    );
}

#[test]
fn a_refused_line_comes_back_and_escape_asks_before_leaving() {
    let folder = TempFolder::new();
    let mut player = host_a_table(&folder);
    player.click(TextAction::Field(CHAT_FIELD));
    player.type_text("/w Nobody psst");
    player.press_key(KeyCode::Enter);
    player.wait_in_real_time_for("the line again", |player| chat_field_text(player) == "/w Nobody psst");

    [KeyCode::Escape; 2].into_iter().for_each(|key| player.press_key(key));
    assert!(player.screen_reader_finds("Leave this table?"));
    player.run_frames(TestPlayer::FRAMES_PER_SECOND);
    player.press_key(KeyCode::Escape);
    assert_eq!(player.screen(), Screen::Title);
}

#[test]
fn a_friend_joins_by_a_pasted_message_and_is_handed_the_lead() {
    let folders = [TempFolder::new(), TempFolder::new()];
    let (mut leader, mut friend) =
        (host_a_table(&folders[0]), TestPlayer::new(&folders[1], DESKTOP_WINDOW_SIZE));
    let link = online_table(&leader).address.server_link().unwrap().clone();
    friend.click(Screen::Online);
    let message = format!("Come and play!\n{}/#join={}.\nSee you", link.origin, link.code);
    friend.app.world_mut().resource_mut::<Fields>().set_text(LINK_FIELD, &message);
    friend.click(ConnectAction::Join);
    friend.wait_in_real_time_for("the table", |friend| friend.offers_action(TableAction::ToggleReady));
    let id = roster(&friend).you;
    let guard = id.0 ^ (1 << 30);
    let seat = roster(&friend).your_seats()[0];
    leader.click(faracre_screens::LobbyAction::ToggleSeat(seat));
    leader.wait_in_real_time_for("the crown", |leader| leader.offers_action(Arm(guard)));
    leader.click(Arm(guard));
    leader.wait_in_real_time_for("the question", |leader| {
        leader.offers_action(TableAction::GiveLead(id)) && leader.screen_reader_finds("the leader?")
    });
    leader.click(TableAction::GiveLead(id));
    friend.wait_in_real_time_for("the lead", |friend| friend.offers_action(TableAction::FillWithBots));
    assert!(matches!(roster(&friend).chairs[Seat::FIRST], Chair::Person { .. }));
}

#[test]
fn a_name_whose_request_is_lost_with_the_connection_is_sent_again() {
    let folder = TempFolder::new();
    let mut player = host_a_table(&folder);
    player.click(TextAction::Field(name_field(0)));
    player.type_text("Zoë");
    // The name is sent half a second after the last letter.
    for _ in 0..TestPlayer::FRAMES_PER_SECOND {
        player.app.world_mut().resource_mut::<RenetClient>().disconnect();
        player.run_frames(1);
    }
    player.wait_in_real_time_for("the name", |player| {
        let chair = online_table(player).client.guest.roster().map(|roster| &roster.chairs[Seat::FIRST]);
        matches!(chair, Some(Chair::Person { name, .. }) if name == "Zoë")
    });
}

#[test]
fn a_finger_plays_a_whole_online_game_on_an_upright_phone() {
    let (folder, listen) = (TempFolder::new(), (std::net::Ipv4Addr::LOCALHOST, 0).into());
    let config = TableServerConfig {
        listen,
        data: folder.0.join("server"),
        max_speed: 8.0,
        web: None,
        is_private: false,
    };
    let (server, rules) = (
        TableServer::start(&config).unwrap(),
        "extends = \"beginner\"\nrounds = 2\nsimultaneous = true\nturn_pace = 4\npersonal.chance = 0",
    );
    let code = server.open(TableConfig::new(Rules::from_toml(rules).unwrap(), 1, 8.0)).unwrap();
    let mut player = TestPlayer::new(&folder, UPRIGHT_PHONE_SIZE);
    player.app.world_mut().resource_mut::<Settings>().coach = false;
    let link = Link { origin: Origin::plain(server.address()), code };
    connect_to_table(player.app.world_mut(), TableDestination::Join(link.into()), false).unwrap();
    player.wait_in_real_time_for("the table", |player| player.offers_action(TableAction::ToggleReady));
    player.tap(TableAction::ToggleReady);
    player.wait_in_real_time_for("the game", |player| player.screen() == Screen::Game);
    let started = Instant::now();
    while !player.offers_action(Screen::Results) {
        assert!(
            started.elapsed() < Duration::from_secs(240),
            "stuck at {:?}",
            player.game_snapshot().calendar
        );
        let game = player.game_snapshot();
        // The bots take the best plots, so the player takes the last free one, which they leave alone.
        let last_free = game.plots.grid().plots().rfind(|&plot| game.plots[plot].owner.is_none());
        let action = match game.calendar.phase {
            Phase::RoundStart => last_free.map(|plot| PlayerIntent::Mark(plot).into()),
            Phase::Trading(_) => Some(PlayerIntent::Send(Input::Ready(game.calendar.phase)).into()),
            _ => action_that_follows_lesson(&game),
        };
        match action.filter(|action| player.offers_action(action.clone())) {
            Some(action) => player.tap(action),
            None => player.run_frames(3),
        }
        std::thread::sleep(3 * Duration::from_secs(1) / TestPlayer::FRAMES_PER_SECOND);
    }
    let game = player.game_snapshot();
    let is_own = |location: &MuleLocation| matches!(location, MuleLocation::Working(plot) if game.plots[*plot].owner == Some(Seat::FIRST));
    assert!(
        game.mules.iter().any(|(location, _)| is_own(location))
            && matches!(online_table(&player).verdict, Some(Ok(_)))
    );
}

#[test]
fn chat_is_kept_with_an_unread_mark_and_a_spectator_names_themselves_and_keeps_the_log_through_a_reload() {
    let folders = [TempFolder::new(), TempFolder::new()];
    let (mut leader, mut watcher) =
        (host_a_table(&folders[0]), TestPlayer::new(&folders[1], DESKTOP_WINDOW_SIZE));
    fill_with_bots(&mut leader);
    leader.click(TableAction::ToggleReady);
    leader.wait_in_real_time_for("the game", |leader| leader.screen() == Screen::Game);
    let link = online_table(&leader).address.server_link().unwrap().clone();
    let join = |watcher: &mut TestPlayer| {
        connect_to_table(
            watcher.app.world_mut(),
            TableDestination::Join(link.to_string().parse().unwrap()),
            false,
        )
        .unwrap();
        watcher.wait_in_real_time_for("the game", |watcher| {
            watcher.screen() == Screen::Game && watcher.offers_action(TableAction::OpenChat)
        });
    };
    join(&mut watcher);
    watcher.click(Navigation::Pause);
    watcher.click(TextAction::Field(name_field(0)));
    watcher.type_text("Gran");
    watcher.wait_in_real_time_for("the name", |watcher| {
        roster(watcher).spectators().any(|member| member.name == "Gran")
    });
    for action in actions![Navigation::Resume, TableAction::OpenChat, TableAction::Phrase("luck")] {
        watcher.click(action);
    }
    watcher.wait_until_announced("Gran: Good luck");

    leader.wait_until_announced("Unread lines: 1");
    leader.click(OpenLog(LogFilter::Everything));
    assert!(leader.shows_text("Gran: Good luck"));
    leader.click(Navigation::Resume);
    assert!(!leader.screen_reader_finds("Unread lines"));
    leader.click(Navigation::Pause);
    assert!(leader.shows_label_or_picture("Gran"));

    let is_stored = |_: &TestPlayer| {
        std::fs::read_to_string(folders[1].0.join("seats/log.json"))
            .is_ok_and(|log| log.contains("Good luck"))
    };
    watcher.wait_in_real_time_for("the stored log", is_stored);
    drop(watcher);
    let mut watcher = TestPlayer::new(&folders[1], DESKTOP_WINDOW_SIZE);
    join(&mut watcher);
    watcher.click(OpenLog(LogFilter::Everything));
    assert!(watcher.shows_text("Gran: Good luck"));
}

#[test]
fn a_big_screen_gives_up_its_seat_and_the_lead_and_shows_the_game_large() {
    let folders = [TempFolder::new(), TempFolder::new()];
    let mut screen = host_a_table(&folders[0]);
    let usual = screen.app.world().resource::<Viewport>().size;
    screen.click(TableAction::BigScreen(true));
    screen.wait_in_real_time_for("no seat", |screen| roster(screen).your_seats().is_empty());
    assert!(screen.app.world().resource::<Viewport>().size.x * 1.39 < usual.x);

    let mut phone = TestPlayer::new(&folders[1], DESKTOP_WINDOW_SIZE);
    let link = online_table(&screen).address.clone();
    connect_to_table(phone.app.world_mut(), TableDestination::Join(link.into()), false).unwrap();
    phone.wait_in_real_time_for("a seat", |phone| online_table(phone).client.guest.roster().is_some());
    screen.wait_in_real_time_for("the lead passed on", |screen| !roster(screen).you_lead());
    phone.wait_in_real_time_for("the lead", |phone| phone.offers_action(TableAction::FillWithBots));
    fill_with_bots(&mut phone);
    phone.click(TableAction::ToggleReady);
    screen.wait_in_real_time_for("the game", |screen| screen.screen() == Screen::Game);
    assert_eq!(roster(&screen).your_seats(), []);
    let Some(Chair::Person { name, .. }) =
        roster(&screen).chairs.iter().find(|chair| chair.member().is_some()).cloned()
    else {
        panic!("the phone has no seat")
    };
    let prompt = format!("Landing: waiting for {name}.");
    screen.wait_in_real_time_for(&prompt, |screen| {
        screen.draw_list().announcements.iter().any(|line| line.contains(&prompt))
    });
    for size in [(1280, 720), (1920, 1080), (1920, 1200), (2560, 1080)] {
        screen.resize(size);
        for &seat in SeatCount::STANDARD.as_slice() {
            let chip = screen.hotspot(OpenLog(LogFilter::Seat(seat)));
            let shown = chip.visible_area();
            assert!(shown.size().abs_diff_eq(chip.area.size(), 1.0), "{seat:?} is cut off at {size:?}");
        }
    }
}

#[test]
fn a_player_who_looks_away_is_called_when_the_game_starts_and_only_until_they_look() {
    let folder = TempFolder::new();
    let mut player = host_a_table(&folder);
    let alert = |player: &TestPlayer| player.app.world().resource::<PlayerAlert>().text.clone();
    let set_focus = |player: &mut TestPlayer, is_focused| {
        let world = player.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().focused = is_focused;
    };
    fill_with_bots(&mut player);
    assert_eq!(alert(&player), None);
    player.click(TableAction::ToggleReady);
    set_focus(&mut player, false);
    player
        .wait_in_real_time_for("the call", |player| alert(player).as_deref() == Some("The game has started"));
    set_focus(&mut player, true);
    player.wait_in_real_time_for("quiet", |player| alert(player).is_none());
}

#[test]
fn a_fifth_guest_sees_their_seat_before_and_after_the_tables_rules_arrive() {
    let folders = [(); 5].map(|()| TempFolder::new());
    let (listen, data) = ((std::net::Ipv4Addr::LOCALHOST, 0).into(), folders[0].0.join("server"));
    let server =
        TableServer::start(&TableServerConfig { listen, data, max_speed: 1.0, web: None, is_private: false })
            .unwrap();
    let code = server.open(TableConfig::new(Rules::from_toml("rounds = 3").unwrap(), 4, 1.0)).unwrap();
    let mut players = Vec::<TestPlayer>::new();
    for (index, folder) in folders.iter().enumerate() {
        let mut player = TestPlayer::new(folder, DESKTOP_WINDOW_SIZE);
        let link = Link { origin: Origin::plain(server.address()), code };
        connect_to_table(player.app.world_mut(), TableDestination::Join(link.into()), false).unwrap();
        let seat = SeatCount::MAX.as_slice()[index];
        player.wait_in_real_time_for("a seat", |player| {
            player.offers_action(LobbyAction::ToggleSeat(seat))
                && online_table(player).next_game_rules().is_some()
        });
        assert_eq!(roster(&player).your_seats(), [seat]);
        players.iter_mut().for_each(|earlier| earlier.run_frames(1));
        players.push(player);
    }
    players[0].wait_in_real_time_for("the fifth seat", |player| {
        online_table(player).next_game_rules().is_some_and(|rules| rules.seats.get() == 5)
    });
}
