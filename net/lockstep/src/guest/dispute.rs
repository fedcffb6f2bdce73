//! When a guest and its host disagree: a desync during the game, or a game file that doesn't bear the game out.

use std::fmt::Write;

use faracre_rules::{Event, Setup, Snapshot, Ticks, View};
use serde_json::Value;

use crate::protocol::Commitment;
use faracre_record::{FileError, FrameError, GameFile, Hash, ReplayError, replay};

pub enum Dispute {
    /// The guest's state where the hashes differed.
    Hash(Box<Snapshot>),
    Frame(Ticks, FrameError),
}

impl Dispute {
    pub fn tick(&self) -> Ticks {
        match self {
            Dispute::Hash(snapshot) => snapshot.calendar.tick,
            Dispute::Frame(tick, _) => *tick,
        }
    }

    /// A line for each field that differs from the host's state at the same tick.
    pub fn report(&self, hosts: Option<&Snapshot>) -> String {
        let mut report = format!("desync at tick {}", self.tick().0);
        let fields = |snapshot: &Snapshot| serde_json::to_value(snapshot).expect("a snapshot is plain data");
        match (self, hosts) {
            (Dispute::Frame(_, error), _) => report += &format!(": {error}"),
            (Dispute::Hash(ours), Some(hosts)) => compare("", &fields(ours), &fields(hosts), &mut report),
            (Dispute::Hash(ours), None) => {
                report += &format!("\nthe host no longer has that state; here it was {}", fields(ours))
            }
        }
        report
    }
}

fn compare(path: &str, ours: &Value, hosts: &Value, report: &mut String) {
    match (ours, hosts) {
        _ if ours == hosts => {}
        (Value::Object(ours), Value::Object(hosts)) if ours.keys().eq(hosts.keys()) => {
            ours.iter()
                .for_each(|(key, value)| compare(&format!("{path}.{key}"), value, &hosts[key], report));
        }
        (Value::Array(ours), Value::Array(hosts)) if ours.len() == hosts.len() => {
            (0..ours.len())
                .for_each(|index| compare(&format!("{path}[{index}]"), &ours[index], &hosts[index], report));
        }
        _ => write!(report, "\n{}: {ours} here, {hosts} at the host", path.trim_start_matches('.'))
            .expect("a string takes any text"),
    }
}

/// Why a finished game's file doesn't prove the game fair.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerificationError {
    #[error("the host's game file can't be read: {0}")]
    Unreadable(#[from] FileError),
    #[error("the host's secret isn't the one that it committed to")]
    OtherSecret,
    #[error("the host's game file doesn't hold up: {0}")]
    InvalidSnapshot(#[from] ReplayError),
    #[error("the host's game file is of another game than the one played")]
    OtherGame,
}

/// Holds the file against the commitment, against its own secret, and against how the game ended here.
pub fn verify(
    record: &[u8],
    commitment: Commitment,
    setup: &Setup,
    ours: View,
) -> Result<GameFile, VerificationError> {
    let file = GameFile::from_bytes(record)?;
    if Commitment::to(&file.game.secret) != commitment {
        return Err(VerificationError::OtherSecret);
    }
    replay(&file, &mut |_: View, _: &[Event]| {})?;
    let is_ours = file.seal.is_some_and(|seal| seal.hash == Hash::of(&ours.snapshot()))
        && (&file.game.setup, &file.game.rules) == (setup, ours.rules());
    if is_ours { Ok(file) } else { Err(VerificationError::OtherGame) }
}

#[cfg(test)]
mod tests {
    use faracre_rules::{Decision, Input, Pilot, Rules, Seat, Secret};

    use super::*;
    use faracre_record::{Frame, Game, Host};

    struct Hasty;

    impl Pilot for Hasty {
        fn decide(&mut self, view: View, _: Seat) -> Decision {
            Decision::send(Input::Ready(view.phase()))
        }
    }

    fn finished_game() -> Host {
        let mut host = Host::new(Game::seeded(Rules::from_toml("rounds = 1").unwrap(), Setup::bots(), 1));
        Seat::ALL.into_iter().for_each(|seat| host.set_pilot(seat, Some(Box::new(Hasty))));
        host.play_until(Frame::LAST_TICK, &mut |_: View, _: &[Event]| {});
        host
    }

    fn cheat_in(file: &GameFile, host: &Host, seed: u64) -> Option<VerificationError> {
        verify(&file.to_bytes(), Commitment::to(&Secret::from_seed(seed)), &Setup::bots(), host.view()).err()
    }

    #[test]
    fn a_sound_game_on_another_secret_than_the_one_committed_to_is_caught() {
        let host = finished_game();
        assert_eq!(
            [1, 2].map(|seed| cheat_in(host.file(), &host, seed)),
            [None, Some(VerificationError::OtherSecret)]
        );
    }

    #[test]
    fn a_file_with_the_same_ending_but_other_names_is_caught() {
        let host = finished_game();
        let mut file = host.file().clone();
        file.game.setup.settlers[Seat::ALL[0]].name = "Impostor".into();
        assert_eq!(cheat_in(&file, &host, 1), Some(VerificationError::OtherGame));
    }
}
