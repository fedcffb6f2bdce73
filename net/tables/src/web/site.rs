//! The browser game's files. They are held in memory, so no path from a request reaches the disk.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use axum::body::Bytes;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG,
    IF_NONE_MATCH, VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Response};

pub const INDEX: &str = "index.html";
/// Of all the files together, with their compressed copies.
const MOST_BYTES: usize = 128 << 20;
const MOST_FILES: usize = 256;
/// A file of any other kind is left out.
const KINDS: [(&str, &str); 7] = [
    ("html", "text/html; charset=utf-8"),
    ("js", "text/javascript; charset=utf-8"),
    ("css", "text/css; charset=utf-8"),
    ("wasm", "application/wasm"),
    ("svg", "image/svg+xml"),
    ("png", "image/png"),
    ("webmanifest", "application/manifest+json"),
];
/// The game may join a table on any server.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src * ws: wss: data:; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'self'";
/// Each encoding and its files' suffix, best first. Browsers offer brotli only to secure origins.
const ENCODINGS: [(&str, &str); 2] = [("br", ".br"), ("gzip", ".gz")];

/// The browser game's folder: the one that `FARACRE_WEB` names, or `web` beside this program, or `web/dist`.
pub fn find_web_game() -> Option<PathBuf> {
    let named = env::var_os("FARACRE_WEB").filter(|folder| !folder.is_empty());
    named.map(PathBuf::from).or_else(|| {
        let beside = env::current_exe().ok().map(|program| program.with_file_name("web"));
        beside.into_iter().chain(["web/dist".into()]).find(|folder| folder.join(INDEX).is_file())
    })
}

struct Content {
    bytes: Bytes,
    /// None if the file's name holds its hash, so that it never changes.
    tag: Option<String>,
}

struct File {
    kind: &'static str,
    plain: Content,
    compressed: Vec<(&'static str, Content)>,
}

pub struct Site(BTreeMap<String, File>);

impl Site {
    pub fn load(folder: &Path) -> io::Result<Self> {
        let entries = fs::read_dir(folder)?.take(MOST_FILES + 1).collect::<io::Result<Vec<_>>>()?;
        if !folder.join(INDEX).is_file() {
            return Err(io::Error::other("it has no index.html; `cargo xtask web` builds web/dist"));
        }
        if entries.len() > MOST_FILES {
            return Err(io::Error::other(format!("it has more than {MOST_FILES} files")));
        }
        let (mut files, mut room) = (BTreeMap::new(), MOST_BYTES);
        for name in entries.iter().filter_map(|entry| entry.file_name().into_string().ok()) {
            let Some(kind) = kind_of(&name).filter(|_| folder.join(&name).is_file()) else { continue };
            let mut read = |suffix: &str| {
                let bytes = faracre_files::read(&folder.join(format!("{name}{suffix}")), room)
                    .map_err(|cause| io::Error::new(cause.kind(), format!("{name}{suffix}: {cause}")))?;
                room = room.checked_sub(bytes.len()).ok_or_else(|| {
                    io::Error::other(format!("it holds more than {} MiB", MOST_BYTES >> 20))
                })?;
                let tag = (!is_hashed(&name)).then(|| tag_of(&bytes));
                io::Result::Ok(Content { bytes: bytes.into_boxed_slice().into(), tag })
            };
            let mut file = File { kind, plain: read("")?, compressed: Vec::new() };
            for (encoding, suffix) in ENCODINGS {
                match read(suffix) {
                    Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
                    content => file.compressed.push((encoding, content?)),
                }
            }
            files.insert(name, file);
        }
        Ok(Self(files))
    }

    pub fn answer(&self, name: &str, request: &HeaderMap) -> Option<Response> {
        let file = self.0.get(name)?;
        let compressed = file.compressed.iter().find(|(encoding, _)| accepts(request, encoding));
        let Content { bytes, tag } = compressed.map_or(&file.plain, |(_, content)| content);
        let caching = if tag.is_some() { "no-cache" } else { "public, max-age=31536000, immutable" };
        let headers = (
            [(CACHE_CONTROL, caching), (VARY, "Accept-Encoding"), (X_CONTENT_TYPE_OPTIONS, "nosniff")],
            AppendHeaders(tag.as_deref().map(|tag| (ETAG, tag))),
            AppendHeaders((name == INDEX).then_some((CONTENT_SECURITY_POLICY, POLICY))),
        );
        // A proxy may have marked the tag as weak.
        let is_held = items(request, IF_NONE_MATCH)
            .any(|held| held == "*" || Some(held.trim_start_matches("W/")) == tag.as_deref());
        if is_held {
            return Some((StatusCode::NOT_MODIFIED, headers, ()).into_response());
        }
        let encoding = AppendHeaders(compressed.map(|&(encoding, _)| (CONTENT_ENCODING, encoding)));
        Some((headers, [(CONTENT_TYPE, file.kind)], encoding, bytes.clone()).into_response())
    }
}

fn kind_of(name: &str) -> Option<&'static str> {
    let (_, extension) = name.rsplit_once('.').filter(|_| !name.starts_with('.'))?;
    KINDS.into_iter().find(|&(known, _)| known == extension).map(|(_, kind)| kind)
}

/// Whether it is like `NAME-0123456789abcdef.EXT`.
fn is_hashed(name: &str) -> bool {
    let hash = name.rsplit_once('.').and_then(|(stem, _)| stem.rsplit_once('-'));
    hash.is_some_and(|(_, hash)| hash.len() == 16 && hash.bytes().all(|digit| digit.is_ascii_hexdigit()))
}

fn tag_of(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    format!("\"{:016x}\"", hasher.finish())
}

/// Of a header that is a list.
fn items(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

/// An encoding is refused by leaving it out, or by giving it a weight of 0.
fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    items(request, ACCEPT_ENCODING).any(|item| {
        let (offered, weight) = item.split_once(';').unwrap_or((item, ""));
        let weight = weight.split_once('=').and_then(|(_, weight)| weight.trim().parse::<f32>().ok());
        offered.trim().eq_ignore_ascii_case(encoding) && weight != Some(0.0)
    })
}
