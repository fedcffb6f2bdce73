//! Records real messages and files, and damages copies of them.

use std::sync::LazyLock;
use std::time::Duration;

use faracre_bots::Bot;
use faracre_lockstep::protocol::{Channel, MemberId, Request};
use faracre_lockstep::{
    Guest, MessageSink, PeerId, RestoreError, Room, RoomServices, StorageWrite, TableConfig,
};
use faracre_rules::{Dice, Seat};
use faracre_transport::BotServices;

use super::test_guest::RecordingInputSource;
use super::test_table::{join_request, rules};

pub const GUEST_PEER_ID: PeerId = PeerId(1);
pub const TIME_STEP: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct SentMessages(pub Vec<(Channel, Vec<u8>)>);

impl MessageSink for SentMessages {
    fn send(&mut self, _: PeerId, channel: Channel, bytes: Vec<u8>) {
        self.0.push((channel, bytes));
    }

    fn can_send_reliable(&self, _: PeerId) -> bool {
        true
    }

    fn close(&mut self, _: PeerId) {}
}

pub fn test_room_services() -> Box<dyn RoomServices> {
    Box::new(BotServices(|| [4; 32]))
}

/// The messages between a host and one guest in the first part of a game, and the files that the host wrote.
#[derive(Default)]
pub struct RecordedSession {
    pub up: Vec<(Channel, Vec<u8>)>,
    pub down: Vec<(Channel, Vec<u8>)>,
    pub ledger: Vec<u8>,
    pub journal: Vec<u8>,
}

pub static RECORDED_SESSION: LazyLock<RecordedSession> = LazyLock::new(|| {
    let mut room =
        Room::new(TableConfig::new(rules("tournament", 2), 1, 8.0), test_room_services(), Duration::ZERO);
    let member = room.admit(&join_request(0), &Default::default()).unwrap();
    room.connect(GUEST_PEER_ID, member);
    let (mut guest, mut controls, mut recording) =
        (Guest::default(), RecordingInputSource::default(), RecordedSession::default());
    (controls.seat, controls.pilot) = (Some(Seat::FIRST), Some(Bot::Classic.pilot(1)));
    guest.request(Request::Say("hello".into()));
    guest.request(Request::Say("/w Guest 0 psst".into()));
    guest.request(Request::Rules("extends = \"tournament\"\nrounds = 2".into()));
    guest.request(Request::Ready(true));
    for now in (0..200).map(|step| TIME_STEP * step) {
        let mut sent = SentMessages::default();
        room.advance(now, &mut sent);
        sent.0.iter().for_each(|(channel, bytes)| guest.receive(*channel, bytes, now).unwrap());
        guest.advance(now, &mut controls);
        let outgoing = guest.take_outgoing_messages(now);
        outgoing.iter().for_each(|(channel, bytes)| room.receive(GUEST_PEER_ID, *channel, bytes));
        recording.up.extend(outgoing);
        recording.down.extend(sent.0);
    }
    for entry in room.take_storage_writes() {
        match entry {
            StorageWrite::Ledger(bytes) => recording.ledger = bytes,
            StorageWrite::Journal(bytes) => recording.journal = bytes,
            StorageWrite::JournalAppend(bytes) => recording.journal.extend(bytes),
            StorageWrite::Checkpoint(_) => {}
        }
    }
    assert!(room.is_playing() && guest.is_in_sync_with_host());
    recording
});

pub fn pick_at_random<'a, T>(dice: &mut Dice, items: &'a [T]) -> &'a T {
    &items[dice.below(items.len() as i32) as usize]
}

/// Favours changes that may still decode, such as swapping a number for a small or a huge one.
pub fn damaged_copy_of(dice: &mut Dice, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.below(3) {
        let at = dice.below(bytes.len() as i32) as usize;
        match dice.below(8) {
            0 => bytes.truncate(at + 1),
            1 => drop(bytes.splice(at..=at, [252, 254, 255, 255, 255])),
            2 => drop(bytes.splice(at..=at, [253, 254, 255, 255, 255, 255, 255, 255, 255])),
            3 | 4 => bytes[at] = dice.below(256) as u8,
            _ => bytes[at] = dice.below(8) as u8,
        }
    }
    bytes
}

pub fn restore_room_from_files(ledger: &[u8], journal: &[u8]) -> Result<Room, RestoreError> {
    Room::restore(ledger, journal, test_room_services(), Duration::ZERO)
}

pub fn restored_room() -> Room {
    restore_room_from_files(&RECORDED_SESSION.ledger, &RECORDED_SESSION.journal).unwrap()
}

/// Reconnects the player and runs the room's game, which must end up in a state that a guest would accept.
pub fn run_for_a_second(room: &mut Room, mut interfere: impl FnMut(&mut Room)) {
    room.connect(GUEST_PEER_ID, MemberId(1));
    for step in 0..20 {
        room.advance(TIME_STEP * step, &mut SentMessages::default());
        interfere(room);
    }
    let view = room.view().unwrap();
    assert_eq!(view.snapshot().check(view.rules()), Ok(()));
}
