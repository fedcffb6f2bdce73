//! Simulates a network on the caller's clock. It loses, delays, repeats and reorders packets as a seed decides.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use faracre_lockstep::protocol::{JoinRequest, Token};
use faracre_lockstep::{MemberProfile, PeerId};
use faracre_rules::Dice;

use faracre_transport::{Connection, ConnectionClosed, DialError, Dialer, NetworkedRoom, PacketSink};

/// Like a socket's buffer, the network holds only this many datagrams for a guest that isn't reading.
const MAX_QUEUED_DATAGRAMS: usize = 256;
/// The IPv4, UDP and netcode headers add this much to each datagram.
const DATAGRAM_HEADER_BYTES: usize = 20 + 8 + 1 + 3 + 16;

/// TCP learns of a loss from the next packet, which follows about this much later.
const LOSS_DETECTION_TIME: Duration = Duration::from_millis(50);

/// Describes one guest's connection, in both directions. `loss` and `duplication` are percentages.
#[derive(Clone, Copy, Debug, Default)]
pub struct LinkConditions {
    pub loss: i32,
    pub duplication: i32,
    pub delay: Duration,
    /// Each packet is delayed by up to this much more, which reorders packets.
    pub jitter: Duration,
    /// If this is set, a lost packet is sent again and holds up those behind it, as on the TCP connection to a relay.
    pub is_ordered: bool,
}

/// Orders datagrams by their arrival time, and then by the order in which they were sent.
type InFlightQueue<T> = BTreeMap<(Duration, u64), T>;

struct Downlink {
    conditions: LinkConditions,
    to_guest: InFlightQueue<Vec<u8>>,
}

struct NetworkState {
    now: Duration,
    dice: Dice,
    serial: u64,
    to_host: InFlightQueue<(PeerId, Vec<u8>)>,
    downlinks: BTreeMap<PeerId, Downlink>,
    dials: InFlightQueue<(u64, LinkConditions, JoinRequest)>,
    answers: BTreeMap<u64, Result<PeerId, DialError>>,
    profiles: BTreeMap<[u8; 16], MemberProfile>,
    bytes_sent_by_host: usize,
    /// Holds the latest arrival in each direction of each ordered link. The key's flag is true towards the host.
    last_arrivals: BTreeMap<(PeerId, bool), Duration>,
}

#[derive(Clone)]
pub struct SimulatedNetwork(Arc<Mutex<NetworkState>>);

impl NetworkState {
    fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    /// Returns the arrival time of each copy of a datagram. There is none if it is lost, and two if it is duplicated.
    fn roll_arrival_times(
        &mut self,
        conditions: LinkConditions,
        direction: (PeerId, bool),
    ) -> Vec<(Duration, u64)> {
        if conditions.is_ordered {
            let mut arrival = self.now + conditions.delay;
            while self.dice.below(100) < conditions.loss {
                arrival += LOSS_DETECTION_TIME + 2 * conditions.delay;
            }
            let last = self.last_arrivals.entry(direction).or_default();
            *last = arrival.max(*last);
            return vec![(*last, self.next_serial())];
        }
        let copies = if self.dice.below(100) < conditions.loss {
            0
        } else {
            1 + i32::from(self.dice.below(100) < conditions.duplication)
        };
        (0..copies)
            .map(|_| {
                (
                    self.now + conditions.delay + conditions.jitter * self.dice.below(1001) as u32 / 1000,
                    self.next_serial(),
                )
            })
            .collect()
    }
}

fn pop_arrived<T>(in_flight: &mut InFlightQueue<T>, now: Duration) -> Option<T> {
    in_flight.first_entry().filter(|entry| entry.key().0 <= now).map(|entry| entry.remove())
}

impl SimulatedNetwork {
    pub fn new(seed: u64) -> Self {
        let (to_host, downlinks, dials, answers, profiles) = Default::default();
        let state = NetworkState {
            now: Duration::ZERO,
            dice: Dice::keyed(&[seed]),
            serial: 0,
            to_host,
            downlinks,
            dials,
            answers,
            profiles,
            bytes_sent_by_host: 0,
            last_arrivals: BTreeMap::new(),
        };
        Self(Arc::new(Mutex::new(state)))
    }

    fn lock_state(&self) -> MutexGuard<'_, NetworkState> {
        self.0.lock().expect("nothing panics while it holds the network")
    }

    pub fn dialer(&self, conditions: LinkConditions) -> Box<dyn Dialer> {
        Box::new(SimulatedDialer { network: self.clone(), conditions, dial_id: None })
    }

    /// Sets what the host is told about the guest with this token, as a community server would tell it.
    pub fn set_member_profile(&self, token: Token, profile: MemberProfile) {
        self.lock_state().profiles.insert(token.0, profile);
    }

    /// Returns the number of bytes that the host has sent, headers included.
    pub fn bytes_sent_by_host(&self) -> usize {
        self.lock_state().bytes_sent_by_host
    }

    /// Delivers the packets that are due to the host, and lets it run. With no room, the host is down.
    pub fn deliver_to_host_and_run_it(&self, now: Duration, mut networked_room: Option<&mut NetworkedRoom>) {
        let mut state = self.lock_state();
        state.now = now;
        while let Some((dial_id, conditions, join_request)) = pop_arrived(&mut state.dials, now) {
            let peer = PeerId(state.next_serial());
            let profile = state.profiles.get(&join_request.token.0).cloned().unwrap_or_default();
            let answer = networked_room.as_mut().ok_or(DialError::Unreachable("it is down".into())).and_then(
                |networked_room| {
                    let member =
                        networked_room.room.admit(&join_request, &profile).map_err(DialError::Refused)?;
                    networked_room
                        .connect(peer, member)
                        .then_some(peer)
                        .ok_or(DialError::Unreachable("it is busy".into()))
                },
            );
            if answer.is_ok() {
                state.downlinks.insert(peer, Downlink { conditions, to_guest: InFlightQueue::new() });
            }
            state.answers.insert(dial_id, answer);
        }
        while let Some((peer, datagram)) = pop_arrived(&mut state.to_host, now) {
            networked_room.iter_mut().for_each(|networked_room| networked_room.receive(peer, &datagram));
        }
        if let Some(networked_room) = networked_room {
            networked_room.advance(now, &mut *state);
        }
    }
}

impl PacketSink for NetworkState {
    fn send(&mut self, peer: PeerId, datagram: Vec<u8>) {
        let Some(conditions) = self.downlinks.get(&peer).map(|downlink| downlink.conditions) else { return };

        self.bytes_sent_by_host += DATAGRAM_HEADER_BYTES + datagram.len();
        let arrivals = self.roll_arrival_times(conditions, (peer, false));
        let downlink =
            self.downlinks.get_mut(&peer).filter(|downlink| downlink.to_guest.len() < MAX_QUEUED_DATAGRAMS);
        downlink.into_iter().for_each(|downlink| {
            downlink.to_guest.extend(arrivals.iter().map(|&arrival| (arrival, datagram.clone())))
        });
    }

    /// Closing sends nothing. As with UDP, the guest only notices the silence.
    fn close(&mut self, _: PeerId) {}
}

struct SimulatedDialer {
    network: SimulatedNetwork,
    conditions: LinkConditions,
    dial_id: Option<u64>,
}

impl Dialer for SimulatedDialer {
    fn dial(
        &mut self,
        join_request: &JoinRequest,
        now: Duration,
    ) -> Option<Result<Box<dyn Connection>, DialError>> {
        let mut state = self.network.lock_state();
        let dial_id = *self.dial_id.get_or_insert_with(|| {
            let dial_id = state.next_serial();
            state.dials.insert(
                (now + self.conditions.delay * 2, dial_id),
                (dial_id, self.conditions, join_request.clone()),
            );
            dial_id
        });
        let answer = state.answers.remove(&dial_id)?;
        self.dial_id = None;
        let (network, conditions) = (self.network.clone(), self.conditions);
        Some(
            answer.map(|peer| {
                Box::new(SimulatedConnection { network, peer, conditions }) as Box<dyn Connection>
            }),
        )
    }
}

struct SimulatedConnection {
    network: SimulatedNetwork,
    peer: PeerId,
    conditions: LinkConditions,
}

impl Connection for SimulatedConnection {
    fn send(&mut self, datagram: Vec<u8>) {
        let mut state = self.network.lock_state();

        for arrival in state.roll_arrival_times(self.conditions, (self.peer, true)) {
            state.to_host.insert(arrival, (self.peer, datagram.clone()));
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, ConnectionClosed> {
        let mut state = self.network.lock_state();
        let now = state.now;
        Ok(pop_arrived(&mut state.downlinks.get_mut(&self.peer).ok_or(ConnectionClosed)?.to_guest, now))
    }

    fn name(&self) -> &'static str {
        "memory"
    }
}

impl Drop for SimulatedConnection {
    fn drop(&mut self) {
        if let Ok(mut state) = self.network.0.lock() {
            state.downlinks.remove(&self.peer);
        }
    }
}
