//! The town's street and its shops. Positions are measured from the street's middle, and are negative to the west.

use serde::{Deserialize, Serialize};

use crate::good::Good;
use crate::ruleset::Rules;
use crate::units::Ticks;

pub const SHOP_WIDTH: i32 = 3600;
/// Each exit is this far from the middle of the street.
pub const STREET_END: i32 = SHOP_WIDTH * 9 / 2;
const DOOR_REACH: i32 = SHOP_WIDTH * 2 / 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shop {
    Outfitter(Good),
    Assay,
    LandOffice,
    Pub,
    Corral,
}

impl Shop {
    /// The shops are listed from west to east.
    pub const ALL: [Shop; 8] = [
        Shop::Outfitter(Good::Crystite),
        Shop::Outfitter(Good::Smithore),
        Shop::Outfitter(Good::Energy),
        Shop::Outfitter(Good::Food),
        Shop::Assay,
        Shop::LandOffice,
        Shop::Pub,
        Shop::Corral,
    ];

    /// Returns the position of the middle of the shop's front.
    #[inline]
    pub fn position(self) -> i32 {
        let index = match self {
            Shop::Outfitter(good) => 3 - good as i32,
            Shop::Assay => 4,
            Shop::LandOffice => 5,
            Shop::Pub => 6,
            Shop::Corral => 7,
        };
        (index - 4) * SHOP_WIDTH + SHOP_WIDTH / 2
    }

    /// Returns the position closest to `from` at which a settler can go in.
    #[inline]
    pub fn doorstep(self, from: i32) -> i32 {
        from.clamp(self.position() - DOOR_REACH, self.position() + DOOR_REACH)
    }

    /// Returns the shop that a settler standing here can enter.
    pub fn with_door_at(position: i32) -> Option<Shop> {
        let within_reach = (position.rem_euclid(SHOP_WIDTH) - SHOP_WIDTH / 2).abs() <= DOOR_REACH;
        let index = usize::try_from(position.div_euclid(SHOP_WIDTH) + 4).ok()?;
        Self::ALL.get(index).copied().filter(|_| within_reach)
    }

    /// Returns the two ends of the doorway, or of the wall between two doorways, that this position is in front of.
    pub(super) fn stretch_of_street_at(position: i32) -> (i32, i32) {
        let past_doorway_start = (position - SHOP_WIDTH / 2 + DOOR_REACH).rem_euclid(SHOP_WIDTH);
        let start = position - past_doorway_start;
        let end = start + 2 * DOOR_REACH;
        if position <= end { (start, end) } else { (end + 1, start + SHOP_WIDTH - 1) }
    }

    pub fn is_open(self, rules: &Rules) -> bool {
        match self {
            Shop::Outfitter(Good::Crystite) | Shop::Assay => rules.planet.crystite,
            Shop::LandOffice => rules.land.auctions,
            _ => true,
        }
    }

    /// Returns how long a visit keeps the settler inside.
    pub fn visit_length(self, rules: &Rules) -> Ticks {
        match self {
            Shop::Outfitter(_) => rules.walking.outfit_service,
            Shop::Assay | Shop::LandOffice => rules.walking.office_service,
            Shop::Corral => rules.walking.corral_service,
            Shop::Pub => Ticks::ZERO,
        }
    }
}
