//! Describes a live table as it stood when it was looked up.

use faracre_lockstep::protocol::Chair;
use faracre_lockstep::{PlayerIdentity, Room, TableSummary};
use faracre_tables::{Language, LiveTables};
use faracre_transport::Code;
use faracre_transport::community::ListedTable;

use super::listing::{TableKind, TableListing};
use crate::clock::unix_seconds_now;
use crate::display;

/// A table that nobody has come to yet counts as alive for this long after it is opened.
const NEW_TABLE_GRACE_SECONDS: i64 = 180;

pub struct LiveTable {
    pub code: Code,
    pub summary: TableSummary,
    pub listing: TableListing,
}

impl LiveTable {
    pub fn new((code, summary): (Code, TableSummary)) -> Self {
        Self { code, listing: TableListing::from_terms(&summary.terms), summary }
    }

    pub fn find(tables: &LiveTables, code: &str) -> Option<Self> {
        tables.find(code).map(Self::new)
    }

    /// The newest table comes first.
    pub fn all_matching(tables: &LiveTables, is_wanted: impl Fn(&Room) -> bool) -> Vec<Self> {
        let mut found: Vec<_> = tables.summaries(is_wanted).into_iter().map(Self::new).collect();
        found.sort_by_key(|table| -table.listing.opened_at);
        found
    }

    pub fn is_worth_listing(&self) -> bool {
        let is_awaited =
            !self.summary.has_played && unix_seconds_now() < self.listing.opened_at + NEW_TABLE_GRACE_SECONDS;
        self.summary.round.is_some() || self.summary.is_attended || is_awaited
    }

    pub fn open_seats(&self) -> usize {
        self.summary.chairs.iter().filter(|chair| **chair == Chair::Open).count()
    }

    pub fn accepts_latecomers(&self) -> bool {
        let is_early = self.summary.round.is_some_and(|round| round < self.summary.rounds);
        self.listing.kind == TableKind::Quick && is_early && self.summary.chairs.contains(&Chair::Bot)
    }

    /// Returns whether the table's game has ended and no other has begun.
    pub fn is_over(&self) -> bool {
        self.summary.has_played && self.summary.round.is_none()
    }

    /// Returns whether this player has an unfinished game here, or is the host or a paired player of a game yet to
    /// begin.
    pub fn is_waiting_for_player(&self, identity: PlayerIdentity) -> bool {
        let is_expected = identity.account().is_some_and(|account| match &self.listing.kind {
            TableKind::Tournament { accounts, .. } => accounts.contains(&account),
            TableKind::Daily { account: player, .. } => *player == account,
            _ => self.listing.host == Some(account),
        });
        let is_seated = self.summary.identities.iter().any(|seated| seated.is_same_player(identity));
        (is_expected && !self.summary.has_played) || (is_seated && !self.is_over())
    }

    pub fn to_lobby_entry(&self, language: Language) -> ListedTable {
        let (listing, summary) = (&self.listing, &self.summary);
        let name =
            |chair: &Chair| if let Chair::Person { name, .. } = chair { Some(name.clone()) } else { None };
        let conditions = [
            listing
                .lowest_rating
                .map(|least| text!("table-rating-from", rating = display::format_one_decimal(least))),
            listing
                .highest_rating
                .map(|most| text!("table-rating-up-to", rating = display::format_one_decimal(most))),
            listing.lowest_completion.map(|least| text!("table-completion-from", least = least)),
            listing.uses_block_list.then(|| text!("table-block-list")),
            summary.terms.bars_whispers.then(|| text!("table-no-whispers")),
        ];
        ListedTable {
            code: self.code.to_string(),
            title: listing
                .title_text()
                .unwrap_or_else(|| text!("table-title", code = self.code.to_string()))
                .translate(language),
            class: listing.class.clone().map(|(_, name)| name),
            people: summary.chairs.iter().filter_map(name).collect(),
            open_seats: self.open_seats() as u8,
            round: summary.round.map(|round| round.max(1)),
            rounds: summary.rounds,
            is_over: self.is_over(),
            is_rated: listing.has_listed_class && !listing.has_known_map && !listing.is_cooperative,
            has_password: listing.password.is_some(),
            conditions: conditions.into_iter().flatten().map(|text| text.translate(language)).collect(),
        }
    }
}
