//! The back end for the game as a program of its own.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::WindowMode;
use faracre_transport::community::Credentials;
use faracre_transport::native::{self, NativeDialer, TransportChoice};
use faracre_transport::{DialError, Dialer, Link, Origin, ServerAddress, TableKey};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::backend::{Backend, LockedFile, PendingResponse};
use crate::{embedded_assets, file_dialog};

const MAX_LOCKED_FILE_BYTES: u64 = 4096;

pub struct Desktop;

impl Backend for Desktop {
    /// On X11, copied text lasts only as long as the clipboard that copied it.
    type Clipboard = Option<arboard::Clipboard>;

    fn read_asset(path: &str) -> Option<Cow<'static, str>> {
        embedded_assets::read(path).map(Cow::Borrowed)
    }

    fn list_assets(folder: &str) -> Vec<String> {
        embedded_assets::list(folder)
    }

    fn data_folder() -> PathBuf {
        let usual = dirs::data_local_dir().map_or("faracre-data".into(), |data| data.join("faracre"));
        std::env::var_os("FARACRE_DATA").map_or(usual, PathBuf::from)
    }

    fn read_file(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
        faracre_files::read_at_most(path, max_bytes)
    }

    fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
        if let Some(folder) = path.parent() {
            let explain = |cause| io::Error::other(faracre_files::Error::for_disk(folder, "make", cause));
            fs::create_dir_all(folder).map_err(explain)?;
        }
        faracre_files::write_atomically(path, bytes).map_err(io::Error::other)
    }

    fn rename_file(from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove_file(path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn list_files(folder: &Path) -> Vec<(String, f64)> {
        let describe = |file: fs::DirEntry| {
            let age = file.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default();
            Some((file.file_name().into_string().ok()?, age.as_secs_f64()))
        };
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(describe).collect()
    }

    fn export_file(path: &Path, bytes: &[u8]) -> io::Result<String> {
        if !path.exists() {
            Self::write_file(path, bytes)?;
        }
        Ok(t!("file-is-at", path = path.display().to_string()))
    }

    fn lock_file(path: &Path) -> Option<(Box<dyn LockedFile>, Vec<u8>)> {
        fs::create_dir_all(path.parent()?).ok()?;
        let file = faracre_files::private_file_options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .ok()?;
        file.try_lock().ok()?;
        let mut bytes = Vec::new();
        (&file).take(MAX_LOCKED_FILE_BYTES).read_to_end(&mut bytes).ok()?;
        Some((Box::new(LockedDiskFile(file)), bytes))
    }

    fn storage_is_persistent() -> bool {
        true
    }

    fn open_file_picker() {
        file_dialog::open();
    }

    fn copy_to_clipboard(clipboard: &mut Self::Clipboard, text: String) -> bool {
        open_clipboard(clipboard).is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn paste_from_clipboard(clipboard: &mut Self::Clipboard) -> String {
        open_clipboard(clipboard).and_then(|clipboard| clipboard.get_text().ok()).unwrap_or_default()
    }

    fn run_in_background(work: impl FnOnce() + Send + 'static) {
        std::thread::spawn(work);
    }

    fn locate_server(address: ServerAddress) -> PendingResponse<Origin> {
        request_on_thread(move || native::resolve_origin(&address))
    }

    fn get_json<T: DeserializeOwned + Send + 'static>(
        origin: &Origin,
        path: String,
    ) -> PendingResponse<Result<T, DialError>> {
        let origin = origin.clone();
        request_on_thread(move || native::get(&origin, &path))
    }

    fn post_json<T: DeserializeOwned + Send + 'static>(
        origin: &Origin,
        path: &'static str,
        body: impl Serialize + Send + 'static,
    ) -> PendingResponse<Result<T, DialError>> {
        let origin = origin.clone();
        request_on_thread(move || native::post(&origin, path, &body))
    }

    fn table_dialer(link: Link, credentials: Credentials) -> Box<dyn Dialer> {
        Box::new(NativeDialer::new(link, TransportChoice::Either).with_credentials(credentials))
    }

    fn key_dialer(key: TableKey) -> Box<dyn Dialer> {
        Box::new(faracre_p2p::KeyDialer::new(key))
    }

    fn home_server() -> Option<Origin> {
        None
    }

    fn leave_for_server_page(_: &str) {}

    fn apparent_window_size(window: &Window) -> Vec2 {
        window.size()
    }

    fn is_out_of_sight(window: &Window) -> bool {
        !window.focused
    }

    fn has_share_sheet() -> bool {
        false
    }

    fn can_ask_for_notifications() -> bool {
        false
    }

    fn can_fill_screen() -> bool {
        true
    }

    fn toggle_full_screen(window: &mut Window) {
        window.mode = match window.mode {
            WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            _ => WindowMode::Windowed,
        };
    }

    fn locale() -> String {
        sys_locale::get_locale().unwrap_or_default()
    }

    fn prefers_reduced_motion() -> bool {
        false
    }

    fn days_since_epoch() -> u32 {
        faracre_files::machine::today()
    }

    fn test_report_sink() -> Option<impl Fn(&str) + Send + Sync + 'static> {
        let path = PathBuf::from(std::env::var_os("FARACRE_PROBE")?);
        let draft = path.with_extension("draft");
        Some(move |state: &str| drop(fs::write(&draft, state).and_then(|()| fs::rename(&draft, &path))))
    }
}

/// Blocks until the player closes the dialog. It needs no window of the game's.
pub fn show_error_dialog(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title("Far Acre").set_description(message).show();
}

struct LockedDiskFile(File);

impl LockedFile for LockedDiskFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.rewind()?;
        self.0.write_all(bytes)?;
        self.0.set_len(bytes.len() as u64)
    }
}

fn open_clipboard(clipboard: &mut Option<arboard::Clipboard>) -> Option<&mut arboard::Clipboard> {
    *clipboard = clipboard.take().or_else(|| arboard::Clipboard::new().ok());
    clipboard.as_mut()
}

/// Makes a blocking request on a thread of its own.
fn request_on_thread<T: Send + 'static>(send: impl FnOnce() -> T + Send + 'static) -> PendingResponse<T> {
    let mut thread = Some(std::thread::spawn(send));
    PendingResponse::new(move || thread.take_if(|thread| thread.is_finished())?.join().ok())
}
