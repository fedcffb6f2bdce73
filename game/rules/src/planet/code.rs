//! Planet codes, which pack the generator's version, a seed and the settings into a few letters that can be shared.

use std::fmt;
use std::str::FromStr;

use crate::grid::Grid;
use crate::hand_made::{Map, Mask};
use crate::ruleset::Rules;
use crate::secret::Dice;

/// The version must change whenever the same seed and settings would generate a different planet.
const VERSION: char = '1';
/// This is Crockford's base 32, which leaves out the letters that are easily misread.
const BASE32_DIGITS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECKSUM_MODULUS: u128 = 32 * 32;
const MAX_SEED: u32 = 999_999_999;

/// Each entry gives a setting's lowest value, its number of values, and its classic value. A code stores the distance
/// from the classic value, and rarely changed settings come last, so that most codes are short.
const SETTING_RANGES: [(u32, u32, u32); 21] = [
    (1, MAX_SEED, 1), // seed
    (0, 2, 0),        // fair
    (0, 2, 0),        // known
    (0, 2, 0),        // mirrored
    (0, 7, 4),        // peaks_a_row
    (0, 46, 4),       // deposits
    (1, 8, 1),        // deposit_spacing
    (0, 9, 3),        // deposit_grade
    (0, 101, 0),      // rich_chance
    (0, 121, 0),      // crystite_total
    (1, 3, 3),        // peaks_a_plot
    (0, 9, 5),        // rich_grade
    (0, 2, 0),        // wrap
    (0, 4, 0),        // storms
    (0, 3, 0),        // tunnels
    (0, 17, 0),       // lakes
    (0, 3, 0),        // one_way_tunnels
    (0, 3, 0),        // drifting_tunnels
    (0, 3, 1),        // storm_reach
    (3, 7, 5),        // rows
    (5, 11, 9),       // columns
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanetCode([u32; SETTING_RANGES.len()]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("that is no planet code; check it for a slip")]
    Mistyped,
    #[error("that planet code is for another version of the game")]
    OtherVersion,
    #[error("a planet with a map or a mask has no code; share its rule file")]
    HandMade,
}

impl PlanetCode {
    /// Returns the code for these rules' settings and a seed. Any number will do, since it is wrapped into range.
    pub fn new(rules: &Rules, seed: u64) -> Result<Self, CodeError> {
        let planet = &rules.planet;
        let is_masked = [&planet.peak_mask, &planet.deposit_mask] != [&Mask::default(); 2];
        if is_masked || planet.map != Map::default() {
            return Err(CodeError::HandMade);
        }
        Ok(Self([
            (seed.wrapping_sub(1) % u64::from(MAX_SEED)) as u32 + 1,
            planet.fair.into(),
            planet.known.into(),
            planet.mirrored.into(),
            planet.peaks_a_row as u32,
            planet.deposits as u32,
            planet.deposit_spacing as u32,
            planet.deposit_grade.into(),
            planet.rich_chance as u32,
            planet.crystite_total as u32,
            planet.peaks_a_plot.into(),
            planet.rich_grade.into(),
            planet.wrap.into(),
            planet.storms.into(),
            planet.tunnels.into(),
            planet.lakes.into(),
            planet.one_way_tunnels.into(),
            planet.drifting_tunnels.into(),
            planet.storm_reach as u32,
            rules.grid().rows() as u32,
            rules.grid().columns() as u32,
        ]))
    }

    /// Returns the code of these rules' planet, if they fix it with a seed.
    pub fn from_rules(rules: &Rules) -> Option<Self> {
        Self::new(rules, rules.planet.seed.into()).ok().filter(|_| rules.planet.seed != 0)
    }

    /// Returns a day's planet, which has the `fair` preset's settings. Days count from 1 January 1970 in UTC.
    pub fn daily(day: u32) -> Self {
        let seed = 1 + Dice::keyed(&[day.into()]).below(MAX_SEED as i32) as u64;
        Self::new(&Rules::preset("fair").expect("the presets are valid"), seed)
            .expect("it has no map or mask")
    }

    /// Replaces the rules' planet, including its size. The other rules stay, such as whether Crystite is mined.
    pub fn apply(self, rules: &mut Rules) {
        let [seed, fair, known, mirrored, a_row, deposits, spacing, grade, chance, total, a_plot, rich, ..] =
            self.0;
        let [.., wrap, storms, tunnels, lakes, one_way, drifting, reach, rows, columns] = self.0;
        let (usual, planet) = (Grid::for_seats(rules.seats), &mut rules.planet);
        planet.rows = Some(rows as i32).filter(|&rows| rows != usual.rows());
        planet.columns = Some(columns as i32).filter(|&columns| columns != usual.columns());
        (planet.wrap, planet.lakes) = (wrap == 1, lakes as u8);
        (planet.storms, planet.storm_reach) = (storms as u8, reach as i32);
        (planet.tunnels, planet.one_way_tunnels, planet.drifting_tunnels) =
            (tunnels as u8, one_way as u8, drifting as u8);
        (planet.seed, planet.fair, planet.known, planet.mirrored) =
            (seed, fair == 1, known == 1, mirrored == 1);
        (planet.peaks_a_row, planet.peaks_a_plot) = (a_row as i32, a_plot as u8);
        (planet.deposits, planet.deposit_spacing) = (deposits as i32, spacing as i32);
        (planet.deposit_grade, planet.crystite_total) = (grade as u8, total as i32);
        (planet.rich_chance, planet.rich_grade) = (chance as i32, rich as u8);
        (planet.map, planet.peak_mask, planet.deposit_mask) = Default::default();
    }
}

fn checksum(version: char, number: u128) -> u128 {
    let hash = blake3::Hasher::new().update(&[version as u8]).update(&number.to_le_bytes()).finalize();
    let [low, high, ..] = *hash.as_bytes();
    u128::from(u16::from_le_bytes([low, high])) % CHECKSUM_MODULUS
}

impl fmt::Display for PlanetCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number =
            SETTING_RANGES.iter().zip(self.0).rev().fold(0, |number, (&(_, count, classic), value)| {
                let offset = (i64::from(value) - i64::from(classic)).rem_euclid(count.into());
                number * u128::from(count) + offset as u128
            });
        let (mut rest, mut letters) = (number * CHECKSUM_MODULUS + checksum(VERSION, number), vec![VERSION]);
        while rest > 0 || letters.len() < 10 {
            letters.push(BASE32_DIGITS.as_bytes()[(rest % 32) as usize].into());
            rest /= 32;
        }
        f.write_str(&letters.chunks(5).map(String::from_iter).collect::<Vec<_>>().join("-"))
    }
}

impl FromStr for PlanetCode {
    type Err = CodeError;
    fn from_str(text: &str) -> Result<Self, CodeError> {
        let typed = text.chars().filter(|&letter| !letter.is_whitespace() && letter != '-');
        let mut letters = typed.map(|letter| match letter.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            letter => letter,
        });
        let version = letters.next().ok_or(CodeError::Mistyped)?;
        let whole = letters.rev().try_fold(0_u128, |number, letter| {
            number.checked_mul(32)?.checked_add(BASE32_DIGITS.find(letter)? as u128)
        });
        let whole =
            whole.filter(|whole| whole % CHECKSUM_MODULUS == checksum(version, whole / CHECKSUM_MODULUS));
        let mut rest = whole.ok_or(CodeError::Mistyped)? / CHECKSUM_MODULUS;
        if version != VERSION {
            return Err(CodeError::OtherVersion);
        }
        let values = SETTING_RANGES.map(|(least, count, classic)| {
            let offset = (rest % u128::from(count)) as u32;
            rest /= u128::from(count);
            least + (classic - least + offset) % count
        });
        let [_, _, _, mirrored, .., columns] = values;
        let can_be_built = mirrored == 0 || columns % 2 == 1;
        if rest == 0 && can_be_built { Ok(Self(values)) } else { Err(CodeError::Mistyped) }
    }
}
