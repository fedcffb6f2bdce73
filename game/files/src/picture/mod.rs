//! Reads a picture as a mask: each plot weighs the mean brightness of its part.

mod pgm;
#[cfg(not(target_family = "wasm"))]
mod png;

use std::ops::Range;
use std::path::Path;

use faracre_rules::planet::{COLUMNS, Mask, PerPlot, ROWS};

const LONGEST_SIDE: usize = 2048;
/// Room for the largest picture at 16 bits, written as text.
const LONGEST_FILE: usize = 32 << 20;

struct Picture {
    width: usize,
    height: usize,
    /// In reading order, from black at 0 to white at 255.
    greys: Vec<u8>,
}

pub fn mask(path: &Path) -> Result<Mask, String> {
    let bytes = crate::read(path, LONGEST_FILE).map_err(|cause| cause.to_string())?;
    let picture = match bytes.as_slice() {
        _ if bytes.len() > LONGEST_FILE => {
            return Err(format!("it is longer than {} MiB", LONGEST_FILE >> 20));
        }
        #[cfg(not(target_family = "wasm"))]
        [0x89, b'P', b'N', b'G', ..] => png::decode(&bytes)?,
        // A text PGM that an editor gave a byte-order mark.
        [0xef | 0xfe | 0xff, 0xbb | 0xfe | 0xff, ..] => {
            let text = crate::text(bytes, LONGEST_FILE).map_err(|cause| cause.to_string())?;
            pgm::decode(text.trim_start_matches('\u{feff}').as_bytes())?
        }
        _ => pgm::decode(&bytes)?,
    };
    Ok(Mask::new(PerPlot::from_fn(|plot| {
        picture.mean(part(plot.row(), ROWS, picture.height), part(plot.column(), COLUMNS, picture.width))
    })))
}

/// Asked before any pixel is stored.
fn check_size(width: usize, height: usize) -> Result<(), String> {
    if [width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
        Ok(())
    } else {
        Err(format!("it is {width} by {height} pixels, but each side must be from 1 to {LONGEST_SIDE}"))
    }
}

/// The pixels of one of `parts` equal stretches of a side: always at least one.
fn part(index: i32, parts: i32, side: usize) -> Range<usize> {
    let edge = |index: i32| index as usize * side / parts as usize;
    if side < parts as usize {
        let middle = (2 * index as usize + 1) * side / (2 * parts as usize);
        return middle..middle + 1;
    }
    edge(index)..edge(index + 1)
}

impl Picture {
    fn mean(&self, rows: Range<usize>, columns: Range<usize>) -> u8 {
        let count = rows.len() * columns.len();
        let greys = rows.flat_map(|row| &self.greys[row * self.width..][columns.clone()]);
        ((greys.map(|&grey| usize::from(grey)).sum::<usize>() + count / 2) / count) as u8
    }
}
