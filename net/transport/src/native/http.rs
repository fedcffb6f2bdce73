//! Makes blocking HTTP requests to a server.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use faracre_lockstep::protocol::{JoinRefusal, VERSION};
use faracre_rules::Rules;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use serde::Serialize;
use serde::de::DeserializeOwned;
use ureq::http::StatusCode;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, RequestBuilder};

use crate::api::{self, MAX_BODY_BYTES, OpenTableRequest, TableCodeResponse};
use crate::community::Credentials;
use crate::{DialError, Link, Origin, ServerAddress};

pub const TIMEOUT: Duration = Duration::from_secs(8);

/// The community's routes get longer, because a crowd that signs in at once must queue while the server hashes passwords.
const COMMUNITY_API_TIMEOUT: Duration = Duration::from_secs(35);
/// The try at https gives up early, because a firewall may silently drop packets to a closed port.
const HTTPS_PROBE_TIMEOUT: Duration = Duration::from_secs(3);

/// These are the system's certificates, or those in the file that `SSL_CERT_FILE` names.
pub static ROOT_CERTIFICATES: LazyLock<Vec<CertificateDer<'static>>> =
    LazyLock::new(|| rustls_native_certs::load_native_certs().certs);

#[expect(deprecated, reason = "the other provider adds minutes of compiling C to every first build")]
pub fn crypto_provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// The agent uses no proxy and follows no redirect, so that a seat token goes only to the link's own host.
fn build_agent(origin: &Origin, timeout: Duration) -> Agent {
    let mut config = Agent::config_builder()
        .timeout_global(Some(timeout))
        .timeout_connect(Some(TIMEOUT))
        .http_status_as_error(false)
        .proxy(None)
        .max_redirects(0);
    if origin.is_secure {
        let roots =
            RootCerts::from(ROOT_CERTIFICATES.iter().map(|root| Certificate::from_der(root).to_owned()));
        config = config.tls_config(
            TlsConfig::builder()
                .root_certs(roots)
                .unversioned_rustls_crypto_provider(crypto_provider())
                .build(),
        );
    }
    config.build().into()
}

fn timeout_for(path: &str) -> Duration {
    if path.starts_with("/api/") { COMMUNITY_API_TIMEOUT } else { TIMEOUT }
}

fn with_credentials<Body>(request: RequestBuilder<Body>, credentials: Credentials) -> RequestBuilder<Body> {
    let headers = [
        ("authorization", credentials.sign_in.map(|token| format!("Bearer {}", String::from(token)))),
        (Credentials::GUEST_HEADER, credentials.guest.map(String::from)),
        ("accept-language", credentials.language.map(String::from)),
        (Credentials::PROGRAM_HEADER, credentials.is_program.then(|| "1".into())),
    ];
    headers.into_iter().fold(request, |request, (name, value)| match value {
        Some(value) => request.header(name, value),
        None => request,
    })
}

/// Returns the address's https origin if a Far Acre server answers there, and otherwise its plain one.
pub fn resolve_origin(address: &ServerAddress) -> Origin {
    let answers = |origin: &&Origin| {
        read_json_response::<api::ServerStatus>(
            build_agent(origin, HTTPS_PROBE_TIMEOUT).get(format!("{origin}/status")).call(),
            Credentials::default(),
        )
        .is_ok()
    };
    address.guess.as_ref().filter(answers).unwrap_or(&address.origin).clone()
}

pub fn get<T: DeserializeOwned>(origin: &Origin, path: &str) -> Result<T, DialError> {
    get_with_credentials(Credentials::default(), origin, path)
}

pub fn get_with_credentials<T: DeserializeOwned>(
    credentials: Credentials,
    origin: &Origin,
    path: &str,
) -> Result<T, DialError> {
    read_json_response(
        with_credentials(build_agent(origin, timeout_for(path)).get(format!("{origin}{path}")), credentials)
            .call(),
        credentials,
    )
}

pub fn post<T: DeserializeOwned>(origin: &Origin, path: &str, body: &impl Serialize) -> Result<T, DialError> {
    post_with_credentials(Credentials::default(), origin, path, body)
}

pub fn post_with_credentials<T: DeserializeOwned>(
    credentials: Credentials,
    origin: &Origin,
    path: &str,
    body: &impl Serialize,
) -> Result<T, DialError> {
    let body = serde_json::to_vec(body).expect("a request is plain data");
    let request =
        with_credentials(build_agent(origin, timeout_for(path)).post(format!("{origin}{path}")), credentials);
    read_json_response(request.content_type("application/json").send(&body[..]), credentials)
}

fn read_json_response<T: DeserializeOwned>(
    response: Result<ureq::http::Response<ureq::Body>, ureq::Error>,
    credentials: Credentials,
) -> Result<T, DialError> {
    let mut response = response.map_err(|error| match error {
        ureq::Error::Io(cause) => match cause.get_ref().and_then(|inner| inner.downcast_ref()) {
            Some(rustls::Error::InvalidCertificate(_)) => {
                DialError::BadCertificate(DialError::short_line(cause))
            }
            Some(_) => DialError::unreachable(cause),
            None => DialError::NoAnswer(DialError::short_line(cause)),
        },
        ureq::Error::Timeout(_) | ureq::Error::HostNotFound => DialError::NoAnswer(error.to_string()),
        other => DialError::unreachable(other),
    })?;
    if response.status() == StatusCode::UNAUTHORIZED && credentials.sign_in.is_some() {
        return Err(DialError::Refused(JoinRefusal::SignedOut));
    }
    let body = response
        .body_mut()
        .with_config()
        .limit(MAX_BODY_BYTES as u64)
        .read_to_vec()
        .map_err(DialError::unreachable)?;
    api::parse_response(response.status().as_u16(), &body)
}

/// Leaves `people` seats open, and gives the rest to bots.
pub fn open_table(origin: &Origin, rules: &Rules, people: u8, speed: f64) -> Result<Link, DialError> {
    let opened: TableCodeResponse = post(
        origin,
        "/tables",
        &OpenTableRequest { version: VERSION, rules: rules.to_toml(), people, speed },
    )?;
    opened.link(origin)
}
