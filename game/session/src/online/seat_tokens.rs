//! Stores the tokens of the seats that this machine holds at online tables, so that it can take them back.

use std::net::SocketAddr;

use faracre_lockstep::protocol::Token;
use faracre_platform::{LockedFile, Storage};
use faracre_transport::TableAddress;
use serde::{Deserialize, Serialize};

/// When all the files are in use, a new table takes over an old one.
const MAX_TOKEN_FILES: usize = 64;

pub struct KnownTable {
    pub address: TableAddress,
    pub hosted: HostedHere,
}

/// Records whether this machine hosted a table, and how.
#[derive(Clone, Copy, Default)]
pub struct HostedHere {
    /// A window's server listened at this address.
    pub hosted_at: Option<SocketAddr>,
    pub is_in_tab: bool,
    pub is_big_screen: bool,
}

impl HostedHere {
    pub fn is_hosted(self) -> bool {
        self.hosted_at.is_some() || self.is_in_tab
    }
}

#[derive(Serialize, Deserialize)]
struct TokenRecord {
    link: String,
    token: Token,
    hosted_at: Option<SocketAddr>,
    #[serde(default)]
    is_in_tab: bool,
    #[serde(default)]
    is_big_screen: bool,
    is_over: bool,
}

impl TokenRecord {
    fn table(&self) -> Option<KnownTable> {
        let &Self { hosted_at, is_in_tab, is_big_screen, .. } = self;
        Some(KnownTable {
            address: self.link.parse().ok()?,
            hosted: HostedHere { hosted_at, is_in_tab, is_big_screen },
        })
    }
}

/// Holds one seat's token, and keeps its file locked against other windows.
pub struct SeatToken {
    file: Box<dyn LockedFile>,
    record: Option<TokenRecord>,
}

impl SeatToken {
    /// Stops offering the table on the title screen. The token stays, so that a kicked player stays kicked.
    pub fn stop_offering_table(mut self) {
        if let Some(record) = self.record.take() {
            self.write_record(TokenRecord { is_over: true, ..record });
        }
    }

    pub fn set_big_screen(&mut self, is_big_screen: bool) {
        if let Some(record) = self.record.take() {
            self.write_record(TokenRecord { is_big_screen, ..record });
        }
    }

    /// Erases the token, so that the next visit to the table gets a new one.
    pub fn erase(mut self) {
        drop(self.file.write(&[]));
    }

    fn is_live(&self) -> bool {
        self.record.as_ref().is_some_and(|record| !record.is_over)
    }

    fn write_record(&mut self, record: TokenRecord) -> bool {
        let is_written =
            self.file.write(&serde_json::to_vec(&record).expect("a record is plain data")).is_ok();
        self.record = Some(record);
        is_written
    }
}

fn token_file_name(number: usize) -> String {
    format!("seats/{number}.json")
}

fn lock_token_file(storage: &Storage, name: &str) -> Option<SeatToken> {
    storage
        .lock_and_read(name)
        .map(|(file, bytes)| SeatToken { file, record: serde_json::from_slice(&bytes).ok() })
}

/// Locks and returns the token files that no other window is using, with the latest first.
fn lock_available_tokens(storage: &Storage) -> Vec<SeatToken> {
    let mut files = storage.list_newest_first("seats");
    files.retain(|(name, _)| (0..MAX_TOKEN_FILES).any(|number| token_file_name(number) == *name));

    files.iter().filter_map(|(name, _)| lock_token_file(storage, name)).collect()
}

fn new_token_file(storage: &Storage) -> Option<SeatToken> {
    let files = storage.list_newest_first("seats");
    let mut unused =
        (0..MAX_TOKEN_FILES).map(token_file_name).filter(|name| files.iter().all(|(other, _)| other != name));
    unused.find_map(|name| lock_token_file(storage, &name))
}

/// Returns the token that has been at this table before, or else a new one, and whether it may still have a seat. The
/// [`SeatToken`] is `None` if the token couldn't be saved.
pub fn find_or_create_token(
    storage: &Storage,
    address: &TableAddress,
    HostedHere { hosted_at, is_in_tab, is_big_screen }: HostedHere,
) -> (Token, bool, Option<SeatToken>) {
    // A token goes only to the host that it was made for, or anybody could ask for it with a link of their own.
    // A host's own link changes with its port.
    let is_for_this_table = |record: &&TokenRecord| {
        let code = |address: &TableAddress| address.server_link().map(|link| link.code);
        record.link.parse().is_ok_and(|recorded| {
            recorded == *address || (hosted_at.is_some() && code(&recorded) == code(address))
        })
    };
    let is_for_another =
        |seat_token: &SeatToken| seat_token.record.as_ref().is_some_and(|record| !is_for_this_table(&record));
    let preference = |seat_token: &SeatToken| {
        (is_for_another(seat_token), seat_token.record.is_none(), seat_token.is_live())
    };
    let seat_token = match lock_available_tokens(storage).into_iter().rev().min_by_key(preference) {
        Some(seat_token) if !is_for_another(&seat_token) => Some(seat_token),
        spare => new_token_file(storage).or(spare),
    };
    let existing =
        seat_token.as_ref().and_then(|seat_token| seat_token.record.as_ref()).filter(is_for_this_table);
    let token = existing.map_or_else(|| Token(faracre_transport::random_bytes()), |record| record.token);
    let had_seat_before = existing.is_some_and(|record| !record.is_over);
    let record =
        TokenRecord { link: address.to_string(), token, hosted_at, is_in_tab, is_big_screen, is_over: false };
    (
        token,
        had_seat_before,
        seat_token.and_then(|mut seat_token| seat_token.write_record(record).then_some(seat_token)),
    )
}

/// Returns the latest table that still holds a seat for this machine.
pub fn latest_unfinished_table(storage: &Storage) -> Option<KnownTable> {
    lock_available_tokens(storage).into_iter().find(SeatToken::is_live)?.record?.table()
}

/// Says how this browser hosted the table at an address, if it did. A host's own link then brings the table back.
pub(super) fn find_hosted_in_tab(storage: &Storage, address: &TableAddress) -> Option<HostedHere> {
    let mut tables = lock_available_tokens(storage).into_iter().filter_map(|token| token.record?.table());
    tables.find(|table| table.hosted.is_in_tab && table.address == *address).map(|table| table.hosted)
}
