//! A guest's own inputs, from the press until the frame that holds them has been played.

use std::collections::VecDeque;

use faracre_rules::{PerSeat, Seat, Ticks};

use crate::protocol::{InputBatch, StampedInput};
use faracre_record::Frame;

/// A host that restarts may have lost its last second, and then asks for these again.
const TAKEN_KEPT: u32 = 128;
/// With this many untaken the host isn't listening, and more presses would only go stale.
const MOST_UNTAKEN: u32 = 64;

#[derive(Clone, Copy)]
struct Sent {
    stamped: StampedInput,
    /// The tick that prediction plays it on, until the host has played it.
    expected: Option<Ticks>,
}

#[derive(Default)]
struct Queue {
    /// The number of the first in `sent`.
    first: u32,
    taken: u32,
    sent: VecDeque<Sent>,
}

#[derive(Default)]
pub struct Outbox(PerSeat<Queue>);

impl Queue {
    fn untaken(&self) -> impl Iterator<Item = &Sent> {
        self.sent.iter().skip(self.taken.wrapping_sub(self.first) as usize)
    }

    fn holds(&self, number: u32) -> bool {
        number.wrapping_sub(self.first) as usize <= self.sent.len()
    }
}

impl Outbox {
    /// False if there is no room for it.
    pub fn push(&mut self, seat: Seat, stamped: StampedInput, expected: Ticks) -> bool {
        let queue = &mut self.0[seat];
        let has_room = queue.untaken().count() < MOST_UNTAKEN as usize;
        if has_room {
            queue.sent.push_back(Sent { stamped, expected: Some(expected) });
        }
        has_room
    }

    pub fn is_waiting(&self) -> bool {
        self.0.0.iter().any(|queue| queue.untaken().next().is_some())
    }

    pub fn batches(&self) -> Vec<InputBatch> {
        let batch = |seat: Seat| {
            let inputs =
                self.0[seat].untaken().take(InputBatch::MAX_INPUTS).map(|sent| sent.stamped).collect();
            InputBatch { seat, first: self.0[seat].taken, inputs }
        };
        Seat::ALL.into_iter().map(batch).filter(|batch| !batch.inputs.is_empty()).collect()
    }

    /// Numbers on from what a snapshot holds. Whatever it lacks is sent again.
    pub fn restart(&mut self, seat: Seat, taken: u32, now: Ticks) {
        let queue = &mut self.0[seat];
        if !queue.holds(taken) {
            *queue = Queue { first: taken, ..Queue::default() };
        }
        queue.taken = taken;
        let played = taken.wrapping_sub(queue.first) as usize;
        queue
            .sent
            .iter_mut()
            .enumerate()
            .for_each(|(index, sent)| sent.expected = (index >= played).then_some(now));
    }

    /// The host has taken this many. Finds the ticks that it played them on, among the frames still to be shown.
    pub fn acknowledge(&mut self, seat: Seat, taken: u32, unplayed: &VecDeque<Frame>) {
        let queue = &mut self.0[seat];
        let (from, to) =
            (queue.taken.wrapping_sub(queue.first) as usize, taken.wrapping_sub(queue.first) as usize);
        if !queue.holds(taken) || to <= from {
            return;
        }
        let mut frames = unplayed.iter().rev();
        for sent in queue.sent.range_mut(from..to).rev() {
            let mut search = frames.clone();
            sent.expected = search
                .find(|frame| frame.inputs.contains(&(seat, sent.stamped.input)))
                .map(|frame| frame.tick);
            if sent.expected.is_some() {
                frames = search;
            }
        }
        queue.taken = taken;
        while queue.taken.wrapping_sub(queue.first) > TAKEN_KEPT {
            queue.sent.pop_front();
            queue.first = queue.first.wrapping_add(1);
        }
    }

    /// The inputs that the state at `now` doesn't hold yet, by the tick that each is expected on.
    pub fn unplayed(&self, now: Ticks) -> Vec<(Ticks, Seat, StampedInput)> {
        let mut inputs = Vec::new();
        for seat in Seat::ALL {
            let (queue, mut earliest) = (&self.0[seat], now);
            let taken = queue.taken.wrapping_sub(queue.first) as usize;
            for (index, sent) in queue.sent.iter().enumerate() {
                if let Some(expected) = sent.expected.filter(|&expected| index >= taken || expected >= now) {
                    earliest = earliest.max(expected);
                    inputs.push((earliest, seat, sent.stamped));
                }
            }
        }
        inputs.sort_by_key(|&(tick, ..)| tick);
        inputs
    }
}

#[cfg(test)]
mod tests {
    use faracre_rules::Input;

    use super::*;

    #[test]
    fn a_65th_untaken_press_has_no_room_until_the_host_takes_one() {
        let (mut outbox, seat) = (Outbox::default(), Seat::ALL[0]);
        let press = StampedInput { input: Input::StepOff, seen: Ticks::ZERO, due: Ticks::ZERO };
        assert_eq!((0..100).filter(|_| outbox.push(seat, press, Ticks::ZERO)).count(), 64);
        outbox.acknowledge(seat, 1, &VecDeque::new());
        assert_eq!([(); 2].map(|()| outbox.push(seat, press, Ticks::ZERO)), [true, false]);
    }
}
