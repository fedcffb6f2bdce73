//! Writes numbers and bytes in Crockford's base 32, which survives being typed, read aloud or pasted in a chat.

/// These are Crockford's base 32 symbols, of which no two look alike.
const BASE32_SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Base 32 writes this many bytes as this many symbols.
pub const GROUP_BYTES: usize = 5;
pub const GROUP_SYMBOLS: usize = 8;

pub(crate) fn encode_base32(number: u64, length: u32) -> String {
    (0..length).rev().map(|place| char::from(BASE32_SYMBOLS[(number >> (5 * place)) as usize % 32])).collect()
}

/// Accepts either letter case, and reads O as 0, and I and L as 1.
pub(crate) fn decode_base32(text: &str, length: usize) -> Option<u64> {
    let value = |symbol: u8| match symbol.to_ascii_uppercase() {
        b'O' => Some(0),
        b'I' | b'L' => Some(1),
        symbol => BASE32_SYMBOLS.iter().position(|&known| known == symbol),
    };
    (text.len() == length)
        .then(|| text.bytes().try_fold(0, |number, symbol| Some(number << 5 | value(symbol)? as u64)))?
}

/// Fills the last group with zero bytes.
pub fn encode_bytes(bytes: &[u8]) -> String {
    let number = |group: &[u8]| group.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte));
    bytes.chunks(GROUP_BYTES).map(|group| encode_base32(number(group), GROUP_SYMBOLS as u32)).collect()
}

/// Reads the whole groups at the start of the text, and ignores whatever follows them.
pub fn decode_bytes(text: &str) -> Vec<u8> {
    let groups = (0..).map_while(|group: usize| {
        decode_base32(text.get(group * GROUP_SYMBOLS..(group + 1) * GROUP_SYMBOLS)?, GROUP_SYMBOLS)
    });
    groups.flat_map(|group| group.to_le_bytes().into_iter().take(GROUP_BYTES)).collect()
}
