//! An index of snapshots that lets a replay seek to any tick, forwards or back.

use faracre_rules::{Event, Sim, Snapshot, Ticks, View};

use crate::{GameFile, ReplayError, StepObserver, apply_frame, idle_until, replay};

/// A keyframe is kept about this often, which limits how many frames a seek must play.
const FRAMES_PER_KEYFRAME: usize = 150;

pub struct ReplayIndex {
    file: GameFile,
    sim: Sim,
    length: Ticks,
    /// The states from which a seek can start, earliest first.
    keyframes: Vec<Snapshot>,
    round_starts: Vec<Ticks>,
}

impl ReplayIndex {
    /// Replays and checks the whole file first, so that no later seek can fail.
    pub fn new(file: GameFile) -> Result<Self, ReplayError> {
        let mut keyframes = vec![Snapshot::opening(&file.game.rules, &file.game.setup)];
        let (mut round_starts, mut next_keyframe) = (Vec::new(), 0);
        let sim = replay(&file, &mut |view: View, _: &[Event]| {
            if view.round() > round_starts.len() as i32 {
                round_starts.push(view.tick());
            }
            if file.frames.get(next_keyframe).is_some_and(|frame| frame.tick < view.tick()) {
                keyframes.push(view.snapshot());
                next_keyframe =
                    file.frames.partition_point(|frame| frame.tick < view.tick()) + FRAMES_PER_KEYFRAME;
            }
        })?;
        let mut index = Self { length: sim.view().tick(), file, sim, keyframes, round_starts };
        index.seek(Ticks::ONE);
        Ok(index)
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
        let after = self.keyframes.partition_point(|keyframe| keyframe.calendar.tick <= tick);
        self.sim.restore(&self.keyframes[after - 1]);
        self.play_until(tick, &mut |_: View, _: &[Event]| {});
    }

    pub fn play_until(&mut self, tick: Ticks, observer: &mut impl StepObserver) {
        const EXPECT_ALREADY_REPLAYED: &str = "the file was replayed whole when it was opened";
        let now = self.view().tick();
        let tick = tick.min(self.length).max(now);
        let next = self.file.frames.partition_point(|frame| frame.tick < now);
        for frame in self.file.frames[next..].iter().take_while(|frame| frame.tick < tick) {
            apply_frame(&mut self.sim, frame, observer).expect(EXPECT_ALREADY_REPLAYED);
        }
        idle_until(&mut self.sim, tick, observer).expect(EXPECT_ALREADY_REPLAYED);
    }
}
