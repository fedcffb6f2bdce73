//! A handle on the live tables. Every call holds up some of their clocks while it lasts, so each is brief.

use std::net::IpAddr;
use std::sync::Arc;

use faracre_lockstep::{Charter, Room, Summary};
use faracre_transport::Code;
use faracre_transport::api::Status;

use crate::hall::{Hall, OpenError};

#[derive(Clone)]
pub struct Tables(Arc<Hall>);

impl Tables {
    pub(crate) fn new(hall: Hall) -> Self {
        Self(Arc::new(hall))
    }

    pub(crate) fn hall(&self) -> &Hall {
        &self.0
    }

    /// Within that address's share of the tables.
    pub fn open(&self, caller: IpAddr, charter: Charter) -> Result<Code, OpenError> {
        self.hall().open(charter, caller)
    }

    /// For good: its files go too.
    pub fn close(&self, code: Code) {
        self.hall().wing_of(code).close(code);
    }

    pub fn status(&self) -> Status {
        self.hall().status()
    }

    /// Why journals aren't being written, while they aren't.
    pub fn trouble(&self) -> Option<String> {
        self.hall().trouble()
    }

    pub fn with_room<T>(&self, code: Code, work: impl FnOnce(&mut Room) -> T) -> Option<T> {
        self.hall().wing_of(code).with_room(code, work)
    }

    pub fn each_room(&self, mut work: impl FnMut(Code, &mut Room)) {
        self.hall().wings().for_each(|mut wing| wing.rooms().for_each(|(code, room)| work(code, room)));
    }

    pub fn survey(&self, is_wanted: impl Fn(&Room) -> bool) -> Vec<(Code, Summary)> {
        let mut found = Vec::new();
        self.each_room(|code, room| found.extend(is_wanted(room).then(|| (code, room.summary()))));
        found.sort_by_key(|&(code, _)| code);
        found
    }

    /// Those whose results are waiting to be recorded.
    pub fn owing(&self) -> Vec<Code> {
        self.hall().wings().flat_map(|wing| wing.owing.clone()).collect()
    }

    /// While it is false, no table starts a game.
    pub fn allow_games(&self, is_allowed: bool) {
        self.hall().wings().for_each(|mut wing| wing.allows_games = is_allowed);
    }
}
