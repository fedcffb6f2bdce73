//! Reads a PNG or a PGM as a mask, in which each plot's weight is the mean brightness of its part of the picture.

use std::io::{self, Cursor, Read};
use std::ops::Range;
use std::path::Path;

use faracre_rules::planet::{Grid, Mask, PerPlot};
use image::codecs::png::PngDecoder;
use image::codecs::pnm::PnmDecoder;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageError, Limits, Rgba};

use crate::disk::read_at_most;
use crate::text::decode_text;

const MAX_SIDE_PIXELS: u32 = 2048;
/// The largest picture fits in this, even at 16 bits and written as text.
const MAX_FILE_BYTES: usize = 32 << 20;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is longer than {} MiB", MAX_FILE_BYTES >> 20)]
    FileTooLong,
    #[error("it is no PNG, and no PGM, which starts with P2 or P5")]
    UnknownFormat,
    #[error("it is {0} by {1} pixels, but each side must be from 1 to {MAX_SIDE_PIXELS}")]
    Size(u32, u32),
    #[error("it is a damaged PNG: {0}")]
    DamagedPng(ImageError),
    #[error("it is a damaged PGM: {0}")]
    DamagedPgm(ImageError),
    #[error("it ends before its last pixel")]
    TooFewPixels,
    #[error("there are more than {0} by {1} pixels")]
    TooManyPixels(u32, u32),
    #[error("a pixel is {pixel}, but white is {white}")]
    BrighterThanWhite { pixel: u32, white: u32 },
}

pub fn read_mask(path: &Path, grid: Grid) -> Result<Mask, PictureError> {
    let bytes = read_at_most(path, MAX_FILE_BYTES)?;
    let picture = match bytes.as_slice() {
        _ if bytes.len() > MAX_FILE_BYTES => return Err(PictureError::FileTooLong),
        [0x89, b'P', b'N', b'G', ..] => decode_png(&bytes)?,
        // An editor may have saved a text PGM with a byte-order mark.
        _ if encoding_rs::Encoding::for_bom(&bytes).is_some() => {
            decode_pgm(decode_text(bytes, MAX_FILE_BYTES)?.as_bytes())?
        }
        _ => decode_pgm(&bytes)?,
    };
    Ok(Mask::new(PerPlot::new(grid, |plot| {
        let rows = pixel_range_of_part(plot.row(), grid.rows(), picture.height());
        let columns = pixel_range_of_part(plot.column(), grid.columns(), picture.width());
        let count = rows.len() * columns.len();
        let pixels = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
        ((pixels.map(|at| usize::from(picture[at][0])).sum::<usize>() + count / 2) / count) as u8
    })))
}

/// Splits a side of the picture into `parts` equal ranges, and returns one of them. None is empty.
fn pixel_range_of_part(index: i32, parts: i32, side: u32) -> Range<u32> {
    let (index, parts) = (index as u32, parts as u32);
    if side < parts {
        let middle = (2 * index + 1) * side / (2 * parts);
        return middle..middle + 1;
    }
    index * side / parts..(index + 1) * side / parts
}

/// This runs on the header alone, so a huge picture is refused before any pixel is stored.
fn checked_picture_size(decoder: &impl ImageDecoder) -> Result<(u32, u32), PictureError> {
    let (width, height) = decoder.dimensions();
    let is_allowed = [width, height].iter().all(|side| (1..=MAX_SIDE_PIXELS).contains(side));
    if is_allowed { Ok((width, height)) } else { Err(PictureError::Size(width, height)) }
}

fn decode_png(bytes: &[u8]) -> Result<GrayImage, PictureError> {
    let decoder =
        PngDecoder::with_limits(Cursor::new(bytes), Limits::default()).map_err(PictureError::DamagedPng)?;
    let (width, height) = checked_picture_size(&decoder)?;
    let colours = DynamicImage::from_decoder(decoder).map_err(PictureError::DamagedPng)?.into_rgba16();
    Ok(GrayImage::from_fn(width, height, |x, y| [brightness(colours[(x, y)])].into()))
}

/// Computes Rec. 601 luma, with transparency as black. Planets depend on this exact rounding, which `image`'s lacks.
fn brightness(pixel: Rgba<u16>) -> u8 {
    let [red, green, blue, opacity] = pixel.0.map(|sample| u32::from(sample >> 8));
    ((299 * red + 587 * green + 114 * blue + 500) / 1000 * opacity / 255) as u8
}

fn decode_pgm(bytes: &[u8]) -> Result<GrayImage, PictureError> {
    let [b'P' | b'p', kind @ (b'2' | b'5'), ..] = bytes[..] else { return Err(PictureError::UnknownFormat) };
    let is_text = kind == b'2';
    // `image` needs a capital P, and fails on a comment that touches a number or lies among the pixels.
    let mut text = [b"P", &bytes[1..]].concat();
    for line in text.split_mut(|byte| b"\r\n".contains(byte)) {
        line.iter_mut().skip_while(|byte| **byte != b'#').for_each(|byte| *byte = b' ');
    }
    let decoder = PnmDecoder::new(&text[..]).map_err(PictureError::DamagedPgm)?;
    let ((width, height), white) = (checked_picture_size(&decoder)?, decoder.header().maximal_sample());
    let (length, header_length) =
        (decoder.total_bytes() as usize, bytes.len() - decoder.into_inner().0.len());
    let pixels = if is_text {
        &text[header_length..]
    } else {
        binary_pgm_pixels(&bytes[header_length - 1..], length)?
    };

    // `image` scales samples to full white in floating point. This header stops it, so that no rounding changes a planet.
    let full_white: u32 = if is_text || white > 0xff { 0xffff } else { 0xff };
    let header = format!("P{} {width} {height} {full_white}\n", char::from(kind));
    let mut input = header.as_bytes().chain(pixels);
    let samples =
        PnmDecoder::new(&mut input).and_then(DynamicImage::from_decoder).map_err(PictureError::DamagedPgm)?;
    if is_text && !input.into_inner().1.trim_ascii().is_empty() {
        return Err(PictureError::TooManyPixels(width, height));
    }
    let mut picture = GrayImage::new(width, height);
    for (grey, &sample) in picture.iter_mut().zip(samples.into_luma16().iter()) {
        let pixel = u32::from(sample) / (0xffff / full_white);
        if pixel > white {
            return Err(PictureError::BrighterThanWhite { pixel, white });
        }
        *grey = ((pixel * 255 + white / 2) / white) as u8;
    }
    Ok(picture)
}

/// One space should end a binary PGM's header, but some programs write `\r\n` or a comment there. The rest of that
/// line is skipped if it is blank or a comment, and all the pixels still fit after it.
fn binary_pgm_pixels(after_header: &[u8], length: usize) -> Result<&[u8], PictureError> {
    let line_end = after_header.iter().position(|&byte| byte == b'\n').filter(|&end| {
        matches!(after_header[..end].trim_ascii_start(), [] | [b'#', ..]) && end + length < after_header.len()
    });
    let start = 1 + line_end.unwrap_or(0);
    after_header.get(start..start + length).ok_or(PictureError::TooFewPixels)
}
