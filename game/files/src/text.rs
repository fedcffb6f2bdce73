//! Decodes text as editors save it.

use std::io;

/// Accepts UTF-8, or UTF-16 with a byte-order mark. The result has no byte-order mark.
pub fn decode_text(bytes: impl AsRef<[u8]>, max_bytes: usize) -> io::Result<String> {
    if bytes.as_ref().len() > max_bytes {
        return Err(io::Error::other(format!("it is longer than {max_bytes} bytes")));
    }
    let (text, is_malformed) = decode(bytes.as_ref());
    if is_malformed {
        let valid_start = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = valid_start.split('\n').count();
        return Err(io::Error::other(format!(
            "line {line}: it is not UTF-8 or UTF-16 text; save it as UTF-8"
        )));
    }
    Ok(text)
}

/// Returns the text, and whether any of it was malformed.
#[cfg(not(target_family = "wasm"))]
fn decode(bytes: &[u8]) -> (String, bool) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (text.into_owned(), is_malformed)
}

/// The browser's own decoder follows the same standard, and `encoding_rs`'s would add 0.1 MB of tables to the download.
#[cfg(target_family = "wasm")]
fn decode(bytes: &[u8]) -> (String, bool) {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor)]
        fn new(encoding: &str, options: JsValue) -> TextDecoder;
        #[wasm_bindgen(method, catch)]
        fn decode(this: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
        #[wasm_bindgen(js_namespace = JSON)]
        fn parse(json: &str) -> JsValue;
    }

    let encoding = encoding_rs::Encoding::for_bom(bytes).map_or("UTF-8", |(encoding, _)| encoding.name());
    let decode_with = |options: &str| TextDecoder::new(encoding, parse(options)).decode(bytes);
    match decode_with(r#"{"fatal": true}"#) {
        Ok(text) => (text, false),
        Err(_) => (decode_with("{}").unwrap_or_default(), true),
    }
}
