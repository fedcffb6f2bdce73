//! What the server knows of a table. It is kept in the table's own ledger, so a restored database leaves it be.

use axum::http::StatusCode;
use faracre_lockstep::protocol::{Chair, Refusal};
use faracre_lockstep::{Patron, Room, Summary, Terms};
use faracre_tables::Tables;
use faracre_transport::Code;
use faracre_transport::community::Listed;
use serde::{Deserialize, Serialize};

use crate::accounts::Account;
use crate::community::now;
use crate::problem::{Problem, Result};
use crate::text;
use crate::web::Visit;

/// How long a table that nobody has come to yet counts as alive, in seconds.
const AWAITED_FOR: i64 = 180;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Ordinary,
    Quick,
    Tournament {
        id: i64,
        accounts: Vec<i64>,
    },
}

/// A table that the game opened by itself has the default.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Listing {
    pub kind: Kind,
    pub title: String,
    /// Its title is made from its host's name, and changes with that.
    pub is_named_after_host: bool,
    pub opened_at: i64,
    /// The account or the browser that opened it.
    pub opener: Option<Patron>,
    pub host: Option<i64>,
    /// In the lobby.
    pub is_listed: bool,
    pub class: Option<(i64, String)>,
    /// Whether its class is one of the server's own.
    pub has_listed_class: bool,
    pub has_known_map: bool,
    /// Its hash.
    pub password: Option<String>,
    pub lowest_rating: Option<f64>,
    pub highest_rating: Option<f64>,
    /// In percent.
    pub lowest_completion: Option<i64>,
    /// Whether those whom the host has blocked are kept out.
    pub uses_block_list: bool,
}

impl Listing {
    pub fn of(terms: &Terms) -> Self {
        serde_json::from_str(&terms.listing).unwrap_or_default()
    }

    /// Writes it into a table's terms, with all that follows from it.
    pub fn put_in(&self, terms: &mut Terms) {
        terms.listing = serde_json::to_string(self).expect("a listing is plain data");
        (terms.is_listed, terms.is_reserved) = (self.is_listed, matches!(self.kind, Kind::Tournament { .. }));
    }

    pub fn edit(room: &mut Room, change: impl FnOnce(&mut Self)) {
        let (mut listing, mut terms) = (Self::of(room.terms()), room.terms().clone());
        change(&mut listing);
        listing.put_in(&mut terms);
        room.set_terms(terms);
    }

    pub fn remove_title(&mut self) {
        (self.title, self.is_named_after_host) = (String::new(), false);
    }

    /// Whether its title is this account's own words.
    pub fn has_words_of(&self, account: i64) -> bool {
        self.host == Some(account) && !self.is_named_after_host && !self.title.is_empty()
    }

    /// Keeps the title true to its host: none for one who is gone, and only their name for one who is silenced.
    pub fn follow_host(&mut self, host: Option<&Account>) {
        match host.filter(|host| !host.is_banned) {
            None => self.remove_title(),
            Some(host) if self.is_named_after_host || host.is_muted() => {
                (self.title, self.is_named_after_host) = (format!("{}’s table", host.name), true);
            }
            Some(_) => {}
        }
    }

    /// Whether a guest can't be told to meet its conditions.
    pub fn needs_an_account(&self) -> bool {
        self.lowest_rating.or(self.highest_rating).is_some() || self.lowest_completion.is_some()
    }
}

/// A live table.
pub struct Table {
    pub code: Code,
    pub summary: Summary,
    pub listing: Listing,
}

impl Table {
    fn new((code, summary): (Code, Summary)) -> Self {
        Self { code, listing: Listing::of(&summary.terms), summary }
    }

    pub fn find(tables: &Tables, code: &str) -> Option<Self> {
        tables.find(code).map(Self::new)
    }

    /// The one in the request's `table`.
    pub fn named_by(visit: &Visit) -> Result<Self> {
        let found = visit.community.tables.look_up(visit.fields.text("table"), visit.client.address);
        found.map(Self::new).map_err(|why| match why {
            Refusal::Busy => Problem::too_many("wrong links from your address"),
            _ => Problem::new(StatusCode::NOT_FOUND, "That table has closed."),
        })
    }

    /// The newest first.
    pub fn survey(tables: &Tables, is_wanted: impl Fn(&Room) -> bool) -> Vec<Self> {
        let mut found: Vec<_> = tables.survey(is_wanted).into_iter().map(Self::new).collect();
        found.sort_by_key(|table| -table.listing.opened_at);
        found
    }

    pub fn is_alive(&self) -> bool {
        let is_awaited = !self.summary.has_played && now() < self.listing.opened_at + AWAITED_FOR;
        self.summary.round.is_some() || self.summary.is_attended || is_awaited
    }

    pub fn open_seats(&self) -> usize {
        self.summary.chairs.0.iter().filter(|chair| **chair == Chair::Open).count()
    }

    pub fn takes_latecomers(&self) -> bool {
        let is_early = self.summary.round.is_some_and(|round| round < self.summary.rounds);
        self.listing.kind == Kind::Quick && is_early && self.summary.chairs.0.contains(&Chair::Bot)
    }

    /// Whether its game has ended, and no other has begun.
    pub fn is_over(&self) -> bool {
        self.summary.has_played && self.summary.round.is_none()
    }

    /// Whether they have a game to play at it, or are expected to.
    pub fn awaits(&self, patron: Patron) -> bool {
        let is_expected = patron.account().is_some_and(|account| match &self.listing.kind {
            Kind::Tournament { accounts, .. } => accounts.contains(&account),
            _ => self.listing.host == Some(account),
        });
        let is_seated = self.summary.patrons.iter().any(|seated| seated.is(patron));
        (is_expected && !self.summary.has_played) || (is_seated && !self.is_over())
    }

    pub fn listed(&self) -> Listed {
        let (listing, summary) = (&self.listing, &self.summary);
        let name =
            |chair: &Chair| if let Chair::Person { name, .. } = chair { Some(name.clone()) } else { None };
        let conditions = [
            listing.lowest_rating.map(|least| format!("Rating from {}", text::figure(least))),
            listing.highest_rating.map(|most| format!("Rating up to {}", text::figure(most))),
            listing.lowest_completion.map(|least| format!("Completion from {least}%")),
            listing.uses_block_list.then(|| "Block list".into()),
            summary.terms.bars_whispers.then(|| "No whispers".into()),
        ];
        Listed {
            code: self.code.to_string(),
            title: if listing.title.is_empty() {
                format!("Table {}", self.code)
            } else {
                listing.title.clone()
            },
            class: listing.class.clone().map(|(_, name)| name),
            people: summary.chairs.0.iter().filter_map(name).collect(),
            open_seats: self.open_seats() as u8,
            round: summary.round.map(|round| round.max(1)),
            rounds: summary.rounds,
            is_over: self.is_over(),
            is_rated: listing.has_listed_class && !listing.has_known_map,
            has_password: listing.password.is_some(),
            conditions: conditions.into_iter().flatten().collect(),
        }
    }
}
