//! A game's secret, and the dice that it seeds.

use std::fmt;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// The 256 bits from which every random draw and hidden fact of a game follows.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret([u8; 32]);

impl Secret {
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// Derives a secret that can be guessed, for games that are meant to be repeated.
    pub fn from_seed(seed: u64) -> Self {
        Self(blake3::derive_key("faracre secret from seed", &seed.to_le_bytes()))
    }

    /// Derives the secret behind a planet code. It is unrelated to that of a game with the same seed.
    pub(crate) fn from_planet_seed(seed: u32) -> Self {
        Self(blake3::derive_key("faracre planet from seed", &seed.to_le_bytes()))
    }

    /// Returns a seed for the bots' own dice, from which nothing about the secret can be learnt.
    pub fn bot_seed(&self) -> u64 {
        let [a, b, c, d, e, f, g, h, ..] = blake3::derive_key("faracre bot seed", &self.0);
        u64::from_le_bytes([a, b, c, d, e, f, g, h])
    }

    /// Returns the secret for one try at a fair planet. The first try uses this secret itself, so it gives the planet
    /// that the game would have had without the checks.
    pub(crate) fn for_planet_try(&self, number: i32) -> Self {
        match number {
            1 => *self,
            _ => Self(*blake3::keyed_hash(&self.0, &number.to_le_bytes()).as_bytes()),
        }
    }

    /// Gives each draw a generator of its own, because a few outputs of a shared one would reveal its state.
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

/// A random number generator that gives the same numbers on every machine. It does its own sampling over xoshiro,
/// because `rand`'s varies with its version and with the pointer width.
pub struct Dice(Xoshiro256PlusPlus);

/// The first parts of a key for [`Dice::keyed`], already mixed, so that keys that start alike can share that work.
#[derive(Clone, Copy, Default)]
pub struct DiceKey(u64);

impl DiceKey {
    pub fn then(self, part: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(self.0 ^ part).next_u64())
    }

    pub fn dice(self) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

impl Dice {
    /// Creates dice for choices that needn't be secret, such as a bot's. Equal keys give equal rolls.
    pub fn keyed(key: &[u64]) -> Self {
        key.iter().fold(DiceKey::default(), |key, &part| key.then(part)).dice()
    }

    /// Draws evenly from `0..bound`, or returns 0 if that range is empty.
    #[inline]
    pub fn below(&mut self, bound: i32) -> i32 {
        let bound = bound.max(1) as u64;

        loop {
            let raw = self.0.next_u64();
            // The first test is almost always true, and saves a division.
            if raw < u64::MAX - bound || raw < u64::MAX - u64::MAX % bound {
                return (raw % bound) as i32;
            }
        }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as i32 + 1) as usize);
        }
    }

    /// Draws an index with a chance in proportion to its weight.
    pub fn weighted(&mut self, weights: &[i32]) -> i32 {
        let mut roll = self.below(weights.iter().sum());
        let index = weights.iter().position(|weight| {
            roll -= weight;
            roll < 0
        });
        index.unwrap_or(0) as i32
    }
}
