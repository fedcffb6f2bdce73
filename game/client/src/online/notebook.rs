//! The seats that this machine holds at online tables, so that it can take them back.

use std::net::SocketAddr;

use faracre_lockstep::protocol::Token;
use faracre_transport::Link;
use serde::{Deserialize, Serialize};

use crate::platform::{Drawer, Slot};

/// The oldest gives way to a new table.
const SLOTS: usize = 64;

pub struct Unfinished {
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
pub struct Stub {
    slot: Slot,
    note: Option<Note>,
}

impl Stub {
    /// No longer offers the table on the title screen. The token stays, so that a kick holds.
    pub fn retire(mut self) {
        if let Some(note) = self.note.take() {
            self.write(Note { is_over: true, ..note });
        }
    }

    pub fn forget(mut self) {
        self.slot.write(&[]);
    }

    fn is_live(&self) -> bool {
        self.note.as_ref().is_some_and(|note| !note.is_over)
    }

    fn write(&mut self, note: Note) -> bool {
        let is_written = self.slot.write(&serde_json::to_vec(&note).expect("a note is plain data"));
        self.note = Some(note);
        is_written
    }
}

fn name_of(number: usize) -> String {
    format!("seats/{number}.json")
}

fn open(drawer: &Drawer, name: &str) -> Option<Stub> {
    Slot::open(drawer, name).map(|(slot, bytes)| Stub { slot, note: serde_json::from_slice(&bytes).ok() })
}

/// Those that no other window is using, latest first.
fn free_stubs(drawer: &Drawer) -> Vec<Stub> {
    let mut files = drawer.list("seats");
    files.retain(|(name, _)| (0..SLOTS).any(|number| name_of(number) == *name));
    files.sort_by(|a, b| a.1.total_cmp(&b.1));
    files.iter().filter_map(|(name, _)| open(drawer, name)).collect()
}

fn new_stub(drawer: &Drawer) -> Option<Stub> {
    let files = drawer.list("seats");
    let mut unused = (0..SLOTS).map(name_of).filter(|name| files.iter().all(|(other, _)| other != name));
    unused.find_map(|name| open(drawer, &name))
}

/// The token that has been at this table already, or else a new one; and whether it may still have a seat.
/// There is no stub if the token couldn't be written down.
pub fn seat_at(drawer: &Drawer, link: &Link, hosted_at: Option<SocketAddr>) -> (Token, bool, Option<Stub>) {
    // A token goes only to the host that it was made for, or anybody could ask for it with a link of their own.
    // A host's own link changes with its port.
    let is_this = |note: &&Note| {
        note.link
            .parse::<Link>()
            .is_ok_and(|noted| noted == *link || (noted.code == link.code && hosted_at.is_some()))
    };
    let is_for_another = |stub: &Stub| stub.note.as_ref().is_some_and(|note| !is_this(&note));
    let cost = |stub: &Stub| (is_for_another(stub), stub.note.is_none(), stub.is_live());
    let stub = match free_stubs(drawer).into_iter().rev().min_by_key(cost) {
        Some(stub) if !is_for_another(&stub) => Some(stub),
        spare => new_stub(drawer).or(spare),
    };
    let kept = stub.as_ref().and_then(|stub| stub.note.as_ref()).filter(is_this);
    let token = kept.map_or_else(|| Token(faracre_transport::random()), |note| note.token);
    let is_return = kept.is_some_and(|note| !note.is_over);
    let note = Note { link: link.to_string(), token, hosted_at, is_over: false };
    (token, is_return, stub.and_then(|mut stub| stub.write(note).then_some(stub)))
}

/// The latest table that still holds a seat for this machine.
pub fn unfinished(drawer: &Drawer) -> Option<Unfinished> {
    let note = free_stubs(drawer).into_iter().find(Stub::is_live)?.note?;
    Some(Unfinished { link: note.link.parse().ok()?, hosted_at: note.hosted_at })
}
