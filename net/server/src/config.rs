//! The config file. `docs/hosting.md` lists its keys.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use faracre_files::Error;
use faracre_transport::Origin;
use serde::Deserialize;

const LONGEST_FILE: usize = 64 << 10;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub listen: SocketAddr,
    pub data: PathBuf,
    pub web: Option<PathBuf>,
    pub max_speed: f64,
    pub name: String,
    /// Every account accepts them once. There are none if it is empty.
    pub terms: String,
    pub trusted_proxies: Vec<IpAddr>,
    /// In seconds, from the first player's coming until bots take the empty seats.
    pub quick_match_wait: u16,
    pub tournament_wait: u16,
    pub replays_kept: u32,
    /// Whoever sends it as a bearer token may read `/metrics` from anywhere.
    pub metrics_token: String,
    /// These three are for each address. Only the sign-ins that fail are counted.
    pub sign_ups_an_hour: NonZeroU32,
    pub sign_ins_a_minute: NonZeroU32,
    pub tables_an_hour: NonZeroU32,
}

impl Default for Config {
    fn default() -> Self {
        let count = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        Self {
            listen: (Ipv4Addr::UNSPECIFIED, Origin::USUAL_PORT).into(),
            data: "faracre-data".into(),
            web: None,
            max_speed: 1.0,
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

    /// Its folders are taken from the file's own.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let fail = |cause: String| Error::about(path, "use the config file", cause);
        let text = faracre_files::read_text(path, LONGEST_FILE).map_err(|cause| fail(cause.to_string()))?;
        let text = text.trim_start_matches('\u{feff}');
        let config: Self = toml::from_str(text).map_err(|error| {
            let before = text.get(..error.span().map_or(0, |span| span.start)).unwrap_or_default();
            let (line, cause) = (before.matches('\n').count() + 1, error.message());
            fail(format!("line {line}: {}", cause.replace(char::is_control, " ")))
        })?;
        if !Self::SPEEDS.contains(&config.max_speed) {
            return Err(fail("max_speed must be a number from 1 to 100".into()));
        }
        let name = crate::text::line(&config.name, "name", 1..=40).map_err(|cause| fail(cause.text))?;
        let terms =
            crate::text::prose(&config.terms, "terms", 0..=20_000).map_err(|cause| fail(cause.text))?;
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
