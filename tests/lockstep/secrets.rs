//! A guest learns nothing of the secret during a game, and can check every draw after it.

use std::sync::atomic::{AtomicBool, Ordering};

use faracre_bots::Bot;
use faracre_lab::SimulatedHost;
use faracre_lockstep::protocol::{Commitment, JoinRequest};
use faracre_lockstep::{GuestEvent, RoomServices, TableConfig, VerificationError};
use faracre_record::{Hash, ReplayError};
use faracre_rules::{Money, Oracle, Pilot, Purpose, Rules, Secret};

use super::test_table::{PERFECT_LINK, POOR_LINK, STANDARD_SEATS, TestTable, join_request, rules};

/// Gives the host a chosen secret, and an oracle whose draws need not come from that secret.
struct RiggedServices<MakeOracle> {
    secret: Option<[u8; 32]>,
    make_oracle: MakeOracle,
}

impl<MakeOracle: Fn(Secret, &Rules) -> Oracle + Send> RoomServices for RiggedServices<MakeOracle> {
    fn random(&mut self) -> [u8; 32] {
        self.secret.take().unwrap_or_default()
    }

    fn is_bot_offered(&self, _: &str) -> bool {
        false
    }

    fn bot(&mut self, _: &str, seed: u64) -> Box<dyn Pilot> {
        Bot::Classic.pilot(seed)
    }

    fn stand_in(&mut self, seed: u64) -> Box<dyn Pilot> {
        faracre_bots::stand_in(seed)
    }

    fn oracle(&mut self, secret: Secret, rules: &Rules) -> Oracle {
        (self.make_oracle)(secret, rules)
    }
}

fn game_with_secret(
    secret: u8,
    make_oracle: impl Fn(Secret, &Rules) -> Oracle + Send + 'static,
) -> TestTable {
    let (config, services) = (
        TableConfig::new(rules("tournament", 2), 2, 8.0),
        RiggedServices { secret: Some([secret; 32]), make_oracle },
    );
    TestTable::with_guests(
        SimulatedHost::with_services(1, config, Box::new(services)),
        &[PERFECT_LINK, POOR_LINK],
    )
    .with_game_started()
    .with_classic_bot_pilots()
}

/// Returns every packet that any guest received before the end of a game with a desync, a rejoin and a spectator.
fn packets_received(secret: u8) -> (Commitment, Vec<Vec<u8>>) {
    let mut table = game_with_secret(secret, |_, rules| Oracle::new(Secret::from_seed(5), rules));
    table.run_for_seconds(3.0);
    table.people[0].client.guest.corrupt_state_for_test(|state| state.store.mules += 1);
    table.run_for_seconds(3.0);
    table.people[1].is_frozen = true;
    table.join(join_request(1), POOR_LINK).controls.pilot = Some(Bot::Classic.pilot(7));
    table.join(JoinRequest { may_watch: true, ..join_request(2) }, PERFECT_LINK);
    table.run_until(3600, "the game ends", |table| !table.room().is_playing());
    assert!(table.people[2..].iter().all(|person| person.client.guest.is_in_sync_with_host()));
    let packets = table.people.iter().flat_map(|person| person.packet_log.lock().unwrap().received.clone());
    (table.people[0].client.guest.commitment().unwrap(), packets.collect())
}

#[test]
fn hosts_with_different_secrets_and_equal_reveals_send_the_same_bytes_but_for_the_commitment() {
    let ((one, ones), (other, others)) = (packets_received(1), packets_received(2));
    assert_eq!(one, Commitment::from_secret(&Secret::from_bytes([1; 32])));
    assert_ne!(one, other);
    assert_eq!(ones.len(), others.len());
    let commitment_differences: Vec<_> =
        one.0.into_iter().zip(other.0).filter(|(ours, theirs)| ours != theirs).collect();
    let mut differing = 0;
    for (ours, theirs) in ones.iter().zip(&others).filter(|(ours, theirs)| ours != theirs) {
        assert_eq!(ours.len(), theirs.len());
        let pairs = ours.iter().copied().zip(theirs.iter().copied());
        let changes: Vec<_> = pairs.filter(|(ours, theirs)| ours != theirs).collect();
        // A commitment may be cut between two packets.
        assert!(
            commitment_differences.starts_with(&changes) || commitment_differences.ends_with(&changes),
            "{changes:?}"
        );
        differing += 1;
    }
    println!("{differing} of {} packets differed, each only in the commitment", ones.len());
    assert!(differing >= 5);
}

#[test]
fn an_honest_game_leaves_each_guest_its_file_and_the_secret_committed_to() {
    let mut table = game_with_secret(3, Oracle::new);
    table.play_to_end();
    for person in &table.people {
        let file = person.verification_result().unwrap().as_ref().unwrap();
        assert!(file.game.secret == Secret::from_bytes([3; 32]));
        assert_eq!(file.ending.unwrap().hash, Hash::of_snapshot(&table.view().snapshot()));
    }
}

#[test]
fn a_host_that_alters_one_reveal_is_caught() {
    let is_caught = |side| {
        let mut table = game_with_secret(3, move |secret, rules| {
            let is_first = AtomicBool::new(true);
            Oracle::new(secret, rules).rigged(move |question| {
                (question.purpose == Purpose::MountainSide && is_first.swap(false, Ordering::Relaxed))
                    .then_some(side)
            })
        });
        table.play_to_end();
        table.people.iter().all(|person| {
            matches!(
                person.verification_result(),
                Some(Err(VerificationError::InvalidReplay(ReplayError::AlteredReveal(_))))
            )
        })
    };
    // The draw has two possible answers, so exactly one of them is a lie.
    assert_ne!(is_caught(0), is_caught(1));
}

#[test]
fn a_planted_desync_is_reported_by_field_and_repaired() {
    let mut table =
        TestTable::game(1, rules("standard", 1), 2.0, &[POOR_LINK, PERFECT_LINK]).with_classic_bot_pilots();
    table.run_for_seconds(2.0);
    table.people[0]
        .client
        .guest
        .corrupt_state_for_test(|state| state.players[STANDARD_SEATS[2]].cash += Money(7));
    table.play_to_end();
    let reports = |who: usize| -> Vec<&String> {
        let events = table.people[who].events.iter();
        events
            .filter_map(|event| if let GuestEvent::Desync(report) = event { Some(report) } else { None })
            .collect()
    };
    assert_eq!((reports(0).len(), reports(1).len()), (1, 0));
    assert!(reports(0)[0].contains("players[2].cash: "), "{}", reports(0)[0]);
    assert!(table.people[0].verification_result().unwrap().is_ok());
    assert_eq!(table.people[0].view().snapshot(), table.view().snapshot());
}

#[test]
fn a_desync_is_caught_within_two_seconds_however_the_heartbeats_fall() {
    for frames in 0..12 {
        let mut table = TestTable::in_lobby(1, 1);
        (0..frames).for_each(|_| table.run_one_frame());
        let mut table = table.with_game_started();
        for caught in 1..=3 {
            table.run_for_seconds(2.5);
            table.people[0].client.guest.corrupt_state_for_test(|state| state.store.mules += 1);
            table.run_for_seconds(2.0);
            let reports =
                table.people[0].events.iter().filter(|event| matches!(event, GuestEvent::Desync(_)));
            assert_eq!(reports.count(), caught, "after {frames} frames");
        }
    }
}
