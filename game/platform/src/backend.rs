//! The trait that a desktop and a browser each implement.

use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use faracre_transport::community::Credentials;
use faracre_transport::{DialError, Dialer, Link, Origin, ServerAddress, TableKey};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The machine's services. `Storage`, `BackgroundTask` and `Clipboard` wrap the parts that are awkward to call directly.
pub trait Backend {
    /// Whatever must stay open for copied text to last.
    type Clipboard: Default + 'static;

    /// Reads a file of the game's own by its path in `assets`. A browser fetches its files when they are first asked for,
    /// and gives `None` until they have come.
    fn read_asset(path: &str) -> Option<Cow<'static, str>>;

    /// Lists the paths of the files under a folder of `assets`, in order. In a browser the list is empty until they
    /// have come.
    fn list_assets(folder: &str) -> Vec<String>;

    /// The folder that holds settings, saves and replays. A browser's is the empty path.
    fn data_folder() -> PathBuf;
    /// Reads at most one byte more than `max_bytes`, so that the caller can tell that a file is too long.
    fn read_file(path: &Path, max_bytes: usize) -> io::Result<Vec<u8>>;
    /// Replaces the file all at once, so that a failure leaves the old one whole.
    fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()>;
    fn rename_file(from: &Path, to: &Path) -> io::Result<()>;
    fn remove_file(path: &Path) -> io::Result<()>;
    /// Gives the name of each file in a folder, with its age in seconds.
    fn list_files(folder: &Path) -> Vec<(String, f64)>;
    /// Hands a file to the player, and returns a sentence that says where it went.
    fn export_file(path: &Path, bytes: &[u8]) -> io::Result<String>;
    /// Opens a small file and gives its contents, unless another window of the game has it open.
    fn lock_file(path: &Path) -> Option<(Box<dyn LockedFile>, Vec<u8>)>;
    /// Whether stored files stay until the player deletes them. A browser may clear them by itself.
    fn storage_is_persistent() -> bool;
    /// Opens the system's file dialog. The file that is chosen comes as an `OfferedFile`.
    fn open_file_picker();

    /// Returns false if there is no clipboard.
    fn copy_to_clipboard(clipboard: &mut Self::Clipboard, text: String) -> bool;
    fn paste_from_clipboard(clipboard: &mut Self::Clipboard) -> String;

    /// Runs work on another thread if there are threads, and otherwise at once.
    fn run_in_background(work: impl FnOnce() + Send + 'static);

    /// Finds out which of a typed address's forms, such as http or https, a server answers at.
    fn locate_server(address: ServerAddress) -> PendingResponse<Origin>;
    /// Asks a server for JSON.
    fn get_json<T: DeserializeOwned + Send + 'static>(
        origin: &Origin,
        path: String,
    ) -> PendingResponse<Result<T, DialError>>;
    /// Posts JSON to a server, and reads its answer as JSON.
    fn post_json<T: DeserializeOwned + Send + 'static>(
        origin: &Origin,
        path: &'static str,
        body: impl Serialize + Send + 'static,
    ) -> PendingResponse<Result<T, DialError>>;
    /// Makes the connections to a table. A browser ignores `credentials`, and sends its own cookie.
    fn table_dialer(link: Link, credentials: Credentials) -> Box<dyn Dialer>;
    /// Makes the connections to a table that a friend hosts, or that this tab hosts itself.
    fn key_dialer(key: TableKey) -> Box<dyn Dialer>;
    /// The server whose page the game is running in, if any.
    fn home_server() -> Option<Origin>;
    /// Leaves the game for one of the home server's pages.
    fn leave_for_server_page(page: &str);

    /// How large the window looks to its player, which in a browser may differ from the canvas's size.
    fn apparent_window_size(window: &Window) -> Vec2;
    /// Whether the player may be looking at something else: the tab is hidden, or the window lacks the focus.
    fn is_out_of_sight(window: &Window) -> bool;
    /// Whether a link goes to the system's share sheet, rather than to the clipboard.
    fn has_share_sheet() -> bool;
    /// Whether the player could allow notifications, and has yet to be asked.
    fn can_ask_for_notifications() -> bool;
    fn can_fill_screen() -> bool;
    fn toggle_full_screen(window: &mut Window);
    fn locale() -> String;
    fn prefers_reduced_motion() -> bool;
    /// The number of days since 1970, in UTC.
    fn days_since_epoch() -> u32;
    /// Where each frame's report goes, if a test has asked for one.
    fn test_report_sink() -> Option<impl Fn(&str) + Send + Sync + 'static>;
}

/// A file that no other window of the game can open until this is dropped.
pub trait LockedFile: Send + Sync {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()>;
}

/// A server's answer, which may not have come yet.
pub struct PendingResponse<T>(Box<dyn FnMut() -> Option<T> + Send + Sync>);

impl<T> PendingResponse<T> {
    pub fn new(poll: impl FnMut() -> Option<T> + Send + Sync + 'static) -> Self {
        Self(Box::new(poll))
    }

    /// Gives the answer once it has come. It never blocks.
    pub fn poll(&mut self) -> Option<T> {
        (self.0)()
    }
}
