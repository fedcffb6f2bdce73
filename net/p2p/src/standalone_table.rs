//! Runs one table with no server around it, for a browser's worker and for the lab.

use std::collections::BTreeMap;
use std::time::Duration;

use faracre_lockstep::protocol::{JoinRefusal, JoinRequest};
use faracre_lockstep::{MemberProfile, PeerId, Room};
use faracre_transport::{Connection, ConnectionClosed, NetworkedRoom, PacketSink};

use crate::channel::PacketChannel;

/// A table that hasn't run for this long was frozen with its tab, and its guests have begun to dial again.
const MIN_FREEZE: Duration = Duration::from_secs(3);

/// Its owner calls [`Self::advance`] as time passes, and makes the room's writes.
pub struct StandaloneTable {
    network: NetworkedRoom,
    channels: Channels,
    last_peer: u64,
    advanced_at: Duration,
}

#[derive(Default)]
struct Channels(BTreeMap<PeerId, PacketChannel>);

impl StandaloneTable {
    /// The room's time starts at zero.
    pub fn new(room: Room) -> Self {
        Self {
            network: NetworkedRoom::new(room, Duration::ZERO),
            channels: Channels::default(),
            last_peer: 0,
            advanced_at: Duration::ZERO,
        }
    }

    pub fn room(&mut self) -> &mut Room {
        &mut self.network.room
    }

    /// Seats a guest, and returns the guest's end of their connection.
    pub fn admit(&mut self, request: &JoinRequest) -> Result<PacketChannel, JoinRefusal> {
        let member = self.network.room.admit(request, &MemberProfile::default())?;
        self.last_peer += 1;
        if !self.network.connect(PeerId(self.last_peer), member) {
            return Err(JoinRefusal::Busy);
        }
        let (ours, theirs) = PacketChannel::pair();
        self.channels.0.insert(PeerId(self.last_peer), ours);
        Ok(theirs)
    }

    /// Reads the guests' packets and plays the ticks that are due. Returns how long the caller may then wait.
    pub fn advance(&mut self, now: Duration, is_at_relay: bool) -> Duration {
        let was_frozen = now >= std::mem::replace(&mut self.advanced_at, now) + MIN_FREEZE;
        if was_frozen || !is_at_relay {
            self.network.room.pause_for_silent_players(now);
        }
        self.channels.0.retain(|&peer, channel| {
            // Only the packets that are already here are read, so that a flood can't hold the table up.
            for _ in 0..=channel.receiver.len() {
                match channel.receive() {
                    Ok(bundle) => bundle.iter().for_each(|bundle| self.network.receive(peer, bundle)),
                    Err(ConnectionClosed) => {
                        self.network.disconnect(peer);
                        return false;
                    }
                }
            }
            true
        });
        self.network.advance(now, &mut self.channels);
        self.network.time_until_next_run()
    }
}

impl PacketSink for Channels {
    fn send(&mut self, peer: PeerId, bundle: Vec<u8>) {
        if let Some(channel) = self.0.get_mut(&peer) {
            channel.send(bundle);
        }
    }

    fn close(&mut self, peer: PeerId) {
        self.0.remove(&peer);
    }
}
