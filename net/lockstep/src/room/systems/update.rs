//! The room's entry points, which handle a guest's message and the passing of time.

use std::time::Duration;

use faracre_record::codec;

use crate::protocol::{Channel, GuestHeartbeat, HeartbeatRate, JoinRefusal};
use crate::room::state::{MessageSink, PeerId, Room};

impl Room {
    /// Handles one message from a guest. A message that breaks the protocol closes the guest's connection.
    pub fn receive(&mut self, peer: PeerId, channel: Channel, bytes: &[u8]) {
        let Some(index) = self.index_of_peer(peer) else { return };
        self.members[index].record_last_heard(self.now);
        let result = match channel {
            Channel::Unreliable => {
                codec::decode(bytes).map(|heartbeat| self.receive_heartbeat(index, &heartbeat))
            }
            Channel::Reliable => codec::decode(bytes).map(|request| self.receive_request(index, request)),
        };
        if let Err(reason) = result.unwrap_or(Err(JoinRefusal::Malformed)) {
            self.close_connection(peer, reason);
        }
    }

    /// Plays the ticks that are due, queues the writes that are due, and sends each guest what it lacks.
    pub fn advance(&mut self, now: Duration, sink: &mut impl MessageSink) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        self.count_unattended_time(elapsed);
        self.next_upkeep_at = self.end_of_current_interval(HeartbeatRate::Full.interval());
        self.handle_silent_members(sink);
        self.update_leader();
        self.run_auto_start_countdown();
        self.start_if_ready();
        self.update_pause();
        self.call_ship_if_agreed();
        self.play_due_ticks();
        self.count_absent_time();
        self.queue_due_writes();
        for index in 0..self.members.len() {
            self.send_due_messages_to_member(index, sink);
        }
        self.send_goodbyes(sink);
    }

    /// Between two heartbeats of a game in progress, this commits the ticks that are due and returns true. At any other
    /// time it returns false, and the caller must call [`Self::advance`]. That reads far more of the table's memory, which
    /// is what limits a full server.
    pub fn advance_only_ticks(&mut self, now: Duration) -> bool {
        let is_enough = now < self.next_upkeep_at
            && self.is_ticking()
            && self.unattended_for.is_zero()
            && self.closing_connections.is_empty();
        let Some(game) = self.game.as_mut().filter(|_| is_enough) else { return false };
        self.now = now;
        let simulated_until = game.host.tick();
        game.committer.advance(now, &mut game.host, &mut game.inputs);
        if game.host.tick() != simulated_until {
            self.collect_frames();
        }
        true
    }

    fn receive_heartbeat(&mut self, index: usize, heartbeat: &GuestHeartbeat) -> Result<(), JoinRefusal> {
        let member = &mut self.members[index];
        member.ping = heartbeat.ping;
        let is_current = member.feed.as_mut().is_some_and(|feed| feed.accept_heartbeat(heartbeat, self.now));
        match &mut self.game {
            Some(game) if is_current => {
                heartbeat.batches.iter().try_for_each(|batch| game.queue_inputs(member.id, batch))
            }
            _ => Ok(()),
        }
    }
}
