//! Configures renet's channels, bundles its packets, and checks each packet before renet or renetcode reads it.
//! Both libraries panic on some malformed input.

use std::time::Duration;

use arrayvec::ArrayVec;
use faracre_lockstep::protocol::{Channel, MAX_MESSAGE_BYTES};
use octets::Octets;
use renet::{ChannelConfig, ConnectionConfig, SendType};

pub const CHANNELS: [Channel; 2] = [Channel::Reliable, Channel::Unreliable];
/// renet fills a packet with up to 1,200 bytes of messages, so the longest packet fits.
pub const MAX_BUNDLE_BYTES: usize = 1290;
/// An honest peer bundles three packets at most.
const MAX_PACKETS_PER_BUNDLE: usize = 16;
const LENGTH_PREFIX_BYTES: usize = 2;
/// Each channel holds at most this much in each direction.
pub(crate) const CHANNEL_MEMORY_BYTES: usize = 32 << 10;
/// This limit stops a burst of datagrams from making ticks late.
#[cfg(not(target_family = "wasm"))]
pub(crate) const MAX_DATAGRAMS_PER_POLL: usize = 64;
const MAX_MESSAGES_PER_PACKET: u16 = 64;
// renet starts each packet with one of these bytes.
const RELIABLE_PACKET_TYPE: u8 = 0;
const UNRELIABLE_PACKET_TYPE: u8 = 1;
const ACK_PACKET_TYPE: u8 = 4;

pub fn config() -> ConnectionConfig {
    let channel = |channel: Channel, send_type| ChannelConfig {
        channel_id: channel as u8,
        max_memory_usage_bytes: CHANNEL_MEMORY_BYTES,
        send_type,
    };
    let reliable = SendType::ReliableOrdered { resend_time: Duration::from_millis(300) };
    let channels =
        vec![channel(Channel::Unreliable, SendType::Unreliable), channel(Channel::Reliable, reliable)];
    ConnectionConfig {
        available_bytes_per_tick: 16 << 10,
        server_channels_config: channels.clone(),
        client_channels_config: channels,
    }
}

/// Returns the channel of a packet's messages. An acknowledgement packet has none.
pub(crate) fn channel(packet: &[u8]) -> Option<Channel> {
    match *packet.first()? {
        RELIABLE_PACKET_TYPE => Some(Channel::Reliable),
        UNRELIABLE_PACKET_TYPE => Some(Channel::Unreliable),
        _ => None,
    }
}

/// Accepts only the kinds of renet packet that Far Acre sends. It refuses slices, so that renet never handles one,
/// and empty messages, which renet doesn't count against a channel's memory.
pub fn is_valid(packet: &[u8]) -> bool {
    let check = || {
        let mut bytes = Octets::with_slice(packet);
        let (kind, _sequence) = (bytes.get_u8().ok()?, bytes.get_varint().ok()?);
        if kind == ACK_PACKET_TYPE {
            return Some(());
        }
        let expected = channel(packet)?;
        bytes.get_u8().ok().filter(|&channel| channel == expected as u8)?;
        for _ in 0..bytes.get_u16().ok().filter(|&count| count <= MAX_MESSAGES_PER_PACKET)? {
            if kind == RELIABLE_PACKET_TYPE {
                bytes.get_varint().ok()?;
            }
            bytes
                .get_bytes_with_varint_length()
                .ok()
                .filter(|message| (1..=MAX_MESSAGE_BYTES).contains(&message.len()))?;
        }
        (bytes.cap() == 0).then_some(())
    };
    check().is_some()
}

/// Checks that a netcode datagram is long enough for its sequence number and its authentication tag.
pub fn is_valid_datagram(datagram: &[u8]) -> bool {
    const AUTHENTICATION_TAG_BYTES: usize = 16;
    // Seven bytes last for centuries of play, and renetcode's arithmetic overflows on longer numbers.
    const MAX_SEQUENCE_BYTES: usize = 7;
    let sequence = datagram.first().map(|prefix| usize::from(prefix >> 4));
    sequence.is_some_and(|length| {
        length <= MAX_SEQUENCE_BYTES && datagram.len() >= 1 + length + AUTHENTICATION_TAG_BYTES
    })
}

/// Packs renet packets into as few bundles as they fit. Every transport carries bundles, because a message and its
/// acknowledgement then cost one datagram or WebSocket message, and not two.
pub fn bundle(packets: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let framed_length = |packet: &Vec<u8>| LENGTH_PREFIX_BYTES + packet.len();
    let capacity = packets.iter().map(framed_length).sum::<usize>().min(MAX_BUNDLE_BYTES);
    let mut bundles: Vec<Vec<u8>> = Vec::new();
    for packet in packets {
        if bundles.last().is_none_or(|last| last.len() + framed_length(packet) > MAX_BUNDLE_BYTES) {
            bundles.push(Vec::with_capacity(capacity));
        }
        let bundle = bundles.last_mut().expect("one has just been added if there was none");
        bundle.extend((packet.len() as u16).to_le_bytes());
        bundle.extend(packet);
    }
    bundles
}

/// Splits a bundle into packets that renet may safely read. Returns `None` if any part of it is malformed.
pub fn unbundle(bundle: &[u8]) -> Option<ArrayVec<&[u8], MAX_PACKETS_PER_BUNDLE>> {
    let (mut packets, mut unread) = (ArrayVec::new(), bundle);
    while packets.is_empty() || !unread.is_empty() {
        let (length, rest) = unread.split_first_chunk::<LENGTH_PREFIX_BYTES>()?;
        let (packet, rest) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
        packets.try_push(is_valid(packet).then_some(packet)?).ok()?;
        unread = rest;
    }
    (bundle.len() <= MAX_BUNDLE_BYTES).then_some(packets)
}
