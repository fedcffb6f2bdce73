//! House rules: from the screen or a file to the game, here and at an online table.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use faracre_bots::{Aim, Bot};
use faracre_lockstep::protocol::Chair;
use faracre_rules::{Money, PlotId, Rules, Seat};

use super::menus::{by_keys, by_pad};
use super::player::{DESKTOP, Folder, ME, PHONE, Player};
use crate::controls::{Ask, Command, Field, Menu};
use crate::house::{Dial, Review, Sheet};
use crate::online::{self, Destination, Online};
use crate::screens::{Choices, Screen};
use crate::table::{Seated, Table};

const BLUE: Seat = Seat::ALL[1];

fn rules(player: &mut Player) -> Rules {
    player.app.world_mut().run_system_once(|table: Table| table.view().unwrap().rules().clone()).unwrap()
}

fn at_the_house_rules(folder: &Folder) -> Player {
    let mut player = Player::new(folder, DESKTOP);
    [Screen::Setup, Screen::HouseRules].into_iter().for_each(|screen| player.click(screen));
    player
}

#[test]
fn each_device_alone_sets_house_rules_and_an_aim_and_the_game_follows_them() {
    let devices: [(_, fn(&mut Player, Command)); 4] =
        [(DESKTOP, Player::click), (PHONE, Player::tap), (DESKTOP, by_keys), (PHONE, by_pad)];
    for (size, choose) in devices {
        let folder = Folder::new();
        let mut player = Player::new(&folder, size);
        for menu in [
            Menu::Open(Screen::Setup),
            Menu::NextRival(BLUE),
            Menu::NextAim(BLUE),
            Menu::Open(Screen::HouseRules),
            Menu::Turn(Dial::Rounds, -1),
            Menu::Turn(Dial::Living, 1),
            Menu::Sheet(Sheet::Seats),
            Menu::Turn(Dial::Cash(BLUE), 1),
            Menu::Turn(Dial::Plots(ME), 1),
            Menu::Sheet(Sheet::Planet),
            Menu::Turn(Dial::Lakes, 1),
            Menu::KeepRules,
            Menu::Start,
        ] {
            choose(&mut player, menu.into());
        }
        let (game, rules) = (player.game(), rules(&mut player));
        assert!(rules.rounds == 11 && rules.living.enabled);
        assert_eq!(game.players.0.map(|player| player.cash), [1000, 1200, 1000, 1000].map(Money));
        assert_eq!(game.plots.values().iter().filter_map(|plot| plot.owner).collect::<Vec<_>>(), [ME]);
        assert_eq!(game.plots.values().iter().filter(|plot| plot.is_lake).count(), 1);
        assert!(player.is_told("Cash: $1,000 / $1,200 / $1,000 / $1,000"));
        assert_eq!(player.app.world().resource::<Seated>().show.bots[BLUE], Bot::NEIGHBOUR.aiming(Aim::Win));
    }
}

#[test]
fn somebody_alone_takes_another_colour_with_its_handicap_and_keeps_their_rivals() {
    let folder = Folder::new();
    let mut player = at_the_house_rules(&folder);
    for menu in [
        Menu::Sheet(Sheet::Seats),
        Menu::Turn(Dial::Cash(BLUE), 1),
        Menu::KeepRules,
        Menu::NextRival(BLUE),
        Menu::NextSeat,
        Menu::Start,
    ] {
        player.click(menu);
    }
    let show = &player.app.world().resource::<Seated>().show;
    assert_eq!(show.seats, [BLUE]);
    assert_eq!(show.bots.0, [Some(Bot::NEIGHBOUR), None, Some(Bot::Classic), Some(Bot::Classic)]);
    assert_eq!(show.setup.settlers.0.each_ref().map(|settler| settler.is_bot), [true, false, true, true]);
    assert_eq!(player.game().players[BLUE].cash, Money(1200));
}

#[test]
fn impossible_rules_say_why_and_never_reach_a_game() {
    let folder = Folder::new();
    let mut player = at_the_house_rules(&folder);
    [Menu::Sheet(Sheet::Seats), Menu::Turn(Dial::Mules(BLUE), 1)]
        .into_iter()
        .for_each(|menu| player.click(menu));
    assert!(player.is_told("Blue has more starting mules than plots"));
    player.click(Menu::KeepRules);
    assert_eq!(player.screen(), Screen::HouseRules);
    player.press(KeyCode::Escape);
    assert!(player.bulletin().starts_with("The rules stay as they were. Blue has more"));
    player.click(Menu::Start);
    assert_eq!(rules(&mut player), Rules::preset("standard").unwrap());
}

#[test]
fn a_planet_code_gives_the_same_planet_to_a_friend_and_a_mistyped_one_is_refused() {
    let folders = [Folder::new(), Folder::new()];
    let [mut maker, mut friend] = folders.each_ref().map(at_the_house_rules);
    for menu in [
        Menu::Sheet(Sheet::Map),
        Menu::NewPlanet,
        Menu::Sheet(Sheet::Planet),
        Menu::Turn(Dial::Tunnels, 1),
        Menu::Turn(Dial::Fair, 1),
    ] {
        maker.click(menu);
    }
    let shown = maker.app.world().resource::<Review>().planet.clone();
    [Menu::KeepRules, Menu::Start].into_iter().for_each(|menu| maker.click(menu));
    let code =
        maker.canvas().announcements.iter().find_map(|line| line.strip_prefix("Planet ")).unwrap().to_owned();

    [Menu::Sheet(Sheet::Map), Menu::Field(Field::Planet)].into_iter().for_each(|menu| friend.click(menu));
    friend.write(&format!("{code}?"));
    friend.click(Menu::KeepRules);
    assert!(friend.screen() == Screen::HouseRules && friend.bulletin().contains("planet code"));
    [Menu::Dismiss, Menu::Field(Field::Planet)].into_iter().for_each(|menu| friend.click(menu));
    friend.press(KeyCode::Backspace);
    [Menu::KeepRules, Menu::Start].into_iter().for_each(|menu| friend.click(menu));
    let (made, played) = (maker.game(), friend.game());
    assert!(
        made.plots == played.plots && made.features == played.features && made.features.tunnels.len() == 1
    );
    let tunnel = made.features.tunnels[0];
    assert!(shown.landmarks.mouths.contains(&tunnel.from) && shown.landmarks.mouths.contains(&tunnel.to));
    assert!(PlotId::all().all(|plot| shown.peaks[plot] == made.plots[plot].peaks));
}

#[test]
fn checks_that_no_planet_passes_are_found_behind_the_screen() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, DESKTOP);
    let strict = Rules::from_toml("extends = \"tournament\"\n[checks]\nspacing = 12\n").unwrap();
    player.app.world_mut().resource_mut::<Choices>().plan.rules = strict;
    for menu in [Menu::Open(Screen::Setup), Menu::Open(Screen::HouseRules), Menu::Sheet(Sheet::Planet)] {
        player.click(menu);
    }
    player.click(Menu::Turn(Dial::Fair, 1));
    player.until_told("No fair planet turned up");
}

#[test]
fn a_rule_file_is_opened_by_its_path_or_dropped_and_a_bad_one_names_its_line() {
    let folder = Folder::new();
    let file = |name: &str, text: &str| {
        std::fs::write(folder.0.join(name), text).unwrap();
        folder.0.join(name)
    };
    file("club.toml", "extends = \"quick\"\n");
    let (good, bad) = (
        file("ours.TOML", "\u{feff}extends = \"club.toml\"\r\n[start]\r\ncash = 1234\r\n"),
        file("bad.toml", "\nrouds = 3\n"),
    );
    let mut player = at_the_house_rules(&folder);
    let drop = FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: bad };
    player.app.world_mut().write_message(drop);
    player.app.world_mut().run_system_once(crate::platform::take_dropped_files).unwrap();
    player.wait(2);
    assert!(["bad.toml", "line 2", "rounds"].iter().all(|part| player.bulletin().contains(part)));

    [Menu::Dismiss, Menu::Sheet(Sheet::Files), Menu::Field(Field::Path)]
        .into_iter()
        .for_each(|menu| player.click(menu));
    player.write(&format!("\"{}\"", good.display()));
    player.press(KeyCode::Enter);
    // What is saved comes back from the shelf.
    for menu in [Menu::Dismiss, Menu::SaveRules, Menu::Dismiss, Menu::SaveRules, Menu::Dismiss] {
        player.click(menu);
    }
    assert!(!player.offers(Menu::LoadRules(1)), "the same rules were saved twice");
    player.confirm(0, Menu::ResetRules);
    assert!(!player.offers(Menu::Arm(0)));
    [Menu::LoadRules(0), Menu::KeepRules, Menu::Start].into_iter().for_each(|menu| player.click(menu));
    assert_eq!((rules(&mut player).rounds, player.game().players[ME].cash), (8, Money(1234)));
}

#[test]
fn the_meter_finds_the_seat_that_a_gross_handicap_favours() {
    let folder = Folder::new();
    let mut player = at_the_house_rules(&folder);
    (0..11).for_each(|_| player.click(Menu::Turn(Dial::Rounds, -1)));
    player.click(Menu::Sheet(Sheet::Seats));
    (0..15).for_each(|_| player.click(Menu::Turn(Dial::Cash(BLUE), 1)));
    player.click(Menu::KeepRules);
    player.until_told("Favours Blue over");
}

#[test]
fn the_results_draw_the_chances_from_games_played_on() {
    let folder = Folder::new();
    let mut player = Player::new(&folder, PHONE);
    let plan =
        crate::table::Plan::new(Rules::from_toml("rounds = 2").unwrap(), faracre_rules::Species::Tinker);
    let plan = crate::table::Plan { seed: Some(1), autoplay: true, speed: 500.0, ..plan };
    crate::table::start_local(player.app.world_mut(), plan);
    player.until_shown("the ending", |player| player.offers(Screen::Results));
    player.tap(Screen::Results);
    player.until_told("Chance of winning, from 64 trials");
    player.tap(Menu::OtherChart);
    assert!(player.is_told("The store's prices"));
}

#[test]
fn a_leaders_house_rules_and_aims_reach_a_guest_before_the_game_and_in_it() {
    let folders = [Folder::new(), Folder::new()];
    let [mut leader, mut guest] = folders.each_ref().map(|folder| Player::new(folder, DESKTOP));
    let loopback = (std::net::Ipv4Addr::LOCALHOST, 0).into();
    online::set_out(leader.app.world_mut(), Destination::Host(Some(loopback)), false).unwrap();
    leader.until_shown("the table", |leader| leader.offers(Ask::ToggleReady));
    let link = leader.app.world().resource::<Online>().link.clone();
    online::set_out(guest.app.world_mut(), Destination::Join(link.into()), false).unwrap();
    guest.until_shown("the table", |guest| guest.offers(Ask::ToggleReady));
    guest.click(Screen::HouseRules);
    assert!(guest.screen() == Screen::HouseRules && !guest.offers(Menu::Turn(Dial::Rounds, 1)));

    let gold = Seat::ALL[3];
    leader.click(Ask::FillWithBots);
    for ask in [Ask::NextRival(gold), Ask::NextAim(gold)] {
        leader.until_shown("the bot", |leader| leader.offers(ask));
        leader.click(ask);
    }
    for menu in [
        Menu::Open(Screen::HouseRules),
        Menu::Sheet(Sheet::Seats),
        Menu::Turn(Dial::Cash(BLUE), 1),
        Menu::KeepRules,
    ] {
        leader.click(menu);
    }
    let has_them = |player: &Player| {
        player
            .app
            .world()
            .resource::<Online>()
            .rules()
            .is_some_and(|rules| rules.start.cash[BLUE] == Money(1200))
    };
    leader.until_shown("the rules", has_them);
    guest.until_told("Cash: $1,000 / $1,200");
    guest.click(Menu::LeaveRules);
    leader.click(Ask::ToggleReady);
    let is_ready = |player: &Player| {
        let roster = player.app.world().resource::<Online>().client.guest.roster().unwrap();
        matches!(roster.chairs[ME], Chair::Person { is_ready: true, .. })
    };
    leader.until_shown("readiness", is_ready);
    guest.click(Ask::ToggleReady);
    guest.until_shown("the game", |guest| guest.screen() == Screen::Game);
    assert_eq!(guest.game().players[BLUE].cash, Money(1200));
    assert_eq!(guest.app.world().resource::<Seated>().show.bots[gold], Bot::NEIGHBOUR.aiming(Aim::Win));
}
