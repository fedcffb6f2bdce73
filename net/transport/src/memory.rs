//! A network in memory, on the caller's clock, that loses, delays, repeats and reorders packets by seeded dice.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use faracre_lockstep::protocol::{JoinRequest, Token};
use faracre_lockstep::{MemberProfile, PeerId};
use faracre_rules::Dice;

use crate::packet::{bundle, unbundle};
use crate::{Connection, ConnectionClosed, DialError, Dialer, NetworkedRoom, PacketSink};

/// What a socket's buffer holds for a guest that isn't reading.
const MOST_WAITING: usize = 256;
/// IPv4, UDP and netcode headers.
const HEADERS: usize = 20 + 8 + 1 + 3 + 16;

/// One guest's connection, each way. Chances are in percent.
#[derive(Clone, Copy, Debug, Default)]
pub struct NetworkConditions {
    pub loss: i32,
    pub duplication: i32,
    pub delay: Duration,
    /// Up to this much more delay, which reorders packets.
    pub jitter: Duration,
}

/// Datagrams by the time that they arrive, and then by the order in which they were sent.
type Flight<T> = BTreeMap<(Duration, u64), T>;

struct Route {
    conditions: NetworkConditions,
    down: Flight<Vec<u8>>,
}

struct State {
    now: Duration,
    dice: Dice,
    serial: u64,
    up: Flight<(PeerId, Vec<u8>)>,
    routes: BTreeMap<PeerId, Route>,
    calls: Flight<(u64, NetworkConditions, JoinRequest)>,
    answers: BTreeMap<u64, Result<PeerId, DialError>>,
    profiles: BTreeMap<[u8; 16], MemberProfile>,
    bytes_down: usize,
}

#[derive(Clone)]
pub struct SimulatedNetwork(Arc<Mutex<State>>);

impl State {
    fn next(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    /// When a datagram's copies arrive: none, one or two.
    fn arrivals(&mut self, conditions: NetworkConditions) -> Vec<(Duration, u64)> {
        let copies = if self.dice.below(100) < conditions.loss {
            0
        } else {
            1 + i32::from(self.dice.below(100) < conditions.duplication)
        };
        (0..copies)
            .map(|_| {
                (
                    self.now + conditions.delay + conditions.jitter * self.dice.below(1001) as u32 / 1000,
                    self.next(),
                )
            })
            .collect()
    }
}

fn landed<T>(flight: &mut Flight<T>, now: Duration) -> Option<T> {
    flight.first_entry().filter(|entry| entry.key().0 <= now).map(|entry| entry.remove())
}

impl SimulatedNetwork {
    pub fn new(seed: u64) -> Self {
        let (up, routes, calls, answers, profiles) = Default::default();
        let state = State {
            now: Duration::ZERO,
            dice: Dice::keyed(&[seed]),
            serial: 0,
            up,
            routes,
            calls,
            answers,
            profiles,
            bytes_down: 0,
        };
        Self(Arc::new(Mutex::new(state)))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().expect("nothing panics while it holds the network")
    }

    pub fn dialer(&self, conditions: NetworkConditions) -> Box<dyn Dialer> {
        Box::new(Phone { network: self.clone(), conditions, call: None })
    }

    /// What a server would say of whoever calls with this token.
    pub fn introduce(&self, token: Token, profile: MemberProfile) {
        self.state().profiles.insert(token.0, profile);
    }

    /// All that the host has sent, headers included.
    pub fn bytes_down(&self) -> usize {
        self.state().bytes_down
    }

    /// Delivers what is due to the host, and lets it run. With no hub, the host is down.
    pub fn serve(&self, now: Duration, mut hub: Option<&mut NetworkedRoom>) {
        let mut state = self.state();
        state.now = now;
        while let Some((call, conditions, join_request)) = landed(&mut state.calls, now) {
            let peer = PeerId(state.next());
            let profile = state.profiles.get(&join_request.token.0).cloned().unwrap_or_default();
            let answer = hub.as_mut().ok_or(DialError::Unreachable("it is down".into())).and_then(|hub| {
                let member = hub.room.admit(&join_request, &profile).map_err(DialError::Refused)?;
                hub.connect(peer, member).then_some(peer).ok_or(DialError::Unreachable("it is busy".into()))
            });
            if answer.is_ok() {
                state.routes.insert(peer, Route { conditions, down: Flight::new() });
            }
            state.answers.insert(call, answer);
        }
        while let Some((peer, datagram)) = landed(&mut state.up, now) {
            hub.iter_mut().for_each(|hub| unbundle(&datagram).for_each(|packet| hub.receive(peer, packet)));
        }
        if let Some(hub) = hub {
            hub.advance(now, &mut *state);
        }
    }
}

impl PacketSink for State {
    fn send(&mut self, peer: PeerId, packets: Vec<Vec<u8>>) {
        let Some(conditions) = self.routes.get(&peer).map(|route| route.conditions) else { return };
        for datagram in bundle(&packets) {
            self.bytes_down += HEADERS + datagram.len();
            let arrivals = self.arrivals(conditions);
            let route = self.routes.get_mut(&peer).filter(|route| route.down.len() < MOST_WAITING);
            route.into_iter().for_each(|route| {
                route.down.extend(arrivals.iter().map(|&arrival| (arrival, datagram.clone())))
            });
        }
    }

    /// As with UDP, the guest finds out by the silence.
    fn close(&mut self, _: PeerId) {}
}

struct Phone {
    network: SimulatedNetwork,
    conditions: NetworkConditions,
    call: Option<u64>,
}

impl Dialer for Phone {
    fn dial(
        &mut self,
        join_request: &JoinRequest,
        now: Duration,
    ) -> Option<Result<Box<dyn Connection>, DialError>> {
        let mut state = self.network.state();
        let call = *self.call.get_or_insert_with(|| {
            let call = state.next();
            state.calls.insert(
                (now + self.conditions.delay * 2, call),
                (call, self.conditions, join_request.clone()),
            );
            call
        });
        let answer = state.answers.remove(&call)?;
        self.call = None;
        let (network, conditions) = (self.network.clone(), self.conditions);
        Some(answer.map(|peer| {
            Box::new(Thread { network, peer, conditions, arrived: Vec::new() }) as Box<dyn Connection>
        }))
    }
}

struct Thread {
    network: SimulatedNetwork,
    peer: PeerId,
    conditions: NetworkConditions,
    /// The rest of the last datagram, last first.
    arrived: Vec<Vec<u8>>,
}

impl Connection for Thread {
    fn send(&mut self, packets: Vec<Vec<u8>>) {
        let mut state = self.network.state();
        for datagram in bundle(&packets) {
            for arrival in state.arrivals(self.conditions) {
                state.up.insert(arrival, (self.peer, datagram.clone()));
            }
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, ConnectionClosed> {
        if self.arrived.is_empty() {
            let mut state = self.network.state();
            let now = state.now;
            let datagram = landed(&mut state.routes.get_mut(&self.peer).ok_or(ConnectionClosed)?.down, now)
                .unwrap_or_default();
            self.arrived = unbundle(&datagram).map(Vec::from).collect();
            self.arrived.reverse();
        }
        Ok(self.arrived.pop())
    }

    fn name(&self) -> &'static str {
        "memory"
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        if let Ok(mut state) = self.network.0.lock() {
            state.routes.remove(&self.peer);
        }
    }
}

// TRANSITIONAL
pub use {NetworkConditions as Weather, SimulatedNetwork as Network};
