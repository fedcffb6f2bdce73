//! The game's ten tunes, read from the assets folder.

use std::fs;
use std::sync::LazyLock;

use crate::arranger::{Arranger, Passage};
use crate::{Score, Tune};

pub struct NamedScore {
    pub name: String,
    pub tune: Tune,
    pub score: Score,
}

pub static SCORES: LazyLock<Vec<NamedScore>> = LazyLock::new(|| {
    let mut scores = Vec::from(Tune::ALL.map(|tune| read("sound", tune)));
    for climate in ["ice", "jungle", "volcanic"] {
        scores.extend([Tune::Map, Tune::Market].map(|tune| read(&format!("climates/{climate}/music"), tune)));
    }
    scores
});

fn read(folder: &str, tune: Tune) -> NamedScore {
    let name = format!("{folder}/{}.score", tune.key());
    let text = fs::read_to_string(format!("{}/../../assets/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let score = text.parse().unwrap_or_else(|error| panic!("{name}: {error}"));
    NamedScore { name, tune, score }
}

/// Yields what `Music` plays with this seed, and the second at which each passage starts.
pub fn passages(score: &Score, seed: u64) -> impl Iterator<Item = (f32, Passage)> {
    let (mut arranger, mut steps) = (Arranger::new(score, seed), 0);
    std::iter::repeat_with(move || {
        let (start, passage) = (score.seconds(steps), arranger.next_passage(score));
        steps += score.sections[passage.section].steps;
        (start, passage)
    })
}
