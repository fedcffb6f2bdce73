//! Writes the built-in font, which a browser gets with only its Latin letters.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use skera::{DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let is_for_browsers = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    let font = if is_for_browsers { latin_subset(notosans::BOLD_TTF)? } else { notosans::BOLD_TTF.into() };
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("font.ttf"), font)?)
}

/// The subset is 80 kB less to download, and a page draws any other letter in the browser's own fonts.
fn latin_subset(bytes: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let characters =
        ('\0'..'\u{180}').chain('\u{2000}'..'\u{2040}').chain(['€', '−']).map(u32::from).collect();
    let (font, features) = (FontRef::new(bytes)?, DEFAULT_LAYOUT_FEATURES.iter().copied().collect());
    let (no_glyphs, no_tables, flags) =
        (IntSet::empty(), IntSet::empty(), SubsetFlags::SUBSET_FLAGS_NO_HINTING);
    let plan = Plan::new(
        &no_glyphs,
        &characters,
        &font,
        flags,
        &no_tables,
        &IntSet::all(),
        &features,
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
