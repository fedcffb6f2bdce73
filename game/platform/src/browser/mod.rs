//! The back end for the game in a page. `web/src/bridge.js` is the other side of [`page`].

mod network;
pub mod page;

use std::borrow::Cow;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use faracre_transport::community::Credentials;
use faracre_transport::{DialError, Dialer, Link, Origin, ServerAddress, TableKey, api};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::backend::{Backend, LockedFile, PendingResponse};
use network::HttpRequest;

pub struct Browser;

impl Backend for Browser {
    type Clipboard = ();

    fn read_asset(path: &str) -> Option<Cow<'static, str>> {
        page::read_asset(path).map(Cow::Owned)
    }

    fn list_assets(folder: &str) -> Vec<String> {
        page::list_assets(folder).lines().map(String::from).collect()
    }

    fn data_folder() -> PathBuf {
        PathBuf::new()
    }

    fn read_file(path: &Path, _: usize) -> io::Result<Vec<u8>> {
        page::read_file(&path.to_string_lossy()).ok_or(ErrorKind::NotFound.into())
    }

    fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
        page::write_file(&path.to_string_lossy(), bytes).map_or(Ok(()), |cause| Err(io::Error::other(cause)))
    }

    fn rename_file(from: &Path, to: &Path) -> io::Result<()> {
        Self::write_file(to, &Self::read_file(from, usize::MAX)?)?;
        Self::remove_file(from)
    }

    fn remove_file(path: &Path) -> io::Result<()> {
        page::remove_file(&path.to_string_lossy());
        Ok(())
    }

    fn list_files(folder: &Path) -> Vec<(String, f64)> {
        let paths: Vec<(PathBuf, f64)> =
            serde_json::from_str(&page::list_files(&folder.to_string_lossy())).unwrap_or_default();
        paths.into_iter().map(|(path, age)| (file_name(&path), age)).collect()
    }

    fn export_file(path: &Path, bytes: &[u8]) -> io::Result<String> {
        let file = format!("far-acre-{}", file_name(path));
        page::download(&file, bytes);
        Ok(t!("file-downloaded", file = file))
    }

    /// All tabs share the file, so the newest tab takes a seat from an older one.
    fn lock_file(path: &Path) -> Option<(Box<dyn LockedFile>, Vec<u8>)> {
        Some((Box::new(SharedFile(path.into())), Self::read_file(path, usize::MAX).unwrap_or_default()))
    }

    fn storage_is_persistent() -> bool {
        page::storage_is_persistent()
    }

    fn open_file_picker() {
        page::pick_file();
    }

    fn copy_to_clipboard(_: &mut (), text: String) -> bool {
        page::copy_to_clipboard(&text)
    }

    /// The page's own text fields take pastes.
    fn paste_from_clipboard(_: &mut ()) -> String {
        String::new()
    }

    fn run_in_background(work: impl FnOnce() + Send + 'static) {
        work();
    }

    fn locate_server(ServerAddress { guess, origin }: ServerAddress) -> PendingResponse<Origin> {
        let attempt = guess.map(|guess| (HttpRequest::get(&format!("{guess}/status")), guess));
        PendingResponse::new(move || match &attempt {
            Some((request, guess)) if request.poll_response::<api::ServerStatus>()?.is_ok() => {
                Some(guess.clone())
            }
            _ => Some(origin.clone()),
        })
    }

    fn get_json<T: DeserializeOwned + Send + 'static>(
        origin: &Origin,
        path: String,
    ) -> PendingResponse<Result<T, DialError>> {
        let request = HttpRequest::get(&format!("{origin}{path}"));
        PendingResponse::new(move || request.poll_response())
    }

    fn post_json<T: DeserializeOwned + Send + 'static>(
        origin: &Origin,
        path: &'static str,
        body: impl Serialize + Send + 'static,
    ) -> PendingResponse<Result<T, DialError>> {
        let request = HttpRequest::post(&format!("{origin}{path}"), &body);
        PendingResponse::new(move || request.poll_response())
    }

    fn table_dialer(link: Link, _: Credentials) -> Box<dyn Dialer> {
        Box::new(network::PageDialer::new(link))
    }

    fn key_dialer(key: TableKey) -> Box<dyn Dialer> {
        Box::new(network::WorkerDialer::new(&key))
    }

    fn home_server() -> Option<Origin> {
        page::home_server()?.parse().ok()
    }

    fn leave_for_server_page(name: &str) {
        page::leave_for_server_page(name);
    }

    fn apparent_window_size(_: &Window) -> Vec2 {
        vec2(page::viewport_width(), page::viewport_height())
    }

    fn is_out_of_sight(_: &Window) -> bool {
        page::is_hidden()
    }

    fn has_share_sheet() -> bool {
        page::has_share_sheet()
    }

    fn can_ask_for_notifications() -> bool {
        page::can_ask_for_notifications()
    }

    fn can_fill_screen() -> bool {
        page::can_fill_screen()
    }

    fn toggle_full_screen(_: &mut Window) {
        page::toggle_full_screen();
    }

    fn locale() -> String {
        page::locale()
    }

    fn prefers_reduced_motion() -> bool {
        page::prefers_reduced_motion()
    }

    fn days_since_epoch() -> u32 {
        page::days_since_epoch()
    }

    fn test_report_sink() -> Option<impl Fn(&str) + Send + Sync + 'static> {
        page::is_probed().then_some(page::send_test_report)
    }
}

struct SharedFile(PathBuf);

impl LockedFile for SharedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        Browser::write_file(&self.0, bytes)
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}
