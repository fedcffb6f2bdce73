//! Tests what a restore brings back, and what it never does.

use std::collections::BTreeSet;
use std::fs;

use faracre_rules::Dice;
use serde_json::json;

use super::{PASSWORD, TestAccount, TestCommunity, VISITOR, as_string, field_of_each};

/// The state that the manual says an account must be in, whatever has been restored.
struct ExpectedAccount {
    member: TestAccount,
    password: String,
    role: &'static str,
    is_banned: bool,
    is_deleted: bool,
}

/// Makes one change to an account that is in the database.
fn change_account_at_random(
    community: &TestCommunity,
    account: &mut ExpectedAccount,
    step: usize,
    dice: &mut Dice,
) {
    let order = |action: &str, body| {
        community.post(&community.owner, &format!("/players/{}/{action}", account.member.id), body)
    };
    let choice = dice.below(6);
    if account.is_banned || choice == 0 {
        order("sanction", json!({"action": if account.is_banned { "unban" } else { "ban" }}));
        account.is_banned ^= true;
        return;
    }
    let you = community.sign_in(&account.member.name, &account.password);
    match choice {
        1 => {
            community.post(&you, "/account/delete", json!({"password": account.password}));
            account.is_deleted = true;
        }
        2 => {
            let password = format!("password number {step}");
            community.post(
                &you,
                "/account/password",
                json!({"password": account.password, "new_password": password}),
            );
            account.password = password;
        }
        3 => {
            account.member.name =
                format!("Renamed {}", "abcdefghjkmnpqrstuvwxyz".repeat(3)[step..].split_at(1 + step / 23).0);
            community.post(&you, "/account/name", json!({"name": account.member.name}));
        }
        _ => {
            account.role = if account.role == "administrator" { "novice" } else { "administrator" };
            order("role", json!({"role": account.role}));
        }
    }
}

fn assert_account_as_expected(
    community: &TestCommunity,
    account: &ExpectedAccount,
    is_present: bool,
    story: &str,
) {
    let TestAccount { id, name, .. } = &account.member;
    let (status, profile) = community.call_api(&community.owner, &format!("GET /players/{id}"), json!({}));
    assert_eq!(status == 200, is_present && !account.is_deleted, "{name} after {story}");
    if status == 200 {
        let role = format!("accounts WHERE id = {id} AND role = '{}'", account.role);
        assert_eq!(
            (as_string(&profile["player"]["name"]), community.count_rows(&role)),
            (name.clone(), 1),
            "{story}"
        );
        let (status, answer) =
            community.call_api(VISITOR, "POST /sign-in", json!({"name": name, "password": account.password}));
        let is_as_expected =
            if account.is_banned { answer.to_string().contains("banned") } else { status == 200 };
        assert!(is_as_expected, "{name} after {story}: {answer}");
    }
}

#[test]
fn random_changes_backups_and_restores_undo_no_name_password_role_ban_deletion_or_audit_line() {
    for seed in 0..4 {
        let (community, mut dice, mut story) =
            (TestCommunity::start(), Dice::keyed(&[seed]), format!("seed {seed}:"));
        let (mut accounts, mut present) = (Vec::<ExpectedAccount>::new(), BTreeSet::new());
        let mut backups = vec![(community.back_up(), present.clone())];
        for step in 0..36 {
            let living: Vec<usize> =
                present.iter().copied().filter(|&index: &usize| !accounts[index].is_deleted).collect();
            match dice.below(10) {
                0 | 1 if backups.len() < 5 => {
                    story += " backup";
                    backups.push((community.back_up(), present.clone()));
                }
                2 | 3 => {
                    let (index, audited) =
                        (dice.below(backups.len() as i32) as usize, community.count_rows("audit"));
                    story += &format!(" restore-{index}");
                    let outcome = community.restore(&backups[index].0);
                    assert!(
                        outcome.starts_with("Restored") && community.count_rows("audit") > audited,
                        "{story}: {outcome}"
                    );
                    present = backups[index].1.clone();
                    accounts.iter().enumerate().for_each(|(index, account)| {
                        assert_account_as_expected(&community, account, present.contains(&index), &story)
                    });
                }
                choice if choice == 4 || living.is_empty() => {
                    story += " sign-up";
                    let member = community.sign_up(&format!("Settler {}", 22 + 100 * step));
                    assert!(accounts.iter().all(|account| account.member.id < member.id), "{story}");
                    present.insert(accounts.len());
                    accounts.push(ExpectedAccount {
                        member,
                        password: PASSWORD.into(),
                        role: "novice",
                        is_banned: false,
                        is_deleted: false,
                    });
                }
                _ => {
                    let index = living[dice.below(living.len() as i32) as usize];
                    story += &format!(" change-{index}");
                    change_account_at_random(&community, &mut accounts[index], step, &mut dice);
                }
            }
        }
    }
}

#[test]
fn going_back_past_a_sign_up_and_forward_again_forgets_no_deletion_or_removed_chat() {
    let community = TestCommunity::start();
    let before = community.back_up();
    let [gone, rude] = ["Gone", "Rude"].map(|name| community.sign_up(name));
    community.post(
        &gone,
        &format!("/players/{}/whisper", community.owner.id),
        json!({"message": "A secret"}),
    );
    community.post(&rude, "/chat", json!({"message": "Boo"}));
    let after = community.back_up();
    community.post(&gone, "/account/delete", json!({"password": PASSWORD}));
    community.post(
        &community.owner,
        &format!("/players/{}/sanction", rude.id),
        json!({"action": "mute-day"}),
    );
    [before, after].iter().for_each(|backup| assert!(community.restore(backup).starts_with("Restored")));
    assert_eq!(field_of_each(&community.get(VISITOR, "/players")["found"], "name"), ["Rude", "Owner"]);
    assert_eq!(
        (community.inbox_text(&community.owner).as_str(), &community.get(VISITOR, "/lobby")["chat"]),
        ("", &json!([]))
    );
}

#[test]
fn a_backup_that_is_copied_over_the_database_by_hand_undoes_no_ban() {
    let mut community = TestCommunity::start();
    let rude = community.sign_up("Rude");
    let backup = community.back_up();
    community.post(&community.owner, &format!("/players/{}/sanction", rude.id), json!({"action": "ban"}));
    community.server.process.kill();
    let folder = community.server.folder.path();
    ["-wal", "-shm"]
        .iter()
        .for_each(|end| drop(fs::remove_file(folder.join(format!("community.sqlite{end}")))));
    fs::copy(folder.join("backups").join(backup), folder.join("community.sqlite")).unwrap();
    community.server.restart();
    community.assert_refused(
        VISITOR,
        "/sign-in",
        json!({"name": "Rude", "password": PASSWORD}),
        403,
        "banned",
    );
}

#[test]
fn another_servers_backup_is_refused_and_leaves_no_draft() {
    let [ours, theirs] = [(); 2].map(|()| TestCommunity::start());
    let backups = |community: &TestCommunity| community.server.folder.path().join("backups");
    let own = ours.back_up();
    fs::copy(backups(&theirs).join(theirs.back_up()), backups(&ours).join("theirs.sqlite")).unwrap();
    assert!(ours.restore("theirs.sqlite").contains("another server"));
    let entries = |folder| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries(backups(&ours))
        .chain(entries(backups(&ours).join("drafts")))
        .filter(|path| path.is_file())
        .collect();
    files.sort();
    assert_eq!(files, [own.as_str(), "theirs.sqlite"].map(|name| backups(&ours).join(name)));
}

#[test]
fn a_restore_leaves_no_tournament_table_that_counts_for_nothing_and_no_banned_entrant() {
    let community = TestCommunity::start();
    let (owner, [ada, bo]) = (&community.owner, ["Ada", "Bo"].map(|name| community.sign_up(name)));
    community.create_tournament(&[owner, &ada, &bo]);
    let backup = community.back_up();
    community.post(owner, &format!("/players/{}/sanction", bo.id), json!({"action": "ban"}));
    community.post(owner, "/tournaments/1/round", json!({}));
    community.restore(&backup);
    assert_eq!(community.get(&ada, "/lobby")["mine"], json!([]));
    let standings = community.get(VISITOR, "/tournaments/1")["standings"].clone();
    let is_playing = |entrant: &&serde_json::Value| entrant["status"] == "playing";
    let playing = standings.as_array().unwrap().iter().filter(is_playing);
    assert_eq!(playing.map(|entrant| as_string(&entrant["name"])).collect::<Vec<_>>(), ["Ada", "Owner"]);
}

#[test]
fn a_new_owner_restores_a_backup_from_before_the_handover_and_stays_the_owner() {
    let mut community = TestCommunity::start();
    let (anna, backup) = (community.sign_up("Anna"), community.back_up());
    community.run_command(&["owner", "Anna"]);
    community.owner = anna;
    assert!(community.restore(&backup).starts_with("Restored"));
    assert_eq!(
        [
            community.count_rows("accounts WHERE is_owner"),
            community.count_rows("accounts WHERE is_owner AND name = 'Anna'")
        ],
        [1, 1]
    );
}
