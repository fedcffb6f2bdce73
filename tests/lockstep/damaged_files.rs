//! A table whose ledger or journal is damaged is refused, or resumes as a valid game.

use faracre_lockstep::RestoreError;
use faracre_rules::Dice;
use serde_json::{Value, json};

use super::recording::{
    RECORDED_SESSION, damaged_copy_of, pick_at_random, restore_room_from_files, restored_room,
    run_for_a_second,
};

#[test]
fn a_damaged_ledger_is_refused_or_runs() {
    let state = restored_room().view().unwrap().snapshot();
    let settings = RECORDED_SESSION.ledger.windows(10).position(|key| key == b"\"settings\"").unwrap();
    let (mut refused, mut resumed) = (0, 0);
    for seed in 0..100 {
        let (mut dice, mut ledger) = (Dice::keyed(&[seed]), RECORDED_SESSION.ledger.clone());
        // Most of a ledger is the text of the rules, so the part after it is damaged more often.
        let from = *pick_at_random(&mut dice, &[0, settings, settings]);
        let digits: Vec<_> = (from..ledger.len()).filter(|&at| ledger[at].is_ascii_digit()).collect();
        let at = *pick_at_random(&mut dice, &digits);
        ledger.splice(
            at..=at,
            pick_at_random(&mut dice, &["0", "2", "9", "-1", "99", "4294967295", "\""]).bytes(),
        );
        let Ok(mut room) = restore_room_from_files(&ledger, &RECORDED_SESSION.journal) else {
            refused += 1;
            continue;
        };
        let commitment =
            |ledger: &[u8]| serde_json::from_slice::<Value>(ledger).unwrap()["game"]["commitment"].take();
        let names_the_game = commitment(&ledger) == commitment(&RECORDED_SESSION.ledger);
        assert_eq!(
            room.view().map(|view| view.snapshot()),
            names_the_game.then(|| state.clone()),
            "seed {seed}"
        );
        if names_the_game {
            run_for_a_second(&mut room, |_| {});
            resumed += 1;
        }
    }
    assert!(refused >= 10 && resumed >= 10, "{refused} ledgers were refused, and {resumed} resumed");
}

fn restore_error_with_ledger_field(field: &str, value: Value) -> Option<RestoreError> {
    let mut ledger: Value = serde_json::from_slice(&RECORDED_SESSION.ledger).unwrap();
    *ledger.pointer_mut(field).unwrap() = value;
    restore_room_from_files(&serde_json::to_vec(&ledger).unwrap(), &RECORDED_SESSION.journal).err()
}

#[test]
fn a_ledger_that_breaks_a_limit_or_disagrees_on_the_number_of_seats_is_refused() {
    let member =
        json!({"id": 1, "fingerprint": vec![0; 16], "name": "Ada", "follows_game": true, "pauses_left": 2});
    for (field, value) in [
        ("/settings/speed", json!(0.0)),
        ("/members/0/name", json!("")),
        ("/members", json!(vec![&member; 25])),
        ("/rules", json!("seats = 3")),
        ("/chairs", json!(["Bot", "Bot"])),
        ("/settings/bots", json!(["classic", "classic"])),
        ("/game/members", json!([1, null])),
        ("/game/register/seats", json!([{}, {}])),
    ] {
        assert!(
            matches!(restore_error_with_ledger_field(field, value), Some(RestoreError::CorruptLedger)),
            "{field}"
        );
    }
    assert!(restore_error_with_ledger_field("/members", json!(vec![&member; 24])).is_none());
    assert!(matches!(restore_error_with_ledger_field("/version", json!(3)), Some(RestoreError::NewerLedger)));
    assert!(matches!(
        restore_error_with_ledger_field("/rules", json!("rounds = 0")),
        Some(RestoreError::Rules(_))
    ));
}

#[test]
fn a_damaged_journal_is_refused_or_resumes_no_later_than_it_reached() {
    let reached = restored_room().view().unwrap().tick();
    let (mut refused, mut rewound) = (0, 0);
    for seed in 0..100 {
        let Ok(mut room) = restore_room_from_files(
            &RECORDED_SESSION.ledger,
            &damaged_copy_of(&mut Dice::keyed(&[seed]), &RECORDED_SESSION.journal),
        ) else {
            refused += 1;
            continue;
        };
        assert!(room.view().unwrap().tick() <= reached, "seed {seed}");
        rewound += i32::from(room.view().unwrap().tick() < reached);
        run_for_a_second(&mut room, |_| {});
    }
    assert!(refused >= 5 && rewound >= 5, "{refused} journals were refused, and {rewound} resumed earlier");
}
