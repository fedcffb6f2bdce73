//! Keeps a guest's own inputs from the key press until the guest has played the frame that holds them.

use std::collections::VecDeque;

use faracre_record::Frame;
use faracre_rules::{PerSeat, Seat, SeatCount, Ticks};

use crate::protocol::{GuestHeartbeat, InputBatch, StampedInput};

/// Inputs are kept after the host takes them, because a host that restarts may lose its last second and need them again.
const MAX_ACKNOWLEDGED_INPUTS_KEPT: u32 = 128;
/// With this many inputs waiting the host isn't listening, and more presses would only go stale.
const MAX_UNACKNOWLEDGED_INPUTS: usize = 64;

#[derive(Clone, Copy)]
struct SentInput {
    stamped: StampedInput,
    /// Prediction plays the input on this tick. An input that needs no more predicting has none.
    predicted_tick: Option<Ticks>,
}

#[derive(Default)]
struct SeatOutbox {
    /// The first input in `sent` has this number.
    first_number: u32,
    /// The host has taken every input with a lower number than this.
    inputs_taken: u32,
    sent: VecDeque<SentInput>,
}

pub struct InputOutbox(PerSeat<SeatOutbox>);

impl SeatOutbox {
    fn index_of_input_number(&self, number: u32) -> usize {
        number.wrapping_sub(self.first_number) as usize
    }

    fn unacknowledged_inputs(&self) -> impl Iterator<Item = &SentInput> {
        self.sent.iter().skip(self.index_of_input_number(self.inputs_taken))
    }

    fn can_resume_from(&self, number: u32) -> bool {
        self.index_of_input_number(number) <= self.sent.len()
    }
}

impl InputOutbox {
    pub fn new(seats: SeatCount) -> Self {
        Self(PerSeat::new(seats, |_| SeatOutbox::default()))
    }

    /// Returns false, and drops the input, if too many are waiting for the host.
    pub fn push(&mut self, seat: Seat, stamped: StampedInput, predicted_tick: Ticks) -> bool {
        let outbox = &mut self.0[seat];
        let has_room = outbox.unacknowledged_inputs().count() < MAX_UNACKNOWLEDGED_INPUTS;
        if has_room {
            outbox.sent.push_back(SentInput { stamped, predicted_tick: Some(predicted_tick) });
        }
        has_room
    }

    pub fn has_unacknowledged_inputs(&self) -> bool {
        self.seats_with_unacknowledged_inputs().next().is_some()
    }

    fn seats_with_unacknowledged_inputs(&self) -> impl Iterator<Item = Seat> {
        self.0.seats().filter(|&seat| self.0[seat].unacknowledged_inputs().next().is_some())
    }

    /// Returns the oldest untaken inputs. The seats that have any share one heartbeat's room equally.
    pub fn batches_to_send(&self) -> Vec<InputBatch> {
        let share = GuestHeartbeat::MAX_INPUTS / self.seats_with_unacknowledged_inputs().count().max(1);
        let batch = |seat: Seat| {
            let oldest = self.0[seat].unacknowledged_inputs().take(share.min(InputBatch::MAX_INPUTS));
            let inputs = oldest.map(|sent| sent.stamped).collect();
            InputBatch { seat, first_number: self.0[seat].inputs_taken, inputs }
        };
        self.seats_with_unacknowledged_inputs().map(batch).collect()
    }

    /// Adopts the count of inputs that a sync reports. Any input that the sync's snapshot lacks is sent again.
    pub fn resync(&mut self, seat: Seat, inputs_taken: u32, now: Ticks) {
        let outbox = &mut self.0[seat];
        if !outbox.can_resume_from(inputs_taken) {
            *outbox = SeatOutbox { first_number: inputs_taken, ..SeatOutbox::default() };
        }
        outbox.inputs_taken = inputs_taken;
        let first_untaken = outbox.index_of_input_number(inputs_taken);
        for (index, sent) in outbox.sent.iter_mut().enumerate() {
            sent.predicted_tick = (index >= first_untaken).then_some(now);
        }
    }

    /// Records that the host has taken more inputs, and looks in the unplayed frames for the tick that each one got.
    pub fn acknowledge(&mut self, seat: Seat, inputs_taken: u32, unplayed: &VecDeque<Frame>) {
        let outbox = &mut self.0[seat];
        let (from, to) =
            (outbox.index_of_input_number(outbox.inputs_taken), outbox.index_of_input_number(inputs_taken));
        if !outbox.can_resume_from(inputs_taken) || to <= from {
            return;
        }
        let mut frames = unplayed.iter().rev();
        for sent in outbox.sent.range_mut(from..to).rev() {
            let mut search = frames.clone();
            sent.predicted_tick = search
                .find(|frame| frame.inputs.contains(&(seat, sent.stamped.input)))
                .map(|frame| frame.tick);
            if sent.predicted_tick.is_some() {
                frames = search;
            }
        }
        outbox.inputs_taken = inputs_taken;
        while outbox.inputs_taken.wrapping_sub(outbox.first_number) > MAX_ACKNOWLEDGED_INPUTS_KEPT {
            outbox.sent.pop_front();
            outbox.first_number = outbox.first_number.wrapping_add(1);
        }
    }

    /// Returns the inputs that the state at `now` doesn't include yet, sorted by the tick that each is predicted for.
    pub fn unplayed_inputs(&self, now: Ticks) -> Vec<(Ticks, Seat, StampedInput)> {
        let mut inputs = Vec::new();
        for (seat, outbox) in self.0.entries() {
            let (first_untaken, mut earliest) = (outbox.index_of_input_number(outbox.inputs_taken), now);
            for (index, sent) in outbox.sent.iter().enumerate() {
                if let Some(tick) = sent.predicted_tick.filter(|&tick| index >= first_untaken || tick >= now)
                {
                    earliest = earliest.max(tick);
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
    use faracre_record::codec;
    use faracre_rules::{Input, Money};

    use super::*;
    use crate::protocol::MAX_MESSAGE_BYTES;

    #[test]
    fn a_65th_untaken_press_has_no_room_until_the_host_takes_one() {
        let (mut outbox, seat) = (InputOutbox::new(SeatCount::STANDARD), Seat::FIRST);
        let press = StampedInput { input: Input::StepOff, seen: Ticks::ZERO, due: Ticks::ZERO };
        assert_eq!((0..100).filter(|_| outbox.push(seat, press, Ticks::ZERO)).count(), 64);
        outbox.acknowledge(seat, 1, &VecDeque::new());
        assert_eq!([(); 2].map(|()| outbox.push(seat, press, Ticks::ZERO)), [true, false]);
    }

    #[test]
    fn the_longest_inputs_of_eight_seats_on_one_machine_fit_in_one_heartbeat() {
        let (mut outbox, last) = (InputOutbox::new(SeatCount::MAX), Frame::LAST_TICK);
        let input = Input::Offer { price: Money(i64::MAX), units: u8::MAX };
        for seat in SeatCount::MAX {
            outbox.resync(seat, u32::MAX - 100, last);
            while outbox.push(seat, StampedInput { input, seen: last, due: last }, last) {}
        }
        let batches = outbox.batches_to_send();
        assert_eq!(batches.iter().filter(|batch| !batch.inputs.is_empty()).count(), 8);
        let heartbeat = GuestHeartbeat { timestamp: !0, ping: !0, epoch: !0, received_until: last, batches };
        assert!(codec::encode(&heartbeat).len() <= MAX_MESSAGE_BYTES);
    }
}
