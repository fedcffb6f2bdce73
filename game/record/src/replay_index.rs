//! A game file that can be wound to any tick, forwards or back.

use faracre_rules::{Event, Sim, Snapshot, Ticks, View};

use crate::{GameFile, ReplayError, StepObserver, apply_frame, idle_until, replay};

/// A seek plays about this many frames at most.
const FRAMES_A_STILL: usize = 150;

pub struct ReplayIndex {
    file: GameFile,
    sim: Sim,
    length: Ticks,
    /// States to seek from, earliest first.
    stills: Vec<Snapshot>,
    round_starts: Vec<Ticks>,
}

impl ReplayIndex {
    /// Checks the whole file first, so that no later move can fail.
    pub fn new(file: GameFile) -> Result<Self, ReplayError> {
        let mut stills = vec![Sim::new(file.game.rules.clone(), &file.game.setup).snapshot()];
        let (mut round_starts, mut next_still) = (Vec::new(), 0);
        let sim = replay(&file, &mut |view: View, _: &[Event]| {
            if view.round() > round_starts.len() as i32 {
                round_starts.push(view.tick());
            }
            if file.frames.get(next_still).is_some_and(|frame| frame.tick < view.tick()) {
                stills.push(view.snapshot());
                next_still = file.frames.partition_point(|frame| frame.tick < view.tick()) + FRAMES_A_STILL;
            }
        })?;
        let mut reel = Self { length: sim.view().tick(), file, sim, stills, round_starts };
        reel.seek(Ticks::ONE);
        Ok(reel)
    }

    pub fn file(&self) -> &GameFile {
        &self.file
    }

    pub fn view(&self) -> View<'_> {
        self.sim.view()
    }

    pub fn length(&self) -> Ticks {
        self.length
    }

    pub fn round_starts(&self) -> &[Ticks] {
        &self.round_starts
    }

    pub fn seek(&mut self, tick: Ticks) {
        // Before the first tick there is no planet to show.
        let tick = tick.max(Ticks::ONE).min(self.length);
        let after = self.stills.partition_point(|still| still.calendar.tick <= tick);
        self.sim.restore(&self.stills[after - 1]);
        self.play_until(tick, &mut |_: View, _: &[Event]| {});
    }

    pub fn play_until(&mut self, tick: Ticks, observer: &mut impl StepObserver) {
        const CHECKED: &str = "the file was replayed whole when it was opened";
        let now = self.view().tick();
        let tick = tick.min(self.length).max(now);
        let next = self.file.frames.partition_point(|frame| frame.tick < now);
        for frame in self.file.frames[next..].iter().take_while(|frame| frame.tick < tick) {
            apply_frame(&mut self.sim, frame, observer).expect(CHECKED);
        }
        idle_until(&mut self.sim, tick, observer).expect(CHECKED);
    }
}
