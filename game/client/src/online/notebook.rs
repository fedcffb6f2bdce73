//! What the game keeps on disk for online play: a name, a server, seat tokens, and the files of finished games.
//! Nothing here is needed to play, so a failure to write is reported and play goes on.

use std::fs::{self, File, OpenOptions};
use std::io::{Read, Seek, Write};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::SystemTime;

use bevy::prelude::*;
use faracre_lockstep::protocol::Token;
use faracre_rules::Settler;
use faracre_transport::Link;
use serde::{Deserialize, Serialize};

use crate::controls::Fields;
use crate::screens::Screen;

/// The oldest gives way to a new table.
const SLOTS: usize = 8;
const LONGEST_NOTE: usize = 4096;
const PREFERENCES: &str = "online.json";

pub fn plugin(app: &mut App) {
    let folder = std::env::var_os("FARACRE_DATA").map(PathBuf::from);
    let folder =
        folder.or(dirs::data_local_dir().map(|data| data.join("faracre"))).unwrap_or("faracre-data".into());
    let kept = faracre_files::read(&folder.join(PREFERENCES), LONGEST_NOTE).ok();
    if let Some(Preferences { name, server }) = kept.and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
        let mut fields = app.world_mut().resource_mut::<Fields>();
        (fields.name, fields.server) =
            (Some(name).filter(|name| Settler::check_name(name).is_ok()).unwrap_or_default(), server);
    }
    app.insert_resource(Notebook { folder, unfinished: None });
    app.add_systems(OnEnter(Screen::Title), look_for_unfinished.after(crate::screens::clear_table));
}

#[derive(Resource)]
pub struct Notebook {
    pub folder: PathBuf,
    /// The latest table that still holds a seat for this machine.
    pub unfinished: Option<Unfinished>,
}

pub struct Unfinished {
    pub link: Link,
    pub hosted_at: Option<SocketAddr>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Preferences {
    name: String,
    server: String,
}

#[derive(Serialize, Deserialize)]
struct Note {
    link: String,
    token: Token,
    hosted_at: Option<SocketAddr>,
    is_over: bool,
}

/// A file that holds one seat's token. It is locked while in use, so that a second window gets a seat of its own.
pub struct Slot {
    file: File,
    note: Option<Note>,
    written: Option<SystemTime>,
}

impl Slot {
    /// No longer offers the table under Continue. The token stays, so that a kick holds.
    pub fn retire(mut self) {
        if let Some(note) = self.note.take() {
            self.write(Note { is_over: true, ..note });
        }
    }

    fn is_live(&self) -> bool {
        self.note.as_ref().is_some_and(|note| !note.is_over)
    }

    fn write(&mut self, note: Note) -> bool {
        let (bytes, file) = (serde_json::to_vec(&note).expect("a note is plain data"), &mut self.file);
        let written = file
            .rewind()
            .and_then(|()| file.write_all(&bytes))
            .and_then(|()| file.set_len(bytes.len() as u64));
        self.note = Some(note);
        written.is_ok()
    }
}

impl Notebook {
    /// Those that no other window is using.
    fn free_slots(&self) -> Vec<Slot> {
        let open = |number| {
            let mut options = OpenOptions::new();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            let file = options
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(self.folder.join(format!("seats/{number}.json")))
                .ok()?;
            file.try_lock().ok()?;
            let mut bytes = Vec::new();
            (&file).take(LONGEST_NOTE as u64).read_to_end(&mut bytes).ok()?;
            let note: Option<Note> = serde_json::from_slice(&bytes).ok();
            Some(Slot {
                written: note.as_ref().and(file.metadata().and_then(|about| about.modified()).ok()),
                note,
                file,
            })
        };
        (0..SLOTS).filter_map(open).collect()
    }

    /// The token that has been at this table already, or else a new one; and whether it may still have a seat.
    pub fn seat_at(&self, link: &Link, hosted_at: Option<SocketAddr>) -> (Token, bool, Option<Slot>) {
        drop(fs::create_dir_all(self.folder.join("seats")));
        // By its code, since one table can have several links.
        let is_this = |note: &&Note| note.link.parse::<Link>().is_ok_and(|noted| noted.code == link.code);
        let slot = self
            .free_slots()
            .into_iter()
            .min_by_key(|slot| (slot.note.as_ref().filter(is_this).is_none(), slot.is_live(), slot.written));
        let kept = slot.as_ref().and_then(|slot| slot.note.as_ref()).filter(is_this);
        let token = kept.map_or_else(|| Token(faracre_transport::random()), |note| note.token);
        let is_return = kept.is_some_and(|note| !note.is_over);
        let note = Note { link: link.to_string(), token, hosted_at, is_over: false };
        let slot = slot.and_then(|mut slot| slot.write(note).then_some(slot));
        if slot.is_none() {
            eprintln!(
                "faracre: can't write in {:?}, so this seat can't be taken back after a restart",
                self.folder
            );
        }
        (token, is_return, slot)
    }

    pub fn remember(&self, fields: &Fields) {
        let preferences = Preferences { name: fields.name.clone(), server: fields.server.clone() };
        self.keep(PREFERENCES, &serde_json::to_vec_pretty(&preferences).expect("preferences are plain data"));
    }

    pub fn keep(&self, name: &str, bytes: &[u8]) {
        let path = self.folder.join(name);
        drop(path.parent().map(fs::create_dir_all));
        if let Err(cause) = faracre_files::write(&path, bytes) {
            eprintln!("faracre: {cause}");
        }
    }
}

fn look_for_unfinished(mut notebook: ResMut<Notebook>) {
    let latest = notebook
        .free_slots()
        .into_iter()
        .filter(Slot::is_live)
        .max_by_key(|slot| slot.written)
        .and_then(|slot| slot.note);
    notebook.unfinished =
        latest.and_then(|note| Some(Unfinished { link: note.link.parse().ok()?, hosted_at: note.hosted_at }));
}
