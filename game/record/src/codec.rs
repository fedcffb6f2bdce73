//! The one place that knows bincode, which by itself has no size limit and ignores trailing bytes.

use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The longest encoding that is read. The largest real one, a record of frames, is under 100 kB.
pub const MAX_BYTES: usize = 1 << 20;

/// bincode counts decoded widths against its limit, which are up to eight times the encoded ones.
const CONFIG: Configuration<LittleEndian, Varint, Limit<{ 8 * MAX_BYTES }>> =
    bincode::config::standard().with_limit();

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the data is malformed")]
pub struct Malformed;

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, CONFIG).expect("our types encode")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Malformed> {
    if bytes.len() > MAX_BYTES {
        return Err(Malformed);
    }
    match bincode::serde::decode_from_slice(bytes, CONFIG) {
        Ok((value, read)) if read == bytes.len() => Ok(value),
        _ => Err(Malformed),
    }
}
