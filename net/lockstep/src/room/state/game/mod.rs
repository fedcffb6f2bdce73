//! The game that a room is hosting, with its inputs, its recent frames and its file.

mod attendance;
mod checkpoint;
mod input_queue;
mod seat_activity;
mod tick_committer;

use std::collections::VecDeque;
use std::time::Duration;

use faracre_record::{Frame, Host, Progress, Record};
use faracre_rules::{PerSeat, Phase, Pilot, PlotId, Seat, Ticks, View};

pub use attendance::{Attendance, SeatAttendance};
pub use checkpoint::Checkpoint;
pub use input_queue::InputQueue;
pub use seat_activity::SeatActivity;

use crate::protocol::{Commitment, InputBatch, JoinRefusal, MemberId, TableSettings};
use checkpoint::StorageMilestone;
use input_queue::InputQueues;
use tick_committer::TickCommitter;

/// A guest that falls more than this many frames behind gets a snapshot instead.
const MAX_RECENT_FRAMES: usize = 600;

pub struct HostedGame {
    pub host: Host,
    pub commitment: Commitment,
    /// The bots' seed is independent of the secret, so that their moves reveal nothing about it.
    pub bot_seed: u64,
    pub inputs: InputQueues,
    pub committer: TickCommitter,
    pub attendance: Attendance,
    /// Caches the simulation's round, so that listing many tables doesn't read each one's simulation.
    pub round: i32,
    /// Holds every frame from the tick `recent_frames_from` onwards.
    pub recent_frames: VecDeque<Frame>,
    pub recent_frames_from: Ticks,
    /// Guests may be sent every frame before this tick.
    pub released_until: Ticks,
    /// Holds the encoded game file, apart from `unwritten_frames`.
    pub file_bytes: Vec<u8>,
    pub unwritten_frames: Vec<Frame>,
    is_ending_written: bool,
    requested_milestone: StorageMilestone,
    stored_milestone: StorageMilestone,
}

impl HostedGame {
    /// Takes over a new or a resumed game. The caller then gives the bots their seats with [`Self::set_pilot`].
    pub fn new(
        mut host: Host,
        bot_seed: u64,
        mut queues: PerSeat<InputQueue>,
        attendance: Attendance,
        settings: &TableSettings,
    ) -> Self {
        let file_bytes = host.file().to_bytes();
        host.take_frames();
        queues
            .iter_mut()
            .zip(&attendance.seats)
            .for_each(|(queue, seat)| queue.has_conceded = seat.has_conceded);
        Self {
            commitment: Commitment::from_secret(&host.file().game.secret),
            bot_seed,
            inputs: InputQueues::new(queues, settings.hash_check_period()),
            committer: TickCommitter::new(&host, settings.speed, settings.hash_check_period()),
            attendance,
            round: host.view().round(),
            recent_frames: VecDeque::new(),
            recent_frames_from: host.tick(),
            released_until: Ticks::ZERO,
            file_bytes,
            unwritten_frames: Vec::new(),
            is_ending_written: host.is_over(),
            requested_milestone: StorageMilestone::Begun,
            stored_milestone: StorageMilestone::Begun,
            host,
        }
    }

    pub fn view(&self) -> View<'_> {
        self.host.view()
    }

    pub fn is_over(&self) -> bool {
        self.host.is_over()
    }

    pub fn time_until_next_tick(&self) -> Duration {
        self.committer.pacer.next_tick_in(self.committer.only_bots_act())
    }

    pub fn tick_length(&self) -> Option<Duration> {
        Duration::try_from_secs_f64(self.committer.pacer.tick_length(self.committer.only_bots_act())).ok()
    }

    /// The host has made every frame before this tick.
    pub fn frames_made_until(&self) -> Ticks {
        self.committer.frames_made_until(&self.host)
    }

    pub fn seats_of(&self, member: MemberId) -> impl Iterator<Item = Seat> {
        self.inputs.seats.seats().filter(move |&seat| self.inputs.seats[seat].member == Some(member))
    }

    /// A spectator has no seats, and is sent frames as often as a player who is racing.
    pub fn activity_of(&self, member: MemberId) -> SeatActivity {
        self.seats_of(member)
            .map(|seat| self.committer.activities[seat])
            .max()
            .unwrap_or(SeatActivity::Racing)
    }

    /// Returns true if there has been a frame or an event at this tick or since.
    pub fn has_news_from(&self, tick: Ticks) -> bool {
        self.inputs.last_event_before > tick
            || self.recent_frames.back().is_some_and(|frame| frame.tick >= tick)
    }

    /// Returns true once the last report is on the screen.
    pub fn is_decided(&self) -> bool {
        self.reached_milestone() >= StorageMilestone::Decided
    }

    /// Returns the private assays that a member's side has made.
    pub fn private_grades_for(&self, member: MemberId) -> Vec<(PlotId, u8)> {
        if !self.host.file().game.rules.private_assays {
            return Vec::new();
        }
        let view = self.view().with_assays_of(&Vec::from_iter(self.seats_of(member)));
        let private = view.known_grades().filter(|&(plot, _)| view.plot(plot).known.is_none());
        private.map(|(plot, known)| (plot, known.grade)).collect()
    }

    pub fn input_counts_by_seat(&self) -> PerSeat<u32> {
        self.inputs.seats.each_ref().map(|queue| queue.inputs_taken)
    }

    pub fn backlog_bytes(&self) -> usize {
        let size =
            |frame: &Frame| size_of_val(frame) + size_of_val(&*frame.inputs) + size_of_val(&*frame.reveals);
        self.recent_frames
            .iter()
            .map(size)
            .chain(self.inputs.seats.iter().map(InputQueue::backlog_bytes))
            .sum()
    }

    /// With no pilot, the seat is played by its member's inputs.
    pub fn set_pilot(&mut self, seat: Seat, pilot: Option<Box<dyn Pilot>>) {
        self.committer.set_pilot(&mut self.host, &mut self.inputs, seat, pilot);
    }

    pub fn queue_inputs(&mut self, sender: MemberId, batch: &InputBatch) -> Result<(), JoinRefusal> {
        let queue = self.inputs.seats.get_mut(batch.seat).filter(|queue| queue.member == Some(sender));
        queue.map(|queue| queue.push_batch(batch)).ok_or(JoinRefusal::NotYourSeat)
    }

    /// Takes the simulation's new frames, and forgets the recent frames before `first_needed_tick`.
    pub fn collect_frames(&mut self, first_needed_tick: Ticks) {
        let frames = self.host.take_frames();
        if !frames.is_empty() {
            self.round = self.host.calendar().round;
        }
        self.unwritten_frames.extend_from_slice(&frames);
        self.recent_frames.extend(frames);
        loop {
            let is_full = self.recent_frames.len() > MAX_RECENT_FRAMES;
            let oldest = self.recent_frames.pop_front_if(|frame| is_full || frame.tick < first_needed_tick);
            let Some(oldest) = oldest else { break };
            self.recent_frames_from = oldest.tick + Ticks::ONE;
        }
    }

    /// Brings `file_bytes` up to date. Returns it from the offset `from` on, followed by a record of the progress.
    pub fn journal_bytes(&mut self, from: usize) -> Vec<u8> {
        Record::append_frames(&mut self.file_bytes, &std::mem::take(&mut self.unwritten_frames));
        if let Some(ending) = self.host.file().ending.filter(|_| !self.is_ending_written) {
            Record::Ending(ending).append_to(&mut self.file_bytes);
            self.is_ending_written = true;
        }
        let mut bytes = self.file_bytes[from..].to_vec();
        Record::Progress(Progress { tick: self.frames_made_until(), taken: self.input_counts_by_seat() })
            .append_to(&mut bytes);
        bytes
    }

    fn reached_milestone(&self) -> StorageMilestone {
        match self.host.calendar().phase {
            _ if self.is_over() => StorageMilestone::Over,
            Phase::Report if self.view().history().outcome.is_some() => StorageMilestone::Decided,
            _ => StorageMilestone::Begun,
        }
    }

    /// Returns true if the game has reached a result or an ending that isn't on disk, so guests must not see it yet.
    pub fn has_unstored_milestone(&self) -> bool {
        self.stored_milestone < self.reached_milestone()
    }

    pub fn checkpoint_awaiting_storage(&self) -> Option<Checkpoint> {
        self.has_unstored_milestone()
            .then(|| Checkpoint { game: self.commitment, milestone: self.reached_milestone() })
    }

    /// Releases the frames that guests may see. Returns true if the game has just reached a new checkpoint.
    pub fn release_frames_to_guests(&mut self) -> bool {
        let milestone = self.reached_milestone();
        if self.stored_milestone >= milestone {
            self.released_until = self.frames_made_until();
        }
        std::mem::replace(&mut self.requested_milestone, milestone) < milestone
    }

    /// Ignores a checkpoint that belongs to an earlier game.
    pub fn confirm_stored(&mut self, checkpoint: Checkpoint) {
        if checkpoint.game == self.commitment {
            self.stored_milestone = self.stored_milestone.max(checkpoint.milestone);
        }
    }
}
