//! `faracre-pack WASM CHECKOUT OUT [--quick]`: turns the game's WASM build and `web/src` into a static folder.
//!
//! A file is referred to as `./NAME`, and is renamed by its content, so that a browser can keep it for good.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use wasm_bindgen_cli_support::Bindgen;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Files = BTreeMap<String, Vec<u8>>;

const ASSETS: [&str; 3] = ["assets/palette.css", "assets/art/app-icon.svg", "assets/art/title/logo.svg"];
/// A browser asks for these by a fixed name.
const FIXED: [&str; 3] = ["index.html", "manifest.webmanifest", "sw.js"];

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = match &arguments[..] {
        [wasm, checkout, out, rest @ ..] => {
            pack(wasm.as_ref(), checkout.as_ref(), out.as_ref(), rest == ["--quick"])
        }
        _ => Err("usage: faracre-pack WASM CHECKOUT OUT [--quick]".into()),
    };
    outcome
        .inspect_err(|cause| eprintln!("faracre-pack: {cause}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn pack(wasm: &Path, checkout: &Path, out: &Path, is_quick: bool) -> Outcome {
    let mut sources = bind(wasm)?;
    let page = fs::read_dir(checkout.join("web/src"))?.flatten().map(|file| file.path());
    for path in page.chain(ASSETS.map(|asset| checkout.join(asset))) {
        if path.extension().is_some_and(|ending| ending != "ts") {
            sources.insert(path.file_name().unwrap_or_default().to_string_lossy().into(), fs::read(&path)?);
        }
    }
    let length = sources["game.wasm"].len().to_string();
    replace(&mut sources, "%GAME_BYTES%", &length);
    let mut files = rename(sources)?;
    let hashed: Vec<_> = files.keys().filter(|name| !FIXED.contains(&name.as_str())).cloned().collect();
    let edition = fingerprint(&files["index.html"]);
    replace(&mut files, "%FILES%", &hashed.join(" "));
    replace(&mut files, "%EDITION%", &edition);
    write(&files, out, is_quick)
}

/// The game's two files.
fn bind(wasm: &Path) -> Outcome<Files> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.out_name("game").omit_default_module_path(true);
    let mut output = bindgen.remove_name_section(true).remove_producers_section(true).generate_output()?;
    Ok(Files::from([
        ("game.js".into(), output.js().into()),
        ("game.wasm".into(), output.wasm_mut().emit_wasm()),
    ]))
}

fn text<'a>(name: &str, bytes: &'a [u8]) -> &'a str {
    if name.ends_with(".wasm") { "" } else { str::from_utf8(bytes).unwrap_or_default() }
}

fn replace(files: &mut Files, old: &str, new: &str) {
    for (name, bytes) in files.iter_mut() {
        if text(name, bytes).contains(old) {
            *bytes = text(name, bytes).replace(old, new).into();
        }
    }
}

fn fingerprint(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..16].into()
}

/// Each file after those that it refers to, so that its name changes when theirs do.
fn rename(mut waiting: Files) -> Outcome<Files> {
    let mut files = Files::new();
    let reference = |name: &str| format!("\"./{name}\"");
    loop {
        let unnamed: Vec<_> =
            waiting.keys().filter(|name| !FIXED.contains(&name.as_str())).cloned().collect();
        let is_settled = |name: &&String| {
            !unnamed.iter().any(|other| text(name, &waiting[*name]).contains(&reference(other)))
        };
        let Some(name) = unnamed.iter().find(is_settled) else {
            files.append(&mut waiting);
            return if unnamed.is_empty() {
                Ok(files)
            } else {
                Err(format!("{unnamed:?} refer to each other").into())
            };
        };
        let bytes = waiting.remove(name).unwrap_or_default();
        let hashed = name.replacen('.', &format!("-{}.", fingerprint(&bytes)), 1);
        replace(&mut waiting, &reference(name), &reference(&hashed));
        files.insert(hashed, bytes);
    }
}

/// With brotli beside each file, and gzip, which is all that a browser takes over plain http.
fn write(files: &Files, out: &Path, is_quick: bool) -> Outcome {
    let draft = out.with_extension("draft");
    drop(fs::remove_dir_all(&draft));
    fs::create_dir_all(&draft)?;
    let mut totals = [0; 3];
    for (name, bytes) in files {
        let mut brotli =
            brotli::CompressorWriter::new(Vec::new(), 1 << 16, if is_quick { 2 } else { 11 }, 24);
        let mut gzip =
            flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::new(if is_quick { 1 } else { 9 }));
        brotli.write_all(bytes).and_then(|()| gzip.write_all(bytes))?;
        let forms = [("", bytes.clone()), (".br", brotli.into_inner()), (".gz", gzip.finish()?)];
        for ((ending, bytes), total) in forms.into_iter().zip(&mut totals) {
            *total += bytes.len();
            fs::write(draft.join(format!("{name}{ending}")), bytes)?;
        }
    }
    // A Far Acre server answers this itself, which is how the page knows one from a file host.
    fs::write(draft.join("status"), "null")?;
    drop(fs::remove_dir_all(out));
    fs::rename(draft, out)?;
    let [plain, brotli, gzip] = totals.map(|bytes| bytes as f64 / 1e6);
    println!("{}: {brotli:.2} MB with brotli, {gzip:.2} MB with gzip, {plain:.2} MB unpacked", out.display());
    Ok(())
}
