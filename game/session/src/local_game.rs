//! Runs a game at this machine alone. It uses the same host as an online game, with no sockets.

use bevy::prelude::*;
use faracre_bots::Bot;
use faracre_core::{FrameSet, Screen, Settings};
use faracre_record::{Host, SaveInfo, TickPacer};
use faracre_rules::{Claim, PerSeat, Phase, Seat, Ticks, View};

use crate::idle_watch::IdleWatch;
use crate::lifecycle::end_session;
use crate::local_seats::LocalSeats;
use crate::plan::GamePlan;
use crate::saves::Autosave;
use crate::words;

/// The clock runs this many times faster while only bots are acting.
const FAST_FORWARD_SPEED: f64 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, advance_local_game.in_set(FrameSet::Play));
}

#[derive(Resource)]
pub struct LocalGame {
    /// The plan is kept so that the same set-up can be played again.
    pub plan: GamePlan,
    pub host: Host,
    /// Says where the game is saved as it goes. A game that only bots play is not saved.
    pub autosave: Option<Autosave>,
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
    // Before the first tick there is no planet to show.
    host.play_until(Ticks::ONE, &mut local_seats);
    local_seats.resync_after_jump(host.view());
    world.insert_resource(LocalGame {
        pace: TickPacer::new(plan.speed, 1.0),
        plan,
        host,
        autosave,
        bots,
        idle_watch: default(),
    });
    world.insert_resource(local_seats);
    Screen::Game.switch_to(world);
}

impl LocalGame {
    pub fn view(&self) -> View<'_> {
        self.host.view()
    }

    /// Returns whether the player could leave this game and continue it later.
    pub fn is_unfinished_and_saved(&self) -> bool {
        matches!(self.autosave, Some(Autosave::Game { .. })) && !self.host.is_over()
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.pace.fast_forward > 1.0 && self.host.only_bots_act()
    }

    /// Returns the bytes of a save file for the game as it stands.
    pub fn to_save_bytes(&self, title: &str) -> Vec<u8> {
        let bots = self.bots.map(|bot| bot.map(|bot| bot.to_string()));
        SaveInfo { tick: self.view().tick(), round: self.view().round(), title: title.into(), bots }
            .to_save_bytes(self.host.file())
    }

    /// Returns whether the people only wait for the land grant's cursor, and it is still some way off.
    fn only_awaits_grant_cursor(&self) -> bool {
        let view = self.view();
        let is_idle = |seat| match view.claim(seat) {
            Claim::Made(plot) => {
                view.grant().cursor().is_some_and(|cursor| cursor.index() + 3 < plot.index())
            }
            claim => claim != Claim::None,
        };
        let has_nothing_to_do = |seat: Seat| self.bots[seat].is_some() || is_idle(seat);
        view.phase() == Phase::LandGrant && !self.host.only_bots_act() && view.seats().all(has_nothing_to_do)
    }
}

fn advance_local_game(
    mut game: If<ResMut<LocalGame>>,
    mut local_seats: If<ResMut<LocalSeats>>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let grant_speed =
        if settings.fast_bots && game.only_awaits_grant_cursor() { FAST_FORWARD_SPEED / 2.0 } else { 1.0 };
    let LocalGame { host, pace, plan, idle_watch, .. } = &mut **game;
    let is_held = idle_watch.waits_for_a_person(host.view(), &local_seats.people)
        && settings.clocks_off
        && !plan.autoplay;
    if *screen != Screen::Game || is_held {
        return pace.skip_to(time.elapsed());
    }
    (pace.speed, pace.fast_forward) =
        (plan.speed * grant_speed, if settings.fast_bots { FAST_FORWARD_SPEED } else { 1.0 });

    let was_over = host.is_over();
    host.advance(time.elapsed(), pace, &mut **local_seats);
    if let Some(outcome) =
        host.view().history().outcome.filter(|_| plan.autoplay && host.is_over() && !was_over)
    {
        let (round, total) = (host.view().round(), words::format_money(outcome.total));
        println!("The game ended in round {round}: colony {total}, rating {}.", outcome.rating);
    }
}
