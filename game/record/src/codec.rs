//! Wraps bincode, which by itself has no size limit and ignores trailing bytes. No other module calls it.

use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// No longer encoding is read. The largest real one, a record of frames, is under 100 kB.
pub const MAX_BYTES: usize = 1 << 20;

/// bincode's limit counts the decoded size of each value, which can be eight times its encoded size.
const BINCODE_CONFIG: Configuration<LittleEndian, Varint, Limit<{ 8 * MAX_BYTES }>> =
    bincode::config::standard().with_limit();

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the data is malformed")]
pub struct Malformed;

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, BINCODE_CONFIG).expect("our types encode")
}

pub fn encoded_len(value: &impl Serialize) -> usize {
    let mut counter = bincode::enc::write::SizeWriter::default();
    bincode::serde::encode_into_writer(value, &mut counter, BINCODE_CONFIG).expect("our types encode");
    counter.bytes_written
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    if bytes.len() > MAX_BYTES {
        return Err(Malformed);
    }
    match bincode::serde::decode_from_slice(bytes, BINCODE_CONFIG) {
        Ok((value, read)) if read == bytes.len() => Ok(value),
        _ => Err(Malformed),
    }
}
