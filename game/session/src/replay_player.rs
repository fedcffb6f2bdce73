//! Watching a replay.

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_record::ReplayIndex;
use faracre_rules::Ticks;
use faracre_rules::planet::{PerPlot, deposits};
use faracre_ui::{Action, ActionKind, Actions};

use crate::lifecycle::{EndSession, end_session};
use crate::local_seats::LocalSeats;

const SPEEDS: [i32; 5] = [1, 2, 4, 8, 16];
/// Bots go on from a screen at once, so a viewer is given this long to read it, in seconds.
const LINGERS: f32 = 2.5;

pub fn plugin(app: &mut App) {
    app.add_systems(EndSession, |mut commands: Commands| commands.remove_resource::<ReplayPlayer>());
    app.add_systems(Update, play.in_set(FrameSet::Play));
}

/// Something for a replay to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayControl {
    PlayOrPause,
    NextSpeed,
    /// To the start of the next round, or of this one or the one before.
    Round(i8),
    Seconds(i8),
    /// To this hundredth of the game.
    To(u8),
}

impl Action for ReplayControl {
    const KIND: ActionKind = ActionKind::Game;
}

#[derive(Resource)]
pub struct ReplayPlayer {
    pub index: ReplayIndex,
    /// The Crystite that the players couldn't see.
    pub grades: PerPlot<u8>,
    pub is_paused: bool,
    speed: usize,
    /// Ticks that are due and not yet played.
    owed: f32,
}

pub fn watch_replay(world: &mut World, index: ReplayIndex) {
    end_session(world);
    let game = &index.file().game;
    let mut local_seats = LocalSeats::new(&[], game.setup.clone(), game.rules.per_seat(|_| None), || None);
    local_seats.catch_up(index.view());
    let grades = deposits(&game.secret, &game.rules);
    world.insert_resource(ReplayPlayer { index, grades, is_paused: false, speed: 1, owed: 0.0 });
    world.insert_resource(local_seats);
    Screen::Game.open(world);
}

impl ReplayPlayer {
    pub fn speed(&self) -> i32 {
        SPEEDS[self.speed]
    }

    /// Gives the tick to go to, if it is a seek.
    fn apply(&mut self, control: ReplayControl) -> Option<Ticks> {
        let (now, starts) = (self.index.view().tick(), self.index.round_starts());
        match control {
            ReplayControl::PlayOrPause => self.is_paused ^= true,
            ReplayControl::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            ReplayControl::Seconds(seconds) => return Some(now + Ticks::SECOND * i32::from(seconds)),
            ReplayControl::To(hundredths) => return Some(self.index.length() * i32::from(hundredths) / 100),
            ReplayControl::Round(1..) => {
                return starts.iter().copied().find(|&start| start > now).or(Some(self.index.length()));
            }
            // Soon after a round's start, back means the round before.
            ReplayControl::Round(_) => {
                let earlier = starts.iter().copied().rfind(|&start| start + Ticks::SECOND * 5 < now);
                return earlier.or(Some(Ticks::ZERO));
            }
        }
        None
    }
}

fn play(
    mut actions: Actions<ReplayControl>,
    mut replay: If<ResMut<ReplayPlayer>>,
    mut local_seats: If<ResMut<LocalSeats>>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let replay = &mut **replay;
    for action in actions.read() {
        if let Some(tick) = replay.apply(action) {
            replay.index.seek(tick);
            local_seats.presentation.forget();
            local_seats.catch_up(replay.index.view());
        }
    }
    if replay.is_paused || *screen != Screen::Game {
        return;
    }
    let speed = replay.speed() as f32;
    replay.owed += time.delta_secs().min(0.5) * speed * Ticks::SECOND.0 as f32;
    while replay.owed >= 1.0 {
        let (view, age) =
            (replay.index.view(), local_seats.presentation.now - local_seats.presentation.phase_began);
        let is_reading =
            view.phase().is_screen() && view.phase().market().is_none() && age * speed.sqrt() < LINGERS;
        let next = view.tick() + Ticks::ONE;
        replay.owed -= 1.0;
        if !is_reading {
            replay.index.play_until(next, &mut **local_seats);
        }
    }
}
