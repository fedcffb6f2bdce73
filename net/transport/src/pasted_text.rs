//! Finds a server or a table in what people paste: an address bar's contents, or a sentence from a chat.

use std::net::IpAddr;
use std::str::FromStr;

use crate::{Code, Link, LinkError, Origin};

/// The server's own pages, whose names are no part of its address.
const PAGES: [&str; 14] = [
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

/// A server as somebody gave it. A bare name doesn't say whether a proxy with https stands in front.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerAddress {
    /// Tried first, if there is one.
    pub guess: Option<Origin>,
    pub origin: Origin,
}

/// A table as somebody gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub address: ServerAddress,
    pub code: Code,
}

impl From<Origin> for ServerAddress {
    fn from(origin: Origin) -> Self {
        Self { guess: None, origin }
    }
}

impl From<Link> for Invitation {
    fn from(link: Link) -> Self {
        Self { address: link.origin.into(), code: link.code }
    }
}

/// The stretches of a text that could be addresses, without the punctuation round them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |letter: char| !letter.is_ascii_graphic() || "<>(){}\"'`*|,;!".contains(letter);
    text.split(is_break).map(|word| {
        let lower = word.to_ascii_lowercase();
        let scheme = ["https://", "http://"].into_iter().filter_map(|scheme| lower.find(scheme)).min();
        let word =
            word[scheme.filter(|&at| !word[..at].contains("#join=")).unwrap_or(0)..].trim_start_matches('_');
        let is_tail = |letter: char| ".:?_~/".contains(letter) || (letter == ']' && !word.contains('['));
        word.trim_end_matches(is_tail)
    })
}

/// The one thing that a text names, however often it names it.
fn only<T: PartialEq>(mut found: impl Iterator<Item = T>) -> Result<Option<T>, LinkError> {
    let first = found.next();
    if found.any(|other| Some(other) != first) { Err(LinkError::Ambiguous) } else { Ok(first) }
}

impl ServerAddress {
    fn exactly(text: &str) -> Option<Self> {
        let origin: Origin = text.parse().ok()?;
        let is_bare = !text.contains(':') && origin.host.parse::<IpAddr>().is_err();
        let is_public_name = origin.host.contains('.') && !origin.host.ends_with(".local");
        let guess =
            (is_bare && is_public_name).then(|| Origin { is_secure: true, port: 443, ..origin.clone() });
        Some(Self { guess, origin })
    }

    fn of_page(word: &str) -> Option<Self> {
        let url = word.split(['?', '#']).next()?;
        let host_starts = url.find("://").map_or(0, |at| at + 3);
        let mut slashes = url[host_starts..].match_indices('/').map(|(at, _)| host_starts + at);
        let page =
            slashes.find(|at| url[at + 1..].split('/').next().is_some_and(|name| PAGES.contains(&name)));
        Self::exactly(&url[..page.unwrap_or(url.len())])
    }
}

impl FromStr for ServerAddress {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        // Among other words, only what can't be an ordinary one counts.
        let is_alone = text.split_whitespace().count() == 1;
        let has_scheme = text.contains("://");
        let stands_out =
            |word: &&str| if has_scheme { word.contains("://") } else { is_alone || word.contains('.') };
        only(words(text).filter(stands_out).filter_map(Self::of_page))?.ok_or(LinkError::Origin)
    }
}

impl Invitation {
    fn in_word(word: &str) -> Option<Self> {
        if let Some((page, rest)) = word.split_once("#join=") {
            let table = rest.split('&').next()?;
            let here = || Some(Self { address: ServerAddress::of_page(page)?, code: table.parse().ok()? });
            return here().or_else(|| Self::in_path(table));
        }
        Self::in_path(word)
    }

    fn in_path(word: &str) -> Option<Self> {
        // Chat programs add their own tails to a link.
        let url = word.split(['?', '#']).next()?;
        let (server, code) =
            url.rsplit_once("/t/").or(url.rsplit_once("/T/")).or(url.rsplit_once("/tables/"))?;
        Some(Self { address: ServerAddress::exactly(server)?, code: code.parse().ok()? })
    }

    pub fn link(&self, origin: Origin) -> Link {
        Link { origin, code: self.code }
    }
}

impl FromStr for Invitation {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        // Without its hyphen, a short code among other words could be any word of thirteen letters.
        let short_codes =
            words(text).filter(|word| word.find('-') == Some(7)).filter_map(Link::from_short_code);
        match only(words(text).filter_map(Self::in_word))? {
            Some(invitation) => Ok(invitation),
            None => only(short_codes)?
                .or_else(|| Link::from_short_code(text))
                .map(Self::from)
                .ok_or(LinkError::Link),
        }
    }
}

/// For a link that says its scheme, as every link that the game makes does.
impl FromStr for Link {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        text.parse().map(|Invitation { address, code }| Self { origin: address.origin, code })
    }
}
