//! Decodes text as editors save it.

use std::io;

/// Accepts UTF-8, or UTF-16 with a byte-order mark. The result has no byte-order mark.
pub fn decode_text(bytes: impl AsRef<[u8]>, max_bytes: usize) -> io::Result<String> {
    if bytes.as_ref().len() > max_bytes {
        return Err(io::Error::other(format!("it is longer than {max_bytes} bytes")));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes.as_ref());
    if is_malformed {
        let valid_start = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = valid_start.split('\n').count();
        return Err(io::Error::other(format!(
            "line {line}: it is not UTF-8 or UTF-16 text; save it as UTF-8"
        )));
    }
    Ok(text.into_owned())
}
