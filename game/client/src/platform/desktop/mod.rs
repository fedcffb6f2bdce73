//! The game as a program of its own.

mod drawer;
mod slot;

use std::fs;
use std::path::PathBuf;
use std::thread::JoinHandle;

use bevy::prelude::*;
use bevy::window::WindowMode;
use faracre_record::GameFile;
use faracre_rules::Rules;
use faracre_transport::native::{self, Carrier, NativeDialer};
use faracre_transport::{Address, DialError, Dialer, Link, Origin};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use drawer::Drawer;
pub use faracre_files::machine::today;
pub use slot::Slot;

use super::{OfferedFile, OfferedRules};
use crate::Step;
use crate::table::saves::archive;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, take_dropped_files.in_set(Step::ReadDevices));
}

pub fn take_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut files: MessageWriter<OfferedFile>,
    mut rules: MessageWriter<OfferedRules>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let name = path_buf.file_name().unwrap_or_default().to_string_lossy();
        if OfferedRules::suits(&name) {
            rules.write_batch(rules_at(&path_buf.to_string_lossy()));
        } else {
            let longest = if archive::is_archive(&name) { archive::LONGEST } else { GameFile::LONGEST };
            let bytes = faracre_files::read(path_buf, longest).map_err(|cause| cause.to_string());
            files.write(OfferedFile(name.into(), bytes));
        }
    }
}

/// With the files that it names. None for a blank path.
pub fn rules_at(path: &str) -> Option<OfferedRules> {
    (!path.is_empty()).then(|| OfferedRules(faracre_files::rules(path).map_err(|cause| cause.to_string())))
}

/// How large the window looks to its player.
pub fn apparent_size(window: &Window) -> Vec2 {
    window.size()
}

pub fn can_fill_screen() -> bool {
    true
}

pub fn toggle_full_screen(window: &mut Window) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

/// Where the tests want the probe's report, if they want one.
pub fn probe() -> Option<impl Fn(&str) + Send + Sync + use<>> {
    let path = PathBuf::from(std::env::var_os("FARACRE_PROBE")?);
    let draft = path.with_extension("draft");
    Some(move |state: &str| drop(fs::write(&draft, state).and_then(|()| fs::rename(&draft, &path))))
}

pub fn locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

/// Whether the system asks for reduced motion. Only a browser tells.
pub fn prefers_calm() -> bool {
    false
}

/// The server that the game came from.
pub fn home_server() -> Option<Origin> {
    None
}

/// Only a browser may clear what the game has kept.
pub fn storage_is_lasting() -> bool {
    true
}

/// Only a browser has a file picker; a window takes dropped files.
pub fn pick_file() {}

/// As the profile that is chosen for the link's server, if there is one.
pub fn dialer(link: Link, drawer: &Drawer, is_program: bool) -> Box<dyn Dialer> {
    let credentials = crate::community::credentials(drawer, &link.origin, is_program);
    Box::new(NativeDialer::new(link, Carrier::Either).signed_in(credentials))
}

/// Finds out which of an address's forms a server answers at.
pub struct Search(Option<Origin>, Option<Chore<Origin>>);

impl Search {
    pub fn start(address: Address) -> Self {
        match address.guess {
            None => Self(Some(address.origin), None),
            Some(_) => Self(None, Some(Chore::start(move || native::locate(&address)))),
        }
    }

    pub fn outcome(&mut self) -> Option<Origin> {
        self.0.take().or_else(|| self.1.as_mut()?.outcome())
    }
}

/// A table that a server has been asked to open.
pub struct TableOrder(Chore<Result<Link, DialError>>);

impl TableOrder {
    pub fn place(origin: Origin, rules: Rules) -> Self {
        Self(Chore::start(move || native::open_table(&origin, &rules, 4, 1.0)))
    }

    pub fn outcome(&mut self) -> Option<Result<Link, DialError>> {
        self.0.outcome()
    }
}

/// A question to a server.
pub struct Enquiry<T>(Chore<Result<T, DialError>>);

impl<T: DeserializeOwned + Send + 'static> Enquiry<T> {
    pub fn post(origin: &Origin, path: &'static str, body: impl Serialize + Send + 'static) -> Self {
        let origin = origin.clone();
        Self(Chore::start(move || native::post(&origin, path, &body)))
    }

    pub fn answer(&mut self) -> Option<Result<T, DialError>> {
        self.0.outcome()
    }
}

/// Work that may take longer than a frame.
pub struct Chore<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Chore<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(std::thread::spawn(work)))
    }

    /// Given once, when the work is done.
    pub fn outcome(&mut self) -> Option<T> {
        self.0.take_if(|thread| thread.is_finished())?.join().ok()
    }

    pub fn wait(self) -> Option<T> {
        self.0?.join().ok()
    }
}

/// Kept open once used: on X11, what was copied lasts only as long as its owner.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }

    /// False if there is no clipboard.
    pub fn copy(&mut self, text: String) -> bool {
        self.open().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    pub fn paste(&mut self) -> String {
        self.open().and_then(|clipboard| clipboard.get_text().ok()).unwrap_or_default()
    }
}
