//! A guest for tests, which records its packets and everything that it sees and presses.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use faracre_lockstep::protocol::{JoinRefusal, JoinRequest, Request, RequestError, Roster};
use faracre_lockstep::{GuestEvent, VerificationError};
use faracre_record::{GameFile, InputSource, StepObserver};
use faracre_rules::{Decision, Event, Input, Phase, Pilot, Seat, Ticks, View};
use faracre_transport::{
    Client, Connection, ConnectionClosed, ConnectionState, DialError, Dialer, RenetClient,
};

#[derive(Default)]
pub struct RecordingInputSource {
    pub seat: Option<Seat>,
    pub pilot: Option<Box<dyn Pilot>>,
    /// These inputs are sent on the next tick.
    pub presses: Vec<(Seat, Input)>,
    /// This list and the next give the confirmed tick that was on the screen at the time.
    pub pressed: Vec<(Ticks, Input)>,
    pub events: Vec<(Ticks, Event)>,
    wakes_at: Ticks,
}

impl StepObserver for RecordingInputSource {
    fn on_step(&mut self, view: View, events: &[Event]) {
        self.events.extend(events.iter().map(|&event| (view.tick(), event)));
        self.wakes_at = Ticks::ZERO;
    }
}

impl InputSource for RecordingInputSource {
    fn inputs(&mut self, view: View) -> Vec<(Seat, Input)> {
        let mut inputs = std::mem::take(&mut self.presses);
        if let (Some(seat), Some(pilot)) = (self.seat, &mut self.pilot)
            && view.tick() >= self.wakes_at
            && !view.has_unconfirmed_input(seat)
        {
            let decision = pilot.decide(view, seat);
            self.wakes_at = view.tick() + if decision.input.is_some() { Ticks::ONE } else { decision.wait };
            inputs.extend(decision.input.map(|input| (seat, input)));
        }
        self.pressed.extend(inputs.iter().map(|&(_, input)| (view.calendar().tick, input)));
        inputs
    }
}

/// Presses Ready on each screen and at the start of its turn, and does nothing else.
pub struct PassivePilot;

impl Pilot for PassivePilot {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let is_briefed =
            view.phase() == Phase::Development && view.turn(seat).is_open() && view.turn(seat).length.0 == 0;
        if is_briefed || view.phase().is_display_only() && view.awaits(seat) {
            Decision::send(Input::Ready(view.phase()))
        } else {
            Decision::wait(Ticks::ONE)
        }
    }
}

#[derive(Default)]
pub struct PacketLog {
    pub received: Vec<Vec<u8>>,
    pub last_sent: Vec<u8>,
    /// These bundles are sent along with the guest's next real ones.
    pub to_inject: Vec<Vec<u8>>,
}

/// Wraps a dialer or a connection, to record its packets and to inject others.
struct PacketTap<T>(T, Arc<Mutex<PacketLog>>);

impl Dialer for PacketTap<Box<dyn Dialer>> {
    fn dial(
        &mut self,
        join_request: &JoinRequest,
        now: Duration,
    ) -> Option<Result<Box<dyn Connection>, DialError>> {
        let answer = self.0.dial(join_request, now)?;
        Some(answer.map(|wire| Box::new(PacketTap(wire, self.1.clone())) as Box<dyn Connection>))
    }
}

impl Connection for PacketTap<Box<dyn Connection>> {
    fn send(&mut self, bundle: Vec<u8>) {
        let mut packet_log = self.1.lock().unwrap();
        packet_log.last_sent = bundle.clone();
        [bundle].into_iter().chain(packet_log.to_inject.drain(..)).for_each(|bundle| self.0.send(bundle));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, ConnectionClosed> {
        let packet = self.0.receive()?;
        self.1.lock().unwrap().received.extend(packet.clone());
        Ok(packet)
    }

    fn name(&self) -> &'static str {
        self.0.name()
    }
}

pub struct TestGuest {
    pub client: Client,
    pub renet: RenetClient,
    pub controls: RecordingInputSource,
    pub packet_log: Arc<Mutex<PacketLog>>,
    pub events: Vec<GuestEvent>,
    pub goodbye: Option<JoinRefusal>,
    pub is_frozen: bool,
    now: Option<Duration>,
}

impl TestGuest {
    pub fn new(join_request: JoinRequest, dialer: Box<dyn Dialer>) -> Self {
        let packet_log = Arc::<Mutex<PacketLog>>::default();
        Self {
            client: Client::new(join_request, Box::new(PacketTap(dialer, packet_log.clone()))),
            renet: Client::new_renet_client(),
            controls: RecordingInputSource::default(),
            packet_log,
            events: Vec::new(),
            goodbye: None,
            is_frozen: false,
            now: None,
        }
    }

    pub fn advance(&mut self, now: Duration) {
        self.renet.update(now - self.now.replace(now).unwrap_or(now));
        self.controls.seat = self.client.guest.seats().first().copied();
        self.client.advance(&mut self.renet, now, &mut self.controls);
        let events = self.client.guest.take_events();
        if events.iter().any(|event| matches!(event, GuestEvent::Synced { .. })) {
            self.controls.wakes_at = Ticks::ZERO;
        }
        self.events.extend(events);
        self.goodbye = self.goodbye.or(self.client.guest.goodbye_reason());
    }

    pub fn send_request(&mut self, request: Request) {
        self.client.guest.request(request);
    }

    pub fn press(&mut self, input: Input) {
        self.controls.presses.push((self.seat(), input));
    }

    pub fn seat(&self) -> Seat {
        self.client.guest.seats()[0]
    }

    pub fn view(&self) -> View<'_> {
        self.client.guest.view().unwrap()
    }

    pub fn roster(&self) -> &Roster {
        self.client.guest.roster().unwrap()
    }

    pub fn refusal(&self) -> Option<JoinRefusal> {
        if let ConnectionState::Ended(DialError::Refused(why)) = self.client.state() {
            Some(*why)
        } else {
            None
        }
    }

    pub fn take_request_error(&mut self) -> Option<RequestError> {
        let error = |event| if let GuestEvent::RequestRefused(error) = event { Some(error) } else { None };
        std::mem::take(&mut self.events).into_iter().find_map(error)
    }

    pub fn verification_result(&self) -> Option<&Result<Box<GameFile>, VerificationError>> {
        self.events
            .iter()
            .find_map(|event| if let GuestEvent::Verdict(verdict) = event { Some(verdict) } else { None })
    }

    pub fn count(&self, is_wanted: impl Fn(Event) -> bool) -> usize {
        self.controls.events.iter().filter(|&&(_, event)| is_wanted(event)).count()
    }

    pub fn bytes_received(&self) -> usize {
        self.packet_log.lock().unwrap().received.iter().map(Vec::len).sum()
    }
}
