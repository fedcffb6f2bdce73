//! The key to a table that a player hosts behind a relay.

use crate::hosting_options::{PageAddress, parse_relay};
use std::fmt;
use std::str::FromStr;

use crate::base32;
use crate::link::{Link, LinkError, Origin};

/// In a link, the key follows the page's address, a `#` and this.
const FRAGMENT_PREFIX: &str = "table=";
const CHECKSUM_BYTES: usize = 2;
/// No key is shorter than this, and no ordinary word is as long.
const MIN_KEY_SYMBOLS: usize = 88;

/// Holds all that a guest needs to find a table and be let in. It is written as one word, which no chat program breaks.
#[derive(Clone, PartialEq, Eq)]
pub struct TableKey {
    pub relay: Origin,
    /// The host's public key is its address at the relay, and proves that it is the host.
    pub host: [u8; 32],
    /// The relay knows `host`, so a guest must also show this secret.
    pub pass: [u8; 16],
}

/// Says where a table is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableAddress {
    Server(Link),
    Key(TableKey),
}

impl TableKey {
    /// Returns the text that invites a friend: a link to the browser game if its address is known, or else the bare key.
    pub fn link(&self, page: Option<&PageAddress>) -> String {
        page.map_or_else(|| self.to_string(), |PageAddress(page)| format!("{page}#{}", self.fragment()))
    }

    pub fn fragment(&self) -> String {
        format!("{FRAGMENT_PREFIX}{self}")
    }

    /// Finds each key in a pasted text, whether it is in a link or stands alone.
    pub(crate) fn find_all(text: &str) -> Vec<Result<Self, LinkError>> {
        // A mail program may break a long link over lines, and a redirector may escape its equals sign.
        let joined = text.replace(char::is_whitespace, "").to_ascii_lowercase().replace("%3d", "=");
        let in_links: Vec<_> = joined.split(FRAGMENT_PREFIX).skip(1).map(Self::from_start_of).collect();
        if in_links.iter().any(Result::is_ok) || joined.contains(&format!("#{FRAGMENT_PREFIX}")) {
            return in_links;
        }
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let long_words = words.filter(|word| word.len() >= MIN_KEY_SYMBOLS);
        Self::from_start_of(&joined)
            .map_or_else(|_| long_words.map(Self::from_start_of).collect(), |key| vec![Ok(key)])
    }

    /// Reads a key, and ignores whatever follows it.
    fn from_start_of(text: &str) -> Result<Self, LinkError> {
        let bytes = base32::decode_bytes(text);
        let parse = || {
            let (&length, rest) = bytes.split_first()?;
            let (relay, rest) = rest.split_at_checked(length.into())?;
            let (&host, rest) = rest.split_first_chunk()?;
            let key =
                Self { relay: parse_relay(str::from_utf8(relay).ok()?)?, host, pass: *rest.first_chunk()? };
            bytes.starts_with(&key.to_bytes()).then_some(key)
        };
        parse().ok_or(LinkError::DamagedKey)
    }

    fn to_bytes(&self) -> Vec<u8> {
        let relay = self.relay.to_string().replace("https://", "");
        let mut bytes = [&[relay.len() as u8], relay.as_bytes(), &self.host, &self.pass].concat();
        bytes.extend(faracre_record::digest::<CHECKSUM_BYTES>(&bytes));
        bytes
    }
}

impl fmt::Display for TableKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&base32::encode_bytes(&self.to_bytes()))
    }
}

impl FromStr for TableKey {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        Self::from_start_of(text)
    }
}

/// Hides the key, so that it can't reach a log.
impl fmt::Debug for TableKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("TableKey(..)")
    }
}

impl TableAddress {
    pub fn server_link(&self) -> Option<&Link> {
        if let Self::Server(link) = self { Some(link) } else { None }
    }
}

impl fmt::Display for TableAddress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Server(link) => link.fmt(f),
            Self::Key(key) => key.fmt(f),
        }
    }
}
