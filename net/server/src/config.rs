//! Reads the config file. `docs/hosting/hosting.md` lists its keys.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use faracre_files::Error;
use faracre_transport::Origin;
use rustls::pki_types::DnsName;
use serde::Deserialize;
use tokio_rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;

use crate::text;

const MAX_FILE_BYTES: usize = 64 << 10;
const HTTPS_PORT: u16 = 443;
const HTTP_PORT: u16 = 80;

/// The name that the server gets a certificate for.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Domain(pub String);

#[derive(Debug, thiserror::Error)]
#[error("it must be a name such as acre.example.org, with no port or path, and any accents in the xn-- form")]
pub struct InvalidDomain;

/// Takes the name alone, or as an address bar shows it.
impl FromStr for Domain {
    type Err = InvalidDomain;
    fn from_str(text: &str) -> Result<Self, InvalidDomain> {
        let text = text.trim().to_lowercase();
        let name =
            text.trim_start_matches("https://").trim_start_matches("http://").trim_end_matches(['/', '.']);
        DnsName::try_from(name).map(|_| Self(name.into())).map_err(|_| InvalidDomain)
    }
}

impl TryFrom<String> for Domain {
    type Error = InvalidDomain;
    fn try_from(text: String) -> Result<Self, InvalidDomain> {
        text.parse()
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// [`Self::listen_address`] fills in the default, which depends on `domain`.
    pub listen: Option<SocketAddr>,
    /// With a domain, the server speaks https and gets its own certificate.
    pub domain: Option<Domain>,
    pub acme_directory: String,
    pub redirect_listen: Option<SocketAddr>,
    pub data: PathBuf,
    pub web: Option<PathBuf>,
    pub max_speed: f64,
    /// The daily challenge's clock runs at this speed, or at `max_speed` if that is lower.
    pub daily_speed: f64,
    pub name: String,
    /// Every account must accept these terms once. An empty text means that there are no terms.
    pub terms: String,
    pub trusted_proxies: Vec<IpAddr>,
    /// Bots take the empty seats this many seconds after the first player arrives.
    pub quick_match_wait: u16,
    pub tournament_wait: u16,
    pub replays_kept: u32,
    /// Whoever sends this as a bearer token may read `/metrics` from anywhere.
    pub metrics_token: String,
    /// This limit and the next two apply to each address. Only the sign-ins that fail are counted.
    pub sign_ups_an_hour: NonZeroU32,
    pub sign_ins_a_minute: NonZeroU32,
    pub tables_an_hour: NonZeroU32,
}

impl Default for Config {
    fn default() -> Self {
        let count = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        Self {
            listen: None,
            domain: None,
            acme_directory: LETS_ENCRYPT_PRODUCTION_DIRECTORY.into(),
            redirect_listen: None,
            data: "faracre-data".into(),
            web: None,
            max_speed: 1.0,
            daily_speed: 1.0,
            name: "Far Acre".into(),
            terms: String::new(),
            trusted_proxies: vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()],
            quick_match_wait: 45,
            tournament_wait: 300,
            replays_kept: 20_000,
            metrics_token: String::new(),
            sign_ups_an_hour: count(300),
            sign_ins_a_minute: count(120),
            tables_an_hour: count(600),
        }
    }
}

impl Config {
    pub const SPEEDS: RangeInclusive<f64> = 1.0..=100.0;

    pub fn listen_address(&self) -> SocketAddr {
        let port = if self.domain.is_some() { HTTPS_PORT } else { Origin::DEFAULT_PORT };
        self.listen.unwrap_or((Ipv4Addr::UNSPECIFIED, port).into())
    }

    /// Returns where plain requests are answered with a redirect to https.
    pub fn redirect_address(&self) -> Option<SocketAddr> {
        let listen = self.listen_address();
        self.redirect_listen.or((listen.port() == HTTPS_PORT).then_some((listen.ip(), HTTP_PORT).into()))
    }

    /// Relative paths in the file are taken from the file's own folder.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let fail = |cause: String| Error::for_path(path, "use the config file", cause);
        let text = faracre_files::read_text(path, MAX_FILE_BYTES).map_err(|cause| fail(cause.to_string()))?;
        let config: Self = toml::from_str(&text).map_err(|error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            let (line, cause) = (before.matches('\n').count() + 1, error.message());
            fail(format!("line {line}: {}", cause.replace(char::is_control, " ")))
        })?;
        for (key, speed) in [("max_speed", config.max_speed), ("daily_speed", config.daily_speed)] {
            if !Self::SPEEDS.contains(&speed) {
                return Err(fail(format!("{key} must be a number from 1 to 100")));
            }
        }
        let name =
            text::clean_single_line(&config.name, "name", 1..=40).map_err(|cause| fail(cause.to_string()))?;
        let terms = text::clean_multi_line(&config.terms, "terms", 0..=20_000)
            .map_err(|cause| fail(cause.to_string()))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        Ok(Self {
            data: folder.join(config.data),
            web: config.web.map(|web| folder.join(web)),
            name,
            terms,
            ..config
        })
    }
}
