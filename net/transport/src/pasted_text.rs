//! Finds a server or a table in what people paste: an address bar's contents, or a sentence from a chat.

use crate::table_key::{TableAddress, TableKey};
use std::net::IpAddr;
use std::str::FromStr;

use crate::link::{Code, Link, LinkError, Origin};

/// A pasted URL may point to one of these pages. The server's address is whatever comes before the page's name.
const KNOWN_SERVER_PAGE_PATHS: [&str; 14] = [
    "t",
    "tables",
    "lobby",
    "index.html",
    "sign-in",
    "sign-up",
    "account",
    "inbox",
    "results",
    "top",
    "players",
    "tournaments",
    "manual",
    "admin",
];

/// A server's address as a player typed it. A bare host name could mean https through a proxy, or plain http.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    /// For a bare public host name, this https origin is tried first.
    pub guess: Option<Origin>,
    pub origin: Origin,
}

/// A table's link as a player pasted it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    /// The server's exact origin may still have to be found.
    Server {
        address: ServerAddress,
        code: Code,
    },
    Key(TableKey),
}

impl From<Origin> for ServerAddress {
    fn from(origin: Origin) -> Self {
        Self { guess: None, origin }
    }
}

impl From<Link> for Invitation {
    fn from(link: Link) -> Self {
        Self::Server { address: link.origin.into(), code: link.code }
    }
}

impl From<TableAddress> for Invitation {
    fn from(address: TableAddress) -> Self {
        match address {
            TableAddress::Server(link) => link.into(),
            TableAddress::Key(key) => Self::Key(key),
        }
    }
}

/// Splits a text into the words that could be addresses, without the punctuation around them.
fn words_that_may_be_addresses(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |letter: char| !letter.is_ascii_graphic() || "<>(){}\"'`*|,;!".contains(letter);
    text.split(is_break).map(|word| {
        let lower = word.to_ascii_lowercase();
        let scheme = ["https://", "http://"].into_iter().filter_map(|scheme| lower.find(scheme)).min();
        let word =
            word[scheme.filter(|&at| !word[..at].contains("#join=")).unwrap_or(0)..].trim_start_matches('_');
        let is_trailing_punctuation =
            |letter: char| ".:?_~/".contains(letter) || (letter == ']' && !word.contains('['));
        word.trim_end_matches(is_trailing_punctuation)
    })
}

/// Returns the one distinct item, which may be repeated. Two different items are an error.
fn only_distinct_item<T: PartialEq>(mut found: impl Iterator<Item = T>) -> Result<Option<T>, LinkError> {
    let first = found.next();
    if found.any(|other| Some(other) != first) { Err(LinkError::Ambiguous) } else { Ok(first) }
}

impl ServerAddress {
    fn parse_exact(text: &str) -> Option<Self> {
        let origin: Origin = text.parse().ok()?;
        let is_bare = !text.contains(':') && origin.host.parse::<IpAddr>().is_err();
        let is_public_name = origin.host.contains('.') && !origin.host.ends_with(".local");
        let guess =
            (is_bare && is_public_name).then(|| Origin { is_secure: true, port: 443, ..origin.clone() });
        Some(Self { guess, origin })
    }

    fn from_page_url(word: &str) -> Option<Self> {
        let url = word.split(['?', '#']).next()?;
        let host_starts = url.find("://").map_or(0, |at| at + 3);
        let mut slashes = url[host_starts..].match_indices('/').map(|(at, _)| host_starts + at);
        let page = slashes.find(|at| {
            url[at + 1..].split('/').next().is_some_and(|name| KNOWN_SERVER_PAGE_PATHS.contains(&name))
        });
        Self::parse_exact(&url[..page.unwrap_or(url.len())])
    }
}

impl FromStr for ServerAddress {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        // In a sentence, a word counts as an address only if it has a scheme or a dot.
        let is_alone = text.split_whitespace().count() == 1;
        let has_scheme = text.contains("://");
        let is_candidate =
            |word: &&str| if has_scheme { word.contains("://") } else { is_alone || word.contains('.') };
        only_distinct_item(
            words_that_may_be_addresses(text).filter(is_candidate).filter_map(Self::from_page_url),
        )?
        .ok_or(LinkError::Origin)
    }
}

impl Invitation {
    fn from_word(word: &str) -> Option<Self> {
        if let Some((page, rest)) = word.split_once("#join=") {
            let table = rest.split('&').next()?;
            let here = || {
                Some(Self::Server { address: ServerAddress::from_page_url(page)?, code: table.parse().ok()? })
            };
            return here().or_else(|| Self::from_path(table));
        }
        Self::from_path(word)
    }

    fn from_path(word: &str) -> Option<Self> {
        // Chat programs append their own query strings to a link.
        let url = word.split(['?', '#']).next()?;
        let (server, code) =
            url.rsplit_once("/t/").or(url.rsplit_once("/T/")).or(url.rsplit_once("/tables/"))?;
        Some(Self::Server { address: ServerAddress::parse_exact(server)?, code: code.parse().ok()? })
    }

    /// Returns the table's address, using `locate` to choose among a server's possible origins.
    pub fn resolve(self, locate: impl FnOnce(ServerAddress) -> Origin) -> TableAddress {
        match self {
            Self::Server { address, code } => TableAddress::Server(Link { origin: locate(address), code }),
            Self::Key(key) => TableAddress::Key(key),
        }
    }
}

impl FromStr for Invitation {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        // Without its hyphen, a short code among other words could be any word of thirteen letters.
        let short_codes = words_that_may_be_addresses(text)
            .filter(|word| word.find('-') == Some(7))
            .filter_map(Link::from_short_code);
        let keys = TableKey::find_all(text);
        let links = words_that_may_be_addresses(text).filter_map(Self::from_word);
        match only_distinct_item(keys.iter().flatten().cloned().map(Self::Key).chain(links))? {
            Some(invitation) => Ok(invitation),
            None if !keys.is_empty() => Err(LinkError::DamagedKey),
            None => only_distinct_item(short_codes)?
                .or_else(|| Link::from_short_code(text))
                .map(Self::from)
                .ok_or(LinkError::Link),
        }
    }
}

/// Never tries https for a bare host name. That suits the game's own links, which always have a scheme.
impl FromStr for TableAddress {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        Ok(text.parse::<Invitation>()?.resolve(|address| address.origin))
    }
}

impl FromStr for Link {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        text.parse::<TableAddress>()?.server_link().cloned().ok_or(LinkError::Link)
    }
}
