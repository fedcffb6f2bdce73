//! Watching a replay.

use bevy::prelude::*;
use faracre_record::ReplayIndex;
use faracre_rules::planet::{PerPlot, deposits};
use faracre_rules::{PerSeat, Ticks};

use super::Seated;
use crate::Step;
use crate::controls::{Command, Wind};
use crate::screens::Screen;

const SPEEDS: [i32; 5] = [1, 2, 4, 8, 16];
/// Bots go on from a screen at once, so a viewer is given this long to read it, in seconds.
const LINGERS: f32 = 2.5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(Step::Play));
}

#[derive(Resource)]
pub struct Screening {
    pub reel: ReplayIndex,
    /// The Crystite that the players couldn't see.
    pub grades: PerPlot<u8>,
    pub is_paused: bool,
    speed: usize,
    /// Ticks that are due and not yet played.
    owed: f32,
}

pub fn watch(world: &mut World, reel: ReplayIndex) {
    super::clear(world);
    let game = &reel.file().game;
    let mut seated = Seated::new(&[], game.setup.clone(), PerSeat::default(), || None);
    seated.catch_up(reel.view());
    let grades = deposits(&game.secret, &game.rules);
    world.insert_resource(Screening { reel, grades, is_paused: false, speed: 1, owed: 0.0 });
    world.insert_resource(seated);
    Screen::Game.show(world);
}

impl Screening {
    pub fn speed(&self) -> i32 {
        SPEEDS[self.speed]
    }

    /// Gives the tick to go to, if it is a seek.
    fn wind(&mut self, wind: Wind) -> Option<Ticks> {
        let (now, starts) = (self.reel.view().tick(), self.reel.round_starts());
        match wind {
            Wind::PlayOrPause => self.is_paused ^= true,
            Wind::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Wind::Seconds(seconds) => return Some(now + Ticks::SECOND * i32::from(seconds)),
            Wind::To(hundredths) => return Some(self.reel.length() * i32::from(hundredths) / 100),
            Wind::Round(1..) => {
                return starts.iter().copied().find(|&start| start > now).or(Some(self.reel.length()));
            }
            // Soon after a round's start, back means the round before.
            Wind::Round(_) => {
                let earlier = starts.iter().copied().rfind(|&start| start + Ticks::SECOND * 5 < now);
                return earlier.or(Some(Ticks::ZERO));
            }
        }
        None
    }
}

fn play(
    mut commands: MessageReader<Command>,
    mut screening: If<ResMut<Screening>>,
    mut seated: If<ResMut<Seated>>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let screening = &mut **screening;
    for &command in commands.read() {
        if let Command::ReplayIndex(wind) = command
            && let Some(tick) = screening.wind(wind)
        {
            screening.reel.seek(tick);
            seated.show.forget();
            seated.catch_up(screening.reel.view());
        }
    }
    if screening.is_paused || *screen != Screen::Game {
        return;
    }
    let speed = screening.speed() as f32;
    screening.owed += time.delta_secs().min(0.5) * speed * Ticks::SECOND.0 as f32;
    while screening.owed >= 1.0 {
        let (view, age) = (screening.reel.view(), seated.show.now - seated.show.phase_began);
        let is_reading =
            view.phase().is_screen() && view.phase().market().is_none() && age * speed.sqrt() < LINGERS;
        let next = view.tick() + Ticks::ONE;
        screening.owed -= 1.0;
        if !is_reading {
            screening.reel.play_until(next, &mut **seated);
        }
    }
}
