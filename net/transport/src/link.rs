//! A table's link, `http(s)://HOST:PORT/t/CODE`, and the short forms that a person can read out.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use crate::base32::{decode_base32, encode_base32};

/// The code that identifies a table on its server. It is 30 random bits, written as six symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code(u32);

/// The base URL of a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub is_secure: bool,
    /// An IPv6 address keeps its brackets.
    pub host: String,
    pub port: u16,
    /// A reverse proxy may serve the game under this path. It is empty, or starts with a slash.
    pub path: String,
}

/// The URL of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub origin: Origin,
    pub code: Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("a server's address looks like http://example.org:{} or 192.168.1.20", Origin::DEFAULT_PORT)]
    Origin,
    #[error(
        "a table's link looks like http://example.org:{}/t/K3M9Q2, and its short code like 30AG08M-K3M9Q2",
        Origin::DEFAULT_PORT
    )]
    Link,
    #[error("there is more than one address in that; give just one")]
    Ambiguous,
    #[error("part of that link is missing or changed; copy the whole of it again")]
    DamagedKey,
    #[error("a relay's address looks like https://relay.example.org, or is \"public\" or \"off\"")]
    Relay,
    #[error("a page's address looks like https://example.org/far-acre/")]
    Page,
}

/// Returns true if an address is on this machine or on a network that the internet doesn't route to.
pub fn is_private_address(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => {
            // Carriers and private overlay networks give out 100.64.0.0/10.
            let is_shared = address.to_bits() >> 22 == Ipv4Addr::new(100, 64, 0, 0).to_bits() >> 22;
            address.is_loopback() || address.is_private() || address.is_link_local() || is_shared
        }
        IpAddr::V6(address) => {
            address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local()
        }
    }
}

impl Code {
    pub fn random() -> Self {
        Self(u32::from_le_bytes(crate::random_bytes()) >> 2)
    }
}

/// Ignores punctuation around the code, because a code is often pasted from a sentence.
impl FromStr for Code {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        decode_base32(text.trim_matches(|letter: char| !letter.is_alphanumeric()), 6)
            .map(|number| Self(number as u32))
            .ok_or(LinkError::Link)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&encode_base32(self.0.into(), 6))
    }
}

impl Origin {
    pub const DEFAULT_PORT: u16 = 7983;

    pub fn plain(address: SocketAddr) -> Self {
        let host = if address.is_ipv6() { format!("[{}]", address.ip()) } else { address.ip().to_string() };
        Self { is_secure: false, host, port: address.port(), path: String::new() }
    }

    fn scheme_and_default_port(&self) -> (&'static str, u16) {
        if self.is_secure { ("https", 443) } else { ("http", 80) }
    }
}

impl FromStr for Origin {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let text = text.trim().trim_end_matches('/');
        let (is_secure, port, rest) =
            match text.split_once("://").map(|(scheme, rest)| (scheme.to_lowercase(), rest)) {
                Some((scheme, rest)) if scheme == "https" => (true, 443, rest),
                Some((scheme, rest)) if scheme == "http" => (false, 80, rest),
                Some(_) => return Err(LinkError::Origin),
                None => (false, Self::DEFAULT_PORT, text),
            };
        let (authority, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
            Some((host, port)) => (host, port.parse().map_err(|_| LinkError::Origin)?),
            None => (authority, port),
        };
        let is_plain = |text: &str, extra: &str| {
            text.len() <= 253 && text.chars().all(|c| c.is_ascii_alphanumeric() || extra.contains(c))
        };
        let is_address = host
            .strip_prefix('[')
            .and_then(|host| host.strip_suffix(']'))
            .is_some_and(|host| is_plain(host, ":."));
        if host.is_empty() || !(is_address || is_plain(host, "-._")) || !is_plain(path, "/-._~") {
            return Err(LinkError::Origin);
        }
        Ok(Self { is_secure, host: host.to_lowercase(), port, path: path.into() })
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (scheme, default_port) = self.scheme_and_default_port();
        let port = if self.port == default_port { String::new() } else { format!(":{}", self.port) };
        write!(f, "{scheme}://{}{port}{}", self.host, self.path)
    }
}

impl Link {
    /// Encodes the whole link in 13 symbols, or 17 if the port isn't the default. Only an http link to an IPv4 address fits.
    pub fn short_code(&self) -> Option<String> {
        let Origin { is_secure: false, host, port, path } = &self.origin else { return None };
        let address =
            encode_base32(host.parse::<Ipv4Addr>().ok().filter(|_| path.is_empty())?.to_bits().into(), 7);
        let port = if *port == Origin::DEFAULT_PORT {
            String::new()
        } else {
            format!("-{}", encode_base32((*port).into(), 4))
        };
        Some(format!("{address}-{}{port}", self.code))
    }

    pub(crate) fn from_short_code(text: &str) -> Option<Self> {
        let text = text.trim_matches(|letter: char| !letter.is_alphanumeric());
        let symbols: String =
            text.chars().filter(|&symbol| symbol != '-' && !symbol.is_whitespace()).collect();
        let ((address, code), port) =
            symbols.split_at_checked(13).and_then(|(head, port)| Some((head.split_at_checked(7)?, port)))?;
        let port =
            if port.is_empty() { Origin::DEFAULT_PORT } else { decode_base32(port, 4)?.try_into().ok()? };
        let address = Ipv4Addr::from_bits(decode_base32(address, 7)?.try_into().ok()?);
        Some(Self { origin: Origin::plain((address, port).into()), code: code.parse().ok()? })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/t/{}", self.origin, self.code)
    }
}
