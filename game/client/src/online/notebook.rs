//! The seats that this machine holds at online tables, so that it can take them back.

use std::net::SocketAddr;

use faracre_lockstep::protocol::Token;
use faracre_transport::Link;
use serde::{Deserialize, Serialize};

use crate::platform::{Drawer, Slot};

/// The oldest gives way to a new table.
const SLOTS: usize = 8;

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

    fn is_live(&self) -> bool {
        self.note.as_ref().is_some_and(|note| !note.is_over)
    }

    fn write(&mut self, note: Note) -> bool {
        let is_written = self.slot.write(&serde_json::to_vec(&note).expect("a note is plain data"));
        self.note = Some(note);
        is_written
    }
}

/// Those that no other window is using, latest first.
fn free_stubs(drawer: &Drawer) -> Vec<Stub> {
    let ages = drawer.list("seats");
    let open = |number| {
        let name = format!("seats/{number}.json");
        let (slot, bytes) = Slot::open(drawer, &name)?;
        let note: Option<Note> = serde_json::from_slice(&bytes).ok();
        let age =
            ages.iter().find(|(known, _)| *known == name && note.is_some()).map_or(f64::MAX, |&(_, age)| age);
        Some((age, Stub { slot, note }))
    };
    let mut stubs: Vec<_> = (0..SLOTS).filter_map(open).collect();
    stubs.sort_by(|a, b| a.0.total_cmp(&b.0));
    stubs.into_iter().map(|(_, stub)| stub).collect()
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
    let stub = free_stubs(drawer)
        .into_iter()
        .rev()
        .min_by_key(|stub| (stub.note.as_ref().filter(is_this).is_none(), stub.is_live()));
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
