//! Checks a finished game's file, to prove that the host made every draw from the secret that it committed to.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use faracre_record::{FileError, GameFile, Hash, ReplayError, replay};
use faracre_rules::planet::starting_crystite_grades;
use faracre_rules::{Event, PlotId, Setup, View};

use crate::protocol::Commitment;

/// The reason that a finished game's file doesn't prove the game fair.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum VerificationError {
    #[error("the host's game file can't be read: {0}")]
    Unreadable(#[from] FileError),
    #[error("the host's secret isn't the one that it committed to")]
    OtherSecret,
    #[error("the host's game file doesn't hold up: {0}")]
    InvalidReplay(#[from] ReplayError),
    #[error("the host's game file is of another game than the one played")]
    OtherGame,
    #[error("the host gave a false result for a private assay")]
    FalseAssay,
}

/// Checks that the file's secret matches the commitment, that the file replays, and that it ends in the guest's state.
pub fn verify_game_file(
    file_bytes: &[u8],
    commitment: Commitment,
    setup: &Setup,
    ours: View,
) -> Result<GameFile, VerificationError> {
    let file = GameFile::from_bytes(file_bytes)?;
    if Commitment::from_secret(&file.game.secret) != commitment {
        return Err(VerificationError::OtherSecret);
    }
    replay(&file, &mut |_: View, _: &[Event]| {})?;
    let is_ours = file.ending.is_some_and(|ending| ending.hash == Hash::of_snapshot(&ours.snapshot()))
        && (&file.game.setup, &file.game.rules) == (setup, ours.rules());
    if is_ours { Ok(file) } else { Err(VerificationError::OtherGame) }
}

pub fn verify_private_grades(
    file: &GameFile,
    told: &BTreeSet<(PlotId, u8)>,
) -> Result<(), VerificationError> {
    let grades = LazyCell::new(|| starting_crystite_grades(&file.game.secret, &file.game.rules));
    told.iter().all(|&(plot, grade)| grades[plot] == grade).then_some(()).ok_or(VerificationError::FalseAssay)
}

#[cfg(test)]
mod tests {
    use faracre_rules::{Decision, Input, Pilot, Rules, Seat, Secret};

    use super::*;
    use faracre_record::{Frame, Game, Host};

    struct AlwaysReadyPilot;

    impl Pilot for AlwaysReadyPilot {
        fn decide(&mut self, view: View, _: Seat) -> Decision {
            Decision::send(Input::Ready(view.phase()))
        }
    }

    fn finished_game() -> Host {
        let rules = Rules::from_toml("rounds = 1").unwrap();
        let mut host = Host::new(Game::seeded(rules.clone(), Setup::bots_for(&rules), 1));
        rules.seats().for_each(|seat| host.set_pilot(seat, Some(Box::new(AlwaysReadyPilot))));
        host.play_until(Frame::LAST_TICK, &mut |_: View, _: &[Event]| {});
        host
    }

    fn verification_error_in(file: &GameFile, host: &Host, seed: u64) -> Option<VerificationError> {
        let setup = &host.file().game.setup;
        verify_game_file(
            &file.to_bytes(),
            Commitment::from_secret(&Secret::from_seed(seed)),
            setup,
            host.view(),
        )
        .err()
    }

    #[test]
    fn a_valid_game_on_another_secret_than_the_one_committed_to_is_caught() {
        let host = finished_game();
        assert_eq!(
            [1, 2].map(|seed| verification_error_in(host.file(), &host, seed)),
            [None, Some(VerificationError::OtherSecret)]
        );
    }

    #[test]
    fn a_private_grade_that_the_secret_does_not_give_is_caught() {
        let host = finished_game();
        let (game, plot) = (&host.file().game, host.view().grid().plot(0).unwrap());
        let truth = starting_crystite_grades(&game.secret, &game.rules)[plot];
        let check = |grade| verify_private_grades(host.file(), &BTreeSet::from([(plot, grade)]));
        assert_eq!([truth, truth + 1].map(check), [Ok(()), Err(VerificationError::FalseAssay)]);
    }

    #[test]
    fn a_file_with_the_same_ending_but_other_names_is_caught() {
        let host = finished_game();
        let mut file = host.file().clone();
        file.game.setup.settlers[Seat::FIRST].name = "Impostor".into();
        assert_eq!(verification_error_in(&file, &host, 1), Some(VerificationError::OtherGame));
    }
}
