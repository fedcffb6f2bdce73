//! Tests that house rules get from the screen or a file into the game, both locally and at an online table.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use faracre_bots::{Aim, Bot};
use faracre_core::Screen;
use faracre_features::rule_editor::{
    EditorTab, PATH_FIELD, PLANET_FIELD, RuleEditorAction, RuleOption, RulesReview,
};
use faracre_lockstep::protocol::Chair;
use faracre_rules::{Grid, Money, Rules, Seat, SeatCount};
use faracre_screens::{LobbyAction, SetupAction};
use faracre_session::online::{OnlineTable, TableAction, TableDestination, connect_to_table};
use faracre_session::{GamePlan, LocalSeats, NextGameChoices, Session, start_local_game};
use faracre_ui::{AnyAction, Arm, DismissToast, Open, TextAction};

use super::menus::{choose_by_keys, choose_by_pad};
use super::player::{DESKTOP_WINDOW_SIZE, PHONE_WINDOW_SIZE, PLAYER_SEAT, TempFolder, TestPlayer};

const BLUE_SEAT: Seat = SeatCount::STANDARD.as_slice()[1];

fn game_rules(player: &mut TestPlayer) -> Rules {
    player
        .app
        .world_mut()
        .run_system_once(|session: Session| session.view().unwrap().rules().clone())
        .unwrap()
}

fn open_house_rules(folder: &TempFolder) -> TestPlayer {
    let mut player = TestPlayer::new(folder, DESKTOP_WINDOW_SIZE);
    actions![Screen::Setup, SetupAction::ToggleMore, Screen::HouseRules]
        .into_iter()
        .for_each(|action| player.click(action));
    player
}

#[test]
fn each_device_alone_sets_house_rules_and_an_aim_and_the_game_follows_them() {
    let devices: [(_, fn(&mut TestPlayer, AnyAction)); 4] = [
        (DESKTOP_WINDOW_SIZE, TestPlayer::click),
        (PHONE_WINDOW_SIZE, TestPlayer::tap),
        (DESKTOP_WINDOW_SIZE, choose_by_keys),
        (PHONE_WINDOW_SIZE, choose_by_pad),
    ];
    for (size, choose) in devices {
        let folder = TempFolder::new();
        let mut player = TestPlayer::new(&folder, size);
        for action in actions![
            Open(Screen::Setup),
            SetupAction::ToggleMore,
            SetupAction::ToggleRival(BLUE_SEAT),
            SetupAction::Rival(BLUE_SEAT, Bot::NEIGHBOUR),
            SetupAction::Rival(BLUE_SEAT, Bot::NEIGHBOUR.with_aim(Aim::Win).unwrap()),
            Open(Screen::HouseRules),
            RuleEditorAction::Turn(RuleOption::Rounds, -1),
            RuleEditorAction::Turn(RuleOption::Living, 1),
            RuleEditorAction::OpenTab(EditorTab::Seats),
            RuleEditorAction::Turn(RuleOption::Cash(BLUE_SEAT), 1),
            RuleEditorAction::Turn(RuleOption::Plots(PLAYER_SEAT), 1),
            RuleEditorAction::OpenTab(EditorTab::Planet),
            RuleEditorAction::Turn(RuleOption::Lakes, 1),
            RuleEditorAction::KeepRules,
            SetupAction::Start,
        ] {
            choose(&mut player, action);
        }
        let (game, rules) = (player.game_snapshot(), game_rules(&mut player));
        assert!(rules.rounds == 11 && rules.living.enabled);
        assert_eq!(*game.players.map(|player| player.cash), [1000, 1200, 1000, 1000].map(Money));
        assert_eq!(
            game.plots.values().iter().filter_map(|plot| plot.owner).collect::<Vec<_>>(),
            [PLAYER_SEAT]
        );
        assert_eq!(game.plots.values().iter().filter(|plot| plot.is_lake).count(), 1);
        assert!(player.screen_reader_finds("Cash: $1,000 / $1,200 / $1,000 / $1,000"));
        assert_eq!(
            player.app.world().resource::<LocalSeats>().presentation.bots[BLUE_SEAT],
            Bot::NEIGHBOUR.with_aim(Aim::Win)
        );
    }
}

#[test]
fn somebody_alone_takes_another_colour_with_its_handicap_and_keeps_their_rivals() {
    let folder = TempFolder::new();
    let mut player = open_house_rules(&folder);
    for action in actions![
        RuleEditorAction::OpenTab(EditorTab::Seats),
        RuleEditorAction::Turn(RuleOption::Cash(BLUE_SEAT), 1),
        RuleEditorAction::KeepRules,
        SetupAction::ToggleRival(BLUE_SEAT),
        SetupAction::Rival(BLUE_SEAT, Bot::NEIGHBOUR),
        SetupAction::Seat(BLUE_SEAT),
        SetupAction::Start,
    ] {
        player.click(action);
    }
    let presentation = &player.app.world().resource::<LocalSeats>().presentation;
    assert_eq!(presentation.seats, [BLUE_SEAT]);
    assert_eq!(*presentation.bots, [Some(Bot::NEIGHBOUR), None, Some(Bot::Classic), Some(Bot::Classic)]);
    assert_eq!(
        *presentation.setup.settlers.each_ref().map(|settler| settler.is_bot),
        [true, false, true, true]
    );
    assert_eq!(player.game_snapshot().players[BLUE_SEAT].cash, Money(1200));
}

#[test]
fn impossible_rules_say_why_and_never_reach_a_game() {
    let folder = TempFolder::new();
    let mut player = open_house_rules(&folder);
    [RuleEditorAction::OpenTab(EditorTab::Seats), RuleEditorAction::Turn(RuleOption::Mules(BLUE_SEAT), 1)]
        .into_iter()
        .for_each(|action| player.click(action));
    assert!(player.screen_reader_finds("Blue has more starting mules than plots"));
    player.click(RuleEditorAction::KeepRules);
    assert_eq!(player.screen(), Screen::HouseRules);
    player.press_key(KeyCode::Escape);
    assert!(player.toast_text().starts_with("The rules stay as they were. Blue has more"));
    player.click(SetupAction::Start);
    assert_eq!(game_rules(&mut player), Rules::preset("standard").unwrap());
}

#[test]
fn a_planet_code_gives_the_same_planet_to_a_friend_and_a_mistyped_one_is_refused() {
    let folders = [TempFolder::new(), TempFolder::new()];
    let [mut maker, mut friend] = folders.each_ref().map(open_house_rules);
    for action in [
        RuleEditorAction::OpenTab(EditorTab::Map),
        RuleEditorAction::NewPlanet,
        RuleEditorAction::OpenTab(EditorTab::Planet),
        RuleEditorAction::Turn(RuleOption::Tunnels, 1),
        RuleEditorAction::Turn(RuleOption::Fair, 1),
    ] {
        maker.click(action);
    }
    let shown = maker.app.world().resource::<RulesReview>().planet.clone();
    actions![RuleEditorAction::KeepRules, SetupAction::Start]
        .into_iter()
        .for_each(|action| maker.click(action));
    let code = maker
        .draw_list()
        .announcements
        .iter()
        .find_map(|line| line.strip_prefix("Planet "))
        .unwrap()
        .to_owned();

    actions![RuleEditorAction::OpenTab(EditorTab::Map), TextAction::Field(PLANET_FIELD)]
        .into_iter()
        .for_each(|action| friend.click(action));
    friend.type_text(&format!("{code}?"));
    friend.click(RuleEditorAction::KeepRules);
    assert!(friend.screen() == Screen::HouseRules && friend.toast_text().contains("planet code"));
    actions![DismissToast, TextAction::Field(PLANET_FIELD)]
        .into_iter()
        .for_each(|action| friend.click(action));
    friend.press_key(KeyCode::Backspace);
    actions![RuleEditorAction::KeepRules, SetupAction::Start]
        .into_iter()
        .for_each(|action| friend.click(action));
    let (made, played) = (maker.game_snapshot(), friend.game_snapshot());
    assert!(
        made.plots == played.plots && made.features == played.features && made.features.tunnels.len() == 1
    );
    let tunnel = made.features.tunnels[0];
    assert!(shown.landmarks.mouths.contains(&tunnel.from) && shown.landmarks.mouths.contains(&tunnel.to));
    assert!(Grid::STANDARD.plots().all(|plot| shown.peaks[plot] == made.plots[plot].peaks));
}

#[test]
fn checks_that_no_planet_passes_are_found_behind_the_screen() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, DESKTOP_WINDOW_SIZE);
    let strict = Rules::from_toml("extends = \"tournament\"\n[checks]\nspacing = 12\n").unwrap();
    player.app.world_mut().resource_mut::<NextGameChoices>().plan.rules = strict;
    for action in actions![
        Open(Screen::Setup),
        SetupAction::ToggleMore,
        Open(Screen::HouseRules),
        RuleEditorAction::OpenTab(EditorTab::Planet)
    ] {
        player.click(action);
    }
    player.click(RuleEditorAction::Turn(RuleOption::Fair, 1));
    player.wait_until_announced("No fair planet turned up");
}

#[test]
fn a_rule_file_is_opened_by_its_path_or_dropped_and_a_bad_one_names_its_line() {
    let folder = TempFolder::new();
    let file = |name: &str, text: &str| {
        std::fs::write(folder.0.join(name), text).unwrap();
        folder.0.join(name)
    };
    file("club.toml", "extends = \"quick\"\n");
    let (good, bad) = (
        file("ours.TOML", "\u{feff}extends = \"club.toml\"\r\n[start]\r\ncash = 1234\r\n"),
        file("bad.toml", "\nrouds = 3\n"),
    );
    let mut player = open_house_rules(&folder);
    let drop = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: bad };
    player.app.world_mut().write_message(drop);

    player.run_frames(2);
    assert!(["bad.toml", "line 2", "rounds"].iter().all(|part| player.toast_text().contains(part)));

    actions![DismissToast, RuleEditorAction::OpenTab(EditorTab::Files), TextAction::Field(PATH_FIELD)]
        .into_iter()
        .for_each(|action| player.click(action));
    player.type_text(&format!("\"{}\"", good.display()));
    player.press_key(KeyCode::Enter);
    // Saved rules can be loaded again from the rule library.
    for action in actions![
        DismissToast,
        RuleEditorAction::SaveRules,
        DismissToast,
        RuleEditorAction::SaveRules,
        DismissToast
    ] {
        player.click(action);
    }
    assert!(!player.offers_action(RuleEditorAction::LoadRules(1)), "the same rules were saved twice");
    player.press_and_confirm(0, RuleEditorAction::ResetRules);
    assert!(!player.offers_action(Arm(0)));
    actions![RuleEditorAction::LoadRules(0), RuleEditorAction::KeepRules, SetupAction::Start]
        .into_iter()
        .for_each(|action| player.click(action));
    assert_eq!(
        (game_rules(&mut player).rounds, player.game_snapshot().players[PLAYER_SEAT].cash),
        (8, Money(1234))
    );
}

#[test]
fn the_meter_finds_the_seat_that_a_gross_handicap_favours() {
    let folder = TempFolder::new();
    let mut player = open_house_rules(&folder);
    (0..11).for_each(|_| player.click(RuleEditorAction::Turn(RuleOption::Rounds, -1)));
    player.click(RuleEditorAction::OpenTab(EditorTab::Seats));
    (0..15).for_each(|_| player.click(RuleEditorAction::Turn(RuleOption::Cash(BLUE_SEAT), 1)));
    player.click(RuleEditorAction::KeepRules);
    player.wait_until_announced("Favours Blue over");
}

#[test]
fn the_results_draw_the_chances_from_games_played_on() {
    let folder = TempFolder::new();
    let mut player = TestPlayer::new(&folder, PHONE_WINDOW_SIZE);
    let plan = GamePlan::new(Rules::from_toml("rounds = 2").unwrap(), faracre_rules::Species::Tinker);
    let plan = GamePlan { seed: Some(1), autoplay: true, speed: 500.0, ..plan };
    start_local_game(player.app.world_mut(), plan);
    player.wait_in_real_time_for("the ending", |player| player.offers_action(Screen::Results));
    player.tap(Screen::Results);
    player.wait_until_announced("Chance of winning, from 64 trials");

    assert!(player.screen_reader_finds("The store's prices"));
}

#[test]
fn a_leaders_house_rules_and_aims_reach_a_guest_before_the_game_and_in_it() {
    let folders = [TempFolder::new(), TempFolder::new()];
    let [mut leader, mut guest] =
        folders.each_ref().map(|folder| TestPlayer::new(folder, DESKTOP_WINDOW_SIZE));
    let loopback = (std::net::Ipv4Addr::LOCALHOST, 0).into();
    connect_to_table(leader.app.world_mut(), TableDestination::Host(Some(loopback)), false).unwrap();
    leader.wait_in_real_time_for("the table", |leader| leader.offers_action(TableAction::ToggleReady));
    let link = leader.app.world().resource::<OnlineTable>().address.clone();
    connect_to_table(guest.app.world_mut(), TableDestination::Join(link.into()), false).unwrap();
    guest.wait_in_real_time_for("the table", |guest| guest.offers_action(TableAction::ToggleReady));
    guest.click(Screen::HouseRules);
    assert!(
        guest.screen() == Screen::HouseRules
            && !guest.offers_action(RuleEditorAction::Turn(RuleOption::Rounds, 1))
    );

    let gold = SeatCount::STANDARD.as_slice()[3];
    leader.click(TableAction::FillWithBots);
    let aiming = Bot::NEIGHBOUR.with_aim(Aim::Win).unwrap();
    for action in actions![
        LobbyAction::ToggleSeat(gold),
        TableAction::Rival(gold, Bot::NEIGHBOUR),
        TableAction::Rival(gold, aiming),
        LobbyAction::ToggleMore
    ] {
        leader.wait_in_real_time_for("the bot", |leader| leader.offers_action(action.clone()));
        leader.click(action);
    }
    for action in actions![
        Open(Screen::HouseRules),
        RuleEditorAction::OpenTab(EditorTab::Seats),
        RuleEditorAction::Turn(RuleOption::Cash(BLUE_SEAT), 1),
        RuleEditorAction::KeepRules,
    ] {
        leader.click(action);
    }
    let has_house_rules = |player: &TestPlayer| {
        player
            .app
            .world()
            .resource::<OnlineTable>()
            .next_game_rules()
            .is_some_and(|rules| rules.start.cash[BLUE_SEAT] == Money(1200))
    };
    leader.wait_in_real_time_for("the rules", has_house_rules);
    guest.wait_until_announced("Cash: $1,000 / $1,200");
    guest.click(RuleEditorAction::LeaveRules);
    leader.click(TableAction::ToggleReady);
    let is_ready = |player: &TestPlayer| {
        let roster = player.app.world().resource::<OnlineTable>().client.guest.roster().unwrap();
        matches!(roster.chairs[PLAYER_SEAT], Chair::Person { is_ready: true, .. })
    };
    leader.wait_in_real_time_for("readiness", is_ready);
    guest.click(TableAction::ToggleReady);
    guest.wait_in_real_time_for("the game", |guest| guest.screen() == Screen::Game);
    assert_eq!(guest.game_snapshot().players[BLUE_SEAT].cash, Money(1200));
    assert_eq!(
        guest.app.world().resource::<LocalSeats>().presentation.bots[gold],
        Bot::NEIGHBOUR.with_aim(Aim::Win)
    );
}
