//! The match secret, and the dice that it seeds.

use std::fmt;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// 256 bits from which every draw and hidden fact follows.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret([u8; 32]);

impl Secret {
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// A guessable secret, for games that are meant to be repeated.
    pub fn from_seed(seed: u64) -> Self {
        Self(blake3::derive_key("faracre secret from seed", &seed.to_le_bytes()))
    }

    /// Unrelated to any game's, even one with the same seed.
    pub(crate) fn from_planet_seed(seed: u32) -> Self {
        Self(blake3::derive_key("faracre planet from seed", &seed.to_le_bytes()))
    }

    /// A seed for the bots' own dice, which tells nothing of the secret.
    pub fn bot_seed(&self) -> u64 {
        let [a, b, c, d, e, f, g, h, ..] = blake3::derive_key("faracre bot seed", &self.0);
        u64::from_le_bytes([a, b, c, d, e, f, g, h])
    }

    /// The secret behind one try at a fair planet. The first try is the planet that no check would have changed.
    pub(crate) fn for_try(&self, number: i32) -> Self {
        match number {
            1 => *self,
            _ => Self(*blake3::keyed_hash(&self.0, &number.to_le_bytes()).as_bytes()),
        }
    }

    /// Each draw has a generator of its own: a few raw outputs would give a shared one's state away.
    pub(crate) fn dice(&self, key: [u32; 4]) -> Dice {
        let hash = blake3::keyed_hash(&self.0, key.map(u32::to_le_bytes).as_flattened());
        Dice(Xoshiro256PlusPlus::from_seed(*hash.as_bytes()))
    }
}

/// Keeps the secret out of logs and reports.
impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// Our own ranges over xoshiro, since `rand`'s vary by version and pointer width.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Dice for what needn't be secret, such as a bot's whims. Equal keys give equal rolls.
    pub fn keyed(key: &[u64]) -> Self {
        let mix = |mixed: u64, part: &u64| Xoshiro256PlusPlus::seed_from_u64(mixed ^ part).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(key.iter().fold(0, mix)))
    }

    /// An even draw from `0..bound`; 0 if there is no choice.
    pub fn below(&mut self, bound: i32) -> i32 {
        let bound = bound.max(1) as u64;
        let fair = u64::MAX - u64::MAX % bound;
        loop {
            let raw = self.0.next_u64();
            if raw < fair {
                return (raw % bound) as i32;
            }
        }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as i32 + 1) as usize);
        }
    }

    /// An index, each with the chance of its weight.
    pub fn weighted(&mut self, weights: &[i32]) -> i32 {
        let mut roll = self.below(weights.iter().sum());
        let index = weights.iter().position(|weight| {
            roll -= weight;
            roll < 0
        });
        index.unwrap_or(0) as i32
    }
}
