//! Tests what a browser asks of a server: the game's files, a table's link, and the API from another site.

use std::fs::{self, File};
use std::io::Read;

use faracre_lockstep::protocol::VERSION;
use serde_json::json;
use tempfile::tempdir;

use super::http::{connect_to, get, send};
use super::{Process, ServerProcess, start_guest_process, wait_for_agreed_result};
use crate::programs::program;

const WASM_FILE_NAME: &str = "game-0123456789abcdef.wasm";
/// This is more than the sockets' buffers hold, so the server must wait for its reader.
const LARGE_FILE_BYTES: usize = 24 << 20;

/// Each file except `large.png` holds its own name as its content.
fn start_server_with_web_game() -> ServerProcess {
    let folder = tempdir().unwrap();
    let dist = folder.path().join("web/dist");
    fs::create_dir_all(dist.join("inner.js")).unwrap();
    let names = format!(
        "index.html index.html.br sw.js manifest.webmanifest {WASM_FILE_NAME} {WASM_FILE_NAME}.br {WASM_FILE_NAME}.gz \
         page-0123456789abcdef.css icon-0123456789abcdef.svg notes.txt .hidden.js inner.js/deep.js ../outer.js"
    );
    names.split(' ').for_each(|name| fs::write(dist.join(name), name).unwrap());
    File::create(dist.join("large.png")).unwrap().set_len(LARGE_FILE_BYTES as u64).unwrap();
    ServerProcess::start_in(folder)
}

#[test]
fn each_file_has_its_type_and_only_a_hashed_name_is_kept_for_a_year() {
    let (server, year) = (start_server_with_web_game(), "public, max-age=31536000, immutable");
    for (name, kind, caching) in [
        ("index.html", "text/html; charset=utf-8", "no-cache"),
        ("sw.js", "text/javascript; charset=utf-8", "no-cache"),
        ("manifest.webmanifest", "application/manifest+json", "no-cache"),
        (WASM_FILE_NAME, "application/wasm", year),
        ("page-0123456789abcdef.css", "text/css; charset=utf-8", year),
        ("icon-0123456789abcdef.svg", "image/svg+xml", year),
    ] {
        let length = name.len().to_string();
        for (method, body) in [("GET", name), ("HEAD", "")] {
            let answer = send(&server, &format!("{method} /{name}?x=1"), "Connection: close", "");
            let headers = ["content-type", "cache-control", "x-content-type-options", "content-length"];
            assert_eq!(headers.map(|name| answer.header(name).unwrap()), [kind, caching, "nosniff", &length]);
            assert_eq!((answer.status, answer.text()), (200, body.into()));
        }
    }
    assert_eq!(get(&server, "/", "").text(), "index.html");
}

#[test]
fn a_file_comes_in_the_best_encoding_that_is_offered() {
    let server = start_server_with_web_game();
    for (name, offered, encoding, suffix) in [
        (WASM_FILE_NAME, "gzip, deflate, br, zstd", Some("br"), ".br"),
        (WASM_FILE_NAME, "gzip, deflate", Some("gzip"), ".gz"),
        (WASM_FILE_NAME, "br;q=0, GZIP; q=0.5", Some("gzip"), ".gz"),
        (WASM_FILE_NAME, "brand, ;=,", None, ""),
        ("index.html", "gzip", None, ""),
        ("sw.js", "br", None, ""),
    ] {
        let answer = get(&server, &format!("/{name}"), &format!("Accept-Encoding: {offered}"));
        assert_eq!(answer.header("content-encoding"), encoding, "{offered}");
        assert_eq!(answer.header("vary"), Some("Accept-Encoding"));
        assert_eq!(answer.text(), format!("{name}{suffix}"));
    }
}

#[test]
fn a_page_is_sent_again_only_once_it_has_changed() {
    let mut server = start_server_with_web_game();
    let tag = get(&server, "/", "").header("etag").unwrap().to_owned();
    let holding = format!("If-None-Match: \"other\", W/{tag}");
    assert_eq!(get(&server, "/", &format!("{holding}\nAccept-Encoding: br")).status, 200);
    server.restart();
    let answer = get(&server, "/", &holding);
    assert_eq!((answer.status, answer.header("etag")), (304, Some(tag.as_str())));
    fs::write(server.folder.path().join("web/dist/index.html"), "newer").unwrap();
    server.restart();
    assert_eq!(get(&server, "/", &holding).text(), "newer");
}

#[test]
fn nothing_but_the_games_own_files_is_served() {
    let server = start_server_with_web_game();
    for path in ["notes.txt", ".hidden.js", "inner.js", "inner.js/deep.js", "../outer.js", "..%2fouter.js"] {
        assert_eq!(get(&server, &format!("/{path}"), "").status, 404, "{path}");
    }
}

#[test]
fn an_invitation_leads_to_the_game_by_a_relative_address() {
    let server = start_server_with_web_game();
    let code = server.open(1).code.to_string();
    let answer = get(&server, &format!("/t/{}", code.to_lowercase()), "");
    assert_eq!(
        (answer.status, answer.header("location").unwrap()),
        (307, format!("../#join={code}").as_str())
    );
    let answer = get(&server, "/t/000000", "");
    assert!(answer.status == 404 && answer.text().contains("This table has closed"));
}

#[test]
fn without_the_browser_game_the_server_and_its_pages_say_how_to_get_it() {
    let server = ServerProcess::start();
    assert!(server.process.log().contains("cargo xtask serve"));
    for path in ["/".into(), format!("/t/{}", server.open(1).code)] {
        let page = get(&server, &path, "").text();
        assert!(
            ["Join a game", "cargo xtask serve", "cargo xtask host"].iter().all(|words| page.contains(words))
        );
    }
}

#[test]
fn a_named_folder_that_cant_be_served_stops_the_start() {
    let folder = tempdir().unwrap();
    let web = folder.path().join("web");
    let expect_failure = |cause: &str| {
        let command = || {
            let mut command = program("faracre-server");
            command.args(["--listen", "127.0.0.1:0"]).current_dir(&folder);
            command
        };
        let words = format!("can't serve the browser game from {web:?}: {cause}");
        Process::start(command().arg("--web").arg(&web).env("FARACRE_WEB", "other")).expect_failure(&words);
        Process::start(command().env("FARACRE_WEB", &web)).expect_failure(&words);
    };
    expect_failure("");
    fs::create_dir(&web).unwrap();
    expect_failure("it has no index.html");
    File::create(web.join("index.html")).unwrap().set_len(129 << 20).unwrap();
    expect_failure("it holds more than 128 MiB");
    (0..256).for_each(|number| fs::write(web.join(number.to_string()), "").unwrap());
    expect_failure("it has more than 256 files");
}

#[test]
fn another_site_may_call_the_api_and_read_its_refusals() {
    let server = ServerProcess::start();
    let ticket = format!("/t/{}/ticket", server.open(1).code);
    let opening = json!({"version": VERSION, "rules": "", "people": 1, "speed": 1}).to_string();
    for (method, path, body, status) in
        [("GET", "/status", "", 200), ("POST", "/tables", &opening, 200), ("POST", &ticket, "{}", 400)]
    {
        let origin = "Origin: https://games.example";
        let asking = format!("{origin}\nAccess-Control-Request-Method: {method}");
        let preflight = send(&server, &format!("OPTIONS {path}"), &asking, "");
        assert!(preflight.header("access-control-allow-methods").unwrap().contains(method));
        assert_eq!(preflight.header("access-control-allow-headers"), Some("Content-Type"));
        for (answer, status) in
            [(preflight, 204), (send(&server, &format!("{method} {path}"), origin, body), status)]
        {
            assert_eq!((answer.status, answer.header("access-control-allow-origin")), (status, Some("*")));
            assert_eq!(answer.header("access-control-allow-credentials"), None);
        }
    }
}

#[test]
fn a_slow_download_outlasts_the_limit_on_a_request_while_a_game_is_played() {
    let server = start_server_with_web_game();
    let download = get(&server, "/large.png", "");
    let mut slow_request =
        connect_to(server.address, "POST /tables HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\n");
    let link = server.open(1);
    wait_for_agreed_result(&mut [start_guest_process(&link, "ws")]);
    assert_eq!(slow_request.read(&mut [0]).unwrap(), 0, "the later request has run out of time");
    assert_eq!(download.body().len(), LARGE_FILE_BYTES);
}
