//! Saves a search's progress in a file that is replaced whole after each stage.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use faracre_files::Error;
use faracre_rules::PerSeat;
use serde::{Deserialize, Serialize};

use super::measurement::BalanceMeasurement;
use super::space::{Genome, SearchSpace};

const FILE_HEADER: &str = "faracre-lab balance 1";
/// This is more than the largest search can write.
const MAX_FILE_BYTES: usize = 64 << 20;

/// Holds a generation's playable candidates, best first.
pub type Generation = Vec<Candidate>;

#[derive(Serialize, Deserialize)]
pub struct Candidate {
    pub genome: Genome,
    /// This many of the candidate's games had a winner.
    pub decided: u32,
    /// This is each seat's smoothed share of the wins, in thousandths.
    pub shares: PerSeat<i32>,
    /// The merit is in thousandths.
    #[serde(rename = "promise")]
    pub smoothed_merit: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Finalist {
    pub genome: Genome,
    #[serde(rename = "record")]
    pub measurement: BalanceMeasurement,
}

#[derive(Serialize, Deserialize)]
pub struct SearchState {
    /// This maps each option that affects the result to its value.
    settings: BTreeMap<String, String>,
    pub generations: Vec<Generation>,
    /// The starting rules get this result on the finalists' seeds.
    pub start: Option<BalanceMeasurement>,
    pub finalists: Vec<Finalist>,
}

impl SearchState {
    /// Loads the state, or starts a new one if there is no file.
    pub fn load_or_new(
        path: &Path,
        settings: BTreeMap<String, String>,
        space: &SearchSpace,
    ) -> Result<Self, Error> {
        let refuse = |why: &str| {
            Error::for_path(path, "resume from", format!("{why}; delete it, or choose another --out"))
        };
        let bytes = match faracre_files::read_at_most(path, MAX_FILE_BYTES) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                return Ok(Self { settings, generations: Vec::new(), start: None, finalists: Vec::new() });
            }
            read => read.map_err(|cause| refuse(&cause.to_string()))?,
        };
        let text = String::from_utf8_lossy(&bytes);
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        if lines.next() != Some(FILE_HEADER) {
            return Err(refuse("it is no state file of this version's search"));
        }
        let damaged = || refuse("it is damaged");
        let (sum, json) = lines.next().zip(lines.next()).ok_or_else(damaged)?;
        let state: Self =
            serde_json::from_str(json).ok().filter(|_| sum == hash_hex(json)).ok_or_else(damaged)?;
        if let Some((option, _)) =
            settings.iter().find(|&(option, value)| state.settings.get(option) != Some(value))
        {
            return Err(refuse(&format!("it is from a search with another {option}")));
        }
        if state.matches_search_space(space) { Ok(state) } else { Err(damaged()) }
    }

    /// Checks that every genome and every list of seats has the shape that this search expects.
    fn matches_search_space(&self, space: &SearchSpace) -> bool {
        let candidate_fits =
            |one: &Candidate| space.is_valid_genome(&one.genome) && one.shares.seat_count() == space.seats();
        let mut measurements = self.finalists.iter().map(|one| &one.measurement).chain(&self.start);
        self.generations
            .iter()
            .all(|generation| !generation.is_empty() && generation.iter().all(candidate_fits))
            && self.finalists.iter().all(|one| space.is_valid_genome(&one.genome))
            && measurements.all(|measurement| measurement.wins.seat_count() == space.seats())
    }

    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let json = serde_json::to_string(self).expect("the state is plain data");
        faracre_files::write_atomically(
            path,
            format!("{FILE_HEADER}\n{}\n{json}\n", hash_hex(&json)).as_bytes(),
        )
    }
}

pub fn hash_hex(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_string()
}
