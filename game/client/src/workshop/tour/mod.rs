//! Every screen, staged at its fullest: the longest names, five-digit sums, and all that a level can show.

mod community;
mod house;

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_record::{Host, ReplayIndex};
use faracre_rules::{Good, Money, PerSeat, Phase, Post, Rules, Seat, Settler, Species, Stage, Ticks, View};

use crate::bulletin::Bulletin;
use crate::canvas::Canvas;
use crate::controls::{Ask, Command, Controller, Device, Fields, Key, Menu, Wind, Wish};
use crate::online::{self, Destination, Online};
use crate::platform::Drawer;
use crate::screens::{Choices, Screen};
use crate::settings::{Setting, Settings};
use crate::table::tutorial::{self, LESSONS, Tutorial};
use crate::table::{self, LocalGame, Plan, Seated};

const NAMES: [&str; 4] = ["Wilhelmina-Marie", "Maximilian Moore", "Anna-Magdalena W", "Konstantinopolis"];
const ME: Seat = Seat::ALL[0];
const SEED: u64 = 7;

/// Each stop goes on from the one before.
pub struct Stop {
    pub name: String,
    pub stage: Box<dyn Fn(&mut World) + Send + Sync>,
    /// How long its scene is left to play, in seconds.
    pub settles_in: f32,
}

/// A stop at an online table is ready only once the table has answered.
pub fn is_ready(world: &World) -> bool {
    world.get_resource::<Online>().is_none_or(|online| online.client.guest.roster().is_some())
}

fn order(world: &mut World, command: impl Into<Command>) {
    world.write_message(command.into());
}

pub fn plan(people: usize) -> Plan {
    let mut rules = Rules::preset("tournament").expect("a preset");
    (rules.start.cash, rules.personal.chance) = (PerSeat([Money(18_888); 4]), 1000);
    let person = |index: usize| Settler {
        name: NAMES[index].into(),
        species: Species::ALL[1 + 2 * index],
        is_bot: false,
    };
    let bots = PerSeat([Bot::Classic, Bot::Classic, Bot::NEIGHBOUR, Bot::Gentle]);
    Plan {
        people: (0..people).map(person).collect(),
        bots,
        seed: Some(SEED),
        ..Plan::new(rules, Species::Pipwing)
    }
}

/// Plays the local game on, with bots in every seat, until something holds; and there stops its clock.
fn play_to(world: &mut World, holds: impl Fn(View) -> bool) {
    let mut seated = world.remove_resource::<Seated>().expect("a game is staged");
    let mut game = world.resource_mut::<LocalGame>();
    Seat::ALL.into_iter().for_each(|seat| {
        game.host.set_pilot(seat, Some(Box::new(house::Improver(Bot::Classic.pilot(SEED)))))
    });
    while !holds(game.view()) && !game.host.is_over() {
        let next = game.view().tick() + Ticks::ONE;
        seated.show.begin_frame(1.0 / 60.0);
        game.host.play_until(next, &mut seated);
    }
    seated.show.seats.iter().for_each(|&seat| game.host.set_pilot(seat, None));
    game.plan.speed = 0.0;
    // That was for a moment long past.
    seated.people.iter_mut().for_each(|hands| hands.coach.speech = None);
    world.insert_resource(seated);
    Screen::Game.show(world);
}

fn begin(world: &mut World, people: usize) {
    sit(world, plan(people));
}

fn sit(world: &mut World, plan: Plan) {
    let mut game = plan.game();
    game.setup.settlers.0.iter_mut().zip(NAMES).for_each(|(settler, name)| settler.name = name.into());
    let bots = PerSeat::from_fn(|seat| plan.bot_at(seat));
    let autosave = table::saves::Autosave::of(&game);
    table::sit_down(world, plan, Host::new(game), bots, Some(autosave));
}

fn late(view: View, phase: Phase) -> bool {
    view.round() >= 6 && view.phase() == phase
}

fn leads_mule(view: View, in_town: bool) -> bool {
    let is_outfitted = view.mule(Post::LedBy(ME)).is_some_and(|mule| mule.outfit.is_some());
    view.round() >= 6
        && is_outfitted
        && view.turn(ME).place.is_in_town() == in_town
        && view.turn(ME).can_act()
}

fn is_trading(view: View) -> bool {
    view.round() >= 6
        && view.market().run.is_some_and(|run| run.units > 1 && run.seats().any(|seat| seat == ME))
}

#[derive(Default)]
struct Tour(Vec<Stop>);

impl Tour {
    fn stop(&mut self, name: &str, settles_in: f32, stage: impl Fn(&mut World) + Send + Sync + 'static) {
        self.0.push(Stop { name: name.into(), stage: Box::new(stage), settles_in });
    }

    fn order(&mut self, name: &str, command: impl Into<Command>) {
        let command = command.into();
        self.stop(name, 0.6, move |world| order(world, command));
    }

    fn play_to(
        &mut self,
        name: &str,
        settles_in: f32,
        holds: impl Fn(View) -> bool + Copy + Send + Sync + 'static,
    ) {
        self.stop(name, settles_in, move |world| play_to(world, holds));
    }
}

pub fn stops() -> Vec<Stop> {
    let mut tour = Tour::default();
    menus(&mut tour);
    house::rules(&mut tour);
    community::club(&mut tour);
    a_game(&mut tour);
    afterwards(&mut tour);
    house::living_planet(&mut tour);
    a_couch(&mut tour);
    lessons(&mut tour);
    a_table(&mut tour);
    tour.0
}

fn menus(tour: &mut Tour) {
    tour.stop("welcome", 1.0, |world| {
        world.resource_mut::<Fields>().names = NAMES.map(String::from);
        Screen::Welcome.show(world);
    });
    tour.order("setup", Screen::Setup);
    tour.order("players", Screen::Players);
    tour.stop("players-joined", 0.5, |world| {
        (1..3).for_each(|zone| order(world, Command::Joiner(Controller::Zone(zone), Key::Act)))
    });
    tour.order("setup-couch", Screen::Setup);
    tour.order("settings", Screen::Settings);
    tour.order("keys", Screen::Keys);
    tour.order("keys-rebinding", Menu::Rebind(Some(0), Key::Other));
    tour.stop("book-0", 0.5, |world| {
        [Menu::KeepKey, Menu::Open(Screen::Book)].into_iter().for_each(|menu| order(world, menu))
    });
    for topic in 1..10 {
        tour.stop(&format!("book-{topic}"), 0.3, move |world| {
            world.resource_mut::<Canvas>().focus = Some(Menu::Topic(topic).into())
        });
    }
    tour.order("library-empty", Screen::Library);
    tour.order("online", Screen::Online);
    tour.stop("online-trouble", 0.3, |world| {
        world.resource_mut::<Fields>().link = "nonsense".into();
        order(world, Menu::Join);
    });
}

fn a_game(tour: &mut Tour) {
    tour.stop("landing", 2.5, |world| {
        begin(world, 1);
        play_to(world, |_| true);
    });
    tour.play_to("land-choice", 0.6, |view| late(view, Phase::RoundStart));
    tour.play_to("land-grant", 0.6, |view| {
        late(view, Phase::LandGrant) && view.grant().cursor().is_some_and(|plot| plot.index() > 12)
    });
    tour.play_to("briefing", 0.8, |view| {
        late(view, Phase::Development) && view.turn(ME).stage == Stage::Briefing
    });
    tour.play_to("street", 0.6, |view| leads_mule(view, true));
    tour.play_to("walking", 0.6, |view| leads_mule(view, false));
    tour.order("hint", Menu::Hint);
    tour.play_to("production", 2.0, |view| late(view, Phase::Production));
    tour.stop("inspector", 3.0, |world| {
        let plot = world.resource::<LocalGame>().view().land().working().next().map(|(plot, ..)| plot);
        plot.into_iter().for_each(|plot| order(world, Wish::Plot(plot)));
    });
    tour.play_to("colony-event", 1.6, |view| late(view, Phase::ColonyEvent));
    tour.play_to("status", 1.2, |view| late(view, Phase::Status(Good::Food)));
    tour.play_to("declaration", 0.6, |view| late(view, Phase::Declaration(Good::Food)));
    tour.play_to("trading", 0.6, is_trading);
    tour.play_to("report", 2.0, |view| late(view, Phase::Report));
    tour.order("paused", Menu::Pause);
    tour.order("saving", Screen::Saving);
    tour.stop("saved", 0.3, |world| {
        world.resource_mut::<Fields>().save_title = "Just before I cornered all the Smithore".into();
        order(world, Menu::Save);
    });
    tour.stop("land-offer", 0.6, |world| {
        world.resource_mut::<Bulletin>().text = None;
        begin(world, 1);
        play_to(world, |view| view.round() >= 3 && view.phase() == Phase::LandOffer);
    });
    tour.play_to("bidding", 0.6, |view| view.phase() == Phase::Bidding && view.floor().lifts > 20);
    tour.stop("high-contrast", 0.6, |world| {
        play_to(world, |view| leads_mule(view, false));
        order(world, Menu::Change(Setting::HighContrast, 1));
    });
    tour.stop("ending", 3.0, |world| {
        world.resource_mut::<Settings>().high_contrast = false;
        play_to(world, |_| false);
    });
}

fn afterwards(tour: &mut Tour) {
    tour.stop("results", 2.5, |world| Screen::Results.show(world));
    tour.order("results-prices", Menu::OtherChart);
    community::ratings(tour);
    tour.stop("replay", 1.0, |world| {
        let reel = ReplayIndex::new(world.resource::<LocalGame>().host.file().clone())
            .expect("the game was just played");
        table::watch(world, reel);
        [Wind::PlayOrPause, Wind::To(10)].into_iter().for_each(|wind| order(world, wind));
    });
    tour.order("title", Menu::Title);
    tour.order("library", Screen::Library);
    tour.stop("library-replays", 0.3, |world| {
        drop(world.resource::<Drawer>().write("replays/torn.faracre", b"FARACRE\n"));
        order(world, Menu::ShowReplays(true));
    });
}

fn a_couch(tour: &mut Tour) {
    tour.stop("couch-land", 0.6, |world| {
        begin(world, 4);
        play_to(world, |view| late(view, Phase::RoundStart));
    });
    tour.play_to("couch-development", 0.6, |view| leads_mule(view, false));
    tour.play_to("couch-trading", 0.6, is_trading);
    tour.order("couch-handing", Screen::Handing);
}

fn lessons(tour: &mut Tour) {
    for (index, lesson) in LESSONS.iter().enumerate() {
        tour.stop(&format!("lesson-{}", lesson.key), 0.8, move |world| {
            if index == 0 {
                tutorial::start(world);
            }
            world.resource_mut::<Tutorial>().given.push(index);
            Screen::Lesson.show(world);
        });
    }
}

fn a_table(tour: &mut Tour) {
    tour.stop("lobby", 1.0, |world| {
        table::clear(world);
        world.resource_mut::<Choices>().plan.rules = house::custom();
        let loopback = (std::net::Ipv4Addr::LOCALHOST, 0).into();
        online::set_out(world, Destination::Host(Some(loopback)), false).expect("loopback has a free port");
    });
    tour.stop("lobby-full", 1.5, |world| {
        world.resource_mut::<Fields>().chat =
            "I'll take the river this time, if nobody minds. Last one to the Pub buys the Smithore!".into();
        let [_, second, third, _] = Seat::ALL;
        [Ask::Say, Ask::AddPlayer(second), Ask::ToggleBot(third), Ask::NextRival(third)]
            .into_iter()
            .for_each(|ask| order(world, ask));
    });
    for (index, tab) in ["rules", "invite", "chat"].into_iter().enumerate() {
        tour.order(&format!("lobby-{tab}"), Menu::Tab(index + 1));
    }
    tour.stop("online-game", 2.5, |world| {
        [Ask::FillWithBots, Ask::ToggleReady].into_iter().for_each(|ask| order(world, ask))
    });
    tour.order("online-chat", Menu::Chat);
    tour.stop("online-menu", 0.6, |world| {
        [Menu::CloseChat, Menu::Pause].into_iter().for_each(|menu| order(world, menu))
    });
    tour.order("online-invitation", Screen::Inviting);
    tour.order("online-leaving", Menu::AskToLeave);
    tour.stop("online-paused", 1.0, |world| order(world, Ask::Pause));
    tour.order("online-paused-menu", Menu::Pause);
}

/// What a player would be holding at a screen of this size.
pub fn hold_device(world: &mut World) {
    let mut canvas = world.resource_mut::<Canvas>();
    canvas.pointer = None;
    canvas.device = if canvas.is_compact() { Device::Finger } else { Device::Keyboard };
}
