//! Seats a bot at an online table as a guest: it gets ready, plays over the network, and checks the result.

use std::time::Duration;

use faracre_bots::Bot;
use faracre_lockstep::protocol::{
    Chair, Channel, FrameBatch, HostHeartbeat, JoinRequest, Pause, Request, Token, UnreliableHostMessage,
    VERSION,
};
use faracre_lockstep::{GuestEvent, VerificationError};
use faracre_record::{GameFile, Hash, InputSource, StepObserver, codec};
use faracre_rules::{Event, Input, Phase, Pilot, Seat, Species, Ticks, View, VisibleEvents};
use faracre_transport::{Client, Dialer, RenetClient};

/// After the host restarts, the guest waits this long for the others before it votes to resume.
const RESUME_VOTE_DELAY: Duration = Duration::from_secs(15);

pub struct BotGuest {
    pub client: Client,
    pub verdict: Option<Result<Box<GameFile>, VerificationError>>,
    /// This holds a report for each desync that was repaired.
    pub desyncs: Vec<String>,
    /// These inputs are sent on the next tick, before the bot's own.
    pub extra_inputs: Vec<Input>,
    /// If this guest leads the table, it asks for this bot in every bot seat.
    pub rival: Option<Bot>,
    renet: RenetClient,
    pilot: Box<dyn Pilot>,
    wakes_at: Ticks,
    now: Option<Duration>,
    next_request_at: Duration,
    recovering_since: Option<Duration>,
    is_falsifying_hashes: bool,
}

struct PilotInputSource<'a> {
    seat: Option<Seat>,
    pilot: &'a mut dyn Pilot,
    wakes_at: &'a mut Ticks,
    extra_inputs: &'a mut Vec<Input>,
}

impl BotGuest {
    pub fn join_request(name: &str, token: Token) -> JoinRequest {
        let species = Species::WITHOUT_HANDICAP[usize::from(token.0[0]) % Species::WITHOUT_HANDICAP.len()];
        JoinRequest {
            version: VERSION,
            token,
            is_return: false,
            name: name.into(),
            species,
            may_watch: false,
        }
    }

    pub fn new(join_request: JoinRequest, dialer: Box<dyn Dialer>, pilot: Box<dyn Pilot>) -> Self {
        Self {
            client: Client::new(join_request, dialer),
            verdict: None,
            desyncs: Vec::new(),
            extra_inputs: Vec::new(),
            rival: None,
            renet: Client::new_renet_client(),
            pilot,
            wakes_at: Ticks::ZERO,
            now: None,
            next_request_at: Duration::ZERO,
            recovering_since: None,
            is_falsifying_hashes: false,
        }
    }

    pub fn seat(&self) -> Option<Seat> {
        self.client.guest.seats().first().copied()
    }

    pub fn advance(&mut self, now: Duration) {
        self.renet.update(now.saturating_sub(self.now.replace(now).unwrap_or(now)));
        self.client.receive_packets(&mut self.renet, now);
        if self.is_falsifying_hashes {
            self.deliver_with_false_hashes(now);
        }
        let seat = self.seat();
        let mut pilot_inputs = PilotInputSource {
            seat,
            pilot: &mut *self.pilot,
            wakes_at: &mut self.wakes_at,
            extra_inputs: &mut self.extra_inputs,
        };
        self.client.update(&mut self.renet, now, &mut pilot_inputs);
        self.client.send_packets(&mut self.renet);
        for event in self.client.guest.take_events() {
            match event {
                GuestEvent::Synced { .. } => self.wakes_at = Ticks::ZERO,
                GuestEvent::Desync(report) => {
                    self.is_falsifying_hashes = false;
                    self.desyncs.push(report);
                }
                GuestEvent::Verdict(verdict) => self.verdict = Some(verdict),
                GuestEvent::Chat(_) | GuestEvent::RequestRefused(_) => {}
            }
        }
        self.send_next_lobby_request(now);
    }

    /// Makes the guest's next state checks fail, until it has asked the host for a repair and got one.
    pub(crate) fn plant_desync(&mut self) {
        self.is_falsifying_hashes = true;
    }

    fn deliver_with_false_hashes(&mut self, now: Duration) {
        while let Some(bytes) = self.renet.receive_message(Channel::Unreliable as u8) {
            let Ok(mut message) = codec::decode(&bytes) else { continue };
            if let UnreliableHostMessage::Heartbeat(HostHeartbeat { stream: Some(batch), .. }) = &mut message
                && let FrameBatch { check: Some((_, hash)), .. } = batch
            {
                *hash = Hash::of_bytes(&[]);
            }
            // A message that the guest refuses counts as a lost one, and the host repeats it.
            _ = self.client.guest.receive(Channel::Unreliable, &codec::encode(&message), now);
        }
    }

    pub fn leave(&mut self) {
        self.client.leave(&mut self.renet, self.now.unwrap_or_default());
    }

    /// Asks for whatever the roster shows is still missing, since an earlier request may have been lost with its
    /// connection.
    fn send_next_lobby_request(&mut self, now: Duration) {
        let guest = &self.client.guest;
        let Some(roster) = guest.roster() else { return };
        self.recovering_since =
            self.recovering_since.or(Some(now)).filter(|_| roster.pause == Some(Pause::Recovering));
        let wants_a_game = self.verdict.is_none() && !roster.is_playing && !roster.owes_you_a_game;
        let rival_to_seat = self.rival.filter(|_| wants_a_game && roster.you_lead()).and_then(|rival| {
            let is_another = |&seat: &Seat| {
                roster.chairs[seat] == Chair::Bot && roster.settings.bots[seat] != rival.name()
            };
            Some(Request::ChooseBot(roster.chairs.seats().find(is_another)?, rival.to_string()))
        });
        let request = match self.recovering_since {
            _ if now < self.next_request_at => return,
            _ if let Some(request) = rival_to_seat => request,
            Some(since) if now >= since + RESUME_VOTE_DELAY => Request::Resume,
            _ if wants_a_game && !roster.you_are_ready() => Request::Ready(true),
            _ => return,
        };
        self.client.guest.request(request);
        self.next_request_at = now + Duration::from_secs(1);
    }
}

impl StepObserver for PilotInputSource<'_> {
    fn on_step(&mut self, view: View, events: &[Event]) {
        *self.wakes_at = Ticks::ZERO;
        let Some(seat) = self.seat else { return };
        self.pilot.on_events(VisibleEvents::new(events, seat));
        if events.contains(&Event::Began(Phase::Ended)) {
            self.pilot.on_game_end(view.seen_by(seat), seat);
        }
    }
}

impl InputSource for PilotInputSource<'_> {
    fn inputs(&mut self, view: View) -> Vec<(Seat, Input)> {
        let Some(seat) = self.seat else { return Vec::new() };
        let mut inputs = std::mem::take(self.extra_inputs);
        // The view doesn't show a press until the host has answered it, so asking the bot sooner would make it press
        // again.
        if view.tick() >= *self.wakes_at && !view.has_unconfirmed_input(seat) {
            let decision = self.pilot.decide(view.seen_by(seat), seat);
            *self.wakes_at = view.tick() + if decision.input.is_some() { Ticks::ONE } else { decision.wait };
            inputs.extend(decision.input);
        }
        inputs.into_iter().map(|input| (seat, input)).collect()
    }
}
