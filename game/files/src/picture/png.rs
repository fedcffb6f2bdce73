//! A PNG of any kind, as greys. What is transparent counts as black.

use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};

use super::{Picture, check_size};

pub fn decode(bytes: &[u8]) -> Result<Picture, String> {
    let damaged = |cause: DecodingError| format!("it is a damaged PNG: {cause}");
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    check_size(width as usize, height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
    // An animation's first frame may be smaller than the picture.
    let frame = reader.next_frame(&mut pixels).map_err(damaged)?;
    let (width, height) = (frame.width as usize, frame.height as usize);
    check_size(width, height)?;
    let greys = pixels[..frame.buffer_size()].chunks(frame.color_type.samples()).map(grey).collect();
    Ok(Picture { width, height, greys })
}

fn grey(pixel: &[u8]) -> u8 {
    let sample = |index: usize| u32::from(pixel[index]);
    // Rec. 601's luma.
    let light = if pixel.len() < 3 {
        sample(0)
    } else {
        (299 * sample(0) + 587 * sample(1) + 114 * sample(2) + 500) / 1000
    };
    let opacity = if pixel.len().is_multiple_of(2) { sample(pixel.len() - 1) } else { 255 };
    (light * opacity / 255) as u8
}
