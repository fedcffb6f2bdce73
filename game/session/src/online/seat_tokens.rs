//! The seats that this machine holds at online tables, so that it can take them back.

use std::net::SocketAddr;

use faracre_lockstep::protocol::Token;
use faracre_platform::{LockedFile, Storage};
use faracre_transport::Link;
use serde::{Deserialize, Serialize};

/// The oldest gives way to a new table.
const SLOTS: usize = 64;

pub struct UnfinishedTable {
    pub link: Link,
    pub hosted_at: Option<SocketAddr>,
}

#[derive(Serialize, Deserialize)]
struct Note {
    link: String,
    token: Token,
    hosted_at: Option<SocketAddr>,
    is_over: bool,
}

/// One seat's token, and where it is kept.
pub struct SeatToken {
    file: Box<dyn LockedFile>,
    note: Option<Note>,
}

impl SeatToken {
    /// No longer offers the table on the title screen. The token stays, so that a kick holds.
    pub fn retire(mut self) {
        if let Some(note) = self.note.take() {
            self.write(Note { is_over: true, ..note });
        }
    }

    pub fn forget(mut self) {
        drop(self.file.write(&[]));
    }

    fn is_live(&self) -> bool {
        self.note.as_ref().is_some_and(|note| !note.is_over)
    }

    fn write(&mut self, note: Note) -> bool {
        let is_written = self.file.write(&serde_json::to_vec(&note).expect("a note is plain data")).is_ok();
        self.note = Some(note);
        is_written
    }
}

fn name_of(number: usize) -> String {
    format!("seats/{number}.json")
}

fn open(storage: &Storage, name: &str) -> Option<SeatToken> {
    storage.lock(name).map(|(file, bytes)| SeatToken { file, note: serde_json::from_slice(&bytes).ok() })
}

/// Those that no other window is using, latest first.
fn free_stubs(storage: &Storage) -> Vec<SeatToken> {
    let mut files = storage.list("seats");
    files.retain(|(name, _)| (0..SLOTS).any(|number| name_of(number) == *name));

    files.iter().filter_map(|(name, _)| open(storage, name)).collect()
}

fn new_stub(storage: &Storage) -> Option<SeatToken> {
    let files = storage.list("seats");
    let mut unused = (0..SLOTS).map(name_of).filter(|name| files.iter().all(|(other, _)| other != name));
    unused.find_map(|name| open(storage, &name))
}

/// The token that has been at this table already, or else a new one; and whether it may still have a seat.
/// There is no stub if the token couldn't be written down.
pub fn token_for(
    storage: &Storage,
    link: &Link,
    hosted_at: Option<SocketAddr>,
) -> (Token, bool, Option<SeatToken>) {
    // A token goes only to the host that it was made for, or anybody could ask for it with a link of their own.
    // A host's own link changes with its port.
    let is_this = |note: &&Note| {
        note.link
            .parse::<Link>()
            .is_ok_and(|noted| noted == *link || (noted.code == link.code && hosted_at.is_some()))
    };
    let is_for_another =
        |seat_token: &SeatToken| seat_token.note.as_ref().is_some_and(|note| !is_this(&note));
    let cost = |seat_token: &SeatToken| {
        (is_for_another(seat_token), seat_token.note.is_none(), seat_token.is_live())
    };
    let seat_token = match free_stubs(storage).into_iter().rev().min_by_key(cost) {
        Some(seat_token) if !is_for_another(&seat_token) => Some(seat_token),
        spare => new_stub(storage).or(spare),
    };
    let kept = seat_token.as_ref().and_then(|seat_token| seat_token.note.as_ref()).filter(is_this);
    let token = kept.map_or_else(|| Token(faracre_transport::random_bytes()), |note| note.token);
    let had_seat_before = kept.is_some_and(|note| !note.is_over);
    let note = Note { link: link.to_string(), token, hosted_at, is_over: false };
    (
        token,
        had_seat_before,
        seat_token.and_then(|mut seat_token| seat_token.write(note).then_some(seat_token)),
    )
}

/// The latest table that still holds a seat for this machine.
pub fn unfinished(storage: &Storage) -> Option<UnfinishedTable> {
    let note = free_stubs(storage).into_iter().find(SeatToken::is_live)?.note?;
    Some(UnfinishedTable { link: note.link.parse().ok()?, hosted_at: note.hosted_at })
}
