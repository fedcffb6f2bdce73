//! A handle on the live tables. Every call holds up their clocks while it lasts, so each is brief.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use faracre_lockstep::{Charter, Room, Summary};
use faracre_transport::Code;
use faracre_transport::api::Status;

use crate::hall::{Hall, OpenError};

#[derive(Clone)]
pub struct Tables(Arc<Mutex<Hall>>);

impl Tables {
    pub(crate) fn new(hall: Hall) -> Self {
        Self(Arc::new(Mutex::new(hall)))
    }

    pub(crate) fn hall(&self) -> MutexGuard<'_, Hall> {
        // A table's panic is caught and closes that table, so the rest of the hall is sound.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Within that address's share of the tables.
    pub fn open(&self, caller: IpAddr, charter: Charter) -> Result<Code, OpenError> {
        self.hall().open(charter, caller)
    }

    /// For good: its files go too.
    pub fn close(&self, code: Code) {
        self.hall().close(code);
    }

    pub fn status(&self) -> Status {
        self.hall().status()
    }

    /// Why journals aren't being written, while they aren't.
    pub fn trouble(&self) -> Option<String> {
        self.hall().trouble()
    }

    pub fn with_room<T>(&self, code: Code, work: impl FnOnce(&mut Room) -> T) -> Option<T> {
        self.hall().with_room(code, work)
    }

    pub fn each_room(&self, mut work: impl FnMut(Code, &mut Room)) {
        self.hall().rooms().for_each(|(code, room)| work(code, room));
    }

    pub fn survey(&self, is_wanted: impl Fn(&Room) -> bool) -> Vec<(Code, Summary)> {
        let mut hall = self.hall();
        hall.rooms().filter(|(_, room)| is_wanted(room)).map(|(code, room)| (code, room.summary())).collect()
    }

    /// Those whose results are waiting to be recorded.
    pub fn owing(&self) -> Vec<Code> {
        self.hall().owing.iter().copied().collect()
    }

    /// While it is false, no table starts a game.
    pub fn allow_games(&self, is_allowed: bool) {
        self.hall().allows_games = is_allowed;
    }
}
