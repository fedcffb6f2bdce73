//! Who has been let in by a page, and whose game is yet to ask for its ticket.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use faracre_lockstep::Patron;
use faracre_transport::Code;

use crate::community::lock;

/// Long enough to download the game.
const LASTS: Duration = Duration::from_secs(10 * 60);
/// How long quick match keeps a seat for one who hasn't come.
const HOLDS_A_SEAT: Duration = Duration::from_secs(45);
/// The oldest gives way.
const MOST: usize = 4096;

#[derive(Clone, Copy)]
pub struct Admission {
    code: Code,
    patron: Patron,
    pub replaces_a_bot: bool,
    made: Instant,
}

#[derive(Default)]
pub struct Admissions(Mutex<VecDeque<Admission>>);

impl Admissions {
    pub fn grant(&self, code: Code, patron: Patron, replaces_a_bot: bool) {
        let mut all = lock(&self.0);
        all.retain(|held| held.made.elapsed() < LASTS && !(held.code == code && held.patron.is(patron)));
        all.push_front(Admission { code, patron, replaces_a_bot, made: Instant::now() });
        all.truncate(MOST);
    }

    pub fn find(&self, code: Code, patron: Patron) -> Option<Admission> {
        let is_it =
            |held: &&Admission| held.code == code && held.patron.is(patron) && held.made.elapsed() < LASTS;
        lock(&self.0).iter().find(is_it).copied()
    }

    pub fn on_their_way(&self, code: Code) -> Vec<Patron> {
        let all = lock(&self.0);
        let recent = all.iter().take_while(|held| held.made.elapsed() < HOLDS_A_SEAT);
        recent.filter(|held| held.code == code).map(|held| held.patron).collect()
    }
}
