//! Runs a game at this machine alone. It uses the same host as an online game, with no sockets.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_bots::{Bot, Difficulty};
use faracre_core::{FrameSet, Screen, Settings};
use faracre_record::{Host, SaveInfo, TickPacer};
use faracre_rules::{End, PerSeat, Phase, Seat, Ticks, View};
use faracre_ui::{Action, Actions};

use crate::controller::Attention;
use crate::holdings::RecapKind;
use crate::idle_watch::IdleWatch;
use crate::lifecycle::end_session;
use crate::local_seats::LocalSeats;
use crate::plan::GamePlan;
use crate::saves::Autosave;
use crate::words;

/// The clock runs this many times faster while only bots are acting.
const FAST_FORWARD_SPEED: f64 = 6.0;
/// It runs this many times faster while a person follows their claim or their bid.
const FOLLOWING_SPEED: f64 = 4.0;
/// A skip runs this fast, and not all at once, so that the bots' thinking never stalls a frame.
const SKIP_SPEED: f64 = 120.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, stop_skipping.in_set(FrameSet::HandleActions));
    app.add_systems(Update, (recap_skipped_turns, advance_local_game).chain().in_set(FrameSet::Play));
}

/// Goes back to showing the bots' turns, after they have been skipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WatchBots;

impl Action for WatchBots {}

#[derive(Resource)]
pub struct LocalGame {
    /// The plan is kept so that the same set-up can be played again.
    pub plan: GamePlan,
    pub host: Host,
    /// Says where the game is saved as it goes. A game that only bots play is not saved.
    pub autosave: Option<Autosave>,
    /// A stand-in finishes the game for the people in these seats.
    pub(crate) conceded: Vec<Seat>,
    bots: PerSeat<Option<Bot>>,
    pace: TickPacer,
    idle_watch: IdleWatch,
}

pub fn start_local_game(world: &mut World, plan: GamePlan) {
    let (host, bots) = (Host::new(plan.create_game()), plan.bots_by_seat());
    let autosave = (!plan.autoplay).then(|| Autosave::for_game(&host.file().game));
    enter_local_game(world, plan, host, bots, autosave);
}

/// Ends the current session, and makes this new or resumed game the one on screen.
pub fn enter_local_game(
    world: &mut World,
    plan: GamePlan,
    mut host: Host,
    bots: PerSeat<Option<Bot>>,
    autosave: Option<Autosave>,
) {
    end_session(world);
    let (setup, seed) = (host.file().game.setup.clone(), host.file().game.secret.bot_seed());
    let seats: Vec<_> = bots.seats().filter(|&seat| bots[seat].is_none()).collect();
    bots.seats().for_each(|seat| host.set_pilot(seat, bots[seat].map(|bot| bot.pilot(seed))));
    let mut local_seats =
        LocalSeats::new(&seats, setup, bots, || plan.autoplay.then(|| Bot::Classic.pilot(seed)));
    if host.view().tick() > Ticks::ZERO {
        local_seats.recall_past(host.file(), Some(host.view()));
    }
    // Before the first tick there is no planet to show.
    host.play_until(Ticks::ONE, &mut local_seats);
    local_seats.resync_after_jump(host.view());
    world.insert_resource(LocalGame {
        pace: TickPacer::new(plan.speed),
        plan,
        host,
        autosave,
        conceded: Vec::new(),
        bots,
        idle_watch: default(),
    });
    world.insert_resource(local_seats);
    Screen::Game.switch_to(world);
}

impl LocalGame {
    pub fn view(&self) -> View<'_> {
        let people: Vec<_> = self.bots.seats().filter(|&seat| self.bots[seat].is_none()).collect();
        self.host.view().with_assays_of(&people)
    }

    pub(crate) fn concede(&mut self, seat: Seat) {
        self.host.set_pilot(seat, Some(faracre_bots::stand_in(self.host.file().game.secret.bot_seed())));
        self.conceded.push(seat);
    }

    /// Returns whether the player could leave this game and continue it later.
    pub fn is_unfinished_and_saved(&self) -> bool {
        matches!(self.autosave, Some(Autosave::Game { .. })) && !self.host.is_over()
    }

    /// Returns the level that this finished game was played at, and another one to try next, if the result calls for one.
    pub fn suggested_difficulty(&self) -> Option<(Difficulty, Difficulty)> {
        let (view, played) = (self.view(), Difficulty::of_all(self.bots.into_iter().flatten())?);
        let outcome = view.history().outcome.filter(|outcome| {
            outcome.end == End::Ship && !view.rules().cooperative && view.rules().mission.is_none()
        })?;
        let is_person = |&seat: &Seat| self.bots[seat].is_none() && !self.conceded.contains(&seat);
        let best = view.seats().filter(is_person).map(|seat| outcome.places[seat]).min()?;
        Some((played, played.suggestion_after(best == 1, outcome.places.iter().all(|&place| place <= best))?))
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.pace.fast_forward > 1.0
    }

    /// Returns the bytes of a save file for the game as it stands.
    pub fn to_save_bytes(&self, title: &str) -> Vec<u8> {
        // A bot's name in a person's seat records that they have conceded.
        let bot = |seat: Seat| self.bots[seat].or(self.conceded.contains(&seat).then_some(Bot::Classic));
        let bots = self.view().per_seat(|seat| bot(seat).map(|bot| bot.to_string()));
        SaveInfo { tick: self.view().tick(), round: self.view().round(), title: title.into(), bots }
            .to_save_bytes(self.host.file())
    }
}

/// Returns how many times faster than usual the clock should run now.
fn speed_up(view: View, local_seats: &LocalSeats, has_fast_bots: bool) -> f64 {
    let wants_skip = local_seats.people.iter().any(|person| person.wants_skip);
    match local_seats.attention(view) {
        Attention::Needed => 1.0,
        Attention::None if local_seats.skips_bots => SKIP_SPEED,
        _ if wants_skip => SKIP_SPEED,
        _ if !has_fast_bots => 1.0,
        Attention::Following => FOLLOWING_SPEED,
        Attention::None | Attention::Trading => FAST_FORWARD_SPEED,
    }
}

fn stop_skipping(mut actions: Actions<WatchBots>, mut local_seats: If<ResMut<LocalSeats>>) {
    if actions.contains(WatchBots) {
        (local_seats.skips_bots, local_seats.presentation.recap) = (false, None);
        local_seats.people.iter_mut().for_each(|person| person.wants_skip = false);
    }
}

/// Makes a skip of the bots' turns last for the rounds to come, and follows each with a recap.
fn recap_skipped_turns(game: If<Res<LocalGame>>, mut local_seats: If<ResMut<LocalSeats>>) {
    let view = game.view();
    local_seats.skips_bots |=
        view.phase() == Phase::Development && local_seats.people.iter().any(|person| person.wants_skip);
    if view.phase() != Phase::Development || local_seats.attention(view) != Attention::None {
        let recap = local_seats
            .before_bots
            .take()
            .filter(|_| local_seats.skips_bots)
            .and_then(|before| before.recap(view, RecapKind::Skipped));
        recap.into_iter().for_each(|recap| local_seats.presentation.show_recap(Some(recap)));
    }
}

fn advance_local_game(
    mut game: If<ResMut<LocalGame>>,
    mut local_seats: If<ResMut<LocalSeats>>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let LocalGame { host, pace, plan, idle_watch, .. } = &mut **game;
    let is_held = idle_watch.waits_for_a_person(host.view(), &local_seats.people)
        && settings.clocks_off
        && !plan.autoplay;
    if *screen != Screen::Game || is_held {
        return pace.skip_to(time.elapsed());
    }
    pace.speed = plan.speed;
    let was_over = host.is_over();
    host.advance(time.elapsed(), pace, &mut **local_seats, |host, local_seats| {
        speed_up(host.view(), local_seats, settings.fast_bots)
    });
    if let Some(outcome) =
        host.view().history().outcome.filter(|_| plan.autoplay && host.is_over() && !was_over)
    {
        let (round, total) = (host.view().round(), words::format_money(outcome.total));
        println!("The game ended in round {round}: colony {total}, rating {}.", outcome.rating);
    }
}
