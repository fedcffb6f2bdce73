//! The players of a game: each one's name and species, and whether they are a bot.

use serde::{Deserialize, Serialize};

use crate::per_seat::PerSeat;
use crate::printable::{MAX_PLAYER_NAME_CHARS, is_printable};
use crate::ruleset::Rules;
use crate::seat::{Seat, SeatCount};
use crate::species::Species;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settler {
    pub name: String,
    pub species: Species,
    pub is_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name can't be empty")]
    Empty,
    #[error("a name has at most {} characters", Settler::MAX_NAME_CHARS)]
    TooLong,
    #[error("a name can't hold control or direction characters")]
    Unprintable,
}

impl Settler {
    pub const MAX_NAME_CHARS: usize = MAX_PLAYER_NAME_CHARS;

    pub fn bot(species: Species) -> Self {
        let name = ["Juno", "Pico", "Bolt", "Ooma", "Luna", "Tor", "Spike", "Wisp"][species as usize];
        Self { name: name.into(), species, is_bot: true }
    }

    /// Returns the bot that sits in a seat unless another is chosen. There are more seats than species without a
    /// handicap, so the last seats repeat a species under another name.
    pub fn bot_at(seat: Seat) -> Self {
        let bot = Self::bot(Species::WITHOUT_HANDICAP[seat.index() % Species::WITHOUT_HANDICAP.len()]);
        match seat.index().checked_sub(Species::WITHOUT_HANDICAP.len()) {
            Some(extra) => Self { name: ["Rivet", "Mossa"][extra].into(), ..bot },
            None => bot,
        }
    }

    /// Returns whether the two could be mistaken for each other, because they share a species or a name.
    pub fn resembles(&self, other: &Self) -> bool {
        self.species == other.species || self.name.eq_ignore_ascii_case(&other.name)
    }

    pub fn check_name(name: &str) -> Result<(), NameError> {
        if name.trim().is_empty() {
            Err(NameError::Empty)
        } else if name.chars().count() > Self::MAX_NAME_CHARS {
            Err(NameError::TooLong)
        } else if !name.chars().all(is_printable) {
            Err(NameError::Unprintable)
        } else {
            Ok(())
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub settlers: PerSeat<Settler>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("there are {settlers} players, but the rules have {seats} seats")]
    WrongCount { settlers: SeatCount, seats: SeatCount },
    #[error("a player's name is invalid: {0}")]
    Name(#[from] NameError),
}

impl Setup {
    pub fn bots_for(rules: &Rules) -> Self {
        Self { settlers: rules.per_seat(Settler::bot_at) }
    }

    /// Seats a player of this name and the mission's rivals. Returns `None` if the rules have no mission.
    pub fn for_mission(rules: &Rules, player_name: &str) -> Option<Self> {
        let mission = rules.mission.as_ref()?;
        let player = Settler { name: player_name.into(), species: mission.species, is_bot: false };
        let rivals = mission.rivals.iter().map(|rival| Settler {
            name: rival.name.clone(),
            species: rival.species,
            is_bot: true,
        });
        Some(Self {
            settlers: PerSeat::try_from(std::iter::once(player).chain(rivals).collect::<Vec<_>>()).ok()?,
        })
    }

    /// Checks a setup that came from a file or a peer.
    pub fn check(&self, rules: &Rules) -> Result<(), SetupError> {
        if self.settlers.seat_count() != rules.seats {
            return Err(SetupError::WrongCount { settlers: self.settlers.seat_count(), seats: rules.seats });
        }
        Ok(self.settlers.iter().try_for_each(|settler| Settler::check_name(&settler.name))?)
    }
}
