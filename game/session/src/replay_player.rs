//! Plays a replay, with pausing, seeking and a choice of speeds.

use std::fmt::Debug;

use bevy::prelude::*;
use faracre_core::{FrameSet, Screen};
use faracre_record::ReplayIndex;
use faracre_rules::Ticks;
use faracre_rules::planet::{PerPlot, starting_crystite_grades};
use faracre_ui::{Action, ActionKind, Actions};

use crate::lifecycle::{EndSession, end_session};
use crate::local_seats::LocalSeats;

const PLAYBACK_SPEEDS: [i32; 5] = [1, 2, 4, 8, 16];
/// Bots leave a screen at once, so the replay waits this long for the viewer to read it.
const SCREEN_READING_SECONDS: f32 = 2.5;

pub fn plugin(app: &mut App) {
    app.add_systems(EndSession, |mut commands: Commands| commands.remove_resource::<ReplayPlayer>());
    app.add_systems(Update, advance_replay.in_set(FrameSet::Play));
}

/// Pauses a replay, changes its speed, or seeks in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayControl {
    PlayOrPause,
    NextSpeed,
    /// Seeks to the start of the next round (1), or back to the start of this round or the one before (-1).
    Round(i8),
    /// Seeks forwards or backwards by this many seconds.
    Seconds(i8),
    /// Seeks to this percentage of the game.
    To(u8),
}

impl Action for ReplayControl {
    const KIND: ActionKind = ActionKind::Game;
}

#[derive(Resource)]
pub struct ReplayPlayer {
    pub index: ReplayIndex,
    /// Holds each plot's grade of Crystite, which the players couldn't see.
    pub grades: PerPlot<u8>,
    pub is_paused: bool,
    speed_index: usize,
    /// Counts the ticks that are due and not yet played.
    ticks_due: f32,
}

pub fn watch_replay(world: &mut World, index: ReplayIndex) {
    end_session(world);
    let game = &index.file().game;
    let mut local_seats = LocalSeats::new(&[], game.setup.clone(), game.rules.per_seat(|_| None), || None);
    local_seats.recall_past(index.file(), None);
    local_seats.resync_after_jump(index.view());
    let grades = starting_crystite_grades(&game.secret, &game.rules);
    world.insert_resource(ReplayPlayer { index, grades, is_paused: false, speed_index: 1, ticks_due: 0.0 });
    world.insert_resource(local_seats);
    Screen::Game.switch_to(world);
}

impl ReplayPlayer {
    pub fn speed(&self) -> i32 {
        PLAYBACK_SPEEDS[self.speed_index]
    }

    /// Applies a control. If it is a seek, this returns the tick to go to.
    fn apply_control(&mut self, control: ReplayControl) -> Option<Ticks> {
        let (now, starts) = (self.index.view().tick(), self.index.round_starts());
        match control {
            ReplayControl::PlayOrPause => self.is_paused ^= true,
            ReplayControl::NextSpeed => self.speed_index = (self.speed_index + 1) % PLAYBACK_SPEEDS.len(),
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

fn advance_replay(
    mut actions: Actions<ReplayControl>,
    mut replay: If<ResMut<ReplayPlayer>>,
    mut local_seats: If<ResMut<LocalSeats>>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let replay = &mut **replay;
    for action in actions.read() {
        if let Some(tick) = replay.apply_control(action) {
            replay.index.seek(tick);
            local_seats.presentation.reset();
            local_seats.resync_after_jump(replay.index.view());
        }
    }
    if replay.is_paused || *screen != Screen::Game {
        return;
    }
    let speed = replay.speed() as f32;
    replay.ticks_due += time.delta_secs().min(0.5) * speed * Ticks::SECOND.0 as f32;
    while replay.ticks_due >= 1.0 {
        let (view, age) =
            (replay.index.view(), local_seats.presentation.now - local_seats.presentation.phase_began);
        let is_reading = view.phase().is_display_only()
            && view.phase().market().is_none()
            && view.history().outcome.is_none()
            && age * speed.sqrt() < SCREEN_READING_SECONDS;
        let next = view.tick() + Ticks::ONE;
        replay.ticks_due -= 1.0;
        if !is_reading {
            replay.index.play_until(next, &mut **local_seats);
        }
    }
}
