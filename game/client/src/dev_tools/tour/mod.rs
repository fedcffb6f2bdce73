//! Tours every screen at its fullest, with the longest names, five-digit sums, and all that a level can show.

mod community;
mod house_rules;
mod solo;
mod staging;

use bevy::prelude::*;
use faracre_bots::{Bot, Difficulty};
use faracre_core::{Key, Screen, Settings};
use faracre_features::game_review::GameReview;
use faracre_platform::Storage;
use faracre_record::ReplayIndex;
use faracre_rules::PlotId;
use faracre_rules::{Good, MuleLocation, Phase, SeatCount, Stage, View};
use faracre_screens::InvitationAction;
use faracre_screens::{
    ChangeSetting, KeyBindingAction, LibraryAction, OpenTopic, SAVE_TITLE_FIELD, SaveGame, Setting,
};
use faracre_screens::{LobbyAction, LobbyTab, SetupAction};
use faracre_session::LocalSeats;
use faracre_session::game_log::{LogFilter, OpenLog};
use faracre_session::holdings::{Holdings, RecapKind};
use faracre_session::online::HostingSettings;
use faracre_session::online::{ConnectAction, OnlineTable, TableAction, TableDestination, connect_to_table};
use faracre_session::orders::Order;
use faracre_session::tutorial::{self, LESSONS, Tutorial};
use faracre_session::{
    CHAT_FIELD, LINK_FIELD, LocalGame, Navigation, NextGameChoices, PlayerIntent, ReplayControl, RequestHint,
    end_session, name_field, watch_replay,
};
use faracre_transport::{TableAddress, TableKey};
use faracre_ui::Keymap;
use faracre_ui::{DeviceEvent, DeviceKind, DeviceState, Fields, Focus, InputDevice, Toast};

use staging::{
    LONGEST_PLAYER_NAMES, PLAYER_SEAT, TourBuilder, is_late_game_phase, send_action, start_staged_game,
};

pub use staging::{GameSize, TourStop, play_to, tournament_level_plan};

/// Returns whether the current stop is ready. A table must have answered, and a review must be done.
pub fn is_stop_ready(world: &World) -> bool {
    world.get_resource::<OnlineTable>().is_none_or(|online| online.client.guest.roster().is_some())
        && world.get_resource::<GameReview>().is_none_or(|review| review.findings.is_some())
}

fn leads_mule(view: View, in_town: bool) -> bool {
    let is_outfitted = view.mule(MuleLocation::LedBy(PLAYER_SEAT)).is_some_and(|mule| mule.outfit.is_some());
    view.round() >= 6
        && is_outfitted
        && view.turn(PLAYER_SEAT).place.is_in_town() == in_town
        && view.turn(PLAYER_SEAT).can_act()
}

fn own_plots(world: &World) -> Vec<PlotId> {
    world.resource::<LocalGame>().view().land().owned_by(PLAYER_SEAT).collect()
}

fn is_trading(view: View) -> bool {
    view.round() >= 6
        && view.market().run.is_some_and(|run| run.units > 1 && run.seats().any(|seat| seat == PLAYER_SEAT))
}

pub fn all_tour_stops(size: GameSize) -> Vec<TourStop> {
    let mut tour = TourBuilder { stops: Vec::new(), size };
    add_menu_stops(&mut tour);
    house_rules::add_house_rules_stops(&mut tour);
    community::add_community_stops(&mut tour);
    add_game_stops(&mut tour);
    add_after_game_stops(&mut tour);
    house_rules::add_living_planet_stops(&mut tour);
    solo::add_mission_stops(&mut tour);
    solo::add_planet_editor_stops(&mut tour);
    add_shared_screen_stops(&mut tour);
    add_lesson_stops(&mut tour);
    add_online_table_stops(&mut tour);
    tour.stops
}

fn add_menu_stops(tour: &mut TourBuilder) {
    tour.add_stop("welcome", 1.0, |world| {
        for (person, name) in LONGEST_PLAYER_NAMES.into_iter().take(Keymap::MAX_PEOPLE).enumerate() {
            world.resource_mut::<Fields>().set_text(name_field(person), name);
        }
        Screen::Welcome.switch_to(world);
    });
    tour.send_action("setup", Screen::Setup);
    tour.send_action("setup-species", SetupAction::ToggleSpecies);
    tour.add_stop("setup-more", 0.5, |world| {
        let blue = SeatCount::STANDARD.as_slice()[1];
        let actions = [
            SetupAction::ToggleSpecies,
            SetupAction::Difficulty(Difficulty::Clever),
            SetupAction::ToggleMore,
            SetupAction::ToggleRival(blue),
        ];
        actions.into_iter().for_each(|action| send_action(world, action));
    });
    tour.send_action("players", Screen::Players);
    tour.add_stop("players-joined", 0.5, |world| {
        (1..3).for_each(|zone| {
            send_action(world, DeviceEvent::JoinPress(InputDevice::KeyboardZone(zone), Key::Act))
        })
    });
    tour.add_stop("setup-couch", 0.5, |world| {
        send_action(world, SetupAction::ToggleMore);
        send_action(world, Screen::Setup);
    });
    tour.send_action("settings", Screen::Settings);
    tour.send_action("keys", Screen::Keys);
    tour.send_action("keys-rebinding", KeyBindingAction::Rebind(Some(0), Key::Other));
    tour.add_stop("book-0", 0.5, |world| {
        send_action(world, KeyBindingAction::KeepKey);
        send_action(world, Screen::Book);
    });
    for topic in 1..11 {
        tour.add_stop(&format!("book-{topic}"), 0.3, move |world| {
            world.resource_mut::<Focus>().set(OpenTopic(topic))
        });
    }
    tour.send_action("library-empty", Screen::Library);
    tour.send_action("online", Screen::Online);
    tour.add_stop("online-trouble", 0.3, |world| {
        world.resource_mut::<Fields>().set_text(LINK_FIELD, "nonsense");
        send_action(world, ConnectAction::Join);
    });
}

fn add_game_stops(tour: &mut TourBuilder) {
    let size = tour.size;
    tour.add_stop("landing", 2.5, move |world| {
        start_staged_game(world, tournament_level_plan(size, 1));
        play_to(world, |_| true);
    });
    tour.play_to("land-choice", 0.6, |view| is_late_game_phase(view, Phase::RoundStart));
    tour.play_to("land-grant", 0.6, |view| {
        is_late_game_phase(view, Phase::LandGrant)
            && view.grant().cursor().is_some_and(|plot| plot.index() > 12)
    });
    tour.play_to("briefing", 0.8, |view| {
        is_late_game_phase(view, Phase::Development) && view.turn(PLAYER_SEAT).stage == Stage::Briefing
    });
    tour.add_stop("order-choice", 0.5, |world| {
        own_plots(world).into_iter().take(1).for_each(|plot| send_action(world, PlayerIntent::Plot(plot)))
    });
    tour.add_stop("orders", 0.5, |world| {
        for (plot, good) in own_plots(world).into_iter().zip([Good::Energy, Good::Food, Good::Smithore]) {
            send_action(world, PlayerIntent::Order(Order::Install { plot, good }));
        }
    });
    tour.play_to("street", 0.6, |view| leads_mule(view, true));
    tour.play_to("walking", 0.6, |view| leads_mule(view, false));
    tour.send_action("hint", RequestHint);
    tour.send_action("log", OpenLog(LogFilter::Everything));
    tour.send_action("estate", OpenLog(LogFilter::Seat(SeatCount::STANDARD.as_slice()[1])));
    tour.add_stop("recap", 0.6, |world| {
        let before = Holdings::from_view(world.resource::<LocalGame>().view());
        play_to(world, |view| view.phase() == Phase::Production);
        let recap = before.recap(world.resource::<LocalGame>().view(), RecapKind::Skipped);
        world.resource_mut::<LocalSeats>().presentation.show_recap(recap);
    });
    tour.send_action("production", PlayerIntent::CloseRecap);
    tour.add_stop("inspector", 3.0, |world| {
        let plot = world.resource::<LocalGame>().view().land().working_mules().next().map(|(plot, ..)| plot);
        plot.into_iter().for_each(|plot| send_action(world, PlayerIntent::Plot(plot)));
    });
    tour.play_to("colony-event", 1.6, |view| is_late_game_phase(view, Phase::ColonyEvent));
    tour.play_to("status", 1.2, |view| is_late_game_phase(view, Phase::Status(Good::Food)));
    tour.play_to("status-energy", 0.6, |view| is_late_game_phase(view, Phase::Status(Good::Energy)));
    tour.play_to("trading", 0.6, is_trading);
    tour.play_to("report", 2.0, |view| is_late_game_phase(view, Phase::Report));
    tour.send_action("paused", Navigation::Pause);
    tour.send_action("saving", Screen::Saving);
    tour.add_stop("saved", 0.3, |world| {
        world.resource_mut::<Fields>().set_text(SAVE_TITLE_FIELD, "Just before I cornered all the Smithore");
        send_action(world, SaveGame);
    });
    tour.add_stop("land-offer", 0.6, move |world| {
        world.resource_mut::<Toast>().text = None;
        start_staged_game(world, tournament_level_plan(size, 1));
        play_to(world, |view| view.round() >= 3 && view.phase() == Phase::LandOffer);
    });
    tour.play_to("count-in", 0.3, |view| view.phase() == Phase::Bidding);
    tour.play_to("bidding", 0.6, |view| view.phase() == Phase::Bidding && view.floor().lifts > 20);
    tour.play_to("gavel", 0.6, |view| view.phase() != Phase::Bidding);
    tour.add_stop("high-contrast", 0.6, |world| {
        play_to(world, |view| leads_mule(view, false));
        send_action(world, ChangeSetting(Setting::HighContrast, 1));
    });
    tour.add_stop("ending", 3.5, |world| {
        world.resource_mut::<Settings>().high_contrast = false;
        play_to(world, |_| false);
    });
}

fn add_after_game_stops(tour: &mut TourBuilder) {
    tour.add_stop("results", 2.5, |world| Screen::Results.switch_to(world));

    community::add_ratings_stop(tour);
    solo::add_review_stops(tour);
    tour.add_stop("replay", 1.0, |world| {
        let index = ReplayIndex::new(world.resource::<LocalGame>().host.file().clone())
            .expect("the game was just played");
        watch_replay(world, index);
        [ReplayControl::PlayOrPause, ReplayControl::To(10)]
            .into_iter()
            .for_each(|control| send_action(world, control));
    });
    tour.add_stop("replay-ending", 3.5, |world| send_action(world, ReplayControl::To(100)));
    tour.send_action("title", Navigation::Title);
    tour.send_action("library", Screen::Library);
    tour.add_stop("library-replays", 0.3, |world| {
        drop(world.resource::<Storage>().write("replays/torn.faracre", b"FARACRE\n"));
        send_action(world, LibraryAction::ShowReplays(true));
    });
}

fn add_shared_screen_stops(tour: &mut TourBuilder) {
    let size = tour.size;
    tour.add_stop("couch-land", 0.6, move |world| {
        start_staged_game(world, tournament_level_plan(size, 4));
        play_to(world, |view| is_late_game_phase(view, Phase::RoundStart));
    });
    tour.play_to("couch-development", 0.6, |view| leads_mule(view, false));
    tour.play_to("couch-trading", 0.6, is_trading);
    tour.send_action("couch-handing", Screen::AssignDevices);
}

fn add_lesson_stops(tour: &mut TourBuilder) {
    for (index, lesson) in LESSONS.iter().enumerate() {
        tour.add_stop(&format!("lesson-{}", lesson.key), 0.8, move |world| {
            if index == 0 {
                tutorial::start(world);
            }
            world.resource_mut::<Tutorial>().given.push(index);
            Screen::Lesson.switch_to(world);
        });
    }
}

fn add_online_table_stops(tour: &mut TourBuilder) {
    let size = tour.size;
    tour.add_stop("lobby", 1.0, move |world| {
        end_session(world);
        world.resource_mut::<NextGameChoices>().plan.rules = house_rules::sample_house_rules(size);
        let loopback = (std::net::Ipv4Addr::LOCALHOST, 0).into();
        world.resource_mut::<HostingSettings>().0.page = "https://example.org/far-acre/".parse().ok();
        connect_to_table(world, TableDestination::Host(Some(loopback)), false)
            .expect("loopback has a free port");
        // The tour contacts no relay, so its table is shown with a key that leads nowhere.
        let relay = "https://relay.example.org".parse().expect("this is an origin");
        world.resource_mut::<OnlineTable>().address =
            TableAddress::Key(TableKey { relay, host: [90; 32], pass: [51; 16] });
    });
    tour.add_stop("lobby-full", 1.5, |world| {
        world.resource_mut::<Fields>().set_text(
            CHAT_FIELD,
            "I'll take the river this time, if nobody minds. Last one to the Pub pays! 加油 خير שלום ดี 😀",
        );
        let [second, third] = [1, 2].map(|index| SeatCount::STANDARD.as_slice()[index]);
        [
            TableAction::Say,
            TableAction::AddPlayer(second),
            TableAction::ToggleBot(third),
            TableAction::Rival(third, Bot::NEIGHBOUR),
        ]
        .into_iter()
        .for_each(|action| send_action(world, action));
    });
    for (index, name) in [(0, "own"), (2, "bot"), (3, "open")] {
        tour.send_action(
            &format!("lobby-{name}-seat"),
            LobbyAction::ToggleSeat(SeatCount::STANDARD.as_slice()[index]),
        );
    }
    tour.send_action("lobby-game", LobbyAction::OpenTab(LobbyTab::Game));
    tour.send_action("lobby-more", LobbyAction::ToggleMore);
    tour.send_action("lobby-invite", LobbyAction::OpenTab(LobbyTab::Invite));
    tour.send_action("lobby-other-ways", InvitationAction::ToggleOtherWays);
    tour.send_action("lobby-chat", LobbyAction::OpenTab(LobbyTab::Chat));
    tour.send_action("lobby-big-screen", TableAction::BigScreen(true));
    tour.add_stop("lobby-seated-again", 1.0, |world| {
        [TableAction::BigScreen(false), TableAction::AddPlayer(SeatCount::STANDARD.as_slice()[1])]
            .into_iter()
            .for_each(|action| send_action(world, action))
    });
    tour.add_stop("online-game", 2.5, |world| {
        [TableAction::FillWithBots, TableAction::ToggleReady]
            .into_iter()
            .for_each(|action| send_action(world, action))
    });
    tour.send_action("online-chat", TableAction::OpenChat);
    tour.add_stop("online-menu", 0.6, |world| {
        send_action(world, TableAction::CloseChat);
        send_action(world, Navigation::Pause);
    });
    tour.send_action("online-invitation", Screen::Inviting);
    tour.send_action("online-leaving", Screen::Leaving);
    tour.add_stop("online-paused", 1.0, |world| send_action(world, TableAction::CallPause));
    tour.send_action("online-paused-menu", Navigation::Pause);
}

/// Sets the input device to the one that a player would use at a screen of this size.
pub fn set_device_for_screen_size(world: &mut World) {
    let size = world.query::<&Window>().iter(world).next().map_or(Vec2::ZERO, Window::size);
    let device = if size.x > size.y && size.x > 1100.0 { DeviceKind::Keyboard } else { DeviceKind::Finger };
    let mut devices = world.resource_mut::<DeviceState>();
    (devices.device, devices.pointer) = (device, None);
}
