//! Puts a real relay between a test table and its guests, for `cargo xtask bench relay`.
//!
//! The table then runs in real time. Its simulated network still adds the delay and the loss.

use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use faracre_lab::{LinkConditions, SimulatedHost};
use faracre_lockstep::protocol::JoinRequest;
use faracre_p2p::{Gateway, HostIdentity, KeyDialer, PacketChannel};
use faracre_transport::{Connection, Dialer, TableKey};

pub struct RealRelay {
    _gateway: Gateway,
    key: TableKey,
    conditions: LinkConditions,
    arrivals: Receiver<(JoinRequest, PacketChannel)>,
    dialling: Vec<(JoinRequest, PacketChannel, Box<dyn Dialer>)>,
    connected: Vec<(PacketChannel, Box<dyn Connection>)>,
    started: Instant,
}

impl RealRelay {
    pub fn url() -> Option<String> {
        std::env::var("FARACRE_BENCH_RELAY").ok()
    }

    pub fn connect() -> Option<Self> {
        let (sender, arrivals) = channel();
        let gateway = Gateway::start(HostIdentity::random(), Self::url()?.parse().unwrap(), move |request| {
            let (ours, theirs) = PacketChannel::pair();
            drop(sender.send((request.clone(), ours)));
            Ok(theirs)
        });
        let poll_key = |_| {
            std::thread::sleep(Duration::from_millis(50));
            gateway.status().key
        };
        let key = (0..600).find_map(poll_key).expect("the relay answers");
        let (conditions, dialling, connected) = Default::default();
        Some(Self {
            _gateway: gateway,
            key,
            conditions,
            arrivals,
            dialling,
            connected,
            started: Instant::now(),
        })
    }

    pub fn dialer(&mut self, conditions: LinkConditions) -> Box<dyn Dialer> {
        self.conditions = conditions;
        Box::new(KeyDialer::new(self.key.clone()))
    }

    pub fn wait_for_frame_and_forward(&mut self, host: &SimulatedHost) {
        std::thread::sleep(host.now.saturating_sub(self.started.elapsed()));
        let arrivals = self.arrivals.try_iter();
        self.dialling
            .extend(arrivals.map(|(request, guest)| (request, guest, host.network.dialer(self.conditions))));
        for (request, guest, mut dialer) in std::mem::take(&mut self.dialling) {
            match dialer.dial(&request, host.now) {
                Some(outcome) => self.connected.push((guest, outcome.unwrap())),
                None => self.dialling.push((request, guest, dialer)),
            }
        }
        for (guest, table) in &mut self.connected {
            std::iter::from_fn(|| guest.receive().ok()?).for_each(|bundle| table.send(bundle));
            std::iter::from_fn(|| table.receive().ok()?).for_each(|bundle| guest.send(bundle));
        }
    }
}
