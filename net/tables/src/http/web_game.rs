//! Serves the browser game's files. They are held in memory, so no path from a request reaches the disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use axum::body::Bytes;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, VARY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum_extra::TypedHeader;
use axum_extra::headers::{ETag, HeaderMapExt, IfNoneMatch};

pub const INDEX_FILE: &str = "index.html";
/// This limit covers all the files together, including their compressed copies.
const MAX_TOTAL_BYTES: usize = 128 << 20;
const MAX_FILES: usize = 256;
/// A file with any other extension is not served.
const CONTENT_TYPES: [(&str, &str); 9] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("wasm", "application/wasm"),
    ("svg", "image/svg+xml"),
    ("ftl", "text/plain; charset=utf-8"),
    ("json", "application/json"),
    ("png", "image/png"),
    ("webmanifest", "application/manifest+json"),
];
/// `connect-src` is open because the game may join a table on any server. The game draws its pictures from `data:` URLs.
const GAME_CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src * ws: wss: data:; \
                      img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";
/// Each entry has an encoding and its files' suffix, with the best first. Browsers offer brotli only to secure origins.
const COMPRESSION_ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

/// From the program's folder, these lead to the browser game in the archive, a macOS app, and a Linux package.
const PACKAGED_FOLDERS: [&str; 3] = ["web", "../Resources/web", "../lib/faracre/web"];

/// Returns the browser game's folder: the one that `FARACRE_WEB` names, or the one that came with this program, or
/// `web/dist`.
pub fn find_web_game() -> Option<PathBuf> {
    let named = env::var_os("FARACRE_WEB").filter(|folder| !folder.is_empty());
    named.map(PathBuf::from).or_else(|| {
        let program = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
        let packaged = PACKAGED_FOLDERS.into_iter().filter_map(|folder| Some(program.parent()?.join(folder)));
        packaged.chain(["web/dist".into()]).find(|folder| folder.join(INDEX_FILE).is_file())
    })
}

struct FileContent {
    bytes: Bytes,
    /// A file whose name holds its hash never changes, so it needs no tag.
    etag: Option<ETag>,
}

struct StaticFile {
    content_type: &'static str,
    plain: FileContent,
    compressed: Vec<(&'static str, FileContent)>,
}

pub struct WebGame(BTreeMap<String, StaticFile>);

impl WebGame {
    pub fn load(folder: &Path) -> io::Result<Self> {
        let entries = fs::read_dir(folder)?.take(MAX_FILES + 1).collect::<io::Result<Vec<_>>>()?;
        if !folder.join(INDEX_FILE).is_file() {
            return Err(io::Error::other("it has no index.html; `cargo xtask web` builds web/dist"));
        }
        if entries.len() > MAX_FILES {
            return Err(io::Error::other(format!("it has more than {MAX_FILES} files")));
        }
        let (mut files, mut bytes_left) = (BTreeMap::new(), MAX_TOTAL_BYTES);
        for name in entries.iter().filter_map(|entry| entry.file_name().into_string().ok()) {
            let Some(content_type) = content_type_of(&name).filter(|_| folder.join(&name).is_file()) else {
                continue;
            };
            let mut read = |suffix: &str| {
                let bytes = faracre_files::read_at_most(&folder.join(format!("{name}{suffix}")), bytes_left)
                    .map_err(|cause| io::Error::new(cause.kind(), format!("{name}{suffix}: {cause}")))?;
                bytes_left = bytes_left.checked_sub(bytes.len()).ok_or_else(|| {
                    io::Error::other(format!("it holds more than {} MiB", MAX_TOTAL_BYTES >> 20))
                })?;
                let etag = (!has_hash_in_name(&name)).then(|| etag_of(&bytes)).flatten();
                io::Result::Ok(FileContent { bytes: bytes.into_boxed_slice().into(), etag })
            };
            let mut file = StaticFile { content_type, plain: read("")?, compressed: Vec::new() };
            for (encoding, suffix) in COMPRESSION_ENCODINGS {
                match read(suffix) {
                    Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
                    content => file.compressed.push((encoding, content?)),
                }
            }
            files.insert(name, file);
        }
        Ok(Self(files))
    }

    pub fn respond(&self, name: &str, request: &HeaderMap) -> Option<Response> {
        let file = self.0.get(name)?;
        let compressed = file.compressed.iter().find(|(encoding, _)| accepts_encoding(request, encoding));
        let FileContent { bytes, etag } = compressed.map_or(&file.plain, |(_, content)| content);
        let caching = if etag.is_some() { "no-cache" } else { "public, max-age=31536000, immutable" };
        let headers = (
            [(CACHE_CONTROL, caching), (VARY, "Accept-Encoding"), (X_CONTENT_TYPE_OPTIONS, "nosniff")],
            etag.clone().map(TypedHeader),
            AppendHeaders(
                (name == INDEX_FILE).then_some((CONTENT_SECURITY_POLICY, GAME_CONTENT_SECURITY_POLICY)),
            ),
        );
        let cached = request.typed_get::<IfNoneMatch>();
        if cached.zip(etag.as_ref()).is_some_and(|(cached, etag)| !cached.precondition_passes(etag)) {
            return Some((StatusCode::NOT_MODIFIED, headers, ()).into_response());
        }
        let encoding = AppendHeaders(compressed.map(|&(encoding, _)| (CONTENT_ENCODING, encoding)));
        Some((headers, [(CONTENT_TYPE, file.content_type)], encoding, bytes.clone()).into_response())
    }
}

fn content_type_of(name: &str) -> Option<&'static str> {
    let (_, extension) = name.rsplit_once('.').filter(|_| !name.starts_with('.'))?;
    CONTENT_TYPES.into_iter().find(|&(known, _)| known == extension).map(|(_, content_type)| content_type)
}

/// Returns whether the name has the form `NAME-0123456789abcdef.EXT`.
fn has_hash_in_name(name: &str) -> bool {
    let hash = name.rsplit_once('.').and_then(|(stem, _)| stem.rsplit_once('-'));
    hash.is_some_and(|(_, hash)| hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

/// The tag comes from the content, because two builds can have the same size and the same file time.
fn etag_of(bytes: &[u8]) -> Option<ETag> {
    format!("\"{:.16}\"", blake3::hash(bytes).to_hex().as_str()).parse().ok()
}

/// A browser refuses an encoding by leaving it out, or by giving it a weight of 0.
fn accepts_encoding(request: &HeaderMap, encoding: &str) -> bool {
    let lines = request.get_all(ACCEPT_ENCODING).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).any(|item| {
        let (offered, weight) = item.split_once(';').unwrap_or((item, ""));
        let weight = weight.split_once('=').and_then(|(_, weight)| weight.trim().parse::<f32>().ok());
        offered.trim().eq_ignore_ascii_case(encoding) && weight != Some(0.0)
    })
}
