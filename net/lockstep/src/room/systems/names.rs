//! Keeps the names at a table distinct, and stops a player with no account from using an account's name.

use faracre_rules::{Seat, Settler, Species};

use crate::protocol::{Chair, ChatMessage};
use crate::room::state::{RegisteredNameCheck, Room};

const VISITOR_NAME_SUFFIX: &str = " (guest)";

/// Shortens the name if the suffix would make it too long.
fn name_with_suffix(name: &str, suffix: &str) -> String {
    let stem: String = name.chars().take(Settler::MAX_NAME_CHARS.saturating_sub(suffix.len())).collect();
    format!("{}{suffix}", stem.trim_end())
}

impl Room {
    /// Also renames those already at the table, so the server calls it again whenever an account takes a name.
    pub fn set_registered_name_check(&mut self, is_registered: RegisteredNameCheck) {
        self.registered_name_check = Some(is_registered.clone());
        for index in 0..self.members.len() {
            let member = &self.members[index];
            let first_seat = self.first_seat_of(member.id);
            let extra_seats = self.chairs.entries().filter_map(|(seat, chair)| match chair {
                Chair::Person { member: holder, name, .. }
                    if *holder == member.id && Some(seat) != first_seat =>
                {
                    Some((Some(seat), name.clone()))
                }
                _ => None,
            });
            let own = member.account().is_none().then(|| (first_seat, member.name.clone()));
            let clashes: Vec<_> = extra_seats.chain(own).filter(|(_, name)| is_registered(name)).collect();
            clashes.into_iter().for_each(|(seat, name)| self.rename_seat(index, seat, &name));
        }
    }

    /// Returns the wanted name, with a number or "(guest)" added if somebody else has it.
    pub(super) fn available_name(&self, wanted: &str, has_no_account: bool) -> String {
        let is_reserved = |name: &str| {
            has_no_account && self.registered_name_check.as_ref().is_some_and(|check| check(name))
        };
        let is_on_a_chair = |wanted: &str| {
            self.chairs.iter().any(|chair| matches!(chair, Chair::Person { name, .. } if name == wanted))
        };
        let is_available = |name: &String| {
            name != ChatMessage::SERVER_NAME
                && !is_on_a_chair(name)
                && self.members.iter().all(|member| member.name != *name)
                && !is_reserved(name)
        };
        let suffix = if is_reserved(wanted) { VISITOR_NAME_SUFFIX } else { "" };
        let numbered = (2..).map(|number| name_with_suffix(wanted, &format!(" {number}{suffix}")));
        [name_with_suffix(wanted, suffix)].into_iter().chain(numbered).find(is_available).unwrap_or_default()
    }

    /// Returns another species and its name, if a newcomer's name is just that of their species' bot and is taken.
    /// Everybody who opens a link for the first time arrives as the same settler, and would otherwise look alike.
    pub(super) fn replacement_for_default_settler(&self, name: &str, species: Species) -> Option<Settler> {
        let is_default = Species::WITHOUT_HANDICAP.contains(&species) && Settler::bot(species).name == name;
        let is_taken = |name: &str| self.members.iter().any(|member| member.name == name);
        let is_seated = |wanted: Species| {
            self.chairs
                .iter()
                .any(|chair| matches!(chair, Chair::Person { species, .. } if *species == wanted))
        };
        let mut others = Species::WITHOUT_HANDICAP.into_iter().map(Settler::bot);
        (is_default && is_taken(name))
            .then(|| others.find(|other| !is_taken(&other.name) && !is_seated(other.species)))?
    }

    /// Renames a member, together with their first seat if they have one.
    pub(super) fn rename_member(&mut self, index: usize, wanted: &str) {
        self.rename_seat(index, self.first_seat_of(self.members[index].id), wanted);
    }

    /// Renames one of a member's seats. The member always has the same name as their first seat.
    pub(super) fn rename_seat(&mut self, index: usize, seat: Option<Seat>, wanted: &str) {
        let is_first_seat = self.first_seat_of(self.members[index].id) == seat;
        let has_no_account = !is_first_seat || self.members[index].account().is_none();
        let set_name = |room: &mut Self, new_name: String| {
            if let Some(Chair::Person { name, .. }) = seat.map(|seat| &mut room.chairs[seat]) {
                name.clone_from(&new_name);
            }
            if is_first_seat {
                room.members[index].name = new_name;
            }
        };
        // The old name is cleared first, so that it doesn't count as taken.
        set_name(self, String::new());
        set_name(self, self.available_name(wanted, has_no_account));
        self.mark_roster_and_ledger_changed();
    }
}
