//! Parses a host's two choices: the relay that carries the table, and the page that its link opens.

use std::str::FromStr;

use crate::link::{LinkError, Origin};

/// Says which relay a new table uses.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum RelayChoice {
    /// This is the default so that tests and tools never reach the internet. The programs ask for `Public`.
    #[default]
    Off,
    /// The table uses the nearest of the relays that iroh's makers run.
    Public,
    Own(Origin),
}

/// A relay's address means https unless it says otherwise. It has no path, because iroh chooses the paths.
pub(crate) fn parse_relay(text: &str) -> Option<Origin> {
    let url = with_scheme(text);
    url.parse::<Origin>().ok().filter(|origin| origin.path.is_empty() && url.len() <= MAX_RELAY_ADDRESS_BYTES)
}

impl FromStr for RelayChoice {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        match text.trim() {
            word if word.eq_ignore_ascii_case("off") => Ok(Self::Off),
            word if word.eq_ignore_ascii_case("public") => Ok(Self::Public),
            address => parse_relay(address).map(Self::Own).ok_or(LinkError::Relay),
        }
    }
}

/// A key gives the length of its relay's address in one byte.
const MAX_RELAY_ADDRESS_BYTES: usize = 200;

/// The address at which the browser game is published.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageAddress(pub(crate) String);

impl PageAddress {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HostingOptions {
    pub relay: RelayChoice,
    pub page: Option<PageAddress>,
}

#[derive(Debug, thiserror::Error)]
#[error("{variable}: {cause}")]
pub struct EnvironmentError {
    variable: &'static str,
    cause: LinkError,
}

impl HostingOptions {
    /// Fills in what a command line leaves out: from the environment, or else with the public relays and the page that
    /// the program was built for.
    pub fn with_defaults(
        relay: Option<RelayChoice>,
        page: Option<PageAddress>,
    ) -> Result<Self, EnvironmentError> {
        let relay = given_or_from_environment(relay, "FARACRE_RELAY")?.unwrap_or(RelayChoice::Public);
        let page = given_or_from_environment(page, "FARACRE_PAGE")?;
        Ok(Self { relay, page: page.or_else(|| option_env!("FARACRE_PAGE")?.parse().ok()) })
    }
}

fn given_or_from_environment<T: FromStr<Err = LinkError>>(
    given: Option<T>,
    variable: &'static str,
) -> Result<Option<T>, EnvironmentError> {
    match std::env::var_os(variable).filter(|text| given.is_none() && !text.is_empty()) {
        Some(text) => {
            text.to_string_lossy().parse().map(Some).map_err(|cause| EnvironmentError { variable, cause })
        }
        None => Ok(given),
    }
}

/// Takes what an address bar shows, whether or not it has `index.html`, a query or a fragment.
impl FromStr for PageAddress {
    type Err = LinkError;
    fn from_str(text: &str) -> Result<Self, LinkError> {
        let url = text.trim().split(['?', '#']).next().unwrap_or_default().trim_end_matches("/index.html");
        let url = with_scheme(url.trim_end_matches('/'));
        let (scheme, rest) = url.split_once("://").ok_or(LinkError::Page)?;
        // Only the host is parsed, because a file host allows more in a path than our server does.
        let is_valid =
            format!("{scheme}://{}", rest.split('/').next().unwrap_or_default()).parse::<Origin>().is_ok();
        is_valid.then(|| Self(format!("{}/", url.replace(' ', "%20")))).ok_or(LinkError::Page)
    }
}

fn with_scheme(text: &str) -> String {
    if text.contains("://") { text.into() } else { format!("https://{text}") }
}
