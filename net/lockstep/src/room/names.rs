//! What members are called: no two alike, and no guest by a name that an account holds.

use std::sync::Arc;

use faracre_rules::{Seat, Settler};

use super::Room;
use crate::protocol::{Chair, ChatMessage};

/// Says whether a reader could take a name for an account's. It runs on the table's clock, so it must be quick.
pub type RegisteredNameCheck = Arc<dyn Fn(&str) -> bool + Send + Sync>;

const GUEST_MARK: &str = " (guest)";

fn with_suffix(name: &str, suffix: &str) -> String {
    let stem: String = name.chars().take(Settler::LONGEST_NAME.saturating_sub(suffix.len())).collect();
    format!("{}{suffix}", stem.trim_end())
}

impl Room {
    /// Also marks the guests who are here already, so it is called again whenever an account takes a name.
    pub fn set_registered_name_check(&mut self, is_registered: RegisteredNameCheck) {
        self.is_registered = Some(is_registered.clone());
        for index in 0..self.members.len() {
            let (id, first) = (self.members[index].id, self.first_seat(self.members[index].id));
            let further = Seat::ALL.into_iter().filter_map(|seat| match &self.chairs[seat] {
                Chair::Person { member, name, .. } if *member == id && Some(seat) != first => {
                    Some((Some(seat), name.clone()))
                }
                _ => None,
            });
            let member = &self.members[index];
            let own = member.account().is_none().then(|| (first, member.name.clone()));
            let clashes: Vec<_> = further.chain(own).filter(|(_, name)| is_registered(name)).collect();
            clashes.into_iter().for_each(|(seat, name)| self.rename(index, seat, &name));
        }
    }

    /// The wanted name, or the nearest to it that this person may have here.
    pub(super) fn free_name(&self, wanted: &str, is_guest: bool) -> String {
        let is_reserved =
            |name: &str| is_guest && self.is_registered.as_ref().is_some_and(|check| check(name));
        let is_seated = |wanted: &str| {
            self.chairs.0.iter().any(|chair| matches!(chair, Chair::Person { name, .. } if name == wanted))
        };
        let is_free = |name: &String| {
            name != ChatMessage::SERVER_NAME
                && !is_seated(name)
                && self.members.iter().all(|member| member.name != *name)
                && !is_reserved(name)
        };
        let mark = if is_reserved(wanted) { GUEST_MARK } else { "" };
        let numbered = (2..).map(|number| with_suffix(wanted, &format!(" {number}{mark}")));
        [with_suffix(wanted, mark)].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// A member goes by the name in their first seat.
    pub(super) fn rename(&mut self, index: usize, seat: Option<Seat>, wanted: &str) {
        let is_first = self.first_seat(self.members[index].id) == seat;
        let is_guest = !is_first || self.members[index].account().is_none();
        let call = |room: &mut Self, called: String| {
            if let Some(Chair::Person { name, .. }) = seat.map(|seat| &mut room.chairs[seat]) {
                name.clone_from(&called);
            }
            if is_first {
                room.members[index].name = called;
            }
        };
        // The old name is given up first, so that it doesn't count as a rival's.
        call(self, String::new());
        call(self, self.free_name(wanted, is_guest));
        self.note_change();
    }
}
