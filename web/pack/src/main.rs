//! `faracre-pack GAME WORKER CHECKOUT OUT [--quick]`: turns the two WASM builds and `web/src` into a static folder.
//!
//! Files refer to each other as `./NAME`. Each gets a hash of its content in its name, so that browsers can cache it
//! forever.

mod asset_packs;
mod functions;

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use brotli::enc::backward_references::{BrotliEncoderMode, BrotliEncoderParams};
use wasm_bindgen_cli_support::Bindgen;

type PackResult<T = ()> = Result<T, Box<dyn Error>>;
type FileContentsByName = BTreeMap<String, Vec<u8>>;

const SHARED_ASSET_PATHS: [&str; 3] =
    ["assets/palette.css", "assets/art/app-icon.svg", "assets/art/title/logo.svg"];
/// These files keep their names, because browsers ask for them by name.
const UNHASHED_NAMES: [&str; 5] =
    ["config.json", "index.html", "manifest.webmanifest", "preview.png", "sw.js"];

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [game, worker, checkout, out, rest @ ..] => pack_browser_game(
            game.as_ref(),
            worker.as_ref(),
            checkout.as_ref(),
            out.as_ref(),
            rest == ["--quick"],
        ),
        _ => Err("usage: faracre-pack GAME WORKER CHECKOUT OUT [--quick]".into()),
    };
    outcome
        .inspect_err(|cause| eprintln!("faracre-pack: {cause}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn pack_browser_game(game: &Path, worker: &Path, checkout: &Path, out: &Path, is_quick: bool) -> PackResult {
    let mut sources = run_bindgen(game, "game")?;
    sources.extend(run_bindgen(worker, "p2p")?);
    let page = fs::read_dir(checkout.join("web/src"))?.flatten().map(|file| file.path());
    for path in page.chain(SHARED_ASSET_PATHS.map(|asset| checkout.join(asset))) {
        if path.extension().is_some_and(|ending| ending != "ts") {
            sources.insert(path.file_name().unwrap_or_default().to_string_lossy().into(), fs::read(&path)?);
        }
    }
    for language in fs::read_dir(checkout.join("assets/text"))?.flatten() {
        let name = format!("{}.ftl", language.file_name().to_string_lossy());
        sources.insert(name, join_files_in(&language.path())?);
    }
    sources.extend(asset_packs::asset_packs(&checkout.join("assets"))?);
    let length = sources["game.wasm"].len().to_string();
    replace_in_text_files(&mut sources, "%GAME_BYTES%", &length);
    // Most chat programs show a preview's picture only if its address is absolute.
    let page = std::env::var("FARACRE_PAGE").ok().filter(|page| !page.is_empty());
    let page = page.map(|page| format!("{}/", page.trim_end_matches('/').replace('"', "%22")));
    replace_in_text_files(&mut sources, "%PAGE%", &page.unwrap_or_default());
    let mut files = add_hashes_to_names(sources)?;
    let hashed: Vec<_> = files
        .keys()
        .filter(|name| !UNHASHED_NAMES.contains(&name.as_str()) && !is_fetched_on_need(name))
        .cloned()
        .collect();
    let build_hash = content_hash(&files["index.html"]);
    replace_in_text_files(&mut files, "%FILES%", &hashed.join(" "));
    replace_in_text_files(&mut files, "%BUILD_HASH%", &build_hash);
    write_with_compressed_copies(&files, out, is_quick)
}

/// Joins the Fluent files in a folder, without their comments.
fn join_files_in(folder: &Path) -> PackResult<Vec<u8>> {
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|file| file.path()).collect();
    paths.sort();
    let text = paths.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?.join("\n");
    Ok(text.split_inclusive('\n').filter(|line| !line.starts_with('#')).collect::<String>().into())
}

/// A visitor who only plays alone in the desert fetches none of these, and the service worker doesn't cache them.
fn is_fetched_on_need(name: &str) -> bool {
    let is_climate = name.ends_with(".pack.json")
        && !name.starts_with(asset_packs::START_PACK)
        && !name.starts_with(asset_packs::GAME_PACK);
    is_climate
        || name.ends_with(".png")
        || ["p2p", "table_store", "config"].iter().any(|start| name.starts_with(start))
}

/// A visitor fetches the texts of only one language, and the German ones are the longest.
fn comes_before_title_screen(name: &str) -> bool {
    match name.rsplit('.').next() {
        Some("ftl") => name.starts_with("de-"),
        Some("json") => name.starts_with(asset_packs::START_PACK),
        _ => !is_fetched_on_need(name),
    }
}

/// Runs wasm-bindgen, and returns `NAME.js` and `NAME.wasm`.
fn run_bindgen(wasm: &Path, name: &str) -> PackResult<FileContentsByName> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.out_name(name).omit_default_module_path(true);
    let mut output = bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    Ok(FileContentsByName::from([
        (format!("{name}.js"), output.js().into()),
        (format!("{name}.wasm"), functions::sort_and_merge_functions(output.wasm_mut().emit_wasm())?),
    ]))
}

fn text_contents_or_empty<'a>(name: &str, bytes: &'a [u8]) -> &'a str {
    if name.ends_with(".wasm") { "" } else { str::from_utf8(bytes).unwrap_or_default() }
}

fn replace_in_text_files(files: &mut FileContentsByName, old: &str, new: &str) {
    for (name, bytes) in files.iter_mut() {
        if text_contents_or_empty(name, bytes).contains(old) {
            *bytes = text_contents_or_empty(name, bytes).replace(old, new).into();
        }
    }
}

fn content_hash(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..16].into()
}

/// Puts a content hash in each file's name. A file is hashed after the files that it refers to, so that its name
/// changes when theirs do.
fn add_hashes_to_names(mut waiting: FileContentsByName) -> PackResult<FileContentsByName> {
    let mut files = FileContentsByName::new();
    let reference = |name: &str| format!("\"./{name}\"");
    loop {
        let unhashed: Vec<_> =
            waiting.keys().filter(|name| !UNHASHED_NAMES.contains(&name.as_str())).cloned().collect();
        let has_final_references = |name: &&String| {
            !unhashed
                .iter()
                .any(|other| text_contents_or_empty(name, &waiting[*name]).contains(&reference(other)))
        };
        let Some(name) = unhashed.iter().find(has_final_references) else {
            files.append(&mut waiting);
            return if unhashed.is_empty() {
                Ok(files)
            } else {
                Err(format!("{unhashed:?} refer to each other").into())
            };
        };
        let bytes = waiting.remove(name).unwrap_or_default();
        let hashed = name.replacen('.', &format!("-{}.", content_hash(&bytes)), 1);
        replace_in_text_files(&mut waiting, &reference(name), &reference(&hashed));
        files.insert(hashed, bytes);
    }
}

/// Writes each file with a brotli copy and a gzip copy beside it. Over plain http, browsers accept only gzip.
fn write_with_compressed_copies(files: &FileContentsByName, out: &Path, is_quick: bool) -> PackResult {
    let draft = out.with_extension("draft");
    drop(fs::remove_dir_all(&draft));
    fs::create_dir_all(&draft)?;
    let mut totals = [0; 3];
    for (name, bytes) in files {
        // A picture is compressed already, and a stale copy of the config would be served in place of an edited one.
        if name.ends_with(".png") || name == "config.json" {
            fs::write(draft.join(name), bytes)?;
            continue;
        }
        let is_downloaded = comes_before_title_screen(name);
        let mut settings =
            BrotliEncoderParams { quality: if is_quick { 2 } else { 11 }, lgwin: 24, ..Default::default() };
        if name.ends_with(".wasm") {
            // In WASM a byte's high bits predict the next byte better than brotli's usual model of text does.
            settings.mode = BrotliEncoderMode::BROTLI_FORCE_MSB_PRIOR;
        }
        let mut brotli = brotli::CompressorWriter::with_params(Vec::new(), 1 << 16, &settings);
        let mut gzip =
            flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::new(if is_quick { 1 } else { 9 }));
        brotli.write_all(bytes).and_then(|()| gzip.write_all(bytes))?;
        let forms = [("", bytes.clone()), (".br", brotli.into_inner()), (".gz", gzip.finish()?)];
        for ((ending, bytes), total) in forms.into_iter().zip(&mut totals) {
            *total += if is_downloaded { bytes.len() } else { 0 };
            fs::write(draft.join(format!("{name}{ending}")), bytes)?;
        }
    }
    // A Far Acre server answers `status` itself, so the page can tell it from a static host.
    fs::write(draft.join("status"), "null")?;
    drop(fs::remove_dir_all(out));
    fs::rename(draft, out)?;
    let [plain, brotli, gzip] = totals.map(|bytes| bytes as f64 / 1e6);
    println!("{}: {brotli:.3} MB with brotli, {gzip:.2} MB with gzip, {plain:.2} MB unpacked", out.display());
    Ok(())
}
