//! Netpbm's grey map, as text (P2) or binary (P5), at 8 or 16 bits.

use super::{Picture, check_size};

struct Reader<'a> {
    rest: &'a [u8],
    line: usize,
}

pub fn decode(bytes: &[u8]) -> Result<Picture, String> {
    let [b'P' | b'p', kind @ (b'2' | b'5'), rest @ ..] = bytes else {
        return Err("it is no PNG, and no PGM, which starts with P2 or P5".into());
    };
    let mut reader = Reader { rest, line: 1 };
    let (width, height) = (reader.number("the width")?, reader.number("the height")?);
    check_size(width, height)?;
    let white = reader.number("the value of white")?;
    if !(1..=0xffff).contains(&white) {
        return Err(format!("line {}: white is {white}, but must be from 1 to 65535", reader.line));
    }
    let grey = |value: usize| match value {
        _ if value > white => Err(format!("a pixel is {value}, but white is {white}")),
        _ => Ok(((value * 255 + white / 2) / white) as u8),
    };
    let greys: Result<_, String> = if *kind == b'2' {
        let mut pixel =
            || grey(reader.number("a pixel")?).map_err(|why| format!("line {}: {why}", reader.line));
        (0..width * height).map(|_| pixel()).collect()
    } else {
        let depth = if white > 0xff { 2 } else { 1 };
        let value = |bytes: &[u8]| bytes.iter().fold(0, |value, &byte| value << 8 | usize::from(byte));
        reader.raster(width * height * depth)?.chunks(depth).map(|bytes| grey(value(bytes))).collect()
    };
    let greys = greys?;
    reader.skip_gaps();
    if *kind == b'2' && !reader.rest.is_empty() {
        return Err(format!("line {}: there are more than {width} by {height} pixels", reader.line));
    }
    Ok(Picture { width, height, greys })
}

impl<'a> Reader<'a> {
    fn skip_gaps(&mut self) {
        let mut is_comment = false;
        while let [byte, rest @ ..] = self.rest {
            match byte {
                b'\n' => (is_comment, self.line) = (false, self.line + 1),
                b'\r' => is_comment = false,
                b'#' => is_comment = true,
                _ if is_comment || byte.is_ascii_whitespace() => {}
                _ => return,
            }
            self.rest = rest;
        }
    }

    fn number(&mut self, what: &str) -> Result<usize, String> {
        self.skip_gaps();
        let length =
            self.rest.iter().take_while(|&&byte| !byte.is_ascii_whitespace() && byte != b'#').count();
        let (word, rest) = self.rest.split_at(length);
        self.rest = rest;
        let number = str::from_utf8(word).ok().and_then(|word| word.parse().ok());
        number.ok_or_else(|| {
            let problem = if word.is_empty() { "is missing" } else { "must be a whole number" };
            format!("line {}: {what} {problem}", self.line)
        })
    }

    /// One space ends the header, or the rest of its line if that is blank and the pixels leave room for it.
    fn raster(&self, length: usize) -> Result<&'a [u8], String> {
        let line = self.rest.iter().position(|&byte| byte == b'\n').filter(|&end| {
            matches!(self.rest[..end].trim_ascii_start(), [] | [b'#', ..]) && end + length < self.rest.len()
        });
        let gap = 1 + line.unwrap_or(0);
        self.rest.get(gap..gap + length).ok_or_else(|| "it ends before its last pixel".into())
    }
}
