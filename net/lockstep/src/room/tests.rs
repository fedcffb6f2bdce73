//! Tests that need to reach inside a room. The rest are in the workspace's `tests/lockstep`.

use std::time::Duration;

use faracre_record::{Frame, InputSource, StepObserver};
use faracre_rules::{Decision, Event, Input, Pilot, Rules, Seat, Species, Ticks, View};

use super::{MessageSink, PeerId, Room, RoomServices, TableConfig};
use crate::protocol::{Channel, JoinRequest, MAX_MESSAGE_BYTES, Request, Token, VERSION};
use crate::{Guest, GuestEvent};

/// Serves as the bots and the people, and never presses anything.
struct IdleStub;

impl Pilot for IdleStub {
    fn decide(&mut self, _: View, _: Seat) -> Decision {
        Decision::wait(Ticks::SECOND)
    }
}

impl StepObserver for IdleStub {
    fn on_step(&mut self, _: View, _: &[Event]) {}
}

impl InputSource for IdleStub {
    fn inputs(&mut self, _: View) -> Vec<(Seat, Input)> {
        Vec::new()
    }
}

impl RoomServices for IdleStub {
    fn random(&mut self) -> [u8; 32] {
        [0; 32]
    }

    fn is_bot_offered(&self, _: &str) -> bool {
        false
    }

    fn bot(&mut self, _: &str, _: u64) -> Box<dyn Pilot> {
        Box::new(IdleStub)
    }

    fn stand_in(&mut self, _: u64) -> Box<dyn Pilot> {
        Box::new(IdleStub)
    }
}

impl MessageSink for Vec<(Channel, Vec<u8>)> {
    fn send(&mut self, _: PeerId, channel: Channel, bytes: Vec<u8>) {
        self.push((channel, bytes));
    }

    fn can_send_reliable(&self, _: PeerId) -> bool {
        true
    }

    fn close(&mut self, _: PeerId) {}
}

#[test]
fn a_frame_too_long_for_a_heartbeat_is_sent_once_on_the_reliable_channel() {
    let config = TableConfig::new(Rules::preset("standard").unwrap(), 1, 1.0);
    let (mut room, mut guest, peer) =
        (Room::new(config, Box::new(IdleStub), Duration::ZERO), Guest::default(), PeerId(0));
    let (token, name, species) = (Token([0; 16]), "Ada".into(), Species::WITHOUT_HANDICAP[0]);
    let request = JoinRequest { version: VERSION, token, is_return: false, name, species, may_watch: false };
    let member = room.admit(&request, &Default::default()).unwrap();
    room.connect(peer, member);
    guest.request(Request::Ready(true));

    let mut reliable_bytes = 0;
    for step in 0..200 {
        if step == 20 {
            // Real frames are this long only in the worst case. These 2,000 bytes of inputs do nothing at the landing.
            let inputs = vec![(Seat::FIRST, Input::StepOff); 1000];
            room.game.as_mut().unwrap().recent_frames.push_back(Frame {
                tick: Ticks(30),
                inputs,
                reveals: Vec::new(),
            });
            reliable_bytes = 0;
        }
        let (now, mut sent) = (Duration::from_millis(10 * step), Vec::new());
        room.advance(now, &mut sent);
        for (channel, bytes) in sent {
            assert!(bytes.len() <= MAX_MESSAGE_BYTES);
            reliable_bytes += if channel == Channel::Reliable { bytes.len() } else { 0 };
            guest.receive(channel, &bytes, now).unwrap();
        }
        guest.advance(now, &mut IdleStub);
        guest
            .take_outgoing_messages(now)
            .into_iter()
            .for_each(|(channel, bytes)| room.receive(peer, channel, &bytes));
    }
    assert!(guest.view().unwrap().calendar().tick > Ticks(100));
    assert_eq!(guest.take_events(), [GuestEvent::Synced { is_new_game: true }]);
    assert!((2000..3000).contains(&reliable_bytes), "{reliable_bytes}");
}
