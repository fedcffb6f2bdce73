//! Defines what the community knows of a table. It is kept in the table's own ledger, so a restore doesn't touch it.

use faracre_lockstep::{PlayerIdentity, Room, TableTerms};
use serde::{Deserialize, Serialize};

use crate::i18n::Text;
use crate::model::accounts::Account;

const HOSTS_TABLE_SUFFIX: &str = "’s table";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum TableKind {
    #[default]
    Ordinary,
    Quick,
    Tournament {
        id: i64,
        accounts: Vec<i64>,
    },
    /// One account plays a daily challenge here.
    Daily {
        number: u32,
        account: i64,
    },
}

/// A table that was opened with `POST /tables`, and not from a page, has the default listing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TableListing {
    pub kind: TableKind,
    pub title: String,
    /// If this is true, the title is made from the host's name and follows it when it changes.
    pub is_named_after_host: bool,
    pub opened_at: i64,
    /// This is the account or the browser that opened the table.
    pub opener: Option<PlayerIdentity>,
    pub host: Option<i64>,
    /// A listed table is shown in the lobby.
    pub is_listed: bool,
    pub class: Option<(i64, String)>,
    /// This is true if the table's class is one of the server's own.
    pub has_listed_class: bool,
    pub has_known_map: bool,
    #[serde(default)]
    pub is_cooperative: bool,
    /// Only the password's hash is kept.
    pub password: Option<String>,
    pub lowest_rating: Option<f64>,
    pub highest_rating: Option<f64>,
    /// A player must have completed at least this percentage of their games.
    pub lowest_completion: Option<i64>,
    /// If this is true, visitors and the players whom the host has blocked are kept out.
    pub uses_block_list: bool,
}

impl TableListing {
    pub fn from_terms(terms: &TableTerms) -> Self {
        serde_json::from_str(&terms.listing).unwrap_or_default()
    }

    /// Stores the listing in a table's terms, and sets the terms that follow from it.
    pub fn store_in_terms(&self, terms: &mut TableTerms) {
        terms.listing = serde_json::to_string(self).expect("a listing is plain data");
        (terms.is_listed, terms.is_reserved) =
            (self.is_listed, matches!(self.kind, TableKind::Tournament { .. }));
    }

    pub fn edit(room: &mut Room, change: impl FnOnce(&mut Self)) {
        let (mut listing, mut terms) = (Self::from_terms(room.terms()), room.terms().clone());
        change(&mut listing);
        listing.store_in_terms(&mut terms);
        room.set_terms(terms);
    }

    /// Returns the title, if there is one. It can be translated if the server made it up.
    pub fn title_text(&self) -> Option<Text> {
        let host = self.title.strip_suffix(HOSTS_TABLE_SUFFIX).filter(|_| self.is_named_after_host);
        Some(match (&self.kind, host) {
            _ if self.title.is_empty() => return None,
            (TableKind::Quick, _) => text!("quick-match"),
            (TableKind::Daily { number, .. }, _) => text!("daily-title", number = number),
            (_, Some(host)) => text!("table-of-host", name = host),
            _ => Text::Verbatim(self.title.clone()),
        })
    }

    pub fn remove_title(&mut self) {
        (self.title, self.is_named_after_host) = (String::new(), false);
    }

    pub fn has_title_written_by(&self, account: i64) -> bool {
        self.host == Some(account) && !self.is_named_after_host && !self.title.is_empty()
    }

    /// Removes the title if the host is deleted or banned. A muted host's title is replaced by one made from their
    /// name.
    pub fn update_title_for_host(&mut self, host: Option<&Account>) {
        match host.filter(|host| !host.is_banned) {
            None => self.remove_title(),
            Some(host) if self.is_named_after_host || host.is_muted() => {
                (self.title, self.is_named_after_host) = (format!("{}{HOSTS_TABLE_SUFFIX}", host.name), true);
            }
            Some(_) => {}
        }
    }

    /// Returns whether the table has a condition that only an account can be checked against.
    pub fn needs_an_account(&self) -> bool {
        self.lowest_rating.or(self.highest_rating).is_some() || self.lowest_completion.is_some()
    }
}
