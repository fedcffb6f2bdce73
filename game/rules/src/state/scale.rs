//! The range of prices on the auction floor, and the sides that a player can take there.

use serde::{Deserialize, Serialize};

use crate::units::Money;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    #[default]
    Out,
    Buyer,
    Seller,
}

/// The range of prices within which trades can happen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scale {
    pub low: Money,
    pub step: Money,
    pub steps: i32,
    /// Buyers start this many steps below the scale.
    pub buyers_below: i32,
}

impl Scale {
    pub fn top(self) -> Money {
        self.low + self.step * self.steps
    }

    pub fn contains(self, price: Money) -> bool {
        (self.low..=self.top()).contains(&price)
    }

    /// Returns the price off the scale at which a line waits.
    pub fn resting_price(self, role: Role) -> Money {
        match role {
            Role::Seller => self.top() + self.step,
            Role::Buyer | Role::Out => self.low - self.step * self.buyers_below,
        }
    }
}
